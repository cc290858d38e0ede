#include "bench/measure.h"
#include "support/fork_library.h"
#include "support/ggml_library.h"

#include <tensorscope/formats/tensor_reader.h>
#include <tensorscope/quant/statistics.h>

#include <cmath>

namespace tensorscope::bench {
namespace {

/// What a careful first version would write: one pass with the same figures as Moments.
void scalarMoments(std::span<const float> values, Moments& moments) {
    double sum = 0;
    for (const double value : values) {
        if (!std::isfinite(value)) {
            ++moments.nans;
            continue;
        }
        moments.zeros += value == 0 ? 1 : 0;
        moments.minimum = std::min(moments.minimum, value);
        moments.maximum = std::max(moments.maximum, value);
        sum += value;
        moments.squaredDeviations += value * value;
    }
    moments.mean += sum;
}

/// Every decoder writes here, so that all have the same alignment and the same cache lines.
alignas(64) std::array<float, 2 * tileValues> room;
/// Only a group of sixteen rows needs more.
const std::span<float> tile = std::span(room).first(tileValues);

using Work = std::function<void()>;

/// In G values a second, for each of several pieces of work that handle so many values. They take turns, so that a
/// change in the machine's pace meets them all.
std::vector<double> ratesOf(const std::vector<Work>& rivals, uint64_t values = tileValues) {
    // One tile is too quick for the clock.
    constexpr int repeats = 30;
    constexpr int rounds = 1000;
    std::vector<double> rates(rivals.size());
    for (int round = 0; round < rounds; ++round) {
        for (size_t i = 0; i < rivals.size(); ++i) {
            const double seconds = fastest(1, [&] {
                for (int repeat = 0; repeat < repeats; ++repeat)
                    rivals[i]();
            });
            rates[i] = std::max(rates[i], repeats * double(values) / 1e9 / seconds);
        }
    }
    return rates;
}

/// `ours` and `theirs` each decode into the tile.
void printStatisticsRates(const Work& ours, const Work& theirs) {
    Moments moments;
    Histogram histogram;
    const Work baseline = [&] {
        theirs();
        scalarMoments(tile, moments);
    };
    const Work withMoments = [&] {
        ours();
        moments.add(tile);
    };
    const Work withHistogram = [&] {
        ours();
        histogram.add(tile, moments);
    };
    const Work inTwoPasses = [&] {
        withMoments();
        histogram.add(tile);
    };
    const std::vector<double> rates = ratesOf({baseline, withMoments, withHistogram, inTwoPasses});
    std::printf("  with moments %.2f, with the histogram too %.2f, ggml and a scalar loop %.2f: %.1fx, %.1fx\n",
                rates[1], rates[2], rates[0], rates[1] / rates[0], rates[2] / rates[0]);
    std::printf("  the histogram in a pass of its own, as in 1.0, %.2f: %.2fx\n", rates[3], rates[2] / rates[3]);
}

double geometricMean(const std::vector<double>& values) {
    double logarithms = 0;
    for (const double value : values)
        logarithms += std::log(value);
    return std::exp(logarithms / double(values.size()));
}

QByteArray storedBytesOf(const Checkpoint& model, const Tensor& tensor) {
    return model.shards.front().source->readBytes(model.fileOffset(tensor), tensor.extent, {}).value();
}

void printSummary(const char* title, const std::vector<double>& ratios) {
    std::printf("%s: geometric mean %.1fx, least %.2fx, over %zu types\n", title, geometricMean(ratios),
                std::ranges::min(ratios), ratios.size());
}

} // namespace

void decoders(const QStringList& arguments) {
    test::GgmlLibrary ggml;
    const CheckpointPtr samples = openFile(arguments.front());
    // No decoder can be faster than writing its output.
    std::printf("float fill: %.1f G values/s\n", ratesOf({[] { std::fill(tile.begin(), tile.end(), 1.0F); }}).front());
    std::vector<double> ratios;
    for (const Tensor& tensor : samples->tensors) {
        const test::GgmlLibrary::ToFloat peer = ggml.decoder(tensor.typeId);
        if (!peer)
            continue;
        const QByteArray stored = storedBytesOf(*samples, tensor);
        const DecodeFunction decode = fastestDecoder(*tensor.type);
        const auto ours = [&] {
            decode(bytesOf(viewOf(stored)).data(), tileValues / tensor.type->blockElements, tile.data());
        };
        const auto theirs = [&] { peer(stored.constData(), tile.data(), tileValues); };
        const std::vector<double> rates = ratesOf({ours, theirs});
        ratios.push_back(rates[0] / rates[1]);
        std::printf("decode %-8s %5.1f G values/s, ggml %5.2f: %5.1fx\n", tensor.type->name.data(), rates[0], rates[1],
                    ratios.back());
        if (tensor.typeName() == "Q4_K")
            printStatisticsRates(ours, theirs);
    }
    printSummary("decode", ratios);
}

void forkDecoders(const QStringList& arguments) {
    test::ForkLibrary fork;
    const CheckpointPtr samples = openFile(arguments.front());
    for (const Tensor& tensor : samples->tensors) {
        const QByteArray stored = storedBytesOf(*samples, tensor);
        const TensorDecoder decoder = TensorDecoder::withoutTensorScale(*samples, tensor).value();
        const DecodeUnit& unit = decoder.unit();
        const uint64_t values = std::max<uint64_t>(tileValues, unit.elements);
        const std::span<const uint8_t> bytes = bytesOf(viewOf(stored)).first(values / unit.elements * unit.bytes);
        std::vector<Work> rivals = {[&] { std::ignore = decoder.decode(bytes, room.data()); }};
        const test::ForkLibrary::ToFloat peer = fork.decoder(*tensor.type);
        if (peer)
            rivals.emplace_back([&] { test::decodeUnits(peer, decoder.codec(), unit, bytes, room.data()); });
        const std::vector<double> rates = ratesOf(rivals, values);
        std::printf("%s %f %f\n", tensor.name.c_str(), rates.front(), peer ? rates.back() : 0);
    }
}

} // namespace tensorscope::bench
