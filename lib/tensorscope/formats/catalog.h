#pragma once

#include <tensorscope/io/storage.h>
#include <tensorscope/model/derivation.h>

namespace tensorscope {

enum class EntryKind { Model, Projector, Imatrix, Draft, Manifest, Adapter };

/// The stable name in JSON.
std::string_view entryKindName(EntryKind kind);
/// The translated name.
QString entryKindTitle(EntryKind kind);

/// One thing to open in a repository, folder or manifest, with its shards or parts grouped.
struct CatalogEntry {
    /// The quantization, where that tells the entry from the others, else its name.
    QString label;
    EntryKind kind = EntryKind::Model;
    /// The first file.
    Location location;
    std::vector<ListedFile> files;
    /// From a manifest, only a hint.
    uint64_t bytes = 0;
    /// A manifest's own words for the model.
    QString description;
    /// A whole copy is in the cache. Set for a manifest's entries.
    bool cached = false;
    QString precision;
    QString parameters;
    /// These two are set by `inspectLocalEntries`.
    bool isMissing = false;
    Derivation derivation = Derivation::None;
    /// The shards or parts that its index or its names promise, and that are not there.
    size_t missingFiles = 0;

    /// The label, which also says if this is a subset or a hybrid.
    QString title() const { return labelWithDerivation(label, derivation); }

    /// For a manifest's entry, the answer to "cached?": yes, no, on this disk, or missing.
    QString whereabouts() const;
};

struct Catalog {
    Location location;
    bool isManifest = false;
    /// Models before the other kinds. A manifest keeps its order; otherwise the smallest come first.
    std::vector<CatalogEntry> entries;
    /// What was left out or is incomplete, and why.
    QStringList warnings;

    /// The entry that `tag` names, or the only model if `tag` is empty. Otherwise the error lists the choices.
    Result<CatalogEntry> choose(const QString& tag) const;
    /// The projector that goes with the model in the file at `model`. Null if there is none.
    const CatalogEntry* projectorFor(const Location& model) const;
    /// The repository's, folder's or manifest's name.
    QString title() const;
    /// Of the entries that are models.
    QStringList modelAddresses() const;
};

/// Groups a listing of `folder` by the files' names.
Catalog catalogOf(const Location& folder, const std::vector<ListedFile>& files);
/// As `catalogOf`, but reads the safetensors indexes, which overrule the names.
Result<Catalog> readCatalog(const Storage& storage, const Location& folder, const std::vector<ListedFile>& files,
                            const std::stop_token& stop);
/// Reads a pack manifest that was found at `location`.
Catalog catalogOfManifest(const Json& manifest, const Location& location, const QUrl& endpoint);

} // namespace tensorscope
