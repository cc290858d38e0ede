#include <tensorscope/core/shell.h>

#include <QRegularExpression>

namespace tensorscope {

namespace {

/// Windows' shells take a comma or an equals sign for a separator in some places, so such words are quoted too.
bool isHarmlessOnWindows(const QString& word) {
    static const QRegularExpression harmless(R"(\A[A-Za-z0-9_+:./\\-]+\z)");
    // PowerShell cuts what it takes for a parameter's name at a dot or a colon.
    static const QRegularExpression cutApart(R"(\A-[A-Za-z_].*[.:])");
    return word.contains(harmless) && !word.contains(cutApart);
}

QString quotedForPowerShell(QString word) {
    // It ends a string at typographic quotes too.
    static const QRegularExpression quote(R"((['\x{2018}-\x{201B}]))");
    return '\'' + word.replace(quote, R"(\1\1)") + '\'';
}

QString quotedForCmd(QString word) {
    // The program halves the backslashes before a quote, and only those.
    static const QRegularExpression backslashesBeforeQuote(R"((\\+)(?=["%]|\z))");
    word.replace(backslashesBeforeQuote, R"(\1\1)");
    word.replace('"', R"("")");
    // A percent sign is expanded even inside quotes, where it cannot be escaped.
    word.replace('%', R"("^%")");
    return '"' + word + '"';
}

} // namespace

std::string_view shellName(Shell shell) {
    switch (shell) {
    case Shell::PowerShell: return "powershell";
    case Shell::Cmd: return "cmd";
    case Shell::Posix: break;
    }
    return "posix";
}

QString shellTitle(Shell shell) {
    switch (shell) {
    case Shell::PowerShell: return "PowerShell";
    case Shell::Cmd: return "cmd.exe";
    case Shell::Posix: break;
    }
    return "bash, zsh, fish";
}

std::optional<Shell> shellNamed(const QString& name) {
    static const QRegularExpression folderAndExtension(R"(^.*[/\\]|\.exe$)");
    const QString program = name.trimmed().toLower().remove(folderAndExtension);
    if (QStringList{"posix", "sh", "bash", "zsh", "fish", "dash", "ksh"}.contains(program))
        return Shell::Posix;
    if (program == "powershell" || program == "pwsh")
        return Shell::PowerShell;
    if (program == "cmd")
        return Shell::Cmd;
    return std::nullopt;
}

ShellWords literalWords(const QStringList& texts) {
    ShellWords words;
    for (const QString& text : texts)
        words << ShellWord{.text = text};
    return words;
}

QStringList textsOf(const ShellWords& words) {
    QStringList texts;
    for (const ShellWord& word : words)
        texts << word.text;
    return texts;
}

QString quotedWord(const QString& word, Shell shell) {
    if (shell == Shell::Posix)
        return shellQuoted(word);
    if (isHarmlessOnWindows(word))
        return word;
    return shell == Shell::PowerShell ? quotedForPowerShell(word) : quotedForCmd(word);
}

QString commandLine(const QStringList& words, Shell shell) {
    return commandLine(literalWords(words), shell);
}

QString commandLine(const ShellWords& words, Shell shell) {
    QStringList parts;
    for (const ShellWord& word : words)
        parts << (word.spelling.isEmpty() ? quotedWord(word.text, shell) : word.spelling);
    // To PowerShell, a line that starts with a quote is a text and no command.
    const bool startsWithQuote = parts.value(0).startsWith('\'') || parts.value(0).startsWith('"');
    if (shell == Shell::PowerShell && startsWithQuote)
        parts.prepend("&");
    return parts.join(' ');
}

} // namespace tensorscope
