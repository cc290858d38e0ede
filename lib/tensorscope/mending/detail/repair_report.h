#pragma once

#include <tensorscope/mending/detail/file_work.h>

namespace tensorscope {

/// Puts planned work into figures and words: its cost, what changes, and any reason to object.
RepairPlan reportOf(const Storage& storage, std::shared_ptr<const RepairWork> work, const Counterparts& pairs);

} // namespace tensorscope
