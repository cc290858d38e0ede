#include "gui/shell/tabs/source_loading.h"

#include <tensorscope/formats/neighbours.h>
#include <tensorscope/formats/open_model.h>

#include <QFileInfo>

namespace tensorscope::gui {
namespace {

/// Files come and go there as jobs finish.
bool listsOwnLocalFolder(const LoadedSource& source) {
    const Catalog& catalog = *source.catalog;
    return source.model && !catalog.isManifest && catalog.location.kind == Location::Kind::Path &&
           QFileInfo(source.file.path).absolutePath() == QFileInfo(catalog.location.path).absoluteFilePath();
}

bool isSameShard(const Shard& a, const Shard& b) {
    // A tensor map has no source to tell its version.
    if (!a.source || !b.source)
        return false;
    return a.source->info().identity == b.source->info().identity;
}

} // namespace

QString LoadedSource::address() const {
    return model ? model->checkpoint->address : catalog->location.address();
}

Result<LoadedSource> loadSource(const Storage& storage, const QString& address, const std::stop_token& stop) {
    TS_ASSIGN(Target target, findTarget(storage, address, stop));
    LoadedSource source;
    if (target.catalog)
        source.catalog = std::make_shared<const Catalog>(std::move(*target.catalog));
    // A manifest of one model shows its page too, as that is where a model is fetched for offline use.
    const bool namesManifest =
        source.catalog && source.catalog->isManifest && address.trimmed().endsWith(".json", Qt::CaseInsensitive);
    if (failedWith(target.entry, ErrorCode::Ambiguous) || namesManifest)
        return source;

    TS_ASSIGN(const CatalogEntry entry, target.entry);
    TS_ASSIGN(CheckpointPtr model, openModel(storage, entry.location, stop));
    source.model = std::make_shared<const OpenModel>(std::move(model), storage);
    source.file = entry.location;
    return source;
}

Result<Catalog> currentCatalogOf(const Storage& storage, const LoadedSource& source, const std::stop_token& stop) {
    if (!source.catalog || listsOwnLocalFolder(source))
        return neighboursOf(storage, source.file, stop);
    Catalog catalog = *source.catalog;
    inspectLocalEntries(catalog, stop);
    if (catalog.isManifest)
        for (CatalogEntry& entry : catalog.entries)
            entry.cached = storage.isCached(entry.location);
    return catalog;
}

bool isSameVersion(const Checkpoint& a, const Checkpoint& b) {
    return a.pinnedAddress == b.pinnedAddress &&
           std::equal(a.shards.begin(), a.shards.end(), b.shards.begin(), b.shards.end(), isSameShard);
}

} // namespace tensorscope::gui
