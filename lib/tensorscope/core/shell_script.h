#pragma once

#include <tensorscope/core/result.h>

#include <QMap>
#include <QStringList>

namespace tensorscope {

/// What a shell script would pass to its programs, as far as reading it tells. Nothing is run.
struct ShellScript {
    /// With the script's own variables filled in. Any other variable stays as it is written.
    std::vector<QStringList> commands;
    /// What it assigns to variables, in order.
    QStringList values;
    /// What it writes from here-documents, by the path as it has it.
    QMap<QString, QString> files;
    /// Those that were used, and that an `if` or a `case` may change. Each has kept its first value.
    QStringList doubtfulVariables;
};

/// Of a Markdown text, such as a model card, only the code is read. Loops and functions are followed. A `$(…)` stands
/// for the variable or here-document that it is given, since scripts only tidy their lists that way.
Result<ShellScript> readScript(const QString& text);

} // namespace tensorscope
