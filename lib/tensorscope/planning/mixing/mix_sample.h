#pragma once

#include <tensorscope/io/cache.h>
#include <tensorscope/planning/mixing/mix_sources.h>

#include <map>

namespace tensorscope {

/// What some rows of one tensor showed. Sources go by their pinned addresses.
struct TensorSample {
    /// For each version, its weighted squared difference from the reference, over the reference's weighted square.
    std::map<QString, double> errors;
    /// The most precise source. Empty if fewer than two could be compared.
    QString reference;
    /// The sources whose rows are not finite, or have nothing to do with the others'.
    QStringList damaged;
    /// How many independent values the errors rest on. Weighting makes them fewer than were read.
    double freedom = 0;
    /// For the head: the variance that an error of one gives to a token's score. Zero if that is not known.
    double scoreVariance = 0;
};

struct MixSample {
    /// The sources whose values are another model's.
    QStringList strangers;
    /// By name. A tensor with only one version has none.
    std::map<std::string, TensorSample> tensors;
    /// What was read for it just now, so without what the cache held.
    uint64_t readBytes = 0;
};

/// What a sample will read at most.
struct SampleCost {
    uint64_t bytes = 0;
    /// The part that comes over the network.
    uint64_t downloadBytes = 0;
    uint64_t requests = 0;

    /// "The sample downloads 16 MB in 1,800 requests."
    QString describe() const;
};

/// Compares a few rows of each version of each tensor with the most precise one.
class MixSampler {
public:
    /// Reads nothing. By default the sample is 1% of the smallest mix, or 16 MB if that is more, so that one sample
    /// serves every size.
    static Result<MixSampler> of(MixSources sources, std::optional<uint64_t> mostBytes = {});

    const SampleCost& cost() const { return m_cost; }

    /// Empty unless the cache holds all of it.
    std::optional<MixSample> cached(const Cache& cache) const;
    /// Reads what the cache lacks, and keeps there what it has read even if it fails. Progress is in bytes.
    Result<MixSample> take(Cache& cache, Job& job) const;

private:
    MixSampler() = default;
    Status complete(MixSample& sample, bool& isVetted, Job& job) const;

    MixSources m_sources;
    uint64_t m_mostBytes = 0;
    SampleCost m_cost;
};

} // namespace tensorscope
