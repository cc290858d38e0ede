#pragma once

#include <tensorscope/core/job.h>
#include <tensorscope/formats/catalog.h>
#include <tensorscope/planning/memory/context_limits.h>

namespace tensorscope {

/// How one model of a repository or folder fits.
struct ListedFit {
    CatalogEntry entry;
    /// The chosen placement, or why there is none.
    Result<Fit> fit;
    Workload workload;
    ContextLimits limits;
    /// Its header was not read: it is another quantization's, scaled to this one's size.
    bool isScaled = false;
};

/// How far the memory of a quantization is taken to lie from that of another one scaled to its size.
constexpr double scalingError = 0.05;

/// Whether it is listed as a GGUF model.
bool isPlannable(const CatalogEntry& entry);
/// Equal for the files of one model in different quantizations.
QString familyOf(const Location& file);

ListedFit listedFitOf(const CatalogEntry& entry, const Workload& workload, const Launch& wanted,
                      const Machine& machine);

struct SurveyRequest {
    enum class Depth {
        /// Reads one header for each family of a few, and those of the models whose verdict is close.
        Quick,
        EveryHeader,
    };

    Machine machine;
    Depth depth = Depth::EveryHeader;
    /// Takes the place of the machine's, even for a model that was trained for less.
    std::optional<uint64_t> context;
    SideModel projector;
    SideModel draft;
};

/// The launch that the request means for one model.
Result<Launch> launchFor(const SurveyRequest& request, const MemoryModel& model);

/// In the catalog's order. A quick survey leaves out the families that it does not reach.
Result<std::vector<ListedFit>> surveyFits(const Storage& storage, const Catalog& catalog, const SurveyRequest& request,
                                          Job& job);

} // namespace tensorscope
