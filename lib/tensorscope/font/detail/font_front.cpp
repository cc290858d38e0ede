#include <tensorscope/font/detail/font_front.h>
#include <tensorscope/font/detail/font_layout.h>
#include <tensorscope/formats/gguf_parser.h>

namespace tensorscope {

namespace {

/// Empty if the file is no GGUF, or is damaged.
Result<std::optional<GgufHeader>> readHeaderStart(const ByteSource& source, const std::stop_token& stop) {
    constexpr uint64_t firstRead = 64 << 10;
    GgufParser parser(source.size());
    parser.stopAfterTensors(fontLayout::mostTables);
    QByteArray prefix;
    for (uint64_t wanted = std::min(firstRead, source.size()); wanted > uint64_t(prefix.size());) {
        TS_ASSIGN(const QByteArray more, source.readBytes(prefix.size(), wanted - prefix.size(), stop));
        prefix += more;
        const Result<GgufParser::Need> need = parser.feed(viewOf(prefix));
        if (!need)
            return std::nullopt;
        if (need->least == 0) {
            Result<GgufHeader> header = parser.finish(prefix);
            return header && header->damage.isEmpty() ? std::optional(std::move(*header)) : std::nullopt;
        }
        wanted = std::max(need->least, need->likely);
    }
    return std::nullopt;
}

} // namespace

Result<CheckpointPtr> readFontFront(const SourcePtr& source, const std::stop_token& stop) {
    TS_ASSIGN(std::optional<GgufHeader> header, readHeaderStart(*source, stop));
    const Value* value = header ? findValue(header->metadata, fontLayout::dataBytesKey) : nullptr;
    const uint64_t dataBytes = value ? value->toUnsigned().value_or(0) : 0;
    if (!header || dataBytes == 0 || dataBytes > source->size())
        return CheckpointPtr();

    auto front = std::make_shared<Checkpoint>();
    front->address = source->info().address;
    front->shards = {{.address = front->address, .source = source, .dataStart = source->size() - dataBytes}};
    front->metadata = std::move(header->metadata);
    front->tensors = std::move(header->tensors);
    // Only the tables will be read, which are lists of bytes.
    for (Tensor& tensor : front->tensors) {
        tensor.extent = tensor.rowWidth();
        const bool isInFile = tensor.offset <= dataBytes && tensor.extent <= dataBytes - tensor.offset;
        tensor.integrity = isInFile ? Integrity::Whole : Integrity::Truncated;
    }
    return front;
}

} // namespace tensorscope
