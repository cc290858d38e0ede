#pragma once

#include <tensorscope/core/metadata.h>
#include <tensorscope/core/result.h>

namespace tensorscope {

namespace tokenizerKeys {
constexpr std::string_view model = "tokenizer.ggml.model";
constexpr std::string_view tokens = "tokenizer.ggml.tokens";
constexpr std::string_view types = "tokenizer.ggml.token_type";
constexpr std::string_view scores = "tokenizer.ggml.scores";
constexpr std::string_view merges = "tokenizer.ggml.merges";
} // namespace tokenizerKeys

/// By their numbers in GGUF.
enum class TokenType : int32_t { Undefined, Normal, Unknown, Control, UserDefined, Unused, Byte };

constexpr int32_t tokenTypeCount = 7;

/// The stable name in JSON.
std::string_view tokenTypeName(TokenType type);
/// The translated name.
QString tokenTypeTitle(TokenType type);

using TokenId = uint32_t;

/// A key that names a token by its id.
struct SpecialToken {
    std::string key;
    /// The stable name in JSON, such as "eos".
    std::string name;
    /// Empty if the value is no whole number, or is negative.
    std::optional<uint64_t> id;
};

/// Whether the key's value is a token's id.
bool isSpecialTokenKey(std::string_view key);
/// In the file's order.
std::vector<SpecialToken> specialTokensOf(const Metadata& metadata);
/// "End of sequence", or the name itself where it is not a usual one.
QString specialTokenTitle(std::string_view name);

/// A GGUF's tokens, with their types and scores. It shares the metadata's bytes, and any thread may read it.
class Vocabulary {
public:
    /// Empty if the metadata lists no tokens.
    explicit Vocabulary(const Metadata& metadata);

    size_t size() const { return m_tokens.size(); }

    bool empty() const { return size() == 0; }

    /// As the file spells it.
    std::string_view stored(TokenId id) const { return m_tokens[id].string(); }

    /// The bytes that it stands for in text, which need not be whole characters: " the" for "Ġthe" and for "▁the".
    std::string bytes(TokenId id) const;
    /// The same as text. A byte that is no whole character is written as "<0xE2>".
    QString text(TokenId id) const;
    /// One printable line in quotes, in which white space can be seen.
    QString quoted(TokenId id) const;
    /// `2 "</s>"`, for any number.
    QString describe(uint64_t id) const;

    /// Normal where the file gives none, as in llama.cpp.
    TokenType type(TokenId id) const;
    std::optional<double> score(TokenId id) const;

    bool hasScores() const { return m_scores.size() > 0; }

    /// The token that is stored so. Of several, the last, as in llama.cpp.
    std::optional<TokenId> find(std::string_view stored) const;

private:
    /// How the tokenizer writes bytes that are awkward in a token.
    enum class Spelling { Plain, ByteLevel, SentencePiece, Escaped };

    static Spelling spellingOf(std::string_view model);

    /// These own the bytes that the views show.
    Value m_tokenArray;
    Value m_typeArray;
    Value m_scoreArray;
    ArrayView m_tokens{m_tokenArray};
    ArrayView m_types{m_typeArray};
    ArrayView m_scores{m_scoreArray};
    Spelling m_spelling;
};

using VocabularyPtr = std::shared_ptr<const Vocabulary>;

} // namespace tensorscope
