#pragma once

#include <tensorscope/transfer/transfer_plan.h>

// The metadata in which a hybrid differs from its base.

namespace tensorscope {

/// Adds the sources and their commits, and for each tensor which of them it is from.
void recordSources(Metadata& keys, const Checkpoint& base, const std::vector<const Checkpoint*>& sourceOfTensor);

/// Makes `general.file_type` true of `result`. Among `sources` the base comes first.
/// Returns the base's entry if it was changed in place.
std::optional<MetadataEntry> correctFileType(Metadata& keys, const Checkpoint& result,
                                             const std::vector<const Checkpoint*>& sources);

/// The first release kept the base's file type, and its unfinished hybrids must still resume.
void rememberHeaderInVersion1(OutputFile& first, const MetadataEntry& inherited);

} // namespace tensorscope
