#pragma once

#include "cli/command_set.h"

namespace tensorscope::cli {

/// The MACHINE of docs/command-line.md, as typed.
struct MachineOptions {
    std::string cards;
    std::string ram;
    std::string context;
    std::string cacheType;
    std::string backend;
    std::string margin;
    std::string shell;
    bool isUnified = false;

    void declare(Flags& flags);
    bool isGiven() const;

    /// `base`, with what was typed in place of its own.
    Result<Machine> appliedTo(Machine base) const;
    /// The saved machine as the flags change it. Empty if there is none and no flag gives any memory.
    Result<std::optional<Machine>> resolve(Context& context) const;
};

/// The error for a command that needs a machine, and has none.
Failure machineNeeded();

} // namespace tensorscope::cli
