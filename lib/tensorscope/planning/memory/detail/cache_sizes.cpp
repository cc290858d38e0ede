#include <tensorscope/core/limits.h>
#include <tensorscope/planning/memory/detail/cache_sizes.h>
#include <tensorscope/quant/checked.h>

#include <cassert>
#include <cmath>

namespace tensorscope {

namespace {

double rowBytes(const TensorType& type, uint64_t values) {
    return double(values) * type.blockBytes / type.blockElements;
}

Status checkHeadLength(const TensorType& type, uint64_t length) {
    if (length % type.blockElements == 0)
        return {};
    return fail(ErrorCode::Usage,
                fillIn(Tr::tr("llama.cpp cannot keep this model's cache in %1: heads of %2 values are no multiple of "
                              "its blocks of %3."),
                       cacheTypeName(type), length, type.blockElements));
}

} // namespace

uint64_t wholeBytes(double bytes) {
    assert(bytes >= 0);
    return uint64_t(std::ceil(std::min(bytes, double(limits::memoryBytes))));
}

CacheSizes::CacheSizes(const MemoryModel& model, const RunOptions& options) : m_model(model), m_options(options) {
    const uint64_t context = options.context > 0 ? options.context : model.trainedContext;
    assert(context > 0 && options.sequences > 0 && options.batch > 0);
    m_microBatch = std::min({options.microBatch > 0 ? options.microBatch : options.batch, options.batch, context});
    m_streams = options.sequencesShareCache ? 1 : options.sequences;
    m_cells = alignUp(alignUp(context, cellPadding) / m_streams, cellPadding);

    const uint64_t windows = options.sequences / m_streams;
    m_windowCells = alignUp(std::min(m_cells, windows * model.slidingWindow + m_microBatch), cellPadding);
    if (options.keepsWholeWindow)
        m_windowCells = m_cells;
    for (const LayerShape& layer : model.layers)
        if (layer.attention != LayerShape::Attention::None)
            m_widestValues = std::max(m_widestValues, layer.keyValueHeads * layer.valueLength);
}

uint64_t CacheSizes::cellsOf(const LayerShape& layer) const {
    switch (layer.attention) {
    case LayerShape::Attention::Full: return m_cells;
    case LayerShape::Attention::Window: return m_windowCells;
    case LayerShape::Attention::None: break;
    }
    return 0;
}

uint64_t CacheSizes::keyValueBytesOf(const LayerShape& layer) const {
    if (layer.attention == LayerShape::Attention::None)
        return 0;
    double cellBytes = rowBytes(*m_options.keyType, layer.keyValueHeads * layer.keyLength);
    if (m_model.cachesValues) {
        // Without flash attention the values are stored transposed, at one width for all layers.
        const uint64_t values = usesFlashAttention() ? layer.keyValueHeads * layer.valueLength : m_widestValues;
        cellBytes += rowBytes(*m_options.valueType, values);
    }
    return wholeBytes(cellBytes * double(cellsOf(layer) * m_streams));
}

uint64_t CacheSizes::stateBytesOf(const LayerShape& layer) const {
    const uint64_t states = m_options.sequences * (1 + m_options.stateSnapshots);
    return wholeBytes(double(layer.stateLength) * sizeof(float) * double(states));
}

uint64_t CacheSizes::bytesOf(const LayerShape& layer) const {
    return stateBytesOf(layer) + (layer.ownsCache ? keyValueBytesOf(layer) : 0);
}

Status checkRunOptions(const MemoryModel& model, const RunOptions& options) {
    if (options.context == 0 && model.trainedContext == 0)
        return fail(ErrorCode::Usage, Tr::tr("The model does not say how long its context is, so one must be given."));
    if (options.context > limits::contextTokens)
        return fail(ErrorCode::Usage,
                    fillIn(Tr::tr("A context has from 1 to %1 tokens."), formatCount(limits::contextTokens)));
    if (options.sequences == 0 || options.sequences > limits::sequences)
        return fail(ErrorCode::Usage, fillIn(Tr::tr("llama.cpp runs from 1 to %1 sequences."), limits::sequences));
    if (options.batch == 0)
        return fail(ErrorCode::Usage, Tr::tr("A batch has at least one token."));
    if (options.valueType->blockElements > 1 && !CacheSizes(model, options).usesFlashAttention())
        return fail(ErrorCode::Usage,
                    Tr::tr("llama.cpp quantizes the values in its cache only with flash attention, which is off."));
    for (const LayerShape& layer : model.layers) {
        if (!layer.ownsCache)
            continue;
        TS_TRY(checkHeadLength(*options.keyType, layer.keyLength));
        TS_TRY(checkHeadLength(*options.valueType, layer.valueLength));
    }
    return {};
}

} // namespace tensorscope
