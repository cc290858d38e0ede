#pragma once

#include <tensorscope/planning/memory/device_memory.h>
#include <tensorscope/planning/memory/workload.h>

namespace tensorscope {

/// A card, the RAM, or unified memory, with what is in it.
struct MemoryPool {
    /// Its name is fit to be shown.
    DeviceMemory used;
    /// Zero for a card that the machine lacks.
    uint64_t capacity = 0;
    /// To be kept free: the margin, or more where the estimate of the compute buffer is in doubt.
    uint64_t reserve = 0;

    uint64_t needed() const { return used.total() + reserve; }

    uint64_t shortfall() const { return needed() - std::min(needed(), capacity); }
};

enum class Verdict {
    /// All that a token reads, its row of the embedding aside, is on the GPUs.
    OnGpu,
    WithRam,
    TooLarge,
};

/// The stable name in JSON.
std::string_view verdictName(Verdict verdict);
QString verdictTitle(Verdict verdict);

/// What a launch takes, and whether a machine has that.
struct Fit {
    Launch launch;
    Placement placement;
    /// The GPUs, then the host. They hold the projector and the draft model too.
    std::vector<DeviceMemory> devices;
    /// Empty without a machine.
    std::vector<MemoryPool> pools;

    /// Of the model's weights, without the lookup tables, which belong on the host.
    uint64_t gpuWeights = 0;
    uint64_t hostWeights = 0;
    /// How much of those one generated token reads from RAM, on average. The more, the slower it is.
    uint64_t ramBytesPerToken = 0;
    bool hasCacheOnHost = false;

    /// The rules that place no tensor, as they are written.
    QStringList idleRules;
    /// Why this model's figures deserve less trust than others.
    QStringList modelWarnings;
    /// All that the user should know, with those and the idle rules.
    QStringList warnings;

    /// Over all pools.
    uint64_t shortfall() const;

    bool fits() const { return shortfall() == 0; }

    /// It lacks only some of the reserve, so it may well run.
    bool isTight() const;
    Verdict verdict() const;
    double gpuShare() const;
    /// "Fits with RAM", or "Too large: RAM lacks 12.5 GiB".
    QString headline() const;
};

/// What llama.cpp allocates when it is started that way.
Result<Fit> predictFit(const Workload& workload, const Launch& launch, const std::optional<Machine>& machine);

/// Keeps the options of `wanted`, and chooses where everything goes: first what every token reads to the GPUs, then as
/// many experts as fit. If nothing fits, the result is the placement that lacks the least RAM.
Result<Fit> chooseFit(const Workload& workload, const Launch& wanted, const Machine& machine);

/// The launch that the machine's user asks for unless they say otherwise.
Result<Launch> usualLaunch(const MemoryModel& model, const Machine& machine);

} // namespace tensorscope
