#include "cli/commands.h"
#include "cli/printing.h"

#include <tensorscope/io/diagnostics.h>

namespace tensorscope::cli {
namespace {

JsonWriter cacheJson(const std::vector<Cache::Entry>& entries) {
    JsonWriter json;
    json.beginArray();
    for (const Cache::Entry& entry : entries) {
        json.beginObject();
        json.field("kind", cacheKindName(entry.kind));
        json.field("name", entry.label);
        json.field("bytes", entry.bytes);
        json.field("last_used", entry.lastUsed.toUTC().toString(Qt::ISODate));
        json.field("path", entry.path);
        json.endObject();
    }
    json.endArray();
    return json;
}

Status listCache(Context& context) {
    const std::vector<Cache::Entry> entries = context.storage().cache().entries();
    if (context.wantsJson()) {
        context.print(cacheJson(entries));
        return {};
    }
    Table table{.header = {Tr::tr("Kind"), Tr::tr("Size"), Tr::tr("Last used"), Tr::tr("Name")}, .numeric = {1}};
    for (const Cache::Entry& entry : entries)
        table.rows.push_back({cacheKindTitle(entry.kind), formatBytes(entry.bytes),
                              entry.lastUsed.toString("yyyy-MM-dd HH:mm"), entry.label});
    printListing(context, table, Tr::tr("The cache is empty."));
    return {};
}

Status clearCache(Context& context) {
    const uint64_t freed = context.storage().cache().clear();
    if (context.wantsJson())
        context.print(JsonWriter().beginObject().field("freed_bytes", freed).endObject());
    else
        context.printLine(fillIn(Tr::tr("%1 freed."), formatBytes(freed)));
    return {};
}

Status printDiagnostics(Context& context) {
    const Diagnostics diagnostics = gatherDiagnostics(context.storage().environment());
    if (!context.wantsJson()) {
        context.print(diagnostics.toText());
        return {};
    }
    JsonWriter json;
    json.beginObject();
    for (const auto& [name, value] : diagnostics.facts)
        json.field(name.toStdString(), value);
    json.endObject();
    context.print(json);
    return {};
}

} // namespace

void addUpkeepCommands(CommandSet& commands) {
    commands.addGroup("cache", Tr::tr("View or clear the cache"));
    commands.add("cache list", Tr::tr("List what is cached"), listCache);
    commands.add("cache clear", Tr::tr("Empty the cache"), clearCache);
    commands.add("diagnostics", Tr::tr("Print what helps a bug report"), printDiagnostics);
}

} // namespace tensorscope::cli
