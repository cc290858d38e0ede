#include <tensorscope/formats/gguf_writer.h>
#include <tensorscope/quant/checked.h>

namespace tensorscope {

namespace {

template <class T>
void append(QByteArray& bytes, T number) {
    bytes.append(reinterpret_cast<const char*>(&number), sizeof number);
}

void appendBytes(QByteArray& bytes, std::string_view more) {
    bytes.append(more.data(), std::ssize(more));
}

} // namespace

uint64_t alignmentOf(const Metadata& metadata) {
    const uint64_t alignment = findUnsigned(metadata, "general.alignment").value_or(0);
    return alignment > 0 && alignment <= UINT32_MAX ? alignment : defaultAlignment;
}

uint64_t tensorEntryBytes(const Tensor& tensor) {
    return 24 + tensor.name.size() + 8 * tensor.dims.size();
}

GgufLayout layOutGguf(const Metadata& metadata, std::span<Tensor> tensors) {
    const uint64_t alignment = alignmentOf(metadata);
    QByteArray header = "GGUF";
    append<uint32_t>(header, 3);
    append<uint64_t>(header, tensors.size());
    append<uint64_t>(header, metadata.size());
    for (const auto& [key, value] : metadata) {
        append<uint64_t>(header, key.size());
        appendBytes(header, key);
        append(header, value.type());
        appendBytes(header, value.encoded());
    }
    uint64_t end = 0;
    for (Tensor& tensor : tensors) {
        tensor.offset = std::exchange(end, alignUp(saturatingAdd(end, tensor.extent), alignment));
        append<uint64_t>(header, tensor.name.size());
        appendBytes(header, tensor.name);
        append<uint32_t>(header, tensor.dims.size());
        for (const uint64_t dim : tensor.dims)
            append(header, dim);
        append(header, tensor.typeId);
        append(header, tensor.offset);
    }
    const uint64_t dataStart = alignUp(header.size(), alignment);
    return {header, dataStart, saturatingAdd(dataStart, end)};
}

} // namespace tensorscope
