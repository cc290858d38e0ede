#include <tensorscope/quant/checked.h>
#include <tensorscope/quant/tensor_type.h>

#include <algorithm>
#include <cctype>

namespace tensorscope {

std::vector<const TensorType*> typesWithId(uint32_t id) {
    std::vector<const TensorType*> found;
    for (const TensorType& type : allTypes())
        if (type.id == id && type.fitsGguf())
            found.push_back(&type);
    return found;
}

const TensorType* typeNamed(std::string_view name) {
    const auto sameLetter = [](unsigned char a, unsigned char b) { return std::toupper(a) == std::toupper(b); };
    for (const TensorType& type : allTypes())
        if (std::equal(name.begin(), name.end(), type.name.begin(), type.name.end(), sameLetter))
            return &type;
    return nullptr;
}

std::string_view dialectName(Dialect dialect) {
    switch (dialect) {
    case Dialect::Upstream: return "llama.cpp";
    case Dialect::Ik: return "ik_llama.cpp";
    case Dialect::Ollama: return "Ollama";
    case Dialect::BitNet: return "BitNet";
    case Dialect::Prism: return "Prism";
    case Dialect::Unsloth: return "Unsloth";
    case Dialect::Safetensors: return "safetensors";
    case Dialect::Pack: return "tpack";
    }
    return {};
}

std::optional<uint64_t> elementCount(std::span<const uint64_t> dims) {
    // A zero makes the product zero, even where the other sizes would overflow.
    if (std::find(dims.begin(), dims.end(), 0) != dims.end())
        return 0;
    std::optional<uint64_t> count = 1;
    for (const uint64_t dim : dims)
        if (count)
            count = checkedMultiply(*count, dim);
    return count;
}

std::optional<uint64_t> storedBytes(const TensorType& type, std::span<const uint64_t> dims) {
    const auto elements = elementCount(dims);
    if (!elements || *elements == 0)
        return elements;
    if (type.ignoresRows())
        return checkedMultiply(divideRoundingUp(*elements, type.blockElements), type.blockBytes);
    const uint64_t width = dims.empty() ? 1 : dims.front();
    if (width % type.blockElements != 0)
        return std::nullopt;
    const uint64_t blocks = *elements / type.blockElements;
    const uint64_t rows = *elements / width;
    const std::optional<uint64_t> blockBytes = checkedMultiply(blocks, type.blockBytes);
    const std::optional<uint64_t> rowExtraBytes = checkedMultiply(rows, type.rowExtraBytes);
    if (!blockBytes || !rowExtraBytes)
        return std::nullopt;
    const std::optional<uint64_t> allRowBytes = checkedAdd(*blockBytes, *rowExtraBytes);
    if (!allRowBytes)
        return std::nullopt;
    return checkedAdd(*allRowBytes, type.tensorExtraBytes);
}

} // namespace tensorscope
