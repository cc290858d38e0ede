#pragma once

#include <tensorscope/core/job.h>

namespace tensorscope {

/// Lets the reads of one job sit out an outage, with a countdown on the job. Its workers share one.
class OutageWait {
public:
    /// `limit` is how long a read may go without a byte before the job fails.
    OutageWait(Job& job, std::chrono::milliseconds limit) : m_job(job), m_limit(limit) {}

    Job& job() const { return m_job; }

    std::chrono::milliseconds limit() const { return m_limit; }

    /// Once a server has sent the job something, a failure is an outage rather than a wrong address.
    void noteProgress() { m_hasProgress = true; }

    bool hasProgress() const { return m_hasProgress; }

private:
    Job& m_job;
    std::chrono::milliseconds m_limit;
    std::atomic<bool> m_hasProgress = false;
};

} // namespace tensorscope
