#include "cli/printing.h"

#include "cli/remedies.h"

namespace tensorscope::cli {

void writeProblems(JsonWriter& json, const Checkpoint& model, const std::vector<Problem>& problems) {
    json.key("problems").beginArray();
    for (const Problem& problem : problems) {
        json.beginObject();
        json.field("severity", severityName(problem.severity));
        json.field("message", explain(problem));
        json.field("kind", problemKindName(problem.kind));
        if (problem.tensor)
            json.field("tensor", model.tensors[*problem.tensor].name);
        if (problem.expert)
            json.field("expert", problem.expert);
        json.endObject();
    }
    json.endArray();
}

void printProblem(Context& context, const Problem& problem) {
    context.printLine(labelled(problem.severity, printable(explain(problem))));
}

void printChanges(Context& context, const std::vector<ChangeLine>& lines) {
    for (const ChangeLine& line : lines) {
        if (line.mark == ChangeLine::heading)
            context.printLine({});
        context.printLine(line.marked());
    }
}

void writeToken(JsonWriter& json, const Vocabulary& vocabulary, TokenId id) {
    if (id >= vocabulary.size()) {
        json.value(nullptr);
        return;
    }
    json.beginObject();
    json.field("id", id);
    json.field("text", vocabulary.text(id));
    json.field("stored", vocabulary.stored(id));
    json.field("type", tokenTypeName(vocabulary.type(id)));
    json.field("score", vocabulary.score(id));
    json.endObject();
}

void printListing(Context& context, const Table& table, const QString& ifEmpty) {
    if (table.rows.empty())
        context.report(Severity::Note, ifEmpty);
    else
        context.print(table.toText());
}

} // namespace tensorscope::cli
