#include <tensorscope/core/limits.h>
#include <tensorscope/formats/detail/shard_readers.h>
#include <tensorscope/formats/file_names.h>
#include <tensorscope/formats/gguf_writer.h>
#include <tensorscope/quant/block_layout.h>
#include <tensorscope/quant/checked.h>
#include <tensorscope/transfer/detail/output_tensor.h>

#include <map>

namespace tensorscope {

namespace {

/// F32 has 24 bits of precision. Every type that is not listed here decodes to it exactly.
bool isRoundedByFloat32(const Tensor& tensor) {
    constexpr std::array<std::string_view, 5> wideTypes = {"I32", "U32", "I64", "U64", "F64"};
    return std::find(wideTypes.begin(), wideTypes.end(), tensor.typeName()) != wideTypes.end();
}

Status makeLittleEndian(OutputTensor& output, const Checkpoint& checkpoint) {
    const Tensor& tensor = output.tensor;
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

Status convert(OutputTensor& output, const Checkpoint& checkpoint, Conversion::Kind kind,
               const std::vector<WeightScale>& scales) {
    Tensor& tensor = output.tensor;
    TS_ASSIGN(const TensorDecoder decoder, TensorDecoder::withoutTensorScale(checkpoint, tensor));
    TS_ASSIGN(FactorReader factors, FactorReader::open(checkpoint, tensor, scales));
    for (const WeightScale& scale : scales)
        output.appliedScales.push_back(scale.companion);

    const TensorType* target = typeNamed(kind == Conversion::Kind::Decode ? "F32" : "I8");
    RangeCopy& copy = output.copies.front();
    copy.conversion =
        std::make_shared<Conversion>(Conversion{.kind = kind,
                                                .type = tensor.type,
                                                .decoder = decoder,
                                                .sourceUnit = decoder.unit().bytes,
                                                .outputUnit = decoder.unit().elements * target->blockBytes,
                                                .factors = std::move(factors),
                                                .tensorOffset = copy.sourceOffset});
    // What follows the blocks is among the factors.
    if (tensor.elements > 0)
        copy.sourceBytes -= tensor.type->tensorExtraBytes;
    copy.outputBytes = tensor.elements * target->blockBytes;
    tensor.type = target;
    tensor.typeId = target->id;
    tensor.extent = copy.outputBytes;
    tensor.bytes = copy.outputBytes;
    return {};
}

Status encodeForGguf(OutputTensor& output, const Checkpoint& checkpoint, bool keepTrits,
                     const std::vector<WeightScale>& scales) {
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
        const bool isExact = tensor.type && tensor.bytes && fastestDecoder(*tensor.type) &&
                             (tensor.type->fitsGguf() || !isRoundedByFloat32(tensor));
        if (!isExact)
            return fail(
                ErrorCode::Unsupported,
                fillIn(Tr::tr("GGUF cannot hold %1: it has no type like %2. Leave it out, or choose another format."),
                       tensor.name, tensor.typeName()));
        if (tensor.dims.empty())
            tensor.dims = {1};
        if (keepTrits && tensor.isTernary())
            return convert(output, checkpoint, Conversion::Kind::UnpackTrits, /*scales=*/{});
        if (!tensor.type->fitsGguf())
            return convert(output, checkpoint, Conversion::Kind::Decode, scales);
    }
    return makeLittleEndian(output, checkpoint);
}

/// `tensor` has its name and shape.
OutputTensor filledTensor(Tensor tensor, float value) {
    tensor.type = typeNamed("F32");
    tensor.typeId = tensor.type->id;
    tensor.extent = tensor.elements * sizeof value;
    tensor.bytes = tensor.extent;
    const QByteArray one(reinterpret_cast<const char*>(&value), sizeof value);
    const RangeCopy copy{.source = memorySource(one.repeated(qsizetype(tensor.elements))),
                         .sourceBytes = tensor.extent,
                         .outputBytes = tensor.extent};
    return {.tensor = std::move(tensor), .copies = {copy}};
}

QString describeType(const TensorType& type) {
    return fillIn("%1 (%2)", type.name, dialectName(type.dialect));
}

/// A file stores only ids, so its tensors must agree on what each one means.
Status checkOneMeaningForEachId(const std::vector<OutputTensor>& tensors) {
    std::map<uint32_t, const Tensor*> firstUsers;
    for (const OutputTensor& output : tensors) {
        const Tensor& tensor = output.tensor;
        if (!tensor.type || tensor.elements == 0)
            continue;
        const Tensor& first = *firstUsers.try_emplace(tensor.typeId, &tensor).first->second;
        if (first.type != tensor.type)
            return fail(
                ErrorCode::Mismatch,
                fillIn(
                    Tr::tr(
                        "Type id %1 means %2 for %3 but %4 for %5, and one file cannot hold both. Take all tensors of that id from one source."),
                    tensor.typeId, describeType(*first.type), first.name, describeType(*tensor.type), tensor.name));
    }
    return {};
}

/// A reader tells the meanings of an id by the tensors' sizes, and padding can hide the difference in small ones.
Status checkTypesReadBack(const std::vector<Tensor>& table, uint64_t alignment, uint64_t dataBytes) {
    std::vector<Tensor> reread;
    reread.reserve(table.size());
    for (const Tensor& tensor : table)
        reread.push_back(
            {.dims = tensor.dims, .typeId = tensor.typeId, .offset = tensor.offset, .elements = tensor.elements});
    settleTypes(reread, alignment, dataBytes);
    for (size_t i = 0; i < table.size(); ++i) {
        const Tensor& meant = table[i];
        if (meant.type && meant.bytes && meant.elements > 0 && reread[i].type != meant.type)
            return fail(
                ErrorCode::Mismatch,
                fillIn(Tr::tr("%1 is %2, but in this file it would be read as %3. Add a larger tensor of its type."),
                       meant.name, describeType(*meant.type), describeType(*reread[i].type)));
    }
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

Result<OutputTensor> encodeTensor(const Checkpoint& checkpoint, const ExpertRecords& experts, TensorIndex index,
                                  Encoding encoding, const std::vector<WeightScale>& scales) {
    const Tensor& tensor = checkpoint.tensors[index];
    TS_TRY(checkReadable(checkpoint, tensor));
    const RangeCopy whole{.source = checkpoint.shards[tensor.shard].source,
                          .sourceOffset = checkpoint.fileOffset(tensor),
                          .sourceBytes = tensor.extent,
                          .outputBytes = tensor.extent};
    OutputTensor output{.tensor = tensor, .copies = {whole}};
    TS_ASSIGN(output.experts, experts.of(tensor));
    if (encoding == Encoding::Values && isRoundedByFloat32(tensor) && tensor.bytes)
        TS_TRY(makeLittleEndian(output, checkpoint));
    else if (encoding == Encoding::Values)
        TS_TRY(convert(output, checkpoint, Conversion::Kind::Decode, scales));
    else if (encoding != Encoding::Stored)
        TS_TRY(encodeForGguf(output, checkpoint, encoding == Encoding::GgufKeepingTrits, scales));
    return output;
}

OutputTensor singleValueTensor(std::string name, float value) {
    return filledTensor({.name = std::move(name), .dims = {1}, .elements = 1}, value);
}

OutputTensor onesLike(const Tensor& like) {
    return filledTensor({.name = like.name, .dims = like.dims, .elements = like.elements}, 1);
}

void place(OutputFile& file, const OutputTensor& tensor, uint64_t offset) {
    for (const RangeCopy& copy : tensor.copies)
        file.copies.emplace_back(copy).outputOffset += offset;
}

Status addGgufFiles(TransferPlan& plan, Metadata metadata, std::vector<OutputTensor> tensors, uint64_t splitBytes) {
    TS_TRY(checkOneMeaningForEachId(tensors));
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
        TS_TRY(checkTypesReadBack(table, alignmentOf(keys), layout.fileSize - layout.dataStart));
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

Metadata inheritedMetadata(const Checkpoint& checkpoint, Derivation derivation) {
    Metadata metadata = checkpoint.metadata;
    std::erase_if(metadata, [](const MetadataEntry& entry) {
        return entry.key.starts_with("split.") || entry.key.starts_with("tensorscope.");
    });
    metadata.push_back({"tensorscope.format_version", Value::ofNumber(ValueType::UInt32, uint32_t(1))});
    metadata.push_back({std::string(derivationKey), Value::ofString(derivationName(derivation))});
    metadata.push_back({"tensorscope.source", Value::ofString(checkpoint.origin().origin.toStdString())});
    if (!checkpoint.origin().commit.isEmpty())
        metadata.push_back({"tensorscope.commit", Value::ofString(checkpoint.origin().commit.toStdString())});
    return metadata;
}

void recordExperts(Metadata& metadata, const std::vector<OutputTensor>& tensors) {
    for (const OutputTensor& output : tensors) {
        std::vector<Value> numbers;
        for (const uint64_t expert : output.experts.recorded())
            numbers.push_back(Value::ofNumber(ValueType::UInt32, uint32_t(expert)));
        if (!numbers.empty())
            metadata.push_back(
                {std::string(expertsKeyPrefix) + output.tensor.name, Value::ofArray(ValueType::UInt32, numbers)});
    }
}

} // namespace tensorscope
