#include <tensorscope/model/tensor_place.h>
#include <tensorscope/planning/memory/detail/cache_sizes.h>
#include <tensorscope/planning/memory/detail/packer.h>

#include <cassert>
#include <numeric>

namespace tensorscope {

namespace {

using Use = LoadedWeight::Use;

constexpr int64_t impossible = -1;

bool hasBit(uint32_t bits, size_t position) {
    return (bits >> position & 1) != 0;
}

} // namespace

bool LayerPacking::isBetterThan(const LayerPacking& other, double byShare) const {
    if (hostSlots != other.hostSlots)
        return hostSlots < other.hostSlots;
    const auto own = double(std::reduce(bytes.begin(), bytes.end()));
    return own > (1 + byShare) * double(std::reduce(other.bytes.begin(), other.bytes.end()));
}

Packer::Packer(const MemoryModel& model, const RunOptions& run)
    : m_model(model), m_denseBefore(model.slotCount() + 1), m_expertsBefore(model.slotCount() + 1),
      m_matrices(model.slotCount()) {
    for (size_t i = 0; i < model.weights.size(); ++i) {
        const LoadedWeight& weight = model.weights[i];
        if (weight.use == Use::Dense)
            m_denseBefore[weight.slot + 1] += int64_t(weight.bytes);
        if (weight.use != Use::Experts)
            continue;
        m_expertsBefore[weight.slot + 1] += int64_t(weight.bytes);
        std::vector<ExpertMatrix>& matrices = m_matrices[weight.slot];
        matrices.resize(std::max<size_t>(matrices.size(), weight.matrix + 1));
        matrices[weight.matrix].bytes += int64_t(weight.bytes);
        matrices[weight.matrix].weights.push_back(i);
    }
    const CacheSizes cache(model, run);
    for (size_t layer = 0; layer < model.layers.size() && !run.keepsCacheOnHost; ++layer)
        m_denseBefore[layer + 1] += int64_t(cache.bytesOf(model.layers[layer]));
    std::partial_sum(m_denseBefore.begin(), m_denseBefore.end(), m_denseBefore.begin());
    std::partial_sum(m_expertsBefore.begin(), m_expertsBefore.end(), m_expertsBefore.begin());
}

/// Negative if not even the dense weights of those slots fit.
int64_t Packer::roomForExperts(int64_t room, uint32_t start, uint32_t end) const {
    return std::max<int64_t>(room, 0) - (m_denseBefore[end] - m_denseBefore[start]);
}

/// Filling each GPU in turn, from the last, leaves the fewest slots over. The first `spillingGpus` need no room for
/// their layers' experts.
Packer::Cuts Packer::cutsFromTheEnd(const Rooms& rooms, size_t spillingGpus) const {
    Cuts cuts(rooms.size() + 1, m_model.slotCount());
    for (size_t gpu = rooms.size(); gpu-- > 0;) {
        const uint32_t end = cuts[gpu + 1];
        const auto fitsFrom = [&](uint32_t start) {
            const int64_t experts = gpu < spillingGpus ? 0 : m_expertsBefore[end] - m_expertsBefore[start];
            return roomForExperts(rooms[gpu], start, end) >= experts;
        };
        cuts[gpu] = end;
        while (cuts[gpu] > 0 && fitsFrom(cuts[gpu] - 1))
            --cuts[gpu];
        while (!m_model.canBeCutAt(cuts[gpu]))
            ++cuts[gpu];
    }
    return cuts;
}

/// For a model that fits whole: fills all GPUs to about the same share of their room.
Packer::Cuts Packer::evenCuts(const Rooms& rooms) const {
    constexpr int halvings = 10;
    Cuts best = cutsFromTheEnd(rooms, 0);
    double tooLittle = 0;
    double enough = 1;
    for (int i = 0; i < halvings; ++i) {
        const double share = (tooLittle + enough) / 2;
        Rooms part = rooms;
        for (int64_t& room : part)
            room = int64_t(double(room) * share);
        const Cuts cuts = cutsFromTheEnd(part, 0);
        if (cuts.front() == 0) {
            best = cuts;
            enough = share;
        } else {
            tooLittle = share;
        }
    }
    return best;
}

/// The last layers keep theirs, so that `--n-cpu-moe` can name the others.
Packer::Kept Packer::keptExperts(int64_t room, uint32_t start, uint32_t end) const {
    assert(room >= 0);
    const auto before = m_expertsBefore.begin();
    const auto firstWhole = uint32_t(std::lower_bound(before + start, before + end, before[end] - room) - before);
    const int64_t wholeBytes = before[end] - before[firstWhole];
    Kept best{.firstWholeSlot = firstWhole, .bytes = wholeBytes};
    if (firstWhole == start)
        return best;
    const std::vector<ExpertMatrix>& matrices = m_matrices[firstWhole - 1];
    for (uint32_t choice = 1; choice < 1U << matrices.size(); ++choice) {
        int64_t bytes = wholeBytes;
        for (size_t i = 0; i < matrices.size(); ++i)
            bytes += hasBit(choice, i) ? matrices[i].bytes : 0;
        if (bytes <= room && bytes > best.bytes)
            best = {.firstWholeSlot = firstWhole, .matricesBefore = choice, .bytes = bytes};
    }
    return best;
}

/// An expert matrix can be a tenth of a card, so where the layers are cut decides how much room is lost.
Packer::Cuts Packer::cutsForMostExperts(const Rooms& rooms, uint32_t firstSlot) const {
    const uint32_t slotCount = m_model.slotCount();

    // For each end: the most experts that the GPUs so far keep of the slots up to there, and how they are cut.
    struct Best {
        int64_t bytes = impossible;
        uint32_t lastStart = 0;
    };

    std::vector<std::vector<Best>> best(rooms.size() + 1, std::vector<Best>(slotCount + 1));
    best[0][firstSlot].bytes = 0;
    for (size_t gpu = 0; gpu < rooms.size(); ++gpu) {
        const bool isLast = gpu + 1 == rooms.size();
        for (uint32_t start = firstSlot; start <= slotCount; ++start) {
            const int64_t earlier = best[gpu][start].bytes;
            for (uint32_t end = isLast ? slotCount : start; end <= slotCount && earlier != impossible; ++end) {
                const int64_t room = roomForExperts(rooms[gpu], start, end);
                if (room < 0)
                    break;
                const int64_t bytes = earlier + keptExperts(room, start, end).bytes;
                if (bytes >= best[gpu + 1][end].bytes && m_model.canBeCutAt(end))
                    best[gpu + 1][end] = {.bytes = bytes, .lastStart = start};
            }
        }
    }
    assert(best.back().back().bytes != impossible);
    Cuts cuts(rooms.size() + 1, slotCount);
    for (size_t gpu = rooms.size(); gpu-- > 0;)
        cuts[gpu] = best[gpu + 1][cuts[gpu + 1]].lastStart;
    return cuts;
}

void Packer::moveToHost(uint32_t slot, uint32_t keptMatrices, Placement& placement) const {
    for (size_t i = 0; i < m_matrices[slot].size(); ++i) {
        if (hasBit(keptMatrices, i))
            continue;
        for (const size_t weight : m_matrices[slot][i].weights) {
            placement.weights[weight] = hostDevice;
            placement.hasRules = true;
        }
    }
}

LayerPacking Packer::pack(const Rooms& rooms, Spill spill) const {
    Cuts cuts = cutsFromTheEnd(rooms, spill == Spill::FirstGpu ? 1 : rooms.size());
    if (cutsFromTheEnd(rooms, 0).front() == 0)
        cuts = evenCuts(rooms);
    else if (spill == Spill::AnyGpu && m_expertsBefore.back() > 0)
        cuts = cutsForMostExperts(rooms, cuts.front());

    std::vector<DeviceIndex> slotDevices(m_model.slotCount(), hostDevice);
    for (size_t gpu = 0; gpu < rooms.size(); ++gpu)
        std::fill(slotDevices.begin() + cuts[gpu], slotDevices.begin() + cuts[gpu + 1], DeviceIndex(gpu));
    LayerPacking packing{.placement = Placement::ofSlots(m_model, rooms.size(), std::move(slotDevices)),
                         .hostSlots = cuts.front()};
    for (size_t gpu = 0; gpu < rooms.size(); ++gpu) {
        const uint32_t start = cuts[gpu];
        const uint32_t end = cuts[gpu + 1];
        const Kept kept = keptExperts(roomForExperts(rooms[gpu], start, end), start, end);
        for (uint32_t slot = start; slot < kept.firstWholeSlot; ++slot)
            moveToHost(slot, slot + 1 == kept.firstWholeSlot ? kept.matricesBefore : 0, packing.placement);
        packing.bytes.push_back(m_denseBefore[end] - m_denseBefore[start] + kept.bytes);
    }
    packing.isWhole = packing.hostSlots == 0 && !packing.placement.hasRules;
    return packing;
}

} // namespace tensorscope
