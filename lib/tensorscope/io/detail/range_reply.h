#pragma once

#include <tensorscope/io/remote_file.h>

namespace tensorscope {

/// How a server has treated the range requests for one file. Its readers share it.
struct RangeHistory {
    std::atomic<bool> honoured = false;
    std::atomic<bool> ignored = false;
    /// What was received only to reach the start of a range.
    std::atomic<uint64_t> discardedBytes = 0;
};

/// The error for a file that is no longer the one that was opened.
Failure changedOnServer(const SourceInfo& file);

/// Checks one reply against the range that was asked for, and hands on only bytes that are the file's.
class RangeReply {
public:
    struct Expected {
        const SourceInfo& file;
        /// Null for a file that a commit pins.
        const QByteArray* validator;
        RangeHistory& history;
        /// A server that is not known to ignore ranges is asked again, rather than read from the start of the file.
        bool insistsOnRange;
    };

    /// `left` shrinks as bytes go to `sink`.
    RangeReply(const Expected& expected, ByteRange& left, const ByteSink& sink)
        : m_expected(expected), m_left(left), m_sink(sink) {}

    /// A BodySink.
    bool receive(const HttpResponse& response, std::span<const uint8_t> piece);
    /// Call after a body that came to its end.
    void finish();

    /// What was wrong with the reply. Network means that a page stood in for the file, as during maintenance.
    const Status& verdict() const { return m_verdict; }

    /// A failure here is ours, and no reason to ask again.
    const Status& delivery() const { return m_delivery; }

private:
    Status judgePartial(const HttpResponse& response) const;
    Status judgeWhole(const HttpResponse& response);
    Status checkValidator(const HttpResponse& response) const;
    Status acceptWholeFile();
    bool hold(std::span<const uint8_t> piece);
    bool release();
    bool deliver(std::span<const uint8_t> piece);

    Expected m_expected;
    ByteRange& m_left;
    const ByteSink& m_sink;
    uint64_t m_skip = 0;
    /// Set while a body without a length has yet to show that it is the file.
    std::optional<QByteArray> m_held;
    Status m_verdict;
    Status m_delivery;
};

} // namespace tensorscope
