// Safetensors and ternary packs: a length, a JSON table of tensors, then the data.
#include <tensorscope/core/limits.h>
#include <tensorscope/formats/detail/shard_readers.h>
#include <tensorscope/quant/checked.h>
#include <tensorscope/quant/unaligned.h>

namespace tensorscope {

namespace {

constexpr uint64_t lengthBytes = 8;

Result<Json> readJsonHeader(PrefixReader& prefix, uint64_t length) {
    if (length > limits::jsonBytes)
        return fail(ErrorCode::OverLimit, fillIn(Tr::tr("The header claims at least %1 bytes; the limit is %2."),
                                                 formatCount(length), formatCount(limits::jsonBytes)));
    if (lengthBytes + length > prefix.available())
        return fail(ErrorCode::Damaged, Tr::tr("The file is truncated inside its header. Download it again."), {},
                    prefix.available());
    TS_TRY(prefix.grow(lengthBytes + length));
    prefix.remember(lengthBytes + length);
    return Json::parse(viewOf(prefix.bytes()).substr(lengthBytes, length));
}

Result<Tensor> tensorFrom(std::string_view name, const Json& entry, std::optional<uint64_t> offset,
                          std::optional<uint64_t> storedSize, std::vector<Problem>& problems) {
    Tensor tensor{.name = std::string(name), .type = typeNamed(entry["dtype"].string()), .offset = offset.value_or(0)};
    bool valid = offset && storedSize && entry["shape"].as<Json::Array>() != nullptr &&
                 entry["shape"].items().size() <= limits::dimensions;
    for (auto dim = entry["shape"].items().rbegin(); valid && dim != entry["shape"].items().rend(); ++dim) {
        valid = dim->toUnsigned().has_value();
        tensor.dims.push_back(dim->toUnsigned().value_or(0));
    }
    const auto elements = elementCount(tensor.dims);
    if (!valid || !elements || *elements > uint64_t(1) << 59)
        return fail(
            ErrorCode::Damaged,
            fillIn(Tr::tr("The entry of tensor %1 has no valid shape and position. The header is damaged."), name));
    tensor.elements = *elements;
    tensor.extent = *storedSize;
    if (!tensor.type) {
        tensor.bytes = storedSize;
        constexpr size_t mostReported = 10;
        if (problems.size() < mostReported)
            problems.push_back(
                {Severity::Warning,
                 fillIn(Tr::tr("%1 has the unknown type \"%2\". Its bytes can be copied but not decoded."), name,
                        entry["dtype"].string())});
        return tensor;
    }
    tensor.typeId = tensor.type->id;
    if (storedBytes(*tensor.type, tensor.dims) == storedSize)
        tensor.bytes = storedSize;
    return tensor;
}

void flatten(Metadata& metadata, const std::string& prefix, const Json& object) {
    for (const auto& [key, value] : object.members()) {
        if (!value.members().empty())
            flatten(metadata, prefix + key + '.', value);
        else if (!prefix.empty() || key != "tensors")
            metadata.push_back({prefix + key, Value::ofJson(value)});
    }
}

} // namespace

Result<ParsedShard> readSafetensors(PrefixReader& prefix) {
    const auto length = loadLittle<uint64_t>(prefix.bytes().constData());
    TS_ASSIGN(const Json header, readJsonHeader(prefix, length));
    ParsedShard parsed{Format::Safetensors,
                       {.source = prefix.source(), .dataStart = lengthBytes + length, .alignment = 1}};
    parsed.end = prefix.available();
    std::vector<Tensor> tensors;
    for (const auto& [name, entry] : header.members()) {
        if (name == "__metadata__") {
            for (const auto& [key, value] : entry.members())
                parsed.metadata.push_back({key, Value::ofJson(value)});
            continue;
        }
        const Json::Array& range = entry["data_offsets"].items();
        const auto begin = range.size() == 2 ? range[0].toUnsigned() : std::nullopt;
        const auto end = begin ? range[1].toUnsigned() : std::nullopt;
        TS_ASSIGN(tensors.emplace_back(),
                  tensorFrom(name, entry, begin, end && *end >= *begin ? std::optional(*end - *begin) : std::nullopt,
                             parsed.problems));
    }
    for (const uint32_t index : inStoredOrder(tensors))
        parsed.tensors.push_back(std::move(tensors[index]));
    return parsed;
}

Result<ParsedShard> readPack(PrefixReader& prefix) {
    const uint64_t length =
        uint64_t(prefix.bytes().size()) >= lengthBytes ? loadLittle<uint32_t>(prefix.bytes().constData() + 4) : 0;
    TS_ASSIGN(const Json header, readJsonHeader(prefix, length));
    if (header["version"].toUnsigned().value_or(1) != 1)
        return fail(ErrorCode::Unsupported,
                    fillIn(Tr::tr("Pack version %1 is not supported; version 1 is."), *header["version"].toUnsigned()));
    if (!header["tensors"].as<Json::Array>())
        return fail(ErrorCode::Damaged, Tr::tr("The pack's header has no list of tensors."));
    ParsedShard parsed{Format::Pack,
                       {.source = prefix.source(), .dataStart = alignUp(lengthBytes + length, 8), .alignment = 8}};
    parsed.end = prefix.available();
    flatten(parsed.metadata, {}, header);
    for (const Json& entry : header["tensors"].items()) {
        TS_ASSIGN(Tensor tensor, tensorFrom(entry["name"].string(), entry, entry["offset"].toUnsigned(),
                                            entry["bytes"].toUnsigned(), parsed.problems));
        if (tensor.type && tensor.type->dialect == Dialect::Pack) {
            const auto scale = entry["scale"].toDouble();
            if (!scale)
                return fail(ErrorCode::Damaged,
                            fillIn(Tr::tr("The ternary tensor %1 has no scale. The header is damaged."), tensor.name));
            tensor.scale = float(*scale);
        }
        parsed.tensors.push_back(std::move(tensor));
    }
    return parsed;
}

} // namespace tensorscope
