#include <tensorscope/core/checkpoint.h>
#include <tensorscope/quant/checked.h>

#include <bit>
#include <numeric>

namespace tensorscope {

std::string_view formatName(Format format) {
    return format == Format::Gguf ? "gguf" : format == Format::Pack ? "tpack" : "safetensors";
}

std::string_view severityName(Severity severity) {
    return severity == Severity::Note ? "note" : severity == Severity::Warning ? "warning" : "error";
}

QString severityTitle(Severity severity) {
    return severity == Severity::Note      ? Tr::tr("Note")
           : severity == Severity::Warning ? Tr::tr("Warning")
                                           : Tr::tr("Error");
}

QString Tensor::typeLabel() const {
    return type || typeId == TensorType::noId ? fromUtf8(typeName()) : fillIn("?%1", typeId);
}

uint64_t Tensor::matrixCount() const {
    return dims.size() > 2 && elements > 0 ? elements / (dims[0] * dims[1]) : 1;
}

uint64_t Tensor::expertCount() const {
    // Other 3-D tensors stack attention heads or filter channels.
    const bool named = name.find("_exps") != std::string::npos || name.find("_chexps") != std::string::npos ||
                       name.find("experts") != std::string::npos;
    return dims.size() == 3 && elements > 0 && named ? dims[2] : 0;
}

Problem Checkpoint::paddingProblem() const {
    return {
        Severity::Warning,
        fillIn(
            Tr::tr(
                "The padding after the last tensor is missing in %1, so ggml cannot read the whole file. Rewriting it adds the padding."),
            formatSome(unpadded))};
}

QString Checkpoint::name() const {
    const std::string_view stored = findString(metadata, "general.name");
    return stored.empty() ? fallbackName : fromUtf8(stored);
}

bool Checkpoint::isRemote() const {
    return std::any_of(shards.begin(), shards.end(), [](const Shard& shard) {
        return shard.source ? shard.source->info().remote : shard.address.contains("://");
    });
}

const SourceInfo& Checkpoint::origin() const {
    static const SourceInfo none;
    return shards.empty() || !shards.front().source ? none : shards.front().source->info();
}

uint64_t Checkpoint::fileOffset(const Tensor& tensor) const {
    return saturatingAdd(shards[tensor.shard].dataStart, tensor.offset);
}

TensorIndices Checkpoint::allTensors() const {
    TensorIndices all(tensors.size());
    std::iota(all.begin(), all.end(), 0);
    return all;
}

// Open addressing in one array: a node for each of a million names would cost more than parsing them.
TensorLookup::TensorLookup(const Checkpoint& checkpoint)
    : m_tensors(&checkpoint.tensors), m_slots(std::bit_ceil(2 * checkpoint.tensors.size() + 1), vacant) {
    for (TensorIndex i = 0; i < m_tensors->size(); ++i)
        if (TensorIndex& slot = m_slots[slotOf((*m_tensors)[i].name)]; slot == vacant)
            slot = i;
}

size_t TensorLookup::slotOf(std::string_view name) const {
    const size_t mask = m_slots.size() - 1;
    size_t slot = std::hash<std::string_view>()(name) & mask;
    while (m_slots[slot] != vacant && (*m_tensors)[m_slots[slot]].name != name)
        slot = (slot + 1) & mask;
    return slot;
}

std::optional<TensorIndex> TensorLookup::find(std::string_view name) const {
    const TensorIndex index = m_slots[slotOf(name)];
    return index == vacant ? std::nullopt : std::optional(index);
}

void Totals::add(const Tensor& tensor) {
    ++tensors;
    parameters = saturatingAdd(parameters, tensor.elements);
    bytes = saturatingAdd(bytes, tensor.extent);
}

Totals totalsOf(const Checkpoint& checkpoint, std::span<const TensorIndex> tensors) {
    Totals totals;
    for (const TensorIndex index : tensors)
        totals.add(checkpoint.tensors[index]);
    return totals;
}

Totals totalsOf(const Checkpoint& checkpoint) {
    return totalsOf(checkpoint, checkpoint.allTensors());
}

std::vector<TypeTotals> totalsByType(const Checkpoint& checkpoint) {
    std::vector<TypeTotals> types;
    for (const Tensor& tensor : checkpoint.tensors) {
        auto found = std::find_if(types.begin(), types.end(),
                                  [&](const TypeTotals& totals) { return totals.type == tensor.type; });
        if (found == types.end())
            found = types.insert(found, {{}, tensor.type});
        found->add(tensor);
    }
    const auto rank = [](const TypeTotals& totals) {
        return totals.type ? std::pair(totals.type->bitsPerWeight(), totals.type->name)
                           : std::pair(1e9, std::string_view());
    };
    std::sort(types.begin(), types.end(), [&](const TypeTotals& a, const TypeTotals& b) { return rank(a) < rank(b); });
    return types;
}

} // namespace tensorscope
