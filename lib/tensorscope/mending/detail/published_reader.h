#pragma once

#include <tensorscope/core/checkpoint.h>

#include <atomic>

namespace tensorscope {

/// A published file that counts what is downloaded of it.
class CountedSource : public ByteSource {
public:
    explicit CountedSource(SourcePtr file) : ByteSource(file->info()), m_file(std::move(file)) {}

    uint64_t downloadedBytes() const { return m_downloadedBytes; }

    Status stream(uint64_t offset, uint64_t length, const ByteSink& sink, const std::stop_token& stop) const override;
    Status streamPatiently(ByteRange range, const ByteSink& sink, OutageWait& wait,
                           const std::stop_token& stop) const override;

    Status verifyUnchanged(const std::stop_token& stop) const override { return m_file->verifyUnchanged(stop); }

    bool ignoresRanges() const override { return m_file->ignoresRanges(); }

private:
    ByteSink counting(const ByteSink& sink) const;

    SourcePtr m_file;
    mutable std::atomic<uint64_t> m_downloadedBytes = 0;
};

struct PublishedHeader {
    /// Null if the file is no model.
    CheckpointPtr model;
    /// The start of the file: the header with its padding, and what was read ahead.
    QByteArray bytes;
};

Result<PublishedHeader> readPublishedHeader(const SourcePtr& file, const std::stop_token& stop);

} // namespace tensorscope
