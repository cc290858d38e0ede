#pragma once

#include "support/sandbox.h"

#include <tensorscope/planning/memory/fit.h>

namespace tensorscope::test {

/// A model of gigabytes whose sizes are round, and of which only the header is written. In F16 each of a layer's two
/// attention matrices has 32 MiB, each dense feed-forward matrix 64 MiB, each matrix of 32 experts 256 MiB, and the
/// embedding and the output 256 MiB each. A layer's cache has 4 KiB for each token.
struct LargeModel {
    QByteArray architecture = "llama";
    uint32_t layers = 8;
    uint32_t experts = 0;
    /// Of the feed-forward matrices or the experts.
    std::string_view type = "F16";
    bool isTied = false;
    /// Further keys, without the architecture. They replace the usual ones, and a zero leaves one out.
    std::map<QByteArray, uint32_t> keys;
    /// Further arrays with a number for each layer.
    std::map<QByteArray, std::vector<uint32_t>> lists;

    QByteArray header() const;
    /// A sparse file of the full size. Returns its path.
    QString write(const Sandbox& sandbox, const QString& name) const;
    Workload workload() const;
};

/// 8 layers of 64 MiB with 768 MiB of experts each: 7 GiB in all.
inline const LargeModel largeMoe{.architecture = "qwen3moe", .experts = 32};

/// With 64 GiB of RAM. `cards` are as they are typed.
Machine machineWith(const QString& cards);
/// For a command as it is pasted, and no machine.
Result<Fit> predicted(const Workload& workload, const QString& command);
/// "CUDA0 1024+32 Host 256+0": each device's MiB of weights and of context.
QString mebibytesOf(const Fit& fit);

} // namespace tensorscope::test
