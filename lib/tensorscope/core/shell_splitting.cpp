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

/// Undoes what web pages and word processors do to a command.
QString asTyped(QString text) {
    text.remove('\r');
    text.replace(QChar(0x00A0), ' ');
    text.replace(QRegularExpression(R"([\x{201C}\x{201D}])"), "\"");
    text.replace(QRegularExpression(R"([\x{2018}\x{2019}])"), "'");
    text.remove(QRegularExpression(R"(^\s*```.*$)", QRegularExpression::MultilineOption));
    return text;
}

class Splitter {
public:
    Splitter(QString text, Shell shell) : m_text(std::move(text)), m_shell(shell) {}

    Result<std::vector<ShellWords>> split() {
        while (m_at < m_text.size()) {
            if (!m_isInWord)
                m_wordStart = m_at;
            if (nextIsOneOf(m_shell == Shell::Cmd ? u"\"" : u"\"'"))
                TS_TRY(readQuoted());
            else
                readUnquoted();
        }
        endCommand();
        return m_commands;
    }

private:
    bool nextIsOneOf(QStringView characters) const { return m_at < m_text.size() && characters.contains(m_text[m_at]); }

    /// The length of what the pattern matches here, or zero.
    qsizetype lengthOf(const QRegularExpression& pattern) const {
        const auto here = QRegularExpression::AnchorAtOffsetMatchOption;
        return pattern.match(m_text, m_at, QRegularExpression::NormalMatch, here).capturedLength();
    }

    /// Flags that stand on lines of their own, as in a configuration file, belong to the command above.
    bool isFlagNext() const {
        static const QRegularExpression flag(R"((?:\s++|#.*+)*+[-\x{2013}\x{2014}])");
        return lengthOf(flag) > 0;
    }

    /// Model cards put blanks and comments after the character that continues a line, though no shell allows that.
    bool skipContinuation() {
        static const QRegularExpression restOfLine(R"(.(?:[ \t]+(?:#.*)?)?\n)");
        const qsizetype length = m_text[m_at] == escapeOf(m_shell) ? lengthOf(restOfLine) : 0;
        m_at += length;
        return length > 0;
    }

    /// Of `$(nproc --all)` or `<your key>`, whose blanks and signs part nothing. Zero if neither is next.
    qsizetype lengthOfInsertion() const {
        static const QRegularExpression insertion(R"(\$(\((?:[^()\n]++|(?1))*+\))|<\w(?:[^<>\n]*[^<>\s])?>)");
        return nextIsOneOf(u"$<") ? lengthOf(insertion) : 0;
    }

    void take(qsizetype count) {
        m_word += QStringView(m_text).mid(m_at, count);
        m_at += count;
        m_wordEnd = m_at;
        m_isInWord = true;
    }

    void readUnquoted() {
        const QChar next = m_text[m_at];
        if (skipContinuation()) {
            if (isFlagNext())
                endWord();
        } else if (next == escapeOf(m_shell) && m_at + 1 < m_text.size()) {
            ++m_at;
            take(1);
        } else if (const qsizetype length = lengthOfInsertion(); length > 0) {
            take(length);
        } else if (next == '#' && !m_isInWord) {
            while (m_at < m_text.size() && !nextIsOneOf(u"\n"))
                ++m_at;
        } else if (nextIsOneOf(u"<>")) {
            startRedirection();
        } else if (nextIsOneOf(u"|;&") || (next == '\n' && !isFlagNext())) {
            endCommand();
            ++m_at;
        } else if (next.isSpace()) {
            endWord();
            ++m_at;
        } else {
            take(1);
        }
    }

    Status readQuoted() {
        const QChar quote = m_text[m_at++];
        const bool doublesQuotes = m_shell != Shell::Posix;
        const bool hasEscapes = quote == '"' && m_shell != Shell::Cmd;
        while (m_at < m_text.size()) {
            if (hasEscapes && skipContinuation())
                continue;
            const QChar next = m_text[m_at++];
            const bool isEscape = hasEscapes && next == escapeOf(m_shell) && nextIsOneOf(u"\"\\$`");
            const bool isDoubled = doublesQuotes && next == quote && nextIsOneOf({&quote, 1});
            if (isEscape || isDoubled) {
                take(1);
            } else if (next == quote) {
                // Even an empty pair of quotes is a word.
                take(0);
                return {};
            } else {
                m_word += next;
            }
        }
        return fail(ErrorCode::Usage, fillIn(Tr::tr("The command has a %1 that is never closed."), QString(quote)));
    }

    void startRedirection() {
        // The 2 of "2>log" is no word.
        if (m_word.size() == 1 && m_word.front().isDigit())
            dropWord();
        endWord();
        while (nextIsOneOf(u"<>&"))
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
            m_words << ShellWord{.text = m_word, .spelling = m_text.mid(m_wordStart, m_wordEnd - m_wordStart)};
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
    qsizetype m_wordStart = 0;
    qsizetype m_wordEnd = 0;
    bool m_isInWord = false;
    /// The next word names a file for a redirection.
    bool m_isRedirected = false;
    ShellWords m_words;
    std::vector<ShellWords> m_commands;
};

} // namespace

Result<std::vector<ShellWords>> splitCommands(const QString& text, Shell shell) {
    const QString typed = asTyped(text);
    const Shell actual = shellOfText(typed, shell);
    TS_ASSIGN(std::vector<ShellWords> commands, Splitter(typed, actual).split());
    if (actual != shell)
        for (ShellWords& words : commands)
            words = literalWords(textsOf(words));
    return commands;
}

} // namespace tensorscope
