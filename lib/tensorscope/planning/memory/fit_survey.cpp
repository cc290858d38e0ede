#include <tensorscope/formats/file_names.h>
#include <tensorscope/formats/open_model.h>
#include <tensorscope/planning/memory/detail/chooser.h>
#include <tensorscope/planning/memory/fit_survey.h>

#include <QRegularExpression>

#include <map>

namespace tensorscope {

namespace {

/// Positions in the catalog.
using Family = std::vector<size_t>;

class Survey {
public:
    Survey(const Storage& storage, const Catalog& catalog, const SurveyRequest& request, Job& job)
        : m_storage(storage), m_catalog(catalog), m_request(request), m_job(job), m_fits(catalog.entries.size()) {}

    Result<std::vector<ListedFit>> run() {
        std::vector<size_t> toRead;
        const std::vector<Family> families = listFamilies();
        const bool isQuick = m_request.depth == SurveyRequest::Depth::Quick;
        for (const Family& family : families)
            toRead.insert(toRead.end(), family.begin(), isQuick ? family.begin() + 1 : family.end());
        TS_TRY(readAll(toRead));
        if (isQuick) {
            toRead.clear();
            for (const Family& family : families)
                scaleFromFirst(family, toRead);
            TS_TRY(readAll(toRead));
        }

        std::vector<ListedFit> fits;
        for (std::optional<ListedFit>& fit : m_fits)
            if (fit)
                fits.push_back(std::move(*fit));
        return fits;
    }

private:
    std::vector<Family> listFamilies() const {
        // A header with a vocabulary has megabytes, and nobody asked for a quick survey.
        const size_t mostQuickFamilies = m_catalog.location.kind == Location::Kind::Path ? 50 : 3;
        std::map<QString, Family> byName;
        for (size_t i = 0; i < m_catalog.entries.size(); ++i)
            if (isPlannable(m_catalog.entries[i]))
                byName[familyOf(m_catalog.entries[i].location)].push_back(i);
        std::vector<Family> families;
        families.reserve(byName.size());
        for (auto& [name, family] : byName)
            families.push_back(std::move(family));
        std::stable_sort(families.begin(), families.end(),
                         [](const Family& a, const Family& b) { return a.size() > b.size(); });
        if (m_request.depth == SurveyRequest::Depth::Quick && families.size() > mostQuickFamilies)
            families.resize(mostQuickFamilies);
        return families;
    }

    Result<ListedFit> read(const CatalogEntry& entry, const std::stop_token& stop) const {
        TS_ASSIGN(const CheckpointPtr checkpoint, openModel(m_storage, entry.location, stop));
        const Launch beside{.projector = m_request.projector, .draft = {.model = m_request.draft}};
        TS_ASSIGN(const Workload workload, openWorkload(m_storage, checkpoint, beside, stop));
        TS_ASSIGN(const Launch launch, launchFor(m_request, *workload.model));
        return listedFitOf(entry, workload, launch, m_request.machine);
    }

    Status readAll(const std::vector<size_t>& positions) {
        m_job.start(positions.size());
        const auto readOne = [&](size_t i, const std::stop_token& stop) -> Status {
            const CatalogEntry& entry = m_catalog.entries[positions[i]];
            Result<ListedFit> listed = read(entry, stop);
            if (failedWith(listed, ErrorCode::Cancelled))
                return cancelled();
            // One broken file does not hide the others.
            if (!listed)
                listed = ListedFit{.entry = entry, .fit = Failure(listed.error())};
            m_fits[positions[i]] = std::move(*listed);
            m_job.advance(1);
            return {};
        };
        return parallelFor(positions.size(), modelsAtOnce, m_job.stopToken(), readOne);
    }

    /// Adds to `toRead` those for which scaling does not settle the verdict.
    void scaleFromFirst(const Family& family, std::vector<size_t>& toRead) {
        const ListedFit& first = *m_fits[family.front()];
        if (!first.fit) {
            // If the Hub refuses one, it refuses all. Only a fault in this file is worth another try.
            if (first.fit.error().code == ErrorCode::Damaged)
                toRead.insert(toRead.end(), family.begin() + 1, family.end());
            return;
        }
        const Launch launch = launchFor(m_request, *first.workload.model).value();
        const double tensorShare = double(totalsOf(*first.workload.model->checkpoint).bytes) /
                                   double(std::max<uint64_t>(first.entry.bytes, 1));
        for (const size_t position : std::span(family).subspan(1)) {
            const CatalogEntry& entry = m_catalog.entries[position];
            const auto scaledBy = [&](double factor) {
                Workload workload = first.workload;
                workload.model = workload.model->scaledTo(uint64_t(double(entry.bytes) * tensorShare * factor));
                return workload;
            };
            const auto verdictAt = [&](double factor) {
                return choosePlacement(scaledBy(factor), launch, m_request.machine).value().verdict;
            };
            if (verdictAt(1 - scalingError) != verdictAt(1 + scalingError)) {
                toRead.push_back(position);
                continue;
            }
            m_fits[position] = listedFitOf(entry, scaledBy(1), launch, m_request.machine);
            m_fits[position]->isScaled = true;
        }
    }

    const Storage& m_storage;
    const Catalog& m_catalog;
    const SurveyRequest& m_request;
    Job& m_job;
    /// By position in the catalog.
    std::vector<std::optional<ListedFit>> m_fits;
};

} // namespace

bool isPlannable(const CatalogEntry& entry) {
    return entry.kind == EntryKind::Model && entry.derivation != Derivation::Subset &&
           entry.location.fileName().contains(".gguf", Qt::CaseInsensitive);
}

QString familyOf(const Location& file) {
    static const QRegularExpression separators(R"([-_. ])");
    QString stem = modelStem(file.fileName());
    const QString label = quantLabel(stem);
    if (!label.isEmpty())
        stem.remove(stem.lastIndexOf(label, -1, Qt::CaseInsensitive), label.size());
    return stem.remove(separators).toLower();
}

ListedFit listedFitOf(const CatalogEntry& entry, const Workload& workload, const Launch& wanted,
                      const Machine& machine) {
    return {.entry = entry,
            .fit = chooseFit(workload, wanted, machine),
            .workload = workload,
            .limits = contextLimitsOf(workload, wanted, machine).value_or(ContextLimits())};
}

Result<Launch> launchFor(const SurveyRequest& request, const MemoryModel& model) {
    TS_ASSIGN(Launch launch, usualLaunch(model, request.machine));
    launch.run.context = request.context.value_or(launch.run.context);
    launch.projector = request.projector;
    launch.draft.model = request.draft;
    return launch;
}

Result<std::vector<ListedFit>> surveyFits(const Storage& storage, const Catalog& catalog, const SurveyRequest& request,
                                          Job& job) {
    TS_TRY(request.machine.check());
    TS_TRY(cacheTypeNamed(request.machine.cacheType));
    return Survey(storage, catalog, request, job).run();
}

} // namespace tensorscope
