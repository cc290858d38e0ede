// llama.cpp lays the tensors of a micro-batch into one buffer for each device, and reuses their room as it goes. So a
// buffer is as large as the fullest step that runs on its device, and some gaps. The factors here were fitted to
// `llama-fit-params`; docs/memory.md says how well.
#include <tensorscope/core/limits.h>
#include <tensorscope/core/memory_size.h>
#include <tensorscope/planning/memory/detail/compute_buffers.h>

#include <bitset>
#include <cassert>

namespace tensorscope {

namespace {

using Use = LoadedWeight::Use;
using Attention = LayerShape::Attention;

/// The matrices of one slot that make one step of the work.
struct Step {
    /// By position in the result, so the host is after the GPUs.
    std::bitset<limits::cards + 1> runsOn;
    /// The two largest that the first GPU borrows for it.
    double largestBorrowed = 0;
    double secondBorrowed = 0;

    void borrow(double bytes) {
        secondBorrowed = std::max(secondBorrowed, std::min(largestBorrowed, bytes));
        largestBorrowed = std::max(largestBorrowed, bytes);
    }
};

struct SlotSteps {
    /// Attention or recurrence, and in the last slot the output.
    Step mixing;
    Step feedForward;
    Step experts;
};

/// What is known of one device's buffer, in bytes.
struct Buffer {
    /// The fullest step of any layer, without `masks`.
    double layers = 0;
    double output = 0;
    /// These two stay through all layers. Each has an entry for full attention and one for the window.
    std::array<double, 2> masks = {};
    std::array<double, 2> foreignCaches = {};
    /// It makes the masks' copies in half precision, and so is sent them whole.
    double convertedMasks = 0;
    /// The states of the host's recurrent layers that it works on.
    double foreignStates = 0;
    bool hasRecurrence = false;
};

double sumOf(const std::array<double, 2>& pair) {
    return pair[0] + pair[1];
}

class Estimator {
public:
    Estimator(const MemoryModel& model, const RunOptions& run, const Placement& placement)
        : m_model(model), m_run(run), m_placement(placement), m_cache(model, run), m_host(placement.gpuCount),
          m_hidden(bytesOf(model.embeddingLength)), m_buffers(placement.gpuCount + 1) {
        assert(placement.gpuCount <= limits::cards);
    }

    std::vector<ComputeEstimate> estimate() {
        const std::vector<SlotSteps> steps = listSteps();
        for (size_t slot = 0; slot < m_model.layers.size(); ++slot)
            if (m_model.layers[slot].isRun)
                addLayer(slot, steps[slot]);
        addOutput(steps.back().mixing);

        std::vector<ComputeEstimate> estimates;
        for (size_t device = 0; device < m_buffers.size(); ++device) {
            const double likely = likelyBytes(device);
            estimates.push_back({.likely = wholeBytes(likely), .doubt = wholeBytes(doubtAbout(device, likely))});
        }
        return estimates;
    }

private:
    /// Of so many floats for each token of the micro-batch.
    double bytesOf(uint64_t values) const { return double(values) * sizeof(float) * double(m_cache.microBatch()); }

    bool borrows() const {
        constexpr uint64_t smallestBorrowingBatch = 32;
        return m_run.borrowsWeights && m_host > 0 && m_cache.microBatch() >= smallestBorrowingBatch;
    }

    bool isPipeline() const {
        return m_host > 1 && !m_placement.hasRules && !m_run.keepsCacheOnHost &&
               m_placement.slotDevices.front() != hostDevice;
    }

    size_t runnerOf(DeviceIndex device) const {
        if (device != hostDevice)
            return size_t(device);
        return borrows() ? 0 : m_host;
    }

    size_t cacheHolderOf(size_t slot) const {
        const DeviceIndex device = m_placement.slotDevices[slot];
        return m_run.keepsCacheOnHost || device == hostDevice ? m_host : size_t(device);
    }

    std::vector<SlotSteps> listSteps() const {
        std::vector<SlotSteps> steps(m_model.slotCount());
        for (size_t i = 0; i < m_model.weights.size(); ++i) {
            const LoadedWeight& weight = m_model.weights[i];
            if (!weight.isMatrix || (weight.use != Use::Dense && weight.use != Use::Experts))
                continue;
            SlotSteps& slot = steps[weight.slot];
            Step& dense = weight.isFeedForward ? slot.feedForward : slot.mixing;
            Step& step = weight.use == Use::Experts ? slot.experts : dense;
            step.runsOn.set(runnerOf(m_placement.weights[i]));
            if (m_placement.weights[i] == hostDevice && borrows())
                step.borrow(double(weight.bytes));
        }
        return steps;
    }

    /// Beside a step's own results there are always the hidden state, its norm and its residual.
    void raise(size_t device, double bytes) {
        m_buffers[device].layers = std::max(m_buffers[device].layers, 3 * m_hidden + bytes);
    }

    void addStep(const Step& step, double results) {
        for (size_t device = 0; device < m_buffers.size(); ++device)
            if (step.runsOn[device])
                raise(device, results);
        // One matrix is copied at a time, and while it is there only two of a step's three results are.
        if (step.largestBorrowed > 0)
            raise(0, results * 2 / 3 + step.largestBorrowed);
    }

    void addLayer(size_t slot, const SlotSteps& steps) {
        constexpr double convolutionResults = 5;
        const LayerShape& layer = m_model.layers[slot];
        const size_t device = runnerOf(m_placement.slotDevices[slot]);
        addStep(steps.mixing, convolutionResults * bytesOf(layer.convolutionWidth));
        if (layer.attention != Attention::None)
            addAttention(slot, device);
        m_buffers[device].hasRecurrence |= layer.stateLength > 0;
        if (cacheHolderOf(slot) != device)
            m_buffers[device].foreignStates += double(m_cache.stateBytesOf(layer));

        addStep(steps.feedForward, 3 * bytesOf(layer.denseWidth));
        const double width = bytesOf(layer.expertWidth);
        addStep(steps.experts, double(m_model.expertsUsed) * std::max(3 * width, width + 2 * m_hidden));
        // Attention leaves gaps below a borrowed matrix, which take the results. Without those, a result lands above
        // the matrix, and the next matrix above that.
        if (!steps.mixing.runsOn[0] && steps.experts.secondBorrowed > 0)
            m_stackedMatrices =
                std::max(m_stackedMatrices, steps.experts.largestBorrowed + steps.experts.secondBorrowed + m_hidden);
    }

    void addAttention(size_t slot, size_t device) {
        // Latent attention has its queries in pieces, whole, and as a result.
        const double queryCopies = m_model.cachesValues ? 1 : 2.3;
        const LayerShape& layer = m_model.layers[slot];
        const size_t kind = layer.attention == Attention::Full ? 0 : 1;
        const double queries = bytesOf(layer.heads * layer.keyLength);
        const double mask = bytesOf(m_cache.cellsOf(layer));
        Buffer& buffer = m_buffers[device];

        double bytes = queryCopies * queries;
        buffer.masks[kind] = mask;
        if (!m_cache.usesFlashAttention()) {
            bytes = 2 * queries + double(layer.heads) * mask;
        } else if (m_masks[kind] == 0) {
            buffer.convertedMasks += mask;
            if (!isPipeline())
                bytes = std::max(bytes, queries + mask);
        }
        m_masks[kind] = mask;

        if (layer.ownsCache)
            m_lastCacheHolder[kind] = cacheHolderOf(slot);
        if (m_lastCacheHolder[kind].value_or(device) != device) {
            const auto cache = double(m_cache.keyValueBytesOf(layer));
            // A layer's own cache is copied for that layer. A shared one is copied once, and stays.
            if (layer.ownsCache)
                bytes += cache;
            else
                buffer.foreignCaches[kind] = cache;
        }
        raise(device, bytes);
    }

    void addOutput(const Step& step) {
        for (size_t device = 0; device < m_buffers.size(); ++device)
            if (step.runsOn[device])
                m_buffers[device].output = bytesOf(m_model.vocabularySize) + m_hidden;
        m_buffers[0].output += step.largestBorrowed;
    }

    double likelyBytes(size_t device) const {
        constexpr double pipelineCopies = 4;
        const Buffer& buffer = m_buffers[device];
        const double masks = m_cache.usesFlashAttention() ? sumOf(buffer.masks) / 2 : sumOf(buffer.masks);
        if (device == m_host) {
            const double inputs = (isPipeline() ? pipelineCopies : 1) * sumOf(m_masks) + 2 * m_hidden;
            return std::max({inputs, buffer.layers + masks, buffer.output});
        }
        if (buffer.layers == 0 && buffer.output == 0)
            return 0;
        if (!isPipeline()) {
            const double stacked = device == 0 ? m_stackedMatrices : 0;
            return std::max({buffer.layers + masks + sumOf(buffer.foreignCaches), buffer.output, stacked});
        }
        const double converted = buffer.convertedMasks / 2;
        const double sent = m_hidden + masks + converted + sumOf(buffer.foreignCaches);
        return pipelineCopies * sent + std::max(buffer.layers + converted, buffer.output);
    }

    double doubtAbout(size_t device, double likely) const {
        constexpr double smallGaps = 96 * mebibyte;
        constexpr double stateCopies = 3;
        const Buffer& buffer = m_buffers[device];
        if (likely == 0)
            return 0;
        // A mask can leave a gap that nothing fills, and the output can land above what the last layer left.
        double doubt = smallGaps + 4 * m_hidden + sumOf(buffer.masks) + std::min(buffer.output, buffer.layers);
        doubt += stateCopies * buffer.foreignStates + sumOf(buffer.foreignCaches) / 2;
        if (isPipeline() && buffer.hasRecurrence)
            doubt += likely;
        return doubt;
    }

    const MemoryModel& m_model;
    const RunOptions& m_run;
    const Placement& m_placement;
    const CacheSizes m_cache;
    /// The host's position, which is also the number of GPUs.
    const size_t m_host;
    const double m_hidden;
    std::vector<Buffer> m_buffers;
    /// For each kind of attention, once a layer has used it.
    std::array<double, 2> m_masks = {};
    std::array<std::optional<size_t>, 2> m_lastCacheHolder;
    double m_stackedMatrices = 0;
};

} // namespace

std::vector<ComputeEstimate> estimateCompute(const MemoryModel& model, const RunOptions& run,
                                             const Placement& placement) {
    return Estimator(model, run, placement).estimate();
}

} // namespace tensorscope
