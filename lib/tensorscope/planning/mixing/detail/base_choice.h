#pragma once

#include <tensorscope/core/checkpoint.h>

namespace tensorscope {

/// Whether its header says that it was quantized with an imatrix.
bool statesImatrix(const Checkpoint& model);
/// The keys that say so start with this.
constexpr std::string_view imatrixKeyPrefix = "quantize.imatrix.";

/// The model that gives a mix its metadata and its list of tensors: the first if the user chose it, or else one with
/// the list that most have.
Result<CheckpointPtr> chooseBase(const std::vector<CheckpointPtr>& models, bool isFirstChosen);

/// Where the others list other tensors than the base, or give the model another name.
QStringList departuresFrom(const Checkpoint& base, const std::vector<CheckpointPtr>& models);

} // namespace tensorscope
