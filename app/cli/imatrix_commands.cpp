#include "cli/commands.h"
#include "cli/printing.h"

#include <tensorscope/analysis/importance.h>

namespace tensorscope::cli {
namespace {

struct ImatrixOptions {
    std::string source;
    bool csv = false;
};

void writeEntry(JsonWriter& json, const Importance& importance, size_t position) {
    const Imatrix::Entry& entry = importance.imatrix->entries[position];
    const WeightImportance& weight = importance.weights[position];
    json.beginObject();
    json.field("name", entry.name);
    json.field("columns", entry.columns);
    json.field("experts", entry.experts);
    json.key("uncovered").array(weight.uncovered);
    json.field("mean", weight.mean);
    json.field("peak_share", weight.peakShare);
    json.field("broken", weight.isBroken);
    if (importance.imatrix->countsTokens())
        json.key("counts").array(std::vector<double>(weight.counts.begin(), weight.counts.end()));
    else
        json.field("counts", nullptr);
    json.endObject();
}

JsonWriter importanceJson(const Importance& importance, const std::vector<Problem>& problems) {
    const Imatrix& imatrix = *importance.imatrix;
    JsonWriter json;
    json.beginObject();
    json.field("format", formatName(imatrix.checkpoint->format));
    json.key("datasets").array(imatrix.datasets);
    json.field("chunks", imatrix.chunks);
    json.field("chunk_size", imatrix.chunkSize);
    json.key("tensors").beginArray();
    for (size_t position = 0; position < imatrix.entries.size(); ++position)
        writeEntry(json, importance, position);
    json.endArray();
    writeProblems(json, *imatrix.checkpoint, problems);
    json.endObject();
    return json;
}

Status imatrix(Context& context, const ImatrixOptions& options) {
    TS_ASSIGN(const ImatrixPtr opened, openImatrix(context.storage(), fromUtf8(options.source)));
    context.report(opened->checkpoint->problems);
    const auto read = [&](Job& job) { return readImportance(opened, Importance::Depth::Values, job); };
    TS_ASSIGN(const Importance importance, context.track(ProgressUnit::Bytes, read));

    if (context.wantsJson())
        context.print(importanceJson(importance, importanceProblems(importance)));
    else if (options.csv)
        context.print(importanceCsvTable(importance).toCsv());
    else
        context.print(summaryOf(*opened) + "\n\n" + importanceTable(importance).toText());
    return {};
}

} // namespace

void addImatrixCommands(CommandSet& commands) {
    auto& options = commands.makeOptions<ImatrixOptions>();
    Flags flags = commands.add("imatrix", Tr::tr("Show an imatrix's coverage and importance"), imatrix, options);
    flags.source(options.source);
    flags.flag("--csv", options.csv, Tr::tr("Print CSV"));
}

} // namespace tensorscope::cli
