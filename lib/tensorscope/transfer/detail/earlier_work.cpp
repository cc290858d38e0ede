#include <tensorscope/core/checksum.h>
#include <tensorscope/core/published_hash.h>
#include <tensorscope/io/input_files.h>
#include <tensorscope/transfer/detail/audit.h>
#include <tensorscope/transfer/detail/earlier_work.h>
#include <tensorscope/transfer/detail/partial_files.h>
#include <tensorscope/transfer/transfer.h>

#include <QDir>

#include <set>

namespace tensorscope {

namespace {

using Node = std::pair<uint64_t, uint64_t>;

/// An output as it is on disk: its partial file, or else whatever has its final name.
struct FileOnDisk {
    QString path;
    bool isPartial;
    platform::FileFacts facts;
};

std::optional<FileOnDisk> findOnDisk(const QString& output) {
    if (const auto facts = platform::factsOf(partialPath(output)))
        return FileOnDisk{partialPath(output), true, *facts};
    if (const auto facts = platform::factsOf(output))
        return FileOnDisk{output, false, *facts};
    return std::nullopt;
}

/// Tells whether a piece is one that a file of the plan wants.
class WantedPieces {
public:
    explicit WantedPieces(const OutputFile& file) {
        for (const RangeCopy& copy : file.copies)
            if (copy.outputBytes > 0)
                m_copies[copy.outputOffset] = &copy;
    }

    bool includes(const Piece& piece) const {
        const auto next = m_copies.upper_bound(piece.offset);
        if (next == m_copies.begin())
            return false;
        const RangeCopy& copy = *std::prev(next)->second;
        if (piece.end() > copy.outputOffset + copy.outputBytes)
            return false;
        const std::optional<RangeCopy> part = partOf(copy, {piece.offset, piece.bytes});
        return part && pieceOf(piece.file, *part).origin == piece.origin;
    }

private:
    std::map<uint64_t, const RangeCopy*> m_copies;
};

uint64_t checksumOfZeros(uint64_t count) {
    static const std::vector<uint8_t> zeros(64 << 10);
    Checksum checksum;
    for (uint64_t done = 0; done < count; done += zeros.size())
        checksum.add(std::span(zeros).first(std::min<uint64_t>(zeros.size(), count - done)));
    return checksum.finish();
}

Pieces piecesIn(const Journal& journal) {
    Pieces pieces;
    for (const std::string& entry : journal.entries())
        for (const Piece& piece : decodeEntry(entry))
            pieces.add(piece);
    return pieces;
}

class Search {
public:
    Search(const TransferPlan& plan, const Journal& journal, Job& job) : m_plan(plan), m_journal(journal), m_job(job) {
        m_work.isPublished.resize(plan.files.size());
        m_isTagged.resize(plan.files.size());
    }

    Result<EarlierWork> run() {
        for (uint32_t file = 0; file < m_plan.files.size(); ++file)
            TS_TRY(lookAt(file));
        if (m_journal.version() == 1)
            TS_TRY(takeFromVersion1());
        else
            takeFrom(m_journal);
        for (const Journal& other : m_work.otherJournals)
            takeFrom(other);
        findStrayFiles();
        countOrphans();
        for (uint32_t file = 0; file < m_plan.files.size(); ++file)
            if (m_onDisk[file] && !m_onDisk[file]->isPartial)
                TS_TRY(judgePublished(file));
        return std::move(m_work);
    }

private:
    Status lookAt(uint32_t file) {
        std::optional<FileOnDisk>& found = m_onDisk.emplace_back(findOnDisk(m_plan.files[file].path));
        QString& owner = m_owners.emplace_back(m_journal.path());
        // A link is replaced rather than written through, so what it leads to is not ours.
        if (found && found->isPartial && QFileInfo(found->path).isSymLink())
            found.reset();
        if (!found)
            return {};
        m_fileOfNode[found->facts.node] = file;
        if (!found->isPartial)
            return {};

        TS_ASSIGN(const platform::File partial, platform::File::openLocked(found->path));
        const QString tagged = journalOwning(partial, found->path);
        m_isTagged[file] = !tagged.isEmpty();
        if (tagged.isEmpty() || isSameFile(tagged, m_journal.path()))
            return {};
        owner = tagged;
        if (!m_otherPaths.insert(tagged).second)
            return {};
        TS_ASSIGN(Journal other, Journal::open(tagged.chopped(Journal::pathFor({}).size())));
        m_work.otherJournals.push_back(std::move(other));
        return {};
    }

    /// The plan's file that is the same file on disk.
    std::optional<uint32_t> fileAt(const std::optional<FileOnDisk>& found) const {
        const auto known = found ? m_fileOfNode.find(found->facts.node) : m_fileOfNode.end();
        return known == m_fileOfNode.end() ? std::nullopt : std::optional(known->second);
    }

    void takeFrom(const Journal& journal) {
        const Pieces pieces = piecesIn(journal);
        const QStringList outputs = journal.outputs();
        for (qsizetype number = 0; number < outputs.size(); ++number) {
            const std::optional<uint32_t> file = fileAt(findOnDisk(outputs[number]));
            // Once another run has taken a file over, what this journal says of it is out of date.
            if (!file || m_owners[*file] != journal.path())
                continue;
            const platform::FileFacts& facts = m_onDisk[*file]->facts;
            const bool isPartial = m_onDisk[*file]->isPartial;
            // A snapshot of the folder gives our file a second name. Without our tag, it is some other file.
            const bool isForeign = isPartial && facts.names > 1 && !m_isTagged[*file];
            const WantedPieces wanted(m_plan.files[*file]);
            for (Piece piece : pieces.inFile(uint32_t(number))) {
                piece.file = *file;
                if (piece.end() > facts.size)
                    continue;
                if (wanted.includes(piece) && !isForeign)
                    m_work.pieces.add(piece);
                else if (piece.wasDownloaded && isPartial)
                    m_work.unwantedBytes += piece.bytes;
            }
        }
    }

    /// Version 1 names chunks of one exact plan, and has no checksums. They are taken from the files as they are now.
    Status takeFromVersion1() {
        const bool isSamePlan = m_journal.fingerprint() == fingerprintInVersion1();
        const std::vector<Chunk> chunks = isSamePlan ? chunksOf(m_plan) : std::vector<Chunk>();
        std::vector<Piece> claimed;
        uint64_t claimedBytes = 0;
        for (const uint64_t number : m_journal.finishedChunks()) {
            if (number >= chunks.size())
                continue;
            for (const Chunk::Segment& segment : chunks[number].segments) {
                claimed.push_back(pieceOf(segment.file, segment.copy));
                claimedBytes += segment.copy.outputBytes;
            }
        }
        if (!claimed.empty())
            m_job.start(claimedBytes, 0, Tr::tr("Verifying"));
        for (const Piece& piece : claimed)
            TS_TRY(adoptFromVersion1(piece));

        if (isSamePlan || m_journal.finishedChunks().empty())
            return {};
        for (uint32_t file = 0; file < m_plan.files.size(); ++file)
            if (m_onDisk[file] && m_onDisk[file]->isPartial && m_owners[file] == m_journal.path())
                m_work.unwantedBytes += m_onDisk[file]->facts.allocatedBytes;
        return {};
    }

    std::string fingerprintInVersion1() const {
        TransferPlan released = m_plan;
        for (OutputFile& file : released.files)
            if (!file.headerInVersion1.isEmpty())
                file.header = file.headerInVersion1;
        return released.fingerprint();
    }

    Status adoptFromVersion1(Piece piece) {
        const std::optional<FileOnDisk>& found = m_onDisk[piece.file];
        const bool isAsItWasLeft = found && found->facts.size == m_plan.files[piece.file].size &&
                                   (found->isPartial ? found->facts.names == 1 : m_journal.isSealed());
        if (!isAsItWasLeft || m_owners[piece.file] != m_journal.path())
            return {};
        TS_ASSIGN(const platform::File file, platform::File::open(found->path, platform::File::Mode::Read));
        TS_ASSIGN(piece.checksum, checksumOf(file, {piece.offset, piece.bytes}, m_job.stopToken()));
        m_job.advance(piece.bytes);
        // A partial file that was made anew under such a journal has holes where the journal claims chunks.
        const bool mayBeHole = found->isPartial && piece.checksum == checksumOfZeros(piece.bytes);
        if (!mayBeHole)
            m_work.pieces.add(piece);
        return {};
    }

    void findStrayFiles() {
        for (const QString& output : m_journal.outputs()) {
            const std::optional<FileOnDisk> found = findOnDisk(output);
            if (output.isEmpty() || !found || !found->isPartial || fileAt(found))
                continue;
            const Result<platform::File> partial = platform::File::open(found->path, platform::File::Mode::Read);
            const QString owner = partial ? journalOwning(*partial, found->path) : QString();
            if (!owner.isEmpty() && !isSameFile(owner, m_journal.path()))
                continue;
            m_work.strayFiles << found->path;
            // A file that got there some other way makes its partial file needless.
            if (!QFileInfo::exists(output) && m_journal.hasProgress())
                m_work.unwantedBytes += found->facts.allocatedBytes;
        }
    }

    /// A partial file without a tag that our journal does not name may be the first release's, under another journal.
    void countOrphans() {
        std::vector<bool> isNamed(m_plan.files.size());
        for (const QString& output : m_journal.outputs())
            if (const std::optional<uint32_t> file = fileAt(findOnDisk(output)))
                isNamed[*file] = true;
        for (uint32_t file = 0; file < m_plan.files.size(); ++file)
            if (m_onDisk[file] && m_onDisk[file]->isPartial && !isNamed[file] && m_owners[file] == m_journal.path())
                m_work.unwantedBytes += m_onDisk[file]->facts.allocatedBytes;
    }

    /// A run that ended among its renames left some files under their final names. So may the user have.
    Status judgePublished(uint32_t file) {
        const std::vector<Piece> pieces = m_work.pieces.inFile(file);
        TS_ASSIGN(const bool isRight, isWholeAndRight(file, pieces));
        m_work.isPublished[file] = isRight;
        if (!isRight)
            for (const Piece& piece : pieces)
                m_work.pieces.remove(piece);
        return {};
    }

    Result<bool> isWholeAndRight(uint32_t file, const std::vector<Piece>& pieces) {
        const OutputFile& planned = m_plan.files[file];
        uint64_t missingBytes = 0;
        for (const RangeCopy& copy : planned.copies)
            missingBytes += copy.outputBytes;
        for (const Piece& piece : pieces)
            missingBytes -= piece.bytes;
        const bool wasBeingRenamed = m_journal.isSealed() && QFileInfo(planned.path).isFile();
        if (!wasBeingRenamed || missingBytes > 0 || m_onDisk[file]->facts.size != planned.size)
            return false;

        m_job.start(planned.size, 0, Tr::tr("Verifying"));
        if (const std::string& required = requiredHashOf(planned); !required.empty()) {
            TS_ASSIGN(const SourcePtr source, openLocalFile(planned.path));
            TS_ASSIGN(const std::string found, hashLike(required, *source, planned.size, m_job));
            return found == required;
        }
        TS_ASSIGN(const platform::File opened, platform::File::open(planned.path, platform::File::Mode::Read));
        TS_ASSIGN(const std::vector<Piece> damaged, damagedPieces(opened, pieces, m_job));
        if (!damaged.empty())
            return false;
        return hasFixedBytes(opened, planned, m_job.stopToken());
    }

    const TransferPlan& m_plan;
    const Journal& m_journal;
    Job& m_job;
    EarlierWork m_work;
    /// For each of the plan's files: what is on disk, and the path of the journal that speaks for it.
    std::vector<std::optional<FileOnDisk>> m_onDisk;
    std::vector<QString> m_owners;
    std::vector<bool> m_isTagged;
    std::map<Node, uint32_t> m_fileOfNode;
    std::set<QString> m_otherPaths;
};

} // namespace

Status followRenamedFiles(const TransferPlan& plan, Journal& journal) {
    // Only a file that is saved as published has the same bytes under its new name.
    std::vector<const OutputFile*> newcomers;
    for (const OutputFile& file : plan.files)
        if (!requiredHashOf(file).empty() && !findOnDisk(file.path))
            newcomers.push_back(&file);
    if (newcomers.empty() || !journal.hasProgress())
        return {};
    QSet<QString> plannedPaths;
    for (const OutputFile& file : plan.files)
        plannedPaths << resolvedPath(file.path);

    const Pieces pieces = piecesIn(journal);
    QStringList outputs = journal.outputs();
    for (qsizetype number = 0; number < outputs.size(); ++number) {
        const std::vector<Piece> written = pieces.inFile(uint32_t(number));
        if (written.empty() || outputs[number].isEmpty() || plannedPaths.contains(resolvedPath(outputs[number])))
            continue;
        const QString partial = partialPath(outputs[number]);
        Result<platform::File> held = platform::File::open(partial, platform::File::Mode::Read);
        if (!held || !isSameFile(journalOwning(*held, partial), journal.path()))
            continue;
        const auto heir = std::find_if(newcomers.begin(), newcomers.end(), [&](const OutputFile* newcomer) {
            return WantedPieces(*newcomer).includes(written.front());
        });
        if (heir == newcomers.end())
            continue;
        outputs[number] = (*heir)->path;
        newcomers.erase(heir);
        QFileInfo(outputs[number]).absoluteDir().mkpath(".");
        TS_TRY(held->closeAndRename(partialPath(outputs[number]), /*replace=*/false));
        TS_TRY(journal.rewrite(std::string(journal.fingerprint()), outputs, std::vector(journal.entries())));
    }
    return {};
}

Result<EarlierWork> findEarlierWork(const TransferPlan& plan, const Journal& journal, Job& job) {
    return Search(plan, journal, job).run();
}

} // namespace tensorscope
