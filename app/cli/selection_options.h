#pragma once

#include "cli/command_set.h"

#include <tensorscope/analysis/selection.h>

namespace tensorscope::cli {

/// Which tensors a command is to work on.
struct ChosenTensors {
    Selection selection;
    /// Empty for all.
    NumberSet experts;
};

/// The flags of a SELECTION, as typed.
struct SelectionOptions {
    Words patterns;
    Words names;
    Words types;
    Words excludes;
    std::string layers;
    std::string experts;
    bool all = false;

    void declare(Flags& flags);
    bool isGiven() const;
    /// Needs no model, so that a mistyped flag does not wait for a download to be noticed.
    Result<ChosenTensors> parse() const;
};

/// Warns of each name that the model lacks.
Result<TensorIndices> findTensors(Context& context, const Checkpoint& model, const ChosenTensors& chosen);

} // namespace tensorscope::cli
