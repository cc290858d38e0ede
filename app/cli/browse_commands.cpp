#include "cli/commands.h"

#include <tensorscope/analysis/tables.h>
#include <tensorscope/formats/local_models.h>
#include <tensorscope/formats/open_model.h>

namespace tensorscope::cli {
namespace {

/// Builds a list for scripts and for people at once, and prints the one that was asked for.
struct Listing {
    Table table;
    JsonWriter json = JsonWriter().beginArray();

    JsonWriter& add(const QStringList& row) {
        table.rows.push_back(row);
        return json.beginObject();
    }

    void print(Context& context, const QString& ifEmpty) {
        if (context.arguments.json)
            context.print(json.endArray());
        else if (table.rows.empty())
            context.report(Severity::Note, ifEmpty);
        else
            context.print(table.toText());
    }
};

QStringList restOf(const Context& context) {
    QStringList words;
    for (const std::string& word : context.arguments.rest)
        words << QString::fromStdString(word);
    return words;
}

} // namespace

Status search(Context& context) {
    TS_ASSIGN(const std::vector<SearchHit> hits,
              context.storage.hub().search(restOf(context).join(' '), !context.arguments.anyFormat,
                                           context.arguments.limit, {}));
    Listing listing{{{Tr::tr("Repository"), Tr::tr("Downloads"), Tr::tr("Likes")}, {}, {1, 2}}};
    for (const SearchHit& hit : hits)
        listing.add({hit.repository, formatCount(hit.downloads), formatCount(hit.likes)})
            .field("id", hit.repository)
            .field("downloads", hit.downloads)
            .field("likes", hit.likes)
            .endObject();
    listing.print(context, Tr::tr("Nothing was found."));
    return {};
}

Status files(Context& context) {
    QString address = context.source();
    if (!context.arguments.revision.empty()) {
        TS_ASSIGN(Location location, context.storage.locate(address));
        location.revision = fromUtf8(context.arguments.revision);
        address = location.address();
    }
    TS_ASSIGN(const Target target, findTarget(context.storage, address));
    if (!target.catalog)
        return fail(ErrorCode::Unsupported, Tr::tr("This is not a repository, a folder or a pack manifest."),
                    publicAddress(address));
    for (const QString& warning : target.catalog->warnings)
        context.report(Severity::Warning, warning);
    const bool isManifest = target.catalog->isManifest;
    Listing listing{{{Tr::tr("Name"), isManifest ? Tr::tr("Cached") : Tr::tr("Kind"), Tr::tr("Files"), Tr::tr("Size"),
                      isManifest ? Tr::tr("Description") : Tr::tr("Path")},
                     {},
                     {2, 3}}};
    for (const CatalogEntry& entry : target.catalog->entries) {
        JsonWriter& json = listing.add({entry.label,
                                        !isManifest    ? entryKindTitle(entry.kind)
                                        : entry.cached ? Tr::tr("yes")
                                                       : Tr::tr("no"),
                                        formatCount(entry.files.size()),
                                        isManifest && entry.bytes == 0 ? "?" : formatBytes(entry.bytes),
                                        isManifest ? entry.description : entry.files.front().path});
        json.field("name", entry.label)
            .field("kind", entryKindName(entry.kind))
            .field("bytes", entry.bytes)
            .field("address", entry.location.address());
        if (isManifest)
            json.field("label", entry.description)
                .field("precision", entry.precision)
                .field("params", entry.parameters)
                .field("cached", entry.cached);
        json.key("files").beginArray();
        for (const ListedFile& file : entry.files)
            json.beginObject().field("path", file.path).field("size", file.size).endObject();
        json.endArray().endObject();
    }
    listing.print(context, Tr::tr("There is no GGUF, safetensors or tpack model here."));
    return {};
}

Status local(Context& context) {
    Listing listing{{{Tr::tr("Store"), Tr::tr("Name"), Tr::tr("Size"), Tr::tr("Path")}, {}, {2}}};
    for (const ModelStore& store : modelStores(context.settings.modelFolders + restOf(context)))
        for (const LocalModel& model : scanStore(store, {}))
            listing.add({store.owner, model.name, formatBytes(model.bytes), model.path})
                .field("store", store.owner)
                .field("name", model.name)
                .field("kind", entryKindName(model.kind))
                .field("bytes", model.bytes)
                .field("path", model.path)
                .endObject();
    listing.print(context, Tr::tr("Nothing was found."));
    return {};
}

Status cacheList(Context& context) {
    Listing listing{{{Tr::tr("Kind"), Tr::tr("Size"), Tr::tr("Last used"), Tr::tr("Name")}, {}, {1}}};
    for (const Cache::Entry& entry : context.storage.cache().entries()) {
        JsonWriter& json = listing.add({cacheKindTitle(entry.kind), formatBytes(entry.bytes),
                                        entry.lastUsed.toString("yyyy-MM-dd HH:mm"), entry.label});
        json.field("kind", cacheKindName(entry.kind))
            .field("name", entry.label)
            .field("bytes", entry.bytes)
            .field("last_used", entry.lastUsed.toUTC().toString(Qt::ISODate))
            .field("path", entry.path)
            .endObject();
    }
    listing.print(context, Tr::tr("The cache is empty."));
    return {};
}

Status cacheClear(Context& context) {
    const uint64_t freed = context.storage.cache().clear();
    if (context.arguments.json)
        context.print(JsonWriter().beginObject().field("freed_bytes", freed).endObject());
    else
        context.printLine(fillIn(Tr::tr("%1 freed."), formatBytes(freed)));
    return {};
}

} // namespace tensorscope::cli
