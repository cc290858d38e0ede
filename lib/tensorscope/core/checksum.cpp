#include <tensorscope/core/checksum.h>

// Compiled in, so that programs which use our library need not link another.
#define XXH_INLINE_ALL
#include <xxhash.h>

namespace tensorscope {

struct Checksum::State {
    XXH3_state_t xxh;
};

Checksum::Checksum() : m_state(std::make_unique<State>()) {
    XXH3_64bits_reset(&m_state->xxh);
}

Checksum::~Checksum() = default;

void Checksum::add(std::span<const uint8_t> bytes) {
    XXH3_64bits_update(&m_state->xxh, bytes.data(), bytes.size());
}

uint64_t Checksum::finish() {
    const uint64_t sum = XXH3_64bits_digest(&m_state->xxh);
    XXH3_64bits_reset(&m_state->xxh);
    return sum;
}

uint64_t Checksum::of(std::span<const uint8_t> bytes) {
    return XXH3_64bits(bytes.data(), bytes.size());
}

} // namespace tensorscope
