// Which entry of a catalog a typed tag means, and which projector goes with a model.
#include <tensorscope/formats/detail/entry_kinds.h>
#include <tensorscope/formats/file_names.h>

#include <QRegularExpression>

namespace tensorscope {

namespace {

using Entries = std::vector<const CatalogEntry*>;

/// How well a typed tag names an entry, from the worst to the best.
enum class Closeness {
    None,
    WordOfOther,
    WordOfModel,
    LikeQuantInFolder,
    LikeQuant,
    QuantInFolder,
    Quant,
    FileName,
    Label
};

bool areEqual(const QString& a, const QString& b) {
    return a.compare(b, Qt::CaseInsensitive) == 0;
}

/// By its file's name, or else by its folder's.
QString quantOf(const CatalogEntry& entry) {
    const QString& path = entry.files.front().path;
    const QString quant = quantLabel(modelStem(path));
    return quant.isEmpty() ? quantLabel(path.section('/', 0, -2)) : quant;
}

/// The same for the spellings of one quantization: UD-Q4_K_XL and Q4_K_XL, MXFP4_MOE and MXFP4, fp16 and F16.
QString plainQuant(const QString& label) {
    static const QRegularExpression decoration("^(UD|I1)-|_MOE$|(?<=^F)P");
    return label.toUpper().remove(decoration);
}

Closeness closenessOfQuant(const CatalogEntry& entry, const QString& tag, bool isModel) {
    const QString quant = quantOf(entry);
    if (!isModel || plainQuant(quant) != plainQuant(tag))
        return Closeness::None;
    // Of equal quantizations, the one outside a folder of copies is the one that was meant.
    const bool isInFolder = entry.files.front().path.contains('/');
    if (areEqual(quant, tag))
        return isInFolder ? Closeness::QuantInFolder : Closeness::Quant;
    return isInFolder ? Closeness::LikeQuantInFolder : Closeness::LikeQuant;
}

Closeness closenessOf(const CatalogEntry& entry, const QString& tag, EntryKind mainKind) {
    const auto isNamed = [&](const ListedFile& file) {
        return areEqual(file.path, tag) || areEqual(file.path.section('/', -1), tag);
    };
    const bool isModel = entry.kind == mainKind;
    // No tag fits every model equally.
    if (tag.isEmpty())
        return isModel ? Closeness::WordOfModel : Closeness::None;
    if (areEqual(entry.label, tag) || areEqual(entry.description, tag))
        return Closeness::Label;
    if (std::any_of(entry.files.begin(), entry.files.end(), isNamed))
        return Closeness::FileName;
    if (quantLabel(tag) == tag)
        return closenessOfQuant(entry, tag, isModel);
    const QRegularExpression word("(^|[-./_])" + QRegularExpression::escape(tag) + "([-./]|$)",
                                  QRegularExpression::CaseInsensitiveOption);
    if (!entry.files.front().path.contains(word))
        return Closeness::None;
    if (isModel)
        return Closeness::WordOfModel;
    // The model's name is in those of the files beside it too, so the tag has to say what else it wants.
    static const QRegularExpression otherKind("mmproj|projector|imatrix|mtp|eagle|dflash|dspark|draft|manifest",
                                              QRegularExpression::CaseInsensitiveOption);
    return tag.contains(otherKind) ? Closeness::WordOfOther : Closeness::None;
}

Entries closestTo(const QString& tag, const std::vector<CatalogEntry>& entries) {
    // In a repository of drafts, those are the models.
    const bool hasModels = std::ranges::count(entries, EntryKind::Model, &CatalogEntry::kind) > 0;
    Entries best;
    Closeness bestScore = Closeness::WordOfOther;
    for (const CatalogEntry& entry : entries) {
        const Closeness score = closenessOf(entry, tag, hasModels ? EntryKind::Model : EntryKind::Draft);
        if (score > bestScore)
            best.clear();
        if (score >= bestScore)
            best.push_back(&entry);
        bestScore = std::max(score, bestScore);
    }
    return best;
}

/// llama.cpp and Ollama call a pull without a tag "latest", and take the first of these quantizations that there is.
Entries latestOf(const std::vector<CatalogEntry>& entries) {
    for (const char* quant : {"Q4_K_M", "Q4_0", "Q8_0"})
        if (Entries found = closestTo(quant, entries); !found.empty())
            return found;
    return closestTo({}, entries);
}

/// A file's name without what tells quantizations and projectors apart. Empty for "mmproj-model-f16.gguf".
QString familyOf(const QString& path) {
    static const QRegularExpression filler("mmproj|projector|vision|ggml|model|[-_. ]");
    const QString stem = modelStem(path);
    return QString(stem).remove(quantLabel(stem)).toLower().remove(filler);
}

/// Higher is better. Sixteen bits lose nothing that matters, and F16 runs on more devices than BF16.
int rankOfPrecision(const CatalogEntry& projector) {
    static const QStringList fromWorst = {"Q8_0", "F32", "BF16", "F16"};
    return int(fromWorst.indexOf(plainQuant(quantOf(projector))));
}

} // namespace

Result<CatalogEntry> Catalog::choose(const QString& tag) const {
    Entries best = closestTo(tag, entries);
    if (best.empty() && areEqual(tag, "latest"))
        best = latestOf(entries);
    if (best.size() == 1)
        return *best.front();
    if (tag.isEmpty() && entries.size() == 1)
        return entries.front();

    Location place = location;
    place.quant.clear();
    if (entries.empty()) {
        const QStringList sentences =
            QStringList(Tr::tr("There is no GGUF, safetensors or tpack model here.")) + warnings;
        return fail(ErrorCode::NotFound, sentences.join(' '), place.address());
    }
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

const CatalogEntry* Catalog::projectorFor(const Location& model) const {
    if (kindOfListed(model.fileName()) != EntryKind::Model || !model.fileName().contains(".gguf", Qt::CaseInsensitive))
        return nullptr;
    const QString family = familyOf(model.fileName());
    const auto isOfFamily = [&](const CatalogEntry& entry) {
        return entry.kind != EntryKind::Model || familyOf(entry.files.front().path) == family;
    };
    // A repository is about one model, but a folder of downloads may hold any number.
    const bool isAboutOneModel = location.kind == Location::Kind::Hub || std::ranges::all_of(entries, isOfFamily);

    const CatalogEntry* best = nullptr;
    std::tuple<bool, qsizetype, int> bestRank;
    for (const CatalogEntry& entry : entries) {
        if (entry.kind != EntryKind::Projector || entry.missingFiles > 0)
            continue;
        const QString own = familyOf(entry.files.front().path);
        const bool isNamedForModel = !own.isEmpty() && (family.startsWith(own) || own.startsWith(family));
        const QString folder = entry.location.sibling({}).address();
        const bool isAtOrAbove = model.address().startsWith(folder);
        const std::tuple rank(isNamedForModel, isAtOrAbove ? folder.size() : 0, rankOfPrecision(entry));
        const auto isItsModel = [&](const CatalogEntry& other) {
            return other.kind == EntryKind::Model && familyOf(other.files.front().path) == own;
        };
        const bool isForAnother = !own.isEmpty() && own != family && std::ranges::any_of(entries, isItsModel);
        if ((isNamedForModel || isAboutOneModel) && !isForAnother && (!best || rank > bestRank)) {
            best = &entry;
            bestRank = rank;
        }
    }
    return best;
}

} // namespace tensorscope
