#include <tensorscope/formats/gguf_writer.h>
#include <tensorscope/quant/checked.h>

namespace tensorscope {

namespace {

constexpr uint32_t writtenVersion = 3;

template <class T>
void append(QByteArray& bytes, T number) {
    bytes.append(reinterpret_cast<const char*>(&number), sizeof number);
}

void appendBytes(QByteArray& bytes, std::string_view more) {
    bytes.append(more.data(), std::ssize(more));
}

void appendString(QByteArray& bytes, std::string_view text) {
    append<uint64_t>(bytes, text.size());
    appendBytes(bytes, text);
}

void appendTensorEntry(QByteArray& header, const Tensor& tensor) {
    appendString(header, tensor.name);
    append<uint32_t>(header, tensor.dims.size());
    for (const uint64_t dim : tensor.dims)
        append<uint64_t>(header, dim);
    append<uint32_t>(header, tensor.typeId);
    append<uint64_t>(header, tensor.offset);
}

} // namespace

uint64_t alignmentOf(const Metadata& metadata) {
    const uint64_t alignment = findUnsigned(metadata, "general.alignment").value_or(0);
    return alignment > 0 && alignment <= UINT32_MAX ? alignment : defaultAlignment;
}

uint64_t tensorEntryBytes(const Tensor& tensor) {
    const uint64_t nameBytes = sizeof(uint64_t) + tensor.name.size();
    const uint64_t shapeBytes = sizeof(uint32_t) + sizeof(uint64_t) * tensor.dims.size();
    return nameBytes + shapeBytes + sizeof tensor.typeId + sizeof tensor.offset;
}

uint64_t keyEntryBytes(const MetadataEntry& entry) {
    return sizeof(uint64_t) + entry.key.size() + sizeof(ValueType) + entry.value.encoded().size();
}

QByteArray encodeGgufHeader(const Metadata& metadata, std::span<const Tensor> tensors) {
    QByteArray header = "GGUF";
    append<uint32_t>(header, writtenVersion);
    append<uint64_t>(header, tensors.size());
    append<uint64_t>(header, metadata.size());
    for (const auto& [key, value] : metadata) {
        appendString(header, key);
        append(header, value.type());
        appendBytes(header, value.encoded());
    }
    for (const Tensor& tensor : tensors)
        appendTensorEntry(header, tensor);
    return header;
}

GgufLayout layOutGguf(const Metadata& metadata, std::span<Tensor> tensors) {
    const uint64_t alignment = alignmentOf(metadata);
    uint64_t dataBytes = 0;
    for (Tensor& tensor : tensors) {
        tensor.offset = dataBytes;
        dataBytes = alignUp(saturatingAdd(dataBytes, tensor.extent), alignment);
    }
    const QByteArray header = encodeGgufHeader(metadata, tensors);
    const uint64_t dataStart = alignUp(header.size(), alignment);
    return {.header = header, .dataStart = dataStart, .fileSize = saturatingAdd(dataStart, dataBytes)};
}

} // namespace tensorscope
