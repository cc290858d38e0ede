#pragma once

#include <memory>
#include <stop_token>
#include <thread>

namespace tensorscope {

#ifndef __MINGW32__

/// A thread that may use Qt or this library. Its destructor asks it to stop, and waits.
using Thread = std::jthread;

#else

/// The part of `std::jthread` that is needed here, on a thread of Windows' own. As it ends, one of MinGW's takes a lock
/// of the threads library and then the loader's, if it has `thread_local`s to destroy. Qt's threads take the two in the
/// other order, so two that end together can wait for each other for ever.
class Thread {
public:
    Thread() = default;

    /// `work` may take a `std::stop_token`. Throws `std::system_error` if the system has no room for another thread.
    template <typename Work>
    explicit Thread(Work work) {
        start(std::make_unique<BodyOf<Work>>(std::move(work), m_stop.get_token()));
    }

    Thread(Thread&& other) noexcept;
    Thread& operator=(Thread&& other) noexcept;
    ~Thread();

    // NOLINTNEXTLINE(readability-identifier-naming): it has the name that std::jthread gives it.
    void request_stop() { m_stop.request_stop(); }

private:
    struct Body {
        virtual ~Body() = default;
        virtual void run() = 0;
    };

    /// A `std::function` could not hold work that can only be moved.
    template <typename Work>
    struct BodyOf : Body {
        BodyOf(Work given, std::stop_token token) : work(std::move(given)), stop(std::move(token)) {}

        void run() override {
            if constexpr (std::is_invocable_v<Work&, std::stop_token>)
                work(stop);
            else
                work();
        }

        Work work;
        std::stop_token stop;
    };

    void start(std::unique_ptr<Body> body);
    void stopAndWait();

    std::stop_source m_stop;
    /// Null if there is no thread.
    void* m_handle = nullptr;
};

#endif

} // namespace tensorscope
