#include "support/socket.h"

#ifdef _WIN32
#include <winsock2.h>
#include <ws2tcpip.h>
#else
#include <fcntl.h>
#include <netinet/in.h>
#include <netinet/tcp.h>
#include <poll.h>
#include <sys/socket.h>
#include <unistd.h>
#endif

namespace tensorscope::test {

namespace {

#ifdef _WIN32
using NativeSocket = SOCKET;
constexpr int bothWays = SD_BOTH;
constexpr int withoutSignal = 0;
const auto pollSockets = ::WSAPoll;
const auto closeSocket = ::closesocket;

void startSockets() {
    WSADATA details;
    ::WSAStartup(MAKEWORD(2, 2), &details);
}

void keepFromChildren(NativeSocket socket) {
    // NOLINTNEXTLINE(performance-no-int-to-ptr): a handle is no address.
    ::SetHandleInformation(reinterpret_cast<HANDLE>(socket), HANDLE_FLAG_INHERIT, 0);
}
#else
using NativeSocket = int;
constexpr int bothWays = SHUT_RDWR;
constexpr int withoutSignal = MSG_NOSIGNAL;
const auto pollSockets = ::poll;
const auto closeSocket = ::close;

void startSockets() {}

void keepFromChildren(NativeSocket socket) {
    ::fcntl(socket, F_SETFD, FD_CLOEXEC);
}
#endif

} // namespace

Socket::Socket(intptr_t native) : m_native(native) {
    keepFromChildren(NativeSocket(m_native));
}

Socket::~Socket() {
    // A child that was started just as the socket was made may hold it too.
    hangUp();
    closeSocket(NativeSocket(m_native));
}

std::unique_ptr<Socket> Socket::listening() {
    constexpr int backlog = 256;
    startSockets();
    const NativeSocket native = ::socket(AF_INET, SOCK_STREAM, 0);
    sockaddr_in address{};
    address.sin_family = AF_INET;
    address.sin_addr.s_addr = htonl(INADDR_LOOPBACK);
    if (::bind(native, reinterpret_cast<sockaddr*>(&address), sizeof address) != 0 || ::listen(native, backlog) != 0)
        qFatal("cannot listen on loopback");
    return std::unique_ptr<Socket>(new Socket(intptr_t(native)));
}

uint16_t Socket::port() const {
    sockaddr_in address{};
    socklen_t size = sizeof address;
    ::getsockname(NativeSocket(m_native), reinterpret_cast<sockaddr*>(&address), &size);
    return ntohs(address.sin_port);
}

bool Socket::waitForInput(const std::stop_token& stop) const {
    // Linux wakes the wait at once when the socket is shut down. Other systems need the time limit.
    constexpr int pollMilliseconds = 20;
    const std::stop_callback wake(stop, [this] { hangUp(); });
    pollfd wanted{.fd = NativeSocket(m_native), .events = POLLIN};
    while (!stop.stop_requested())
        if (pollSockets(&wanted, 1, pollMilliseconds) > 0)
            return !stop.stop_requested();
    return false;
}

std::unique_ptr<Socket> Socket::accept(const std::stop_token& stop) const {
    while (waitForInput(stop)) {
        const NativeSocket native = ::accept(NativeSocket(m_native), nullptr, nullptr);
        if (native == NativeSocket(-1))
            continue;
        // Headers and body are sent apart, and the body should not wait for an acknowledgement.
        const int on = 1;
        ::setsockopt(native, IPPROTO_TCP, TCP_NODELAY, reinterpret_cast<const char*>(&on), sizeof on);
        return std::unique_ptr<Socket>(new Socket(intptr_t(native)));
    }
    return nullptr;
}

bool Socket::send(const QByteArray& bytes) const {
    return ::send(NativeSocket(m_native), bytes.constData(), int(bytes.size()), withoutSignal) == bytes.size();
}

size_t Socket::receive(std::span<char> into, const std::stop_token& stop) const {
    if (!waitForInput(stop))
        return 0;
    return std::max<int64_t>(::recv(NativeSocket(m_native), into.data(), int(into.size()), 0), 0);
}

void Socket::hangUp() const {
    ::shutdown(NativeSocket(m_native), bothWays);
}

} // namespace tensorscope::test
