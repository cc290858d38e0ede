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

} // namespace

void decoders(const QStringList& arguments) {
    test::GgmlLibrary ggml;
    const CheckpointPtr samples = open(arguments.front());
    alignas(64) static std::array<float, tileValues> tile;
    const auto rate = [](const std::function<void()>& work) {
        constexpr int repeats = 200;
        return repeats * tileValues / 1e9 / fastest(150, [&] {
                   for (int i = 0; i < repeats; ++i)
                       work();
               });
    };
    std::printf("float fill: %.1f G values/s\n", rate([] { std::fill(tile.begin(), tile.end(), 1.0F); }));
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
        const double own = rate(ours);
        const double other = rate(theirs);
        ratios.push_back(own / other);
        std::printf("decode %-8s %5.1f G values/s, ggml %5.2f: %5.1fx\n", tensor.type->name.data(), own, other,
                    ratios.back());
        if (tensor.typeName() != "Q4_K")
            continue;

        Moments moments;
        Histogram histogram;
        const double baseline = rate([&] { theirs(), scalarMoments(tile, moments); });
        const double fused = rate([&] { ours(), moments.add(tile); });
        const double counted = rate([&] { ours(), moments.add(tile), histogram.add(tile); });
        std::printf("  with moments %.2f, with the histogram too %.2f, ggml and a scalar loop %.2f: %.1fx, %.1fx\n",
                    fused, counted, baseline, fused / baseline, counted / baseline);
    }
    double logarithms = 0;
    for (const double ratio : ratios)
        logarithms += std::log(ratio);
    std::printf("decode: geometric mean %.1fx, least %.2fx, over %zu types\n",
                std::exp(logarithms / double(ratios.size())), *std::min_element(ratios.begin(), ratios.end()),
                ratios.size());
}

void header(const QStringList& arguments) {
    const QString& path = arguments.front();
    const double own = fastest(15, [&] { open(path); });
    std::printf("%.1f ms", own * 1000);
    if (!arguments.contains("alone")) {
        test::GgmlLibrary ggml;
        const double other = fastest(own < 0.015 ? 15 : 1, [&] { ggml.readFile(path); });
        std::printf(", ggml %.0f ms: %.1fx", other * 1000, other / own);
    }
    std::printf("\n");
}

void pack(const QStringList& arguments) {
    // As the peer does: from a file in memory, tensor by tensor, into newly allocated arrays.
    const CheckpointPtr model = openModel(memorySource(readWholeFile(arguments.front(), UINT64_MAX).value())).value();
    std::printf("%f\n", fastest(5, [&] {
                    std::vector<Trits> trits;
                    std::vector<FloatArray> floats;
                    for (TensorIndex i = 0; i < model->tensors.size(); ++i) {
                        if (model->tensors[i].type->dialect == Dialect::Pack)
                            trits.push_back(readTrits(*model, i).value());
                        else
                            floats.push_back(readFloats(*model, i).value());
                    }
                }));
}

} // namespace tensorscope::bench
