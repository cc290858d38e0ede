#pragma once

#include <tensorscope/core/metadata.h>

#include <stop_token>

namespace tensorscope {

/// Whether the key or the value holds `text`, in any case. Of an array only the first items count.
bool entryMatches(const MetadataEntry& entry, const QString& text);

/// The positions of the items that hold `text`, in any case. If `text` is a position, that item comes first.
Result<std::vector<uint32_t>> searchItems(const ArrayView& items, const QString& text,
                                          const std::stop_token& stop = {});

} // namespace tensorscope
