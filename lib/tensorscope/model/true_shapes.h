#pragma once

#include <tensorscope/core/checkpoint.h>

#include <unordered_map>

namespace tensorscope {

/// ComfyUI's converter reshapes a tensor whose rows hold no whole blocks, and keeps its true shape in a key.
class TrueShapes {
public:
    explicit TrueShapes(const Metadata& metadata);

    /// Fastest first, as `Tensor::dims`, which it is unless a key gives another shape of as many values.
    const std::vector<uint64_t>& of(const Tensor& tensor) const;

    bool isEmpty() const { return m_dims.empty(); }

private:
    std::unordered_map<std::string, std::vector<uint64_t>> m_dims;
};

} // namespace tensorscope
