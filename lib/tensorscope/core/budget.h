#pragma once

#include <tensorscope/core/speed_limit.h>

#include <atomic>
#include <condition_variable>
#include <list>
#include <memory>

namespace tensorscope {

/// A number of like things that threads borrow and give back.
class Allowance {
    struct GiveBack {
        void operator()(Allowance* allowance) const;
    };

public:
    /// One borrowed thing, given back when this is destroyed.
    using Share = std::unique_ptr<Allowance, GiveBack>;

    explicit Allowance(int size) : m_size(size) {}

    int size() const;
    /// Shares that are out stay valid when the allowance shrinks.
    void resize(int size);

    /// Null if all are out.
    Share tryTake();
    /// Waits for its turn. First come, first served, so that a long job cannot starve a short one.
    Result<Share> take(const std::stop_token& stop);

private:
    mutable std::mutex m_mutex;
    std::condition_variable_any m_changed;
    int m_size;
    int m_taken = 0;
    uint64_t m_nextTicket = 0;
    std::list<uint64_t> m_queue;
};

/// What the user allows the process on the network.
struct NetworkLimits {
    static constexpr int mostConnections = 64;

    /// Requests in flight at once, whatever they are for.
    int connections = mostConnections;
    /// How many of them one download or scan uses.
    int workers = 8;
    /// Over all connections, or zero for no limit.
    uint64_t bytesPerSecond = 0;
};

/// What the operating system can bear. The defaults suit its usual limits; `platform::prepareProcess` reads them.
struct SystemLimits {
    int connections = NetworkLimits::mostConnections;
    /// Threads that `parallelFor` starts, in all its calls together.
    int threads = 128;
    /// Source files that stay open between reads.
    int openFiles = 256;
};

/// The connections, threads, open files and speed that all work in the process shares.
/// There is one, because what it rations belongs to the process. Any thread may call any member.
class Budget {
public:
    static Budget& ofProcess();

    void setNetworkLimits(const NetworkLimits& limits);
    void setSystemLimits(const SystemLimits& limits);

    int workers() const { return m_workers; }

    Allowance connections{SystemLimits().connections};
    Allowance threads{SystemLimits().threads};
    Allowance openFiles{SystemLimits().openFiles};
    SpeedLimit speed{0};

private:
    Budget() = default;

    std::mutex m_mutex;
    NetworkLimits m_network;
    SystemLimits m_system;
    std::atomic<int> m_workers = NetworkLimits().workers;
};

} // namespace tensorscope
