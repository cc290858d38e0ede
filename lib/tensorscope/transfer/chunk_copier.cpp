#include <tensorscope/transfer/chunk_copier.h>
#include <tensorscope/transfer/detail/chunk_writer.h>
#include <tensorscope/transfer/transfer.h>

namespace tensorscope {

Status copyChunk(const TransferPlan& plan, const Chunk& chunk, SpeedLimit& limit, Job& job,
                 const std::stop_token& stop) {
    ChunkWriter writer(chunk, [&](uint32_t file) {
        return platform::File::open(partialPath(plan.files[file].path), platform::File::Mode::Update);
    });
    TS_TRY(writer.readFactors(stop, /*wait=*/nullptr));
    const auto receive = [&](std::span<const uint8_t> bytes) -> Status {
        TS_TRY(writer.add(bytes));
        job.advance(bytes.size());
        return chunk.source().info().remote ? limit.spend(bytes.size(), stop) : Status();
    };
    TS_TRY(chunk.source().stream(chunk.range().offset, chunk.range().length, receive, stop));
    TS_TRY(writer.finish());
    return {};
}

} // namespace tensorscope
