#pragma once

#include <tensorscope/planning/mixing/detail/candidates.h>

namespace tensorscope {

/// The starts of a few matrices and norms, which tell whether sources of the same shapes hold the same model.
class Probes {
public:
    /// Takes a small part of `sampleBytes`, or nothing if that is too little. Must not outlive the candidates.
    Probes(const Candidates& candidates, uint64_t sampleBytes);

    const SampleCost& cost() const { return m_cost; }

    /// The pinned addresses of those that disagree with `chosen` or, after that, with the most others. `chosen` may be
    /// null.
    Result<QStringList> findStrangers(const CheckpointPtr& chosen, int threads, const std::stop_token& stop) const;

private:
    /// By source, then by probe. Empty where it could not be read.
    using Values = std::vector<std::vector<std::vector<float>>>;

    uint64_t countOf(TensorIndex tensor) const;
    SampleCost costOfReading() const;
    Result<Values> read(int threads, const std::stop_token& stop) const;
    bool disagree(const Values& values, SourceIndex a, SourceIndex b) const;

    const Candidates& m_candidates;
    TensorIndices m_tensors;
    uint64_t m_valuesEach = 4096;
    SampleCost m_cost;
};

} // namespace tensorscope
