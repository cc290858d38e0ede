#pragma once

#include "cli/command_set.h"

#include <tensorscope/transfer/estimate.h>
#include <tensorscope/transfer/transfer.h>

// What the commands that write a model share.
namespace tensorscope::cli {

struct OutputOptions {
    std::string output;
    bool dryRun = false;
    std::string retryFor;
    std::string planToSave;
};

/// `-o`, `--force`, `--retry-for` and `--dry-run`.
void declareOutput(Flags& flags, OutputOptions& options);
void declareSavePlan(Flags& flags, OutputOptions& options);

/// The speed limit is not among them, as the process's budget holds it.
Result<TransferOptions> transferOptionsOf(const Context& context, const OutputOptions& options);
/// A real run refuses to start without room, so a dry one says so.
void warnOfFullDisk(Context& context, const Estimate& estimate);

/// Adds to the JSON object of a result.
using MoreFields = std::function<void(JsonWriter&)>;
/// Plans a get, splice or edit, runs it unless this is a dry run, and prints its cost.
Status carryOut(Context& context, const Request& request, const OutputOptions& options,
                const MoreFields& addFields = {});

} // namespace tensorscope::cli
