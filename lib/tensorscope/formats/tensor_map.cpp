#include <tensorscope/core/limits.h>
#include <tensorscope/formats/tensor_map.h>
#include <tensorscope/io/location.h>
#include <tensorscope/quant/checked.h>

#include <map>

namespace tensorscope {

namespace {

/// A name can stand for several layouts, and then the size tells them apart.
const TensorType* typeOf(const Json& entry, const Tensor& tensor) {
    const TensorType* named = typeNamed(entry["type"].string());
    if (!named)
        return nullptr;
    for (const TensorType* type : typesWithId(named->id))
        if (type->name == named->name && storedBytes(*type, tensor.dims) == tensor.bytes)
            return type;
    return named;
}

Result<Tensor> readEntry(const Json& entry, uint32_t shard) {
    Tensor tensor{.name = std::string(entry["name"].string()),
                  .shard = shard,
                  .offset = entry["off"].toUnsigned().value_or(0),
                  .bytes = entry["nbytes"].toUnsigned()};
    bool valid = entry["name"].as<std::string>() != nullptr && entry["off"].toUnsigned() &&
                 entry["dims"].as<Json::Array>() != nullptr;
    valid &= entry["type"].as<std::string>() != nullptr && (tensor.bytes || entry["nbytes"].isNull());
    for (const Json& dim : entry["dims"].items()) {
        valid &= dim.toUnsigned().has_value();
        tensor.dims.push_back(dim.toUnsigned().value_or(0));
    }
    const auto elements = elementCount(tensor.dims);
    if (!valid || !elements)
        return fail(
            ErrorCode::Damaged,
            fillIn(Tr::tr("The tensor map is damaged: the entry \"%1\" lacks a valid name, dims, type, off or nbytes."),
                   tensor.name));
    tensor.elements = *elements;
    tensor.type = typeOf(entry, tensor);
    tensor.typeId = tensor.type ? tensor.type->id : uint32_t(entry["type_id"].toUnsigned().value_or(TensorType::noId));
    tensor.extent = tensor.bytes.value_or(0);
    return tensor;
}

} // namespace

void writeTensorFields(JsonWriter& json, const Checkpoint& checkpoint, const Tensor& tensor) {
    json.field("name", tensor.name).key("dims").array(tensor.dims).field("type", tensor.typeName());
    if (!tensor.type)
        json.field("type_id", tensor.typeId == TensorType::noId ? std::nullopt : std::optional(tensor.typeId));
    json.field("off", tensor.offset).field("abs_off", checkpoint.fileOffset(tensor)).field("nbytes", tensor.bytes);
}

Result<std::string> writeTensorMap(const Checkpoint& checkpoint) {
    if (!checkpoint.complete)
        return fail(
            ErrorCode::Damaged,
            Tr::tr("A shard or part of a header is missing, so the result would be incomplete. Nothing was written."),
            checkpoint.address);
    JsonWriter json;
    json.beginObject();
    auto tensor = checkpoint.tensors.begin();
    for (uint32_t index = 0; index < checkpoint.shards.size(); ++index) {
        const Shard& shard = checkpoint.shards[index];
        json.key(std::to_string(shard.number))
            .beginObject()
            .field("url", shard.address)
            .field("data_start", shard.dataStart)
            .key("tensors")
            .beginArray();
        for (; tensor != checkpoint.tensors.end() && tensor->shard == index; ++tensor) {
            writeTensorFields(json.beginObject(), checkpoint, *tensor);
            json.endObject();
        }
        json.endArray()
            .key("kv")
            .metadata(index == 0 ? checkpoint.metadata : Metadata(), longestMappedArray)
            .endObject();
    }
    json.endObject();
    // Each value but the last of its list is followed by a comma, so this errs on the safe side.
    const auto isValueMark = [](char c) { return c == ',' || c == '[' || c == '{'; };
    const uint64_t mostValues = std::count_if(json.text().begin(), json.text().end(), isValueMark);
    if (json.text().size() > limits::tensorListBytes || mostValues >= limits::tensorListValues)
        return fail(
            ErrorCode::OverLimit,
            fillIn(Tr::tr("The map would be past the limit of %1 or %2 values, so it could not be opened again."),
                   formatBytes(limits::tensorListBytes), formatCount(limits::tensorListValues)),
            checkpoint.address);
    return json.text();
}

bool startsLikeTensorMap(std::string_view text) {
    // Only a shard's address comes before it.
    constexpr size_t reach = 16 << 10;
    return text.substr(0, reach).find("\"data_start\"") != std::string_view::npos;
}

bool looksLikeTensorMap(const Json& json) {
    return std::any_of(json.members().begin(), json.members().end(), [](const auto& member) {
        return fromUtf8(member.first).toUInt() > 0 && !member.second["tensors"].isNull();
    });
}

Result<Checkpoint> readTensorMap(const Json& json) {
    std::map<uint32_t, const Json*> shards;
    for (const auto& [key, shard] : json.members())
        if (const uint32_t number = fromUtf8(key).toUInt(); number > 0)
            shards[number] = &shard;
    if (shards.empty() || shards.rbegin()->first > limits::shards)
        return fail(ErrorCode::OverLimit, fillIn(Tr::tr("A model may have 1 to %1 shards; this is past the limit."),
                                                 formatCount(limits::shards)));

    Checkpoint checkpoint{
        .shardCount = shards.rbegin()->first, .complete = shards.size() == shards.rbegin()->first, .isMap = true};
    for (const auto& [number, shard] : shards) {
        const auto dataStart = (*shard)["data_start"].toUnsigned();
        if (!dataStart || !(*shard)["tensors"].as<Json::Array>())
            return fail(ErrorCode::Damaged,
                        fillIn(Tr::tr("The tensor map is damaged: shard %1 lacks data_start or tensors."), number));
        for (const Json& entry : (*shard)["tensors"].items()) {
            TS_ASSIGN(checkpoint.tensors.emplace_back(), readEntry(entry, checkpoint.shards.size()));
        }
        checkpoint.shards.push_back({.number = number, .address = (*shard)["url"].text(), .dataStart = *dataStart});
    }
    for (const auto& [key, value] : (*shards.begin()->second)["kv"].members())
        checkpoint.metadata.push_back({key, Value::ofJson(value)});
    const QString& first = checkpoint.shards.front().address;
    checkpoint.format = first.endsWith(".tpack", Qt::CaseInsensitive)         ? Format::Pack
                        : first.endsWith(".safetensors", Qt::CaseInsensitive) ? Format::Safetensors
                                                                              : Format::Gguf;
    if (!checkpoint.complete)
        checkpoint.problems.push_back(Problem::of(
            ProblemKind::ShardMissing, Tr::tr("The tensor map skips a shard number, so some tensors are missing.")));
    return checkpoint;
}

} // namespace tensorscope
