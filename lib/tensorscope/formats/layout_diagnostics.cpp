// What is wrong with where a shard's tensors lie: overlaps, gaps and the end of the file.
#include <tensorscope/formats/detail/finding.h>
#include <tensorscope/formats/detail/shard_readers.h>
#include <tensorscope/quant/checked.h>

#include <cassert>

namespace tensorscope {

namespace {

class LayoutCheck {
public:
    LayoutCheck(Checkpoint& checkpoint, uint32_t shard, TensorIndex first, TensorIndex last, uint64_t end)
        : m_checkpoint(checkpoint), m_shard(checkpoint.shards[shard]), m_label(shardLabel(checkpoint, m_shard)),
          m_first(first), m_last(last), m_end(end), m_reach(m_shard.dataStart) {
        assert(first <= last && last <= checkpoint.tensors.size());
    }

    void run() {
        findOverlapsAndCuts();
        if (m_checkpoint.format == Format::Gguf)
            findGaps();
        if (m_furthest && m_reach <= m_end)
            checkTail();
    }

private:
    void findOverlapsAndCuts() {
        Finding truncated(m_checkpoint);
        const std::span tensors = std::span(m_checkpoint.tensors).subspan(m_first, m_last - m_first);
        for (const uint32_t position : inStoredOrder(tensors)) {
            const TensorIndex index = m_first + position;
            Tensor& tensor = tensors[position];
            if (tensor.elements == 0)
                continue;
            const uint64_t start = m_checkpoint.fileOffset(tensor);
            // A tensor of unknown size still has at least one byte.
            const uint64_t stop = saturatingAdd(start, std::max<uint64_t>(tensor.extent, 1));
            if (m_furthest && start < m_reach)
                markOverlap(tensor, std::min(m_reach, stop) - start);
            if (stop > m_end) {
                tensor.integrity = Integrity::Truncated;
                truncated.add(index);
            }
            if (stop > m_reach) {
                m_reach = stop;
                m_furthest = index;
            }
        }
        const uint64_t missingBytes = m_reach - std::min(m_reach, m_end);
        truncated.report(
            ProblemKind::Truncated,
            Tr::tr("%1 is truncated: its last %2 bytes are missing. Repair it or download it again. Incomplete: %3."),
            m_label, missingBytes);
    }

    /// `later` starts inside the tensor that reaches furthest.
    void markOverlap(Tensor& later, uint64_t sharedBytes) {
        constexpr uint64_t mostReported = 20;
        Tensor& earlier = m_checkpoint.tensors[*m_furthest];
        later.integrity = Integrity::Overlapping;
        if (earlier.integrity == Integrity::Whole)
            earlier.integrity = Integrity::Overlapping;
        ++m_overlaps;
        if (m_overlaps > mostReported)
            return;
        const QString message = fillIn(Tr::tr("%1 overlaps %2 by %3 bytes, so at least one of them holds wrong data."),
                                       earlier.name, later.name, sharedBytes);
        m_checkpoint.problems.push_back(Problem::of(ProblemKind::Overlap, message, m_furthest));
    }

    void findGaps() {
        Finding misplaced(m_checkpoint);
        uint64_t expected = 0;
        for (TensorIndex i = m_first; i < m_last; ++i) {
            const Tensor& tensor = m_checkpoint.tensors[i];
            if (tensor.offset != expected && tensor.integrity != Integrity::Overlapping)
                misplaced.add(i);
            expected = saturatingAdd(tensor.offset, alignUp(tensor.extent, m_shard.alignment));
        }
        misplaced.report(ProblemKind::Gap, Tr::tr("llama.cpp needs each tensor aligned right after the one before it, "
                                                  "but there is a gap or a change of order at %1."));
    }

    void checkTail() {
        const uint64_t paddedEnd = m_shard.dataStart + alignUp(m_reach - m_shard.dataStart, m_shard.alignment);
        if (m_end > paddedEnd) {
            const QString message =
                fillIn(Tr::tr("%1 has %2 unused bytes after its last tensor."), m_label, m_end - paddedEnd);
            m_checkpoint.problems.push_back(Problem::of(ProblemKind::UnusedBytes, message));
        } else if (m_end < paddedEnd && m_checkpoint.format == Format::Gguf) {
            m_checkpoint.unpadded << m_label;
        }
    }

    Checkpoint& m_checkpoint;
    const Shard& m_shard;
    const QString m_label;
    const TensorIndex m_first;
    const TensorIndex m_last;
    /// Where the shard ends in its file.
    const uint64_t m_end;
    /// The greatest end of the tensors so far, and the tensor that has it.
    uint64_t m_reach;
    std::optional<TensorIndex> m_furthest;
    uint64_t m_overlaps = 0;
};

} // namespace

void diagnoseLayout(Checkpoint& checkpoint, uint32_t shard, TensorIndex first, TensorIndex last, uint64_t end) {
    LayoutCheck(checkpoint, shard, first, last, end).run();
}

} // namespace tensorscope
