#include <tensorscope/core/limits.h>
#include <tensorscope/core/shell.h>
#include <tensorscope/core/shell_script.h>

#include <QRegularExpression>

namespace tensorscope {

namespace {

// What `splitCommands` does not know is first rewritten as plain commands with these names.
constexpr QStringView setArray = u"tensorscope:array";
constexpr QStringView writeFile = u"tensorscope:file";

template <class Replacement>
QString replaceEach(const QString& text, const QRegularExpression& pattern, const Replacement& replacement) {
    QString result;
    qsizetype done = 0;
    for (const QRegularExpressionMatch& match : pattern.globalMatch(text)) {
        result += QStringView(text).mid(done, match.capturedStart() - done);
        result += replacement(match);
        done = match.capturedEnd();
    }
    return result + text.mid(done);
}

QString codeOf(const QString& text) {
    static const QRegularExpression block(R"((?ms)^[ \t]*```[^\n`]*\n(.*?)^[ \t]*```)");
    QString code;
    for (const QRegularExpressionMatch& match : block.globalMatch(text))
        code += match.captured(1);
    return code.isEmpty() ? text : code;
}

QString withoutSubstitutions(const QString& text) {
    static const QRegularExpression substitution(R"(\$(\((?:'[^'\n]*+'|[^()']++|'|(?1))*+\)))");
    static const QRegularExpression variable(R"(\$\{?([A-Za-z_]\w*))");
    return replaceEach(text, substitution, [](const QRegularExpressionMatch& match) {
        const QRegularExpressionMatch input = variable.match(match.captured(1));
        return input.hasMatch() ? "${" + input.captured(1) + '}' : match.captured().simplified();
    });
}

QString withoutArrays(const QString& text) {
    static const QRegularExpression array(R"re((?<![^\s;])(\w+\+?=)\(((?:"[^"]*+"|'[^']*+'|#.*+|[^()"'#]++)*+)\))re");
    static const QRegularExpression lineEnd(R"re(("[^"]*+"|'[^']*+')(*SKIP)(*FAIL)|#.*+|\\?\n)re");
    return replaceEach(text, array, [](const QRegularExpressionMatch& match) {
        return ';' + setArray.toString() + ' ' + match.captured(1) + ' ' + match.captured(2).replace(lineEnd, " ");
    });
}

class ScriptReader {
public:
    Result<ShellScript> read(const QString& text) {
        const QString plain = withoutArrays(withoutSubstitutions(withoutHereDocuments(codeOf(text))));
        TS_ASSIGN(const std::vector<ShellWords> commands, splitCommands(plain, Shell::Posix));
        for (const ShellWords& words : commands) {
            readCommand(words);
            if (m_filledIn > limits::scriptCharacters)
                return fail(ErrorCode::OverLimit, fillIn(Tr::tr("The script's variables hold more than the limit of "
                                                                "%1 characters."),
                                                         formatCount(limits::scriptCharacters)));
        }
        return m_script;
    }

private:
    /// Each becomes a variable.
    QString withoutHereDocuments(const QString& text) {
        static const QRegularExpression document(
            R"re((?m)^([^#\n]*?)<<-?[ \t]*["'\\]?(\w++)["']?(.*+)\n((?:.*+\n)*?)[ \t]*\2[ \t]*$)re");
        static const QRegularExpression target(R"re((?:>|\btee\b)[ \t]*("[^"]*"|[^\s<>|;&]+))re");
        return replaceEach(text, document, [this](const QRegularExpressionMatch& match) {
            const QString name = "tensorscope_document_" + QString::number(m_variables.size());
            m_variables[name] = QStringList{match.captured(4)};
            const QString reference = " \"${" + name + "}\" ";
            const QRegularExpressionMatch file = target.match(match.captured(1) + ' ' + match.captured(3));
            if (file.hasMatch())
                return QString(writeFile.toString() + ' ' + file.captured(1) + reference);
            return QString(match.captured(1) + reference + match.captured(3));
        });
    }

    QString filledIn(const QString& text) {
        static const QRegularExpression variable(R"(\$(?|(\w+)|\{(\w+)(?:\[[@*]\]|:?[-=]([^{}]*)|[%#/][^{}]*)?\}))");
        return replaceEach(text, variable, [this](const QRegularExpressionMatch& match) {
            const auto known = m_variables.constFind(match.captured(1));
            if (known == m_variables.constEnd() || m_filledIn > limits::scriptCharacters)
                return match.captured(2).isNull() ? match.captured() : match.captured(2);
            QString value = known->join('\n');
            m_filledIn += uint64_t(value.size()) + 1;
            return value;
        });
    }

    QStringList expanded(const ShellWord& word) {
        static const QRegularExpression wholeArray(R"(^\$\{(\w+)\[[@*]\]\}$)");
        static const QRegularExpression blanks(R"(\s+)");
        if (word.spelling.startsWith('\''))
            return {word.text};
        const QString text = filledIn(word.text);
        const auto array = m_variables.constFind(wholeArray.match(word.text).captured(1));
        if (array != m_variables.constEnd())
            return *array;
        // A list that a `$(…)` would have joined is still in lines, so only flags are taken apart.
        const bool holdsFlags = word.spelling.startsWith('$') && text.trimmed().startsWith("--");
        return holdsFlags ? text.split(blanks, Qt::SkipEmptyParts) : QStringList{text};
    }

    void assign(const QString& name, const QStringList& value) {
        m_variables[name] = value;
        m_script.values << value.join('\n');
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
        if (target.endsWith("+="))
            m_variables[target.chopped(2)] << items;
        else if (target.endsWith('='))
            assign(target.chopped(1), items);
    }

    void readCommand(const ShellWords& command) {
        static const QStringList keywords = {"export", "local", "readonly", "declare", "do", "then", "else", "{"};
        QStringList words;
        for (const ShellWord& word : command) {
            const bool isBeforeProgram = words.isEmpty() && (keywords.contains(word.text) || readAssignment(word.text));
            if (!isBeforeProgram)
                words << expanded(word);
        }
        if (words.isEmpty())
            return;
        const QString& program = words.front();
        if (program == setArray && words.size() >= 2)
            readArray(words[1], words.mid(2));
        else if (program == writeFile && words.size() == 3)
            m_script.files[words[1]] += words[2];
        else if (program == "for" && words.size() > 3)
            assign(words[1], words.mid(3));
        else if (program == "read" && words.size() >= 3)
            assign(words[words.size() - 2], {words.back()});
        else
            m_script.commands.push_back(words);
    }

    ShellScript m_script;
    QHash<QString, QStringList> m_variables;
    /// A variable that doubles itself on each line must not fill the memory.
    uint64_t m_filledIn = 0;
};

} // namespace

Result<ShellScript> readScript(const QString& text) {
    return ScriptReader().read(text);
}

} // namespace tensorscope
