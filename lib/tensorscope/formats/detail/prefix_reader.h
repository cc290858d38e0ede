#pragma once

#include <tensorscope/core/byte_source.h>
#include <tensorscope/io/cache.h>

namespace tensorscope {

/// The start of a file, grown on demand. Bytes it holds, or the cache holds, are never asked for again.
class PrefixReader {
public:
    /// `start` is where the prefix begins, for a file that holds several shards.
    PrefixReader(SourcePtr source, uint64_t start, Cache* cache, std::stop_token stop);

    const SourcePtr& source() const { return m_source; }

    const QByteArray& bytes() const { return m_bytes; }

    uint64_t start() const { return m_start; }

    uint64_t available() const { return m_source->size() - m_start; }

    /// If fewer than `least` bytes are held, reads on to `likely`. Both stop at the end of the file.
    Status grow(uint64_t least, uint64_t likely = 0);
    /// Keeps a remote file's first `length` bytes for next time.
    void remember(uint64_t length);
    /// Drops bytes that came from the cache, there too, so that they are fetched again. False if none did, or if the
    /// server is out of reach.
    bool forgetCached();

private:
    std::string cacheKey() const;

    SourcePtr m_source;
    uint64_t m_start;
    Cache* m_cache;
    std::stop_token m_stop;
    QByteArray m_bytes;
    bool m_fetched = false;
    bool m_isFromCache = false;
};

} // namespace tensorscope
