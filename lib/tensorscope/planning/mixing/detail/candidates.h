#pragma once

#include <tensorscope/formats/tensor_reader.h>
#include <tensorscope/planning/assignment.h>
#include <tensorscope/planning/mixing/mix_sample.h>

namespace tensorscope {

/// The sources that hold the same bytes for a tensor, as far as their headers tell. The first is the one to read.
using Version = std::vector<SourceIndex>;

/// What each tensor of a mix can be.
struct Candidates {
    /// Has all sources, and takes everything from the base.
    Assignment assignment;
    /// By the base's tensor, those of sound files on this disk first. Only a companion has none.
    std::vector<std::vector<Version>> versions;
    /// By source.
    std::vector<WeightScales> scales;
    std::vector<LeftOutSource> leftOut;
    /// The types and tensors that are left out, and why.
    QStringList notes;

    /// Of the real values of that source's version of the base's tensor.
    Result<TensorReader> readerOf(SourceIndex source, TensorIndex tensor) const;
    /// Counts reading `count` values of it from `first` on.
    void addRead(SampleCost& cost, SourceIndex source, TensorIndex tensor, uint64_t first, uint64_t count) const;

    const QString& addressOf(SourceIndex source) const { return assignment.source(source)->pinnedAddress; }
};

/// Leaves out what `sample` found to be another model's, or damaged.
Result<Candidates> candidatesOf(const MixSources& sources, const MixSample& sample);

void add(SampleCost& sum, const SampleCost& part);
void addRead(SampleCost& cost, const Checkpoint& model, uint64_t bytes);

} // namespace tensorscope
