#pragma once

#include <tensorscope/planning/memory/memory_model.h>
#include <tensorscope/planning/memory/run_options.h>

namespace tensorscope {

/// Caches have a multiple of so many cells.
constexpr uint64_t cellPadding = 256;

/// Sizes are worked out in floating point, where a hostile header cannot make them wrap around.
uint64_t wholeBytes(double bytes);

/// A model's cache under some options. Must not outlive them.
class CacheSizes {
public:
    /// The options must have passed `checkRunOptions`.
    CacheSizes(const MemoryModel& model, const RunOptions& options);

    /// How many tokens one sequence can look back over in that layer.
    uint64_t cellsOf(const LayerShape& layer) const;
    uint64_t keyValueBytesOf(const LayerShape& layer) const;
    uint64_t stateBytesOf(const LayerShape& layer) const;
    /// All that the layer itself keeps.
    uint64_t bytesOf(const LayerShape& layer) const;

    /// The tokens that are computed at once.
    uint64_t microBatch() const { return m_microBatch; }

    bool usesFlashAttention() const { return m_options.usesFlashAttention && !m_model.refusesFlashAttention; }

private:
    const MemoryModel& m_model;
    const RunOptions& m_options;
    uint64_t m_microBatch = 0;
    uint64_t m_streams = 1;
    uint64_t m_cells = 0;
    uint64_t m_windowCells = 0;
    uint64_t m_widestValues = 0;
};

/// Refuses what llama.cpp would refuse for this model.
Status checkRunOptions(const MemoryModel& model, const RunOptions& options);

} // namespace tensorscope
