#pragma once

#include <tensorscope/core/byte_ranges.h>
#include <tensorscope/core/checkpoint.h>
#include <tensorscope/core/job.h>

// Finds what is wrong in a guess at a published file without downloading all of it.

namespace tensorscope {

/// A range that may be wrong, and a few bytes of it that tell whether it is.
struct Suspect {
    ByteRange range;
    ByteRange telltale;
};

/// Runs of zeros, and runs of values that no weight has. `model` describes `guess`, and may be null. What lies in
/// `known` is passed over. Progress is in bytes.
Result<std::vector<Suspect>> findDamage(const ByteSource& guess, const Checkpoint* model, const ByteRanges& known,
                                        Job& job);

/// Each tensor, as a new quantization of the same type changes nearly all its bytes.
std::vector<Suspect> tensorsAsSuspects(const Checkpoint& model, uint64_t size, const ByteRanges& known);

enum class Sampling {
    /// Asks for more only if one of the first few is wrong.
    FewFirst,
    All,
};

/// The ranges whose telltales differ from the published bytes. The telltales cost at most 1% of the file.
Result<ByteRanges> confirmSuspects(std::vector<Suspect> suspects, const ByteSource& guess, const ByteSource& published,
                                   Sampling sampling, Job& job);

} // namespace tensorscope
