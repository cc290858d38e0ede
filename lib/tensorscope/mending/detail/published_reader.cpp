#include <tensorscope/core/limits.h>
#include <tensorscope/mending/detail/local_model.h>
#include <tensorscope/mending/detail/published_reader.h>

namespace tensorscope {

namespace {

/// Keeps what the parser reads, so that the header is not downloaded a second time to be written.
class KeepingSource : public ByteSource {
public:
    explicit KeepingSource(SourcePtr file) : ByteSource(file->info()), m_file(std::move(file)) {}

    Status stream(uint64_t offset, uint64_t length, const ByteSink& sink, const std::stop_token& stop) const override {
        TS_ASSIGN(const QByteArray bytes, m_file->readBytes(offset, length, stop));
        {
            const std::lock_guard lock(m_mutex);
            m_kept.emplace(offset, bytes);
        }
        return sink(bytesOf(viewOf(bytes)));
    }

    bool ignoresRanges() const override { return m_file->ignoresRanges(); }

    /// All that was read from the start on without a gap.
    QByteArray takeStart() const {
        QByteArray start;
        for (const auto& [offset, bytes] : std::exchange(m_kept, {}))
            if (offset == uint64_t(start.size()))
                start += bytes;
        return start;
    }

private:
    SourcePtr m_file;
    mutable std::mutex m_mutex;
    mutable std::map<uint64_t, QByteArray> m_kept;
};

} // namespace

ByteSink CountedSource::counting(const ByteSink& sink) const {
    return [this, &sink](std::span<const uint8_t> piece) {
        if (info().remote)
            m_downloadedBytes += piece.size();
        return sink(piece);
    };
}

Status CountedSource::stream(uint64_t offset, uint64_t length, const ByteSink& sink,
                             const std::stop_token& stop) const {
    return m_file->stream(offset, length, counting(sink), stop);
}

Status CountedSource::streamPatiently(ByteRange range, const ByteSink& sink, OutageWait& wait,
                                      const std::stop_token& stop) const {
    return m_file->streamPatiently(range, counting(sink), wait, stop);
}

Result<PublishedHeader> readPublishedHeader(const SourcePtr& file, const std::stop_token& stop) {
    const auto keeping = std::make_shared<KeepingSource>(file);
    PublishedHeader header;
    TS_ASSIGN(header.model, readHeaderIfAny(keeping, stop));
    header.bytes = keeping->takeStart();
    if (!header.model)
        return header;
    const uint64_t held = header.bytes.size();
    const uint64_t dataStart = std::min(header.model->shards.front().dataStart, file->size());
    if (held < dataStart && dataStart <= limits::headerBytes) {
        TS_ASSIGN(const QByteArray padding, file->readBytes(held, dataStart - held, stop));
        header.bytes += padding;
    }
    return header;
}

} // namespace tensorscope
