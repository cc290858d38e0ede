#pragma once

#include <tensorscope/core/outage_wait.h>
#include <tensorscope/io/storage.h>
#include <tensorscope/transfer/transfer.h>

namespace tensorscope {

enum class ServerStanding {
    /// It is waited for only if it has served this storage before.
    Unknown,
    /// It has just answered for the file.
    Working,
};

/// Repeats a step of a job that has no patience of its own, such as opening its sources, until an outage is over.
template <class Step>
auto outlastingOutage(const Storage& storage, const TransferOptions& options, Job& job, ServerStanding standing,
                      const Step& step) -> decltype(step()) {
    OutageWait wait(job, options.outageWait);
    Backoff backoff(storage.environment(), Backoff::Patience::Interactive);
    backoff.becomePatient(&wait);
    while (true) {
        auto result = step();
        if (result || options.outageWait.count() == 0)
            return result;
        if (standing == ServerStanding::Unknown && !storage.hasBeenServedBy(result.error().source))
            return result;
        TS_TRY(backoff.after(result.error(), job.stopToken()));
    }
}

} // namespace tensorscope
