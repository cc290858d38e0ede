#include "bench/measure.h"
#include "support/ggml_library.h"
#include "support/gguf_builder.h"

#include <tensorscope/formats/open_model.h>
#include <tensorscope/formats/tensor_reader.h>
#include <tensorscope/io/local_file.h>
#include <tensorscope/quant/statistics.h>

#include <cmath>

namespace tensorscope::bench {
namespace {

CheckpointPtr open(const QString& path) {
    return openLocalFile(path).and_then([](const SourcePtr& file) { return openModel(file); }).value();
}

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
alignas(64) std::array<float, tileValues> tile;

/// In G values a second, for work that handles one tile.
double rateOf(const std::function<void()>& work) {
    // One tile is too quick for the clock.
    constexpr int repeats = 200;
    constexpr int rounds = 150;
    const double seconds = fastest(rounds, [&] {
        for (int i = 0; i < repeats; ++i)
            work();
    });
    return repeats * tileValues / 1e9 / seconds;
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

/// As the peer does it: tensor by tensor, into newly allocated arrays that all stay.
void unpackAll(const Checkpoint& model) {
    std::vector<Trits> trits;
    std::vector<FloatArray> floats;
    for (TensorIndex i = 0; i < model.tensors.size(); ++i) {
        if (model.tensors[i].type->dialect == Dialect::Pack)
            trits.push_back(readTrits(model, i).value());
        else
            floats.push_back(readFloats(model, i).value());
    }
}

} // namespace

void decoders(const QStringList& arguments) {
    test::GgmlLibrary ggml;
    const CheckpointPtr samples = open(arguments.front());
    // No decoder can be faster than writing its output.
    std::printf("float fill: %.1f G values/s\n", rateOf([] { std::fill(tile.begin(), tile.end(), 1.0F); }));
    std::vector<double> ratios;
    for (const Tensor& tensor : samples->tensors) {
        const test::GgmlLibrary::ToFloat peer = ggml.decoder(tensor.typeId);
        if (!peer)
            continue;
        const QByteArray stored =
            samples->shards.front().source->readBytes(samples->fileOffset(tensor), tensor.extent, {}).value();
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
    const double least = *std::min_element(ratios.begin(), ratios.end());
    std::printf("decode: geometric mean %.1fx, least %.2fx, over %zu types\n", geometricMean(ratios), least,
                ratios.size());
}

void header(const QStringList& arguments) {
    constexpr int rounds = 15;
    // A header that takes us longer than this takes ggml too long to be read more than once.
    constexpr double quickSeconds = 0.015;
    const QString& path = arguments.front();
    const double ourSeconds = fastest(rounds, [&] { open(path); });
    std::printf("%.1f ms", ourSeconds * 1000);
    if (!arguments.contains("alone")) {
        test::GgmlLibrary ggml;
        const int theirRounds = ourSeconds < quickSeconds ? rounds : 1;
        const double theirSeconds = fastest(theirRounds, [&] { ggml.readFile(path); });
        std::printf(", ggml %.0f ms: %.1fx", theirSeconds * 1000, theirSeconds / ourSeconds);
    }
    std::printf("\n");
}

void pack(const QStringList& arguments) {
    constexpr int rounds = 5;
    // The peer also starts from a file in memory.
    const QByteArray file = readWholeFile(arguments.front(), UINT64_MAX).value();
    const CheckpointPtr model = openModel(memorySource(file)).value();
    std::printf("%f\n", fastest(rounds, [&] { unpackAll(*model); }));
}

} // namespace tensorscope::bench
