#include <tensorscope/formats/detail/shard_readers.h>
#include <tensorscope/formats/gguf_writer.h>
#include <tensorscope/model/model_kind.h>
#include <tensorscope/quant/checked.h>

#include <bit>
#include <map>
#include <unordered_set>

namespace tensorscope {

namespace {

/// One problem for any number of tensors, so that a million bad names cost one message.
class Finding {
public:
    explicit Finding(Checkpoint& checkpoint) : m_checkpoint(&checkpoint) {}

    void add(TensorIndex index) {
        if (m_first.size() < shown)
            m_first.push_back(index);
        ++m_count;
    }

    /// The last placeholder of `pattern` takes the tensors' names.
    template <class... Args>
    void report(Severity severity, const QString& pattern, const Args&... args) const {
        if (m_count == 0)
            return;
        QStringList names;
        for (const TensorIndex index : m_first)
            names << fillIn("%1", m_checkpoint->tensors[index].name);
        const QString list = m_count > shown
                                 ? fillIn(Tr::tr("%1 and %2 more"), names.join(", "), formatCount(m_count - shown))
                                 : names.join(", ");
        m_checkpoint->problems.push_back({severity, fillIn(pattern, args..., list), m_first.front()});
    }

private:
    static constexpr size_t shown = 3;
    Checkpoint* m_checkpoint;
    TensorIndices m_first;
    uint64_t m_count = 0;
};

void reportType(const Finding& users, const TensorType& type) {
    const std::string_view dialect = dialectName(type.dialect);
    const TensorType& preferred = *typesWithId(type.id).front();
    if (&preferred != &type && (preferred.dialect == Dialect::Upstream || type.status != TypeStatus::Current))
        users.report(
            Severity::Warning,
            Tr::tr(
                "Type id %1 is read as %2 of %3 (%4 bytes per %5 weights), because %6 does not fit the space in the file. It is used by %7."),
            type.id, type.name, dialect, type.blockBytes, type.blockElements, preferred.name);
    else if (type.status != TypeStatus::Current)
        users.report(
            Severity::Warning,
            Tr::tr("The type %1 was removed from %2, whose current versions do not load it. It is used by %3."),
            type.name, dialect);
    else if (type.dialect != Dialect::Upstream)
        users.report(Severity::Note, Tr::tr("The type %1 needs %2. It is used by %3."), type.name, dialect);
}

void diagnoseTypes(Checkpoint& checkpoint) {
    std::map<std::pair<uint32_t, const TensorType*>, Finding> byType;
    constexpr size_t mostTypes = 200;
    for (TensorIndex i = 0; i < checkpoint.tensors.size() && byType.size() < mostTypes; ++i) {
        const Tensor& tensor = checkpoint.tensors[i];
        const bool ordinary =
            tensor.type && tensor.type->dialect == Dialect::Upstream && tensor.type->status == TypeStatus::Current;
        if (!ordinary)
            byType.try_emplace({tensor.typeId, tensor.type}, checkpoint).first->second.add(i);
    }
    std::map<Dialect, QStringList> forkTypes;
    for (const auto& [key, users] : byType) {
        const TensorType* type = key.second;
        if (!type)
            users.report(
                Severity::Warning,
                Tr::tr(
                    "Unknown type id %1: the file is newer than this program or from a fork. The size is unknown for %2."),
                key.first);
        else if (type->status == TypeStatus::Current && typesWithId(type->id).size() == 1)
            forkTypes[type->dialect] << fromUtf8(type->name);
        else
            reportType(users, *type);
    }
    for (const auto& [dialect, names] : forkTypes)
        checkpoint.problems.push_back({Severity::Note, fillIn(Tr::tr("The model needs %1, as it uses %2."),
                                                              dialectName(dialect), formatSome(names, 12))});
}

void diagnoseMetadata(Checkpoint& checkpoint) {
    std::unordered_set<std::string_view> seen;
    QStringList repeated;
    QStringList nested;
    for (const auto& [key, value] : checkpoint.metadata) {
        if (!seen.insert(key).second)
            repeated << fillIn("%1", key);
        if (value.type() == ValueType::Array && value.elementType() == ValueType::Array)
            nested << fillIn("%1", key);
    }
    const auto warn = [&](const QString& message) { checkpoint.problems.push_back({Severity::Warning, message}); };
    if (!repeated.isEmpty())
        warn(fillIn(Tr::tr("Duplicate metadata keys, which llama.cpp refuses: %1. The last value counts here."),
                    formatSome(repeated)));
    if (!nested.isEmpty())
        warn(fillIn(Tr::tr("Nested arrays, which llama.cpp refuses: %1."), formatSome(nested)));
    if (seen.contains(""))
        warn(Tr::tr("A metadata key is empty, which llama.cpp refuses."));
    const Value* alignment = findValue(checkpoint.metadata, "general.alignment");
    if (alignment && (alignment->type() != ValueType::UInt32 || !std::has_single_bit(*alignment->toUnsigned())))
        warn(fillIn(
            Tr::tr(
                "general.alignment is %1 (%2), but llama.cpp needs a u32 power of two. The file is read with alignment %3."),
            alignment->preview(), alignment->typeLabel(), alignmentOf(checkpoint.metadata)));
    if (checkpoint.shardCount == 1)
        return;
    for (const auto& [key, type] : {std::pair("split.no", ValueType::UInt16),
                                    {"split.count", ValueType::UInt16},
                                    {"split.tensors.count", ValueType::Int32}})
        if (const Value* value = findValue(checkpoint.metadata, key); !value || value->type() != type)
            warn(fillIn(Tr::tr("llama.cpp needs the key %1, of type %2, in a split model."), key, valueTypeName(type)));
}

void diagnoseGaps(Checkpoint& checkpoint, const Shard& shard, TensorIndex first, TensorIndex last) {
    Finding misplaced(checkpoint);
    for (TensorIndex i = first; i < last; ++i) {
        const Tensor* previous = i > first ? &checkpoint.tensors[i - 1] : nullptr;
        const uint64_t expected =
            previous ? saturatingAdd(previous->offset, alignUp(previous->extent, shard.alignment)) : 0;
        if (checkpoint.tensors[i].offset != expected && checkpoint.tensors[i].integrity != Integrity::Overlapping)
            misplaced.add(i);
    }
    misplaced.report(
        Severity::Warning,
        Tr::tr(
            "llama.cpp needs each tensor aligned right after the one before it, but there is a gap or a change of order at %1."));
}

} // namespace

void diagnoseLayout(Checkpoint& checkpoint, uint32_t shardIndex, TensorIndex first, TensorIndex last, uint64_t end) {
    const Shard& shard = checkpoint.shards[shardIndex];
    const std::span tensors = std::span(checkpoint.tensors).subspan(first, last - first);
    Finding truncated(checkpoint);
    uint64_t reach = shard.dataStart;
    Tensor* furthest = nullptr;
    int overlapsLeft = 20;
    for (const uint32_t i : inStoredOrder(tensors)) {
        Tensor& tensor = tensors[i];
        if (tensor.elements == 0)
            continue;
        const uint64_t start = checkpoint.fileOffset(tensor);
        // A tensor of unknown size still has at least one byte.
        const uint64_t stop = saturatingAdd(start, std::max<uint64_t>(tensor.extent, 1));
        if (furthest && start < reach) {
            tensor.integrity = Integrity::Overlapping;
            furthest->integrity = std::max(furthest->integrity, Integrity::Overlapping);
            if (overlapsLeft-- > 0)
                checkpoint.problems.push_back(
                    {Severity::Error,
                     fillIn(Tr::tr("%1 overlaps %2 by %3 bytes, so at least one of them holds wrong data."),
                            furthest->name, tensor.name, std::min(reach, stop) - start),
                     TensorIndex(furthest - checkpoint.tensors.data())});
        }
        if (stop > end) {
            tensor.integrity = Integrity::Truncated;
            truncated.add(first + i);
        }
        if (stop > reach)
            std::tie(reach, furthest) = std::pair(stop, &tensor);
    }
    const QString label = shardLabel(checkpoint, shard);
    truncated.report(Severity::Error,
                     Tr::tr("%1 is truncated: its last %2 bytes are missing. Download it again. Incomplete: %3."),
                     label, reach - std::min(reach, end));
    if (checkpoint.format == Format::Gguf)
        diagnoseGaps(checkpoint, shard, first, last);
    if (reach > end || !furthest)
        return;

    const uint64_t padded = shard.dataStart + alignUp(reach - shard.dataStart, shard.alignment);
    if (end > padded)
        checkpoint.problems.push_back(
            {Severity::Note, fillIn(Tr::tr("%1 has %2 unused bytes after its last tensor."), label, end - padded)});
    else if (end < padded && checkpoint.format == Format::Gguf)
        checkpoint.unpadded << label;
}

void diagnoseContent(Checkpoint& checkpoint) {
    const TensorLookup lookup(checkpoint);
    Finding repeated(checkpoint);
    Finding longNames(checkpoint);
    Finding manyDimensions(checkpoint);
    Finding misfits(checkpoint);
    for (TensorIndex i = 0; i < checkpoint.tensors.size(); ++i) {
        const Tensor& tensor = checkpoint.tensors[i];
        if (lookup.find(tensor.name) != i)
            repeated.add(i);
        if (tensor.name.size() > longestGgufName)
            longNames.add(i);
        if (tensor.dims.size() > mostGgufDimensions)
            manyDimensions.add(i);
        if (tensor.type && !tensor.bytes)
            misfits.add(i);
    }
    repeated.report(Severity::Warning, Tr::tr("Duplicate tensor names, which loaders refuse: %1."));
    misfits.report(Severity::Error, Tr::tr("The shape does not fit the type's blocks or the stored size for %1."));
    if (checkpoint.format != Format::Gguf)
        return;
    longNames.report(Severity::Warning, Tr::tr("Names longer than 63 bytes, which llama.cpp refuses: %1."));
    manyDimensions.report(Severity::Warning, Tr::tr("More than 4 dimensions, which llama.cpp refuses: %1."));
    diagnoseTypes(checkpoint);
    diagnoseMetadata(checkpoint);
    // Every font from the first encoder lacks the padding, and no model loader reads fonts. A health check still says
    // so.
    if (!checkpoint.unpadded.isEmpty() && modelKindOf(checkpoint) != ModelKind::Font)
        checkpoint.problems.push_back(checkpoint.paddingProblem());
}

} // namespace tensorscope
