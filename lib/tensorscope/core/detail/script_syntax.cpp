#include <tensorscope/core/detail/script_syntax.h>

namespace tensorscope::detail {

namespace {

QString withoutHereDocuments(const QString& text, QHash<QString, QStringList>& documents) {
    // Within double parentheses, the two signs shift a number.
    static const QRegularExpression document(
        R"re((?m)^(?!.*\(\()([^#\n]*?)<<-?[ \t]*["'\\]?(\w++)["']?(.*+)\n((?:.*+\n)*?)[ \t]*\2[ \t]*$)re");
    static const QRegularExpression target(R"re((?:>|\btee\b)[ \t]*("[^"]*"|[^\s<>|;&]+))re");
    return replaceEach(text, document, [&](const QRegularExpressionMatch& match) -> QString {
        const QString name = "tensorscope_document_" + QString::number(documents.size());
        documents[name] = QStringList{match.captured(4)};
        const QString reference = " \"${" + name + "}\" ";
        const QRegularExpressionMatch file = target.match(match.captured(1) + ' ' + match.captured(3));
        if (file.hasMatch())
            return writeFileCommand.toString() + ' ' + file.captured(1) + reference;
        return match.captured(1) + reference + match.captured(3);
    });
}

QString withoutSubstitutions(const QString& text) {
    static const QRegularExpression substitution(R"(\$(\((?:'[^'\n]*+'|[^()']++|'|(?1))*+\)))");
    static const QRegularExpression sequence(R"(^\(\s*seq (\d+) (\d+)\s*\)$)");
    static const QRegularExpression variable(R"(\$\{?([A-Za-z_]\w*))");
    static const QRegularExpression flagBeforeEach(R"((?:s.\^.|["'])(--[a-z][\w-]*) )");
    return replaceEach(text, substitution, [](const QRegularExpressionMatch& match) -> QString {
        const QString body = match.captured(1);
        if (const QRegularExpressionMatch numbers = sequence.match(body); numbers.hasMatch())
            return '{' + numbers.captured(1) + ".." + numbers.captured(2) + '}';
        const QString input = variable.match(body).captured(1);
        if (input.isEmpty())
            return match.captured().simplified();
        const QString flag = flagBeforeEach.match(body).captured(1);
        return "${" + (flag.isEmpty() ? input : input + '@' + flag) + '}';
    });
}

QString withoutArrays(const QString& text) {
    static const QRegularExpression array(R"re((?<![^\s;])(\w+\+?=)\(((?:"[^"]*+"|'[^']*+'|#.*+|[^()"'#]++)*+)\))re");
    static const QRegularExpression lineEnd(R"re(("[^"]*+"|'[^']*+')(*SKIP)(*FAIL)|#.*+|\\?\n)re");
    return replaceEach(text, array, [](const QRegularExpressionMatch& match) -> QString {
        return ';' + setArrayCommand.toString() + ' ' + match.captured(1) + ' ' +
               match.captured(2).replace(lineEnd, " ");
    });
}

} // namespace

PlainScript plainScriptOf(const QString& code) {
    static const QRegularExpression commentInCommand("`#[^`\n]*`");
    static const QRegularExpression definition(R"((?m)^[ \t]*(?|function (\w+)(?: ?\(\))?|(\w+) ?\(\))\s*\{)");
    PlainScript plain;
    plain.text = withoutArrays(withoutSubstitutions(withoutHereDocuments(code, plain.documents)));
    plain.text.remove(commentInCommand).replace(definition, defineCommand.toString() + R"( \1;)");
    return plain;
}

QStringList codeIn(const QString& text) {
    static const QRegularExpression block(R"((?ms)^[ \t]*```[^\n`]*\n(.*?)^[ \t]*```)");
    // Only in a line of prose, as a shell has its own use for these quotes.
    static const QRegularExpression span(R"((?m)^[A-Z][\w ,:.']* `([^`\n]+)`)");
    QStringList pieces;
    for (const QRegularExpression* pattern : {&block, &span}) {
        for (const QRegularExpressionMatch& match : pattern->globalMatch(text))
            pieces << match.captured(1);
        if (!pieces.isEmpty())
            break;
    }
    return pieces;
}

} // namespace tensorscope::detail
