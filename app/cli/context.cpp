#include "cli/context.h"

#include "cli/remedies.h"

#include <tensorscope/formats/open_model.h>
#include <tensorscope/io/local_file.h>

#include <QDeadlineTimer>
#include <QElapsedTimer>

#include <ostream>
#include <thread>

namespace tensorscope::cli {
namespace {

const char* const clearLine = "\r\x1b[K";

QString progressLine(const Job& job, Context::Unit unit, double seconds) {
    const auto amount = [&](uint64_t units) {
        return unit == Context::Unit::Bytes ? formatBytes(units) : formatCount(units);
    };
    const uint64_t done = job.done();
    const uint64_t total = job.total();
    const QString progress =
        done <= total && total > 0 ? fillIn(Tr::tr("%1 of %2"), amount(done), amount(total)) : amount(done);
    if (const std::optional<Countdown> countdown = job.countdown())
        return progress + "  " + countdown->describe();
    const double speed = double(done - std::min(done, job.resumed())) / seconds;
    QStringList parts = {job.stage(), progress, amount(uint64_t(speed)) + "/s"};
    if (done < total && speed > 0)
        parts << fillIn(Tr::tr("%1 left"), formatDuration(double(total - done) / speed));
    return parts.join("  ").trimmed();
}

} // namespace

QString severityLabel(Severity severity) {
    return severityTitle(severity).toLower();
}

Context::Context(const Arguments& arguments, const Settings& settings, std::ostream& out, std::ostream& err,
                 bool showProgress)
    : arguments(arguments), settings(settings), storage(Storage(environment()).recordingTo(inputs)), m_out(out),
      m_err(err), m_showProgress(showProgress) {}

Environment Context::environment() {
    Environment result = Environment::fromSystem(settings);
    result.onNotice = [this](const QString& notice) { report(Severity::Note, notice); };
    return result;
}

QString Context::path(const std::string& typed) {
    return expandHome(QString::fromStdString(typed));
}

QString Context::inputPath(const std::string& typed) const {
    QString expanded = path(typed);
    inputs->add(expanded);
    return expanded;
}

Result<uint64_t> Context::byteSize(const std::string& typed, uint64_t fallback) {
    const auto bytes = typed.empty() ? fallback : parseByteSize(fromUtf8(typed));
    if (!bytes)
        return fail(ErrorCode::Usage, fillIn(Tr::tr("\"%1\" is not a size such as 500M or 48G."), typed));
    return *bytes;
}

Status Context::applyNetworkLimits() const {
    NetworkLimits limits = settings.networkLimits();
    if (arguments.workers) {
        limits.connections = *arguments.workers;
        limits.workers = *arguments.workers;
    }
    TS_ASSIGN(limits.bytesPerSecond, byteSize(arguments.speedLimit, limits.bytesPerSecond));
    Budget::ofProcess().setNetworkLimits(limits);
    return {};
}

Status Context::writeOutput(const QString& path, std::string_view bytes, Existing existing) const {
    TS_TRY(inputs->checkOutput(path));
    return writeWholeFile(path, bytes, existing);
}

bool Context::hasSelection() const {
    return arguments.all || !arguments.match.empty() || !arguments.names.empty() || !arguments.types.empty() ||
           !arguments.layers.empty() || !arguments.exclude.empty() || !arguments.experts.empty();
}

Result<Selection> Context::selection() const {
    Selection result{.excludes = arguments.exclude};
    if (!arguments.all)
        std::tie(result.patterns, result.names) = std::tie(arguments.match, arguments.names);
    for (const std::string& list : arguments.types)
        for (const QString& type : fromUtf8(list).split(',', Qt::SkipEmptyParts))
            result.types.push_back(type.trimmed().toStdString());
    if (!arguments.layers.empty()) {
        TS_ASSIGN(result.layers, NumberSet::parse(fromUtf8(arguments.layers)));
    }
    // A mistyped pattern should not wait for a download to be noticed.
    TS_TRY(select(Checkpoint(), result));
    return result;
}

Result<CheckpointPtr> Context::open() {
    TS_ASSIGN(CheckpointPtr model, openModel(storage, source()));
    for (const QString& input : model->inputs)
        inputs->add(input);
    report(model->problems);
    return model;
}

Result<CheckpointPtr> Context::openWithWeights() {
    return open().and_then([&](const CheckpointPtr& model) { return withWeights(storage, model); });
}

void Context::print(const QString& text) {
    m_out << text.toStdString();
}

void Context::print(const JsonWriter& json) {
    m_out << json.text() << '\n';
}

void Context::report(Severity severity, const QString& message) {
    const std::lock_guard lock(m_errMutex);
    m_err << (m_showProgress ? clearLine : "") << severityLabel(severity).toStdString() << ": "
          << printableLines(message.toStdString()).toStdString() << '\n'
          << std::flush;
}

void Context::report(const std::vector<Problem>& problems) {
    // The command goes on, so on this stream even a damaged file is a warning.
    for (const Problem& problem : problems)
        if (problem.severity != Severity::Note)
            report(Severity::Warning, explain(problem));
}

void Context::runTracked(Unit unit, const std::function<void(Job&)>& work) {
    Job job;
    const auto reportNotices = [&] {
        for (const QString& notice : job.takeNotices())
            report(Severity::Warning, notice);
    };
    // The cause is said once in a while, so that a log shows the wait too. A terminal also counts it down.
    QDeadlineTimer nextReminder;
    const auto reportWait = [&] {
        const std::optional<Countdown> countdown = job.countdown();
        if (!countdown || !nextReminder.hasExpired())
            return;
        report(Severity::Warning, countdown->cause + ' ' + countdown->describe());
        nextReminder.setRemainingTime(std::chrono::minutes(1));
    };
    {
        const std::jthread watcher([&](const std::stop_token& stop) {
            QElapsedTimer clock;
            QString stage;
            for (clock.start(); sleepFor(std::chrono::milliseconds(200), stop);) {
                reportNotices();
                reportWait();
                if (std::exchange(stage, job.stage()) != job.stage())
                    clock.start();
                const std::lock_guard lock(m_errMutex);
                if (m_showProgress)
                    m_err << clearLine << progressLine(job, unit, double(clock.elapsed() + 1) / 1000).toStdString()
                          << std::flush;
            }
        });
        work(job);
    }
    if (m_showProgress)
        m_err << clearLine << std::flush;
    reportNotices();
}

} // namespace tensorscope::cli
