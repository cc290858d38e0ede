#pragma once

#include <cstdint>
#include <memory>
#include <span>

namespace tensorscope {

/// XXH3 in 64 bits. It shows accidental damage at the speed of memory, and is no proof against forgery.
class Checksum {
public:
    Checksum();
    ~Checksum();

    void add(std::span<const uint8_t> bytes);
    /// The checksum of all that was added since the last call.
    uint64_t finish();

    static uint64_t of(std::span<const uint8_t> bytes);

private:
    struct State;
    std::unique_ptr<State> m_state;
};

} // namespace tensorscope
