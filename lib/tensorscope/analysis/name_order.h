#pragma once

#include <tensorscope/core/checkpoint.h>

namespace tensorscope {

/// Compares as the name does, but with numbers in numeric order.
std::string sortKeyOf(std::string_view name);

/// Each tensor's place among the names, with numbers in numeric order: blk.2 comes before blk.10.
std::vector<uint32_t> nameRanksOf(const Checkpoint& model);

} // namespace tensorscope
