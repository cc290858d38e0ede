#pragma once

#include <tensorscope/formats/catalog.h>

namespace tensorscope {

/// What a listed file is by its path alone. Empty for a file that is nothing to open.
std::optional<EntryKind> kindOfListed(const QString& path);
/// Finds the drafts and imatrices whose names a model could have too, by the other entries.
void settleDoubtfulKinds(std::vector<CatalogEntry>& entries);

} // namespace tensorscope
