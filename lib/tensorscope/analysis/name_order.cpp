#include <tensorscope/analysis/name_order.h>
#include <tensorscope/model/model_kind.h>

#include <algorithm>

namespace tensorscope {

// Each run of digits is preceded by its length, so that plain comparison puts shorter numbers first.
std::string sortKeyOf(std::string_view name) {
    std::string key;
    std::optional<size_t> lengthAt;
    for (const char character : name) {
        const bool isDigit = character >= '0' && character <= '9';
        if (!isDigit) {
            lengthAt.reset();
        } else if (lengthAt) {
            ++key[*lengthAt];
        } else {
            lengthAt = key.size();
            key += '0';
        }
        key += character;
    }
    return key;
}

std::vector<uint32_t> nameRanksOf(const Checkpoint& model) {
    // A font's names hold hexadecimal labels, which are in order as they are.
    const bool isFont = modelKindOf(model) == ModelKind::Font;
    std::vector<std::string> keys;
    keys.reserve(model.tensors.size());
    for (const Tensor& tensor : model.tensors)
        keys.push_back(isFont ? tensor.name : sortKeyOf(tensor.name));

    TensorIndices order = model.allTensors();
    std::stable_sort(order.begin(), order.end(), [&](TensorIndex a, TensorIndex b) { return keys[a] < keys[b]; });
    std::vector<uint32_t> ranks(order.size());
    for (uint32_t rank = 0; rank < order.size(); ++rank)
        ranks[order[rank]] = rank;
    return ranks;
}

} // namespace tensorscope
