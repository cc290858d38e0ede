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
};

/// If the text has fenced blocks, as a model card does, only those are read. A `$(…)` stands for the variable or
/// here-document that it is given, since scripts only tidy their lists that way. A loop's variable has all its values
/// at once, one to a line.
Result<ShellScript> readScript(const QString& text);

} // namespace tensorscope
