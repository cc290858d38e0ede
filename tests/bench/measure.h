#pragma once

#include <tensorscope/core/checkpoint.h>

#include <QStringList>

#include <chrono>
#include <functional>

namespace tensorscope::bench {

/// The fastest of `rounds` runs, in seconds.
inline double fastest(int rounds, const std::function<void()>& work) {
    double best = 1e300;
    for (int round = 0; round < rounds; ++round) {
        const auto start = std::chrono::steady_clock::now();
        work();
        best = std::min(best, std::chrono::duration<double>(std::chrono::steady_clock::now() - start).count());
    }
    return best;
}

CheckpointPtr openFile(const QString& path);

// Each prints its own lines. `arguments` are file names.
void decoders(const QStringList& arguments);
/// A line for each tensor: its name, our G values a second, and those of ik_llama.cpp or else 0.
void forkDecoders(const QStringList& arguments);
void fit(const QStringList& arguments);
void header(const QStringList& arguments);
void mix(const QStringList& arguments);
void pack(const QStringList& arguments);
void window(const QStringList& arguments);

} // namespace tensorscope::bench
