#include "cli/commands.h"
#include "cli/remedies.h"

#include <tensorscope/analysis/health.h>
#include <tensorscope/analysis/tables.h>
#include <tensorscope/formats/open_model.h>

namespace tensorscope::cli {
namespace {

void writeMoments(JsonWriter& json, const Moments& moments) {
    const auto ifAny = [&](double value) { return moments.finite() > 0 ? std::optional(value) : std::nullopt; };
    json.field("count", moments.count)
        .field("min", ifAny(moments.minimum))
        .field("max", ifAny(moments.maximum))
        .field("mean", ifAny(moments.mean))
        .field("std", ifAny(moments.deviation()));
    json.field("zeros", moments.zeros).field("nans", moments.nans).field("infs", moments.infinities);
}

QStringList rowOf(const QString& name, const Moments& moments) {
    const auto ifAny = [&](double value) { return moments.finite() > 0 ? formatValue(value) : "–"; };
    return {name,
            formatCount(moments.count),
            ifAny(moments.minimum),
            ifAny(moments.maximum),
            ifAny(moments.mean),
            ifAny(moments.deviation()),
            formatCount(moments.zeros),
            formatCount(moments.nans),
            formatCount(moments.infinities)};
}

void printStatistics(Context& context, const Checkpoint& model, const std::vector<TensorStatistics>& results) {
    JsonWriter json;
    Table table{{Tr::tr("Name"), Tr::tr("Values"), Tr::tr("Min"), Tr::tr("Max"), Tr::tr("Mean"), Tr::tr("Deviation"),
                 Tr::tr("Zeros"), Tr::tr("NaNs"), Tr::tr("Infinities")},
                {},
                {1, 2, 3, 4, 5, 6, 7, 8}};
    json.beginArray();
    for (const TensorStatistics& result : results) {
        const std::string& name = model.tensors[result.tensor].name;
        writeMoments(json.beginObject().field("name", name), result.whole);
        table.rows.push_back(rowOf(printable(name), result.whole));
        json.key("experts").beginArray();
        for (size_t position = 0; position < result.experts.size(); ++position) {
            const Moments& moments = result.experts[position];
            const uint64_t expert = result.expertNumbers.numberAt(position);
            if (moments.count == 0)
                continue;
            writeMoments(json.beginObject().field("expert", expert), moments);
            json.endObject();
            if (!context.arguments.experts.empty())
                table.rows.push_back(rowOf("  " + fillIn(Tr::tr("Expert %1"), expert), moments));
        }
        json.endArray().endObject();
    }
    if (context.arguments.json)
        context.print(json.endArray());
    else
        context.print(table.toText());
}

} // namespace

Status stats(Context& context) {
    TS_ASSIGN(const Selection selection, context.selection());
    ScanOptions options{.threads = context.arguments.threads};
    if (!context.arguments.experts.empty()) {
        TS_ASSIGN(options.experts, NumberSet::parse(fromUtf8(context.arguments.experts)));
    }
    TS_ASSIGN(const CheckpointPtr model, context.openWithWeights());
    TS_ASSIGN(const TensorIndices tensors, selectedTensors(context, *model, selection));
    TS_ASSIGN(std::vector<TensorStatistics> results, context.track(Context::Unit::Bytes, [&](Job& job) {
        return scanTensors(*model, tensors, options, job);
    }));

    // What can be read is reported. The command fails only if nothing could.
    std::erase_if(results, [&](const TensorStatistics& result) {
        if (result.failure)
            context.report(Severity::Warning, result.failure->message);
        return result.failure.has_value();
    });
    if (results.empty() && !tensors.empty())
        return fail(ErrorCode::Unsupported, Tr::tr("None of the selected tensors could be decoded."), model->address);
    QStringList withoutExperts;
    for (const TensorStatistics& result : results)
        if (!result.experts.empty() && result.whole.count == 0)
            withoutExperts << printable(model->tensors[result.tensor].name);
    if (!withoutExperts.isEmpty())
        context.report(Severity::Warning, fillIn(Tr::tr("None of the experts %1 is in %2."), options.experts.toString(),
                                                 formatSome(withoutExperts)));
    printStatistics(context, *model, results);
    return {};
}

Status check(Context& context) {
    TS_ASSIGN(CheckpointPtr model, openModel(context.storage, context.source()));
    if (context.arguments.values || context.arguments.hash) {
        TS_ASSIGN(model, withWeights(context.storage, model));
    }
    std::vector<Problem> problems = structuralProblems(*model);
    const auto append = [&](const std::vector<Problem>& more) {
        problems.insert(problems.end(), more.begin(), more.end());
    };
    if (context.arguments.values) {
        TS_ASSIGN(const auto results, context.track(Context::Unit::Bytes, [&](Job& job) {
            return scanTensors(*model, model->allTensors(), {.threads = context.arguments.threads}, job);
        }));
        append(valueProblems(*model, results));
    }
    if (context.arguments.hash)
        TS_TRY(context.track(Context::Unit::Bytes, [&](Job& job) { return hashProblems(*model, job); }).map(append));

    if (worstOf(problems) == Severity::Error)
        context.markFailed();
    if (context.arguments.json) {
        JsonWriter json;
        writeProblems(json.beginObject(), *model, problems);
        context.report(problems);
        context.print(json.endObject());
        return {};
    }
    for (const Problem& problem : problems)
        context.printLine(severityLabel(problem.severity) + ": " + printable(explain(problem)));
    if (worstOf(problems) == Severity::Note)
        context.printLine(Tr::tr("No problems found."));
    return {};
}

} // namespace tensorscope::cli
