#include <tensorscope/model/detail/loader_tables.h>
#include <tensorscope/model/known_keys.h>
#include <tensorscope/model/vocabulary.h>

#include <unordered_map>

namespace tensorscope {

namespace {

using Form = KnownKey::Form;

const std::unordered_map<std::string_view, KnownKey>& keysByName() {
    static const auto keys = [] {
        // The converter writes these in ways that tell no type.
        std::unordered_map<std::string_view, KnownKey> known = {
            {"tokenizer.ggml.tokens", {.type = ValueType::String, .form = Form::Array}},
            {"tokenizer.ggml.merges", {.type = ValueType::String, .form = Form::Array}},
            {"tokenizer.ggml.scores", {.type = ValueType::Float32, .form = Form::Array}},
            {"tokenizer.ggml.token_type", {.type = ValueType::Int32, .form = Form::Array}},
            {"tokenizer.ggml.precompiled_charsmap", {.type = ValueType::UInt8, .form = Form::Array}},
            {"tokenizer.chat_template", {.type = ValueType::String, .isRead = false}},
            {"general.tags", {.type = ValueType::String, .form = Form::Array, .isRead = false}},
            {"general.languages", {.type = ValueType::String, .form = Form::Array, .isRead = false}},
            {"adapter.type", {.type = ValueType::String}},
            {"adapter.lora.alpha", {.type = ValueType::Float32}},
            {"adapter.alora.invocation_tokens", {.type = ValueType::UInt32, .form = Form::Array}},
            {".rope.dimension_sections", {.type = ValueType::Int32, .form = Form::Array, .isRead = false}},
            {".rope.scale_linear", {.type = ValueType::Float32}},
        };
        for (const KeyRow& row : loaderTables().keys)
            known.try_emplace(row.name, KnownKey{.type = row.type,
                                                 .form = row.mayBeArray ? Form::SingleOrArray : Form::Single,
                                                 .isRead = row.isRead});
        return known;
    }();
    return keys;
}

/// The loader copies an array's items, and so takes integers of the right width with either sign.
bool areItemsAlike(ValueType wanted, ValueType found) {
    const auto isWord = [](ValueType type) { return type == ValueType::UInt32 || type == ValueType::Int32; };
    const auto isByte = [](ValueType type) { return type == ValueType::UInt8 || type == ValueType::Int8; };
    return wanted == found || (isWord(wanted) && isWord(found)) || (isByte(wanted) && isByte(found));
}

} // namespace

bool KnownKey::accepts(const ValueView& value) const {
    if (value.type() != ValueType::Array)
        return form != Form::Array && value.type() == type;
    const ValueType items = value.elementType();
    // A pattern of layers may be truth values, and a tokenizer's scores may be ranks.
    const bool isPattern = form == Form::SingleOrArray && items == ValueType::Bool;
    const bool areRanks = form == Form::Array && type == ValueType::Float32 && items == ValueType::Int32;
    return form != Form::Single && (areItemsAlike(type, items) || isPattern || areRanks);
}

QString KnownKey::typeLabel() const {
    return fromUtf8(valueTypeName(type)) + (form == Form::Array ? "[]" : "");
}

std::optional<KnownKey> knownKey(std::string_view key, std::string_view architecture) {
    const auto& keys = keysByName();
    auto found = key.starts_with('.') ? keys.end() : keys.find(key);
    const bool followsArchitecture =
        !architecture.empty() && key.starts_with(architecture) && key.substr(architecture.size()).starts_with('.');
    if (found == keys.end() && followsArchitecture)
        found = keys.find(key.substr(architecture.size()));
    if (found == keys.end())
        return isSpecialTokenKey(key) ? std::optional(KnownKey{.type = ValueType::UInt32, .isRead = false})
                                      : std::nullopt;
    KnownKey known = found->second;
    if (const ArchitectureRow* row = loaderArchitecture(architecture))
        known.isRead =
            known.isRead || isAmong(found->first, row->neededKeys) || isAmong(found->first, row->optionalKeys);
    return known;
}

} // namespace tensorscope
