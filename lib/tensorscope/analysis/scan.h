#pragma once

#include <tensorscope/analysis/selection.h>
#include <tensorscope/core/job.h>
#include <tensorscope/model/experts.h>
#include <tensorscope/model/weight_scales.h>
#include <tensorscope/quant/statistics.h>

namespace tensorscope {

/// What a pass over one tensor found. `Measure` is Moments or Differences.
template <class Measure>
struct Measured {
    TensorIndex tensor = 0;
    Measure whole;
    /// For stacked expert tensors, by position.
    std::vector<Measure> experts;
    /// Only the first values were read.
    bool sampled = false;
    /// Why the tensor could not be measured. The figures are then empty.
    std::optional<Error> failure;
    /// What the experts at those positions are called in the whole model.
    ExpertNumbers expertNumbers;
    /// A companion scale was multiplied in; of two tensors, into either.
    bool scaled = false;
};

using TensorStatistics = Measured<Moments>;
using TensorDifferences = Measured<Differences>;

class Imatrix;

struct ScanOptions {
    /// Zero for all cores, or for as many connections as a download has.
    int threads = 0;
    /// If set, at most so many values from the start of each tensor.
    uint64_t sampleValues = 0;
    /// If not empty, only these experts of stacked tensors, by their numbers in the whole model.
    NumberSet experts;
    /// If set, receives every value too.
    Histogram* histogram = nullptr;
    ValueForm form = ValueForm::Real;
    /// If set, a comparison also weights each column by its importance.
    std::shared_ptr<const Imatrix> imatrix;
};

/// Streams the tensors in bounded memory. The digits do not depend on the thread count. Progress is in bytes.
Result<std::vector<TensorStatistics>> scanTensors(const Checkpoint& checkpoint, const TensorIndices& tensors,
                                                  const ScanOptions& options, Job& job);

/// The values of each tensor that a sampled comparison reads.
constexpr uint64_t comparisonSampleValues = 4096;

/// A tensor of one model and its namesake in another.
using TensorPair = std::pair<TensorIndex, TensorIndex>;

/// As `scanTensors`, for B against A. Results carry A's indices.
Result<std::vector<TensorDifferences>> compareValues(const Checkpoint& a, const Checkpoint& b,
                                                     const std::vector<TensorPair>& pairs, const ScanOptions& options,
                                                     Job& job);

/// The stored bytes that a scan reads of one tensor.
uint64_t scanBytes(const Tensor& tensor, uint64_t sampleValues);

} // namespace tensorscope
