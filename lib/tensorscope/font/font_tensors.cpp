// Fetches a font's many small tensors in few reads.
#include <tensorscope/core/job.h>
#include <tensorscope/font/detail/glyph_parts.h>

#include <cassert>

namespace tensorscope {

namespace {

/// Neighbours in one shard that are read together, as positions in the contents. Neither end is an empty tensor.
struct Run {
    size_t first;
    size_t last;
};

bool canRead(const Checkpoint& checkpoint, const Tensor& tensor) {
    // Far above any real glyph, and small enough that a crafted one cannot exhaust memory.
    constexpr uint64_t largestTensorBytes = 16 << 20;
    return tensor.integrity == Integrity::Whole && tensor.extent <= largestTensorBytes &&
           checkpoint.shards[tensor.shard].source;
}

bool isCloseBehind(const Tensor& tensor, const Tensor& previous) {
    // Crossing a few other glyphs costs less than another request.
    constexpr uint64_t widestGap = 16 << 10;
    return tensor.shard == previous.shard && tensor.offset <= previous.offset + previous.extent + widestGap;
}

/// `tensors` are in stored order.
std::vector<Run> runsOf(const Checkpoint& checkpoint, const TensorIndices& tensors) {
    std::vector<Run> runs;
    const Tensor* previous = nullptr;
    for (size_t i = 0; i < tensors.size(); ++i) {
        const Tensor& tensor = checkpoint.tensors[tensors[i]];
        if (tensor.extent == 0)
            continue;
        if (previous && isCloseBehind(tensor, *previous))
            runs.back().last = i;
        else
            runs.push_back({.first = i, .last = i});
        previous = &tensor;
    }
    return runs;
}

/// Fills the run's part of `contents` and touches no other, so threads may share them.
Status readRun(const Checkpoint& checkpoint, Run run, TensorContents& contents, const std::stop_token& stop) {
    const Tensor& first = checkpoint.tensors[contents[run.first].first];
    const Tensor& last = checkpoint.tensors[contents[run.last].first];
    assert(first.shard == last.shard && first.offset <= last.offset);
    const ByteSource& source = *checkpoint.shards[first.shard].source;
    const uint64_t length = last.offset + last.extent - first.offset;
    TS_ASSIGN(const QByteArray bytes, source.readBytes(checkpoint.fileOffset(first), length, stop));
    for (size_t i = run.first; i <= run.last; ++i) {
        auto& [index, content] = contents[i];
        const Tensor& tensor = checkpoint.tensors[index];
        content = bytes.mid(qsizetype(tensor.offset - first.offset), qsizetype(tensor.extent));
    }
    return {};
}

} // namespace

/// Leaves out the tensors that cannot be read, which then mark their glyphs as damaged.
Result<FontFile::Contents> FontFile::readTensors(TensorIndices tensors, const std::stop_token& stop) const {
    constexpr int parallelRequests = 6;
    const std::vector<Tensor>& all = checkpoint().tensors;
    std::erase_if(tensors, [&](TensorIndex i) { return !canRead(checkpoint(), all[i]); });
    const auto place = [&](TensorIndex i) { return std::pair(all[i].shard, all[i].offset); };
    std::sort(tensors.begin(), tensors.end(), [&](TensorIndex a, TensorIndex b) { return place(a) < place(b); });

    Contents contents;
    for (const TensorIndex index : tensors)
        contents.emplace_back(index, QByteArray());
    const std::vector<Run> runs = runsOf(checkpoint(), tensors);
    const auto readOne = [&](size_t i, const std::stop_token& halt) {
        return readRun(checkpoint(), runs[i], contents, halt);
    };
    TS_TRY(parallelFor(runs.size(), checkpoint().isRemote() ? parallelRequests : 1, stop, readOne));

    std::sort(contents.begin(), contents.end(), [](const auto& a, const auto& b) { return a.first < b.first; });
    return contents;
}

} // namespace tensorscope
