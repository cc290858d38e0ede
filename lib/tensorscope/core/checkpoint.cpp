#include <tensorscope/core/checkpoint.h>
#include <tensorscope/quant/checked.h>

#include <bit>
#include <cassert>
#include <cmath>
#include <numeric>

namespace tensorscope {

std::string_view formatName(Format format) {
    switch (format) {
    case Format::Safetensors: return "safetensors";
    case Format::Pack: return "tpack";
    case Format::OldImatrix: return "imatrix-dat";
    case Format::Gguf: break;
    }
    return "gguf";
}

QString Tensor::typeLabel() const {
    if (!type && typeId != TensorType::noId)
        return fillIn("?%1", typeId);
    return fromUtf8(typeName());
}

uint64_t Tensor::parameters() const {
    if (parametersPerElement == 1)
        return elements;
    // A damaged header can claim more than 64 bits hold.
    constexpr double most = 0x1p63;
    return uint64_t(std::min(std::round(double(elements) * parametersPerElement), most));
}

uint64_t Tensor::matrixCount() const {
    if (dims.size() <= 2 || elements == 0)
        return 1;
    return elements / (dims[0] * dims[1]);
}

uint64_t Tensor::expertCount() const {
    if (dims.size() != 3 || elements == 0)
        return 0;
    // Other 3-D tensors stack attention heads or filter channels.
    for (const std::string_view mark : {"_exps", "_chexps", "experts"})
        if (name.find(mark) != std::string::npos)
            return dims[2];
    return 0;
}

Problem Checkpoint::paddingProblem() const {
    const QString pattern = Tr::tr("The padding after the last tensor is missing in %1, so ggml cannot read the whole "
                                   "file. Rewriting it adds the padding.");
    return Problem::of(ProblemKind::PaddingMissing, fillIn(pattern, formatSome(unpadded)));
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
    if (shards.empty() || !shards.front().source)
        return none;
    return shards.front().source->info();
}

uint64_t Checkpoint::fileOffset(const Tensor& tensor) const {
    assert(tensor.shard < shards.size());
    return saturatingAdd(shards[tensor.shard].dataStart, tensor.offset);
}

TensorIndices Checkpoint::allTensors() const {
    TensorIndices all(tensors.size());
    std::iota(all.begin(), all.end(), 0);
    return all;
}

Status checkComplete(const Checkpoint& checkpoint) {
    if (checkpoint.complete)
        return {};
    const QString message =
        Tr::tr("A shard or part of a header is missing, so the result would be incomplete. Nothing was written.");
    return fail(ErrorCode::Damaged, message, checkpoint.address);
}

// Open addressing in one array: a node for each of a million names would cost more than parsing them.
TensorLookup::TensorLookup(const Checkpoint& checkpoint)
    : m_tensors(&checkpoint.tensors), m_slots(std::bit_ceil(2 * checkpoint.tensors.size() + 1), vacant) {
    for (TensorIndex i = 0; i < checkpoint.tensors.size(); ++i) {
        TensorIndex& slot = m_slots[slotOf(checkpoint.tensors[i].name)];
        if (slot == vacant)
            slot = i;
    }
}

// At least half the slots are vacant, so the search ends.
size_t TensorLookup::slotOf(std::string_view name) const {
    const size_t mask = m_slots.size() - 1;
    size_t slot = std::hash<std::string_view>()(name) & mask;
    while (m_slots[slot] != vacant && (*m_tensors)[m_slots[slot]].name != name)
        slot = (slot + 1) & mask;
    return slot;
}

std::optional<TensorIndex> TensorLookup::find(std::string_view name) const {
    const TensorIndex index = m_slots[slotOf(name)];
    if (index == vacant)
        return std::nullopt;
    return index;
}

void Totals::add(const Tensor& tensor) {
    ++tensors;
    parameters = saturatingAdd(parameters, tensor.parameters());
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

double TypeTotals::bitsPerValue() const {
    if (parameters == 0)
        return type && overheadBytes > 0 ? type->bitsPerWeight() : 0;
    return 8.0 * double(bytes - overheadBytes) / double(parameters);
}

std::vector<TypeTotals> totalsByType(const Checkpoint& checkpoint) {
    std::vector<TypeTotals> types;
    for (const Tensor& tensor : checkpoint.tensors) {
        auto found = std::find_if(types.begin(), types.end(),
                                  [&](const TypeTotals& totals) { return totals.type == tensor.type; });
        if (found == types.end())
            found = types.insert(found, {{}, tensor.type});
        found->add(tensor);
        if (tensor.parametersPerElement == 0)
            found->overheadBytes = saturatingAdd(found->overheadBytes, tensor.extent);
    }
    std::sort(types.begin(), types.end(), [](const TypeTotals& a, const TypeTotals& b) {
        // The unknown types come last.
        if (!a.type || !b.type)
            return a.type && !b.type;
        return std::pair(a.type->bitsPerWeight(), a.type->name) < std::pair(b.type->bitsPerWeight(), b.type->name);
    });
    return types;
}

} // namespace tensorscope
