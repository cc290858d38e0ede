#pragma once

#include <QRegularExpression>
#include <QStringList>

// What `splitCommands` does not know of a script is first rewritten as plain commands and variables.

namespace tensorscope::detail {

/// NAME= or NAME+=, and then the items.
constexpr QStringView setArrayCommand = u"tensorscope:array";
/// The path and the content.
constexpr QStringView writeFileCommand = u"tensorscope:file";
/// The function's name. Its body follows, up to a closing brace.
constexpr QStringView defineCommand = u"tensorscope:function";

struct PlainScript {
    /// A `${NAME@--flag}` in it stands for each line of the variable, with that flag before it.
    QString text;
    /// The here-documents, by the variables that stand for them.
    QHash<QString, QStringList> documents;
};

PlainScript plainScriptOf(const QString& code);

/// The code blocks of a Markdown text, or else its spans of code. Empty for a text without either.
QStringList codeIn(const QString& text);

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

} // namespace tensorscope::detail
