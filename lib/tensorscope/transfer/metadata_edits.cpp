#include <tensorscope/model/known_keys.h>
#include <tensorscope/model/vocabulary.h>
#include <tensorscope/transfer/metadata_edits.h>

#include <bit>
#include <charconv>
#include <unordered_map>

namespace tensorscope {

namespace {

Value blankValue(ValueType type) {
    if (type == ValueType::String)
        return Value::ofString("");
    return {type, QByteArray(qsizetype(fixedSize(type)), 0)};
}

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
            return MetadataEntry{key.substr(0, colon), blankValue(type)};
        if (wanted == std::string(valueTypeName(type)) + "[]")
            return MetadataEntry{key.substr(0, colon), Value::ofArray(type, {})};
    }
    return std::nullopt;
}

struct ItemKey {
    std::string array;
    uint64_t index = 0;
};

/// Splits `KEY[INDEX]`.
std::optional<ItemKey> itemKey(const std::string& key) {
    const size_t bracket = key.rfind('[');
    if (bracket == std::string::npos || !key.ends_with(']'))
        return std::nullopt;
    ItemKey item{.array = key.substr(0, bracket)};
    const char* end = &key.back();
    const auto [next, error] = std::from_chars(&key[bracket + 1], end, item.index);
    return error == std::errc() && next == end ? std::optional(item) : std::nullopt;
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

/// A token's type may be given by its name.
Result<std::string> numberOfTokenType(const std::string& text) {
    const std::string typed = fromUtf8(text).trimmed().toLower().replace('_', '-').toStdString();
    QStringList names;
    for (int32_t type = 0; type < tokenTypeCount; ++type) {
        if (tokenTypeName(TokenType(type)) == typed || std::to_string(type) == typed)
            return std::to_string(type);
        names << fromUtf8(tokenTypeName(TokenType(type)));
    }
    return fail(ErrorCode::Mismatch, fillIn(Tr::tr("\"%1\" is not a token's type. Use %2."), text, names.join(", ")));
}

Status setItem(EditedKeys& keys, const ItemKey& item, const std::string& text) {
    const Value* array = keys.find(item.array);
    if (item.index >= array->count())
        return fail(ErrorCode::Mismatch,
                    fillIn(Tr::tr("%1 is %2, and has no item %3."), item.array, array->typeLabel(), item.index));
    const ValueView old = ArrayView(*array)[item.index];
    TS_ASSIGN(const std::string typed, item.array == tokenizerKeys::types ? numberOfTokenType(text) : text);
    TS_ASSIGN(const Value value, within(fromUtf8(item.array), Value::parse(typed, old)));
    QByteArray encoded(array->encoded().data(), std::ssize(array->encoded()));
    encoded.replace(old.encoded().data() - array->encoded().data(), std::ssize(old.encoded()),
                    QByteArrayView(value.encoded()));
    keys.set(item.array, Value(ValueType::Array, encoded));
    return {};
}

/// A special token may be given by its text.
Result<Value> parseSpecialToken(const EditedKeys& keys, const std::string& text, const Value& like) {
    Result<Value> number = Value::parse(text, like);
    const Value* tokens = keys.find(std::string(tokenizerKeys::tokens));
    if (number || !tokens)
        return number;
    const Vocabulary vocabulary({{.key = std::string(tokenizerKeys::tokens), .value = *tokens}});
    if (const std::optional<TokenId> id = vocabulary.find(text))
        return Value::parse(std::to_string(*id), like);
    return fail(ErrorCode::Mismatch, fillIn(Tr::tr("\"%1\" is neither an id nor a token of this vocabulary."), text));
}

/// The key, and an example of the type that it gets. `existing` may be null.
MetadataEntry keyLike(const EditedKeys& keys, const MetadataEdit& edit, const Value* existing) {
    if (const std::optional<MetadataEntry> typed = existing ? std::nullopt : typedKey(edit.key))
        return *typed;
    const Value* architecture = keys.find("general.architecture");
    const std::optional<KnownKey> known = knownKey(edit.key, architecture ? architecture->string() : "");
    if (!known || (existing && !known->isRead))
        return {edit.key, existing ? *existing : blankValue(ValueType::String)};

    const bool isListTyped = fromUtf8(edit.text.value_or("")).trimmed().startsWith('[');
    const bool isArray =
        known->form == KnownKey::Form::Array || (known->form == KnownKey::Form::SingleOrArray && isListTyped);
    if (existing && known->accepts(*existing) && (existing->type() == ValueType::Array) == isArray)
        return {edit.key, *existing};
    return {edit.key, isArray ? Value::ofArray(known->type, {}) : blankValue(known->type)};
}

Status applyEdit(EditedKeys& keys, const MetadataEdit& edit) {
    const Value* existing = keys.find(edit.key);
    const std::optional<ItemKey> item = existing ? std::nullopt : itemKey(edit.key);
    if (item && edit.text && keys.find(item->array))
        return setItem(keys, *item, *edit.text);
    MetadataEntry like = keyLike(keys, edit, existing);
    if (like.key.empty())
        return fail(ErrorCode::Mismatch, Tr::tr("A metadata key is empty, which llama.cpp refuses."));
    if (like.key.starts_with("split."))
        return fail(ErrorCode::Mismatch, Remedy::MergeShards,
                    fillIn(Tr::tr("%1 describes the shards and cannot be edited."), like.key));
    if (!edit.text) {
        if (!existing)
            return fail(ErrorCode::NotFound, fillIn(Tr::tr("There is no metadata key \"%1\"."), edit.key));
        keys.remove(edit.key);
        return {};
    }
    const bool isAlignment = like.key == "general.alignment";
    if (isAlignment)
        like.value = Value::ofNumber(ValueType::UInt32, uint32_t(0));
    TS_ASSIGN(const Value value,
              within(fromUtf8(like.key), isSpecialTokenKey(like.key) ? parseSpecialToken(keys, *edit.text, like.value)
                                                                     : Value::parse(*edit.text, like.value)));
    if (isAlignment && !std::has_single_bit(*value.toUnsigned()))
        return fail(ErrorCode::Mismatch, Tr::tr("general.alignment must be a power of two."));
    keys.set(like.key, value);
    return {};
}

bool changesNothing(const MetadataEdit& edit, const Metadata& original) {
    const std::string key = plainKeyOf(edit, original);
    const Result<Metadata> edited = editedMetadata(original, {edit});
    const Value* before = findValue(original, key);
    return edited && before && *before == *findValue(*edited, key);
}

} // namespace

std::string plainKeyOf(const MetadataEdit& edit, const Metadata& original) {
    if (findValue(original, edit.key))
        return edit.key;
    if (const std::optional<ItemKey> item = itemKey(edit.key); item && findValue(original, item->array))
        return item->array;
    const std::optional<MetadataEntry> typed = typedKey(edit.key);
    return typed ? typed->key : edit.key;
}

Result<Metadata> editedMetadata(Metadata metadata, const std::vector<MetadataEdit>& edits) {
    EditedKeys keys(std::move(metadata));
    for (const MetadataEdit& edit : edits)
        TS_TRY(applyEdit(keys, edit));
    return keys.result();
}

Result<Metadata> editedMetadataOf(const Checkpoint& model, std::vector<MetadataEdit> edits) {
    Metadata metadata = model.metadata;
    const auto removesSplitKey = [](const MetadataEdit& edit) { return !edit.text && edit.key.starts_with("split."); };
    const auto isSplitKey = [](const MetadataEntry& entry) { return entry.key.starts_with("split."); };
    const bool isOneFile = model.shardCount == 1 && std::ranges::any_of(metadata, isSplitKey);
    if (isOneFile && std::erase_if(edits, removesSplitKey) > 0)
        std::erase_if(metadata, isSplitKey);
    return editedMetadata(std::move(metadata), edits);
}

Result<std::vector<MetadataEdit>> withEdit(const Metadata& original, std::vector<MetadataEdit> edits,
                                           const MetadataEdit& next) {
    TS_ASSIGN(const Metadata current, editedMetadata(original, edits));
    TS_TRY(editedMetadata(current, {next}));

    const std::string key = plainKeyOf(next, original);
    const auto removesKey = [&](const MetadataEdit& edit) { return !edit.text && edit.key == key; };
    const auto setsKey = [&](const MetadataEdit& edit) { return edit.text && plainKeyOf(edit, original) == key; };
    const bool isRemoved = std::any_of(edits.begin(), edits.end(), removesKey);
    if (!next.text) {
        std::erase_if(edits, setsKey);
        if (findValue(original, key) && !isRemoved) {
            const auto isRemoval = [](const MetadataEdit& edit) { return !edit.text; };
            edits.insert(std::partition_point(edits.begin(), edits.end(), isRemoval), next);
        }
        return edits;
    }

    const auto setsItem = [&](const MetadataEdit& edit) {
        return setsKey(edit) && edit.key != key && itemKey(edit.key);
    };
    if (setsItem(next)) {
        std::erase_if(edits, [&](const MetadataEdit& edit) { return edit.key == next.key; });
        const bool isWholeSet = std::any_of(edits.begin(), edits.end(),
                                            [&](const MetadataEdit& edit) { return setsKey(edit) && !setsItem(edit); });
        if (isWholeSet || !changesNothing(next, original))
            edits.push_back(next);
        return edits;
    }

    std::erase_if(edits, setsItem);
    auto setting = std::find_if(edits.begin(), edits.end(), setsKey);
    if (setting == edits.end())
        setting = edits.insert(edits.end(), next);
    setting->text = next.text;
    // A type that was given earlier holds until another is.
    if (next.key != key)
        setting->key = next.key;
    if (!isRemoved && changesNothing(*setting, original))
        edits.erase(setting);
    return edits;
}

std::vector<MetadataEdit> withoutEditsOf(const Metadata& original, std::vector<MetadataEdit> edits,
                                         const std::string& key) {
    std::erase_if(edits, [&](const MetadataEdit& edit) { return plainKeyOf(edit, original) == key; });
    return edits;
}

QString describeEdit(const MetadataEdit& edit) {
    constexpr size_t charactersShown = 60;
    if (!edit.text)
        return fillIn(Tr::tr("Remove %1"), edit.key);
    return fillIn(Tr::tr("Set %1 to %2"), edit.key, Value::ofString(*edit.text).preview(charactersShown));
}

} // namespace tensorscope
