// From a folder's listing to its entries and their labels.
#include <tensorscope/formats/detail/entry_kinds.h>
#include <tensorscope/formats/detail/safetensors_index.h>
#include <tensorscope/formats/file_names.h>
#include <tensorscope/formats/open_model.h>
#include <tensorscope/quant/checked.h>

#include <map>

namespace tensorscope {

namespace {

/// By path.
using Listing = std::map<QString, ListedFile>;

QString folderOf(const QString& path) {
    return path.left(path.lastIndexOf('/') + 1);
}

std::optional<NumberedName> numberingOf(const QString& path) {
    const std::optional<NumberedName> shard = NumberedName::parseShard(path);
    return shard ? shard : NumberedName::parse(path);
}

/// Equal for the files that their names put together.
QString groupOf(const QString& path) {
    std::optional<NumberedName> numbered = numberingOf(path);
    if (!numbered)
        return path;
    if (numbered->scheme == NumberedName::Scheme::Shards)
        numbered->width = 1;
    return numbered->nameOf(1);
}

/// `files` is one group, in order.
size_t missingByNames(const std::vector<ListedFile>& files) {
    const std::optional<NumberedName> first = numberingOf(files.front().path);
    const std::optional<NumberedName> last = numberingOf(files.back().path);
    if (!first || !last)
        return 0;
    // Lettered parts have no count, and a set that counts from 0 may end before its count or at it.
    const size_t expected = std::max(last->count, last->number + (first->number == 0 ? 1 : 0));
    return expected - std::min(expected, files.size());
}

CatalogEntry entryOf(std::vector<ListedFile> files, size_t missingFiles) {
    CatalogEntry entry{.kind = kindOfListed(files.front().path).value_or(EntryKind::Model),
                       .files = std::move(files),
                       .missingFiles = missingFiles};
    for (const ListedFile& file : entry.files)
        entry.bytes = saturatingAdd(entry.bytes, file.size);
    return entry;
}

/// An index that was not read goes with the shards of its name, or else with the one file of that name.
void addIndexByName(std::vector<CatalogEntry>& entries, const ListedFile& index) {
    CatalogEntry* owner = nullptr;
    for (CatalogEntry& entry : entries) {
        const QString& path = entry.files.front().path;
        const bool hasSameName = folderOf(path) == folderOf(index.path) && modelStem(path) == modelStem(index.path);
        if (hasSameName && isSafetensorsName(path) && (!owner || numberingOf(path)))
            owner = &entry;
    }
    if (!owner) {
        entries.push_back(entryOf({index}, 0));
        return;
    }
    // It comes first, because it names the others.
    owner->files.insert(owner->files.begin(), index);
    owner->bytes = saturatingAdd(owner->bytes, index.size);
}

std::vector<CatalogEntry> groupByNames(const Listing& listing) {
    std::map<QString, std::vector<ListedFile>> groups;
    for (const auto& [path, file] : listing)
        if (!isIndexName(path))
            groups[groupOf(path)].push_back(file);
    std::vector<CatalogEntry> entries;
    for (auto& [group, files] : groups) {
        // A longer number is a larger one.
        std::stable_sort(files.begin(), files.end(),
                         [](const ListedFile& a, const ListedFile& b) { return a.path.size() < b.path.size(); });
        const size_t missing = missingByNames(files);
        entries.push_back(entryOf(std::move(files), missing));
    }
    for (const auto& [path, file] : listing)
        if (isIndexName(path))
            addIndexByName(entries, file);
    return entries;
}

/// From the shortest label to the one that is always unique.
enum class Detail { Brief, Folder, Path };

QString labelOf(const CatalogEntry& entry, Detail detail) {
    const QString& path = entry.files.front().path;
    QString folder = path.section('/', -2, -2);
    QString stem = modelStem(path);
    const bool isModel = entry.kind == EntryKind::Model;
    // Only a model goes by a bare quantization, and "m.mmproj" has the stem of its model.
    const bool passesForModel = !isModel && (quantLabel(stem) == stem || path.endsWith(".mmproj", Qt::CaseInsensitive));
    if (detail == Detail::Path || passesForModel)
        return path;
    if (detail == Detail::Folder)
        return folder.isEmpty() ? stem : folder + '/' + stem;
    if (QString quant = quantLabel(stem); isModel && !quant.isEmpty())
        return quant;
    if (isModel && !folder.isEmpty() && stem.endsWith(folder))
        return folder;
    return stem;
}

void assignLabels(std::vector<CatalogEntry>& entries) {
    for (const Detail detail : {Detail::Brief, Detail::Folder, Detail::Path}) {
        std::map<QString, int> uses;
        for (const CatalogEntry& entry : entries)
            ++uses[entry.label];
        for (CatalogEntry& entry : entries)
            if (detail == Detail::Brief || uses[entry.label] > 1)
                entry.label = labelOf(entry, detail);
    }
}

Listing openableFilesOf(const std::vector<ListedFile>& files) {
    Listing listing;
    for (const ListedFile& file : files)
        if (kindOfListed(file.path))
            listing[file.path] = file;
    return listing;
}

/// Adds the files that no index has claimed, and then puts all entries in order and names them.
Catalog finished(Catalog catalog, const Listing& unclaimed) {
    for (CatalogEntry& entry : groupByNames(unclaimed))
        catalog.entries.push_back(std::move(entry));
    settleDoubtfulKinds(catalog.entries);
    std::stable_sort(catalog.entries.begin(), catalog.entries.end(), [](const CatalogEntry& a, const CatalogEntry& b) {
        return std::pair(a.kind, a.bytes) < std::pair(b.kind, b.bytes);
    });
    assignLabels(catalog.entries);
    for (CatalogEntry& entry : catalog.entries) {
        entry.location = catalog.location.entry(entry.files.front().path);
        if (entry.missingFiles > 0)
            catalog.warnings << fillIn(
                Tr::tr("%1 is incomplete: it lacks %Ln file(s).", nullptr, pluralCount(entry.missingFiles)),
                printable(entry.label));
    }
    return catalog;
}

/// The index and those of its files that are in the listing.
CatalogEntry entryOfIndex(const ListedFile& file, const ShardIndex& index, const Listing& listing) {
    const qsizetype rootLength = index.location.path.size() - file.path.size();
    std::vector<ListedFile> files = {file};
    for (const Location& shard : index.shards)
        if (const auto found = listing.find(shard.path.mid(rootLength)); found != listing.end())
            files.push_back(found->second);
    const size_t missing = index.shards.size() + 1 - files.size();
    return entryOf(std::move(files), missing);
}

} // namespace

Catalog catalogOf(const Location& folder, const std::vector<ListedFile>& files) {
    return finished({.location = folder}, openableFilesOf(files));
}

Result<Catalog> readCatalog(const Storage& storage, const Location& folder, const std::vector<ListedFile>& files,
                            const std::stop_token& stop) {
    // A repository of training checkpoints has one in each of hundreds of folders. Opening a model reads its own.
    constexpr size_t mostRead = 32;
    Listing unclaimed = openableFilesOf(files);
    Listing everything;
    std::vector<ListedFile> indexFiles;
    for (const ListedFile& file : files) {
        everything[file.path] = file;
        if (isIndexName(file.path) && indexFiles.size() < mostRead)
            indexFiles.push_back(file);
    }
    std::vector<Result<ShardIndex>> indexes(indexFiles.size());
    const auto read = [&](size_t i, const std::stop_token& halt) -> Status {
        indexes[i] = readIndex(storage, folder.entry(indexFiles[i].path), halt);
        if (indexes[i])
            indexes[i]->content = Json();
        return {};
    };
    TS_TRY(parallelFor(indexes.size(), modelsAtOnce, stop, read));
    if (stop.stop_requested())
        return cancelled();

    Catalog catalog{.location = folder};
    for (size_t i = 0; i < indexes.size(); ++i) {
        const ListedFile& file = indexFiles[i];
        if (failedWith(indexes[i], ErrorCode::Damaged) || failedWith(indexes[i], ErrorCode::NotAModel)) {
            catalog.warnings << unreadableIndexMessage(folder.entry(file.path), indexes[i].error());
            unclaimed.erase(file.path);
        }
        // A gated repository lists its files to those who may not read them.
        if (!indexes[i])
            continue;
        CatalogEntry entry = entryOfIndex(file, *indexes[i], everything);
        for (const ListedFile& claimed : entry.files)
            unclaimed.erase(claimed.path);
        if (entry.files.size() > 1)
            catalog.entries.push_back(std::move(entry));
        else
            catalog.warnings << staleIndexMessage(*indexes[i]);
    }
    return finished(std::move(catalog), unclaimed);
}

} // namespace tensorscope
