#include <tensorscope/formats/detail/entry_kinds.h>
#include <tensorscope/formats/file_names.h>

#include <QRegularExpression>

namespace tensorscope {

namespace {

QString nameOf(const CatalogEntry& entry) {
    return entry.files.front().path.section('/', -1).toLower();
}

QRegularExpression anyWord(const QString& words) {
    return QRegularExpression("(^|[-_.])(" + words + ")[-_.]");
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
    static const QRegularExpression draft(R"((^|/)((mtp|eagle3|dflash|dspark)(/|[-_][^/]*$)|drafts?/))");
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
    // Whole models have these words in their names too, but a draft is a few layers, and a projector or an adapter is
    // smaller than any quantization.
    struct Doubt {
        QRegularExpression word;
        EntryKind kind;
        uint64_t leastRatio;
    };

    static const std::array<Doubt, 3> doubts = {{
        {anyWord("mtp|eagle3|dflash|dspark|draft"), EntryKind::Draft, 8},
        {anyWord("vision|visual|clip|audio"), EntryKind::Projector, 1},
        {anyWord("lora|adapter"), EntryKind::Adapter, 1},
    }};
    constexpr uint64_t leastRatioOfImatrix = 40;
    const auto isDoubtful = [](const CatalogEntry& entry) {
        return std::ranges::any_of(doubts, [&](const Doubt& doubt) { return nameOf(entry).contains(doubt.word); });
    };

    std::optional<uint64_t> smallestPlain;
    uint64_t largest = 0;
    for (const CatalogEntry& entry : entries) {
        if (entry.kind != EntryKind::Model)
            continue;
        largest = std::max(largest, entry.bytes);
        if (!isDoubtful(entry))
            smallestPlain = std::min(smallestPlain.value_or(UINT64_MAX), entry.bytes);
    }
    for (CatalogEntry& entry : entries) {
        const QString name = nameOf(entry);
        for (const Doubt& doubt : doubts) {
            const bool isSmall = entry.bytes < smallestPlain.value_or(0) / doubt.leastRatio;
            const bool canBe = doubt.kind != EntryKind::Projector || name.endsWith(".gguf");
            if (entry.kind == EntryKind::Model && isSmall && canBe && name.contains(doubt.word))
                entry.kind = doubt.kind;
        }
        if (entry.kind == EntryKind::Model && entry.bytes < largest / leastRatioOfImatrix && name.contains("imatrix"))
            entry.kind = EntryKind::Imatrix;
    }
}

} // namespace tensorscope
