#include "cli/commands.h"
#include "cli/machine_options.h"
#include "cli/output_options.h"

#include <tensorscope/formats/open_model.h>
#include <tensorscope/model/runtimes.h>
#include <tensorscope/planning/mixing/machine_mix.h>
#include <tensorscope/planning/mixing/mix_tables.h>
#include <tensorscope/planning/mixing/sensitivity.h>
#include <tensorscope/planning/recipes.h>
#include <tensorscope/transfer/hybrids.h>

#include <cmath>

namespace tensorscope::cli {
namespace {

struct MixOptions : OutputOptions {
    Words sources;
    std::string size;
    std::string bitsPerWeight;
    MachineOptions machine;
    bool isForGpuAlone = false;
    std::string imatrix;
    std::string sample;
    std::string runtime;
    WordPairs pins;
    std::string splitSize;
    std::string recipeToSave;
};

/// Exactly one of the first three is set.
struct Goal {
    std::optional<uint64_t> fileBytes;
    std::optional<double> bitsPerWeight;
    std::optional<Machine> machine;
    Verdict worst = Verdict::WithRam;
    uint64_t splitBytes = 0;

    /// Not for a machine.
    uint64_t fileBytesIn(const Mixer& mixer) const {
        return fileBytes ? *fileBytes : mixer.fileBytesAt(*bitsPerWeight);
    }
};

Result<double> typedBitsPerWeight(const std::string& typed) {
    const double bits = fromUtf8(typed).replace(',', '.').toDouble();
    if (!std::isfinite(bits) || bits <= 0)
        return fail(ErrorCode::Usage, fillIn(Tr::tr("\"%1\" is not a number of bits such as 4.25."), typed));
    return bits;
}

Result<Goal> goalOf(Context& context, const MixOptions& options) {
    const bool namesMachine = options.machine.isGiven() || options.isForGpuAlone;
    const int named = int(!options.size.empty()) + int(!options.bitsPerWeight.empty()) + int(namesMachine);
    if (named > 1 || (named == 0 && !context.settings().machine))
        return fail(ErrorCode::Usage,
                    Tr::tr("Give one budget: --size, --bpw, or a machine with --vram, --ram and --context."));

    Goal goal{.worst = options.isForGpuAlone ? Verdict::OnGpu : Verdict::WithRam};
    TS_ASSIGN(goal.splitBytes, typedSize(options.splitSize, 0));
    if (!options.size.empty()) {
        TS_ASSIGN(goal.fileBytes, typedSize(options.size, 0));
    } else if (!options.bitsPerWeight.empty()) {
        TS_ASSIGN(goal.bitsPerWeight, typedBitsPerWeight(options.bitsPerWeight));
    } else {
        TS_ASSIGN(goal.machine, options.machine.resolve(context));
        if (!goal.machine)
            return machineNeeded();
    }
    return goal;
}

Result<MixSources> openSources(Context& context, const MixOptions& options) {
    MixInputs inputs{.addresses = textsOf(options.sources), .imatrix = fromUtf8(options.imatrix)};
    if (!options.runtime.empty()) {
        TS_ASSIGN(inputs.runtime, programNamed(fromUtf8(options.runtime)));
    }
    // An earlier mix among the folder's files is no input, so --force may replace it.
    const auto open = [&](Job& job) { return openMixSources(context.storageForLooking(), inputs, job); };
    TS_ASSIGN(MixSources sources, context.track(ProgressUnit::Items, open));
    for (const CheckpointPtr& model : sources.models)
        context.addInputsOf(*model);
    if (sources.imatrix)
        context.addInputsOf(*sources.imatrix->checkpoint);
    return sources;
}

Result<std::vector<MixPin>> openPins(Context& context, const MixOptions& options) {
    std::vector<MixPin> pins;
    for (const auto& [source, pattern] : options.pins) {
        TS_ASSIGN(CheckpointPtr donor, context.openWithWeights(source));
        pins.push_back({.donor = std::move(donor), .pattern = pattern});
    }
    return pins;
}

/// The transfer checks its outputs too, but only after the sample is paid for.
Status checkOutputEarly(const Context& context, const MixOptions& options) {
    if (options.dryRun || !options.splitSize.empty())
        return {};
    const QString output = typedPath(options.output);
    TS_TRY(InputFiles(context.inputs()).checkOutput(output));
    return checkVacant(output, context.existing());
}

Result<MixSample> sampleOf(Context& context, const MixOptions& options, const MixSampler& sampler) {
    if (std::optional<MixSample> known = sampler.cached(context.storage().cache())) {
        context.report(Severity::Note, Tr::tr("The sample is in the cache."));
        return std::move(*known);
    }
    TS_TRY(checkOutputEarly(context, options));
    context.report(Severity::Note, sampler.cost().describe());
    return context.track(ProgressUnit::Bytes, [&](Job& job) { return sampler.take(context.storage().cache(), job); });
}

Result<Mix> chooseMix(Context& context, const Mixer& mixer, const Goal& goal) {
    if (!goal.machine)
        return mixer.choose(goal.fileBytesIn(mixer), goal.splitBytes);
    TS_ASSIGN(MachineMix found, mixFor(mixer, *goal.machine, goal.worst));
    context.report(Severity::Note, describeFit(found.fit, *goal.machine));
    for (const QString& warning : found.fit.warnings)
        context.report(Severity::Warning, warning);
    return std::move(found.mix);
}

Status checkReachable(const Mixer& mixer, const Goal& goal) {
    if (goal.machine)
        TS_TRY(mixFor(mixer, *goal.machine, goal.worst));
    else
        TS_TRY(mixer.choose(goal.fileBytesIn(mixer), goal.splitBytes));
    return {};
}

Status checkRecipePath(const MixOptions& options) {
    const auto isRecipe = [&](const std::string& other) {
        return !other.empty() && resolvedPath(typedPath(other)) == resolvedPath(typedPath(options.recipeToSave));
    };
    if (options.recipeToSave.empty() || !(isRecipe(options.output) || isRecipe(options.planToSave)))
        return {};
    return fail(ErrorCode::Usage, Tr::tr("The recipe and another output would have the same name. Choose another."),
                typedPath(options.recipeToSave));
}

Status saveRecipe(Context& context, const Mix& mix, Dialect runtime, const QString& path) {
    const RecipeFormat format = runtime == Dialect::Ik ? RecipeFormat::CustomQ : RecipeFormat::LlamaQuantize;
    TS_ASSIGN(const ExportedRecipe recipe, recipeOf(mix.assignment, format, path));
    for (const QString& warning : recipe.warnings)
        context.report(Severity::Warning, warning);
    return context.writeOutputOnce(path, recipe.text.toStdString());
}

void writeMix(JsonWriter& json, const Mixer& mixer, const Mix& mix, const MixSources& sources,
              const MixSample& sample) {
    const CheckpointPtr preview = mix.assignment.preview();
    json.key("types").beginObject();
    for (const Tensor& tensor : preview->tensors)
        json.field(tensor.name, tensor.typeName());
    json.endObject();
    json.field("sampled_bytes", sample.readBytes);
    json.field("imatrix", sources.imatrix ? std::optional(sources.imatrix->checkpoint->address) : std::nullopt);
    json.field("estimated_harm", mix.point.harm);
    json.key("published").beginArray();
    for (const Mixer::Published& file : mixer.published()) {
        json.beginObject().field("name", file.label).field("file_bytes", file.point.fileBytes);
        json.field("estimated_harm", file.point.harm).endObject();
    }
    json.endArray().key("left_out").beginArray();
    for (const LeftOutSource& source : mixer.leftOut())
        json.beginObject().field("source", source.address).field("reason", source.reason).endObject();
    json.endArray();
}

Status mix(Context& context, const MixOptions& options) {
    TS_ASSIGN(const Goal goal, goalOf(context, options));
    if (options.output.empty() && !options.dryRun)
        return outputNeeded();
    TS_TRY(checkRecipePath(options));
    std::optional<uint64_t> sampleBytes;
    if (!options.sample.empty()) {
        TS_ASSIGN(sampleBytes, typedSize(options.sample, 0));
    }
    TS_ASSIGN(const MixSources sources, openSources(context, options));
    TS_ASSIGN(const std::vector<MixPin> pins, openPins(context, options));
    const auto mixerWith = [&](const MixSample& sample) {
        return Mixer::of(sources, sample).and_then([&](const Mixer& free) { return free.withPins(pins); });
    };

    // What cannot work is refused before the sample is paid for, and after the notes that may say why.
    TS_ASSIGN(const Mixer unsampled, mixerWith({}));
    const QStringList firstNotes = unsampled.notes();
    for (const QString& note : firstNotes)
        context.report(Severity::Warning, note);
    if (sources.models.size() == 1)
        context.report(
            Severity::Note,
            Tr::tr("There is only one source. Name a repository or folder to mix all of its quantizations."));
    TS_TRY(checkReachable(unsampled, goal));

    TS_ASSIGN(const MixSampler sampler, MixSampler::of(sources, sampleBytes));
    MixSample sample;
    if (sampler.cost().bytes > 0) {
        context.report(Severity::Note, describeImatrixOf(sources));
        TS_ASSIGN(sample, sampleOf(context, options, sampler));
    } else if (sources.models.size() > 1) {
        context.report(Severity::Note, describeUnsampled());
    }
    TS_ASSIGN(const Mixer mixer, mixerWith(sample));
    for (const QString& note : mixer.notes())
        if (!firstNotes.contains(note))
            context.report(Severity::Warning, note);

    TS_ASSIGN(const Mix chosen, chooseMix(context, mixer, goal));
    if (chosen.point.fileBytes >= mixer.curve().back().fileBytes)
        context.report(Severity::Note, Tr::tr("Every tensor is as precise as the sources have it."));
    TS_ASSIGN(HybridRequest request, hybridOf(chosen.assignment));
    request.splitBytes = goal.splitBytes;
    request.output = typedPath(options.output);
    if (!options.recipeToSave.empty())
        TS_TRY(saveRecipe(context, chosen, sources.runtime, typedPath(options.recipeToSave)));
    if (!context.wantsJson())
        context.print(supplyTable(chosen).toText() + '\n' + harmTable(mixer, chosen.point).toText() + '\n');
    return carryOut(context, request, options,
                    [&](JsonWriter& json) { writeMix(json, mixer, chosen, sources, sample); });
}

} // namespace

void addMixCommands(CommandSet& commands) {
    auto& options = commands.makeOptions<MixOptions>();
    Flags flags =
        commands.add("mix", Tr::tr("Build the best model of a size from several quantizations"), mix, options);
    flags.option("SOURCE", options.sources, "", Tr::tr("Models, or a repository or folder with its imatrix"))
        .required();
    flags.network();
    flags.option("--size", options.size, "20G", Tr::tr("The budget as the file's size"));
    flags.option("--bpw", options.bitsPerWeight, "4.25", Tr::tr("The budget as bits per weight"));
    options.machine.declare(flags);
    flags.flag("--gpu-only", options.isForGpuAlone, Tr::tr("For a machine, leave no weights in RAM"));
    flags.option("--imatrix", options.imatrix, "SOURCE", Tr::tr("Weight the sample with this imatrix"));
    flags.option("--sample", options.sample, "16M", Tr::tr("Read at most so much to estimate harm; 0 for nothing"));
    flags.option("--runtime", options.runtime, "llama.cpp", Tr::tr("Use only types that this program loads"));
    flags.option("--take", options.pins, "SOURCE REGEX", Tr::tr("Pin these tensors to a donor; the first match wins"));
    declareOutput(flags, options);
    declareSavePlan(flags, options);
    flags.option("--save-recipe", options.recipeToSave, "FILE", Tr::tr("Also save the types as rules for a quantizer"));
    flags.option("--split-size", options.splitSize, "48G", Tr::tr("Write shards of at most this size"));
    flags.footer(sensitivityCredit());
}

} // namespace tensorscope::cli
