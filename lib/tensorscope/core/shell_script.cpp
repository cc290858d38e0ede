#include <tensorscope/core/detail/script_syntax.h>
#include <tensorscope/core/limits.h>
#include <tensorscope/core/shell.h>
#include <tensorscope/core/shell_script.h>

#include <QSet>

#include <span>

namespace tensorscope {

namespace {

using Commands = std::span<const ShellWords>;

/// The words of a command after those that only mark its place in a compound one.
ShellWords withoutKeywords(ShellWords words) {
    static const QStringList keywords = {"export", "local", "readonly", "declare", "do", "then", "else"};
    const auto isCaseLabel = [](const QString& word) { return word.endsWith(')') && !word.contains('('); };
    while (!words.isEmpty() && (keywords.contains(words.front().text) || isCaseLabel(words.front().text)))
        words.removeFirst();
    return words;
}

QString firstWordOf(const ShellWords& command) {
    return withoutKeywords(command).value(0).text;
}

/// The commands up to the `closer` that belongs to an opener just before them.
Commands bodyOf(Commands rest, const QStringList& openers, const QString& closer) {
    int depth = 1;
    for (size_t i = 0; i < rest.size(); ++i) {
        const QString word = firstWordOf(rest[i]);
        depth += int(openers.contains(word)) - int(word == closer);
        if (depth == 0)
            return rest.first(i);
    }
    return rest;
}

class ScriptReader {
public:
    Status read(const QString& code) {
        const detail::PlainScript plain = detail::plainScriptOf(code);
        m_variables.insert(plain.documents);
        TS_ASSIGN(const std::vector<ShellWords> commands, splitCommands(plain.text, Shell::Posix));
        readCommands(commands);
        if (isExhausted())
            return fail(ErrorCode::OverLimit,
                        fillIn(Tr::tr("The script's variables hold more than the limit of %1 characters."),
                               formatCount(limits::scriptCharacters)));
        return {};
    }

    const ShellScript& script() const { return m_script; }

private:
    bool isExhausted() const { return m_work > limits::scriptCharacters; }

    QString valueOf(const QRegularExpressionMatch& reference) {
        static const QRegularExpression line(R"((?m)^[ \t]*+([^#\s].*))");
        const QString name = reference.captured("name");
        const auto known = m_variables.constFind(name);
        if (known == m_variables.constEnd() || isExhausted())
            return reference.captured("fallback").isNull() ? reference.captured() : reference.captured("fallback");
        if (m_conditional.contains(name) && !m_script.doubtfulVariables.contains(name))
            m_script.doubtfulVariables << name;
        QString value = known->join('\n');
        m_work += uint64_t(value.size()) + 1;
        const QString flag = reference.captured("flag");
        if (flag.isEmpty())
            return value;
        QStringList flagged;
        for (const QRegularExpressionMatch& match : line.globalMatch(value))
            flagged << flag << match.captured(1);
        return flagged.join(' ');
    }

    QString filledIn(const QString& text) {
        static const QRegularExpression variable(
            R"(\$(?|(?<name>\w+)|\{(?<name>\w+)(?:\[[@*]\]|:?[-=](?<fallback>[^{}]*)|@(?<flag>[\w-]+)|[%#/^,][^{}]*)?\}))");
        return detail::replaceEach(text, variable, [this](const auto& match) { return valueOf(match); });
    }

    QStringList expanded(const ShellWord& word, bool followsFlag) {
        static const QRegularExpression wholeArray(R"(^\$\{(\w+)\[[@*]\]\}$)");
        static const QRegularExpression blanks(R"(\s+)");
        m_work += uint64_t(word.text.size()) + 1;
        if (word.spelling.startsWith('\''))
            return {word.text};
        const QString text = filledIn(word.text);
        const auto array = m_variables.constFind(wholeArray.match(word.text).captured(1));
        if (array != m_variables.constEnd())
            return *array;
        // A flag's value may be a list that a `$(…)` would have joined, and that is still in lines here.
        const bool isValue = followsFlag && !text.trimmed().startsWith("--");
        const bool isSplit = word.spelling.startsWith('$') && !text.startsWith('$') && !isValue;
        return isSplit ? text.split(blanks, Qt::SkipEmptyParts) : QStringList{text};
    }

    void assign(const QString& name, const QStringList& value) {
        m_script.values << value.join('\n');
        if (m_openBranches > 0 && m_variables.contains(name) && m_variables[name] != value) {
            m_conditional << name;
            return;
        }
        m_conditional.remove(name);
        m_variables[name] = value;
    }

    /// False if the word is no assignment.
    bool readAssignment(const QString& word) {
        static const QRegularExpression assignment(R"((?s)^([A-Za-z_]\w*)(\+?)=(.*)$)");
        const QRegularExpressionMatch match = assignment.match(word);
        if (!match.hasMatch())
            return false;
        const QString name = match.captured(1);
        const bool appends = match.capturedLength(2) > 0 && m_variables.contains(name);
        assign(name, {filledIn((appends ? "${" + name + '}' : QString()) + match.captured(3))});
        return true;
    }

    /// `target` is NAME= or NAME+=.
    void readArray(const QString& target, const QStringList& items) {
        if (target.endsWith("+=") && m_openBranches > 0)
            m_conditional << target.chopped(2);
        else if (target.endsWith("+="))
            m_variables[target.chopped(2)] << items;
        else if (target.endsWith('='))
            assign(target.chopped(1), items);
    }

    /// The program and its arguments, after the assignments before it have been made.
    QStringList wordsOf(const ShellWords& command) {
        QStringList words;
        ++m_work;
        for (const ShellWord& word : withoutKeywords(command))
            if (!words.isEmpty() || !readAssignment(word.text))
                words << expanded(word, !words.isEmpty() && words.back().startsWith("--"));
        return words;
    }

    void readLoop(const QString& name, const QStringList& items, Commands body) {
        static const QRegularExpression range(R"(^\{(\d{1,4})\.\.(\d{1,4})\}$)");
        for (const QString& item : items) {
            const QRegularExpressionMatch numbers = range.match(item);
            const int last = numbers.captured(2).toInt();
            for (int number = numbers.captured(1).toInt(); number <= last && !isExhausted(); ++number) {
                m_variables[name] = QStringList{numbers.hasMatch() ? QString::number(number) : item};
                readCommands(body);
            }
        }
    }

    void readCall(const QStringList& words) {
        for (qsizetype i = 1; i < words.size(); ++i)
            m_variables[QString::number(i)] = QStringList{words[i]};
        // A copy, as the body may define functions.
        readCommands(std::vector(m_functions.value(words.front())));
    }

    void readSimpleCommand(const QStringList& words) {
        const QString& program = words.front();
        if (program == "if" || program == "case")
            ++m_openBranches;
        else if (program == "fi" || program == "esac")
            m_openBranches = std::max(0, m_openBranches - 1);
        else if (program == detail::setArrayCommand && words.size() >= 2)
            readArray(words[1], words.mid(2));
        else if (program == detail::writeFileCommand && words.size() == 3)
            m_script.files[words[1]] += words[2];
        else if (program == "read" && words.size() >= 3)
            assign(words[words.size() - 2], {words.back()});
        else if (program == "eval")
            readCommands(splitCommands(words.mid(1).join(' '), Shell::Posix).value_or(std::vector<ShellWords>()));
        else if (m_functions.contains(program))
            readCall(words);
        else if (program != "echo" && program != "printf")
            m_script.commands.push_back(words);
    }

    void readCommands(Commands commands) {
        // A function may call itself.
        constexpr int deepest = 8;
        if (m_depth == deepest)
            return;
        ++m_depth;
        while (!commands.empty() && !isExhausted()) {
            const QStringList words = wordsOf(commands.front());
            commands = commands.subspan(1);
            Commands body;
            if (words.value(0) == "for" && words.value(2) == "in") {
                body = bodyOf(commands, {"for", "while", "until"}, "done");
                readLoop(words[1], words.mid(3), body);
            } else if (words.value(0) == detail::defineCommand) {
                body = bodyOf(commands, {"{", detail::defineCommand.toString()}, "}");
                m_functions[words.value(1)].assign(body.begin(), body.end());
            } else if (!words.isEmpty()) {
                readSimpleCommand(words);
            }
            m_work += body.size();
            commands = commands.subspan(body.size());
        }
        --m_depth;
    }

    ShellScript m_script;
    QHash<QString, QStringList> m_variables;
    QHash<QString, std::vector<ShellWords>> m_functions;
    /// The variables to which a branch would have given another value.
    QSet<QString> m_conditional;
    int m_openBranches = 0;
    int m_depth = 0;
    /// In characters. A variable that doubles itself, or loops within loops, must not fill the memory.
    uint64_t m_work = 0;
};

} // namespace

Result<ShellScript> readScript(const QString& text) {
    ScriptReader reader;
    const QStringList pieces = detail::codeIn(text);
    if (pieces.isEmpty())
        TS_TRY(reader.read(text));
    // A block may be a program's output or in another language, and so need not be readable.
    for (const QString& piece : pieces)
        if (const Status status = reader.read(piece); failedWith(status, ErrorCode::OverLimit))
            return Failure(status.error());
    return reader.script();
}

} // namespace tensorscope
