// From a pasted command line to its words.
#include <tensorscope/core/shell.h>

#include <QRegularExpression>

namespace tensorscope {

namespace {

/// The character that takes the meaning from the next one, and that continues a line.
QChar escapeOf(Shell shell) {
    switch (shell) {
    case Shell::PowerShell: return '`';
    case Shell::Cmd: return '^';
    case Shell::Posix: break;
    }
    return '\\';
}

Shell shellOfText(const QString& text, Shell otherwise) {
    for (const Shell shell : allShells)
        if (text.contains(QRegularExpression(R"(\s\)" + QString(escapeOf(shell)) + R"([ \t]*\n)")))
            return shell;
    static const QRegularExpression windowsPath(R"(\.exe\b|(^|[\s"'])([A-Z]:|\.)\\)",
                                                QRegularExpression::CaseInsensitiveOption);
    // PowerShell reads both kinds of quotes.
    if (otherwise == Shell::Posix && text.contains(windowsPath))
        return Shell::PowerShell;
    return otherwise;
}

/// Undoes what web pages and word processors do to a command, and joins its continued lines.
QString asTyped(QString text, Shell shell) {
    text.replace(QChar(0x00A0), ' ');
    text.replace(QRegularExpression(R"([\x{201C}\x{201D}])"), "\"");
    text.replace(QRegularExpression(R"([\x{2018}\x{2019}])"), "'");
    text.remove(QRegularExpression(R"(^\s*```.*$)", QRegularExpression::MultilineOption));
    text.replace(QRegularExpression('\\' + QString(escapeOf(shell)) + R"([ \t]*\n)"), " ");
    text.remove(QRegularExpression(R"(^[ \t]*#.*$)", QRegularExpression::MultilineOption));
    return text;
}

class Splitter {
public:
    Splitter(QString text, Shell shell) : m_text(std::move(text)), m_shell(shell) {}

    Result<std::vector<QStringList>> split() {
        while (m_at < m_text.size()) {
            const QChar next = m_text[m_at++];
            if (next == '"' || (next == '\'' && m_shell != Shell::Cmd))
                TS_TRY(readQuoted(next));
            else
                readUnquoted(next);
        }
        endCommand();
        return m_commands;
    }

private:
    bool nextIsOneOf(QStringView characters) const { return m_at < m_text.size() && characters.contains(m_text[m_at]); }

    /// Flags that stand on lines of their own, as in a configuration file, belong to the command above.
    bool isFlagNext() const { return QStringView(m_text).mid(m_at).trimmed().startsWith('-'); }

    void append(QStringView text) {
        m_word += text;
        m_isInWord = true;
    }

    void appendNext() { append(QStringView(m_text).mid(m_at++, 1)); }

    void readUnquoted(QChar next) {
        if (next == escapeOf(m_shell) && m_at < m_text.size()) {
            appendNext();
        } else if (next == '#' && !m_isInWord) {
            while (m_at < m_text.size() && !nextIsOneOf(u"\n"))
                ++m_at;
        } else if (next == '\n' && isFlagNext()) {
            endWord();
        } else if (QStringView(u"\n|;&").contains(next)) {
            endCommand();
        } else if (next == '>' || next == '<') {
            startRedirection();
        } else if (next.isSpace()) {
            endWord();
        } else {
            append({&next, 1});
        }
    }

    Status readQuoted(QChar quote) {
        m_isInWord = true;
        const bool doublesQuotes = m_shell != Shell::Posix;
        const bool hasEscapes = quote == '"' && m_shell != Shell::Cmd;
        while (m_at < m_text.size()) {
            const QChar next = m_text[m_at++];
            const bool isEscape = hasEscapes && next == escapeOf(m_shell) && nextIsOneOf(u"\"\\$`");
            const bool isDoubled = doublesQuotes && next == quote && nextIsOneOf({&quote, 1});
            if (isEscape || isDoubled)
                appendNext();
            else if (next == quote)
                return {};
            else
                append({&next, 1});
        }
        return fail(ErrorCode::Usage, fillIn(Tr::tr("The command has a %1 that is never closed."), QString(quote)));
    }

    void startRedirection() {
        // The 2 of "2>log" is no word.
        if (m_word.size() == 1 && m_word.front().isDigit())
            dropWord();
        endWord();
        while (nextIsOneOf(u">&"))
            ++m_at;
        m_isRedirected = true;
    }

    void dropWord() {
        m_word.clear();
        m_isInWord = false;
    }

    void endWord() {
        if (!m_isInWord)
            return;
        if (!m_isRedirected)
            m_words << m_word;
        m_isRedirected = false;
        dropWord();
    }

    void endCommand() {
        endWord();
        if (!m_words.isEmpty())
            m_commands.push_back(m_words);
        m_words.clear();
        m_isRedirected = false;
    }

    const QString m_text;
    const Shell m_shell;
    qsizetype m_at = 0;
    QString m_word;
    /// A word may be empty, if it is quoted.
    bool m_isInWord = false;
    /// The next word names a file for a redirection.
    bool m_isRedirected = false;
    QStringList m_words;
    std::vector<QStringList> m_commands;
};

} // namespace

Result<std::vector<QStringList>> splitCommands(const QString& text, Shell shell) {
    const QString lines = QString(text).remove('\r');
    const Shell actual = shellOfText(lines, shell);
    return Splitter(asTyped(lines, actual), actual).split();
}

} // namespace tensorscope
