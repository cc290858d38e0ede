#include "cli/commands.h"
#include "cli/printing.h"

#include <tensorscope/formats/local_models.h>
#include <tensorscope/formats/neighbours.h>
#include <tensorscope/formats/open_model.h>

namespace tensorscope::cli {
namespace {

struct BrowseOptions {
    Words searchWords;
    int mostHits = 30;
    bool anyFormat = false;
    std::string source;
    std::string revision;
    Words folders;
};

JsonWriter hitsJson(const std::vector<SearchHit>& hits) {
    JsonWriter json;
    json.beginArray();
    for (const SearchHit& hit : hits) {
        json.beginObject();
        json.field("id", hit.repository);
        json.field("downloads", hit.downloads);
        json.field("likes", hit.likes);
        json.endObject();
    }
    json.endArray();
    return json;
}

Status search(Context& context, const BrowseOptions& options) {
    const QString words = textsOf(options.searchWords).join(' ');
    const bool onlyGguf = !options.anyFormat;
    TS_ASSIGN(const std::vector<SearchHit> hits, context.storage().hub().search(words, onlyGguf, options.mostHits, {}));
    if (context.wantsJson()) {
        context.print(hitsJson(hits));
        return {};
    }
    Table table{.header = {Tr::tr("Repository"), Tr::tr("Downloads"), Tr::tr("Likes")}, .numeric = {1, 2}};
    for (const SearchHit& hit : hits)
        table.rows.push_back({hit.repository, formatCount(hit.downloads), formatCount(hit.likes)});
    printListing(context, table, Tr::tr("Nothing was found."));
    return {};
}

void writeFiles(JsonWriter& json, const CatalogEntry& entry) {
    json.key("files").beginArray();
    for (const ListedFile& file : entry.files) {
        json.beginObject();
        json.field("path", file.path);
        json.field("size", file.size);
        json.endObject();
    }
    json.endArray();
}

JsonWriter catalogJson(const Catalog& catalog) {
    JsonWriter json;
    json.beginArray();
    for (const CatalogEntry& entry : catalog.entries) {
        json.beginObject();
        json.field("name", entry.label);
        json.field("kind", entryKindName(entry.kind));
        json.field("bytes", entry.bytes);
        json.field("address", entry.location.address());
        if (catalog.isManifest) {
            json.field("label", entry.description);
            json.field("precision", entry.precision);
            json.field("params", entry.parameters);
            json.field("cached", entry.cached);
        }
        json.field("missing", entry.isMissing);
        json.field("missing_files", entry.missingFiles);
        if (entry.derivation != Derivation::None)
            json.field("derivation", derivationName(entry.derivation));
        writeFiles(json, entry);
        json.endObject();
    }
    json.endArray();
    return json;
}

Table folderTable(const Catalog& catalog) {
    Table table{.header = {Tr::tr("Name"), Tr::tr("Kind"), Tr::tr("Files"), Tr::tr("Size"), Tr::tr("Path")},
                .numeric = {2, 3}};
    for (const CatalogEntry& entry : catalog.entries)
        table.rows.push_back({entry.title(), entryKindTitle(entry.kind), formatCount(entry.files.size()),
                              formatBytes(entry.bytes), entry.files.front().path});
    return table;
}

Table manifestTable(const Catalog& catalog) {
    Table table{.header = {Tr::tr("Name"), Tr::tr("Cached"), Tr::tr("Files"), Tr::tr("Size"), Tr::tr("Description")},
                .numeric = {2, 3}};
    for (const CatalogEntry& entry : catalog.entries) {
        const QString size = entry.bytes > 0 ? formatBytes(entry.bytes) : "?";
        table.rows.push_back(
            {entry.label, entry.whereabouts(), formatCount(entry.files.size()), size, entry.description});
    }
    return table;
}

Status files(Context& context, const BrowseOptions& options) {
    QString address = fromUtf8(options.source);
    if (!options.revision.empty()) {
        TS_ASSIGN(Location location, context.storage().locate(address));
        location.revision = fromUtf8(options.revision);
        address = location.address();
    }
    TS_ASSIGN(const Target target, findTarget(context.storage(), address));
    if (!target.catalog)
        return fail(ErrorCode::Unsupported, Tr::tr("This is not a repository, a folder or a pack manifest."),
                    publicAddress(address));
    Catalog catalog = *target.catalog;
    inspectLocalEntries(catalog);
    for (const QString& warning : catalog.warnings)
        context.report(Severity::Warning, warning);
    if (context.wantsJson()) {
        context.print(catalogJson(catalog));
        return {};
    }
    const Table table = catalog.isManifest ? manifestTable(catalog) : folderTable(catalog);
    printListing(context, table, Tr::tr("There is no GGUF, safetensors or tpack model here."));
    return {};
}

struct StoredModel {
    QString store;
    LocalModel model;
};

JsonWriter storedJson(const std::vector<StoredModel>& found) {
    JsonWriter json;
    json.beginArray();
    for (const auto& [store, model] : found) {
        json.beginObject();
        json.field("store", store);
        json.field("name", model.name);
        json.field("kind", entryKindName(model.kind));
        json.field("bytes", model.bytes);
        json.field("path", model.path);
        json.field("missing_files", model.missingFiles);
        json.endObject();
    }
    json.endArray();
    return json;
}

Status local(Context& context, const BrowseOptions& options) {
    std::vector<StoredModel> found;
    for (const ModelStore& store : modelStores(context.settings().modelFolders + textsOf(options.folders)))
        for (const LocalModel& model : scanStore(store, {}))
            found.push_back({.store = store.owner, .model = model});
    if (context.wantsJson()) {
        context.print(storedJson(found));
        return {};
    }
    Table table{.header = {Tr::tr("Store"), Tr::tr("Name"), Tr::tr("Kind"), Tr::tr("Size"), Tr::tr("Path")},
                .numeric = {3}};
    for (const auto& [store, model] : found)
        table.rows.push_back({store, model.title(), entryKindTitle(model.kind), formatBytes(model.bytes), model.path});
    printListing(context, table, Tr::tr("Nothing was found."));
    return {};
}

} // namespace

void addBrowseCommands(CommandSet& commands) {
    constexpr int largestLimit = 1000;
    auto& options = commands.makeOptions<BrowseOptions>();

    Flags searchFlags = commands.add("search", Tr::tr("Search the Hub"), search, options);
    searchFlags.option("WORDS", options.searchWords, "", Tr::tr("What to look for")).required();
    searchFlags.option("--limit", options.mostHits, "N", Tr::tr("At most so many results")).between(1, largestLimit);
    searchFlags.flag("--any-format", options.anyFormat, Tr::tr("Also repositories without GGUF files"));

    Flags filesFlags =
        commands.add("files", Tr::tr("List the models of a repository, folder or manifest"), files, options);
    filesFlags.source(options.source);
    filesFlags.option("--revision", options.revision, "REV", Tr::tr("A branch, tag or commit"));

    Flags localFlags = commands.add("local", Tr::tr("List the models on this disk"), local, options);
    localFlags.option("FOLDER", options.folders, "", Tr::tr("More folders to look in"));
}

} // namespace tensorscope::cli
