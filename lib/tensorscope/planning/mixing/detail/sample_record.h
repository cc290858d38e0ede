#pragma once

#include <tensorscope/planning/mixing/mix_sample.h>

namespace tensorscope {

/// A sample in the cache, which may have been broken off.
struct SampleRecord {
    MixSample sample;
    /// The strangers are known.
    bool isVetted = false;
    bool isComplete = false;
};

/// Blank if the cache has none for exactly these files and this size.
SampleRecord loadSampleRecord(const Cache& cache, const MixSources& sources, uint64_t mostBytes);
void storeSampleRecord(Cache& cache, const MixSources& sources, uint64_t mostBytes, const SampleRecord& record);

} // namespace tensorscope
