#pragma once

#include <tensorscope/planning/assignment.h>
#include <tensorscope/transfer/planning.h>

// Hybrids to and from an Assignment.

namespace tensorscope {

/// Takes what `planHybrid` does, and fails where it would. Also fails, with Unsupported, for a hybrid that adds tensors
/// or lays a slice of experts over one, as that has no single source for each tensor of the base.
Result<Assignment> assignmentOf(const CheckpointPtr& base, const std::vector<CheckpointPtr>& donors,
                                const HybridRequest& request);

/// The request that builds it, still without an output. A tensor that is to be quantized comes from the first source
/// that has it in that type. Fails with NotFound if none does.
Result<HybridRequest> hybridOf(const Assignment& assignment);

/// For each take, whether leaving it out changes nothing: earlier ones cover it, or it only restates the base.
/// `plan` is that of `request` with these `donors`.
std::vector<bool> idleTakesOf(const HybridRequest& request, const std::vector<CheckpointPtr>& donors,
                              const HybridPlan& plan);

} // namespace tensorscope
