#include "support/served_request.h"

#include <array>

namespace tensorscope::test {

QByteArray contentLength(qsizetype bytes) {
    return "Content-Length: " + QByteArray::number(bytes);
}

bool ServedRequest::read() {
    QByteArray text;
    std::array<char, 4096> buffer{};
    while (!text.endsWith("\r\n\r\n")) {
        const auto count = qsizetype(socket.receive(buffer, stop));
        if (count == 0)
            return false;
        text.append(buffer.data(), count);
    }
    const QByteArrayList lines = text.trimmed().split('\n');
    const QByteArray target = lines.front().split(' ').value(1);
    isHead = text.startsWith("HEAD");
    path = target.split('?').front();
    // A client that takes us for its proxy names the whole link.
    if (const QByteArray scheme = "http://"; path.startsWith(scheme))
        path = path.mid(path.indexOf('/', scheme.size()));
    query = QUrlQuery(QString(target.split('?').value(1)));
    headers.clear();
    for (const QByteArray& line : lines.mid(1)) {
        const qsizetype colon = line.indexOf(':');
        headers[line.left(colon).toLower()] = line.mid(colon + 1).trimmed();
    }
    return true;
}

bool ServedRequest::begin(int status, const QByteArrayList& lines) const {
    QByteArray text = "HTTP/1.1 " + QByteArray::number(status) + " X\r\n";
    for (const QByteArray& line : lines)
        text += line + "\r\n";
    return send(text + "\r\n");
}

bool ServedRequest::reply(int status, QByteArrayList lines, const QByteArray& body) const {
    lines << contentLength(body.size());
    if (!begin(status, lines))
        return false;
    return isHead || send(body);
}

void ServedRequest::waitForHangUp() const {
    char byte = 0;
    socket.receive({&byte, 1}, stop);
}

} // namespace tensorscope::test
