#include <tensorscope/core/thread.h>

#ifdef __MINGW32__

#include <process.h>
#include <windows.h>

#include <cerrno>
#include <system_error>
#include <utility>

namespace tensorscope {

Thread::Thread(Thread&& other) noexcept
    : m_stop(std::move(other.m_stop)), m_handle(std::exchange(other.m_handle, nullptr)) {}

Thread& Thread::operator=(Thread&& other) noexcept {
    if (this != &other) {
        stopAndWait();
        m_stop = std::move(other.m_stop);
        m_handle = std::exchange(other.m_handle, nullptr);
    }
    return *this;
}

Thread::~Thread() {
    stopAndWait();
}

void Thread::start(std::unique_ptr<Body> body) {
    const auto runAndDelete = [](void* given) noexcept -> unsigned {
        const std::unique_ptr<Body> owned(static_cast<Body*>(given));
        owned->run();
        return 0;
    };
    Body* const given = body.release();
    const uintptr_t handle = ::_beginthreadex(nullptr, 0, runAndDelete, given, 0, nullptr);
    if (handle == 0) {
        body.reset(given);
        throw std::system_error(errno, std::generic_category());
    }
    // NOLINTNEXTLINE(performance-no-int-to-ptr): the C library gives the handle as a number.
    m_handle = reinterpret_cast<HANDLE>(handle);
}

void Thread::stopAndWait() {
    if (m_handle == nullptr)
        return;
    m_stop.request_stop();
    ::WaitForSingleObject(m_handle, INFINITE);
    ::CloseHandle(std::exchange(m_handle, nullptr));
}

} // namespace tensorscope

#endif
