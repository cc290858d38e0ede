#pragma once

#include "cli/context.h"

#include <tensorscope/planning/memory/fit_advice.h>

// What `fit` prints.

namespace tensorscope::cli {

/// For flags that the user gave.
void printPrediction(Context& context, const Fit& fit, const MemoryModel& model, const std::optional<Machine>& machine);
/// `advice` is for a model that is too large.
void printChoice(Context& context, const ListedFit& chosen, const std::optional<FitAdvice>& advice,
                 const Machine& machine);
void printSurvey(Context& context, const std::vector<ListedFit>& fits, const Machine& machine);

} // namespace tensorscope::cli
