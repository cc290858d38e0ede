#include "cli/commands.h"
#include "cli/fit_output.h"
#include "cli/machine_options.h"

#include <tensorscope/formats/open_model.h>

namespace tensorscope::cli {
namespace {

struct FitOptions {
    std::string source;
    MachineOptions machine;
    std::string projector;
    std::string draft;
    /// What follows `--`.
    std::optional<Words> llamaWords;
    bool detects = false;
    bool saves = false;
};

SideModel sideModelAt(const std::string& typed) {
    if (typed.empty())
        return {};
    return {.kind = SideModel::Kind::Source, .address = fromUtf8(typed)};
}

/// A pasted command may name another machine's files, but one that the user named here has to be usable.
Status checkSideModels(Context& context, const FitOptions& options) {
    if (!options.projector.empty()) {
        TS_ASSIGN(const CheckpointPtr projector, openModel(context.storage(), fromUtf8(options.projector)));
        TS_TRY(checkProjector(*projector));
    }
    if (!options.draft.empty()) {
        TS_ASSIGN(const CheckpointPtr draft, openModel(context.storage(), fromUtf8(options.draft)));
        TS_TRY(MemoryModel::of(draft));
    }
    return {};
}

Status predict(Context& context, const FitOptions& options, const std::optional<Machine>& machine) {
    if (!options.machine.context.empty() || !options.machine.cacheType.empty())
        return fail(ErrorCode::Usage,
                    Tr::tr("With llama.cpp's flags, give the context and the cache type as -c, -ctk and -ctv."));
    TS_ASSIGN(const Machine described, options.machine.appliedTo({.shell = userShell()}));
    TS_ASSIGN(Launch launch, readLaunch(textsOf(*options.llamaWords), machine.value_or(described)));
    if (!options.projector.empty())
        launch.projector = sideModelAt(options.projector);
    if (!options.draft.empty())
        launch.draft.model = sideModelAt(options.draft);
    TS_ASSIGN(const CheckpointPtr model, context.open(options.source));
    TS_ASSIGN(const Workload workload, openWorkload(context.storage(), model, launch));
    TS_ASSIGN(const Fit fit, predictFit(workload, launch, machine));
    printPrediction(context, fit, *workload.model, machine);
    return {};
}

Status choose(Context& context, const std::string& source, const SurveyRequest& request) {
    TS_ASSIGN(const CheckpointPtr model, context.open(source));
    const Launch beside{.projector = request.projector, .draft = {.model = request.draft}};
    TS_ASSIGN(const Workload workload, openWorkload(context.storage(), model, beside));
    TS_ASSIGN(const Launch launch, launchFor(request, *workload.model));
    const ListedFit chosen = listedFitOf({}, workload, launch, request.machine);
    if (!chosen.fit)
        return Failure(chosen.fit.error());
    std::optional<FitAdvice> advice;
    if (!chosen.fit->fits()) {
        TS_ASSIGN(advice, advise(context.storage(), workload, launch, request.machine));
    }
    printChoice(context, chosen, advice, request.machine);
    return {};
}

Status survey(Context& context, const Catalog& catalog, const SurveyRequest& request) {
    const auto work = [&](Job& job) { return surveyFits(context.storage(), catalog, request, job); };
    TS_ASSIGN(const std::vector<ListedFit> fits, context.track(ProgressUnit::Items, work));
    if (fits.empty())
        return fail(ErrorCode::NotFound, Tr::tr("There is no GGUF model here."), catalog.location.address());
    if (std::none_of(fits.begin(), fits.end(), [](const ListedFit& listed) { return listed.fit.has_value(); }))
        return Failure(fits.front().fit.error());
    printSurvey(context, fits, request.machine);
    return {};
}

Status fit(Context& context, const FitOptions& options) {
    TS_ASSIGN(const std::optional<Machine> machine, options.machine.resolve(context));
    TS_TRY(checkSideModels(context, options));
    if (options.llamaWords)
        return predict(context, options, machine);
    if (!machine)
        return machineNeeded();

    SurveyRequest request{
        .machine = *machine, .projector = sideModelAt(options.projector), .draft = sideModelAt(options.draft)};
    if (!options.machine.context.empty())
        request.context = machine->context;
    TS_ASSIGN(const Target target, findTarget(context.storage(), fromUtf8(options.source)));
    if (failedWith(target.entry, ErrorCode::Ambiguous) && target.catalog->location.quant.isEmpty())
        return survey(context, *target.catalog, request);
    return choose(context, options.source, request);
}

Status machine(Context& context, const FitOptions& options) {
    std::optional<Machine> described;
    if (options.detects) {
        const Machine detected = withDetectedMemory(context.settings().machine.value_or(Machine{.shell = userShell()}));
        TS_ASSIGN(described, options.machine.appliedTo(detected));
        TS_TRY(described->check());
    } else {
        TS_ASSIGN(described, options.machine.resolve(context));
    }
    if (!described)
        return machineNeeded();
    if (options.saves)
        TS_TRY(Settings::update(Settings::defaultPath(), [&](Settings& settings) { settings.machine = described; }));

    if (context.wantsJson()) {
        JsonWriter json;
        described->write(json);
        context.print(json);
        return {};
    }
    context.printLine(described->describe());
    context.printLine(fillIn(Tr::tr("Margin %1, context %2, cache %3, commands for %4."),
                             formatMemory(described->margin), formatCount(described->context),
                             printable(described->cacheType), shellTitle(described->shell)));
    return {};
}

} // namespace

void addFitCommands(CommandSet& commands) {
    auto& options = commands.makeOptions<FitOptions>();
    Flags fitFlags = commands.add("fit", Tr::tr("Plan a model's memory in llama.cpp"), fit, options);
    fitFlags.source(options.source);
    options.machine.declare(fitFlags);
    fitFlags.option("--projector", options.projector, "SOURCE", Tr::tr("A projector to load beside the model"));
    fitFlags.option("--draft", options.draft, "SOURCE", Tr::tr("A draft model to load beside it"));
    fitFlags.foreignWords(options.llamaWords,
                          Tr::tr("After --, give llama.cpp's flags or a whole command to see what they allocate."));

    Flags machineFlags = commands.add("machine", Tr::tr("Show or save the machine to plan for"), machine, options);
    options.machine.declare(machineFlags);
    machineFlags.flag("--detect", options.detects, Tr::tr("Take the RAM and the NVIDIA cards of this computer"));
    machineFlags.flag("--save", options.saves, Tr::tr("Keep it in the settings"));
}

} // namespace tensorscope::cli
