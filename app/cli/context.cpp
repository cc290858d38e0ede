#include "cli/context.h"

#include "cli/remedies.h"

#include <tensorscope/formats/open_model.h>

#include <QLoggingCategory>

#include <ostream>

namespace tensorscope::cli {

Context::Context(const CommonOptions& options, const Settings& settings, std::ostream& out, std::ostream& err,
                 bool showProgress)
    : m_options(options), m_settings(settings), m_out(out), m_console(err, showProgress),
      m_storageForLooking(environment()), m_storage(m_storageForLooking.recordingTo(m_inputs)) {}

Environment Context::environment() {
    Environment result = Environment::fromSystem(m_settings);
    result.onNotice = [this](const QString& notice) { report(Severity::Note, notice); };
    return result;
}

Status Context::applyCommonOptions() const {
    if (m_options.verbose)
        QLoggingCategory::setFilterRules("tensorscope.*=true");
    NetworkLimits limits = m_settings.networkLimits();
    if (m_options.workers) {
        limits.connections = *m_options.workers;
        limits.workers = *m_options.workers;
    }
    TS_ASSIGN(limits.bytesPerSecond, typedSize(m_options.speedLimit, limits.bytesPerSecond));
    Budget::ofProcess().setNetworkLimits(limits);
    return {};
}

Result<CheckpointPtr> Context::open(const std::string& source) {
    TS_ASSIGN(CheckpointPtr model, openModel(m_storage, fromUtf8(source)));
    addInputsOf(*model);
    report(model->problems);
    return model;
}

Result<CheckpointPtr> Context::openWithWeights(const std::string& source) {
    TS_ASSIGN(const CheckpointPtr model, open(source));
    return withWeights(m_storage, model);
}

QString Context::inputPath(const std::string& typed) const {
    QString path = typedPath(typed);
    m_inputs->add(path);
    return path;
}

void Context::addInputsOf(const Checkpoint& model) {
    for (const QString& input : model.inputs)
        m_inputs->add(input);
}

Status Context::writeOutput(const QString& path, std::string_view bytes) const {
    TS_TRY(m_inputs->checkOutput(path));
    return writeWholeFile(path, bytes, existing());
}

Status Context::writeOutputOnce(const QString& path, std::string_view bytes) const {
    const QByteArray saved = readWholeFile(path, bytes.size()).value_or(QByteArray());
    if (viewOf(saved) == bytes)
        return {};
    return writeOutput(path, bytes);
}

void Context::print(const QString& text) {
    m_out << text.toStdString();
}

void Context::printLine(const QString& text) {
    m_out << text.toStdString() << '\n';
}

void Context::print(const JsonWriter& json) {
    m_out << json.text() << '\n';
}

void Context::flush() {
    m_out.flush();
}

void Context::report(const std::vector<Problem>& problems) {
    // The command goes on, so on this stream even a damaged file is a warning.
    for (const Problem& problem : problems)
        if (problem.severity != Severity::Note)
            report(Severity::Warning, explain(problem));
}

QString typedPath(const std::string& typed) {
    return expandHome(fromUtf8(typed));
}

Result<uint64_t> typedSize(const std::string& typed, uint64_t fallback) {
    if (typed.empty())
        return fallback;
    const std::optional<uint64_t> bytes = parseByteSize(fromUtf8(typed));
    if (!bytes)
        return fail(ErrorCode::Usage, fillIn(Tr::tr("\"%1\" is not a size such as 500M or 48G."), typed));
    return *bytes;
}

Failure unknownFormat(const std::string& typed, const char* choices) {
    return fail(ErrorCode::Usage, fillIn(Tr::tr("\"%1\" is not a format. Use %2."), typed, choices));
}

Failure outputNeeded() {
    return fail(ErrorCode::Usage, Tr::tr("Name the output with -o."));
}

} // namespace tensorscope::cli
