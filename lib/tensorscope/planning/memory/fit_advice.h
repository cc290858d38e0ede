#pragma once

#include <tensorscope/planning/memory/fit_survey.h>

namespace tensorscope {

/// What would make a model fit that is too large. Each is enough by itself, and empty if it would not help.
struct FitAdvice {
    std::optional<uint64_t> context;
    /// The largest that is enough.
    const TensorType* cacheType = nullptr;
    /// The next quantization down.
    std::optional<ListedFit> smaller;

    /// One sentence for each way, or one that says that there is none.
    QStringList describe() const;
};

/// Looks at the options alone, and so never blocks.
Result<FitAdvice> adviseOnOptions(const Workload& workload, const Launch& wanted, const Machine& machine);
/// Also reads the headers of smaller quantizations in the model's repository or folder, as few as it can.
Result<FitAdvice> advise(const Storage& storage, const Workload& workload, const Launch& wanted, const Machine& machine,
                         const std::stop_token& stop = {});

} // namespace tensorscope
