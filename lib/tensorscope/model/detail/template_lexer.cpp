#include <tensorscope/model/detail/template_lexer.h>

#include <QRegularExpression>

namespace tensorscope {

namespace {

using Kind = TemplateSpan::Kind;

constexpr QStringView openingBrackets = u"([{";
constexpr QStringView closingBrackets = u")]}";
constexpr QStringView operators = u"+-*/%~<>=!,.:|;";

bool isKeyword(QStringView word) {
    static const QStringList keywords = {"and",  "or",    "not",  "in",   "is",    "if",   "else",
                                         "true", "false", "none", "True", "False", "None", "recursive"};
    return keywords.contains(word);
}

bool isWordCharacter(QChar character) {
    return character.isLetterOrNumber() || character.isMark() || character.isSurrogate() || character == '_';
}

class Lexer {
public:
    explicit Lexer(const QString& source) : m_source(source) {}

    LexedTemplate run() {
        while (!isAtEnd()) {
            const qsizetype tag = nextTag();
            take(Kind::Text, tag - m_position);
            if (isAt(u"{#"))
                readComment();
            else if (!isAtEnd() && !readRaw())
                readTag();
        }
        return std::move(m_lexed);
    }

private:
    bool isAtEnd() const { return m_position >= m_source.size(); }

    QStringView rest() const { return QStringView(m_source).sliced(m_position); }

    bool isAt(QStringView text) const { return rest().startsWith(text); }

    void take(Kind kind, qsizetype length) {
        if (length > 0)
            m_lexed.spans.push_back({.kind = kind, .start = m_position, .length = length});
        m_position += length;
    }

    void report(qsizetype position, const QString& message) {
        if (!m_lexed.fault)
            m_lexed.fault = faultAt(m_source, position, message);
    }

    void reportUnclosed(qsizetype position, QStringView opening, QStringView closing) {
        report(position, fillIn(Tr::tr("This %1 is not closed with %2."), opening.toString(), closing.toString()));
    }

    qsizetype nextTag() const {
        for (qsizetype brace = m_source.indexOf('{', m_position); brace >= 0 && brace + 1 < m_source.size();
             brace = m_source.indexOf('{', brace + 1))
            if (QStringView(u"{%#").contains(m_source[brace + 1]))
                return brace;
        return m_source.size();
    }

    void readComment() {
        const qsizetype end = rest().indexOf(u"#}", 2);
        if (end < 0)
            reportUnclosed(m_position, u"{#", u"#}");
        take(Kind::Comment, end < 0 ? rest().size() : end + 2);
    }

    /// False if no raw block starts here.
    bool readRaw() {
        static const QRegularExpression start(R"(\A\{%[-+]?\s*raw\s*-?%\})");
        static const QRegularExpression end(R"(\{%[-+]?\s*endraw\s*[-+]?%\})");
        // A search checks all of its subject for broken characters first, so it gets no more than a tag can need.
        constexpr qsizetype longestTag = 200;
        if (!isAt(u"{%") || !rest().left(longestTag).contains(u"raw"))
            return false;
        const QRegularExpressionMatch opening =
            start.match(rest().left(std::min(longestTag, rest().indexOf('}') + 1)).toString());
        if (!opening.hasMatch())
            return false;
        const QRegularExpressionMatch closing = end.match(m_source, m_position + opening.capturedLength());
        if (!closing.hasMatch())
            reportUnclosed(m_position, u"{% raw %}", u"{% endraw %}");
        take(Kind::Keyword, opening.capturedLength());
        take(Kind::Text, closing.hasMatch() ? closing.capturedStart() - m_position : rest().size());
        take(Kind::Keyword, closing.capturedLength());
        return true;
    }

    /// The length of the delimiter that closes a tag here, with its mark for white space. Zero if there is none.
    qsizetype closingLength(QStringView closing) const {
        if (isAt(closing))
            return closing.size();
        const bool hasMark = isAt(u"-") || (isAt(u"+") && closing == u"%}");
        return hasMark && rest().sliced(1).startsWith(closing) ? closing.size() + 1 : 0;
    }

    void readTag() {
        const bool isStatement = isAt(u"{%");
        const QStringView opening = isStatement ? u"{%" : u"{{";
        const QStringView closing = isStatement ? u"%}" : u"}}";
        m_tag = {.position = m_position};
        m_brackets.clear();
        const bool hasMark = rest().sliced(2).startsWith('-') || rest().sliced(2).startsWith('+');
        take(Kind::Delimiter, hasMark ? 3 : 2);

        const size_t firstSpan = m_lexed.spans.size();
        if (!readUpTo(closing)) {
            reportUnclosed(m_tag.position, opening, closing);
            return;
        }
        if (m_lexed.spans.size() == firstSpan)
            report(m_tag.position, Tr::tr("This tag is empty."));
        take(Kind::Delimiter, closingLength(closing));
        if (!isStatement)
            return;
        TemplateSpan& first = m_lexed.spans[firstSpan];
        if (first.kind == Kind::Name || first.kind == Kind::Keyword) {
            first.kind = Kind::Keyword;
            m_tag.name = m_source.sliced(first.start, first.length);
        }
        if (!m_lexed.fault)
            m_lexed.statements.push_back(m_tag);
    }

    /// False if the text ends, or another tag starts or ends, before this one does.
    bool readUpTo(QStringView closing) {
        while (!isAtEnd()) {
            // Inside a dictionary, two braces close dictionaries and not the tag.
            const bool isInDictionary = !m_brackets.empty() && m_source[m_brackets.back()] == '{' && closing == u"}}";
            if (closingLength(closing) > 0 && !isInDictionary) {
                if (!m_brackets.empty())
                    reportOpenBracket();
                return true;
            }
            if (isAt(u"{%") || isAt(u"{{") || isAt(u"{#") || isAt(u"%}") || (isAt(u"}") && m_brackets.empty()))
                return false;
            readToken();
        }
        return false;
    }

    void reportOpenBracket() {
        const qsizetype kind = openingBrackets.indexOf(m_source[m_brackets.back()]);
        reportUnclosed(m_brackets.back(), openingBrackets.sliced(kind, 1), closingBrackets.sliced(kind, 1));
    }

    void readToken() {
        const QChar character = m_source[m_position];
        if (character.isSpace())
            ++m_position;
        else if (character == '"' || character == '\'')
            readString();
        else if (isWordCharacter(character))
            readWord();
        else
            readOperator();
    }

    void readString() {
        const QStringView text = rest();
        qsizetype end = 1;
        while (end < text.size() && text[end] != text.front())
            end += text[end] == '\\' ? 2 : 1;
        if (end >= text.size())
            report(m_position, Tr::tr("This string is not closed."));
        take(Kind::String, std::min(end + 1, text.size()));
    }

    void readWord() {
        const QStringView text = rest();
        const QStringView word = text.first(std::find_if_not(text.begin(), text.end(), isWordCharacter) - text.begin());
        if (word.front().isDigit())
            take(Kind::Number, word.size());
        else
            take(isKeyword(word) ? Kind::Keyword : Kind::Name, word.size());
    }

    void readOperator() {
        const QChar character = m_source[m_position];
        const bool isComparison = QStringView(u"=!<>").contains(character) && rest().sliced(1).startsWith('=');
        if (openingBrackets.contains(character))
            m_brackets.push_back(m_position);
        else if (closingBrackets.contains(character))
            closeBracket(character);
        else if (!operators.contains(character) || (character == '!' && !isComparison))
            report(m_position,
                   fillIn(Tr::tr("%1 has no meaning inside a tag. Is a quote or a delimiter missing before it?"),
                          printable(QString(character))));
        else if (character == '=' && !isComparison && m_brackets.empty())
            m_tag.assigns = true;
        take(Kind::Operator, isComparison ? 2 : 1);
    }

    void closeBracket(QChar bracket) {
        if (m_brackets.empty()) {
            report(m_position, fillIn(Tr::tr("This %1 closes nothing."), QString(bracket)));
            return;
        }
        if (m_source[m_brackets.back()] != openingBrackets[closingBrackets.indexOf(bracket)])
            reportOpenBracket();
        m_brackets.pop_back();
    }

    const QString& m_source;
    qsizetype m_position = 0;
    LexedTemplate m_lexed;
    /// The tag that is being read, and where its open brackets are.
    TemplateStatement m_tag;
    std::vector<qsizetype> m_brackets;
};

} // namespace

qsizetype lineAt(const QString& source, qsizetype position) {
    return QStringView(source).first(position).count('\n') + 1;
}

TemplateFault faultAt(const QString& source, qsizetype position, QString message) {
    const qsizetype lineStart = QStringView(source).first(position).lastIndexOf('\n') + 1;
    return {.position = position,
            .line = lineAt(source, position),
            .column = position - lineStart + 1,
            .message = std::move(message)};
}

LexedTemplate lexTemplate(const QString& source) {
    return Lexer(source).run();
}

} // namespace tensorscope
