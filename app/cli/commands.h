#pragma once

#include "cli/command_set.h"

// Each family of commands is one file, with one struct for its options.

namespace tensorscope::cli {

/// info, ls, meta, map
void addHeaderCommands(CommandSet& commands);
/// stats, check
void addValueCommands(CommandSet& commands);
/// diff
void addCompareCommands(CommandSet& commands);
/// recipe
void addRecipeCommands(CommandSet& commands);
/// fit, machine
void addFitCommands(CommandSet& commands);
/// get, splice, run, fetch
void addTransferCommands(CommandSet& commands);
/// edit
void addEditCommands(CommandSet& commands);
/// verify, repair
void addMendCommands(CommandSet& commands);
/// tokens
void addTokenCommands(CommandSet& commands);
/// imatrix
void addImatrixCommands(CommandSet& commands);
/// mix
void addMixCommands(CommandSet& commands);
/// font encode, font glyph
void addFontCommands(CommandSet& commands);
/// Those of the group `font` that are about text.
void addFontTextCommands(CommandSet& commands);
/// search, files, local
void addBrowseCommands(CommandSet& commands);
/// cache list, cache clear, diagnostics
void addUpkeepCommands(CommandSet& commands);

} // namespace tensorscope::cli
