#include <tensorscope/formats/file_set.h>
#include <tensorscope/io/remote_file.h>
#include <tensorscope/transfer/detail/preflight.h>
#include <tensorscope/transfer/detail/room.h>

#include <QFileInfo>

namespace tensorscope {

namespace {

Status checkLoss(const TransferPlan& plan, const TransferOptions& options, uint64_t unwantedBytes) {
    if (unwantedBytes <= options.expendableBytes || options.existing == Existing::Replace)
        return {};
    return fail(
        ErrorCode::Exists, Remedy::Replace,
        fillIn(
            Tr::tr(
                "An unfinished download of another selection or revision is at this output, and %1 of it would be lost. Finish or cancel it first."),
            formatBytes(unwantedBytes)),
        plan.files.front().path);
}

Status checkSources(const TransferPlan& plan, const std::stop_token& stop) {
    for (const Chunk& chunk : chunksOf(plan))
        if (chunk.source().ignoresRanges() && chunk.range().offset > 0 && chunk.source().size() > limits::unaskedBytes)
            return rangesIgnored(chunk.source().info());
    // Files were opened one after another. If all are still current now, they were all current together.
    if (plan.sources.size() < 2)
        return {};
    return parallelFor(plan.sources.size(), parallelOpens, stop,
                       [&](size_t i, const std::stop_token& each) { return plan.sources[i]->verifyUnchanged(each); });
}

Status checkSpace(const TransferPlan& plan, const EarlierWork& earlier) {
    uint64_t needed = 0;
    for (size_t i = 0; i < plan.files.size(); ++i) {
        const OutputFile& file = plan.files[i];
        const auto partial = platform::factsOf(partialPath(file.path)).value_or(platform::FileFacts());
        if (!earlier.isPublished[i])
            needed += file.size - std::min(file.size, partial.allocatedBytes);
    }
    const QString folder = QFileInfo(plan.output).isDir() ? plan.output : QFileInfo(plan.output).absolutePath();
    return checkFits(needed, platform::freeBytes(folder), plan.output);
}

} // namespace

Status checkBeforeWriting(const TransferPlan& plan, const TransferOptions& options, const EarlierWork& earlier,
                          const std::stop_token& stop) {
    for (size_t file = 0; file < plan.files.size(); ++file)
        if (!earlier.isPublished[file])
            TS_TRY(checkVacant(plan.files[file].path, options.existing));
    TS_TRY(checkLoss(plan, options, earlier.unwantedBytes));
    TS_TRY(checkSources(plan, stop));
    return checkSpace(plan, earlier);
}

} // namespace tensorscope
