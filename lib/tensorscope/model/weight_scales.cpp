#include <tensorscope/model/weight_scales.h>
#include <tensorscope/quant/checked.h>

#include <algorithm>
#include <bit>
#include <cassert>

namespace tensorscope {

namespace {

/// GPTQ, AWQ and NVFP4 safetensors pack several codes into each of these. A scale is for the codes, not for their sum.
bool holdsPackedCodes(const Tensor& weight) {
    constexpr std::array<std::string_view, 7> containers = {"U8", "I16", "U16", "I32", "U32", "I64", "U64"};
    return std::find(containers.begin(), containers.end(), weight.typeName()) != containers.end();
}

/// How a scale's bytes are read. Null unless they are plain floats.
const TensorType* factorTypeOf(const Tensor& scale) {
    if (!scale.type || !scale.bytes)
        return nullptr;
    // MXFP8 checkpoints keep their powers of two as bytes.
    if (scale.typeName() == "U8")
        return typeNamed("F8_E8M0");
    const bool isFloat = scale.typeName().starts_with('F') || scale.typeName() == "BF16";
    return isFloat && scale.type->blockElements == 1 ? scale.type : nullptr;
}

/// Others scale the weight's input, or are a layer's own parameter, as the one beside Gemma 4's router is.
bool isMeantAsFactor(const Tensor& weight, const Tensor& scale) {
    if (scale.name.ends_with(".input_scale") || holdsPackedCodes(weight) || weight.elements == 0)
        return false;
    const bool isVector = scale.dims.size() == 1 && scale.elements > 1;
    const bool isOneForEachColumn = isVector && scale.elements == weight.rowWidth() && weight.matrixCount() == 1;
    return !(isOneForEachColumn && scale.name.ends_with(".scale"));
}

/// The size of `count` blocks that cover `extent` values. The last may be cut short, so the file cannot always tell.
std::optional<uint64_t> blockSizeOf(uint64_t extent, uint64_t count) {
    constexpr uint64_t usualSize = 128;
    if (count == 0 || count > extent)
        return std::nullopt;
    if (count > 1 && count == divideRoundingUp(extent, usualSize))
        return usualSize;
    if (extent % count == 0)
        return extent / count;
    const uint64_t size = std::bit_ceil(divideRoundingUp(extent, count));
    if (count == divideRoundingUp(extent, size))
        return size;
    return std::nullopt;
}

uint64_t matrixRowsOf(const Tensor& tensor) {
    return tensor.dims.size() > 1 ? tensor.dims[1] : 1;
}

/// The grid in one matrix. `shape` is the scale's, fastest first, without the dimensions that count matrices.
std::optional<FactorGrid> gridInMatrix(const Tensor& weight, std::span<const uint64_t> shape) {
    const uint64_t columns = weight.rowWidth();
    const uint64_t rows = matrixRowsOf(weight);
    if (elementCount(shape) == 1U)
        return FactorGrid::ofRuns(columns * rows);
    if (shape.size() == 1 && shape.front() == rows)
        return FactorGrid{.columns = columns, .rows = rows, .blockColumns = columns};
    if (shape.size() != 2)
        return std::nullopt;
    const std::optional<uint64_t> blockColumns = blockSizeOf(columns, shape[0]);
    const std::optional<uint64_t> blockRows = blockSizeOf(rows, shape[1]);
    if (!blockColumns || !blockRows)
        return std::nullopt;
    // With groups along a row, I8 may just as well hold two codes in each byte.
    if (weight.typeName() == "I8" && *blockColumns < columns)
        return std::nullopt;
    return FactorGrid{.columns = columns, .rows = rows, .blockColumns = *blockColumns, .blockRows = *blockRows};
}

} // namespace

uint64_t FactorGrid::blocksAcross() const {
    return divideRoundingUp(columns, blockColumns);
}

uint64_t FactorGrid::factorOf(uint64_t element) const {
    const uint64_t column = element % columns;
    const uint64_t row = element / columns % rows;
    const uint64_t matrix = element / columns / rows;
    const uint64_t part = parts.empty() ? matrix : parts[matrix];
    const uint64_t blockRow = part * divideRoundingUp(rows, blockRows) + row / blockRows;
    return blockRow * blocksAcross() + column / blockColumns;
}

uint64_t FactorGrid::runFrom(uint64_t element) const {
    const uint64_t column = element % columns;
    return std::min(blockColumns - column % blockColumns, columns - column);
}

FactorGrid::Range FactorGrid::factorsFor(uint64_t first, uint64_t count) const {
    assert(count > 0);
    if (!parts.empty()) {
        const uint64_t partCount = *std::max_element(parts.begin(), parts.end()) + 1;
        return {.first = 0, .count = partCount * divideRoundingUp(rows, blockRows) * blocksAcross()};
    }
    const uint64_t last = first + count - 1;
    const uint64_t lowest = factorOf(first - first % columns);
    const uint64_t highest = factorOf(last - last % columns + columns - 1);
    return {.first = lowest, .count = highest - lowest + 1};
}

WeightScales::WeightScales(const Checkpoint& checkpoint, ValueForm form)
    : m_checkpoint(&checkpoint), m_experts(checkpoint) {
    if (form == ValueForm::Stored)
        return;
    m_companions.emplace(checkpoint);
    constexpr std::string_view zeroPoint = "_zero_point";
    for (const Tensor& tensor : checkpoint.tensors)
        if (tensor.name.ends_with(zeroPoint))
            m_shiftedWeights.insert(std::string_view(tensor.name).substr(0, tensor.name.size() - zeroPoint.size()));
}

std::vector<WeightScale> WeightScales::of(TensorIndex weight) const {
    std::vector<WeightScale> scales;
    if (!m_companions)
        return scales;
    const Tensor& scaled = m_checkpoint->tensors[weight];
    for (const TensorIndex companion : m_companions->of(weight)) {
        const Tensor& scale = m_checkpoint->tensors[companion];
        if (!isMeantAsFactor(scaled, scale))
            continue;
        if (std::optional<FactorGrid> grid = gridOf(scaled, scale))
            scales.push_back({.companion = companion, .grid = std::move(*grid), .type = factorTypeOf(scale)});
    }
    return scales;
}

bool WeightScales::isMisfit(TensorIndex companion) const {
    const std::optional<TensorIndex> weight = m_companions ? m_companions->weightOf(companion) : std::nullopt;
    if (!weight)
        return false;
    const Tensor& scaled = m_checkpoint->tensors[*weight];
    const Tensor& scale = m_checkpoint->tensors[companion];
    return isMeantAsFactor(scaled, scale) && !gridOf(scaled, scale);
}

std::optional<FactorGrid> WeightScales::gridOf(const Tensor& weight, const Tensor& scale) const {
    if (!factorTypeOf(scale) || scale.elements == 0 || m_shiftedWeights.contains(weight.name))
        return std::nullopt;
    if (scale.elements == 1)
        return FactorGrid::ofRuns(weight.elements);

    // Both end in the dimensions that count matrices.
    const size_t stackRank = weight.dims.size() > 2 ? weight.dims.size() - 2 : 0;
    if (scale.dims.size() < stackRank)
        return std::nullopt;
    const std::span<const uint64_t> shape(scale.dims);
    const std::span<const uint64_t> stack = shape.last(stackRank);
    std::optional<FactorGrid> grid = gridInMatrix(weight, shape.first(shape.size() - stackRank));
    if (!grid || std::ranges::equal(stack, std::span(weight.dims).last(stackRank)))
        return grid;

    // The first release cut a weight to some experts, and left its scale whole.
    grid->parts = m_experts.of(weight).value_or(ExpertNumbers()).recorded();
    if (stackRank != 1 || grid->parts.empty() || std::ranges::max(grid->parts) >= stack.front())
        return std::nullopt;
    return grid;
}

} // namespace tensorscope
