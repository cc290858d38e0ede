#pragma once

#include <tensorscope/core/result.h>

// Memory is counted in powers of two, as cards are sold. Files are not: see `formatBytes`.
namespace tensorscope {

constexpr uint64_t mebibyte = uint64_t(1) << 20;
constexpr uint64_t gibibyte = uint64_t(1) << 30;

/// "512 MiB", "23.4 GiB", "128 GiB".
QString formatMemory(uint64_t bytes);
/// "24G", "24 GB" and "24GiB" are the same, and so is a plain "24". A decimal comma is read as a point.
Result<uint64_t> parseMemory(const QString& text);

} // namespace tensorscope
