#include <tensorscope/core/job.h>
#include <tensorscope/formats/detail/prefix_reader.h>
#include <tensorscope/quant/checked.h>

namespace tensorscope {

PrefixReader::PrefixReader(SourcePtr source, uint64_t start, Cache* cache, std::stop_token stop)
    : m_source(std::move(source)), m_start(start), m_cache(m_source->info().remote ? cache : nullptr),
      m_stop(std::move(stop)) {
    if (m_cache && (m_source->info().versioned || m_source->info().offline))
        m_bytes = m_cache->load(Cache::Kind::Header, cacheKey()).value_or(QByteArray());
    m_isFromCache = !m_bytes.isEmpty();
}

std::string PrefixReader::cacheKey() const {
    return m_source->info().identity + '@' + std::to_string(m_start);
}

Status PrefixReader::grow(uint64_t least, uint64_t likely) {
    const uint64_t held = m_bytes.size();
    if (held >= std::min(least, available()))
        return {};
    const uint64_t missing = std::min(std::max(least, likely), available()) - held;
    m_bytes.resize(m_bytes.size() + qsizetype(missing));
    m_fetched = true;

    // Servers limit each connection, so a large header comes over several.
    const bool inParallel = m_source->info().remote && !m_source->ignoresRanges();
    const uint64_t pieces = inParallel ? std::clamp<uint64_t>(missing >> 20, 1, 6) : 1;
    const uint64_t pieceBytes = divideRoundingUp(missing, pieces);
    const std::span target(reinterpret_cast<uint8_t*>(m_bytes.data()) + held, missing);
    return parallelFor(pieces, int(pieces), m_stop, [&](size_t piece, const std::stop_token& stop) {
        const uint64_t at = piece * pieceBytes;
        return m_source->read(m_start + held + at, target.subspan(at, std::min(pieceBytes, missing - at)), stop);
    });
}

void PrefixReader::remember(uint64_t length) {
    if (m_cache && m_fetched)
        m_cache->store(Cache::Kind::Header, cacheKey(), m_source->info().address, viewOf(m_bytes).substr(0, length));
}

bool PrefixReader::forgetCached() {
    if (!m_isFromCache || m_source->info().offline)
        return false;
    m_cache->forget(Cache::Kind::Header, cacheKey());
    m_bytes.clear();
    m_isFromCache = false;
    return true;
}

} // namespace tensorscope
