#pragma once

#include <tensorscope/planning/assignment.h>
#include <tensorscope/planning/mixing/knapsack.h>
#include <tensorscope/planning/mixing/mix_sample.h>

namespace tensorscope {

/// A size, and the harm that is estimated for it. Harm has no unit: it only ranks the mixes of one model.
struct MixPoint {
    uint64_t fileBytes = 0;
    double harm = 0;
};

struct Mix {
    Assignment assignment;
    /// Its size is a bound, a few kilobytes above that of the file.
    MixPoint point;
};

/// The tensors that match come from that model, whatever their harm.
struct MixPin {
    CheckpointPtr donor;
    std::string pattern;
};

/// Chooses each tensor's source for the least estimated harm within a size. It never changes and reads nothing, so any
/// thread may use it. A copy shares the estimates.
class Mixer {
public:
    /// One of the sources as it is.
    struct Published {
        QString label;
        MixPoint point;
    };

    /// Without a sample, the estimates come from type and role alone.
    static Result<Mixer> of(const MixSources& sources, const MixSample& sample = {});
    /// With these in place of its own. The first pin that matches a tensor wins. Refuses a donor that the sample
    /// found to be another model.
    Result<Mixer> withPins(std::span<const MixPin> pins) const;

    /// It gives the mix its metadata.
    const CheckpointPtr& base() const { return m_sources.source(Assignment::baseSource); }

    const std::vector<LeftOutSource>& leftOut() const;
    /// All that was left out, and why.
    QStringList notes() const;
    /// Those that hold every tensor, the smallest first.
    const std::vector<Published>& published() const;

    /// From the smallest mix to the least harmful one.
    std::vector<MixPoint> curve() const;

    uint64_t leastFileBytes() const { return m_headerBytes + m_knapsack.leastBytes(); }

    /// The size to ask for so that the tensors have at most so many bits for each weight.
    uint64_t fileBytesAt(double bitsPerWeight) const;

    /// `fileBytes` bounds the file or, with `splitBytes`, all shards together. Fails, and names the smallest
    /// size, if no mix is that small.
    Result<Mix> choose(uint64_t fileBytes, uint64_t splitBytes = 0) const;

private:
    struct Estimates;
    /// By the base's tensor.
    using Pinned = std::vector<std::optional<SourceIndex>>;

    Mixer(std::shared_ptr<const Estimates> estimates, Assignment sources, const Pinned& pinned);

    std::shared_ptr<const Estimates> m_estimates;
    /// Has the donors of the pins too.
    Assignment m_sources;
    uint64_t m_headerBytes = 0;
    /// These three have an entry for each tensor that is no companion, and the last two one there for each option.
    TensorIndices m_tensors;
    std::vector<std::vector<SourceIndex>> m_suppliers;
    std::vector<Knapsack::Item> m_options;
    Knapsack m_knapsack{{}};
};

} // namespace tensorscope
