#include <tensorscope/planning/memory/detail/cache_sizes.h>
#include <tensorscope/planning/memory/detail/chooser.h>
#include <tensorscope/planning/memory/detail/llama_flags.h>
#include <tensorscope/planning/memory/detail/packer.h>
#include <tensorscope/planning/memory/detail/pools.h>

#include <cassert>

namespace tensorscope {

namespace {

using Spill = Packer::Spill;

enum class Pipeline { Avoided, Allowed };

/// Fills the GPUs of one launch, beside what its side models take of them.
class Filler {
public:
    Filler(const Workload& workload, const Machine& machine, const Launch& launch, Allocation beside)
        : m_workload(workload), m_machine(machine), m_launch(launch), m_beside(std::move(beside)),
          m_packer(*workload.model, launch.run) {}

    /// Empty if the GPUs overflow even without any weights.
    std::optional<Choice> choose() const {
        std::optional<LayerPacking> packing = fill(Spill::FirstGpu, Pipeline::Avoided);
        if (!packing)
            return std::nullopt;
        const bool hasSeveralGpus = m_launch.offload.gpus.size() > 1;
        if (hasSeveralGpus && packing->isWhole) {
            // A pipeline reads prompts faster, but takes more memory, and is not worth a single weight on the host.
            std::optional<LayerPacking> piped = fill(Spill::FirstGpu, Pipeline::Allowed);
            if (piped && piped->isWhole)
                packing = std::move(piped);
        } else if (hasSeveralGpus) {
            // Its rules are longer, so it has to gain something.
            constexpr double leastGain = 0.01;
            std::optional<LayerPacking> spread = fill(Spill::AnyGpu, Pipeline::Avoided);
            if (spread && spread->isBetterThan(*packing, leastGain))
                packing = std::move(spread);
        }
        return choiceOf(std::move(*packing));
    }

    /// For a GPU that may take all the memory there is, where nothing is gained by leaving weights to the host.
    Choice chooseWhole() const { return choiceOf(m_packer.pack({INT64_MAX / 2}, Spill::FirstGpu)); }

private:
    Allocation allocationOf(const Placement& placement) const {
        Allocation devices = mainAllocationOf(m_workload, m_launch, placement);
        merge(devices, m_beside);
        return devices;
    }

    Choice choiceOf(LayerPacking packing) const {
        const uint64_t shortfall = shortfallOf(poolsOf(allocationOf(packing.placement), m_machine));
        Choice choice{.launch = m_launch, .placement = std::move(packing.placement), .shortfall = shortfall};
        if (shortfall == 0)
            choice.verdict = packing.isWhole && !m_launch.run.keepsCacheOnHost ? Verdict::OnGpu : Verdict::WithRam;
        return choice;
    }

    /// A packing, held against the cards.
    struct Trial {
        LayerPacking packing;
        bool isHeld = true;
        /// What each GPU could take of weights and cache, if all else that it needs stayed as it is.
        Packer::Rooms rooms;
    };

    Trial tryRooms(const Packer::Rooms& rooms, Spill spill, Pipeline pipeline) const {
        Trial trial{.packing = m_packer.pack(rooms, spill)};
        // Any rule turns the pipeline off.
        if (pipeline == Pipeline::Avoided && trial.packing.isWhole && rooms.size() > 1)
            trial.packing.placement.hasRules = true;
        const Allocation devices = allocationOf(trial.packing.placement);
        for (size_t gpu = 0; gpu + 1 < devices.size(); ++gpu) {
            const MemoryPool pool = poolOfGpu(devices[gpu], m_machine);
            trial.isHeld = trial.isHeld && pool.shortfall() == 0;
            // Further GPUs have only a side model.
            if (gpu < rooms.size())
                trial.rooms.push_back(trial.packing.bytes[gpu] + int64_t(pool.capacity) - int64_t(pool.needed()));
        }
        return trial;
    }

    /// What a GPU needs beside weights and cache depends on the placement, so the rooms are found by trying. They
    /// could swing between two placements for ever, so after the first rounds they only narrow.
    std::optional<LayerPacking> fill(Spill spill, Pipeline pipeline) const {
        constexpr int wideningRounds = 4;
        constexpr int mostRounds = 40;
        Packer::Rooms widest;
        for (const Gpu& gpu : m_launch.offload.gpus)
            widest.push_back(int64_t(m_machine.gpuCapacities()[gpu.card]) - int64_t(m_machine.margin));

        Packer::Rooms rooms = widest;
        std::optional<LayerPacking> best;
        for (int round = 0; round < mostRounds; ++round) {
            Trial trial = tryRooms(rooms, spill, pipeline);
            if (trial.isHeld && (!best || trial.packing.isBetterThan(*best)))
                best = std::move(trial.packing);
            const bool mayWiden = round < wideningRounds;
            for (size_t gpu = 0; gpu < rooms.size(); ++gpu)
                trial.rooms[gpu] = std::min(trial.rooms[gpu], mayWiden ? widest[gpu] : rooms[gpu]);
            if (trial.rooms == rooms || (best && !mayWiden))
                break;
            rooms = std::move(trial.rooms);
        }
        return best;
    }

    const Workload& m_workload;
    const Machine& m_machine;
    const Launch& m_launch;
    const Allocation m_beside;
    const Packer m_packer;
};

/// A card that cannot even keep its margin free is left out.
std::vector<Gpu> usableGpusOf(const Machine& machine) {
    const std::vector<uint64_t> capacities = machine.gpuCapacities();
    std::vector<Gpu> gpus;
    for (size_t card = 0; card < capacities.size(); ++card)
        if (capacities[card] > machine.margin)
            gpus.push_back({.name = deviceName(machine.backend, card), .card = card});
    return gpus;
}

std::vector<Gpu> largestFirst(std::vector<Gpu> gpus, const Machine& machine) {
    const std::vector<uint64_t> capacities = machine.gpuCapacities();
    std::stable_sort(gpus.begin(), gpus.end(),
                     [&](const Gpu& a, const Gpu& b) { return capacities[a.card] > capacities[b.card]; });
    return gpus;
}

void keepSideModelsOnHost(Launch& launch) {
    launch.projectorGpu.reset();
    launch.draft.offload = {};
}

/// From the best way to run to the last resort, which needs no GPU.
std::vector<Launch> launchesToTry(const Launch& wanted, const Machine& machine) {
    const std::vector<Gpu> gpus = usableGpusOf(machine);
    Launch launch = wanted;
    launch.kept.dropVariables(choosesCards);
    launch.leavesContextOpen = false;
    launch.offload = {};
    keepSideModelsOnHost(launch);
    const Launch withoutGpus = launch;
    if (gpus.empty())
        return {withoutGpus};

    launch.offload.gpus = gpus;
    launch.draft.offload.gpus = {largestFirst(gpus, machine).front()};
    // llama.cpp gives a projector the first card, or none.
    if (gpus.front().card == 0)
        launch.projectorGpu = gpus.front();
    std::vector<Launch> launches = {launch};
    const auto tryNext = [&] {
        if (launch != launches.back())
            launches.push_back(launch);
    };
    // The first GPU must have room for what it borrows.
    launch.offload.gpus = largestFirst(gpus, machine);
    tryNext();
    if (launch.projector.kind != SideModel::Kind::None || launch.draft.model.kind != SideModel::Kind::None)
        keepSideModelsOnHost(launch);
    tryNext();
    launch.run.borrowsWeights = false;
    tryNext();
    launches.push_back(withoutGpus);
    return launches;
}

/// Its GPUs hold nothing and do nothing.
bool isIdle(const Choice& choice) {
    const Launch& launch = choice.launch;
    return !launch.offload.gpus.empty() && !launch.run.borrowsWeights &&
           choice.placement.slotDevices.back() == hostDevice;
}

} // namespace

Result<Choice> choosePlacement(const Workload& workload, const Launch& wanted, const Machine& machine) {
    TS_TRY(machine.check());
    TS_TRY(checkRunOptions(*workload.model, wanted.run));
    const bool isOnePool = machine.hasUnifiedMemory && machine.gpuCapacities().front() == machine.ram;
    std::optional<Choice> nearest;
    for (const Launch& launch : launchesToTry(wanted, machine)) {
        TS_ASSIGN(Allocation beside, sideAllocationOf(workload, launch));
        const Filler filler(workload, machine, launch, std::move(beside));
        if (isOnePool && !launch.offload.gpus.empty())
            return filler.chooseWhole();
        std::optional<Choice> choice = filler.choose();
        if (!choice || isIdle(*choice))
            continue;
        if (choice->shortfall == 0)
            return std::move(*choice);
        if (!nearest || choice->shortfall < nearest->shortfall)
            nearest = std::move(choice);
    }
    assert(nearest && "Without GPUs, none can overflow");
    return std::move(*nearest);
}

} // namespace tensorscope
