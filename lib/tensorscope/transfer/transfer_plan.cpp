#include <tensorscope/core/sha256.h>
#include <tensorscope/quant/block_layout.h>
#include <tensorscope/quant/checked.h>
#include <tensorscope/transfer/transfer_plan.h>

#include <map>

namespace tensorscope {

namespace {

/// Enough chunks to keep every worker busy to the end, each small enough to lose without regret.
uint64_t chunkBytesFor(uint64_t total) {
    constexpr uint64_t chunks = 64;
    constexpr uint64_t smallest = 256 << 10;
    constexpr uint64_t largest = 16 << 20;
    return std::clamp(divideRoundingUp(total, chunks), smallest, largest);
}

/// Removes up to `bytes` from the front of `copy`, in whole units, and returns them.
RangeCopy takeFront(RangeCopy& copy, uint64_t bytes) {
    const uint64_t sourceUnit = copy.conversion ? copy.conversion->sourceUnit : 1;
    const uint64_t outputUnit = copy.conversion ? copy.conversion->outputUnit : 1;
    const uint64_t units = std::max<uint64_t>(1, std::min(bytes, copy.sourceBytes) / sourceUnit);
    RangeCopy front = copy;
    front.sourceBytes = units * sourceUnit;
    front.outputBytes = std::min(copy.outputBytes, units * outputUnit);
    copy.sourceOffset += front.sourceBytes;
    copy.sourceBytes -= front.sourceBytes;
    copy.outputOffset += front.outputBytes;
    copy.outputBytes -= front.outputBytes;
    return front;
}

/// Padding is always worth crossing. A wider gap is if it adds under one percent.
bool isNeighbour(const Chunk& chunk, const RangeCopy& next) {
    constexpr uint64_t padding = 64;
    const ByteRange range = chunk.range();
    const uint64_t end = range.offset + range.length;
    if (&chunk.source() != next.source.get() || next.sourceOffset < end)
        return false;
    const uint64_t widestGap = std::max(padding, chunk.segments.back().copy.sourceBytes / 100);
    return next.sourceOffset - end <= widestGap;
}

} // namespace

Status Conversion::apply(std::span<const uint8_t> source, std::vector<uint8_t>& output) const {
    output.resize(source.size() / sourceUnit * outputUnit);
    if (kind == Kind::Decode)
        return decoder->decode(source, reinterpret_cast<float*>(output.data()));
    if (kind == Kind::UnpackTrits) {
        unpackTrits(source, reinterpret_cast<int8_t*>(output.data()));
        return decoder->validate(source);
    }
    std::copy(source.begin(), source.end(), output.begin());
    swapByteOrder(*type, output);
    return {};
}

uint64_t Conversion::elementAt(uint64_t sourceOffset) const {
    return (sourceOffset - tensorOffset) / sourceUnit * decoder->unit().elements;
}

uint64_t TransferPlan::fileBytes() const {
    uint64_t bytes = 0;
    for (const OutputFile& file : files)
        bytes = saturatingAdd(bytes, file.size);
    return bytes;
}

uint64_t TransferPlan::downloadBytes() const {
    uint64_t bytes = 0;
    for (const OutputFile& file : files)
        for (const RangeCopy& copy : file.copies)
            if (copy.source->info().remote)
                bytes += copy.sourceBytes;
    return bytes;
}

QString TransferPlan::describeCost() const {
    return fillIn(Tr::tr("%Ln tensor(s), %1 at %2 bpw, %3 to download", nullptr, pluralCount(tensors.tensors)),
                  formatBytes(fileBytes()), formatDecimal(tensors.bitsPerWeight(), 2), formatBytes(downloadBytes()));
}

// Journals store this, so what goes into it, and in which order, never changes.
std::string TransferPlan::fingerprint() const {
    Sha256 hash;
    const auto add = [&](std::initializer_list<uint64_t> numbers) {
        hash.add({reinterpret_cast<const char*>(numbers.begin()), numbers.size() * sizeof(uint64_t)});
    };
    for (const OutputFile& file : files) {
        add({file.size, uint64_t(file.header.size()), file.copies.size()});
        hash.add(file.path.section('/', -1).toStdString());
        hash.add(viewOf(file.header));
        for (const RangeCopy& copy : file.copies) {
            const uint64_t conversion = copy.conversion ? uint64_t(copy.conversion->kind) + 1 : 0;
            const auto ignoresRanges = uint64_t(copy.source->ignoresRanges());
            add({copy.sourceOffset, copy.sourceBytes, copy.outputOffset, copy.outputBytes, conversion, ignoresRanges});
            hash.add(copy.source->info().identity);
            if (!copy.conversion)
                continue;
            for (const FactorReader::Origin& scale : copy.conversion->factors.origins()) {
                add({scale.range.offset, scale.range.length});
                hash.add(scale.source->info().identity);
            }
        }
    }
    return hash.finish();
}

void TransferPlan::addSourcesOf(const Checkpoint& checkpoint) {
    for (const Shard& shard : checkpoint.shards)
        if (shard.source)
            sources.push_back(shard.source);
    inputs += checkpoint.inputs;
}

ByteRange Chunk::range() const {
    const RangeCopy& first = segments.front().copy;
    const RangeCopy& last = segments.back().copy;
    return {.offset = first.sourceOffset, .length = last.sourceOffset + last.sourceBytes - first.sourceOffset};
}

std::vector<Chunk> chunksOf(const TransferPlan& plan) {
    std::map<const ByteSource*, size_t> sourceOrder;
    std::vector<Chunk::Segment> segments;
    uint64_t total = 0;
    for (uint32_t file = 0; file < plan.files.size(); ++file) {
        for (const RangeCopy& copy : plan.files[file].copies) {
            sourceOrder.try_emplace(copy.source.get(), sourceOrder.size());
            segments.push_back({file, copy});
            total += copy.sourceBytes;
        }
    }
    // In the order of their sources, so that neighbours there can share a request.
    const auto rank = [&](const Chunk::Segment& segment) {
        return std::pair(sourceOrder[segment.copy.source.get()], segment.copy.sourceOffset);
    };
    std::stable_sort(segments.begin(), segments.end(), [&](const auto& a, const auto& b) { return rank(a) < rank(b); });

    std::vector<Chunk> chunks;
    for (auto& [file, copy] : segments) {
        // A server without ranges starts every reply at byte zero, so it is asked as seldom as possible.
        const uint64_t chunkBytes = copy.source->ignoresRanges() ? UINT64_MAX : chunkBytesFor(total);
        while (copy.sourceBytes > 0) {
            const bool joins =
                !chunks.empty() && isNeighbour(chunks.back(), copy) && chunks.back().range().length < chunkBytes;
            const uint64_t room = chunkBytes - (joins ? chunks.back().range().length : 0);
            if (!joins)
                chunks.emplace_back();
            chunks.back().segments.push_back({file, takeFront(copy, room)});
        }
    }
    return chunks;
}

} // namespace tensorscope
