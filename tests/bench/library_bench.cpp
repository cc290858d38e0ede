#include "bench/measure.h"
#include "support/ggml_library.h"
#include "support/gguf_builder.h"

#include <tensorscope/formats/open_model.h>
#include <tensorscope/formats/tensor_reader.h>
#include <tensorscope/io/local_file.h>

namespace tensorscope::bench {
namespace {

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

CheckpointPtr openFile(const QString& path) {
    return openLocalFile(path).and_then([](const SourcePtr& file) { return openModel(file); }).value();
}

void header(const QStringList& arguments) {
    constexpr int rounds = 15;
    // A header that takes us longer than this takes ggml too long to be read more than once.
    constexpr double quickSeconds = 0.015;
    const QString& path = arguments.front();
    const double ourSeconds = fastest(rounds, [&] { openFile(path); });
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
