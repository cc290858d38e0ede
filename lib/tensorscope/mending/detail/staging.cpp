#include <tensorscope/core/checksum.h>
#include <tensorscope/io/local_file.h>
#include <tensorscope/io/platform.h>
#include <tensorscope/mending/detail/staging.h>
#include <tensorscope/transfer/detail/pieces.h>

#include <QDir>

namespace tensorscope {

namespace {

/// What a piece's `file` means in this journal.
enum Holder : uint32_t { InStagingFile, InGuess };

std::vector<Piece> piecesIn(const Journal& journal) {
    std::vector<Piece> pieces;
    for (const std::string& entry : journal.entries())
        for (const Piece& piece : decodeEntry(entry))
            pieces.push_back(piece);
    return pieces;
}

} // namespace

Staging::Staging(QString path, Journal journal, platform::File file, Patchwork guess)
    : m_path(std::move(path)), m_journal(std::move(journal)), m_file(std::move(file)), m_guess(std::move(guess)),
      m_guessed(m_guess.toSource()) {}

Staging::~Staging() {
    if (!m_journal.hasProgress())
        remove();
}

Result<std::unique_ptr<Staging>> Staging::open(const QString& destination, const std::string& identity, Patchwork guess,
                                               Job& job) {
    const QString path = pathFor(destination);
    QDir().mkpath(QFileInfo(path).absolutePath());
    Result<Journal> opened = Journal::open(path);
    if (failedWith(opened, ErrorCode::Busy))
        return fail(ErrorCode::Busy, Tr::tr("Another repair of this file is running. Wait for it to end."),
                    destination);
    TS_ASSIGN(Journal journal, std::move(opened));
    const bool resumes = journal.fingerprint() == identity && QFileInfo::exists(path);
    if (!resumes) {
        // Not truncated, as it could be a link to some other file.
        platform::removeFile(path);
        TS_TRY(journal.rewrite(identity, {}, {}));
    }
    TS_ASSIGN(platform::File file, platform::File::open(path, platform::File::Mode::CreateOrUpdate));
    std::unique_ptr<Staging> staging(new Staging(path, std::move(journal), std::move(file), std::move(guess)));
    TS_TRY(staging->resume(job));
    return staging;
}

Status Staging::resume(Job& job) {
    const ByteRange whole{.offset = 0, .length = m_guess.size()};
    // The shards that it was copied from may have been replaced since.
    if (m_journal.isSealed() && m_file.facts().size == whole.length)
        m_staged.add(whole);
    const std::vector<Piece> pieces = piecesIn(m_journal);
    TS_ASSIGN(const SourcePtr stagingFile, openLocalFile(m_path));
    uint64_t bytes = 0;
    for (const Piece& piece : pieces)
        bytes += piece.bytes;
    job.start(bytes, 0, Tr::tr("Resuming"));
    const auto check = [&](size_t i, const std::stop_token& stop) -> Status {
        const Piece& piece = pieces[i];
        const ByteSource& holder = piece.file == InStagingFile ? *stagingFile : *m_guessed;
        job.advance(piece.bytes);
        if (piece.end() > std::min(holder.size(), whole.length))
            return {};
        TS_ASSIGN(const QByteArray held, holder.readBytes(piece.offset, piece.bytes, stop));
        if (Checksum::of(bytesOf(viewOf(held))) != piece.checksum)
            return {};
        const std::lock_guard lock(m_mutex);
        m_settled.add({.offset = piece.offset, .length = piece.bytes});
        if (piece.file == InStagingFile)
            m_staged.add({.offset = piece.offset, .length = piece.bytes});
        return {};
    };
    return parallelFor(pieces.size(), processorCount(), job.stopToken(), check);
}

ByteRanges Staging::earlierWork(const QString& destination, const std::string& identity) {
    ByteRanges done;
    if (!QFileInfo::exists(Journal::pathFor(pathFor(destination))) || !QFileInfo::exists(pathFor(destination)))
        return done;
    const Result<Journal> journal = Journal::open(pathFor(destination));
    if (journal && journal->fingerprint() == identity)
        for (const Piece& piece : piecesIn(*journal))
            done.add({.offset = piece.offset, .length = piece.bytes});
    return done;
}

void Staging::discardLeftovers(const QString& destination) {
    if (!QFileInfo::exists(Journal::pathFor(pathFor(destination))))
        return;
    if (Result<Journal> journal = Journal::open(pathFor(destination))) {
        platform::removeFile(pathFor(destination));
        journal->remove();
    }
}

Result<bool> Staging::accept(uint64_t offset, std::span<const uint8_t> bytes) {
    const ByteRange range{.offset = offset, .length = bytes.size()};
    std::vector<uint8_t> current(bytes.size());
    TS_TRY(m_guessed->read(offset, current, {}));
    std::unique_lock lock(m_mutex);
    const std::vector<ByteRange> stagedBefore = m_staged.within(range).list();
    lock.unlock();
    for (const ByteRange& part : stagedBefore)
        TS_TRY(m_file.read(part.offset, std::span(current).subspan(part.offset - offset, part.length)));

    const bool differs = !std::equal(current.begin(), current.end(), bytes.begin());
    const bool isStaged = differs || !stagedBefore.empty();
    if (isStaged) {
        TS_TRY(m_file.write(offset, bytes));
        m_file.startFlush(offset, bytes.size());
    }
    const Piece piece{.file = isStaged ? InStagingFile : InGuess,
                      .offset = offset,
                      .bytes = bytes.size(),
                      .checksum = Checksum::of(bytes),
                      .wasDownloaded = true};
    lock.lock();
    TS_TRY(m_journal.add(encodeEntry(std::nullopt, {piece})));
    m_settled.add(range);
    if (isStaged)
        m_staged.add(range);
    return differs;
}

Result<Patchwork> Staging::result() const {
    TS_ASSIGN(const SourcePtr stagingFile, openLocalFile(m_path));
    Patchwork patched = m_guess;
    patched.lay(m_staged, stagingFile);
    return patched;
}

Status Staging::complete(Job& job) {
    const ByteRange whole{.offset = 0, .length = m_guess.size()};
    const ByteRanges rest = ByteRanges(whole).without(m_staged);
    constexpr uint64_t stepBytes = 4 << 20;
    std::vector<uint8_t> buffer;
    job.start(rest.bytes(), 0, Tr::tr("Writing"));
    for (const ByteRange& range : rest.list(stepBytes)) {
        if (job.stopToken().stop_requested())
            return cancelled();
        buffer.resize(range.length);
        TS_TRY(m_guessed->read(range.offset, buffer, job.stopToken()));
        TS_TRY(m_file.write(range.offset, buffer));
        m_file.startFlush(range.offset, range.length);
        job.advance(range.length);
    }
    TS_TRY(m_file.resize(whole.length));
    TS_TRY(m_file.flush());
    m_staged.add(whole);
    return m_journal.seal();
}

void Staging::remove() {
    if (std::exchange(m_isRemoved, true))
        return;
    m_file.closeAndRemove();
    m_journal.remove();
}

} // namespace tensorscope
