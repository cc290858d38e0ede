#include <tensorscope/mending/detail/salvage.h>
#include <tensorscope/quant/checked.h>

namespace tensorscope {

namespace {

bool isStoredAlike(const Tensor& a, const Tensor& b) {
    return a.hasSameType(b) && a.dims == b.dims && a.extent == b.extent;
}

/// The part of a range that a file of that size has.
ByteRange clipped(uint64_t offset, uint64_t length, uint64_t size) {
    const uint64_t start = std::min(offset, size);
    return {.offset = start, .length = std::min(length, size - start)};
}

} // namespace

Salvage salvageInPlace(const SourcePtr& local, uint64_t size) {
    const uint64_t present = local ? std::min(local->size(), size) : 0;
    Salvage salvage{.guess = Patchwork(size), .wanted = ByteRanges(ByteRange::between(present, size))};
    salvage.guess.lay({.range = {.offset = 0, .length = present}, .source = local});
    return salvage;
}

TensorDonors::TensorDonors(const std::vector<ModelFilePtr>& files) : m_files(files) {
    for (const ModelFilePtr& file : files)
        if (file->hasSoundHeader())
            for (const Tensor& tensor : file->header->tensors)
                m_byName.emplace(tensor.name, Donor{.model = file->header.get(), .tensor = &tensor});
}

std::optional<TensorDonors::Donor> TensorDonors::find(const Checkpoint& published, TensorIndex index,
                                                      const ModelFile& own) const {
    const Tensor& wanted = published.tensors[index];
    const auto [first, last] = m_byName.equal_range(wanted.name);
    std::optional<Donor> found;
    for (auto namesake = first; namesake != last; ++namesake) {
        const Donor& donor = namesake->second;
        if (isStoredAlike(*donor.tensor, wanted) && (!found || donor.model == own.header.get()))
            found = donor;
    }
    const bool mayBeRenamed =
        first == last && own.hasSoundHeader() && own.header->tensors.size() == published.tensors.size();
    if (mayBeRenamed && isStoredAlike(own.header->tensors[index], wanted))
        return Donor{.model = own.header.get(), .tensor = &own.header->tensors[index]};
    return found;
}

Salvage TensorDonors::salvage(const Checkpoint& published, uint64_t size, const ModelFile& own) const {
    Salvage salvage{.guess = Patchwork(size)};
    ByteRanges supplied;
    for (TensorIndex index = 0; index < published.tensors.size(); ++index) {
        const std::optional<Donor> donor = find(published, index, own);
        if (!donor)
            continue;
        const Tensor& tensor = published.tensors[index];
        const Shard& from = donor->model->shards[donor->tensor->shard];
        // The padding comes along, so that a file whose tensors have not moved is one piece.
        const uint64_t padded = alignUp(tensor.extent, published.shards[tensor.shard].alignment);
        const ByteRange place = clipped(published.fileOffset(tensor), padded, size);
        const uint64_t wantedBytes = std::min(place.length, alignUp(tensor.extent, from.alignment));
        const ByteRange held = clipped(donor->model->fileOffset(*donor->tensor), wantedBytes, from.source->size());
        const ByteRange taken{.offset = place.offset, .length = held.length};
        salvage.guess.lay({.range = taken, .source = from.source, .sourceOffset = held.offset});
        // Padding that the donor lacks is most likely zeros.
        supplied.add(held.length >= tensor.extent ? place : taken);
    }
    salvage.wanted = ByteRanges({.offset = 0, .length = size}).without(supplied);
    return salvage;
}

void addHeader(Salvage& salvage, const PublishedHeader& header) {
    const SourcePtr bytes = memorySource(header.bytes);
    const SourcePtr guess = salvage.guess.toSource();
    const uint64_t dataStart = header.model ? std::min(header.model->shards.front().dataStart, bytes->size()) : 0;
    // The weights that were read ahead are judged apart, so that a new header alone replaces none.
    for (const ByteRange range : {ByteRange::between(0, dataStart), ByteRange::between(dataStart, bytes->size())}) {
        const QByteArray theirs = header.bytes.sliced(qsizetype(range.offset), qsizetype(range.length));
        if (guess->readBytes(range.offset, range.length, {}) != theirs)
            salvage.guess.lay({.range = range, .source = bytes, .sourceOffset = range.offset});
    }
    salvage.fetched = ByteRanges({.offset = 0, .length = bytes->size()});
    salvage.wanted = salvage.wanted.without(salvage.fetched);
}

} // namespace tensorscope
