#include <tensorscope/core/patchwork.h>

#include <algorithm>
#include <cassert>

namespace tensorscope {

namespace {

class PatchworkSource : public ByteSource {
public:
    PatchworkSource(std::vector<Patchwork::Patch> patches, SourceInfo info)
        : ByteSource(std::move(info)), m_patches(std::move(patches)) {}

    Status read(uint64_t offset, std::span<uint8_t> into, const std::stop_token& stop) const override {
        TS_TRY(checkRange(offset, into.size()));
        const auto endsBefore = [offset](const Patchwork::Patch& patch) { return patch.range.end() <= offset; };
        auto patch = std::partition_point(m_patches.begin(), m_patches.end(), endsBefore);
        for (; !into.empty(); ++patch) {
            const std::span<uint8_t> part = into.first(std::min<uint64_t>(into.size(), patch->range.end() - offset));
            if (patch->source)
                TS_TRY(patch->source->read(patch->sourceOffset + (offset - patch->range.offset), part, stop));
            else
                std::fill(part.begin(), part.end(), 0);
            offset += part.size();
            into = into.subspan(part.size());
        }
        return {};
    }

    Status stream(uint64_t offset, uint64_t length, const ByteSink& sink, const std::stop_token& stop) const override {
        constexpr uint64_t pieceBytes = 512 << 10;
        std::vector<uint8_t> buffer(std::min(length, pieceBytes));
        for (uint64_t done = 0; done < length; done += buffer.size()) {
            if (stop.stop_requested())
                return cancelled();
            const auto piece = std::span(buffer).first(std::min<uint64_t>(buffer.size(), length - done));
            TS_TRY(read(offset + done, piece, stop));
            TS_TRY(sink(piece));
        }
        return {};
    }

    Status verifyUnchanged(const std::stop_token& stop) const override {
        const ByteSource* checked = nullptr;
        for (const Patchwork::Patch& patch : m_patches) {
            if (!patch.source || patch.source.get() == checked)
                continue;
            checked = patch.source.get();
            TS_TRY(checked->verifyUnchanged(stop));
        }
        return {};
    }

private:
    std::vector<Patchwork::Patch> m_patches;
};

} // namespace

Patchwork::Patchwork(uint64_t size) : m_size(size) {
    if (size > 0)
        m_patches[0] = {.range = {.offset = 0, .length = size}};
}

void Patchwork::cutAt(uint64_t offset) {
    if (offset == m_size || m_patches.contains(offset))
        return;
    Patch& front = std::prev(m_patches.upper_bound(offset))->second;
    const uint64_t frontBytes = offset - front.range.offset;
    m_patches[offset] = {.range = ByteRange::between(offset, front.range.end()),
                         .source = front.source,
                         .sourceOffset = front.sourceOffset + frontBytes};
    front.range.length = frontBytes;
}

void Patchwork::lay(const Patch& patch) {
    assert(patch.range.end() <= m_size);
    if (patch.range.length == 0)
        return;
    cutAt(patch.range.offset);
    cutAt(patch.range.end());
    m_patches.erase(m_patches.lower_bound(patch.range.offset), m_patches.lower_bound(patch.range.end()));
    m_patches[patch.range.offset] = patch;
}

void Patchwork::lay(const ByteRanges& ranges, const SourcePtr& source) {
    for (const ByteRange& range : ranges.list())
        lay({.range = range, .source = source, .sourceOffset = range.offset});
}

std::vector<Patchwork::Patch> Patchwork::patches() const {
    std::vector<Patch> ordered;
    ordered.reserve(m_patches.size());
    for (const auto& [start, patch] : m_patches)
        ordered.push_back(patch);
    return ordered;
}

SourcePtr Patchwork::toSource(SourceInfo info) const {
    info.size = m_size;
    return std::make_shared<PatchworkSource>(patches(), std::move(info));
}

} // namespace tensorscope
