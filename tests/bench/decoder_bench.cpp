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

/// In G values a second, for work that handles so many values.
double rateOf(const std::function<void()>& work, uint64_t values = tileValues) {
    // One tile is too quick for the clock.
    constexpr int repeats = 200;
    constexpr int rounds = 150;
    const double seconds = fastest(rounds, [&] {
        for (int i = 0; i < repeats; ++i)
            work();
    });
    return repeats * double(values) / 1e9 / seconds;
}

/// `ours` and `theirs` each decode into the tile.
template <class Ours, class Theirs>
void printStatisticsRates(const Ours& ours, const Theirs& theirs) {
    Moments moments;
    Histogram histogram;
    const double baseline = rateOf([&] {
        theirs();
        scalarMoments(tile, moments);
    });
    const double withMoments = rateOf([&] {
        ours();
        moments.add(tile);
    });
    const double withHistogram = rateOf([&] {
        ours();
        moments.add(tile);
        histogram.add(tile);
    });
    std::printf("  with moments %.2f, with the histogram too %.2f, ggml and a scalar loop %.2f: %.1fx, %.1fx\n",
                withMoments, withHistogram, baseline, withMoments / baseline, withHistogram / baseline);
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
    std::printf("float fill: %.1f G values/s\n", rateOf([] { std::fill(tile.begin(), tile.end(), 1.0F); }));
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
        const double ourRate = rateOf(ours);
        const double theirRate = rateOf(theirs);
        ratios.push_back(ourRate / theirRate);
        std::printf("decode %-8s %5.1f G values/s, ggml %5.2f: %5.1fx\n", tensor.type->name.data(), ourRate, theirRate,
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
        const TensorDecoder decoder = TensorDecoder::of(*samples, tensor).value();
        const DecodeUnit& unit = decoder.unit();
        const uint64_t values = std::max<uint64_t>(tileValues, unit.elements);
        const std::span<const uint8_t> bytes = bytesOf(viewOf(stored)).first(values / unit.elements * unit.bytes);
        const double ourRate = rateOf([&] { std::ignore = decoder.decode(bytes, room.data()); }, values);
        double theirRate = 0;
        if (const test::ForkLibrary::ToFloat peer = fork.decoder(*tensor.type))
            theirRate = rateOf([&] { test::decodeUnits(peer, decoder.codec(), unit, bytes, room.data()); }, values);
        std::printf("%s %f %f\n", tensor.name.c_str(), ourRate, theirRate);
    }
}

} // namespace tensorscope::bench
