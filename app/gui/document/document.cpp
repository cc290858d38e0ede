#include "gui/document/document.h"

#include <tensorscope/formats/file_names.h>
#include <tensorscope/formats/open_model.h>
#include <tensorscope/model/model_kind.h>

namespace tensorscope::gui {
namespace {

/// Each run of digits is preceded by its length, so that plain comparison puts blk.2 before blk.10.
std::string sortKey(const std::string& name) {
    std::string key;
    size_t lengthAt = std::string::npos;
    for (const char c : name) {
        if (c < '0' || c > '9')
            lengthAt = std::string::npos;
        else if (lengthAt != std::string::npos)
            ++key[lengthAt];
        else
            lengthAt = (key += '0').size() - 1;
        key += c;
    }
    return key;
}

std::vector<uint32_t> rankNames(const Checkpoint& model) {
    std::vector<std::string> keys;
    keys.reserve(model.tensors.size());
    // A font's names hold hexadecimal labels, which are in order as they are.
    const bool isFont = modelKindOf(model) == ModelKind::Font;
    for (size_t i = 0; i < model.tensors.size() && !isFont; ++i)
        keys.push_back(sortKey(model.tensors[i].name));
    TensorIndices order = model.allTensors();
    std::stable_sort(order.begin(), order.end(), [&](TensorIndex a, TensorIndex b) {
        return isFont ? model.tensors[a].name < model.tensors[b].name : keys[a] < keys[b];
    });
    std::vector<uint32_t> ranks(order.size());
    for (uint32_t rank = 0; rank < order.size(); ++rank)
        ranks[order[rank]] = rank;
    return ranks;
}

} // namespace

Document::Document(CheckpointPtr checkpoint, Storage storage)
    : model(std::move(checkpoint)), grid(std::make_shared<const ModelGrid>(gridOf(*model))), totals(totalsOf(*model)),
      nameRanks(std::async(std::launch::async | std::launch::deferred, [held = model] { return rankNames(*held); })),
      m_storage(std::move(storage)) {}

Result<CheckpointPtr> Document::weights(const std::stop_token& stop) const {
    const std::lock_guard lock(m_mutex);
    if (!m_weights) {
        TS_ASSIGN(m_weights, withWeights(m_storage, model, stop));
    }
    return m_weights;
}

QString summaryOf(const Checkpoint& model, const Totals& totals) {
    QStringList parts = {model.architecture().empty() ? fromUtf8(formatName(model.format))
                                                      : fillIn("%1", model.architecture())};
    if (totals.tensors > 0 && hasParameters(modelKindOf(model)))
        parts << fillIn(Tr::tr("%1 parameters"), formatParameters(totals.parameters)) << formatBytes(totals.bytes)
              << formatDecimal(totals.bitsPerWeight(), 2) + " bpw";
    else
        parts << Tr::tr("%Ln tensor(s)", nullptr, pluralCount(totals.tensors)) << formatBytes(totals.bytes);
    if (model.shardCount > 1)
        parts << Tr::tr("%Ln shard(s)", nullptr, pluralCount(model.shardCount));
    if (model.isMap)
        parts << Tr::tr("tensor map");
    return parts.join("  ·  ");
}

QString titleOf(const Checkpoint& model) {
    const QString name = model.name().left(200);
    const QString folder = model.address.section('/', -2, -2);
    QString quant = quantLabel(model.fallbackName);
    if (quant.isEmpty() && model.fallbackName.endsWith('-' + folder))
        quant = folder;
    return printable(
        name.contains(quant, Qt::CaseInsensitive) || modelKindOf(model) == ModelKind::Font ? name : name + ' ' + quant);
}

} // namespace tensorscope::gui
