#include <tensorscope/core/limits.h>
#include <tensorscope/formats/file_names.h>
#include <tensorscope/formats/gguf_writer.h>
#include <tensorscope/quant/block_layout.h>
#include <tensorscope/quant/checked.h>
#include <tensorscope/transfer/detail/output_tensor.h>

namespace tensorscope {

namespace {

const std::string expertsKey = "tensorscope.experts.";

Status convert(OutputTensor& output, const Checkpoint& checkpoint, Conversion::Kind kind) {
    Tensor& tensor = output.tensor;
    TS_ASSIGN(const TensorDecoder decoder, TensorDecoder::of(checkpoint, tensor));
    const TensorType* target = typeNamed(kind == Conversion::Kind::Decode ? "F32" : "I8");
    RangeCopy& copy = output.copies.front();
    copy.conversion = std::make_shared<Conversion>(
        Conversion{kind, tensor.type, decoder, decoder.unit().bytes, decoder.unit().elements * target->blockBytes});
    tensor.type = target;
    tensor.typeId = target->id;
    tensor.bytes = tensor.extent = copy.outputBytes = tensor.elements * target->blockBytes;
    return {};
}

Status encodeForGguf(OutputTensor& output, const Checkpoint& checkpoint, bool keepTrits) {
    Tensor& tensor = output.tensor;
    if (checkpoint.format != Format::Gguf) {
        if (tensor.name.size() > longestGgufName)
            return fail(
                ErrorCode::Unsupported,
                fillIn(
                    Tr::tr(
                        "GGUF cannot hold %1: its name is longer than 63 bytes. Leave it out, or choose another format."),
                    tensor.name));
        if (tensor.dims.size() > mostGgufDimensions)
            return fail(
                ErrorCode::Unsupported,
                fillIn(
                    Tr::tr(
                        "GGUF cannot hold %1: it has more than 4 dimensions. Leave it out, or choose another format."),
                    tensor.name));
        // F32 is exact for every other type that has a decoder.
        const bool isExact = tensor.type && tensor.bytes && fastestDecoder(*tensor.type) &&
                             tensor.typeName() != "U32" && tensor.typeName() != "U64";
        if (!isExact)
            return fail(
                ErrorCode::Unsupported,
                fillIn(Tr::tr("GGUF cannot hold %1: it has no type like %2. Leave it out, or choose another format."),
                       tensor.name, tensor.typeName()));
        if (tensor.dims.empty())
            tensor.dims = {1};
        if (!tensor.type->fitsGguf())
            return convert(output, checkpoint,
                           keepTrits && tensor.type->dialect == Dialect::Pack ? Conversion::Kind::UnpackTrits
                                                                              : Conversion::Kind::Decode);
    }
    if (!checkpoint.shards[tensor.shard].bigEndian)
        return {};
    if (!tensor.type || !tensor.bytes || !canSwapByteOrder(*tensor.type))
        return fail(ErrorCode::Unsupported,
                    fillIn(Tr::tr("%1 is big-endian, and the layout of %2 is not known, so it cannot be converted."),
                           tensor.name, tensor.typeLabel()));
    output.copies.front().conversion = std::make_shared<Conversion>(
        Conversion{Conversion::Kind::SwapBytes, tensor.type, {}, tensor.type->blockBytes, tensor.type->blockBytes});
    return {};
}

Metadata splitKeys(size_t shard, size_t shards, size_t tensors) {
    return {{"split.no", Value::ofNumber(ValueType::UInt16, uint16_t(shard))},
            {"split.count", Value::ofNumber(ValueType::UInt16, uint16_t(shards))},
            {"split.tensors.count", Value::ofNumber(ValueType::Int32, int32_t(tensors))}};
}

/// Where each shard's tensors start, and then where the last one's end.
std::vector<size_t> shardBounds(const Metadata& metadata, const std::vector<OutputTensor>& tensors,
                                uint64_t splitBytes) {
    const uint64_t alignment = alignmentOf(metadata);
    const uint64_t overhead = 256 + alignment;
    std::vector<size_t> bounds = {0};
    uint64_t used = splitBytes > 0 ? layOutGguf(metadata, {}).header.size() + overhead : 0;
    for (size_t i = 0; i < tensors.size() && splitBytes > 0; ++i) {
        const uint64_t bytes = alignUp(tensors[i].tensor.extent, alignment) + tensorEntryBytes(tensors[i].tensor);
        if (used + bytes > splitBytes && (i > 0 || overhead + bytes <= splitBytes)) {
            bounds.push_back(i);
            used = overhead;
        }
        used += bytes;
    }
    bounds.push_back(tensors.size());
    return bounds;
}

} // namespace

Result<OutputTensor> encodeTensor(const Checkpoint& checkpoint, TensorIndex index, Encoding encoding) {
    const Tensor& tensor = checkpoint.tensors[index];
    TS_TRY(checkReadable(checkpoint, tensor));
    OutputTensor output{
        tensor,
        {{checkpoint.shards[tensor.shard].source, checkpoint.fileOffset(tensor), tensor.extent, 0, tensor.extent}}};
    if (const Value* recorded =
            tensor.expertCount() > 0 ? findValue(checkpoint.metadata, expertsKey + tensor.name) : nullptr) {
        const ArrayView numbers(*recorded);
        for (size_t i = 0; i < numbers.size(); ++i)
            output.experts.push_back(numbers[i].toUnsigned().value_or(UINT64_MAX));
        if (output.experts.size() != tensor.expertCount())
            return fail(ErrorCode::Damaged,
                        fillIn(Tr::tr("The recorded expert numbers do not fit the shape of %1."), tensor.name),
                        checkpoint.address);
    }
    if (encoding == Encoding::Float32)
        TS_TRY(convert(output, checkpoint, Conversion::Kind::Decode));
    else if (encoding != Encoding::Stored)
        TS_TRY(encodeForGguf(output, checkpoint, encoding == Encoding::GgufKeepingTrits));
    return output;
}

Result<RangeCopy> expertCopy(const OutputTensor& from, uint64_t position, uint64_t target) {
    const Tensor& tensor = from.tensor;
    const uint64_t experts = tensor.matrixCount();
    RangeCopy copy = from.copies.front();
    // Types that interleave rows do so within one matrix, but a trailer belongs to the whole tensor.
    const bool divides =
        tensor.type && tensor.bytes && tensor.type->tensorExtraBytes == 0 &&
        tensor.elements / experts % tensor.type->blockElements == 0 && copy.sourceBytes % experts == 0 &&
        (!copy.conversion ||
         copy.sourceBytes / copy.conversion->sourceUnit * copy.conversion->outputUnit == copy.outputBytes);
    if (!divides)
        return fail(ErrorCode::Unsupported, fillIn(Tr::tr("%1 cannot be cut into experts, because of its type %2."),
                                                   tensor.name, tensor.typeLabel()));
    copy.sourceBytes /= experts;
    copy.outputBytes /= experts;
    copy.sourceOffset += position * copy.sourceBytes;
    copy.outputOffset = target * copy.outputBytes;
    return copy;
}

void place(OutputFile& file, const OutputTensor& tensor, uint64_t offset) {
    for (const RangeCopy& copy : tensor.copies)
        file.copies.emplace_back(copy).outputOffset += offset;
}

Status addGgufFiles(TransferPlan& plan, Metadata metadata, std::vector<OutputTensor> tensors, uint64_t splitBytes) {
    const std::vector<size_t> bounds = shardBounds(metadata, tensors, splitBytes);
    const size_t shards = bounds.size() - 1;
    if (shards > limits::shards)
        return fail(ErrorCode::OverLimit, fillIn(Tr::tr("A model may have 1 to %1 shards; this is past the limit."),
                                                 formatCount(limits::shards)));
    // A loader reads each shard with that shard's own alignment.
    Metadata everyShard;
    if (const Value* alignment = findValue(metadata, "general.alignment"))
        everyShard.push_back({"general.alignment", *alignment});
    const QString base = plan.output.endsWith(".gguf", Qt::CaseInsensitive) ? plan.output.chopped(5) : plan.output;

    for (size_t shard = 0; shard < shards; ++shard) {
        Metadata keys = std::exchange(metadata, everyShard);
        if (shards > 1)
            for (MetadataEntry& entry : splitKeys(shard, shards, tensors.size()))
                keys.push_back(std::move(entry));
        std::vector<Tensor> table;
        for (size_t i = bounds[shard]; i < bounds[shard + 1]; ++i)
            table.push_back(std::move(tensors[i].tensor));
        const GgufLayout layout = layOutGguf(keys, table);
        OutputFile file{shards > 1 ? shardFileName(base, shard + 1, shards) : plan.output, layout.header,
                        layout.fileSize};
        for (size_t i = 0; i < table.size(); ++i) {
            place(file, tensors[bounds[shard] + i], layout.dataStart + table[i].offset);
            plan.tensors.add(table[i]);
        }
        plan.files.push_back(std::move(file));
    }
    return {};
}

Metadata inheritedMetadata(const Checkpoint& checkpoint, std::string_view kind) {
    Metadata metadata = checkpoint.metadata;
    std::erase_if(metadata, [](const MetadataEntry& entry) {
        return entry.key.starts_with("split.") || entry.key.starts_with("tensorscope.");
    });
    metadata.push_back({"tensorscope.format_version", Value::ofNumber(ValueType::UInt32, uint32_t(1))});
    metadata.push_back({"tensorscope.kind", Value::ofString(kind)});
    metadata.push_back({"tensorscope.source", Value::ofString(checkpoint.origin().origin.toStdString())});
    if (!checkpoint.origin().commit.isEmpty())
        metadata.push_back({"tensorscope.commit", Value::ofString(checkpoint.origin().commit.toStdString())});
    return metadata;
}

void recordExperts(Metadata& metadata, const std::vector<OutputTensor>& tensors) {
    for (const OutputTensor& output : tensors) {
        std::vector<Value> numbers;
        for (const uint64_t expert : output.experts)
            numbers.push_back(Value::ofNumber(ValueType::UInt32, uint32_t(expert)));
        if (!numbers.empty())
            metadata.push_back({expertsKey + output.tensor.name, Value::ofArray(ValueType::UInt32, numbers)});
    }
}

} // namespace tensorscope
