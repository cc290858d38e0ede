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

/// One line from which that shell gives a program exactly these words.
QString commandLine(const QStringList& words, Shell shell);

/// The words of each command in a pasted text. Lines, pipes, `;` and `&&` part commands; comments and redirections are
/// left out, and nothing is expanded. The text is read as `shell` would, unless it plainly is for another.
Result<std::vector<QStringList>> splitCommands(const QString& text, Shell shell);

} // namespace tensorscope
