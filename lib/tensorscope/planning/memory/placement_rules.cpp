// From a placement back to llama.cpp's options.
#include <tensorscope/analysis/detail/pattern_text.h>
#include <tensorscope/model/tensor_place.h>
#include <tensorscope/planning/memory/detail/expert_names.h>
#include <tensorscope/planning/memory/placement.h>

#include <cassert>
#include <map>
#include <set>

namespace tensorscope {

namespace {

using Use = LoadedWeight::Use;

/// A loaded tensor on its way to the device that it should have.
struct Mover {
    TensorIndex tensor;
    DeviceIndex wanted;
    /// It is not there yet, by its slot or by a rule.
    bool needsRule;
    bool isExpert;
    /// Set if its name is "blk.", that number, a dot, `stem` and a dot.
    std::optional<uint32_t> layer;
    std::string stem;
};

using Group = std::vector<Mover*>;

std::vector<Mover> moversOf(const MemoryModel& model, const Placement& placement) {
    const Placement bySlots = Placement::ofSlots(model, placement.gpuCount, placement.slotDevices);
    std::vector<Mover> movers;
    for (TensorIndex tensor = 0; tensor < model.checkpoint->tensors.size(); ++tensor) {
        const size_t principal = model.principalWeightOf(tensor);
        const LoadedWeight& weight = model.weights[principal];
        if (weight.use == Use::Unloaded || weight.use == Use::Replicated)
            continue;
        const std::string& name = model.checkpoint->tensors[tensor].name;
        Mover mover{.tensor = tensor,
                    .wanted = placement.weights[principal],
                    .needsRule = placement.weights[principal] != bySlots.weights[principal],
                    .isExpert = weight.use == Use::Experts};
        const std::string start = "blk." + std::to_string(weight.slot) + '.';
        const size_t stemEnd = name.find('.', start.size());
        if (name.starts_with(start) && stemEnd != std::string::npos) {
            mover.layer = weight.slot;
            mover.stem = name.substr(start.size(), stemEnd - start.size());
        }
        movers.push_back(std::move(mover));
    }
    return movers;
}

/// Marks the group as placed if one rule can and should send it all to `device`.
bool claim(const Group& group, DeviceIndex device) {
    const bool agrees =
        std::all_of(group.begin(), group.end(), [&](const Mover* one) { return one->wanted == device; });
    const bool isNeeded = std::any_of(group.begin(), group.end(), [](const Mover* one) { return one->needsRule; });
    if (!agrees || !isNeeded)
        return false;
    for (Mover* mover : group)
        mover->needsRule = false;
    return true;
}

/// `--cpu-moe` or `--n-cpu-moe`, if one of them does part of the work.
std::optional<TensorRule> claimFirstExperts(std::vector<Mover>& movers) {
    Group experts;
    uint32_t firstOnGpu = UINT32_MAX;
    for (Mover& mover : movers) {
        if (!mover.isExpert)
            continue;
        experts.push_back(&mover);
        if (mover.wanted != hostDevice)
            firstOnGpu = std::min(firstOnGpu, mover.layer.value_or(0));
    }
    if (claim(experts, hostDevice))
        return TensorRule::forAllExperts();
    std::erase_if(experts, [&](const Mover* mover) { return !mover->layer || *mover->layer >= firstOnGpu; });
    if (claim(experts, hostDevice))
        return TensorRule::forFirstExperts(firstOnGpu);
    return std::nullopt;
}

/// Patterns for what follows a layer's number, from the widest that will do: the layer, its experts, or single stems.
std::vector<std::string> claimInLayer(const Group& layer, DeviceIndex device) {
    if (claim(layer, device))
        return {std::string()};

    Group likeExperts;
    std::map<std::string, Group> byStem;
    for (Mover* mover : layer) {
        if (mover->stem.starts_with("ffn_") && mover->stem.find("exps") != std::string::npos)
            likeExperts.push_back(mover);
        byStem[mover->stem].push_back(mover);
    }
    std::vector<std::string> ends;
    if (claim(likeExperts, device))
        ends.emplace_back("ffn_.*exps");
    std::vector<std::string> stems;
    for (const auto& [stem, group] : byStem)
        if (claim(group, device))
            stems.push_back(literalPattern(stem, PatternReader::LlamaRule));
    if (!stems.empty())
        ends.push_back(choicePattern(stems) + R"(\.)");
    return ends;
}

std::vector<std::string> claimFor(const Checkpoint& checkpoint, std::vector<Mover>& movers, DeviceIndex device) {
    std::map<uint32_t, Group> layers;
    for (Mover& mover : movers)
        if (mover.layer)
            layers[*mover.layer].push_back(&mover);
    std::map<std::string, std::vector<uint64_t>> layersByEnd;
    for (const auto& [number, layer] : layers)
        for (const std::string& end : claimInLayer(layer, device))
            layersByEnd[end].push_back(number);

    std::vector<std::string> patterns;
    patterns.reserve(layersByEnd.size() + 1);
    for (const auto& [end, numbers] : layersByEnd)
        patterns.push_back(R"(^blk\.)" + numberPattern(NumberSet::of(numbers)) + R"(\.)" + end);
    TensorIndices others;
    for (Mover& mover : movers)
        if (claim({&mover}, device))
            others.push_back(mover.tensor);
    if (!others.empty())
        patterns.push_back(regexForReader(checkpoint, others, PatternReader::LlamaRule));
    return patterns;
}

} // namespace

Offload offloadFor(const MemoryModel& model, const Placement& placement, std::vector<Gpu> gpus) {
    assert(gpus.size() == placement.gpuCount);
    assert(std::is_sorted(placement.slotDevices.begin(), placement.slotDevices.end()));
    Offload offload{.gpus = std::move(gpus)};
    const auto hostSlots = uint32_t(std::count(placement.slotDevices.begin(), placement.slotDevices.end(), hostDevice));
    if (hostSlots > 0)
        offload.gpuSlots = model.slotCount() - hostSlots;
    if (offload.gpus.size() > 1 && offload.gpuSlots > 0)
        for (DeviceIndex device = 0; device < std::ssize(offload.gpus); ++device)
            offload.shares.push_back(
                float(std::count(placement.slotDevices.begin(), placement.slotDevices.end(), device)));

    // No two of these rules send one tensor to different devices, so their order does not matter.
    std::vector<Mover> movers = moversOf(model, placement);
    if (const std::optional<TensorRule> rule = claimFirstExperts(movers))
        offload.rules.push_back(*rule);
    for (DeviceIndex device = hostDevice; device < std::ssize(offload.gpus); ++device)
        for (std::string& pattern : claimFor(*model.checkpoint, movers, device))
            offload.rules.push_back({.pattern = std::move(pattern), .device = device});
    const auto inLayer = std::find_if(movers.begin(), movers.end(), [](const Mover& one) { return one.layer; });
    if (placement.hasRules && offload.rules.empty() && inLayer != movers.end()) {
        // It leaves one tensor where it is, and is there to turn the pipeline off.
        const std::string pattern = regexForReader(*model.checkpoint, {inLayer->tensor}, PatternReader::LlamaRule);
        offload.rules.push_back({.pattern = pattern, .device = inLayer->wanted});
    }
    return offload;
}

} // namespace tensorscope
