#include <tensorscope/core/logging.h>
#include <tensorscope/core/outage_wait.h>
#include <tensorscope/core/speed_limit.h>
#include <tensorscope/io/input_files.h>
#include <tensorscope/transfer/detail/audit.h>
#include <tensorscope/transfer/detail/chunk_writer.h>
#include <tensorscope/transfer/detail/earlier_work.h>
#include <tensorscope/transfer/detail/preflight.h>
#include <tensorscope/transfer/detail/verification.h>
#include <tensorscope/transfer/transfer.h>

#include <QDir>

#include <cassert>

namespace tensorscope {

namespace {

/// How often one run fills and verifies a file before it gives up on it.
constexpr int mostRounds = 3;

QDir folderOf(const QString& path) {
    return QFileInfo(path).absoluteDir();
}

void removeWithPartialFiles(Journal& journal) {
    for (const QString& output : journal.outputs())
        if (!output.isEmpty())
            removePartialFile(partialPath(output), journal.path());
    journal.remove();
}

bool ownsPartialFile(const Journal& journal) {
    const QStringList outputs = journal.outputs();
    return std::any_of(outputs.begin(), outputs.end(), [&](const QString& output) {
        const Result<platform::File> partial = platform::File::open(partialPath(output), platform::File::Mode::Read);
        return partial && isSameFile(journalOwning(*partial, partialPath(output)), journal.path());
    });
}

/// In the last round, a file that is still wrong fails the run.
enum class Round { NotLast, Last };

void reportUnusableWork(const EarlierWork& earlier, Job& job) {
    if (earlier.unwantedBytes == 0)
        return;
    if (earlier.pieces.empty()) {
        job.notify(Tr::tr("The source, the selection or the partial file changed since the interrupted run, "
                          "so this starts over."));
        return;
    }
    const QString pattern =
        Tr::tr("The source or the selection changed since the interrupted run, so %1 of it cannot be used.");
    job.notify(fillIn(pattern, formatBytes(earlier.unwantedBytes)));
}

/// One run of a plan. No error removes anything that was downloaded and may still be right.
class Transfer {
public:
    Transfer(const TransferPlan& plan, const TransferOptions& options, Job& job, Journal journal)
        : m_plan(plan), m_options(options), m_job(job), m_journal(std::move(journal)), m_partials(m_journal.path()),
          m_speedLimit(options.speedLimit), m_outageWait(job, options.outageWait), m_files(plan.files.size()) {}

    Status run() {
        Status status = carryOut();
        if (status)
            m_journal.remove();
        else if (!m_journal.hasProgress())
            removeWithPartialFiles(m_journal);
        return status;
    }

private:
    struct FileState {
        /// An earlier run gave it its final name.
        bool isPublished = false;
        /// Set once it was read back and found right.
        std::optional<platform::FileFacts> verified;
        /// The wrong hash that it had when it was last fetched.
        std::string wrongHash;

        bool isDone() const { return isPublished || verified; }
    };

    /// What is missing of one of the plan's chunks.
    struct Errand {
        uint64_t chunk;
        std::vector<Chunk> requests;
    };

    Status carryOut() {
        TS_TRY(followRenamedFiles(m_plan, m_journal));
        TS_ASSIGN(EarlierWork earlier, findEarlierWork(m_plan, m_journal, m_job));
        TS_TRY(checkBeforeWriting(m_plan, m_options, earlier, m_job.stopToken()));
        for (size_t file = 0; file < m_files.size(); ++file)
            m_files[file].isPublished = earlier.isPublished[file];
        TS_TRY(takeOver(std::move(earlier)));

        const auto isDone = [](const FileState& file) { return file.isDone(); };
        for (int round = 1; !std::all_of(m_files.begin(), m_files.end(), isDone); ++round) {
            TS_TRY(copyMissing());
            TS_TRY(verify(round == mostRounds ? Round::Last : Round::NotLast));
        }
        // The job ends on the figures of the copying, which say what was resumed.
        m_job.start(m_totalBytes, m_resumedBytes.value_or(m_totalBytes));
        m_job.advance(m_totalBytes - m_job.done());
        TS_TRY(m_journal.seal());
        return publish();
    }

    /// Makes the journal and the partial files this run's, with all earlier work that it can use.
    Status takeOver(EarlierWork earlier) {
        reportUnusableWork(earlier, m_job);
        for (const QString& stray : earlier.strayFiles)
            removePartialFile(stray, m_journal.path());

        // The journal comes first, so that whenever this is killed, some journal speaks for each piece.
        m_pieces = std::move(earlier.pieces);
        TS_TRY(rewriteJournal());
        QStringList heldJournals;
        for (const Journal& other : earlier.otherJournals)
            heldJournals << other.path();
        for (uint32_t i = 0; i < m_files.size(); ++i) {
            if (m_files[i].isPublished)
                continue;
            const auto content =
                m_pieces.inFile(i).empty() ? PartialFiles::Content::Clear : PartialFiles::Content::Keep;
            folderOf(m_plan.files[i].path).mkpath(".");
            TS_TRY(m_partials.claim(m_plan.files[i], content, heldJournals));
        }
        for (Journal& other : earlier.otherJournals)
            if (!ownsPartialFile(other))
                other.remove();
        flushFolders();
        return {};
    }

    /// Leaves the journal with just the pieces that still count.
    Status rewriteJournal() {
        std::vector<std::string> entries;
        if (!m_pieces.empty()) {
            entries.push_back(encodeEntry(std::nullopt, m_pieces.all()));
            const std::vector<Chunk> chunks = chunksOf(m_plan);
            for (size_t chunk = 0; chunk < chunks.size(); ++chunk)
                if (m_pieces.missingOf(chunks[chunk]).empty())
                    entries.push_back(encodeEntry(chunk, {}));
        }
        if (std::any_of(m_files.begin(), m_files.end(), [](const FileState& file) { return file.isPublished; }))
            entries.emplace_back(Journal::sealEntry);
        QStringList outputs;
        for (const OutputFile& file : m_plan.files)
            outputs << file.path;
        return m_journal.rewrite(m_plan.fingerprint(), outputs, entries);
    }

    /// Also starts the job's progress, in source bytes.
    std::vector<Errand> listErrands() {
        std::vector<Errand> errands;
        uint64_t total = 0;
        uint64_t missing = 0;
        const std::vector<Chunk> chunks = chunksOf(m_plan);
        for (size_t number = 0; number < chunks.size(); ++number) {
            const Chunk& chunk = chunks[number];
            total += chunk.range().length;
            Errand errand{.chunk = number, .requests = m_pieces.missingOf(chunk)};
            if (errand.requests.empty())
                continue;
            // A server without ranges sends what comes before anyway.
            if (chunk.source().ignoresRanges())
                errand.requests = {chunk};
            for (const Chunk& request : errand.requests)
                missing += request.range().length;
            errands.push_back(std::move(errand));
        }
        m_job.start(total, total - missing);
        m_totalBytes = total;
        if (!m_resumedBytes)
            m_resumedBytes = total - missing;
        return errands;
    }

    size_t countSourcesWithoutRanges() const {
        const auto ignoresRanges = [](const SourcePtr& source) { return source->ignoresRanges(); };
        return std::count_if(m_plan.sources.begin(), m_plan.sources.end(), ignoresRanges);
    }

    Status copyMissing() {
        while (true) {
            const size_t knownWithoutRanges = countSourcesWithoutRanges();
            const std::vector<Errand> errands = listErrands();
            const auto runOne = [&](size_t i, const std::stop_token& stop) { return runErrand(errands[i], stop); };
            Status status = parallelFor(errands.size(), m_options.workers, m_job.stopToken(), runOne);
            // A server may show only now that it ignores ranges. Its files are then cut into other chunks.
            if (!failedWith(status, ErrorCode::RangeIgnored) || countSourcesWithoutRanges() == knownWithoutRanges)
                return status;
        }
    }

    Status runErrand(const Errand& errand, const std::stop_token& stop) {
        std::vector<Piece> written;
        for (const Chunk& request : errand.requests) {
            TS_ASSIGN(const std::vector<Piece> pieces, copy(request, stop));
            written.insert(written.end(), pieces.begin(), pieces.end());
        }
        {
            const std::lock_guard lock(m_mutex);
            TS_TRY(m_journal.add(encodeEntry(errand.chunk, written)));
            for (const Piece& piece : written)
                m_pieces.add(piece);
        }
        // Outside the lock, so that the other workers do not wait for the disk.
        return m_journal.flush();
    }

    Result<std::vector<Piece>> copy(const Chunk& request, const std::stop_token& stop) {
        ChunkWriter writer(request, [this](uint32_t file) { return m_partials.open(m_plan.files[file]); });
        TS_TRY(writer.readFactors(stop, &m_outageWait));
        const auto receive = [&](std::span<const uint8_t> bytes) -> Status {
            TS_TRY(writer.add(bytes));
            m_job.advance(bytes.size());
            if (request.source().info().remote)
                TS_TRY(m_speedLimit.spend(bytes.size(), stop));
            return {};
        };
        TS_TRY(request.source().streamPatiently(request.range(), receive, m_outageWait, stop));
        // A server shows a change in each reply. A local file has to be asked, before its bytes count.
        if (!request.source().info().remote)
            TS_TRY(request.source().verifyUnchanged(stop));
        return writer.finish();
    }

    /// Reads back each file that is not done, and forgets the pieces that have to be fetched again.
    Status verify(Round round) {
        std::vector<uint32_t> files;
        uint64_t bytes = 0;
        for (uint32_t file = 0; file < m_files.size(); ++file) {
            if (m_files[file].isDone())
                continue;
            files.push_back(file);
            bytes += m_plan.files[file].size;
        }
        m_job.start(bytes, 0, Tr::tr("Verifying"));
        std::vector<Verification> results(files.size());
        const auto verifyFile = [&](size_t i, const std::stop_token& /*stop*/) -> Status {
            const uint32_t file = files[i];
            TS_ASSIGN(results[i], completeAndVerify(m_partials, m_plan.files[file], m_pieces.inFile(file), m_job));
            return {};
        };
        TS_TRY(parallelFor(files.size(), processorCount(), m_job.stopToken(), verifyFile));

        // The first failure is the result, but the wrong pieces of every file have to be forgotten.
        Status outcome;
        bool hasForgotten = false;
        for (size_t i = 0; i < files.size(); ++i) {
            if (results[i].isRight()) {
                m_files[files[i]].verified = results[i].facts;
                if (results[i].chunks && m_options.onHashMatched)
                    m_options.onHashMatched(m_plan.files[files[i]], *results[i].chunks);
                continue;
            }
            hasForgotten = true;
            const Status mayRetry = results[i].wrongHash.empty() ? forgetDamaged(files[i], results[i].damaged, round)
                                                                 : forgetFile(files[i], results[i].wrongHash, round);
            if (outcome)
                outcome = mayRetry;
        }
        if (hasForgotten)
            TS_TRY(rewriteJournal());
        return outcome;
    }

    Status forgetDamaged(uint32_t file, const std::vector<Piece>& damaged, Round round) {
        const QString path = partialPath(m_plan.files[file].path);
        uint64_t bytes = 0;
        for (const Piece& piece : damaged) {
            m_pieces.remove(piece);
            bytes += piece.bytes;
        }
        if (round == Round::Last) {
            const QString message = Tr::tr("The file keeps changing after it is written. "
                                           "Check the disk, and that no other program writes to it.");
            return fail(ErrorCode::Disk, message, path);
        }
        m_job.notify(fillIn(Tr::tr("%1 of %2 changed on disk, and will be copied again."), formatBytes(bytes),
                            printable(QFileInfo(path).fileName())));
        return {};
    }

    /// Nothing tells which of a file's bytes the server got wrong, so all are asked for again.
    Status forgetFile(uint32_t file, const std::string& wrongHash, Round round) {
        const OutputFile& planned = m_plan.files[file];
        for (const Piece& piece : m_pieces.inFile(file))
            m_pieces.remove(piece);
        // The same wrong bytes twice are no accident.
        const bool isRepeated = m_files[file].wrongHash == wrongHash;
        m_files[file].wrongHash = wrongHash;
        if (round != Round::Last && !isRepeated) {
            m_job.notify(fillIn(Tr::tr("%1 does not have its published hash, and will be fetched again."),
                                printable(QFileInfo(planned.path).fileName())));
            return {};
        }
        removePartialFile(partialPath(planned.path), m_journal.path());
        return wrongHashError(planned, wrongHash);
    }

    /// The first file last: once it is there, so are all its shards.
    Status publish() {
        for (size_t file = 0; file < m_files.size(); ++file) {
            assert(m_files[file].isDone());
            if (m_files[file].verified)
                TS_TRY(m_partials.checkUntouched(m_plan.files[file], *m_files[file].verified));
        }
        for (size_t file = m_files.size(); file-- > 0;)
            if (m_files[file].verified)
                TS_TRY(m_partials.publish(m_plan.files[file], *m_files[file].verified, m_options.existing));
        flushFolders();
        return {};
    }

    void flushFolders() const {
        QSet<QString> folders = {folderOf(m_plan.output).path()};
        for (const OutputFile& file : m_plan.files)
            folders << folderOf(file.path).path();
        for (const QString& folder : std::as_const(folders))
            platform::flushFolder(folder);
    }

    const TransferPlan& m_plan;
    const TransferOptions& m_options;
    Job& m_job;
    Journal m_journal;
    PartialFiles m_partials;
    SpeedLimit m_speedLimit;
    OutageWait m_outageWait;
    std::vector<FileState> m_files;
    uint64_t m_totalBytes = 0;
    /// What earlier runs had done. Set by the first round, and kept by later ones.
    std::optional<uint64_t> m_resumedBytes;
    /// Guards the journal and the pieces while the workers run.
    std::mutex m_mutex;
    Pieces m_pieces;
};

} // namespace

Status checkOutputs(const TransferPlan& plan, const QStringList& otherInputs) {
    InputFiles inputs(plan.inputs + otherInputs);
    for (const SourcePtr& source : plan.sources)
        inputs.add(source->info().address);
    TS_TRY(checkOutputName(plan.output));
    TS_TRY(inputs.checkOutput(Journal::pathFor(plan.output)));
    QSet<QString> paths;
    for (const OutputFile& file : plan.files) {
        TS_TRY(inputs.checkOutput(file.path));
        TS_TRY(inputs.checkOutput(partialPath(file.path)));
        if (paths.contains(comparablePath(file.path)))
            return fail(ErrorCode::Mismatch, Tr::tr("Two outputs would have this name, because the model repeats it."),
                        file.path);
        paths << comparablePath(file.path);
    }
    return {};
}

Status runTransfer(const TransferPlan& plan, const TransferOptions& options, Job& job) {
    TS_TRY(checkOutputs(plan, options.inputs));
    if (!folderOf(plan.output).mkpath("."))
        return fail(ErrorCode::Disk, Tr::tr("The folder cannot be created."), folderOf(plan.output).path());
    TS_ASSIGN(Journal journal, Journal::open(plan.output));

    logEvent(transferLog(), fillIn("starting files=%1 bytes=%2 download=%3 workers=%4", plan.files.size(),
                                   plan.fileBytes(), plan.downloadBytes(), options.workers));
    Status status = Transfer(plan, options, job, std::move(journal)).run();
    logEvent(transferLog(), status ? QString("done") : "stopped: " + status.error().message);
    return status;
}

Status discardTransfer(const QString& output) {
    if (!QFileInfo::exists(Journal::pathFor(output)))
        return {};
    TS_ASSIGN(Journal journal, Journal::open(output));
    removeWithPartialFiles(journal);
    return {};
}

} // namespace tensorscope
