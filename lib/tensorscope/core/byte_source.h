#pragma once

#include <tensorscope/core/result.h>

#include <functional>
#include <memory>
#include <stop_token>

namespace tensorscope {

struct SourceInfo {
    /// A path or link that opens this file again, as the user gave it. Never holds credentials.
    QString address;
    /// The same, fixed to the commit that was read.
    QString pinnedAddress;
    QString fileName;
    /// Where the file is from, fit to publish: a Hub path, a link, or a local file's bare name.
    QString origin;
    QString commit;
    uint64_t size = 0;
    /// Differs whenever the content does, as far as the file system or server tells.
    std::string identity;
    /// The content's SHA-256, where the Hub gives it.
    std::string sha256;
    /// Reading costs network traffic.
    bool remote = false;
    /// False where the server gives nothing to tell two versions apart.
    bool versioned = true;
    /// False where the server sends no length. `size` is then zero.
    bool sizeKnown = true;
    /// The server was out of reach, and these facts are from the cache.
    bool offline = false;
    /// Git's hash of a small file, which the Hub gives in place of a SHA-256.
    std::string gitHash;
    /// Set for a signed link: as `identity`, but equal after the signature was renewed.
    std::string unsignedIdentity;
    /// A local file whose edit in place was interrupted. It reads as it was before, but only here.
    bool hasUnfinishedEdit = false;
    /// Set for a file of the Hub that is read from the copy in another program's cache.
    QString borrowedPath;
};

class OutageWait;

struct ByteRange {
    uint64_t offset;
    uint64_t length;

    static ByteRange between(uint64_t start, uint64_t end) { return {.offset = start, .length = end - start}; }

    uint64_t end() const { return offset + length; }
};

using ByteSink = std::function<Status(std::span<const uint8_t>)>;

/// A file, wherever it is. Any number of threads may read at once.
class ByteSource {
public:
    explicit ByteSource(SourceInfo info) : m_info(std::move(info)) {}

    virtual ~ByteSource() = default;
    ByteSource(const ByteSource&) = delete;
    ByteSource& operator=(const ByteSource&) = delete;

    const SourceInfo& info() const { return m_info; }

    uint64_t size() const { return m_info.size; }

    /// Hands exactly the range to `sink`, in order and in pieces, or fails. The sink may run on another thread.
    virtual Status stream(uint64_t offset, uint64_t length, const ByteSink& sink,
                          const std::stop_token& stop) const = 0;
    virtual Status read(uint64_t offset, std::span<uint8_t> into, const std::stop_token& stop) const;

    /// As `stream`, for work that nobody watches: a server that fails is tried again for as long as `wait` allows.
    virtual Status streamPatiently(ByteRange range, const ByteSink& sink, OutageWait& wait,
                                   const std::stop_token& stop) const;

    /// Fails with SourceChanged if the file is no longer the one that was opened.
    virtual Status verifyUnchanged(const std::stop_token& /*stop*/) const { return {}; }

    /// True once the server has answered a range request with the whole file.
    virtual bool ignoresRanges() const { return false; }

    Result<QByteArray> readBytes(uint64_t offset, uint64_t length, const std::stop_token& stop) const;

protected:
    Status checkRange(uint64_t offset, uint64_t length) const;

private:
    SourceInfo m_info;
};

using SourcePtr = std::shared_ptr<const ByteSource>;

SourcePtr memorySource(QByteArray bytes, SourceInfo info = {});
/// The parts of a byte-split file, end to end.
SourcePtr joinedSource(std::vector<SourcePtr> parts);

class Job;

Result<std::string> sha256Of(const ByteSource& source, Job& job);

} // namespace tensorscope
