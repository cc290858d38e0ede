#include <tensorscope/core/metadata.h>
#include <tensorscope/formats/catalog.h>
#include <tensorscope/formats/file_names.h>
#include <tensorscope/quant/checked.h>

#include <QDir>
#include <QRegularExpression>

#include <map>

namespace tensorscope {

namespace {

std::optional<EntryKind> kindOf(const QString& path) {
    static const QRegularExpression weights(
        R"(\.(gguf|tpack|safetensors|safetensors\.index\.json)(\.part\d+of\d+|-split-[a-z]{1,2})?$)");
    // Unsloth hides a GGUF imatrix behind an extension of its own.
    static const QRegularExpression imatrix(R"((\.imatrix|imatrix.*\.(dat|gguf_file))$)");
    static const QRegularExpression draft(R"((^|[-_.])(mtp|eagle3|dflash)-)");
    const QString name = path.section('/', -1).toLower();
    if (name == "manifest.json")
        return EntryKind::Manifest;
    if (imatrix.match(name).hasMatch())
        return EntryKind::Imatrix;
    if (!weights.match(name).hasMatch())
        return std::nullopt;
    if (name.contains("mmproj"))
        return EntryKind::Projector;
    // Some publishers put "imatrix" in the names of the models that they made with one.
    if (name.contains("imatrix") && quantLabel(name).isEmpty())
        return EntryKind::Imatrix;
    return draft.match(name).capturedStart() == 0 ? EntryKind::Draft : EntryKind::Model;
}

/// Equal for the files of one model.
QString groupOf(const QString& path) {
    if (path.contains(".safetensors", Qt::CaseInsensitive))
        return path.section('/', 0, -2) + '/' + modelStem(path) + ".safetensors";
    const auto numbered = NumberedName::parse(path);
    return numbered ? numbered->nameOf(1) : path;
}

/// From the shortest label to the one that is always unique.
enum class Detail { Brief, Folder, Path };

QString labelOf(const CatalogEntry& entry, Detail detail) {
    const QString& path = entry.files.front().path;
    if (detail == Detail::Path)
        return path;
    QString folder = path.section('/', -2, -2);
    QString stem = modelStem(path);
    if (detail == Detail::Folder)
        return folder.isEmpty() ? stem : folder + '/' + stem;
    if (QString quant = quantLabel(stem); entry.kind == EntryKind::Model && !quant.isEmpty())
        return quant;
    if (!folder.isEmpty() && stem.endsWith(folder))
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

/// How well a typed tag names an entry, from the worst to the best.
enum class Closeness { None, WordOfOther, WordOfModel, QuantInFolder, Quant, FileName, Label };

Closeness closenessOf(const CatalogEntry& entry, const QString& tag) {
    const auto is = [&](const QString& text) { return text.compare(tag, Qt::CaseInsensitive) == 0; };
    const auto isNamed = [&](const ListedFile& file) { return is(file.path) || is(file.path.section('/', -1)); };
    const bool isModel = entry.kind == EntryKind::Model;
    if (tag.isEmpty())
        return isModel ? Closeness::WordOfModel : Closeness::None;
    if (is(entry.label) || is(entry.description))
        return Closeness::Label;
    if (std::any_of(entry.files.begin(), entry.files.end(), isNamed))
        return Closeness::FileName;
    const QString& path = entry.files.front().path;
    // Of equal quantizations, the one outside a folder of copies is the one that was meant.
    if (isModel && is(quantLabel(modelStem(path))))
        return path.contains('/') ? Closeness::QuantInFolder : Closeness::Quant;
    // Whole words only, so that F16 never picks BF16, nor Q4_K Q4_K_M.
    const QRegularExpression word("(^|[-./_])" + QRegularExpression::escape(tag) + "([-./]|$)",
                                  QRegularExpression::CaseInsensitiveOption);
    if (!word.match(path).hasMatch())
        return Closeness::None;
    return isModel ? Closeness::WordOfModel : Closeness::WordOfOther;
}

std::optional<Location> manifestTarget(const QString& link, const Location& manifest, const QUrl& endpoint) {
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
    static constexpr std::array<std::string_view, 5> names = {"model", "projector", "imatrix", "draft", "manifest"};
    return names[size_t(kind)];
}

QString entryKindTitle(EntryKind kind) {
    return std::array{Tr::tr("Model"), Tr::tr("Projector"), Tr::tr("Imatrix"), Tr::tr("Draft"),
                      Tr::tr("Manifest")}[size_t(kind)];
}

QString CatalogEntry::whereabouts() const {
    if (isMissing)
        return Tr::tr("Missing");
    if (location.kind == Location::Kind::Path)
        return Tr::tr("On this disk");
    return cached ? Tr::tr("yes") : Tr::tr("no");
}

Catalog catalogOf(const Location& folder, const std::vector<ListedFile>& files) {
    std::map<QString, CatalogEntry> groups;
    for (const ListedFile& file : files) {
        const auto kind = kindOf(file.path);
        if (!kind)
            continue;
        CatalogEntry& entry = groups[groupOf(file.path)];
        entry.kind = *kind;
        entry.files.push_back(file);
        entry.bytes = saturatingAdd(entry.bytes, file.size);
    }
    Catalog catalog{.location = folder};
    for (auto& [group, entry] : groups) {
        // An index comes first, because it names the others.
        const auto rank = [](const ListedFile& file) {
            return std::pair(!file.path.endsWith(".json", Qt::CaseInsensitive), file.path);
        };
        std::sort(entry.files.begin(), entry.files.end(),
                  [&](const ListedFile& a, const ListedFile& b) { return rank(a) < rank(b); });
        entry.location = folder.entry(entry.files.front().path);
        catalog.entries.push_back(std::move(entry));
    }
    std::stable_sort(catalog.entries.begin(), catalog.entries.end(), [](const CatalogEntry& a, const CatalogEntry& b) {
        return std::pair(a.kind, a.bytes) < std::pair(b.kind, b.bytes);
    });
    assignLabels(catalog.entries);
    return catalog;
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

Result<CatalogEntry> Catalog::choose(const QString& tag) const {
    std::vector<const CatalogEntry*> best;
    Closeness bestScore = Closeness::WordOfOther;
    for (const CatalogEntry& entry : entries) {
        const Closeness score = closenessOf(entry, tag);
        if (score > bestScore)
            best.clear();
        if (score >= bestScore)
            best.push_back(&entry);
        bestScore = std::max(score, bestScore);
    }
    if (best.size() == 1)
        return *best.front();
    if (tag.isEmpty() && entries.size() == 1)
        return entries.front();

    Location place = location;
    place.quant.clear();
    if (entries.empty())
        return fail(ErrorCode::NotFound, Tr::tr("There is no GGUF, safetensors or tpack model here."), place.address());
    QString list;
    for (const CatalogEntry& entry : entries)
        if (best.empty() || std::find(best.begin(), best.end(), &entry) != best.end())
            list += fillIn("\n  %1  (%2, %3)", printable(entry.label), printable(entry.files.front().path),
                           formatBytes(entry.bytes));
    if (best.empty() && !tag.isEmpty())
        return fail(ErrorCode::NotFound, fillIn(Tr::tr("\"%1\" was not found here. The choices are:"), tag) + list,
                    place.address());
    return fail(ErrorCode::Ambiguous,
                Tr::tr("There are several models here. Name one by adding :NAME to the address:") + list,
                place.address());
}

} // namespace tensorscope
