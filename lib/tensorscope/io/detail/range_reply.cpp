#include <tensorscope/core/limits.h>
#include <tensorscope/io/detail/range_reply.h>

namespace tensorscope {

namespace {

/// No error page is this long.
constexpr qsizetype provingBytes = 1 << 20;

} // namespace

Failure changedOnServer(const SourceInfo& file) {
    return fail(ErrorCode::SourceChanged,
                Tr::tr("The file changed on the server while it was being read. Try again to get the new version."),
                file.address);
}

bool RangeReply::receive(const HttpResponse& response, std::span<const uint8_t> piece) {
    if (!piece.empty())
        return m_held ? hold(piece) : deliver(piece);
    if (response.status == 206)
        m_verdict = judgePartial(response);
    else if (response.status == 200)
        m_verdict = judgeWhole(response);
    else
        m_verdict = refusal(response);
    if (m_verdict && response.status == 206)
        m_expected.history.honoured = true;
    return m_verdict.has_value();
}

void RangeReply::finish() {
    if (!m_held || !m_verdict)
        return;
    if (uint64_t(m_held->size()) == m_expected.file.size)
        release();
    else
        m_verdict = pageInPlaceOf(m_expected.file);
}

Status RangeReply::judgePartial(const HttpResponse& response) const {
    TS_TRY(checkNotEncoded(response));
    TS_TRY(checkValidator(response));
    const std::optional<ContentRange> range = contentRangeOf(response);
    if (range && range->total.value_or(m_expected.file.size) != m_expected.file.size)
        return changedOnServer(m_expected.file);
    // A shorter range is legal; the rest is asked for again.
    const bool isWithinAsked = range && range->first == m_left.offset && range->last >= range->first &&
                               range->last < m_left.offset + m_left.length;
    const uint64_t length = isWithinAsked ? range->last - range->first + 1 : 0;
    if (!isWithinAsked || response.number("content-length").value_or(length) != length)
        return fail(ErrorCode::Protocol, Tr::tr("The server sent other bytes than were asked for."));
    return {};
}

Status RangeReply::judgeWhole(const HttpResponse& response) {
    const std::optional<uint64_t> length = response.number("content-length");
    const bool isPage = response.header("content-type").toLower().startsWith("text/html");
    // A file cannot change under its commit, and a server that honours ranges would have done so for a new version.
    const bool cannotBeNewVersion = !m_expected.validator || m_expected.history.honoured || isPage;
    if (length && *length != m_expected.file.size)
        return cannotBeNewVersion ? pageInPlaceOf(m_expected.file) : changedOnServer(m_expected.file);
    const Status isSameVersion = checkNotEncoded(response).and_then([&] { return checkValidator(response); });
    if (!isSameVersion)
        return isPage ? pageInPlaceOf(m_expected.file) : isSameVersion;
    if (length)
        return acceptWholeFile();
    // Without a length, nothing would show a long page to be wrong before the range is full.
    if (isPage || m_expected.history.honoured)
        return pageInPlaceOf(m_expected.file);
    m_held.emplace();
    return {};
}

Status RangeReply::checkValidator(const HttpResponse& response) const {
    const QByteArray validator = validatorOf(response);
    if (m_expected.validator && !validator.isEmpty() && validator != *m_expected.validator)
        return changedOnServer(m_expected.file);
    return {};
}

Status RangeReply::acceptWholeFile() {
    RangeHistory& history = m_expected.history;
    const bool askedForAll = m_left.length == m_expected.file.size;
    if (askedForAll)
        return {};
    if (!history.ignored && m_expected.insistsOnRange)
        return rangesIgnored(m_expected.file);
    if (!history.honoured)
        history.ignored = true;
    if (m_left.offset > limits::unaskedBytes)
        return rangesIgnored(m_expected.file);
    if (history.discardedBytes.fetch_add(m_left.offset) + m_left.offset > limits::unaskedBytes * 2)
        return rangesIgnored(m_expected.file);
    m_skip = m_left.offset;
    return {};
}

bool RangeReply::hold(std::span<const uint8_t> piece) {
    m_held->append(textOf(piece).data(), std::ssize(piece));
    if (uint64_t(m_held->size()) > m_expected.file.size) {
        m_verdict = pageInPlaceOf(m_expected.file);
        return false;
    }
    return m_held->size() < provingBytes || release();
}

bool RangeReply::release() {
    const QByteArray bytes = *std::exchange(m_held, std::nullopt);
    if (isUnexpectedPage(m_expected.file.fileName, viewOf(bytes)))
        m_verdict = pageInPlaceOf(m_expected.file);
    else
        m_verdict = acceptWholeFile();
    return m_verdict && deliver(bytesOf(viewOf(bytes)));
}

bool RangeReply::deliver(std::span<const uint8_t> piece) {
    const uint64_t skipped = std::min<uint64_t>(m_skip, piece.size());
    const uint64_t taken = std::min<uint64_t>(piece.size() - skipped, m_left.length);
    m_skip -= skipped;
    m_left.offset += taken;
    m_left.length -= taken;
    if (taken > 0)
        m_delivery = m_sink(piece.subspan(skipped, taken));
    // A reply that ends where asked is read to its end, which keeps the connection.
    return m_delivery && skipped + taken == piece.size();
}

} // namespace tensorscope
