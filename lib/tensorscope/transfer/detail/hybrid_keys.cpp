#include <tensorscope/model/derivation.h>
#include <tensorscope/model/file_type.h>
#include <tensorscope/transfer/detail/hybrid_keys.h>

#include <map>
#include <set>

namespace tensorscope {

namespace {

/// Whether `source` has the same tensors as `result`, in the same types.
bool hasSameTypes(const Checkpoint& source, const Checkpoint& result) {
    if (source.tensors.size() != result.tensors.size())
        return false;
    const TensorLookup lookup(source);
    return std::all_of(result.tensors.begin(), result.tensors.end(), [&](const Tensor& tensor) {
        const std::optional<TensorIndex> index = lookup.find(tensor.name);
        return index && source.tensors[*index].hasSameType(tensor);
    });
}

std::optional<uint64_t> trueFileType(const Checkpoint& result, const std::vector<const Checkpoint*>& sources) {
    std::vector<uint64_t> ofSources;
    std::set<const Checkpoint*> seen;
    for (const Checkpoint* source : sources) {
        if (!seen.insert(source).second)
            continue;
        const std::optional<uint64_t> stated = findUnsigned(source->metadata, fileTypeKey);
        if (!stated)
            continue;
        // What a publisher calls exactly this mix is true of it, whatever its main type. A hybrid of the first
        // release has its base's value instead.
        const bool isHybrid = derivationOf(*source) == Derivation::Hybrid;
        if (!isHybrid && hasSameTypes(*source, result))
            return stated;
        ofSources.push_back(*stated);
    }
    return fileTypeOf(result, ofSources);
}

} // namespace

void recordSources(Metadata& keys, const Checkpoint& base, const std::vector<const Checkpoint*>& sourceOfTensor) {
    std::vector<const Checkpoint*> models = {&base};
    std::map<const Checkpoint*, uint32_t> positions = {{&base, 0}};
    std::vector<Value> origins;
    for (const Checkpoint* model : sourceOfTensor) {
        const auto [position, isNew] = positions.try_emplace(model, uint32_t(models.size()));
        if (isNew)
            models.push_back(model);
        origins.push_back(Value::ofNumber(ValueType::UInt32, position->second));
    }
    std::vector<std::string> sources;
    std::vector<std::string> commits;
    for (const Checkpoint* model : models) {
        // A subset stands for the model that it was cut from.
        const bool isSubset =
            derivationOf(*model) == Derivation::Subset && !findString(model->metadata, "tensorscope.commit").empty();
        sources.push_back(isSubset ? std::string(findString(model->metadata, "tensorscope.source"))
                                   : model->origin().origin.toStdString());
        commits.push_back(isSubset ? std::string(findString(model->metadata, "tensorscope.commit"))
                                   : model->origin().commit.toStdString());
    }
    keys.push_back({"tensorscope.sources", Value::ofStrings(sources)});
    keys.push_back({"tensorscope.commits", Value::ofStrings(commits)});
    keys.push_back({"tensorscope.tensor_sources", Value::ofArray(ValueType::UInt32, origins)});
}

std::optional<MetadataEntry> correctFileType(Metadata& keys, const Checkpoint& result,
                                             const std::vector<const Checkpoint*>& sources) {
    const Value* inherited = findValue(keys, fileTypeKey);
    if (!inherited)
        return std::nullopt;
    const std::optional<uint64_t> fileType = trueFileType(result, sources);
    if (fileType == inherited->toUnsigned())
        return std::nullopt;
    const MetadataEntry before{std::string(fileTypeKey), *inherited};
    if (!fileType) {
        // Without the key, llama.cpp works the type out itself.
        std::erase_if(keys, [](const MetadataEntry& entry) { return entry.key == fileTypeKey; });
        return std::nullopt;
    }
    setValue(keys, fileTypeKey, Value::ofNumber(ValueType::UInt32, uint32_t(*fileType)));
    return before.value.type() == ValueType::UInt32 ? std::optional(before) : std::nullopt;
}

void rememberHeaderInVersion1(OutputFile& first, const MetadataEntry& inherited) {
    const ValueType type = inherited.value.type();
    const QByteArray keyAndType =
        QByteArray::fromStdString(inherited.key) + QByteArray(reinterpret_cast<const char*>(&type), sizeof type);
    const std::string_view value = inherited.value.encoded();
    first.headerInVersion1 = first.header;
    first.headerInVersion1.replace(first.header.indexOf(keyAndType) + keyAndType.size(), std::ssize(value),
                                   QByteArrayView(value));
}

} // namespace tensorscope
