#pragma once

#include <tensorscope/core/regex.h>
#include <tensorscope/model/vocabulary.h>

#include <stop_token>

namespace tensorscope {

using TokenIds = std::vector<TokenId>;

/// The tokens whose readable or stored text matches.
Result<TokenIds> matchTokens(const Vocabulary& vocabulary, const Regex& pattern);

/// A vocabulary's readable texts, prepared so that a search keeps up with typing. Any thread may use it.
class TokenIndex {
public:
    explicit TokenIndex(VocabularyPtr vocabulary);

    const Vocabulary& vocabulary() const { return *m_vocabulary; }

    /// The tokens that hold `text` in any case, read or as stored, and are of `type`. The token with that id comes
    /// first, then those that are just this text. `\n` and `\t` also find the characters.
    TokenIds search(const QString& text, std::optional<TokenType> type = {}) const;

private:
    void addMatches(const QString& text, std::vector<bool>& matches) const;

    VocabularyPtr m_vocabulary;
    /// Every token's two texts in one case, end to end, so that one scan searches all.
    std::string m_folded;
    /// Where each token's start, and then the end.
    std::vector<size_t> m_starts;
};

} // namespace tensorscope
