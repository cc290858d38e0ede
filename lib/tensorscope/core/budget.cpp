#include <tensorscope/core/budget.h>

#include <algorithm>
#include <cassert>

namespace tensorscope {

void Allowance::GiveBack::operator()(Allowance* allowance) const {
    const std::lock_guard lock(allowance->m_mutex);
    assert(allowance->m_taken > 0);
    --allowance->m_taken;
    allowance->m_changed.notify_all();
}

int Allowance::size() const {
    const std::lock_guard lock(m_mutex);
    return m_size;
}

void Allowance::resize(int size) {
    const std::lock_guard lock(m_mutex);
    m_size = size;
    m_changed.notify_all();
}

Allowance::Share Allowance::tryTake() {
    const std::lock_guard lock(m_mutex);
    if (m_taken >= m_size || !m_queue.empty())
        return nullptr;
    ++m_taken;
    return Share(this);
}

Result<Allowance::Share> Allowance::take(const std::stop_token& stop) {
    std::unique_lock lock(m_mutex);
    const uint64_t ticket = m_nextTicket++;
    const auto place = m_queue.insert(m_queue.end(), ticket);
    const bool isServed = m_changed.wait(lock, stop, [&] { return m_queue.front() == ticket && m_taken < m_size; });
    m_queue.erase(place);
    m_changed.notify_all();
    if (!isServed)
        return cancelled();
    ++m_taken;
    return Share(this);
}

Budget& Budget::ofProcess() {
    // Never destroyed: a static object of another file may give back a share while the program ends.
    static auto* const budget = new Budget;
    return *budget;
}

void Budget::setNetworkLimits(const NetworkLimits& limits) {
    const std::lock_guard lock(m_mutex);
    m_network = limits;
    m_workers = std::max(1, limits.workers);
    connections.resize(std::max(1, std::min(m_network.connections, m_system.connections)));
    speed.setRate(limits.bytesPerSecond);
}

void Budget::setSystemLimits(const SystemLimits& limits) {
    const std::lock_guard lock(m_mutex);
    m_system = limits;
    connections.resize(std::max(1, std::min(m_network.connections, m_system.connections)));
    threads.resize(limits.threads);
    openFiles.resize(limits.openFiles);
}

} // namespace tensorscope
