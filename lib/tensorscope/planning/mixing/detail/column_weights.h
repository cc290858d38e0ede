#pragma once

#include <tensorscope/planning/mixing/detail/sample_plan.h>

namespace tensorscope {

/// The mean square of what each column of a sampled matrix is multiplied by.
struct ColumnWeights {
    /// Finite, not negative and not all zero.
    std::vector<float> values;
    /// They are not just equal for want of data.
    bool areKnown = false;
};

/// For the matrix of the first run. `imatrix` may be null.
Result<ColumnWeights> readColumnWeights(const Candidates& candidates, const Imatrix* imatrix, const PlannedRows& rows,
                                        const std::stop_token& stop);
SampleCost costOfColumnWeights(const Candidates& candidates, const Imatrix* imatrix, const PlannedRows& rows);

} // namespace tensorscope
