#pragma once

#include <tensorscope/core/checkpoint.h>
#include <tensorscope/model/detail/loader_tables.h>

namespace tensorscope {

using Problems = std::vector<Problem>;

/// A fragment may leave out keys, and rows of its tensors. What it does have must still agree.
enum class Extent { Whole, Fragment };

void checkKeyTypes(Problems& problems, const Checkpoint& model);
void checkKeyValues(Problems& problems, const Checkpoint& model, Extent extent);
void checkNeededKeys(Problems& problems, const Checkpoint& model, const ArchitectureRow& architecture);
Problem missingKeys(const QStringList& names);
void checkTokenizerKeys(Problems& problems, const Checkpoint& model);

/// Whether it has so few of the tensors that its architecture needs that it cannot be meant to run.
bool lacksMostTensors(const Checkpoint& model, const ArchitectureRow& architecture);
/// Whether the shape of one of its tensors has one of these letters.
bool usesSize(const Checkpoint& model, const ArchitectureRow& architecture, std::string_view letters);
void checkLayerCount(Problems& problems, const Checkpoint& model, const ArchitectureRow& architecture);
void checkNeededTensors(Problems& problems, const Checkpoint& model, const ArchitectureRow& architecture);
void checkUnexpectedTensors(Problems& problems, const Checkpoint& model, const ArchitectureRow& architecture);
void checkShapesAndTypes(Problems& problems, const Checkpoint& model, const ArchitectureRow& architecture,
                         Extent extent);

/// Whether it says that it is an adapter, or has an adapter's tensors.
bool isMeantAsAdapter(const Checkpoint& model);
void checkAdapter(Problems& problems, const Checkpoint& adapter);

} // namespace tensorscope
