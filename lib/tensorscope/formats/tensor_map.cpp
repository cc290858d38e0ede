#include <tensorscope/core/limits.h>
#include <tensorscope/formats/tensor_map.h>

#include <algorithm>
#include <map>
#include <set>

namespace tensorscope {

namespace {

/// A map's shards are under their numbers, from 1. Gives zero for any other key.
uint32_t shardNumberOf(std::string_view key) {
    return fromUtf8(key).toUInt();
}

/// A name can stand for several layouts, and then the size tells them apart, or the format.
const TensorType* typeOf(std::string_view name, const Tensor& tensor, Format format) {
    const TensorType* named = typeNamed(name);
    if (!named || format != Format::Gguf)
        return named;
    for (const TensorType& type : allTypes())
        if (type.name == named->name && type.fitsGguf() && storedBytes(type, tensor.dims) == tensor.bytes)
            return &type;
    return named;
}

bool isWholeNumber(const Json& json) {
    return json.toUnsigned().has_value();
}

bool isWellFormed(const Json& entry) {
    const Json::Array* dims = entry["dims"].as<Json::Array>();
    const bool hasTexts = entry["name"].as<std::string>() && entry["type"].as<std::string>();
    const bool hasShape = dims && std::all_of(dims->begin(), dims->end(), isWholeNumber);
    // The size of an unknown type is null.
    const bool hasSize = isWholeNumber(entry["nbytes"]) || entry["nbytes"].isNull();
    return hasTexts && hasShape && hasSize && isWholeNumber(entry["off"]);
}

Result<Tensor> readEntry(const Json& entry, uint32_t shard, Format format) {
    Tensor tensor{.name = std::string(entry["name"].string()),
                  .shard = shard,
                  .offset = entry["off"].toUnsigned().value_or(0),
                  .bytes = entry["nbytes"].toUnsigned()};
    for (const Json& dim : entry["dims"].items())
        tensor.dims.push_back(dim.toUnsigned().value_or(0));
    const std::optional<uint64_t> elements = elementCount(tensor.dims);
    if (!isWellFormed(entry) || !elements) {
        const QString pattern =
            Tr::tr("The tensor map is damaged: the entry \"%1\" lacks a valid name, dims, type, off or nbytes.");
        return fail(ErrorCode::Damaged, fillIn(pattern, tensor.name));
    }
    tensor.elements = *elements;
    tensor.extent = tensor.bytes.value_or(0);
    tensor.type = typeOf(entry["type"].string(), tensor, format);
    if (tensor.type)
        tensor.typeId = tensor.type->id;
    else
        tensor.typeId = uint32_t(entry["type_id"].toUnsigned().value_or(TensorType::noId));
    return tensor;
}

/// A map does not record the format, so the shard's name has to tell.
Format formatAt(const QString& address) {
    if (address.endsWith(".tpack", Qt::CaseInsensitive))
        return Format::Pack;
    if (address.endsWith(".safetensors", Qt::CaseInsensitive))
        return Format::Safetensors;
    return Format::Gguf;
}

Status readShard(Checkpoint& checkpoint, uint32_t number, const Json& shard) {
    const std::optional<uint64_t> dataStart = shard["data_start"].toUnsigned();
    if (!dataStart || !shard["tensors"].as<Json::Array>())
        return fail(ErrorCode::Damaged,
                    fillIn(Tr::tr("The tensor map is damaged: shard %1 lacks data_start or tensors."), number));
    const Format format = formatAt(shard["url"].text());
    for (const Json& entry : shard["tensors"].items()) {
        TS_ASSIGN(Tensor tensor, readEntry(entry, checkpoint.shards.size(), format));
        checkpoint.tensors.push_back(std::move(tensor));
    }
    checkpoint.shards.push_back({.number = number, .address = shard["url"].text(), .dataStart = *dataStart});
    return {};
}

bool isWithinLimits(const std::string& text) {
    // Each value comes after one of these marks, so this errs on the safe side.
    const auto isValueMark = [](char c) { return c == ',' || c == '[' || c == '{'; };
    const uint64_t mostValues = std::count_if(text.begin(), text.end(), isValueMark);
    return text.size() <= limits::tensorListBytes && mostValues < limits::tensorListValues;
}

} // namespace

void writeTensorFields(JsonWriter& json, const Checkpoint& checkpoint, const Tensor& tensor) {
    json.field("name", tensor.name);
    json.key("dims").array(tensor.dims);
    json.field("type", tensor.typeName());
    if (!tensor.type && tensor.typeId == TensorType::noId)
        json.field("type_id", nullptr);
    else if (!tensor.type)
        json.field("type_id", tensor.typeId);
    json.field("off", tensor.offset);
    json.field("abs_off", checkpoint.fileOffset(tensor));
    json.field("nbytes", tensor.bytes);
}

Result<std::string> writeTensorMap(const Checkpoint& checkpoint) {
    TS_TRY(checkComplete(checkpoint));
    std::set<uint32_t> numbers;
    for (const Shard& shard : checkpoint.shards)
        if (!numbers.insert(shard.number).second)
            return fail(ErrorCode::Damaged,
                        fillIn(Tr::tr("Shard %1 is there twice, which a map cannot show."), shard.number),
                        checkpoint.address);
    JsonWriter json;
    json.beginObject();
    // The tensors are in file order, so each shard's follow those of the one before.
    auto tensor = checkpoint.tensors.begin();
    for (uint32_t index = 0; index < checkpoint.shards.size(); ++index) {
        const Shard& shard = checkpoint.shards[index];
        json.key(std::to_string(shard.number)).beginObject();
        json.field("url", shard.address);
        json.field("data_start", shard.dataStart);
        json.key("tensors").beginArray();
        for (; tensor != checkpoint.tensors.end() && tensor->shard == index; ++tensor) {
            json.beginObject();
            writeTensorFields(json, checkpoint, *tensor);
            json.endObject();
        }
        json.endArray();
        json.key("kv").metadata(index == 0 ? checkpoint.metadata : Metadata(), longestMappedArray);
        json.endObject();
    }
    json.endObject();

    if (!isWithinLimits(json.text())) {
        const QString pattern =
            Tr::tr("The map would be past the limit of %1 or %2 values, so it could not be opened again.");
        return fail(ErrorCode::OverLimit,
                    fillIn(pattern, formatBytes(limits::tensorListBytes), formatCount(limits::tensorListValues)),
                    checkpoint.address);
    }
    return json.text();
}

bool startsLikeTensorMap(std::string_view text) {
    // Only a shard's address comes before it.
    constexpr size_t reach = 16 << 10;
    return text.substr(0, reach).find("\"data_start\"") != std::string_view::npos;
}

bool looksLikeTensorMap(const Json& json) {
    for (const auto& [key, shard] : json.members())
        if (shardNumberOf(key) > 0 && !shard["tensors"].isNull())
            return true;
    return false;
}

Result<Checkpoint> readTensorMap(const Json& json) {
    std::map<uint32_t, const Json*> shards;
    for (const auto& [key, shard] : json.members())
        if (const uint32_t number = shardNumberOf(key); number > 0)
            shards[number] = &shard;
    const uint32_t lastNumber = shards.empty() ? 0 : shards.rbegin()->first;
    if (lastNumber == 0 || lastNumber > limits::shards)
        return fail(ErrorCode::OverLimit, fillIn(Tr::tr("A model may have 1 to %1 shards; this is past the limit."),
                                                 formatCount(limits::shards)));

    Checkpoint checkpoint{.shardCount = lastNumber, .complete = shards.size() == lastNumber, .isMap = true};
    for (const auto& [number, shard] : shards)
        TS_TRY(readShard(checkpoint, number, *shard));
    const Json& firstShard = *shards.begin()->second;
    for (const auto& [key, value] : firstShard["kv"].members())
        checkpoint.metadata.push_back({key, Value::ofJson(value)});
    checkpoint.format = formatAt(checkpoint.shards.front().address);
    if (!checkpoint.complete) {
        const QString message = Tr::tr("The tensor map skips a shard number, so some tensors are missing.");
        checkpoint.problems.push_back(Problem::of(ProblemKind::ShardMissing, message));
    }
    return checkpoint;
}

} // namespace tensorscope
