#pragma once

#include <tensorscope/formats/catalog.h>

namespace tensorscope {

/// The models in the repository or folder that holds `file`. An ordinary link has none, as it cannot be listed.
Result<Catalog> neighboursOf(const Storage& storage, const Location& file, const std::stop_token& stop = {});

/// Fills in what names cannot tell of the entries on this disk: whether they are missing, a subset or a hybrid.
/// Reads their first headers.
void inspectLocalEntries(Catalog& catalog, const std::stop_token& stop = {});

} // namespace tensorscope
