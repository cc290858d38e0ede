#include <tensorscope/formats/detail/entry_kinds.h>
#include <tensorscope/formats/file_names.h>

#include <QRegularExpression>

namespace tensorscope {

namespace {

QString nameOf(const CatalogEntry& entry) {
    return entry.files.front().path.section('/', -1).toLower();
}

/// Some publishers put "imatrix" in the names of the models that they made with one. No float model is.
bool isNamedImatrix(const QString& name) {
    static const QRegularExpression floats("^b?fp?(16|32)$");
    const QString quant = quantLabel(name);
    return name.startsWith("imatrix") || (name.contains("imatrix") && (quant.isEmpty() || quant.contains(floats)));
}

} // namespace

std::optional<EntryKind> kindOfListed(const QString& path) {
    static const QRegularExpression weights(R"(\.(gguf|mmproj|tpack|safetensors)(\.part\d+of\d+|-split-[a-z]{1,2})?$)");
    // Unsloth hides a GGUF imatrix behind an extension of its own.
    static const QRegularExpression imatrix(R"((\.imatrix|imatrix.*\.(dat|gguf_file))$)");
    static const QRegularExpression projector(R"(mmproj|(^|[-_.])projector[-_.][^/]*gguf$)");
    // A bare "-MTP" is in the names of whole models too.
    static const QRegularExpression draft(R"((^|/)(mtp|eagle3|dflash|dspark)(/|-[^/]*$))");
    const QString lowerPath = path.toLower();
    const QString name = lowerPath.section('/', -1);
    if (name == "manifest.json")
        return EntryKind::Manifest;
    if (name.contains(imatrix))
        return EntryKind::Imatrix;
    if (!name.contains(weights) && !isIndexName(name))
        return std::nullopt;
    if (name.contains(projector) || lowerPath.section('/', -2, -2) == "mmproj")
        return EntryKind::Projector;
    if (isNamedImatrix(name))
        return EntryKind::Imatrix;
    return lowerPath.contains(draft) ? EntryKind::Draft : EntryKind::Model;
}

void settleDoubtfulKinds(std::vector<CatalogEntry>& entries) {
    static const QRegularExpression draftWord(R"([-_.](mtp|eagle3|dflash|dspark|draft)[-_.])");
    // A draft is a few layers of its model, and an imatrix is far smaller than any quantization.
    constexpr uint64_t leastRatio = 8;
    constexpr uint64_t leastRatioOfImatrix = 40;
    uint64_t smallestPlain = UINT64_MAX;
    uint64_t largest = 0;
    for (const CatalogEntry& entry : entries) {
        if (entry.kind != EntryKind::Model)
            continue;
        largest = std::max(largest, entry.bytes);
        if (!nameOf(entry).contains(draftWord))
            smallestPlain = std::min(smallestPlain, entry.bytes);
    }
    for (CatalogEntry& entry : entries) {
        if (entry.kind != EntryKind::Model)
            continue;
        const bool isBesideItsModel = smallestPlain != UINT64_MAX && entry.bytes < smallestPlain / leastRatio;
        if (isBesideItsModel && nameOf(entry).contains(draftWord))
            entry.kind = EntryKind::Draft;
        else if (entry.bytes < largest / leastRatioOfImatrix && nameOf(entry).contains("imatrix"))
            entry.kind = EntryKind::Imatrix;
    }
}

} // namespace tensorscope
