#pragma once

#include <tensorscope/transfer/detail/earlier_work.h>
#include <tensorscope/transfer/transfer.h>

namespace tensorscope {

/// Fails if carrying out the plan would replace something that it may not, if a source cannot serve it, or if the disk
/// has no room for the rest. Changes nothing.
Status checkBeforeWriting(const TransferPlan& plan, const TransferOptions& options, const EarlierWork& earlier,
                          const std::stop_token& stop);

} // namespace tensorscope
