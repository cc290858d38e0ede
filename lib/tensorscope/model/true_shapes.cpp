#include <tensorscope/core/limits.h>
#include <tensorscope/model/true_shapes.h>

namespace tensorscope {

TrueShapes::TrueShapes(const Metadata& metadata) {
    constexpr std::string_view prefix = "comfy.gguf.orig_shape.";
    for (const auto& [key, value] : metadata) {
        if (!key.starts_with(prefix) || value.count() == 0 || value.count() > limits::dimensions)
            continue;
        // The key has PyTorch's order, slowest first.
        const ArrayView shape(value);
        std::vector<uint64_t> dims;
        for (size_t i = shape.size(); i > 0; --i)
            dims.push_back(shape[i - 1].toUnsigned().value_or(0));
        m_dims[key.substr(prefix.size())] = std::move(dims);
    }
}

const std::vector<uint64_t>& TrueShapes::of(const Tensor& tensor) const {
    const auto found = m_dims.find(tensor.name);
    const bool fits = found != m_dims.end() && tensor.elements > 0 && elementCount(found->second) == tensor.elements;
    return fits ? found->second : tensor.dims;
}

} // namespace tensorscope
