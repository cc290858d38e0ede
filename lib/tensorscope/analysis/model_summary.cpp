#include <tensorscope/analysis/model_summary.h>
#include <tensorscope/formats/file_names.h>
#include <tensorscope/model/derivation.h>
#include <tensorscope/model/model_kind.h>

namespace tensorscope {

namespace {

/// Some publishers name a mix only in its folder, which the files' names then end in.
QString publishedQuantOf(const Checkpoint& model) {
    QString quant = quantLabel(model.fallbackName);
    QString folder = model.address.section('/', -2, -2);
    if (quant.isEmpty() && model.fallbackName.endsWith('-' + folder))
        return folder;
    return quant;
}

} // namespace

QString titleOf(const Checkpoint& model) {
    constexpr qsizetype longestName = 200;
    QString title = model.name().left(longestName);
    const QString quant = publishedQuantOf(model);
    if (!title.contains(quant, Qt::CaseInsensitive) && modelKindOf(model) != ModelKind::Font)
        title += ' ' + quant;
    if (const Derivation derivation = derivationOf(model); derivation != Derivation::None)
        title = fillIn("%1 (%2)", title, derivationTitle(derivation));
    return printable(title);
}

uint64_t listedSizeOf(const Checkpoint& model) {
    uint64_t ofFiles = 0;
    for (const Shard& shard : model.shards)
        ofFiles += shard.source ? shard.source->size() : 0;
    return std::max(ofFiles, totalsOf(model).bytes);
}

QString summaryOf(const Checkpoint& model) {
    const ModelKind kind = modelKindOf(model);
    const Totals totals = totalsOf(model);
    QStringList parts;
    if (kind != ModelKind::Model)
        parts << modelKindTitle(kind);
    // A font's architecture and a pack's format would only repeat the kind.
    if (!model.architecture().empty() && kind != ModelKind::Font)
        parts << fillIn("%1", model.architecture());
    if (parts.isEmpty())
        parts << fromUtf8(formatName(model.format));

    if (totals.tensors > 0 && hasParameters(kind)) {
        parts << fillIn(Tr::tr("%1 parameters"), formatParameters(totals.parameters));
        parts << formatBytes(listedSizeOf(model));
        parts << formatDecimal(totals.bitsPerWeight(), 2) + " bpw";
    } else {
        parts << Tr::tr("%Ln tensor(s)", nullptr, pluralCount(totals.tensors));
        parts << formatBytes(listedSizeOf(model));
    }
    if (model.shardCount > 1)
        parts << Tr::tr("%Ln shard(s)", nullptr, pluralCount(model.shardCount));
    if (model.isMap)
        parts << Tr::tr("tensor map");
    return parts.join("  ·  ");
}

} // namespace tensorscope
