#include <tensorscope/analysis/token_search.h>

#include <algorithm>

namespace tensorscope {

namespace {

/// No UTF-8 holds this byte, so no match runs on from one text into the next.
constexpr char separator = '\xFF';

std::string folded(const QString& text) {
    return text.toCaseFolded().toStdString();
}

} // namespace

Result<TokenIds> matchTokens(const Vocabulary& vocabulary, const Regex& pattern) {
    TokenIds ids;
    for (TokenId id = 0; id < vocabulary.size(); ++id) {
        TS_ASSIGN(bool matches, pattern.search(vocabulary.stored(id)));
        if (!matches) {
            TS_ASSIGN(matches, pattern.search(vocabulary.text(id).toStdString()));
        }
        if (matches)
            ids.push_back(id);
    }
    return ids;
}

TokenIndex::TokenIndex(VocabularyPtr vocabulary) : m_vocabulary(std::move(vocabulary)) {
    m_starts.reserve(m_vocabulary->size() + 1);
    for (TokenId id = 0; id < m_vocabulary->size(); ++id) {
        m_starts.push_back(m_folded.size());
        const QString text = m_vocabulary->text(id);
        const QString stored = fromUtf8(m_vocabulary->stored(id));
        m_folded += folded(text) + separator;
        if (stored != text)
            m_folded += folded(stored) + separator;
    }
    m_starts.push_back(m_folded.size());
}

void TokenIndex::addMatches(const QString& text, std::vector<bool>& matches) const {
    const std::string wanted = folded(text);
    auto next = m_starts.begin();
    for (size_t at = m_folded.find(wanted); at < m_folded.size(); at = m_folded.find(wanted, *next)) {
        while (*next <= at)
            ++next;
        matches[next - m_starts.begin() - 1] = true;
    }
}

TokenIds TokenIndex::search(const QString& text, std::optional<TokenType> type) const {
    std::vector<bool> matches(m_vocabulary->size(), text.isEmpty());
    const QString unescaped = QString(text).replace("\\n", "\n").replace("\\t", "\t").replace("\\r", "\r");
    if (!text.isEmpty())
        addMatches(text, matches);
    if (unescaped != text)
        addMatches(unescaped, matches);
    bool isNumber = false;
    const TokenId typedId = text.toUInt(&isNumber);
    const std::string exact = folded(unescaped) + separator;

    TokenIds first;
    TokenIds others;
    for (TokenId id = 0; id < m_vocabulary->size(); ++id) {
        const bool isTyped = isNumber && id == typedId;
        if (!(matches[id] || isTyped) || (type && m_vocabulary->type(id) != *type))
            continue;
        if (isTyped)
            first.insert(first.begin(), id);
        else if (!text.isEmpty() && std::string_view(m_folded).substr(m_starts[id]).starts_with(exact))
            first.push_back(id);
        else
            others.push_back(id);
    }
    first.insert(first.end(), others.begin(), others.end());
    return first;
}

} // namespace tensorscope
