#include <tensorscope/core/json.h>
#include <tensorscope/core/json_writer.h>
#include <tensorscope/planning/mixing/detail/sample_record.h>

#include <algorithm>

namespace tensorscope {

namespace {

/// Goes up with any change to the record, or to what is measured. Older records are then passed over.
constexpr int recordVersion = 1;

/// In an order of their own, so that one sample serves whichever file is named or opened first.
std::vector<CheckpointPtr> sortedModelsOf(const MixSources& sources) {
    std::vector<CheckpointPtr> models = sources.models;
    std::ranges::sort(models, {}, &Checkpoint::pinnedAddress);
    return models;
}

/// Empty if none is.
QString chosenOf(const MixSources& sources) {
    return sources.isFirstChosen ? sources.models.front()->pinnedAddress : QString();
}

/// Empty if a change to one of the files could go unnoticed.
std::optional<std::string> keyOf(const MixSources& sources, uint64_t mostBytes) {
    std::vector<CheckpointPtr> files = sortedModelsOf(sources);
    if (sources.imatrix)
        files.push_back(sources.imatrix->checkpoint);
    JsonWriter key;
    key.beginArray().value(recordVersion).value(mostBytes).value(dialectName(sources.runtime));
    for (const CheckpointPtr& file : files) {
        key.value(file->pinnedAddress);
        for (const Shard& shard : file->shards) {
            if (!shard.source->info().versioned)
                return std::nullopt;
            key.value(shard.source->info().identity);
        }
    }
    return key.endArray().text();
}

// Sources are stored by their positions, and names in hexadecimal, as they need not be UTF-8.

void writeTensor(JsonWriter& json, const QStringList& addresses, const std::string& name, const TensorSample& tensor) {
    json.beginObject();
    json.field("name", QByteArray::fromStdString(name).toHex().toStdString());
    json.field("reference", addresses.indexOf(tensor.reference));
    json.field("freedom", tensor.freedom);
    json.field("score_variance", tensor.scoreVariance);
    json.key("errors").beginObject();
    for (const auto& [address, error] : tensor.errors)
        json.field(std::to_string(addresses.indexOf(address)), error);
    json.endObject().key("damaged").beginArray();
    for (const QString& address : tensor.damaged)
        json.value(addresses.indexOf(address));
    json.endArray().endObject();
}

QString addressAt(const QStringList& addresses, const Json& position) {
    return addresses.value(qsizetype(position.toUnsigned().value_or(addresses.size())));
}

TensorSample readTensor(const Json& json, const QStringList& addresses) {
    TensorSample tensor{.reference = addressAt(addresses, json["reference"]),
                        .freedom = json["freedom"].toDouble().value_or(0),
                        .scoreVariance = json["score_variance"].toDouble().value_or(0)};
    for (const auto& [position, error] : json["errors"].members())
        tensor.errors[addresses.value(fromUtf8(position).toInt())] = error.toDouble().value_or(0);
    for (const Json& position : json["damaged"].items())
        tensor.damaged << addressAt(addresses, position);
    return tensor;
}

QStringList addressesOf(const MixSources& sources) {
    QStringList addresses;
    for (const CheckpointPtr& model : sortedModelsOf(sources))
        addresses << model->pinnedAddress;
    return addresses;
}

} // namespace

SampleRecord loadSampleRecord(const Cache& cache, const MixSources& sources, uint64_t mostBytes) {
    const std::optional<std::string> key = keyOf(sources, mostBytes);
    const std::optional<QByteArray> text = key ? cache.load(Cache::Kind::Sample, *key) : std::nullopt;
    if (!text)
        return {};
    const Json json = Json::parse(viewOf(*text)).value_or(Json());
    const QStringList addresses = addressesOf(sources);
    SampleRecord record{.isVetted = json["vetted"].isTrue(), .isComplete = json["complete"].isTrue()};
    for (const Json& position : json["strangers"].items())
        record.sample.strangers << addressAt(addresses, position);
    // Where sources disagree, the chosen one decides which are the strangers.
    if (!record.sample.strangers.isEmpty() && addressAt(addresses, json["chosen"]) != chosenOf(sources))
        return {};
    for (const Json& tensor : json["tensors"].items()) {
        const std::string name = QByteArray::fromHex(tensor["name"].text().toLatin1()).toStdString();
        record.sample.tensors[name] = readTensor(tensor, addresses);
    }
    return record;
}

void storeSampleRecord(Cache& cache, const MixSources& sources, uint64_t mostBytes, const SampleRecord& record) {
    const std::optional<std::string> key = keyOf(sources, mostBytes);
    if (!key)
        return;
    const QStringList addresses = addressesOf(sources);
    JsonWriter json;
    json.beginObject();
    json.field("vetted", record.isVetted);
    json.field("complete", record.isComplete);
    json.field("chosen", addresses.indexOf(chosenOf(sources)));
    json.key("strangers").beginArray();
    for (const QString& address : record.sample.strangers)
        json.value(addresses.indexOf(address));
    json.endArray().key("tensors").beginArray();
    for (const auto& [name, tensor] : record.sample.tensors)
        writeTensor(json, addresses, name, tensor);
    json.endArray().endObject();
    cache.store(Cache::Kind::Sample, *key, sources.models.front()->name(), json.text());
}

} // namespace tensorscope
