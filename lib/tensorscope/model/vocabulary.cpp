#include <tensorscope/model/detail/token_spelling.h>
#include <tensorscope/model/vocabulary.h>

#include <array>

namespace tensorscope {

namespace {

constexpr std::string_view specialPrefix = "tokenizer.ggml.";
constexpr std::string_view specialSuffix = "_token_id";

/// An empty array unless the key holds one of that kind.
Value arrayAt(const Metadata& metadata, std::string_view key, bool holdsStrings) {
    const Value* value = findValue(metadata, key);
    if (value && value->type() == ValueType::Array && (value->elementType() == ValueType::String) == holdsStrings)
        return *value;
    return Value::ofStrings({});
}

std::string specialNameOf(std::string_view key) {
    key.remove_prefix(specialPrefix.size());
    key.remove_suffix(specialSuffix.size());
    // GGUF fixed this spelling before anyone noticed.
    return std::string(key == "seperator" ? "separator" : key);
}

} // namespace

std::string_view tokenTypeName(TokenType type) {
    constexpr std::array<std::string_view, tokenTypeCount> names = {"undefined",    "normal", "unknown", "control",
                                                                    "user-defined", "unused", "byte"};
    return names[size_t(type)];
}

QString tokenTypeTitle(TokenType type) {
    switch (type) {
    case TokenType::Normal: return Tr::tr("Normal");
    case TokenType::Unknown: return Tr::tr("Unknown");
    case TokenType::Control: return Tr::tr("Control");
    case TokenType::UserDefined: return Tr::tr("User-defined");
    case TokenType::Unused: return Tr::tr("Unused");
    case TokenType::Byte: return Tr::tr("Byte");
    case TokenType::Undefined: break;
    }
    return Tr::tr("Undefined");
}

bool isSpecialTokenKey(std::string_view key) {
    return key.size() > specialPrefix.size() + specialSuffix.size() && key.starts_with(specialPrefix) &&
           key.ends_with(specialSuffix);
}

std::vector<SpecialToken> specialTokensOf(const Metadata& metadata) {
    std::vector<SpecialToken> special;
    for (const auto& [key, value] : metadata)
        if (isSpecialTokenKey(key) && findValue(metadata, key) == &value)
            special.push_back({.key = key, .name = specialNameOf(key), .id = value.toUnsigned()});
    return special;
}

QString specialTokenTitle(std::string_view name) {
    if (name == "bos")
        return Tr::tr("Start of text");
    if (name == "eos")
        return Tr::tr("End of text");
    if (name == "eot")
        return Tr::tr("End of turn");
    if (name == "eom")
        return Tr::tr("End of message");
    if (name == "unknown")
        return Tr::tr("Unknown");
    if (name == "padding")
        return Tr::tr("Padding");
    if (name == "separator")
        return Tr::tr("Separator");
    if (name == "mask")
        return Tr::tr("Mask");
    return printable(name);
}

Vocabulary::Spelling Vocabulary::spellingOf(std::string_view model) {
    if (model == "gpt2" || model == "hybriddna")
        return Spelling::ByteLevel;
    if (model == "llama" || model == "t5" || model == "bert" || model == "gemma4")
        return Spelling::SentencePiece;
    return model == "rwkv" ? Spelling::Escaped : Spelling::Plain;
}

Vocabulary::Vocabulary(const Metadata& metadata)
    : m_tokenArray(arrayAt(metadata, tokenizerKeys::tokens, /*holdsStrings=*/true)),
      m_typeArray(arrayAt(metadata, tokenizerKeys::types, /*holdsStrings=*/false)),
      m_scoreArray(arrayAt(metadata, tokenizerKeys::scores, /*holdsStrings=*/false)),
      m_spelling(spellingOf(findString(metadata, tokenizerKeys::model))) {}

TokenType Vocabulary::type(TokenId id) const {
    if (id >= m_types.size())
        return TokenType::Normal;
    const uint64_t number = m_types[id].toUnsigned().value_or(0);
    return number < tokenTypeCount ? TokenType(number) : TokenType::Undefined;
}

std::optional<double> Vocabulary::score(TokenId id) const {
    return id < m_scores.size() ? m_scores[id].toDouble() : std::nullopt;
}

std::string Vocabulary::bytes(TokenId id) const {
    const std::string_view token = stored(id);
    const TokenType kind = type(id);
    // Added tokens are stored as they are typed.
    if (kind == TokenType::Control || kind == TokenType::UserDefined || kind == TokenType::Unknown)
        return std::string(token);
    const bool mayBeByte = kind == TokenType::Byte || (m_types.size() == 0 && m_spelling == Spelling::SentencePiece);
    if (const std::optional<char> byte = mayBeByte ? namedByte(token) : std::nullopt)
        return {*byte};
    switch (m_spelling) {
    case Spelling::ByteLevel: return fromByteLevel(token);
    case Spelling::SentencePiece: return fromSentencePiece(token);
    case Spelling::Escaped: return fromEscaped(token);
    case Spelling::Plain: break;
    }
    return std::string(token);
}

QString Vocabulary::text(TokenId id) const {
    return withNamedStrayBytes(bytes(id));
}

QString Vocabulary::quoted(TokenId id) const {
    constexpr qsizetype longest = 200;
    QString shown = text(id);
    if (shown.size() > longest)
        shown = shown.left(longest) + "…";
    return '"' + printable(shown) + '"';
}

QString Vocabulary::describe(uint64_t id) const {
    return id < size() ? fillIn("%1 %2", id, quoted(id)) : fillIn(Tr::tr("%1 (no such token)"), id);
}

std::optional<TokenId> Vocabulary::find(std::string_view stored) const {
    for (size_t id = size(); id-- > 0;)
        if (m_tokens[id].string() == stored)
            return id;
    return std::nullopt;
}

} // namespace tensorscope
