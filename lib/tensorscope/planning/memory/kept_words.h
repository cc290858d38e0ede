#pragma once

#include <tensorscope/core/shell.h>

#include <functional>

namespace tensorscope {

/// The parts of a pasted command that do not affect memory. They are kept to write the command again.
struct KeptWords {
    /// Earlier commands that set variables or change the folder.
    std::vector<ShellWords> preparations;
    /// The program, and what comes before it.
    ShellWords first = literalWords({"llama-server"});
    /// The paths of `-m`, `--mmproj` and `-md`, which may be those of a container or of another machine.
    ShellWord modelFile;
    ShellWord projectorFile;
    ShellWord draftFile;
    /// The flags that are passed over.
    ShellWords flags;

    /// With the `export` or the `-e` that would be left without it.
    void dropVariables(const std::function<bool(const QString& name)>& isDropped);

    bool operator==(const KeptWords&) const = default;
};

struct ShellVariable {
    QString name;
    QString value;
};

/// Of `A=1`, `$env:A=1` and `--env=A=1`.
std::optional<ShellVariable> variableSetBy(const ShellWord& word);
/// Whether the command belongs among the `preparations`.
bool isPreparation(const ShellWords& words);

} // namespace tensorscope
