#include <tensorscope/transfer/detail/unknown_types.h>

#include <map>
#include <set>

namespace tensorscope {

namespace {

/// What one tensor shows of its type's size. Its room in the file may end in padding.
struct Evidence {
    const Tensor* tensor;
    double leastRowBytes;
    double mostRowBytes;
};

/// By the width of the rows.
std::map<uint64_t, Evidence> evidenceIn(const Checkpoint& model, uint32_t typeId) {
    std::map<uint64_t, Evidence> evidence;
    for (const Tensor& tensor : model.tensors) {
        if (tensor.type || tensor.typeId != typeId || tensor.elements == 0)
            continue;
        const auto rows = double(tensor.elements) / double(tensor.rowWidth());
        const auto mostPadding = double(model.shards[tensor.shard].alignment - 1);
        const Evidence shown{.tensor = &tensor,
                             .leastRowBytes = (double(tensor.extent) - mostPadding) / rows,
                             .mostRowBytes = double(tensor.extent) / rows};
        // The last tensor of a file may be followed by more than padding, so the smallest size is the surest.
        const auto [known, isNew] = evidence.try_emplace(tensor.rowWidth(), shown);
        if (shown.mostRowBytes < known->second.mostRowBytes)
            known->second = shown;
    }
    return evidence;
}

} // namespace

Status checkUnknownTypesAgree(const Checkpoint& result, const std::vector<const Checkpoint*>& sourceOfTensor) {
    std::map<uint32_t, std::set<const Checkpoint*>> sourcesOfId;
    for (size_t i = 0; i < result.tensors.size(); ++i)
        if (!result.tensors[i].type)
            sourcesOfId[result.tensors[i].typeId].insert(sourceOfTensor[i]);

    for (const auto& [typeId, sources] : sourcesOfId) {
        if (sources.size() < 2)
            continue;
        std::map<uint64_t, Evidence> earlier;
        for (const Checkpoint* source : sources) {
            for (const auto& [width, shown] : evidenceIn(*source, typeId)) {
                const Evidence& other = earlier.try_emplace(width, shown).first->second;
                if (shown.leastRowBytes <= other.mostRowBytes && other.leastRowBytes <= shown.mostRowBytes)
                    continue;
                return fail(
                    ErrorCode::Mismatch,
                    fillIn(
                        Tr::tr(
                            "The unknown type id %1 has one size in %2 and another in %3, so the sources mean different types by it."),
                        typeId, other.tensor->name, shown.tensor->name));
            }
        }
    }
    return {};
}

} // namespace tensorscope
