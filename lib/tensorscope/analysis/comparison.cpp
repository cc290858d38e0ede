#include <tensorscope/analysis/comparison.h>
#include <tensorscope/core/json_writer.h>
#include <tensorscope/formats/file_names.h>
#include <tensorscope/formats/open_model.h>
#include <tensorscope/model/preview.h>

#include <unordered_map>

namespace tensorscope {

namespace {

QString labelOf(const Checkpoint& model, int detail) {
    const QString& stem = model.fallbackName;
    const QString folder = model.address.section('/', -2, -2);
    QString brief = !quantLabel(stem).isEmpty()                  ? quantLabel(stem)
                    : !folder.isEmpty() && stem.endsWith(folder) ? folder
                                                                 : stem;
    if (detail == 0)
        return brief;
    if (detail == 1)
        return stem;
    return detail == 2 && !model.origin().commit.isEmpty() ? brief + " @" + model.origin().commit.left(7)
                                                           : folder + '/' + stem;
}

std::vector<Comparison::Role> rolesOf(const std::vector<CheckpointPtr>& models) {
    std::unordered_map<std::string, Comparison::Role> roles;
    for (size_t model = 0; model < models.size(); ++model) {

        for (const Tensor& tensor : models[model]->tensors) {
            const TensorPlace place = placeOf(tensor.name);
            const auto [entry, isNew] = roles.try_emplace(place.role);
            Comparison::Role& role = entry->second;
            if (isNew)
                role = {printable(place.role), roleOf(tensor).group, std::vector<Totals>(models.size()),
                        decltype(role.weightsByType)(models.size())};
            role.totals[model].add(tensor);
            auto& types = role.weightsByType[model];
            const auto bits = [](const TensorType* type) { return type ? type->bitsPerWeight() : 0; };
            auto held = std::find_if(types.begin(), types.end(), [&](const auto& other) {
                return other.first == tensor.type || bits(other.first) > bits(tensor.type);
            });
            if (held == types.end() || held->first != tensor.type)
                held = types.insert(held, {tensor.type, 0});
            held->second += tensor.elements;
        }
    }
    std::vector<Comparison::Role> sorted;
    sorted.reserve(roles.size());
    for (auto& [name, role] : roles)
        sorted.push_back(std::move(role));
    std::sort(sorted.begin(), sorted.end(), [](const Comparison::Role& a, const Comparison::Role& b) {
        if (a.group != b.group)
            return displayOrder(a.group) < displayOrder(b.group);
        return a.name < b.name;
    });
    return sorted;
}

std::vector<std::string_view> linesOf(std::string_view text) {
    std::vector<std::string_view> lines;
    for (size_t start = 0, end = 0; start < text.size(); start = end + 1) {
        end = std::min(text.find('\n', start), text.size());
        lines.push_back(text.substr(start, end - start));
    }
    return lines;
}

} // namespace

const TensorType* Comparison::Role::mainType(size_t model) const {
    const auto& types = weightsByType[model];
    return types.empty() ? nullptr : std::max_element(types.begin(), types.end(), [](const auto& a, const auto& b) {
                                         return a.second < b.second;
                                     })->first;
}

const Tensor* Comparison::tensorIn(size_t model, TensorIndex index) const {
    const std::optional<TensorIndex>& position = positions[model][index];
    return position ? &models[model]->tensors[*position] : nullptr;
}

std::vector<TensorPair> Comparison::sharedTensors(size_t a, size_t b) const {
    std::vector<TensorPair> pairs;
    for (size_t i = 0; i < all->tensors.size(); ++i)
        if (positions[a][i] && positions[b][i])
            pairs.emplace_back(*positions[a][i], *positions[b][i]);
    return pairs;
}

QStringList distinctLabels(const std::vector<CheckpointPtr>& models) {
    QStringList labels(std::ssize(models));
    for (int detail = 0; detail <= 4; ++detail) {
        const QStringList before = labels;
        for (qsizetype i = 0; i < labels.size(); ++i)
            if (detail == 0 || before.count(before[i]) > 1)
                labels[i] = printable(detail < 4 ? labelOf(*models[i], detail)
                                                 : fillIn("%1 (%2)", labelOf(*models[i], 0), i + 1));
    }
    return labels;
}

Comparison compareModels(std::vector<CheckpointPtr> models) {
    Comparison comparison{.labels = distinctLabels(models), .roles = rolesOf(models)};
    std::vector<Tensor> all;
    std::unordered_map<std::string_view, TensorIndex> known;
    for (const CheckpointPtr& model : models) {
        auto& positions = comparison.positions.emplace_back(all.size());
        for (TensorIndex i = 0; i < model->tensors.size(); ++i) {
            const auto [entry, isNew] = known.try_emplace(model->tensors[i].name, all.size());
            if (isNew) {
                all.push_back(model->tensors[i]);
                positions.emplace_back();
            }
            if (!positions[entry->second])
                positions[entry->second] = i;
        }
    }
    for (auto& positions : comparison.positions)
        positions.resize(all.size());
    comparison.all = std::make_shared<const Checkpoint>(previewWith(std::move(all), models.front()->name()));
    comparison.models = std::move(models);
    return comparison;
}

Result<ValueDifferences> measureDifferences(const Storage& storage, const Comparison& comparison, size_t a, size_t b,
                                            const ScanOptions& options, Job& job) {
    TS_ASSIGN(const CheckpointPtr first, withWeights(storage, comparison.models[a], job.stopToken()));
    TS_ASSIGN(const CheckpointPtr second, withWeights(storage, comparison.models[b], job.stopToken()));
    TS_ASSIGN(std::vector<TensorDifferences> results,
              compareValues(*first, *second, comparison.sharedTensors(a, b), options, job));
    const TensorLookup lookup(*comparison.all);
    ValueDifferences measured;
    for (TensorDifferences& result : results) {
        const TensorIndex position = *lookup.find(comparison.models[a]->tensors[result.tensor].name);
        if (result.failure)
            job.notify(result.failure->message);
        else
            measured[position] = std::move(result);
    }
    return measured;
}

std::vector<TensorChange> tensorChanges(const Comparison& comparison, size_t a, size_t b,
                                        const ValueDifferences& values) {
    std::vector<TensorChange> changes;
    for (TensorIndex i = 0; i < comparison.all->tensors.size(); ++i) {
        const Tensor* before = comparison.tensorIn(a, i);
        const Tensor* after = comparison.tensorIn(b, i);
        if (before && after &&
            (!before->hasSameType(*after) || before->dims != after->dims ||
             (values.contains(i) && values.at(i).whole.differ())))
            changes.push_back({TensorChange::Kind::Changed, i});
        else if ((before != nullptr) != (after != nullptr))
            changes.push_back({before ? TensorChange::Kind::Removed : TensorChange::Kind::Added, i});
    }
    return changes;
}

std::vector<MetadataChange> metadataChanges(const Checkpoint& a, const Checkpoint& b) {
    std::vector<MetadataChange> changes;
    std::unordered_map<std::string_view, size_t> positions;
    for (const auto& [metadata, side] :
         {std::pair(&a.metadata, &MetadataChange::a), {&b.metadata, &MetadataChange::b}}) {
        for (const MetadataEntry& entry : *metadata) {
            const auto [position, isNew] = positions.try_emplace(entry.key, changes.size());
            if (isNew)
                changes.push_back({entry.key, nullptr, nullptr});
            changes[position->second].*side = &entry.value;
        }
    }
    // A map keeps neither long arrays nor the widths of numbers.
    const bool hasMap = a.isMap || b.isMap;
    std::erase_if(changes, [&](const MetadataChange& change) {
        if (change.key.starts_with("split."))
            return true;
        if (!change.a || !change.b)
            return (change.a ? b.isMap : a.isMap) && (change.a ? change.a : change.b)->count() > 64;
        return hasMap ? JsonWriter().value(*change.a).text() == JsonWriter().value(*change.b).text()
                      : ValueView(*change.a) == ValueView(*change.b);
    });
    return changes;
}

std::vector<DiffLine> diffLines(std::string_view a, std::string_view b) {
    const std::vector<std::string_view> before = linesOf(a);
    const std::vector<std::string_view> after = linesOf(b);
    // The table is quadratic. Texts too long for it are compared line by line, which is right but not shortest.
    constexpr size_t mostCells = 8'000'000;
    const size_t width = after.size() + 1;
    std::vector<uint32_t> common((before.size() + 1) * width <= mostCells ? (before.size() + 1) * width : 0);
    for (size_t i = common.empty() ? 0 : before.size(); i-- > 0;)
        for (size_t j = after.size(); j-- > 0;)
            common[i * width + j] = before[i] == after[j]
                                        ? common[(i + 1) * width + j + 1] + 1
                                        : std::max(common[(i + 1) * width + j], common[i * width + j + 1]);

    std::vector<DiffLine> lines;
    for (size_t i = 0, j = 0; i < before.size() || j < after.size();) {
        const bool bothLeft = i < before.size() && j < after.size();
        if (bothLeft && before[i] == after[j]) {
            lines.push_back({' ', before[i++]});
            ++j;
        } else if (!bothLeft        ? i < before.size()
                   : common.empty() ? i <= j
                                    : common[(i + 1) * width + j] >= common[i * width + j + 1]) {
            lines.push_back({'-', before[i++]});
        } else {
            lines.push_back({'+', after[j++]});
        }
    }
    return lines;
}

QString weightsCaveat(const Comparison& comparison, size_t a, size_t b) {
    const Checkpoint& first = *comparison.models[a];
    const Checkpoint& second = *comparison.models[b];
    const auto hashes = [](const Checkpoint& model) {
        std::vector<std::string> all;
        all.reserve(model.shards.size());
        for (const Shard& shard : model.shards)
            all.push_back(shard.source ? shard.source->info().sha256 : std::string());
        return std::count(all.begin(), all.end(), "") > 0 ? std::vector<std::string>() : all;
    };
    const bool hashed = !hashes(first).empty() && !hashes(second).empty();
    if (hashed && hashes(first) == hashes(second))
        return Tr::tr("The files have the same SHA-256, so the weights are equal too.");
    const bool areRevisions =
        first.origin().origin == second.origin().origin && first.origin().commit != second.origin().commit;
    if (!areRevisions && !tensorChanges(comparison, a, b).empty())
        return {};
    const QString caveat = Tr::tr("Equal headers do not prove equal weights. Compare the values to be sure.");
    return hashed ? Tr::tr("The files' SHA-256 hashes differ.") + ' ' + caveat : caveat;
}

} // namespace tensorscope
