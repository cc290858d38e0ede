#include "gui/document/model_repair.h"

#include "gui/document/checks.h"

#include <QDir>

namespace tensorscope::gui {
namespace {

bool holdsMendable(const std::vector<Problem>& problems) {
    return std::any_of(problems.begin(), problems.end(), isMendable);
}

struct Report {
    QString message;
    QString newPath;
};

Report reportOn(const RepairPlan& plan, const RepairOutcome& outcome, const QString& path) {
    const auto isOpenFile = [&](const FileRepair& file) { return resolvedPath(file.path) == resolvedPath(path); };
    const bool hasMoved = std::none_of(plan.files.begin(), plan.files.end(), isOpenFile);
    return {.message = outcome.summary, .newPath = hasMoved ? outcome.paths.front() : QString()};
}

} // namespace

bool ModelRepair::suits(const Checkpoint& model) {
    // A cached copy of a remote model has a link as its address.
    return !model.isMap && !model.isRemote() && QDir::isAbsolutePath(model.origin().address);
}

ModelRepair::ModelRepair(Document& document)
    : ModelRepair(document.preferences(), document.model().address, &document) {
    m_document = &document;
    if (!suits(document.model()))
        return;
    // What a header shows has a cause that can be found without reading the other shards.
    if (holdsMendable(document.model().problems))
        makeOffer(/*readsFiles=*/false);
    Checks* checks = &document.part<Checks>();
    connect(checks, &Checks::finished, this, [this, checks] {
        if (holdsMendable(checks->problems()) && !m_running.isRunning())
            makeOffer(/*readsFiles=*/true);
    });
}

ModelRepair::ModelRepair(Preferences& preferences, QString path, QObject* parent)
    : QObject(parent), m_preferences(preferences), m_path(std::move(path)) {
    connect(&m_running, &Task::runningChanged, this, &ModelRepair::changed);
}

void ModelRepair::makeOffer(bool readsFiles) {
    const auto plan = [storage = m_preferences.storage(),
                       request = RepairRequest{.local = m_path, .trustsDownload = !readsFiles}](Job& job) {
        return planRepair(storage, request, job);
    };
    // Nobody has asked yet, so a failure waits for the dialog to tell it.
    m_planning.start(plan, [this](Result<RepairPlan> planned) {
        m_offer.reset();
        if (planned && planned->needsWork())
            m_offer = std::move(*planned);
        emit changed();
    });
}

void ModelRepair::request() {
    const bool isPlain = m_offer && !m_offer->objection && m_offer->warnings.isEmpty() && m_offer->notes.isEmpty() &&
                         m_offer->changes.empty() && endangeredWork().isEmpty();
    if (isPlain)
        start(*m_offer, Existing::Refuse);
    else
        emit dialogWanted(Purpose::Repair);
}

void ModelRepair::start(RepairPlan plan, Existing existing) {
    m_planning.abandon();
    m_offer.reset();
    // The user has agreed to the plan's cost, and to no more.
    plan.searching = Searching::Stops;
    run(plan, existing);
}

void ModelRepair::searchOn() {
    RepairPlan plan = m_started->first;
    plan.searching = Searching::GoesOn;
    run(plan, m_started->second);
}

void ModelRepair::run(const RepairPlan& plan, Existing existing) {
    m_started = {plan, existing};
    const TransferOptions options{.workers = m_preferences.settings().workers,
                                  .existing = existing,
                                  .outageWait = std::chrono::seconds(m_preferences.settings().outageSeconds)};
    const auto mend = [storage = m_preferences.storage(), plan, options, path = m_path](Job& job) -> Result<Report> {
        TS_ASSIGN(const RepairOutcome outcome, runRepair(storage, plan, options, job));
        return reportOn(plan, outcome, path);
    };
    m_running.start(mend, [this](const Result<Report>& report) {
        if (report)
            emit finished(report->message, report->newPath);
        else
            emit failed(report.error());
    });
}

QStringList ModelRepair::endangeredWork() const {
    return m_document ? m_document->unsavedWork() : QStringList();
}

QStringList ModelRepair::workAtStake() const {
    if (!m_running.isRunning())
        return {};
    return {Tr::tr("A repair that is still running. What it has fetched is kept for the next.")};
}

} // namespace tensorscope::gui
