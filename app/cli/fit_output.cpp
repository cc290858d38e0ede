#include "cli/fit_output.h"

#include "cli/remedies.h"

#include <tensorscope/planning/memory/fit_tables.h>

namespace tensorscope::cli {
namespace {

void writeMemory(JsonWriter& json, const DeviceMemory& device) {
    json.field("name", device.name);
    json.field("weights", device.weights);
    json.field("context", device.context);
    json.field("compute", device.compute);
}

void writeVerdict(JsonWriter& json, const Fit& fit) {
    json.field("fits", fit.fits());
    json.field("verdict", verdictName(fit.verdict()));
    json.field("shortfall", fit.shortfall());
    json.key("pools").beginArray();
    for (const MemoryPool& pool : fit.pools) {
        writeMemory(json.beginObject(), pool.used);
        json.field("reserve", pool.reserve);
        json.field("capacity", pool.capacity);
        json.endObject();
    }
    json.endArray();
}

void writeFit(JsonWriter& json, const Fit& fit, const MemoryModel& model) {
    json.key("devices").beginArray();
    for (const DeviceMemory& device : fit.devices) {
        writeMemory(json.beginObject(), device);
        json.endObject();
    }
    json.endArray();
    if (!fit.pools.empty())
        writeVerdict(json, fit);
    json.field("context", fit.launch.run.context > 0 ? fit.launch.run.context : model.trainedContext);
    json.field("gpu_weights", fit.gpuWeights);
    json.field("gpu_share", fit.gpuShare());
    json.field("ram_bytes_per_token", fit.ramBytesPerToken);
    json.field("compute_is_estimate", true);
    json.field("guess", model.isGuess);
    json.key("idle_rules").array(fit.idleRules);
    json.key("warnings").array(fit.warnings);
}

QString commandFor(const Context& context, const ListedFit& chosen, const Machine& machine) {
    const QUrl& endpoint = context.storage().environment().endpoint;
    return commandOf(chosen.workload, chosen.fit->launch, endpoint, machine.shell);
}

void writeChoice(const Context& context, JsonWriter& json, const ListedFit& chosen, const Machine& machine) {
    writeFit(json, *chosen.fit, *chosen.workload.model);
    json.field("longest_context", chosen.limits.withRam);
    json.field("longest_gpu_context", chosen.limits.onGpu);
    json.key("arguments").array(argumentsOf(chosen.fit->launch));
    json.field("command", commandFor(context, chosen, machine));
}

void writeEntry(JsonWriter& json, const CatalogEntry& entry) {
    json.field("name", entry.label);
    json.field("address", entry.location.address());
    json.field("bytes", entry.bytes);
}

void writeAdvice(JsonWriter& json, const FitAdvice& advice) {
    json.key("would_fit").beginObject();
    json.field("context", advice.context);
    json.field("cache_type", advice.cacheType ? std::optional(cacheTypeName(*advice.cacheType)) : std::nullopt);
    json.key("model");
    if (advice.smaller) {
        writeEntry(json.beginObject(), advice.smaller->entry);
        json.endObject();
    } else {
        json.value(nullptr);
    }
    json.endObject();
}

void writeFrame(JsonWriter& json, const std::optional<Machine>& machine) {
    json.field("llama_cpp", plannedLlamaBuild);
    if (machine)
        machine->write(json.key("machine"));
}

void reportWarnings(Context& context, const QStringList& warnings) {
    for (const QString& warning : warnings)
        context.report(Severity::Warning, warning);
}

} // namespace

void printPrediction(Context& context, const Fit& fit, const MemoryModel& model,
                     const std::optional<Machine>& machine) {
    reportWarnings(context, fit.warnings);
    if (context.wantsJson()) {
        JsonWriter json;
        writeFit(json.beginObject(), fit, model);
        writeFrame(json, machine);
        context.print(json.endObject());
        return;
    }
    if (machine)
        context.printLine(fillIn("%1 (%2)\n", fit.headline(), machine->describe()));
    context.printLine(memoryTable(fit).toText());
    context.printLine(describeReading(fit));
}

void printChoice(Context& context, const ListedFit& chosen, const std::optional<FitAdvice>& advice,
                 const Machine& machine) {
    const Fit& fit = *chosen.fit;
    reportWarnings(context, fit.warnings);
    if (context.wantsJson()) {
        JsonWriter json;
        writeChoice(context, json.beginObject(), chosen, machine);
        if (advice)
            writeAdvice(json, *advice);
        writeFrame(json, machine);
        context.print(json.endObject());
        return;
    }
    context.printLine(fit.headline());
    context.printLine(describePlan(machine, formatCount(fit.launch.run.context)) + '\n');
    context.printLine(memoryTable(fit).toText());
    if (advice) {
        context.printLine(advice->describe().join('\n'));
        return;
    }
    context.printLine(describeReading(fit) + '\n' + describeLimits(chosen.limits) + '\n');
    context.printLine(printable(commandFor(context, chosen, machine)));
}

void printSurvey(Context& context, const std::vector<ListedFit>& fits, const Machine& machine) {
    QStringList warnings;
    QStringList contexts;
    for (const ListedFit& listed : fits) {
        if (listed.fit) {
            warnings += listed.fit->warnings;
            contexts << formatCount(listed.fit->launch.run.context);
        } else {
            warnings << explain(listed.fit.error());
        }
    }
    warnings.removeDuplicates();
    contexts.removeDuplicates();
    reportWarnings(context, warnings);
    if (!context.wantsJson()) {
        context.printLine(describePlan(machine, formatSome(contexts)) + '\n');
        context.printLine(surveyTable(fits).toText());
        context.printLine(Tr::tr("The less a token reads from RAM, the faster a model runs. Compute buffers are "
                                 "estimates. Add :NAME to the address for a model's command."));
        return;
    }
    JsonWriter json;
    json.beginObject().key("models").beginArray();
    for (const ListedFit& listed : fits) {
        writeEntry(json.beginObject(), listed.entry);
        if (listed.fit)
            writeChoice(context, json, listed, machine);
        else
            json.field("fits", nullptr).field("error", listed.fit.error().describe());
        json.endObject();
    }
    writeFrame(json.endArray(), machine);
    context.print(json.endObject());
}

} // namespace tensorscope::cli
