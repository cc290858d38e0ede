// Prints what each kernel makes of the same seeded input, with each instruction set of this processor. It needs no Qt,
// so it is quick to build for another processor. Each line has the instruction set, the kernel and its results.
#include "support/simd_targets.h"

#include <tensorscope/quant/codec.h>
#include <tensorscope/quant/statistics.h>

#include <iomanip>
#include <iostream>
#include <random>

using namespace tensorscope;

namespace {

std::vector<uint8_t> seededBytes(size_t count) {
    // The standard fixes this engine's numbers, but not those of its distributions.
    std::mt19937 random(count);
    std::vector<uint8_t> bytes(count);
    for (uint8_t& byte : bytes)
        byte = uint8_t(random());
    return bytes;
}

/// FNV-1a over the values' bits. Processors differ in which NaN they make.
uint64_t digestOf(const std::vector<float>& values) {
    uint64_t digest = 0xCBF29CE484222325;
    for (const float value : values)
        digest = (digest ^ (std::isnan(value) ? UINT32_MAX : std::bit_cast<uint32_t>(value))) * 0x100000001B3;
    return digest;
}

void printDecoded(const std::string& target, bool usesVectors) {
    int number = 0;
    for (const TensorType& type : allTypes()) {
        ++number;
        const Codec* codec = codecOf(type);
        if (!codec)
            continue;
        // An odd count leaves a tail that is no whole vector.
        const size_t count = 1 + 2 * (32768 / codec->blockColumns);
        const std::vector<uint8_t> blocks = seededBytes(count * codec->blockBytes);
        const Decoder decoder = usesVectors ? codec->fastest() : codec->plain;
        std::vector<float> values(count * codec->blockColumns);
        std::cout << target << " decode:" << type.name << ':' << number;
        for (uint32_t row = 0; row < codec->rowsPerGroup; ++row) {
            decoder.ofRow(blocks.data(), count, {.index = int(row), .scale = -0.0123F}, values.data());
            std::cout << ' ' << digestOf(values);
        }
        std::cout << '\n';
    }
}

std::vector<float> seededValues(size_t seed) {
    constexpr size_t count = 10'007;
    std::vector<float> values;
    for (const uint8_t byte : seededBytes(count + seed))
        values.push_back(float(byte - 100) / 37);
    values.resize(count);
    values[seed] = NAN;
    values[5000] = -INFINITY;
    return values;
}

void printStatistics(const std::string& target) {
    const std::vector<float> a = seededValues(1);
    Moments moments;
    Histogram histogram;
    histogram.add(a, moments);
    std::cout << target << " counts " << moments.zeros << ' ' << moments.nans << ' ' << moments.infinities << ' '
              << histogram.negatives() << ' ' << moments.minimum << ' ' << moments.maximum << '\n';
    Differences differences;
    differences.add(a, seededValues(2));
    std::cout << target << " sums " << moments.mean << ' ' << moments.deviation() << ' ' << differences.rmse() << ' '
              << differences.cosine() << ' ' << differences.largestError << '\n';
}

} // namespace

int main() {
    std::cout << std::setprecision(17);
    printDecoded("plain", /*usesVectors=*/false);
    test::onEverySimdTarget([](const std::string& target) {
        printDecoded(target, /*usesVectors=*/true);
        printStatistics(target);
    });
}
