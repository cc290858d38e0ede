#include "bench/measure.h"
#include "support/gguf_builder.h"

#include <tensorscope/formats/open_model.h>
#include <tensorscope/planning/mixing/mixer.h>
#include <tensorscope/transfer/hybrids.h>

#include <QTemporaryDir>

#include <cstdio>
#include <random>

namespace tensorscope::bench {
namespace {

/// 1,500 matrices of very different sizes, all in one type. The file is sparse.
CheckpointPtr writeSource(const QTemporaryDir& folder, const TensorType& type) {
    constexpr int layers = 150;
    const std::map<QByteArray, uint64_t> rowsByRole = {
        {"attn_q", 512},         {"attn_k", 64},          {"attn_v", 64},          {"attn_output", 512},
        {"ffn_up_shexp", 128},   {"ffn_gate_shexp", 128}, {"ffn_down_shexp", 128}, {"ffn_up_exps", 8192},
        {"ffn_gate_exps", 8192}, {"ffn_down_exps", 8192}};
    test::GgufBuilder builder;
    uint64_t offset = 0;
    for (int layer = 0; layer < layers; ++layer) {
        for (const auto& [role, rows] : rowsByRole) {
            builder.entry("blk." + QByteArray::number(layer) + '.' + role + ".weight", {1024, rows}, type.id, offset);
            offset += uint64_t(type.bitsPerWeight() * 128) * rows;
        }
    }
    QFile file(folder.filePath(fromUtf8(type.name) + ".gguf"));
    if (!file.open(QIODevice::WriteOnly) || file.write(builder.build()) < 0 ||
        !file.resize(file.pos() + qint64(offset) + 32))
        qFatal("%s", qPrintable(file.errorString()));
    file.close();
    return openFile(file.fileName());
}

} // namespace

void mix(const QStringList& /*arguments*/) {
    constexpr int rounds = 5;
    const QTemporaryDir folder;
    MixSources sources;
    for (const char* name :
         {"F16",    "Q8_0", "Q6_K",  "Q5_K", "Q5_1",    "Q5_0",  "Q4_K",   "Q4_1",    "Q4_0",  "IQ4_NL",
          "IQ4_XS", "Q3_K", "IQ3_S", "Q2_K", "IQ3_XXS", "IQ2_S", "IQ2_XS", "IQ2_XXS", "IQ1_M", "IQ1_S"})
        sources.models.push_back(writeSource(folder, *typeNamed(name)));

    std::optional<Mixer> mixer;
    const double estimating = fastest(rounds, [&] { mixer = Mixer::of(sources).value(); });
    std::printf("%zu tensors, %zu sources: the first estimates %.1f ms\n", mixer->base()->tensors.size(),
                sources.models.size(), estimating * 1000);
    for (const double bits : {2.0, 3.0, 4.25, 6.0}) {
        const uint64_t budget = mixer->fileBytesAt(bits);
        const double solving = fastest(rounds, [&] { mixer->choose(budget).value(); });
        const Mix chosen = mixer->choose(budget).value();
        const double requesting = fastest(rounds, [&] { hybridOf(chosen.assignment).value(); });
        std::printf("%.2f bpw: solving %.1f ms, its rules %.1f ms, %.3f%% of the budget unused\n", bits, solving * 1000,
                    requesting * 1000, 100 - 100 * double(chosen.point.fileBytes) / double(budget));
    }
}

} // namespace tensorscope::bench
