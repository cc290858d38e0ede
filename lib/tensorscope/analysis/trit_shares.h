#pragma once

#include <tensorscope/core/checkpoint.h>
#include <tensorscope/quant/statistics.h>

namespace tensorscope {

/// How often each stored trit occurs, from 0 to 1.
struct TritShares {
    double minusOne = 0;
    double zero = 0;
    double plusOne = 0;
};

/// From a scan of the ternary tensor, which must have read some values.
TritShares tritSharesOf(const Tensor& tensor, const Moments& moments, const Histogram& histogram);

} // namespace tensorscope
