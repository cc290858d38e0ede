#include <tensorscope/model/companions.h>

#include <algorithm>

namespace tensorscope {

std::optional<std::string> weightNameFor(std::string_view companionName) {
    // Our own for ternary weights comes first, as it also ends like llama.cpp's. Then those of FP8 and NVFP4
    // safetensors.
    constexpr std::array<std::string_view, 6> endings = {
        ".weight.scale", ".scale", ".input_scale", ".weight_scale", ".weight_scale_inv", ".weight_scale_2"};
    for (const std::string_view ending : endings)
        if (companionName.ends_with(ending))
            return std::string(companionName.substr(0, companionName.size() - ending.size())) + ".weight";
    return std::nullopt;
}

Companions::Companions(const Checkpoint& checkpoint) {
    // Most models have none, and are spared the lookup table.
    std::optional<TensorLookup> lookup;
    for (TensorIndex i = 0; i < checkpoint.tensors.size(); ++i) {
        const std::optional<std::string> weightName = weightNameFor(checkpoint.tensors[i].name);
        if (!weightName)
            continue;
        if (!lookup)
            lookup.emplace(checkpoint);
        if (const std::optional<TensorIndex> weight = lookup->find(*weightName)) {
            m_companions[*weight].push_back(i);
            m_weights[i] = *weight;
        }
    }
}

const TensorIndices& Companions::of(TensorIndex weight) const {
    static const TensorIndices none;
    const auto found = m_companions.find(weight);
    return found == m_companions.end() ? none : found->second;
}

std::optional<TensorIndex> Companions::weightOf(TensorIndex tensor) const {
    const auto found = m_weights.find(tensor);
    if (found == m_weights.end())
        return std::nullopt;
    return found->second;
}

TensorIndices Companions::with(TensorIndices tensors) const {
    for (const TensorIndex weight : TensorIndices(tensors)) {
        const TensorIndices& companions = of(weight);
        tensors.insert(tensors.end(), companions.begin(), companions.end());
    }
    std::sort(tensors.begin(), tensors.end());
    tensors.erase(std::unique(tensors.begin(), tensors.end()), tensors.end());
    return tensors;
}

} // namespace tensorscope
