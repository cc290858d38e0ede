#pragma once

#include <tensorscope/planning/mixing/detail/candidates.h>

namespace tensorscope {

struct ValueRange {
    uint64_t first;
    uint64_t count;
};

/// What is read of one tensor.
struct PlannedRows {
    TensorIndex tensor = 0;
    bool isHead = false;
    /// One for each version that can be decoded, the most precise first.
    std::vector<SourceIndex> sources;
    /// Whole rows, each run within one matrix.
    std::vector<ValueRange> runs;
    SampleCost cost;
};

/// As many rows of each tensor as `mostBytes` allow and as are of use. `imatrix` may be null.
std::vector<PlannedRows> planSample(const Candidates& candidates, const Imatrix* imatrix, uint64_t mostBytes);

} // namespace tensorscope
