#include <tensorscope/core/limits.h>
#include <tensorscope/formats/detail/shard_readers.h>
#include <tensorscope/formats/gguf_parser.h>
#include <tensorscope/formats/gguf_writer.h>
#include <tensorscope/quant/checked.h>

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

std::vector<Problem> problemsOf(const GgufHeader& header) {
    std::vector<Problem> problems;
    if (!header.damage.isEmpty())
        problems.push_back(Problem::of(ProblemKind::HeaderDamaged, header.damage));
    if (header.version == 1) {
        const QString message =
            Tr::tr("The file is GGUF version 1, which current runtimes do not load. Rewriting it gives version 3.");
        problems.push_back(Problem::of(ProblemKind::OldVersion, message));
    }
    if (header.bigEndian) {
        const QString message = Tr::tr(
            "The file is big-endian and needs a big-endian runtime. What is written from it here is little-endian.");
        problems.push_back(Problem::of(ProblemKind::BigEndian, message));
    }
    return problems;
}

Result<ParsedShard> readOne(PrefixReader& prefix) {
    TS_ASSIGN(GgufHeader header, parseHeader(prefix));
    const bool isWhole = header.damage.isEmpty();
    prefix.remember(isWhole ? header.size : UINT64_MAX);

    ParsedShard parsed{.problems = problemsOf(header), .complete = isWhole, .end = prefix.source()->size()};
    parsed.metadata = std::move(header.metadata);
    parsed.tensors = std::move(header.tensors);
    const uint64_t alignment = alignmentOf(parsed.metadata);
    const uint64_t dataStart = isWhole ? prefix.start() + alignUp(header.size, alignment) : parsed.end;
    parsed.shard = {
        .source = prefix.source(), .dataStart = dataStart, .alignment = alignment, .bigEndian = header.bigEndian};
    settleTypes(parsed.tensors, alignment, parsed.end - std::min(parsed.end, dataStart));
    return parsed;
}

/// Where the next shard starts, if shards were joined with `cat`.
Result<std::optional<uint64_t>> nextShardIn(const ParsedShard& parsed, const std::stop_token& stop) {
    constexpr QByteArrayView magic = "GGUF";
    constexpr uint64_t mostSearched = 1 << 20;
    if (!parsed.complete || findUnsigned(parsed.metadata, "split.count").value_or(0) < 2)
        return std::nullopt;
    const Shard& shard = parsed.shard;
    uint64_t dataBytes = 0;
    for (const Tensor& tensor : parsed.tensors)
        dataBytes = std::max(dataBytes, saturatingAdd(tensor.offset, tensor.extent));
    const uint64_t paddedEnd = saturatingAdd(shard.dataStart, alignUp(dataBytes, shard.alignment));
    const uint64_t searchEnd = saturatingAdd(paddedEnd, magic.size());
    if (searchEnd > parsed.end)
        return std::nullopt;

    // Not every writer pads the end of a shard. In one without data, that padding is the header's.
    uint64_t searchStart = shard.dataStart + dataBytes;
    if (dataBytes == 0)
        searchStart = paddedEnd - std::min(shard.alignment - 1, paddedEnd - 1);
    TS_ASSIGN(const QByteArray around,
              shard.source->readBytes(searchStart, std::min(searchEnd - searchStart, mostSearched), stop));
    const qsizetype found = around.lastIndexOf(magic);
    if (found < 0)
        return std::nullopt;
    return searchStart + found;
}

} // namespace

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
    if (shards.size() > 1) {
        const QString message =
            fillIn(Tr::tr("This file is %1 shards joined with cat, which llama.cpp cannot load."), shards.size());
        shards.front().problems.push_back(Problem::of(ProblemKind::ShardsJoined, message));
    }
    return shards;
}

} // namespace tensorscope
