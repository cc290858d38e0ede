#include <tensorscope/model/preview.h>

namespace tensorscope {

Checkpoint previewWith(std::vector<Tensor> tensors, const QString& name) {
    // Every tensor is in some shard, so all share one that has no source.
    for (Tensor& tensor : tensors)
        tensor.shard = 0;
    return {.fallbackName = name, .shards = {Shard()}, .tensors = std::move(tensors)};
}

Checkpoint previewLike(const Checkpoint& original, std::vector<Tensor> tensors) {
    Checkpoint preview = previewWith(std::move(tensors), original.fallbackName);
    preview.format = original.format;
    preview.address = original.address;
    preview.metadata = original.metadata;
    return preview;
}

bool changeType(Tensor& tensor, const TensorType& type) {
    const std::optional<uint64_t> bytes = storedBytes(type, tensor.dims);
    if (!bytes)
        return false;
    tensor.type = &type;
    tensor.typeId = type.id;
    tensor.bytes = bytes;
    tensor.extent = *bytes;
    return true;
}

} // namespace tensorscope
