#include <tensorscope/formats/neighbours.h>
#include <tensorscope/formats/open_model.h>
#include <tensorscope/io/local_file.h>

#include <QFileInfo>

namespace tensorscope {

namespace {

Derivation derivationOfFile(const QString& path, const std::stop_token& stop) {
    const Result<SourcePtr> file = openLocalFile(path);
    if (!file)
        return Derivation::None;
    const Result<CheckpointPtr> model = openModel(*file, stop);
    return model ? derivationOf(**model) : Derivation::None;
}

} // namespace

Result<Catalog> neighboursOf(const Storage& storage, const Location& file, const std::stop_token& stop) {
    if (file.kind == Location::Kind::Url)
        return Catalog{.location = file};
    if (file.kind == Location::Kind::Hub) {
        Location repository = file.entry({});
        repository.isFolder = true;
        TS_ASSIGN(const std::vector<ListedFile> files, storage.list(repository, stop));
        return readCatalog(storage, repository, files, stop);
    }
    Location folder = Location::ofPath(QFileInfo(file.path).absolutePath());
    folder.isFolder = true;
    TS_ASSIGN(Catalog catalog, readCatalog(storage, folder, listLocalFiles(folder.path, 0, stop), stop));
    inspectLocalEntries(catalog, stop);
    return catalog;
}

void inspectLocalEntries(Catalog& catalog, const std::stop_token& stop) {
    // A header with a vocabulary has megabytes. Subsets are small, and the smallest entries come first.
    constexpr int mostHeaders = 100;
    int headersRead = 0;
    for (CatalogEntry& entry : catalog.entries) {
        if (entry.location.kind != Location::Kind::Path)
            continue;
        entry.isMissing = !QFileInfo::exists(entry.location.path);
        const bool isGguf = entry.location.path.endsWith(".gguf", Qt::CaseInsensitive);
        if (entry.isMissing || !isGguf || headersRead == mostHeaders || stop.stop_requested())
            continue;
        entry.derivation = derivationOfFile(entry.location.path, stop);
        ++headersRead;
    }
}

} // namespace tensorscope
