// Safetensors and ternary packs: a length, a JSON table of tensors, then the data.
#include <tensorscope/core/limits.h>
#include <tensorscope/formats/detail/safetensors_rules.h>
#include <tensorscope/quant/checked.h>
#include <tensorscope/quant/unaligned.h>

namespace tensorscope {

namespace {

/// What precedes the JSON: a u64 length in safetensors, and a magic and a u32 length in a pack.
constexpr uint64_t preambleBytes = 8;
constexpr uint64_t packMagicBytes = 4;
constexpr uint64_t packAlignment = 8;

Result<Json> readJsonHeader(PrefixReader& prefix, uint64_t length) {
    if (length > limits::jsonBytes)
        return fail(ErrorCode::OverLimit, fillIn(Tr::tr("The header claims at least %1 bytes; the limit is %2."),
                                                 formatCount(length), formatCount(limits::jsonBytes)));
    const uint64_t end = preambleBytes + length;
    if (end > prefix.available())
        return fail(ErrorCode::Damaged, Tr::tr("The file is truncated inside its header. Download it again."), {},
                    prefix.available());
    TS_TRY(prefix.grow(end));
    prefix.remember(end);
    return Json::parse(viewOf(prefix.bytes()).substr(preambleBytes, length));
}

/// A shape is written slowest first, and `dims` is fastest first. Empty if it is no list of whole numbers.
std::optional<std::vector<uint64_t>> dimsOf(const Json& shape) {
    if (!shape.as<Json::Array>() || shape.items().size() > limits::dimensions)
        return std::nullopt;
    std::vector<uint64_t> dims;
    for (const Json& item : shape.items()) {
        const std::optional<uint64_t> dim = item.toUnsigned();
        if (!dim)
            return std::nullopt;
        dims.push_back(*dim);
    }
    std::reverse(dims.begin(), dims.end());
    return dims;
}

/// `stored` is empty if the entry does not say where its bytes are.
Result<Tensor> tensorFrom(std::string_view name, const Json& entry, const std::optional<ByteRange>& stored,
                          std::vector<Problem>& problems) {
    // So that a count of bytes never overflows, whatever type the values are converted to.
    constexpr uint64_t mostElements = uint64_t(1) << 59;
    constexpr size_t mostReported = 10;

    const std::optional<std::vector<uint64_t>> dims = dimsOf(entry["shape"]);
    const std::optional<uint64_t> elements = dims ? elementCount(*dims) : std::nullopt;
    if (!stored || !elements || *elements > mostElements) {
        const QString pattern =
            Tr::tr("The entry of tensor %1 has no valid shape and position. The header is damaged.");
        return fail(ErrorCode::Damaged, fillIn(pattern, name));
    }
    const std::string_view typeName = entry["dtype"].string();
    Tensor tensor{.name = std::string(name),
                  .dims = *dims,
                  .type = typeNamed(typeName),
                  .offset = stored->offset,
                  .elements = *elements,
                  .extent = stored->length};
    if (tensor.type) {
        tensor.typeId = tensor.type->id;
        if (storedBytes(*tensor.type, tensor.dims) == stored->length)
            tensor.bytes = stored->length;
        return tensor;
    }

    // Unlike in GGUF, the entry itself gives the size.
    tensor.bytes = stored->length;
    if (problems.size() < mostReported) {
        const QString pattern = Tr::tr("%1 has the unknown type \"%2\". Its bytes can be copied but not decoded.");
        problems.push_back(Problem::of(ProblemKind::UnknownType, fillIn(pattern, name, typeName)));
    }
    return tensor;
}

std::optional<ByteRange> rangeInSafetensors(const Json& entry) {
    const Json::Array& offsets = entry["data_offsets"].items();
    if (offsets.size() != 2)
        return std::nullopt;
    const std::optional<uint64_t> begin = offsets[0].toUnsigned();
    const std::optional<uint64_t> end = offsets[1].toUnsigned();
    if (!begin || !end || *end < *begin)
        return std::nullopt;
    return ByteRange{.offset = *begin, .length = *end - *begin};
}

std::optional<ByteRange> rangeInPack(const Json& entry) {
    const std::optional<uint64_t> offset = entry["offset"].toUnsigned();
    const std::optional<uint64_t> length = entry["bytes"].toUnsigned();
    if (!offset || !length)
        return std::nullopt;
    return ByteRange{.offset = *offset, .length = *length};
}

Result<Tensor> packTensorFrom(const Json& entry, std::vector<Problem>& problems) {
    TS_ASSIGN(Tensor tensor, tensorFrom(entry["name"].string(), entry, rangeInPack(entry), problems));
    if (!tensor.isTernary())
        return tensor;
    const std::optional<double> scale = entry["scale"].toDouble();
    if (!scale)
        return fail(ErrorCode::Damaged,
                    fillIn(Tr::tr("The ternary tensor %1 has no scale. The header is damaged."), tensor.name));
    tensor.scale = float(*scale);
    return tensor;
}

/// Turns a pack's nested objects into keys such as "config.n_layer".
void flatten(Metadata& metadata, const std::string& prefix, const Json& object) {
    for (const auto& [key, value] : object.members()) {
        const bool isTensorTable = prefix.empty() && key == "tensors";
        if (!value.members().empty())
            flatten(metadata, prefix + key + '.', value);
        else if (!isTensorTable)
            metadata.push_back({prefix + key, Value::ofJson(value)});
    }
}

} // namespace

Result<ParsedShard> readSafetensors(PrefixReader& prefix) {
    const auto length = loadLittle<uint64_t>(prefix.bytes().constData());
    TS_ASSIGN(const Json header, readJsonHeader(prefix, length));
    ParsedShard parsed{.format = Format::Safetensors,
                       .shard = {.source = prefix.source(), .dataStart = preambleBytes + length, .alignment = 1},
                       .end = prefix.available()};
    std::vector<Tensor> tensors;
    for (const auto& [name, entry] : header.members()) {
        if (name == "__metadata__") {
            for (const auto& [key, value] : entry.members())
                parsed.metadata.push_back({key, Value::ofJson(value)});
            continue;
        }
        TS_ASSIGN(Tensor tensor, tensorFrom(name, entry, rangeInSafetensors(entry), parsed.problems));
        tensors.push_back(std::move(tensor));
    }
    // The order of a JSON object means nothing, so the tensors are listed as they lie.
    for (const uint32_t index : inStoredOrder(tensors))
        parsed.tensors.push_back(std::move(tensors[index]));
    addSafetensorsRefusals(parsed, viewOf(prefix.bytes()).substr(preambleBytes, length), header);
    return parsed;
}

Result<ParsedShard> readPack(PrefixReader& prefix) {
    // A file that ends inside its length is found to be truncated below.
    uint64_t length = 0;
    if (uint64_t(prefix.bytes().size()) >= preambleBytes)
        length = loadLittle<uint32_t>(prefix.bytes().constData() + packMagicBytes);
    TS_ASSIGN(const Json header, readJsonHeader(prefix, length));
    const uint64_t version = header["version"].toUnsigned().value_or(1);
    if (version != 1)
        return fail(ErrorCode::Unsupported, fillIn(Tr::tr("Pack version %1 is not supported; version 1 is."), version));
    if (!header["tensors"].as<Json::Array>())
        return fail(ErrorCode::Damaged, Tr::tr("The pack's header has no list of tensors."));

    const uint64_t dataStart = alignUp(preambleBytes + length, packAlignment);
    ParsedShard parsed{.format = Format::Pack,
                       .shard = {.source = prefix.source(), .dataStart = dataStart, .alignment = packAlignment},
                       .end = prefix.available()};
    flatten(parsed.metadata, {}, header);
    for (const Json& entry : header["tensors"].items()) {
        TS_ASSIGN(Tensor tensor, packTensorFrom(entry, parsed.problems));
        parsed.tensors.push_back(std::move(tensor));
    }
    return parsed;
}

} // namespace tensorscope
