#pragma once

#include <tensorscope/planning/mixing/detail/sample_plan.h>

namespace tensorscope {

/// The runs of that source's version, end to end. Empty if they are damaged or hold a NaN or an infinity.
Result<std::vector<float>> readFinite(const Candidates& candidates, SourceIndex source, TensorIndex tensor,
                                      std::span<const ValueRange> runs, const std::stop_token& stop);

/// The squared difference over the larger of the two squares.
double plainErrorOf(std::span<const float> a, std::span<const float> b);

/// `imatrix` may be null.
Result<TensorSample> measureRows(const Candidates& candidates, const Imatrix* imatrix, const PlannedRows& rows,
                                 const std::stop_token& stop);

} // namespace tensorscope
