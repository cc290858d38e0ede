#include <tensorscope/analysis/trit_shares.h>

#include <cassert>

namespace tensorscope {

TritShares tritSharesOf(const Tensor& tensor, const Moments& moments, const Histogram& histogram) {
    assert(tensor.isTernary() && moments.count > 0);
    const uint64_t negatives = histogram.negatives();
    const uint64_t positives = moments.count - moments.zeros - negatives;
    const auto count = double(moments.count);
    TritShares shares{.minusOne = double(negatives) / count,
                      .zero = double(moments.zeros) / count,
                      .plusOne = double(positives) / count};
    // The scan saw the trits times the scale.
    if (tensor.scale < 0)
        std::swap(shares.minusOne, shares.plusOne);
    return shares;
}

} // namespace tensorscope
