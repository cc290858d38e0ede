#pragma once

#include <tensorscope/planning/mixing/detail/candidates.h>

namespace tensorscope {

/// The estimated harm of each version of each tensor. A model's is the sum over its tensors.
class HarmEstimates {
public:
    HarmEstimates(const Candidates& candidates, const MixSample& sample);

    /// Also for a source that was not sampled, or that came after the candidates. `offer` is its tensor.
    double of(TensorIndex tensor, SourceIndex source, const Tensor& offer) const;

private:
    struct Estimate {
        double sensitivity = 0;
        /// How much larger than is typical of their types this tensor's errors are.
        double excess = 1;
        /// For the sources that were sampled, and those that hold the same.
        std::map<SourceIndex, double> errors;
    };

    struct Measured {
        const Version* version;
        double prior;
        /// The error that the sample found, over the prior.
        double excess;
    };

    double priorErrorOf(SourceIndex source, const Tensor& offer) const;
    std::vector<Measured> measuredOf(const Candidates& candidates, TensorIndex tensor,
                                     const TensorSample& sample) const;
    void refine(const Candidates& candidates, TensorIndex tensor, const TensorSample& sample);

    std::vector<Estimate> m_tensors;
    /// By source.
    std::vector<bool> m_statesImatrix;
};

} // namespace tensorscope
