#pragma once

#include "support/socket.h"

#include <QByteArrayList>
#include <QUrlQuery>

#include <map>

namespace tensorscope::test {

QByteArray contentLength(qsizetype bytes);

/// The latest HTTP request on one connection, and the ways to answer it. These return false if the client has gone.
struct ServedRequest {
    const Socket& socket;
    std::stop_token stop;
    bool isHead = false;
    QByteArray path;
    QUrlQuery query;
    /// By their names in lower case.
    std::map<QByteArray, QByteArray> headers;

    /// Waits for the next request. None has a body, so each ends with its blank line.
    bool read();

    QByteArray header(const char* name) const { return headers.contains(name) ? headers.at(name) : QByteArray(); }

    bool send(const QByteArray& bytes) const { return socket.send(bytes); }

    /// Sends all of a reply but its body.
    bool begin(int status, const QByteArrayList& lines) const;
    bool reply(int status, QByteArrayList lines = {}, const QByteArray& body = {}) const;
    void waitForHangUp() const;
};

} // namespace tensorscope::test
