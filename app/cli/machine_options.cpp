#include "cli/machine_options.h"

#include <tensorscope/io/platform.h>
#include <tensorscope/planning/memory/run_options.h>

namespace tensorscope::cli {
namespace {

Failure unknownChoice(const std::string& typed, const char* flag, const char* choices) {
    return fail(ErrorCode::Usage, fillIn(Tr::tr("%1 does not take \"%2\". Use %3."), flag, typed, choices));
}

Status applyMemory(const MachineOptions& options, Machine& machine) {
    if (!options.backend.empty()) {
        const std::optional<Backend> backend = backendNamed(fromUtf8(options.backend));
        if (!backend)
            return unknownChoice(options.backend, "--backend", "cuda, vulkan, rocm, metal");
        machine.backend = *backend;
    }
    // Cards or a backend describe another GPU than the saved one.
    if (options.isUnified || !options.backend.empty() || !options.cards.empty()) {
        const bool isUnified = options.isUnified || machine.backend == Backend::Metal;
        if (isUnified && !machine.hasUnifiedMemory)
            machine.cards.clear();
        machine.hasUnifiedMemory = isUnified;
    }
    if (!options.cards.empty()) {
        TS_ASSIGN(machine.cards, parseCards(fromUtf8(options.cards)));
    }
    if (!options.ram.empty()) {
        TS_ASSIGN(machine.ram, parseMemory(fromUtf8(options.ram)));
    } else if (machine.hasUnifiedMemory && !machine.cards.empty()) {
        machine.ram = std::max(machine.ram, machine.cards.front());
    }
    if (!options.margin.empty()) {
        TS_ASSIGN(machine.margin, parseMemory(fromUtf8(options.margin)));
    }
    return {};
}

Status applyHabits(const MachineOptions& options, Machine& machine) {
    if (!options.context.empty()) {
        TS_ASSIGN(machine.context, parseContext(fromUtf8(options.context)));
    }
    if (!options.cacheType.empty()) {
        TS_ASSIGN(const TensorType* type, cacheTypeNamed(fromUtf8(options.cacheType)));
        machine.cacheType = cacheTypeName(*type);
    }
    if (!options.shell.empty()) {
        const std::optional<Shell> shell = shellNamed(fromUtf8(options.shell));
        if (!shell)
            return unknownChoice(options.shell, "--shell", "posix, powershell, cmd");
        machine.shell = *shell;
    }
    return {};
}

} // namespace

void MachineOptions::declare(Flags& flags) {
    flags.option("--vram", cards, "24G[,16G]", Tr::tr("The memory of each card, or none"));
    flags.option("--ram", ram, "128G", Tr::tr("The machine's RAM"));
    flags.option("--context", context, "32k", Tr::tr("The context, in tokens"));
    flags.option("--cache-type", cacheType, "f16|q8_0|q4_0", Tr::tr("The type of the cache"));
    flags.option("--backend", backend, "cuda|vulkan|rocm|metal", Tr::tr("How llama.cpp reaches the cards"));
    flags.flag("--unified", isUnified, Tr::tr("The GPU shares the RAM, as it always does with metal"));
    flags.option("--margin", margin, "1G", Tr::tr("Memory to keep free on each card and in RAM"));
    flags.option("--shell", shell, "posix|powershell|cmd", Tr::tr("The shell that commands are quoted for"));
}

bool MachineOptions::isGiven() const {
    return isUnified || !(cards + ram + context + cacheType + backend + margin + shell).empty();
}

Result<Machine> MachineOptions::appliedTo(Machine base) const {
    TS_TRY(applyMemory(*this, base));
    TS_TRY(applyHabits(*this, base));
    return base;
}

Result<std::optional<Machine>> MachineOptions::resolve(Context& context) const {
    const std::optional<Machine>& saved = context.settings().machine;
    TS_ASSIGN(Machine machine, appliedTo(saved.value_or(Machine{.shell = userShell()})));
    if (!saved && cards.empty() && ram.empty())
        return std::nullopt;
    if (machine.ram == 0 && ram.empty()) {
        machine.ram = platform::physicalMemory();
        context.report(Severity::Note,
                       fillIn(Tr::tr("Without --ram, this computer's %1 are used."), formatMemory(machine.ram)));
    }
    TS_TRY(machine.check());
    return machine;
}

Failure machineNeeded() {
    return fail(ErrorCode::Usage, Tr::tr("Describe the machine with --vram and --ram, or save this one with "
                                         "\"tensorscope-cli machine --detect --save\"."));
}

} // namespace tensorscope::cli
