#include <tensorscope/analysis/comparison.h>
#include <tensorscope/core/json_writer.h>
#include <tensorscope/formats/gguf_writer.h>
#include <tensorscope/formats/open_model.h>
#include <tensorscope/formats/tensor_map.h>
#include <tensorscope/model/preview.h>

#include <cassert>
#include <unordered_map>

namespace tensorscope {

namespace {

using WeightsByType = std::vector<std::pair<const TensorType*, uint64_t>>;

double bitsOf(const TensorType* type) {
    return type ? type->bitsPerWeight() : 0;
}

/// Keeps the list in order of bits.
void addWeights(WeightsByType& types, const Tensor& tensor) {
    auto place = std::find_if(types.begin(), types.end(), [&](const auto& entry) {
        return entry.first == tensor.type || bitsOf(entry.first) > bitsOf(tensor.type);
    });
    if (place == types.end() || place->first != tensor.type)
        place = types.insert(place, {tensor.type, 0});
    place->second += tensor.parameters();
}

bool isAbove(const Comparison::Role& a, const Comparison::Role& b) {
    if (a.group != b.group)
        return displayOrder(a.group) < displayOrder(b.group);
    return a.name < b.name;
}

std::vector<Comparison::Role> rolesOf(const std::vector<CheckpointPtr>& models) {
    std::vector<Comparison::Role> roles;
    std::unordered_map<std::string, size_t> positions;
    for (size_t model = 0; model < models.size(); ++model) {
        for (const Tensor& tensor : models[model]->tensors) {
            const std::string name = placeOf(tensor.name).role;
            const auto [position, isNew] = positions.try_emplace(name, roles.size());
            if (isNew)
                roles.push_back({.name = printable(name),
                                 .group = roleOf(tensor).group,
                                 .totals = std::vector<Totals>(models.size()),
                                 .weightsByType = std::vector<WeightsByType>(models.size())});
            Comparison::Role& role = roles[position->second];
            role.totals[model].add(tensor);
            addWeights(role.weightsByType[model], tensor);
        }
    }
    std::sort(roles.begin(), roles.end(), isAbove);
    return roles;
}

/// A map keeps neither long arrays nor the widths of numbers, so beside one those are no difference.
bool isDifference(const MetadataChange& change, const Checkpoint& a, const Checkpoint& b) {
    if (change.key.starts_with("split.") || change.key == paddingKey)
        return false;
    if (!change.a)
        return !a.isMap || change.b->count() <= longestMappedArray;
    if (!change.b)
        return !b.isMap || change.a->count() <= longestMappedArray;
    if (a.isMap || b.isMap)
        return JsonWriter().value(*change.a).text() != JsonWriter().value(*change.b).text();
    return ValueView(*change.a) != ValueView(*change.b);
}

/// Empty unless every shard's is known.
std::vector<std::string> hashesOf(const Checkpoint& model) {
    std::vector<std::string> hashes;
    for (const Shard& shard : model.shards) {
        if (!shard.source || shard.source->info().sha256.empty())
            return {};
        hashes.push_back(shard.source->info().sha256);
    }
    return hashes;
}

} // namespace

const TensorType* Comparison::Role::mainType(size_t model) const {
    const WeightsByType& types = weightsByType[model];
    if (types.empty())
        return nullptr;
    const auto hasFewerWeights = [](const auto& a, const auto& b) { return a.second < b.second; };
    return std::max_element(types.begin(), types.end(), hasFewerWeights)->first;
}

const Tensor* Comparison::tensorIn(size_t model, TensorIndex index) const {
    const std::optional<TensorIndex>& position = positions[model][index];
    return position ? &models[model]->tensors[*position] : nullptr;
}

TensorIndices Comparison::tensorsIn(size_t model, const TensorIndices& indices) const {
    TensorIndices present;
    for (const TensorIndex index : indices)
        if (const std::optional<TensorIndex> position = positions[model][index])
            present.push_back(*position);
    return present;
}

std::vector<TensorPair> Comparison::sharedTensors(size_t a, size_t b) const {
    std::vector<TensorPair> pairs;
    for (size_t i = 0; i < all->tensors.size(); ++i)
        if (positions[a][i] && positions[b][i])
            pairs.emplace_back(*positions[a][i], *positions[b][i]);
    return pairs;
}

Comparison compareModels(std::vector<CheckpointPtr> models) {
    assert(!models.empty());
    Comparison comparison{.labels = distinctLabels(models), .roles = rolesOf(models)};
    std::vector<Tensor> all;
    std::unordered_map<std::string_view, TensorIndex> placesInAll;
    for (const CheckpointPtr& model : models) {
        std::vector<std::optional<TensorIndex>> positions(all.size());
        for (TensorIndex i = 0; i < model->tensors.size(); ++i) {
            const auto [place, isNew] = placesInAll.try_emplace(model->tensors[i].name, all.size());
            if (isNew) {
                all.push_back(model->tensors[i]);
                positions.emplace_back();
            }
            // Of two tensors with one name, the first counts.
            if (!positions[place->second])
                positions[place->second] = i;
        }
        comparison.positions.push_back(std::move(positions));
    }
    // Each model lacks the tensors that only later ones brought.
    for (auto& positions : comparison.positions)
        positions.resize(all.size());
    comparison.all = std::make_shared<const Checkpoint>(previewWith(std::move(all), models.front()->name()));
    comparison.models = std::move(models);
    return comparison;
}

Result<std::vector<CheckpointPtr>> openForComparison(const Storage& storage, const QStringList& addresses,
                                                     std::vector<Error>& failures, Job& job) {
    std::vector<Result<CheckpointPtr>> opened(addresses.size());
    const auto openOne = [&](size_t i, const std::stop_token& stop) {
        opened[i] = openModel(storage, addresses[qsizetype(i)], stop);
        job.advance(1);
        return failedWith(opened[i], ErrorCode::Cancelled) ? cancelled() : Status();
    };
    job.start(opened.size());
    TS_TRY(parallelFor(opened.size(), modelsAtOnce, job.stopToken(), openOne));
    std::vector<CheckpointPtr> models;
    for (const Result<CheckpointPtr>& model : opened) {
        if (model)
            models.push_back(*model);
        else
            failures.push_back(model.error());
    }
    return models;
}

uint64_t downloadBytesToMeasure(const Comparison& comparison, size_t a, size_t b, uint64_t sampleValues) {
    const Checkpoint& first = *comparison.models[a];
    const Checkpoint& second = *comparison.models[b];
    uint64_t ofFirst = 0;
    uint64_t ofSecond = 0;
    for (const auto& [inFirst, inSecond] : comparison.sharedTensors(a, b)) {
        ofFirst += scanBytes(first.tensors[inFirst], sampleValues);
        ofSecond += scanBytes(second.tensors[inSecond], sampleValues);
    }
    return (first.isRemote() ? ofFirst : 0) + (second.isRemote() ? ofSecond : 0);
}

Result<ValueDifferences> measureDifferences(const Storage& storage, const Comparison& comparison, size_t a, size_t b,
                                            const ScanOptions& options, Job& job) {
    TS_ASSIGN(const CheckpointPtr first, withWeights(storage, comparison.models[a], job.stopToken()));
    TS_ASSIGN(const CheckpointPtr second, withWeights(storage, comparison.models[b], job.stopToken()));
    TS_ASSIGN(std::vector<TensorDifferences> results,
              compareValues(*first, *second, comparison.sharedTensors(a, b), options, job));
    const TensorLookup inAll(*comparison.all);
    ValueDifferences measured;
    for (TensorDifferences& result : results) {
        if (result.failure) {
            job.notify(result.failure->message);
            continue;
        }
        const std::optional<TensorIndex> position = inAll.find(comparison.models[a]->tensors[result.tensor].name);
        assert(position);
        measured[*position] = std::move(result);
    }
    return measured;
}

std::vector<TensorChange> tensorChanges(const Comparison& comparison, size_t a, size_t b,
                                        const ValueDifferences& values) {
    std::vector<TensorChange> changes;
    for (TensorIndex i = 0; i < comparison.all->tensors.size(); ++i) {
        const Tensor* before = comparison.tensorIn(a, i);
        const Tensor* after = comparison.tensorIn(b, i);
        if (before && after) {
            const bool valuesDiffer = values.contains(i) && values.at(i).whole.differ();
            if (!before->hasSameType(*after) || before->dims != after->dims || valuesDiffer)
                changes.push_back({.kind = TensorChange::Kind::Changed, .tensor = i});
        } else if (before) {
            changes.push_back({.kind = TensorChange::Kind::Removed, .tensor = i});
        } else if (after) {
            changes.push_back({.kind = TensorChange::Kind::Added, .tensor = i});
        }
    }
    return changes;
}

std::vector<MetadataChange> metadataChanges(const Checkpoint& a, const Checkpoint& b) {
    std::vector<MetadataChange> changes;
    std::unordered_map<std::string_view, size_t> positions;
    const auto changeOf = [&](const std::string& key) -> MetadataChange& {
        const auto [position, isNew] = positions.try_emplace(key, changes.size());
        if (isNew)
            changes.push_back({.key = key, .a = nullptr, .b = nullptr});
        return changes[position->second];
    };
    for (const MetadataEntry& entry : a.metadata)
        changeOf(entry.key).a = &entry.value;
    for (const MetadataEntry& entry : b.metadata)
        changeOf(entry.key).b = &entry.value;
    std::erase_if(changes, [&](const MetadataChange& change) { return !isDifference(change, a, b); });
    return changes;
}

QString weightsCaveat(const Comparison& comparison, size_t a, size_t b) {
    const Checkpoint& first = *comparison.models[a];
    const Checkpoint& second = *comparison.models[b];
    const std::vector<std::string> firstHashes = hashesOf(first);
    const std::vector<std::string> secondHashes = hashesOf(second);
    const bool areHashed = !firstHashes.empty() && !secondHashes.empty();
    if (areHashed && firstHashes == secondHashes)
        return Tr::tr("The files have the same SHA-256, so the weights are equal too.");
    // Nobody takes two quantizations for equal. But of two revisions, even the tensors that look alike are in doubt.
    const bool areRevisions =
        first.origin().origin == second.origin().origin && first.origin().commit != second.origin().commit;
    if (!areRevisions && !tensorChanges(comparison, a, b).empty())
        return {};
    QString caveat = Tr::tr("Equal headers do not prove equal weights. Compare the values to be sure.");
    if (areHashed)
        caveat.prepend(Tr::tr("The files' SHA-256 hashes differ.") + ' ');
    return caveat;
}

} // namespace tensorscope
