#include <tensorscope/io/detail/pace.h>

#include <algorithm>
#include <vector>

namespace tensorscope {

namespace {

constexpr size_t ratesKept = 16;
/// A connection is replaced if its siblings are this many times as fast.
constexpr double laggingFactor = 10;
/// In bytes a second. No working connection is this slow, so no sibling is needed to tell.
constexpr double drippingRate = 200;
/// A shorter reply arrives in one burst, and says little about the rate.
constexpr uint64_t leastBytesForRate = 128 << 10;

double rateOf(uint64_t bytes, Pace::Clock::duration time) {
    constexpr double shortestSeconds = 0.001;
    return double(bytes) / std::max(std::chrono::duration<double>(time).count(), shortestSeconds);
}

} // namespace

void ServerRecords::noteAnswer(const QString& server) {
    const std::lock_guard lock(m_mutex);
    m_rates.try_emplace(server);
}

bool ServerRecords::hasAnswered(const QString& server) const {
    const std::lock_guard lock(m_mutex);
    return m_rates.contains(server);
}

void ServerRecords::noteService(const QString& server) {
    const std::lock_guard lock(m_mutex);
    m_serving.insert(server);
}

bool ServerRecords::hasServed(const QString& server) const {
    const std::lock_guard lock(m_mutex);
    return m_serving.contains(server);
}

void ServerRecords::addRate(const QString& server, double rate) {
    const std::lock_guard lock(m_mutex);
    std::deque<double>& rates = m_rates[server];
    rates.push_back(rate);
    if (rates.size() > ratesKept)
        rates.pop_front();
}

std::optional<double> ServerRecords::typicalRate(const QString& server) const {
    const std::lock_guard lock(m_mutex);
    const auto found = m_rates.find(server);
    if (found == m_rates.end() || found->second.empty())
        return std::nullopt;
    std::vector<double> rates(found->second.begin(), found->second.end());
    std::sort(rates.begin(), rates.end());
    return rates[rates.size() / 2];
}

void Pace::start() {
    m_windowStart = Clock::now();
    m_bytes = 0;
}

void Pace::received(uint64_t bytes, Clock::duration handling) {
    m_bytes += bytes;
    if (m_windowStart)
        *m_windowStart += handling;
}

bool Pace::lags() {
    if (!m_windowStart || Clock::now() - *m_windowStart < m_window)
        return false;
    const double rate = rateOf(m_bytes, Clock::now() - *m_windowStart);
    const double siblingRate = m_records.typicalRate(m_server).value_or(0);
    m_records.addRate(m_server, rate);
    start();
    return rate < drippingRate || rate * laggingFactor < siblingRate;
}

void Pace::finish() {
    if (m_windowStart && m_bytes >= leastBytesForRate)
        m_records.addRate(m_server, rateOf(m_bytes, Clock::now() - *m_windowStart));
}

} // namespace tensorscope
