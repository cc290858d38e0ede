#pragma once

#include <tensorscope/planning/memory/memory_model.h>

namespace tensorscope {

/// A position in a list of GPUs, or the host.
using DeviceIndex = int;
constexpr DeviceIndex hostDevice = -1;

/// One of llama.cpp's `-ot` rules, or the flags that stand for some.
struct TensorRule {
    enum class Form {
        Pattern,
        /// `--cpu-moe`
        AllExperts,
        /// `--n-cpu-moe`
        FirstExperts,
    };

    Form form = Form::Pattern;
    /// Searched in each tensor's name.
    std::string pattern;
    /// For `FirstExperts`.
    uint32_t layers = 0;
    DeviceIndex device = hostDevice;

    static TensorRule forAllExperts();
    /// `layers` must not be zero.
    static TensorRule forFirstExperts(uint32_t layers);

    bool operator==(const TensorRule&) const = default;
};

struct Gpu {
    /// As `-dev` has it.
    QString name;
    /// Its position among the machine's cards.
    size_t card = 0;

    bool operator==(const Gpu&) const = default;
};

/// Those of llama.cpp's options that say where things go.
struct Offload {
    /// `-ngl` for all layers, as people write it.
    static constexpr uint32_t allSlots = 999;

    std::vector<Gpu> gpus;
    /// How many of the last slots go to the GPUs.
    uint32_t gpuSlots = allSlots;
    /// Each GPU's share of those, in any unit. Without any, the shares are equal.
    std::vector<float> shares;
    /// The first that matches wins.
    std::vector<TensorRule> rules;
    /// `-ngl` is not given, so llama.cpp may choose fewer slots.
    bool leavesSlotsOpen = false;
    /// `-sm`, if it cuts the matrices themselves. That is counted as a split by layers.
    QString otherSplitMode;

    /// A rule as it is written on a command line.
    QString describe(const TensorRule& rule) const;
    /// "CPU" for the host, as rules have it.
    QString nameOf(DeviceIndex device) const;

    bool operator==(const Offload&) const = default;
};

/// Where each part of a model is.
struct Placement {
    size_t gpuCount = 0;
    /// For each slot. A layer's cache is there, whatever rules do to its weights.
    std::vector<DeviceIndex> slotDevices;
    /// For each of `MemoryModel::weights`.
    std::vector<DeviceIndex> weights;
    /// Any rule, even an idle one, keeps several GPUs from working as a pipeline.
    bool hasRules = false;

    /// Every weight is where its slot is, and the lookup tables are on the host.
    static Placement ofSlots(const MemoryModel& model, size_t gpuCount, std::vector<DeviceIndex> slotDevices);

    bool operator==(const Placement&) const = default;
};

/// What one rule did.
struct RuleEffect {
    /// The loaded tensors whose names it matches, and those of them that no earlier rule took.
    size_t matched = 0;
    size_t placed = 0;
};

/// Applies the options as llama.cpp does. `effects`, if given, gets one entry for each rule.
Result<Placement> place(const MemoryModel& model, const Offload& offload, std::vector<RuleEffect>* effects = nullptr);

/// Short options for which `place` gives each tensor's principal weight the device that it has in `placement`.
/// The slots must be in llama.cpp's order: the host's first, then each GPU's. If `hasRules` is set there will be one.
Offload offloadFor(const MemoryModel& model, const Placement& placement, std::vector<Gpu> gpus);

/// Moves tensors to a device, experts with their bias and scales. A layer that thereby has all but its experts on one
/// device goes there with its cache, where llama.cpp's order of slots allows that.
Placement withTensorsOn(const MemoryModel& model, Placement placement, const TensorIndices& tensors,
                        DeviceIndex device);

} // namespace tensorscope
