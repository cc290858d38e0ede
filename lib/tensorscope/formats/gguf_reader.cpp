#include <tensorscope/core/limits.h>
#include <tensorscope/formats/detail/shard_readers.h>
#include <tensorscope/formats/gguf_parser.h>
#include <tensorscope/formats/gguf_writer.h>
#include <tensorscope/quant/checked.h>

#include <map>
#include <numeric>

namespace tensorscope {

namespace {

Result<GgufHeader> parseHeader(PrefixReader& prefix) {
    GgufParser parser(prefix.available());
    while (true) {
        TS_ASSIGN(const GgufParser::Need need, parser.feed(viewOf(prefix.bytes())));
        if (need.least == 0)
            return parser.finish(prefix.bytes());
        TS_TRY(prefix.grow(need.least, need.likely));
    }
}

Result<ParsedShard> readOne(PrefixReader& prefix) {
    TS_ASSIGN(GgufHeader header, parseHeader(prefix));
    prefix.remember(header.damage.isEmpty() ? header.size : UINT64_MAX);
    ParsedShard parsed{.metadata = std::move(header.metadata),
                       .tensors = std::move(header.tensors),
                       .complete = header.damage.isEmpty(),
                       .end = prefix.source()->size()};
    const uint64_t alignment = alignmentOf(parsed.metadata);
    parsed.shard = {.source = prefix.source(),
                    .dataStart = parsed.complete ? prefix.start() + alignUp(header.size, alignment) : parsed.end,
                    .alignment = alignment,
                    .bigEndian = header.bigEndian};

    if (!parsed.complete)
        parsed.problems.push_back({Severity::Error, header.damage});
    if (header.version == 1)
        parsed.problems.push_back(
            {Severity::Warning,
             Tr::tr("The file is GGUF version 1, which current runtimes do not load. Rewriting it gives version 3.")});
    if (header.bigEndian)
        parsed.problems.push_back(
            {Severity::Note,
             Tr::tr(
                 "The file is big-endian and needs a big-endian runtime. What is written from it here is little-endian.")});
    settleTypes(parsed.tensors, alignment, parsed.end - std::min(parsed.end, parsed.shard.dataStart));
    return parsed;
}

/// Where the next shard starts, if shards were joined with `cat`.
Result<std::optional<uint64_t>> nextShardIn(const ParsedShard& parsed, const std::stop_token& stop) {
    if (!parsed.complete || findUnsigned(parsed.metadata, "split.count").value_or(0) < 2)
        return std::nullopt;
    uint64_t used = 0;
    for (const Tensor& tensor : parsed.tensors)
        used = std::max(used, saturatingAdd(tensor.offset, tensor.extent));
    const uint64_t padded = saturatingAdd(parsed.shard.dataStart, alignUp(used, parsed.shard.alignment));
    if (saturatingAdd(padded, 4) > parsed.end)
        return std::nullopt;
    // Not every writer pads the end of a shard.
    const uint64_t from =
        used > 0 ? parsed.shard.dataStart + used : padded - std::min<uint64_t>(parsed.shard.alignment - 1, padded - 1);
    TS_ASSIGN(const QByteArray around,
              parsed.shard.source->readBytes(from, std::min<uint64_t>(padded + 4 - from, 1 << 20), stop));
    const qsizetype magic = around.lastIndexOf("GGUF");
    return magic < 0 ? std::nullopt : std::optional(from + magic);
}

bool fitsGap(const TensorType& type, const Tensor& tensor, uint64_t alignment) {
    const auto bytes = storedBytes(type, tensor.dims);
    return bytes && *bytes <= tensor.extent && tensor.extent <= alignUp(*bytes, alignment);
}

} // namespace

std::vector<uint32_t> inStoredOrder(std::span<const Tensor> tensors) {
    std::vector<uint32_t> order(tensors.size());
    std::iota(order.begin(), order.end(), 0);
    // An empty tensor shares its offset with the next one, and comes first.
    const auto before = [&](uint32_t a, uint32_t b) {
        return std::pair(tensors[a].offset, tensors[a].elements > 0) <
               std::pair(tensors[b].offset, tensors[b].elements > 0);
    };
    if (!std::is_sorted(order.begin(), order.end(), before))
        std::stable_sort(order.begin(), order.end(), before);
    return order;
}

void settleTypes(std::span<Tensor> tensors, uint64_t alignment, uint64_t dataBytes) {
    struct Meanings {
        std::vector<const TensorType*> types;
        std::vector<uint64_t> fits;
    };

    std::map<uint32_t, Meanings> byId;
    const std::vector<uint32_t> order = inStoredOrder(tensors);
    for (size_t i = 0; i < order.size(); ++i) {
        Tensor& tensor = tensors[order[i]];
        tensor.extent =
            std::max(tensor.offset, i + 1 < order.size() ? tensors[order[i + 1]].offset : dataBytes) - tensor.offset;
        const auto [entry, isNew] = byId.try_emplace(tensor.typeId);
        auto& [types, fits] = entry->second;
        if (isNew) {
            types = typesWithId(tensor.typeId);
            fits.resize(types.size());
            const auto rank = [](const TensorType* type) {
                return std::pair(type->dialect != Dialect::Upstream, type->status);
            };
            std::stable_sort(types.begin(), types.end(),
                             [&](const TensorType* a, const TensorType* b) { return rank(a) < rank(b); });
        }
        for (size_t meaning = 0; types.size() > 1 && meaning < types.size(); ++meaning)
            fits[meaning] += fitsGap(*types[meaning], tensor, alignment) ? 1 : 0;
    }
    // One writer means one thing by an id, so all its tensors vote. A tie goes to upstream, then to a current type.
    for (Tensor& tensor : tensors) {
        const auto& [types, fits] = byId[tensor.typeId];
        if (!types.empty()) {
            tensor.type = types[std::max_element(fits.begin(), fits.end()) - fits.begin()];
            tensor.bytes = storedBytes(*tensor.type, tensor.dims);
        }
        tensor.extent = tensor.elements == 0 ? 0 : tensor.bytes.value_or(tensor.extent);
    }
}

Result<std::vector<ParsedShard>> readGguf(PrefixReader prefix, Cache* cache, const std::stop_token& stop) {
    std::vector<ParsedShard> shards;
    while (shards.size() < limits::shards) {
        Result<ParsedShard> parsed = readOne(prefix);
        // A later shard that is cut off leaves the earlier ones readable.
        if (!shards.empty() && failedWith(parsed, ErrorCode::Damaged))
            break;
        if (!parsed)
            return Failure(parsed.error());
        shards.push_back(std::move(*parsed));
        TS_ASSIGN(const std::optional<uint64_t> next, nextShardIn(shards.back(), stop));
        if (!next || *next <= prefix.start())
            break;
        shards.back().end = *next;
        prefix = PrefixReader(prefix.source(), *next, cache, stop);
    }
    if (shards.size() > 1)
        shards.front().problems.push_back(
            {Severity::Warning,
             fillIn(
                 Tr::tr(
                     "This file is %1 shards joined with cat, which llama.cpp cannot load. Merge them properly with \"splice FILE -o OUT\"."),
                 shards.size())});
    return shards;
}

} // namespace tensorscope
