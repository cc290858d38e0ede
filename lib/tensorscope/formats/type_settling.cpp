// A GGUF gives each tensor a type id and an offset. The types and sizes follow from those.
#include <tensorscope/formats/detail/shard_readers.h>
#include <tensorscope/quant/checked.h>

#include <algorithm>
#include <map>
#include <numeric>

namespace tensorscope {

namespace {

/// Whether the type would fill the room up to the next tensor, but for padding.
bool fitsRoom(const TensorType& type, const Tensor& tensor, uint64_t alignment) {
    const std::optional<uint64_t> bytes = storedBytes(type, tensor.dims);
    return bytes && *bytes <= tensor.extent && tensor.extent <= alignUp(*bytes, alignment);
}

/// Decides among the meanings of one id. One writer means one thing by it, so all its tensors vote.
class Ballot {
public:
    explicit Ballot(uint32_t id) : m_types(typesWithId(id)), m_votes(m_types.size()) {
        // A tie goes to the first: upstream's, then a current type.
        const auto rank = [](const TensorType* type) {
            return std::pair(type->dialect != Dialect::Upstream, type->status);
        };
        std::stable_sort(m_types.begin(), m_types.end(),
                         [&](const TensorType* a, const TensorType* b) { return rank(a) < rank(b); });
    }

    void vote(const Tensor& tensor, uint64_t alignment) {
        if (m_types.size() < 2)
            return;
        for (size_t meaning = 0; meaning < m_types.size(); ++meaning)
            if (fitsRoom(*m_types[meaning], tensor, alignment))
                ++m_votes[meaning];
    }

    /// Null for an unknown id.
    const TensorType* winner() const {
        if (m_types.empty())
            return nullptr;
        return m_types[std::max_element(m_votes.begin(), m_votes.end()) - m_votes.begin()];
    }

private:
    std::vector<const TensorType*> m_types;
    std::vector<uint64_t> m_votes;
};

/// Sets each extent to the room up to the next tensor, or to the end of the data.
void measureRoom(std::span<Tensor> tensors, uint64_t dataBytes) {
    const std::vector<uint32_t> order = inStoredOrder(tensors);
    for (size_t i = 0; i < order.size(); ++i) {
        Tensor& tensor = tensors[order[i]];
        const bool isLast = i + 1 == order.size();
        const uint64_t next = isLast ? dataBytes : tensors[order[i + 1]].offset;
        tensor.extent = next - std::min(next, tensor.offset);
    }
}

} // namespace

std::vector<uint32_t> inStoredOrder(std::span<const Tensor> tensors) {
    std::vector<uint32_t> order(tensors.size());
    std::iota(order.begin(), order.end(), 0);
    // An empty tensor shares its offset with the next one, and comes first.
    const auto rank = [&](uint32_t index) { return std::pair(tensors[index].offset, tensors[index].elements > 0); };
    const auto isBefore = [&](uint32_t a, uint32_t b) { return rank(a) < rank(b); };
    if (!std::is_sorted(order.begin(), order.end(), isBefore))
        std::stable_sort(order.begin(), order.end(), isBefore);
    return order;
}

void settleTypes(std::span<Tensor> tensors, uint64_t alignment, uint64_t dataBytes) {
    measureRoom(tensors, dataBytes);
    std::map<uint32_t, Ballot> ballots;
    for (const Tensor& tensor : tensors) {
        const auto [ballot, isNew] = ballots.try_emplace(tensor.typeId, tensor.typeId);
        ballot->second.vote(tensor, alignment);
    }
    for (Tensor& tensor : tensors) {
        tensor.type = ballots.at(tensor.typeId).winner();
        if (tensor.type)
            tensor.bytes = storedBytes(*tensor.type, tensor.dims);
        if (tensor.elements == 0)
            tensor.extent = 0;
        else if (tensor.bytes)
            tensor.extent = *tensor.bytes;
    }
}

} // namespace tensorscope
