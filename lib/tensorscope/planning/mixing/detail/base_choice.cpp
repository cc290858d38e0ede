#include <tensorscope/model/companions.h>
#include <tensorscope/model/derivation.h>
#include <tensorscope/planning/mixing/detail/base_choice.h>

#include <QRegularExpression>

#include <algorithm>
#include <map>

namespace tensorscope {

namespace {

/// Sorted.
using Names = std::vector<std::string_view>;

/// Without the companions, which come and go with the type.
Names tensorNamesOf(const Checkpoint& model) {
    const Companions companions(model);
    Names names;
    for (TensorIndex i = 0; i < model.tensors.size(); ++i)
        if (!companions.weightOf(i))
            names.emplace_back(model.tensors[i].name);
    std::ranges::sort(names);
    return names;
}

QStringList onlyInFirst(const Names& first, const Names& second) {
    QStringList names;
    for (const std::string_view name : first)
        if (!std::ranges::binary_search(second, name))
            names << printable(name);
    return names;
}

bool listsAllTensors(const Checkpoint& model) {
    return model.complete && derivationOf(model) != Derivation::Subset;
}

bool isIntact(const Checkpoint& model) {
    return std::ranges::all_of(model.tensors, [](const Tensor& each) { return each.integrity == Integrity::Whole; });
}

using ModelsByList = std::map<Names, std::vector<CheckpointPtr>>;

/// Without those that list only a part of their model.
ModelsByList groupByTensorList(const std::vector<CheckpointPtr>& models) {
    ModelsByList groups;
    for (const CheckpointPtr& model : models)
        if (listsAllTensors(*model))
            groups[tensorNamesOf(*model)].push_back(model);
    return groups;
}

QStringList otherTensorLists(const Checkpoint& base, const std::vector<CheckpointPtr>& models) {
    const Names ofBase = tensorNamesOf(base);
    const QString baseName = printable(base.fallbackName);
    QStringList notes;
    for (const auto& [list, group] : groupByTensorList(models)) {
        QStringList files;
        for (const CheckpointPtr& model : group)
            files << printable(model->fallbackName);
        if (const QStringList extra = onlyInFirst(list, ofBase); !extra.isEmpty())
            notes << fillIn(Tr::tr("The mix has the tensors of %1, so it lacks these of %2: %3."), baseName,
                            formatSome(files), formatSome(extra));
        if (const QStringList missing = onlyInFirst(ofBase, list); !missing.isEmpty())
            notes << fillIn(Tr::tr("These tensors of %1 cannot come from %2, where they are missing: %3."), baseName,
                            formatSome(files), formatSome(missing));
    }
    return notes;
}

QString statedNameOf(const Checkpoint& model) {
    return printable(findString(model.metadata, "general.name"));
}

/// Publishers spell one name with spaces, hyphens or neither.
QString lettersOf(const QString& name) {
    static const QRegularExpression separators("[-_. ]");
    return name.toCaseFolded().remove(separators);
}

QStringList otherNames(const Checkpoint& base, const std::vector<CheckpointPtr>& models) {
    const QString ofBase = statedNameOf(base);
    std::map<QString, QStringList> filesByName;
    for (const CheckpointPtr& model : models) {
        const QString name = statedNameOf(*model);
        if (!name.isEmpty() && !ofBase.isEmpty() && lettersOf(name) != lettersOf(ofBase))
            filesByName[name] << printable(model->fallbackName);
    }
    QStringList notes;
    for (const auto& [name, files] : filesByName)
        notes << fillIn(Tr::tr("The model is named \"%1\" in %2, not \"%3\". Leave that out if it is a fine-tune."),
                        name, formatSome(files), ofBase);
    return notes;
}

} // namespace

bool statesImatrix(const Checkpoint& model) {
    const auto isImatrixKey = [](const MetadataEntry& entry) { return entry.key.starts_with(imatrixKeyPrefix); };
    return std::ranges::any_of(model.metadata, isImatrixKey);
}

Result<CheckpointPtr> chooseBase(const std::vector<CheckpointPtr>& models, bool isFirstChosen) {
    if (isFirstChosen && listsAllTensors(*models.front()))
        return models.front();

    const ModelsByList modelsByList = groupByTensorList(models);
    if (modelsByList.empty())
        return fail(ErrorCode::Mismatch, Tr::tr("No source is a whole model: each is a subset or lacks a shard."));

    const auto meritOfList = [](const auto& entry) { return std::pair(entry.second.size(), entry.first.size()); };
    const std::vector<CheckpointPtr>& usual = std::ranges::max_element(modelsByList, {}, meritOfList)->second;
    const auto merit = [](const CheckpointPtr& model) { return std::pair(isIntact(*model), statesImatrix(*model)); };
    return *std::ranges::max_element(usual, {}, merit);
}

QStringList departuresFrom(const Checkpoint& base, const std::vector<CheckpointPtr>& models) {
    return otherNames(base, models) + otherTensorLists(base, models);
}

} // namespace tensorscope
