#pragma once

#include <tensorscope/planning/memory/placement.h>
#include <tensorscope/planning/memory/run_options.h>

namespace tensorscope {

struct LayerPacking {
    Placement placement;
    /// Of weights and cache, for each GPU.
    std::vector<int64_t> bytes;
    uint32_t hostSlots = 0;
    /// No weight but the lookup tables is left on the host.
    bool isWhole = false;

    /// What every token reads counts first.
    bool isBetterThan(const LayerPacking& other, double byShare = 0) const;
};

/// Lays a model's slots and experts into given amounts of room, in the order that llama.cpp's options can express.
/// It counts weights and cache, and knows nothing of compute buffers. Must not outlive the model.
class Packer {
public:
    /// Bytes for each GPU. Less than nothing holds nothing.
    using Rooms = std::vector<int64_t>;

    /// Whose layers may leave experts on the host. It takes less compute memory if only the first GPU's do.
    enum class Spill { FirstGpu, AnyGpu };

    Packer(const MemoryModel& model, const RunOptions& run);

    /// As many of the last slots as fit without their experts, and then as many experts as fit beside their layers.
    LayerPacking pack(const Rooms& rooms, Spill spill) const;

private:
    /// A matrix of stacked experts, with its bias and its scales.
    struct ExpertMatrix {
        int64_t bytes = 0;
        std::vector<size_t> weights;
    };

    /// The experts that one GPU keeps: all from a slot on, and some of the slot before that.
    struct Kept {
        uint32_t firstWholeSlot = 0;
        /// One bit for each matrix.
        uint32_t matricesBefore = 0;
        int64_t bytes = 0;
    };

    /// GPU `i` has the slots from `cuts[i]` up to `cuts[i + 1]`, and the host those before the first cut.
    using Cuts = std::vector<uint32_t>;

    Cuts cutsFromTheEnd(const Rooms& rooms, size_t spillingGpus) const;
    Cuts evenCuts(const Rooms& rooms) const;
    Cuts cutsForMostExperts(const Rooms& rooms, uint32_t firstSlot) const;
    int64_t roomForExperts(int64_t room, uint32_t start, uint32_t end) const;
    Kept keptExperts(int64_t room, uint32_t start, uint32_t end) const;
    void moveToHost(uint32_t slot, uint32_t keptMatrices, Placement& placement) const;

    const MemoryModel& m_model;
    /// For each slot and one more, the bytes of all slots before it: of dense weights with the cache, and of experts.
    std::vector<int64_t> m_denseBefore;
    std::vector<int64_t> m_expertsBefore;
    std::vector<std::vector<ExpertMatrix>> m_matrices;
};

} // namespace tensorscope
