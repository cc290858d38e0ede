#include "gui/document/checks.h"

#include "gui/document/model_repair.h"
#include "gui/widgets/remedies.h"

#include <tensorscope/analysis/health.h>
#include <tensorscope/analysis/loader_health.h>
#include <tensorscope/formats/open_model.h>
#include <tensorscope/mending/verify.h>

namespace tensorscope::gui {
namespace {

struct Scan {
    std::vector<TensorStatistics> statistics;
    std::vector<Problem> problems;
};

struct HashCheck {
    std::vector<Problem> problems;
    QStringList notices;
};

Result<HashCheck> verifyLocalModel(const Storage& storage, const Checkpoint& model, Job& job) {
    const Result<VerifiedModel> verified = verifyModel(storage, model.address, {}, job);
    if (!verified && verified.error().remedy == Remedy::NameOrigin) {
        const QString message = fillIn("%1 %2", Tr::tr("No SHA-256 is known."), explain(verified.error()));
        return HashCheck{.problems = {Problem::of(ProblemKind::HashUnknown, message)}};
    }
    if (!verified)
        return Failure(verified.error());
    HashCheck check{.notices = job.takeNotices()};
    for (const VerifiedFile& file : verified->files)
        check.problems.push_back(file.verdict());
    return check;
}

} // namespace

Checks::Checks(Document& document) : QObject(&document), m_document(document) {}

void Checks::request(Kind kind) {
    // Starting again would throw away what it has read.
    if (task(kind).isRunning())
        return;
    if (!m_document.model().isRemote()) {
        start(kind);
        return;
    }
    m_offer = kind;
    emit offerChanged();
}

void Checks::acceptOffer() {
    if (m_offer)
        start(*m_offer);
    dismissOffer();
}

void Checks::dismissOffer() {
    m_offer.reset();
    emit offerChanged();
}

void Checks::start(Kind kind) {
    if (kind == Kind::Values)
        scanValues();
    else
        checkHashes();
}

void Checks::scanValues() {
    const auto scan = [opened = m_document.opened()](Job& job) -> Result<Scan> {
        TS_ASSIGN(const CheckpointPtr model, opened->weights(job.stopToken()));
        TS_ASSIGN(std::vector<TensorStatistics> statistics, scanTensors(*model, model->allTensors(), {}, job));
        std::vector<Problem> problems = valueProblems(*model, statistics);
        return Scan{.statistics = std::move(statistics), .problems = std::move(problems)};
    };
    m_scanning.start(scan, [this](Result<Scan> found) {
        if (!found) {
            m_document.report(found.error());
            return;
        }
        m_statistics = std::move(found->statistics);
        m_valueProblems = std::move(found->problems);
        if (m_valueProblems.empty())
            emit m_document.announced(Severity::Note,
                                      Tr::tr("The scan found no NaN, no infinity and nothing that is all zeros."));
        emit finished(Kind::Values, !m_valueProblems.empty());
    });
}

void Checks::checkHashes() {
    const auto check = [opened = m_document.opened(), storage = m_document.storage()](Job& job) -> Result<HashCheck> {
        if (ModelRepair::suits(*opened->checkpoint))
            return verifyLocalModel(storage, *opened->checkpoint, job);
        TS_ASSIGN(const CheckpointPtr model, opened->weights(job.stopToken()));
        TS_ASSIGN(std::vector<Problem> problems, hashProblems(*model, job));
        return HashCheck{.problems = std::move(problems)};
    };
    m_hashing.start(check, [this](Result<HashCheck> found) {
        if (!found) {
            m_document.report(found.error());
            return;
        }
        m_hashProblems = std::move(found->problems);
        const auto matches = [](const Problem& problem) { return problem.kind == ProblemKind::HashMatches; };
        if (std::all_of(m_hashProblems.begin(), m_hashProblems.end(), matches))
            emit m_document.announced(Severity::Note, Tr::tr("Every file matches its SHA-256."));
        for (const QString& notice : std::as_const(found->notices))
            emit m_document.announced(Severity::Warning, notice);
        emit finished(Kind::Hashes, !m_hashProblems.empty());
    });
}

void Checks::checkAgainstBase(const QString& address) {
    const auto check = [adapter = m_document.opened()->checkpoint, storage = m_document.storage(), address](Job& job) {
        const auto compare = [&](const CheckpointPtr& base) { return adapterProblems(*adapter, *base); };
        return openModel(storage, address, job.stopToken()).and_then(compare);
    };
    m_readingBase.start(check, [this](Result<std::vector<Problem>> found) {
        if (!found) {
            m_document.report(found.error());
            return;
        }
        m_baseProblems = std::move(*found);
        const bool fits = m_baseProblems.empty();
        const QString verdict =
            fits ? Tr::tr("The adapter fits that model's tensors.") : m_baseProblems.front().message;
        emit m_document.announced(fits ? Severity::Note : Severity::Warning,
                                  fillIn("%1: %2", printable(m_document.model().name()), verdict));
        emit problemsChanged();
    });
}

void Checks::setImportanceProblems(std::vector<Problem> problems) {
    m_importanceProblems = std::move(problems);
    emit problemsChanged();
}

void Checks::setFontProblems(std::vector<Problem> problems) {
    m_fontProblems = std::move(problems);
    emit problemsChanged();
}

void Checks::noteOnline() {
    m_isOnlineAgain = true;
    emit problemsChanged();
}

QStringList Checks::workAtStake() const {
    QStringList lines;
    if (m_scanning.isRunning() || m_hashing.isRunning())
        lines << Tr::tr("A check that is still reading the weights");
    if (m_statistics && m_document.model().isRemote())
        lines << fillIn(Tr::tr("Results that took a download of %1"), formatBytes(m_document.opened()->totals.bytes));
    return lines;
}

std::vector<Problem> Checks::problems() const {
    std::vector<Problem> all;
    for (const std::vector<Problem>* some :
         {&m_valueProblems, &m_hashProblems, &m_importanceProblems, &m_fontProblems, &m_baseProblems,
          &m_document.model().problems, &m_document.opened()->loaderFaults, &m_document.opened()->tokenizerFaults})
        all.insert(all.end(), some->begin(), some->end());
    if (m_isOnlineAgain)
        std::erase_if(all, [](const Problem& problem) { return problem.kind == ProblemKind::Offline; });
    const auto isWorse = [](const Problem& a, const Problem& b) { return a.severity > b.severity; };
    std::stable_sort(all.begin(), all.end(), isWorse);
    return all;
}

} // namespace tensorscope::gui
