#include <tensorscope/core/byte_source.h>
#include <tensorscope/core/job.h>
#include <tensorscope/core/sha256.h>
#include <tensorscope/quant/checked.h>

#include <cassert>
#include <cstring>

namespace tensorscope {

namespace {

class MemorySource : public ByteSource {
public:
    MemorySource(QByteArray bytes, SourceInfo info) : ByteSource(std::move(info)), m_bytes(std::move(bytes)) {}

    Status stream(uint64_t offset, uint64_t length, const ByteSink& sink,
                  const std::stop_token& /*stop*/) const override {
        TS_TRY(checkRange(offset, length));
        return sink(bytesOf(viewOf(m_bytes).substr(offset, length)));
    }

private:
    QByteArray m_bytes;
};

class JoinedSource : public ByteSource {
public:
    JoinedSource(std::vector<SourcePtr> parts, SourceInfo info)
        : ByteSource(std::move(info)), m_parts(std::move(parts)) {}

    Status stream(uint64_t offset, uint64_t length, const ByteSink& sink, const std::stop_token& stop) const override {
        return forEachPart({.offset = offset, .length = length}, [&](const ByteSource& part, ByteRange inPart) {
            return part.stream(inPart.offset, inPart.length, sink, stop);
        });
    }

    Status streamPatiently(ByteRange range, const ByteSink& sink, OutageWait& wait,
                           const std::stop_token& stop) const override {
        return forEachPart(range, [&](const ByteSource& part, ByteRange inPart) {
            return part.streamPatiently(inPart, sink, wait, stop);
        });
    }

    Status verifyUnchanged(const std::stop_token& stop) const override {
        for (const SourcePtr& part : m_parts)
            TS_TRY(part->verifyUnchanged(stop));
        return {};
    }

    bool ignoresRanges() const override { return m_parts.front()->ignoresRanges(); }

private:
    /// Calls `read` for each part that `range` touches, with the range within that part.
    Status forEachPart(ByteRange range, const std::function<Status(const ByteSource&, ByteRange)>& read) const {
        TS_TRY(checkRange(range.offset, range.length));
        for (const SourcePtr& part : m_parts) {
            const uint64_t skipped = std::min(range.offset, part->size());
            const uint64_t taken = std::min(range.length, part->size() - skipped);
            if (taken > 0)
                TS_TRY(read(*part, {.offset = skipped, .length = taken}));
            range.offset -= skipped;
            range.length -= taken;
        }
        return {};
    }

    std::vector<SourcePtr> m_parts;
};

} // namespace

Status ByteSource::checkRange(uint64_t offset, uint64_t length) const {
    // Written without a sum, which a damaged header could overflow.
    if (offset <= size() && length <= size() - offset)
        return {};
    return fail(ErrorCode::Damaged,
                fillIn(Tr::tr("The file is truncated: it ends at byte %1, before the data that is needed."), size()),
                m_info.address);
}

Status ByteSource::read(uint64_t offset, std::span<uint8_t> into, const std::stop_token& stop) const {
    uint8_t* next = into.data();
    const auto collect = [&](std::span<const uint8_t> piece) {
        assert(piece.size() <= size_t(into.data() + into.size() - next));
        next = std::copy(piece.begin(), piece.end(), next);
        return Status();
    };
    return stream(offset, into.size(), collect, stop);
}

Status ByteSource::streamPatiently(ByteRange range, const ByteSink& sink, OutageWait& /*wait*/,
                                   const std::stop_token& stop) const {
    return stream(range.offset, range.length, sink, stop);
}

Result<QByteArray> ByteSource::readBytes(uint64_t offset, uint64_t length, const std::stop_token& stop) const {
    TS_TRY(checkRange(offset, length));
    QByteArray bytes(qsizetype(length), Qt::Uninitialized);
    TS_TRY(read(offset, {reinterpret_cast<uint8_t*>(bytes.data()), length}, stop));
    return bytes;
}

SourcePtr memorySource(QByteArray bytes, SourceInfo info) {
    info.size = bytes.size();
    info.sizeKnown = true;
    info.remote = false;
    info.identity = Sha256::of(viewOf(bytes));
    info.unsignedIdentity.clear();
    return std::make_shared<MemorySource>(std::move(bytes), std::move(info));
}

SourcePtr joinedSource(std::vector<SourcePtr> parts) {
    assert(!parts.empty());
    // The whole goes by the first part's name, but that part's hashes say nothing of it.
    SourceInfo info = parts.front()->info();
    info.size = 0;
    info.sha256.clear();
    info.gitHash.clear();
    info.unsignedIdentity.clear();
    for (const SourcePtr& part : parts) {
        info.size = saturatingAdd(info.size, part->size());
        info.identity += '+' + part->info().identity;
        if (!part->info().versioned)
            info.versioned = false;
    }
    return std::make_shared<JoinedSource>(std::move(parts), std::move(info));
}

Result<std::string> sha256Of(const ByteSource& source, Job& job) {
    Sha256 hash;
    const auto add = [&](std::span<const uint8_t> piece) {
        hash.add(textOf(piece));
        job.advance(piece.size());
        return Status();
    };
    TS_TRY(source.stream(0, source.size(), add, job.stopToken()));
    return hash.finish();
}

} // namespace tensorscope
