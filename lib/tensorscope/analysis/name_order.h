#pragma once

#include <tensorscope/core/checkpoint.h>

namespace tensorscope {

/// Each tensor's place among the names, with numbers in numeric order: blk.2 comes before blk.10.
std::vector<uint32_t> nameRanksOf(const Checkpoint& model);

} // namespace tensorscope
