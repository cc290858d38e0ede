#include "bench/measure.h"

#include <tensorscope/planning/memory/context_limits.h>

namespace tensorscope::bench {

void fit(const QStringList& arguments) {
    constexpr int rounds = 20;
    const CheckpointPtr checkpoint = openFile(arguments.front());
    Workload workload;
    const double reading = fastest(rounds, [&] { workload.model = MemoryModel::of(checkpoint).value(); });
    std::printf("reading the header's sizes: %.2f ms\n", reading * 1000);
    for (const size_t cards : {1, 2, 8}) {
        const Machine machine{.cards = std::vector(cards, 24 * gibibyte), .ram = 512 * gibibyte, .context = 32'768};
        const Launch launch = usualLaunch(*workload.model, machine).value();
        const double choosing = fastest(rounds, [&] { chooseFit(workload, launch, machine).value(); });
        const double limits = fastest(rounds, [&] { contextLimitsOf(workload, launch, machine).value(); });
        std::printf("%zu cards: choosing %.2f ms, the longest contexts %.2f ms\n", cards, choosing * 1000,
                    limits * 1000);
    }
}

} // namespace tensorscope::bench
