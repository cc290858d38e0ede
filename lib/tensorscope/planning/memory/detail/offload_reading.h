#pragma once

#include <tensorscope/io/machine.h>
#include <tensorscope/planning/memory/detail/flag_values.h>
#include <tensorscope/planning/memory/placement.h>

namespace tensorscope {

/// The GPUs that llama.cpp would find: the machine's that are left visible, or as many as the command implies.
std::vector<Gpu> gpusFoundBy(const LlamaCommand& command, const Machine& machine);

/// `own` are the flags of the model to place. A draft model shares the split of the main one, so that is in `main`.
Result<Offload> readOffload(const FlagValues& own, const FlagValues& main, const std::vector<Gpu>& found,
                            const Machine& machine);
/// `-ts` gives a share to a card that is not among the GPUs.
bool hasIdleShares(const FlagValues& main, const Offload& offload);

} // namespace tensorscope
