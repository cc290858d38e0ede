// What the headers and the first bytes of a reply say about the file that was asked for.
#include <tensorscope/io/remote_file.h>

#include <QRegularExpression>

namespace tensorscope {

bool isUnexpectedPage(const QString& fileName, std::string_view start) {
    static const QRegularExpression pageName(R"(\.x?html?$)", QRegularExpression::CaseInsensitiveOption);
    static const QRegularExpression pageStart(R"(\A\s*<(!doctype\s+html|html|head|body|h1|title)\b)",
                                              QRegularExpression::CaseInsensitiveOption);
    constexpr size_t tellingBytes = 256;
    return !pageName.match(fileName).hasMatch() && pageStart.match(fromUtf8(start.substr(0, tellingBytes))).hasMatch();
}

Failure pageInPlaceOf(const SourceInfo& file) {
    return fail(ErrorCode::Network, Tr::tr("The server sent a page in place of the file."), file.address);
}

QByteArray validatorOf(const HttpResponse& response) {
    QByteArray etag = response.header("etag");
    if (etag.isEmpty())
        return response.header("last-modified");
    // A proxy may mark the same tag as weak in one reply and not in the next.
    return etag.replace("W/", "");
}

std::optional<ContentRange> contentRangeOf(const HttpResponse& response) {
    // "bytes FIRST-LAST/TOTAL", with a star for an unknown total. Eighteen digits cannot overflow.
    static const QRegularExpression form(R"(^bytes (\d{1,18})-(\d{1,18})/(?:(\d{1,18})|\*)$)");
    const QRegularExpressionMatch match = form.match(QString::fromLatin1(response.header("content-range")));
    if (!match.hasMatch())
        return std::nullopt;
    ContentRange range{.first = match.captured(1).toULongLong(), .last = match.captured(2).toULongLong()};
    if (match.hasCaptured(3))
        range.total = match.captured(3).toULongLong();
    return range;
}

Status checkNotEncoded(const HttpResponse& response) {
    const QByteArray encoding = response.header("content-encoding").toLower();
    if (encoding.isEmpty() || encoding == "identity")
        return {};
    const QString pattern =
        Tr::tr("The server compressed the file (%1) although asked not to, so byte ranges cannot be trusted.");
    return fail(ErrorCode::Protocol, fillIn(pattern, viewOf(encoding)));
}

} // namespace tensorscope
