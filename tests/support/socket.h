#pragma once

#include <QByteArray>

#include <memory>
#include <span>
#include <stop_token>

namespace tensorscope::test {

/// A blocking TCP socket on loopback, which threads may share. Qt's belong to one thread.
class Socket {
public:
    /// On a port that the system chooses.
    static std::unique_ptr<Socket> listening();

    ~Socket();
    Socket(const Socket&) = delete;
    Socket& operator=(const Socket&) = delete;

    uint16_t port() const;
    /// Null once stopped.
    std::unique_ptr<Socket> accept(const std::stop_token& stop) const;
    bool send(const QByteArray& bytes) const;
    /// Zero once stopped, or when the other side has gone.
    size_t receive(std::span<char> into, const std::stop_token& stop) const;
    /// Ends the connection.
    void hangUp() const;

private:
    explicit Socket(intptr_t native);

    bool waitForInput(const std::stop_token& stop) const;

    intptr_t m_native;
};

} // namespace tensorscope::test
