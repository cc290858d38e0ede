#include <tensorscope/planning/memory/detail/allocation.h>
#include <tensorscope/planning/memory/detail/compute_buffers.h>
#include <tensorscope/planning/memory/detail/projector_memory.h>

#include <cassert>

namespace tensorscope {

namespace {

using Use = LoadedWeight::Use;

Allocation emptyAllocation(const std::vector<Gpu>& gpus) {
    Allocation devices;
    for (const Gpu& gpu : gpus)
        devices.push_back({.name = gpu.name, .card = gpu.card});
    devices.push_back({.name = DeviceMemory::hostName});
    return devices;
}

DeviceMemory& at(Allocation& devices, DeviceIndex device) {
    return device == hostDevice ? devices.back() : devices[device];
}

void addWeights(const MemoryModel& model, const Placement& placement, Allocation& devices) {
    uint64_t replicated = 0;
    for (size_t i = 0; i < model.weights.size(); ++i) {
        const LoadedWeight& weight = model.weights[i];
        const bool isTiedOutput = i != weight.tensor;
        const bool sharesEmbedding =
            isTiedOutput && !model.alwaysCopiesTiedOutput && placement.weights[i] == placement.weights[weight.tensor];
        if (weight.use == Use::Replicated)
            replicated += weight.bytes;
        else if (weight.use != Use::Unloaded && !sharesEmbedding)
            at(devices, placement.weights[i]).weights += weight.bytes;
    }
    const auto layersEnd = placement.slotDevices.begin() + model.outputSlot();
    for (DeviceIndex device = hostDevice; device < DeviceIndex(placement.gpuCount); ++device)
        if (std::find(placement.slotDevices.begin(), layersEnd, device) != layersEnd)
            at(devices, device).weights += replicated;
}

/// The same weights, of which only the prediction layers are run.
MemoryModel withOnlyPredictionRun(MemoryModel model) {
    for (LayerShape& layer : model.layers) {
        layer.isRun = !layer.isRun;
        layer.ownsCache = layer.isRun;
        layer.stateLength = 0;
    }
    return model;
}

} // namespace

Allocation allocationOf(const MemoryModel& model, const RunOptions& run, const Placement& placement,
                        const std::vector<Gpu>& gpus) {
    assert(gpus.size() == placement.gpuCount);
    Allocation devices = emptyAllocation(gpus);
    addWeights(model, placement, devices);

    const CacheSizes cache(model, run);
    for (size_t layer = 0; layer < model.layers.size(); ++layer)
        at(devices, run.keepsCacheOnHost ? hostDevice : placement.slotDevices[layer]).context +=
            cache.bytesOf(model.layers[layer]);

    const std::vector<ComputeEstimate> estimates = estimateCompute(model, run, placement);
    for (size_t i = 0; i < devices.size(); ++i) {
        devices[i].compute = estimates[i].likely;
        devices[i].doubt = estimates[i].doubt;
    }
    return devices;
}

Allocation mainAllocationOf(const Workload& workload, const Launch& launch, const Placement& placement) {
    const MemoryModel& model = *workload.model;
    Allocation devices = allocationOf(model, launch.run, placement, launch.offload.gpus);
    if (!launch.draft.usesPredictionLayers || launch.draft.model.kind != SideModel::Kind::None)
        return devices;
    Allocation drafting = allocationOf(withOnlyPredictionRun(model), launch.run, placement, launch.offload.gpus);
    for (DeviceMemory& device : drafting)
        device.weights = 0;
    merge(devices, drafting);
    return devices;
}

Result<Allocation> sideAllocationOf(const Workload& workload, const Launch& launch) {
    Allocation devices = emptyAllocation({});
    if (workload.projector) {
        DeviceMemory memory = projectorMemoryOf(*workload.projector, launch.run.usesFlashAttention);
        memory.name = launch.projectorGpu ? launch.projectorGpu->name : DeviceMemory::hostName;
        if (launch.projectorGpu)
            memory.card = launch.projectorGpu->card;
        merge(devices, {memory});
    }
    if (workload.draft) {
        const DraftLaunch& draft = launch.draft;
        const MemoryModel model = draft.usesPredictionLayers ? withOnlyPredictionRun(*workload.draft) : *workload.draft;
        RunOptions run = launch.run;
        run.keyType = draft.keyType;
        run.valueType = draft.valueType;
        run.stateSnapshots = 0;
        TS_TRY(within(model.checkpoint->address, checkRunOptions(model, run)));
        TS_ASSIGN(const Placement placement, place(model, draft.offload));
        merge(devices, allocationOf(model, run, placement, draft.offload.gpus));
    }
    return devices;
}

void merge(Allocation& into, const Allocation& other) {
    assert(!into.empty() && !into.back().card);
    for (const DeviceMemory& device : other) {
        const auto isSame = [&](const DeviceMemory& present) { return present.card == device.card; };
        if (const auto same = std::find_if(into.begin(), into.end(), isSame); same != into.end())
            same->add(device);
        else
            into.insert(into.end() - 1, device);
    }
}

} // namespace tensorscope
