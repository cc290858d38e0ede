#include <tensorscope/core/metadata.h>
#include <tensorscope/core/system.h>
#include <tensorscope/formats/catalog.h>
#include <tensorscope/formats/file_names.h>

#include <QDir>

namespace tensorscope {

namespace {

std::optional<Location> manifestTarget(const QString& link, const Location& manifest, const QUrl& endpoint) {
    // A link's parser would take a drive letter for a scheme.
    if (isWindows && manifest.kind == Location::Kind::Path && QDir::isAbsolutePath(link) && !link.startsWith('/'))
        return Location::ofPath(link);
    const QUrl url(link);
    if (link.isEmpty() || !url.isValid())
        return std::nullopt;
    if (url.isRelative() && manifest.kind == Location::Kind::Path)
        return link.startsWith('/') ? Location::ofPath(url.path()) : manifest.sibling(url.path());
    const QUrl absolute = manifest.fileUrl().resolved(url);
    if (manifest.kind == Location::Kind::Path && absolute.isLocalFile())
        return Location::ofPath(absolute.toLocalFile());
    // A remote manifest must not name files on this disk.
    if (absolute.scheme() != "http" && absolute.scheme() != "https")
        return std::nullopt;
    const Result<Location> target = Location::parse(QString::fromLatin1(absolute.toEncoded()), endpoint);
    return target ? std::optional(*target) : std::nullopt;
}

} // namespace

std::string_view entryKindName(EntryKind kind) {
    static constexpr std::array<std::string_view, 6> names = {"model", "projector", "imatrix",
                                                              "draft", "manifest",  "adapter"};
    return names[size_t(kind)];
}

QString entryKindTitle(EntryKind kind) {
    return std::array{Tr::tr("Model"), Tr::tr("Projector"), Tr::tr("Imatrix"),
                      Tr::tr("Draft"), Tr::tr("Manifest"),  Tr::tr("Adapter")}[size_t(kind)];
}

QString CatalogEntry::whereabouts() const {
    if (isMissing)
        return Tr::tr("Missing");
    if (location.kind == Location::Kind::Path)
        return Tr::tr("On this disk");
    return cached ? Tr::tr("yes") : Tr::tr("no");
}

Catalog catalogOfManifest(const Json& manifest, const Location& location, const QUrl& endpoint) {
    Catalog catalog{.location = location, .isManifest = true};
    int position = 0;
    for (const Json& model : manifest["models"].items()) {
        ++position;
        const auto target = manifestTarget(model["url"].text().trimmed(), location, endpoint);
        if (!target) {
            catalog.warnings << fillIn(Tr::tr("Model %1 of the manifest (%2) has no usable url and is left out."),
                                       position, model["id"].string());
            continue;
        }
        const uint64_t bytes = model["bytes"].toUnsigned().value_or(0);
        const QString id = model["id"].text().trimmed();
        const Json& parameters = model["params"];
        catalog.entries.push_back(
            {.label = id.isEmpty() ? modelStem(target->fileName()) : id,
             .location = *target,
             .files = {{.path = target->fileName(), .size = bytes}},
             .bytes = bytes,
             .description = model["label"].text(),
             .precision = model["precision"].text(),
             .parameters = parameters.isNull() ? QString() : Value::ofJson(parameters).preview()});
    }
    return catalog;
}

QString Catalog::title() const {
    if (isManifest)
        return location.address().section('/', -2);
    return location.kind == Location::Kind::Hub ? location.repository
                                                : QDir(QDir(location.path).absolutePath()).dirName();
}

QStringList Catalog::modelAddresses() const {
    QStringList addresses;
    for (const CatalogEntry& entry : entries)
        if (entry.kind == EntryKind::Model)
            addresses << entry.location.address();
    return addresses;
}

} // namespace tensorscope
