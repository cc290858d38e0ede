#include <tensorscope/formats/gguf_writer.h>
#include <tensorscope/transfer/detail/output_tensor.h>
#include <tensorscope/transfer/planning.h>

#include <bit>

namespace tensorscope {

namespace {

/// Splits `KEY:TYPE` into the key and an example of that type.
std::optional<MetadataEntry> typedKey(const std::string& key) {
    const size_t colon = key.rfind(':');
    if (colon == std::string::npos)
        return std::nullopt;
    const std::string wanted = fromUtf8(key.substr(colon + 1)).toLower().toStdString();
    for (uint32_t id = 0; id < valueTypeCount; ++id) {
        const auto type = ValueType(id);
        if (type == ValueType::Array)
            continue;
        if (wanted == valueTypeName(type))
            return MetadataEntry{key.substr(0, colon), type == ValueType::String
                                                           ? Value::ofString("")
                                                           : Value(type, QByteArray(qsizetype(fixedSize(type)), 0))};
        if (wanted == std::string(valueTypeName(type)) + "[]")
            return MetadataEntry{key.substr(0, colon), Value::ofArray(type, {})};
    }
    return std::nullopt;
}

/// Metadata under edit. Each edit costs the same however many keys there are.
class EditedKeys {
public:
    explicit EditedKeys(Metadata metadata) : m_entries(std::move(metadata)), m_isRemoved(m_entries.size()) {
        for (size_t i = 0; i < m_entries.size(); ++i)
            m_positions[m_entries[i].key].push_back(i);
    }

    const Value* find(const std::string& key) const {
        const auto found = m_positions.find(key);
        return found == m_positions.end() ? nullptr : &m_entries[found->second.back()].value;
    }

    void set(const std::string& key, const Value& value) {
        std::vector<size_t>& positions = m_positions[key];
        if (positions.empty()) {
            positions.push_back(m_entries.size());
            m_entries.push_back({key, value});
            m_isRemoved.push_back(false);
        }
        for (const size_t position : positions)
            m_entries[position].value = value;
    }

    void remove(const std::string& key) {
        for (const size_t position : m_positions[key])
            m_isRemoved[position] = true;
        m_positions.erase(key);
    }

    Metadata result() const {
        Metadata kept;
        for (size_t i = 0; i < m_entries.size(); ++i)
            if (!m_isRemoved[i])
                kept.push_back(m_entries[i]);
        return kept;
    }

private:
    Metadata m_entries;
    std::vector<bool> m_isRemoved;
    /// A damaged file may repeat a key.
    std::unordered_map<std::string, std::vector<size_t>> m_positions;
};

Status applyEdit(EditedKeys& keys, const MetadataEdit& edit) {
    const Value* existing = keys.find(edit.key);
    MetadataEntry like = existing ? MetadataEntry{edit.key, *existing}
                                  : typedKey(edit.key).value_or(MetadataEntry{edit.key, Value::ofString("")});
    if (like.key.empty())
        return fail(ErrorCode::Mismatch, Tr::tr("A metadata key is empty, which llama.cpp refuses."));
    if (like.key.starts_with("split."))
        return fail(
            ErrorCode::Mismatch,
            fillIn(Tr::tr("%1 describes the shards and cannot be edited. Use splice to split or merge a model."),
                   like.key));
    if (!edit.text) {
        if (!existing)
            return fail(ErrorCode::NotFound, fillIn(Tr::tr("There is no metadata key \"%1\"."), edit.key));
        keys.remove(edit.key);
        return {};
    }
    const bool isAlignment = like.key == "general.alignment";
    if (isAlignment)
        like.value = Value::ofNumber(ValueType::UInt32, uint32_t(0));
    TS_ASSIGN(const Value value, within(fromUtf8(like.key), Value::parse(*edit.text, like.value)));
    if (isAlignment && !std::has_single_bit(*value.toUnsigned()))
        return fail(ErrorCode::Mismatch, Tr::tr("general.alignment must be a power of two."));
    keys.set(like.key, value);
    return {};
}

} // namespace

Result<Metadata> editedMetadata(Metadata metadata, const std::vector<MetadataEdit>& edits) {
    EditedKeys keys(std::move(metadata));
    for (const MetadataEdit& edit : edits)
        TS_TRY(applyEdit(keys, edit));
    return keys.result();
}

Result<TransferPlan> planEdit(const Checkpoint& checkpoint, const EditRequest& request) {
    if (checkpoint.format != Format::Gguf)
        return fail(ErrorCode::Unsupported,
                    Tr::tr("Only GGUF metadata can be edited. Export the tensors to GGUF first."), checkpoint.address);
    const Shard& first = checkpoint.shards.front();
    // The data of a cut header would start at the very end of the file.
    const bool headerIsCut =
        !checkpoint.complete && first.source && first.dataStart == first.source->size() && checkpoint.shardCount == 1;
    const bool hasAllKeys =
        first.number == 1 && !headerIsCut && (checkpoint.complete || findValue(checkpoint.metadata, "split.count"));
    if (!hasAllKeys)
        return fail(
            ErrorCode::Damaged,
            Tr::tr("A shard or part of a header is missing, so the result would be incomplete. Nothing was written."),
            checkpoint.address);
    if (checkpoint.shardCount > 1 &&
        (first.bigEndian || (checkpoint.shards.size() > 1 && checkpoint.shards[1].source == first.source)))
        return fail(ErrorCode::Unsupported, Remedy::MergeShards,
                    Tr::tr("The first shard cannot be rewritten alone. A merged copy of the model can be edited."),
                    checkpoint.address);

    TS_ASSIGN(Metadata metadata, editedMetadata(checkpoint.metadata, request.edits));
    // The records of expert slices have to fit as they will be written, which also lets an edit mend one.
    const Checkpoint edited{.address = checkpoint.address, .metadata = metadata};
    const ExpertRecords experts(edited);
    std::vector<OutputTensor> tensors;
    for (TensorIndex i = 0; i < checkpoint.tensors.size() && checkpoint.tensors[i].shard == 0; ++i) {
        TS_ASSIGN(tensors.emplace_back(), encodeTensor(checkpoint, experts, i, Encoding::Gguf));
    }
    TransferPlan plan{.output = request.output};
    plan.addSourcesOf(checkpoint);
    if (checkpoint.shardCount > 1)
        plan.notes << fillIn(
            Tr::tr("Only the first of %1 shards is written. Use it in place of %2, beside the other shards."),
            checkpoint.shardCount, printable(checkpoint.origin().fileName));
    TS_TRY(addGgufFiles(plan, std::move(metadata), std::move(tensors), 0));
    return plan;
}

} // namespace tensorscope
