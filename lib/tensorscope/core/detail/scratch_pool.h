#pragma once

#include <memory>
#include <mutex>
#include <vector>

namespace tensorscope {

/// Lends working memory to any thread, and keeps it for the next. It stands in for a `thread_local`, whose destructor
/// MinGW runs after it has freed the object.
template <class Scratch>
class ScratchPool {
    struct GiveBack {
        void operator()(Scratch* scratch) const {
            const std::lock_guard lock(pool->m_mutex);
            pool->m_idle.emplace_back(scratch);
        }

        ScratchPool* pool;
    };

public:
    using Loan = std::unique_ptr<Scratch, GiveBack>;

    /// As its last user left it, or new.
    static Loan borrow() {
        // Never destroyed, since a thread may still be at work while the program ends.
        static auto* const pool = new ScratchPool;
        return Loan(pool->take().release(), GiveBack{pool});
    }

private:
    std::unique_ptr<Scratch> take() {
        const std::lock_guard lock(m_mutex);
        if (m_idle.empty()) {
            // Room for each that is out, so that giving one back cannot fail.
            m_idle.reserve(++m_made);
            return std::make_unique<Scratch>();
        }
        std::unique_ptr<Scratch> scratch = std::move(m_idle.back());
        m_idle.pop_back();
        return scratch;
    }

    std::mutex m_mutex;
    std::vector<std::unique_ptr<Scratch>> m_idle;
    size_t m_made = 0;
};

} // namespace tensorscope
