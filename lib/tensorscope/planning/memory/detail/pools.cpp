#include <tensorscope/planning/memory/detail/pools.h>

namespace tensorscope {

namespace {

/// The worst case is rare, so it may take half of the margin. Adding the two would waste a gigabyte on most cards.
uint64_t reserveFor(const DeviceMemory& used, const Machine& machine) {
    if (used.total() == 0)
        return 0;
    return std::max(machine.margin, used.doubt + machine.margin / 2);
}

} // namespace

MemoryPool poolOfGpu(const DeviceMemory& gpu, const Machine& machine) {
    const std::vector<uint64_t> capacities = machine.gpuCapacities();
    const uint64_t capacity = gpu.card < capacities.size() ? capacities[*gpu.card] : 0;
    return {.used = gpu, .capacity = capacity, .reserve = reserveFor(gpu, machine)};
}

std::vector<MemoryPool> poolsOf(const Allocation& devices, const Machine& machine) {
    std::vector<MemoryPool> pools;
    DeviceMemory ram{.name = machine.hasUnifiedMemory ? Tr::tr("Unified memory") : "RAM"};
    for (const DeviceMemory& device : devices) {
        if (!device.card || machine.hasUnifiedMemory)
            ram.add(device);
        if (!device.card)
            continue;
        const MemoryPool pool = poolOfGpu(device, machine);
        if (!machine.hasUnifiedMemory || pool.capacity < machine.ram)
            pools.push_back(pool);
    }
    pools.push_back({.used = ram, .capacity = machine.ram, .reserve = reserveFor(ram, machine)});
    return pools;
}

uint64_t shortfallOf(const std::vector<MemoryPool>& pools) {
    uint64_t bytes = 0;
    for (const MemoryPool& pool : pools)
        bytes += pool.shortfall();
    return bytes;
}

} // namespace tensorscope
