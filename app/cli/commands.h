#pragma once

#include "cli/context.h"

namespace tensorscope::cli {

// header_commands.cpp
Status info(Context& context);
Status list(Context& context);
Status meta(Context& context);
Status map(Context& context);

// transfer_commands.cpp
Status get(Context& context);
Status splice(Context& context);
Status edit(Context& context);
Status fetch(Context& context);
Status runPlan(Context& context);

// value_commands.cpp
Status stats(Context& context);
Status check(Context& context);

// compare_commands.cpp
Status diff(Context& context);
Status recipe(Context& context);

// font_commands.cpp
Status fontEncode(Context& context);
Status fontGlyph(Context& context);

// browse_commands.cpp
Status search(Context& context);
Status files(Context& context);
Status local(Context& context);
Status cacheList(Context& context);
Status cacheClear(Context& context);

/// The `problems` field of `info` and `check`.
void writeProblems(JsonWriter& json, const Checkpoint& model, const std::vector<Problem>& problems);
/// The tensors that the flags name, with a warning for each `--name` that the model lacks.
Result<TensorIndices> selectedTensors(Context& context, const Checkpoint& model, const Selection& selection);

} // namespace tensorscope::cli
