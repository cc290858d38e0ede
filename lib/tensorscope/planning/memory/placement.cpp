#include <tensorscope/analysis/name_patterns.h>
#include <tensorscope/core/regex_set.h>
#include <tensorscope/planning/memory/detail/expert_names.h>
#include <tensorscope/planning/memory/placement.h>

#include <cassert>
#include <numeric>
#include <set>

namespace tensorscope {

namespace {

using Use = LoadedWeight::Use;

/// Where each GPU's share ends, from 0 to 1. In single precision, as its rounding decides some layers.
std::vector<float> shareEndsOf(const Offload& offload) {
    std::vector<float> ends = offload.shares;
    ends.resize(offload.gpus.size(), 0);
    if (std::all_of(ends.begin(), ends.end(), [](float share) { return share == 0; }))
        std::fill(ends.begin(), ends.end(), 1.0F);
    std::partial_sum(ends.begin(), ends.end(), ends.begin());
    const float whole = ends.back();
    for (float& end : ends)
        end /= whole;
    return ends;
}

std::vector<DeviceIndex> slotsOf(const MemoryModel& model, const Offload& offload) {
    std::vector<DeviceIndex> slotDevices(model.slotCount(), hostDevice);
    if (offload.gpus.empty())
        return slotDevices;
    const std::vector<float> ends = shareEndsOf(offload);
    const uint32_t offloaded = std::min(offload.gpuSlots, model.slotCount());
    const uint32_t first = model.slotCount() - offloaded;
    for (uint32_t i = 0; i < offloaded; ++i) {
        const float position = float(i) / float(offloaded);
        const auto end = std::upper_bound(ends.begin(), ends.end() - 1, position);
        slotDevices[first + i] = DeviceIndex(end - ends.begin());
    }
    return slotDevices;
}

/// For each slot, the one device that has all its dense weights. Empty if they are on several, or it has none.
std::vector<std::optional<DeviceIndex>> soleDevicesOf(const MemoryModel& model, const Placement& placement) {
    std::vector<std::optional<DeviceIndex>> devices(model.slotCount());
    std::vector<bool> isDivided(model.slotCount());
    for (size_t i = 0; i < model.weights.size(); ++i) {
        const LoadedWeight& weight = model.weights[i];
        if (weight.use != Use::Dense)
            continue;
        if (devices[weight.slot] && devices[weight.slot] != placement.weights[i])
            isDivided[weight.slot] = true;
        devices[weight.slot] = placement.weights[i];
    }
    for (size_t slot = 0; slot < devices.size(); ++slot)
        if (isDivided[slot])
            devices[slot].reset();
    return devices;
}

} // namespace

TensorRule TensorRule::forAllExperts() {
    return {.form = Form::AllExperts, .pattern = std::string(expertsPattern)};
}

TensorRule TensorRule::forFirstExperts(uint32_t layers) {
    assert(layers > 0);
    std::vector<uint64_t> numbers(std::min(layers, Offload::allSlots));
    std::iota(numbers.begin(), numbers.end(), 0);
    const std::string pattern = R"(blk\.)" + numberPattern(NumberSet::of(numbers)) + std::string(expertsPattern);
    return {.form = Form::FirstExperts, .pattern = pattern, .layers = layers};
}

QString Offload::nameOf(DeviceIndex device) const {
    assert(device < std::ssize(gpus));
    return device == hostDevice ? "CPU" : gpus[device].name;
}

QString Offload::describe(const TensorRule& rule) const {
    switch (rule.form) {
    case TensorRule::Form::AllExperts: return "--cpu-moe";
    case TensorRule::Form::FirstExperts: return fillIn("--n-cpu-moe %1", rule.layers);
    case TensorRule::Form::Pattern: break;
    }
    return fillIn("%1=%2", rule.pattern, nameOf(rule.device));
}

Placement Placement::ofSlots(const MemoryModel& model, size_t gpuCount, std::vector<DeviceIndex> slotDevices) {
    assert(slotDevices.size() == model.slotCount());
    Placement placement{.gpuCount = gpuCount, .slotDevices = std::move(slotDevices)};
    placement.weights.reserve(model.weights.size());
    for (const LoadedWeight& weight : model.weights) {
        const bool staysOnHost = weight.use == Use::Lookup || weight.use == Use::Unloaded;
        placement.weights.push_back(staysOnHost ? hostDevice : placement.slotDevices[weight.slot]);
    }
    return placement;
}

Result<Placement> place(const MemoryModel& model, const Offload& offload, std::vector<RuleEffect>* effects) {
    Placement placement = Placement::ofSlots(model, offload.gpus.size(), slotsOf(model, offload));
    placement.hasRules = !offload.rules.empty();
    RegexSet patterns;
    for (const TensorRule& rule : offload.rules)
        TS_TRY(patterns.add(rule.pattern));

    std::vector<RuleEffect> counts(offload.rules.size());
    for (size_t i = 0; i < model.weights.size() && placement.hasRules; ++i) {
        const LoadedWeight& weight = model.weights[i];
        if (weight.use == Use::Unloaded)
            continue;
        TS_ASSIGN(const std::vector<size_t> matches, patterns.matching(model.checkpoint->tensors[weight.tensor].name));
        if (matches.empty())
            continue;
        placement.weights[i] = offload.rules[matches.front()].device;
        ++counts[matches.front()].placed;
        for (const size_t rule : matches)
            ++counts[rule].matched;
    }
    if (effects)
        *effects = std::move(counts);
    return placement;
}

Placement withTensorsOn(const MemoryModel& model, Placement placement, const TensorIndices& tensors,
                        DeviceIndex device) {
    assert(device < DeviceIndex(placement.gpuCount));
    placement.hasRules = false;
    std::set<std::pair<uint32_t, uint32_t>> expertMatrices;
    for (const TensorIndex tensor : tensors) {
        const LoadedWeight& weight = model.weights[tensor];
        if (weight.use == Use::Experts)
            expertMatrices.emplace(weight.slot, weight.matrix);
        else if (weight.use == Use::Dense || weight.use == Use::Lookup)
            placement.weights[model.principalWeightOf(tensor)] = device;
    }
    for (size_t i = 0; i < model.weights.size(); ++i) {
        const LoadedWeight& weight = model.weights[i];
        if (weight.use == Use::Experts && expertMatrices.contains({weight.slot, weight.matrix}))
            placement.weights[i] = device;
    }

    const std::vector<std::optional<DeviceIndex>> soleDevices = soleDevicesOf(model, placement);
    std::vector<DeviceIndex> slotDevices = placement.slotDevices;
    for (size_t slot = 0; slot < slotDevices.size(); ++slot) {
        // A layer that is never loaded must not stand in the way of its neighbours.
        const bool isEmpty = slot > 0 && slot < model.outputSlot() && !model.layers[slot].isRun;
        slotDevices[slot] = soleDevices[slot].value_or(isEmpty ? slotDevices[slot - 1] : slotDevices[slot]);
    }
    if (std::is_sorted(slotDevices.begin(), slotDevices.end()))
        placement.slotDevices = std::move(slotDevices);
    return placement;
}

} // namespace tensorscope
