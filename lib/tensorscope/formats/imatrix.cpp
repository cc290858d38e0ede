#include <tensorscope/core/limits.h>
#include <tensorscope/formats/imatrix.h>
#include <tensorscope/formats/tensor_reader.h>
#include <tensorscope/model/model_kind.h>

#include <cassert>

namespace tensorscope {

namespace {

constexpr std::string_view sumsEnding = ".in_sum2";
constexpr std::string_view countsEnding = ".counts";

Result<std::vector<float>> readValues(const Checkpoint& checkpoint, TensorIndex tensor, uint64_t first, uint64_t count,
                                      const std::stop_token& stop) {
    TS_ASSIGN(const TensorReader reader, TensorReader::open(checkpoint, tensor));
    std::vector<float> values(count);
    TS_TRY(reader.read(first, values, stop));
    return values;
}

} // namespace

bool Imatrix::Entry::suits(const Tensor& weight) const {
    return columns * experts == weight.rowWidth() * weight.matrixCount() && weight.elements > 0;
}

Result<ImatrixPtr> Imatrix::of(CheckpointPtr checkpoint) {
    if (modelKindOf(*checkpoint) != ModelKind::Imatrix)
        return fail(ErrorCode::Mismatch, Tr::tr("This is not an imatrix."), checkpoint->address);
    auto imatrix = std::make_shared<Imatrix>();
    imatrix->checkpoint = std::move(checkpoint);
    const Metadata& keys = imatrix->checkpoint->metadata;
    imatrix->chunks = findUnsigned(keys, "imatrix.chunk_count");
    imatrix->chunkSize = findUnsigned(keys, "imatrix.chunk_size");
    if (const Value* datasets = findValue(keys, "imatrix.datasets")) {
        const ArrayView names(*datasets);
        for (size_t i = 0; i < names.size(); ++i)
            imatrix->datasets << fromUtf8(names[i].string());
    }
    imatrix->pairTensors();
    return imatrix;
}

void Imatrix::pairTensors() {
    const std::vector<Tensor>& tensors = checkpoint->tensors;
    const TensorLookup lookup(*checkpoint);
    for (TensorIndex i = 0; i < tensors.size(); ++i) {
        const Tensor& tensor = tensors[i];
        const std::string& name = tensor.name;
        const uint64_t columns = tensor.rowWidth();
        Entry entry{
            .name = name, .columns = columns, .experts = columns > 0 ? tensor.elements / columns : 0, .sums = i};
        if (!countsTokens()) {
            add(std::move(entry));
        } else if (name.ends_with(sumsEnding)) {
            entry.name.resize(name.size() - sumsEnding.size());
            entry.counts = lookup.find(entry.name + std::string(countsEnding));
            if (entry.counts && tensors[*entry.counts].elements == entry.experts)
                add(std::move(entry));
            else
                strays.push_back(i);
        } else if (!name.ends_with(countsEnding) ||
                   !lookup.find(name.substr(0, name.size() - countsEnding.size()) + std::string(sumsEnding))) {
            strays.push_back(i);
        }
    }
}

void Imatrix::add(Entry entry) {
    // Where the old format leaves the experts in one row, that row is as wide as all of them.
    constexpr uint64_t mostColumns = limits::layerWidth * 16;
    const bool isPlausible = entry.columns > 0 && entry.columns <= mostColumns && entry.experts > 0 &&
                             entry.experts <= limits::imatrixExperts &&
                             m_expertsInAll + entry.experts <= limits::imatrixExpertsInAll;
    if (!isPlausible || !m_positions.try_emplace(entry.name, entries.size()).second) {
        strays.push_back(entry.sums);
        return;
    }
    m_expertsInAll += entry.experts;
    entries.push_back(std::move(entry));
}

const Imatrix::Entry* Imatrix::find(std::string_view weightName) const {
    const auto found = m_positions.find(weightName);
    return found == m_positions.end() ? nullptr : &entries[found->second];
}

const Imatrix::Entry* Imatrix::entryFor(const Tensor& weight) const {
    const Entry* entry = find(weight.name);
    return entry && entry->suits(weight) ? entry : nullptr;
}

bool Imatrix::holdsWhole(const Entry& entry) const {
    const auto isWhole = [&](TensorIndex tensor) { return checkpoint->tensors[tensor].integrity == Integrity::Whole; };
    return isWhole(entry.sums) && (!entry.counts || isWhole(*entry.counts));
}

Result<std::vector<float>> Imatrix::readCounts(const Entry& entry, const std::stop_token& stop) const {
    if (entry.counts)
        return readValues(*checkpoint, *entry.counts, 0, entry.experts, stop);
    const Value* stored = findValue(checkpoint->metadata, oldImatrixCallsKey);
    assert(stored);
    // llama-quantize takes the values as they are where no calls are given.
    const double calls = std::max(1.0, ArrayView(*stored)[entry.sums].toDouble().value_or(0));
    return std::vector<float>(entry.experts, float(calls));
}

Result<std::vector<float>> Imatrix::readColumns(const Entry& entry, std::span<const float> counts, uint64_t first,
                                                uint64_t count, const std::stop_token& stop) const {
    assert(counts.size() == entry.experts);
    TS_ASSIGN(std::vector<float> values, readValues(*checkpoint, entry.sums, first, count, stop));
    for (uint64_t done = 0; done < count;) {
        const uint64_t expert = (first + done) / entry.columns;
        const uint64_t length = std::min(count - done, (expert + 1) * entry.columns - first - done);
        const std::span<float> columns = std::span(values).subspan(done, length);
        const float tokens = counts[expert];
        // The old format gives an expert without data a mean of exactly one throughout.
        const bool isFiller = !countsTokens() && std::ranges::all_of(columns, [&](float sum) { return sum == tokens; });
        for (float& value : columns)
            value = tokens == 0 || isFiller ? 0 : value / tokens;
        done += length;
    }
    return values;
}

} // namespace tensorscope
