// The `trit5` packing of `.tpack` files: five base-3 digits in a byte.
#include <tensorscope/quant/decoder.h>
#include <tensorscope/quant/detail/trits.h>

#include <array>
#include <cstring>
#include <limits>

namespace tensorscope {

namespace {

constexpr size_t tritsPerByte = 5;
/// A byte's trits are padded to this, so that they are copied in one store.
constexpr size_t paddedTrits = 8;

template <class T>
using TritTable = std::array<std::array<T, paddedTrits>, 256>;

/// The base-3 digits of each byte, lowest first, less one. An invalid byte gives NaNs, or zeros as integers.
template <class T>
TritTable<T> makeTritTable() {
    TritTable<T> table{};
    for (int byte = 0; byte < std::ssize(table); ++byte) {
        const bool isValid = byte <= largestTritByte;
        int rest = byte;
        for (size_t i = 0; i < tritsPerByte; ++i) {
            table[byte][i] = isValid ? T(rest % 3 - 1) : std::numeric_limits<T>::quiet_NaN();
            rest /= 3;
        }
    }
    return table;
}

template <class T>
void unpackTritsTo(const uint8_t* packed, size_t count, T* trits) {
    static const TritTable<T> table = makeTritTable<T>();
    if (count == 0)
        return;
    // Each store overwrites the padding of the one before. The last has no room for its own.
    const size_t last = count - 1;
    for (size_t i = 0; i < last; ++i)
        std::memcpy(trits + tritsPerByte * i, table[packed[i]].data(), paddedTrits * sizeof(T));
    std::memcpy(trits + tritsPerByte * last, table[packed[last]].data(), tritsPerByte * sizeof(T));
}

} // namespace

bool areTrits(std::span<const uint8_t> packed) {
    // Without an early exit, so that the loop vectorises.
    uint8_t largest = 0;
    for (const uint8_t byte : packed)
        largest = std::max(largest, byte);
    return largest <= largestTritByte;
}

void unpackTrits(std::span<const uint8_t> packed, int8_t* trits) {
    unpackTritsTo(packed.data(), packed.size(), trits);
}

void unpackTritsToFloats(const uint8_t* packed, size_t count, float* trits) {
    unpackTritsTo(packed, count, trits);
}

} // namespace tensorscope
