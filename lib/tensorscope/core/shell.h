#pragma once

#include <tensorscope/core/result.h>

#include <QStringList>

namespace tensorscope {

enum class Shell { Posix, PowerShell, Cmd };

inline constexpr std::array allShells = {Shell::Posix, Shell::PowerShell, Shell::Cmd};

/// The stable name in flags and files.
std::string_view shellName(Shell shell);
QString shellTitle(Shell shell);
/// Also by a program's name or path, such as /bin/zsh or pwsh.exe, in any case.
std::optional<Shell> shellNamed(const QString& name);

struct ShellWord {
    /// Without its quotes, and with nothing expanded.
    QString text;
    /// As the user typed it, so that `$HOME` is still a variable when it is written again. Empty for any other word.
    QString spelling;

    bool operator==(const ShellWord&) const = default;
};

using ShellWords = QList<ShellWord>;

ShellWords literalWords(const QStringList& texts);
QStringList textsOf(const ShellWords& words);

/// What that shell reads as the one argument `word`.
QString quotedWord(const QString& word, Shell shell);
/// One line from which that shell gives a program exactly these words.
QString commandLine(const QStringList& words, Shell shell);
/// The same, but a word with a spelling keeps it.
QString commandLine(const ShellWords& words, Shell shell);

/// The words of each command in a pasted text. Lines, pipes, `;` and `&&` part commands; comments and redirections are
/// left out, and nothing is expanded. The text is read as `shell` would, unless it plainly is for another. Its
/// words then have no spelling.
Result<std::vector<ShellWords>> splitCommands(const QString& text, Shell shell);

} // namespace tensorscope
