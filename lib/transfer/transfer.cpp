#include <tensorscope/formats/file_set.h>
#include <tensorscope/io/remote_file.h>
#include <tensorscope/transfer/chunk_copier.h>
#include <tensorscope/transfer/journal.h>
#include <tensorscope/transfer/transfer.h>

#include <QDir>

namespace tensorscope {

namespace {

QDir folderOf(const QString& path) {
    return QFileInfo(path).absoluteDir();
}

void removePartialFiles(const QString& output, const Journal& journal) {
    for (const QString& name : journal.files())
        if (!QDir::isAbsolutePath(name) && !name.split('/').contains(".."))
            QFile::remove(partialPath(folderOf(output).filePath(name)));
}

/// After these, what is on disk can never become the right output.
bool spoilsPartialFiles(ErrorCode code) {
    return code == ErrorCode::SourceChanged || code == ErrorCode::Damaged || code == ErrorCode::RangeIgnored;
}

class Transfer {
public:
    Transfer(const TransferPlan& plan, const TransferOptions& options, Job& job, Journal journal)
        : m_plan(plan), m_options(options), m_job(job), m_journal(std::move(journal)), m_chunks(chunksOf(plan)),
          m_fingerprint(plan.fingerprint()) {}

    Status run() {
        Status status = carryOut();
        const bool hasProgress = !m_journal.finishedChunks().empty() || m_journal.isSealed();
        if (status || !hasProgress || (m_touchedFiles && spoilsPartialFiles(status.error().code))) {
            removePartialFiles(m_plan.output, m_journal);
            m_journal.remove();
        }
        return status;
    }

private:
    Status carryOut() {
        const bool resumes = canResume();
        if (!resumes || !m_journal.isSealed()) {
            TS_TRY(checkOutputs());
            TS_TRY(checkSources());
            TS_TRY(checkSpace());
            m_touchedFiles = true;
            if (!resumes)
                TS_TRY(startAfresh());
            TS_TRY(copyChunks());
            TS_TRY(verify());
            TS_TRY(m_journal.seal());
        }
        return publish();
    }

    bool canResume() const {
        if (m_journal.fingerprint() != m_fingerprint)
            return false;
        return std::all_of(m_plan.files.begin(), m_plan.files.end(), [&](const OutputFile& file) {
            auto facts = platform::factsOf(partialPath(file.path));
            if (!facts && m_journal.isSealed())
                facts = platform::factsOf(file.path);
            return facts && facts->size == file.size;
        });
    }

    Status checkOutputs() const {
        QSet<QString> paths;
        for (const OutputFile& file : m_plan.files) {
            for (const QString& path : {file.path, partialPath(file.path)})
                for (size_t i = 0; i < m_plan.sources.size() && platform::factsOf(path); ++i)
                    TS_TRY(checkNotSource(path, m_plan.sources[i]->info().address));
            if (paths.contains(file.path))
                return fail(ErrorCode::Mismatch,
                            Tr::tr("Two outputs would have this name, because the model repeats it."), file.path);
            paths << file.path;
            TS_TRY(checkVacant(file.path, m_options.existing));
        }
        return {};
    }

    Status checkSources() const {
        for (const Chunk& chunk : m_chunks)
            if (chunk.source().ignoresRanges() && chunk.range().offset > 0 &&
                chunk.source().size() > limits::unaskedBytes)
                return rangesIgnored(chunk.source().info());
        // Files were opened one after another. If all are still current now, they were all current together.
        if (m_plan.sources.size() < 2)
            return {};
        return parallelFor(
            m_plan.sources.size(), parallelOpens, m_job.stopToken(),
            [&](size_t i, const std::stop_token& stop) { return m_plan.sources[i]->verifyUnchanged(stop); });
    }

    Status checkSpace() const {
        uint64_t needed = 0;
        for (const OutputFile& file : m_plan.files)
            needed +=
                file.size -
                std::min(file.size,
                         platform::factsOf(partialPath(file.path)).value_or(platform::FileFacts()).allocatedBytes);
        const auto free =
            platform::freeBytes(QFileInfo(m_plan.output).isDir() ? m_plan.output : folderOf(m_plan.output).path());
        if (!free || needed <= *free)
            return {};
        return fail(ErrorCode::Disk,
                    fillIn(Tr::tr("There is not enough free space: %1 is needed and %2 is free."), formatBytes(needed),
                           formatBytes(*free)),
                    m_plan.output);
    }

    Status startAfresh() {
        if (!m_journal.finishedChunks().empty())
            m_job.notify(Tr::tr(
                "The source, the selection or the partial file changed since the interrupted run, so this starts over."));
        removePartialFiles(m_plan.output, m_journal);
        QStringList names;
        for (const OutputFile& file : m_plan.files)
            names << folderOf(m_plan.output).relativeFilePath(QFileInfo(file.path).absoluteFilePath());
        TS_TRY(m_journal.restart(m_fingerprint, names));
        for (const OutputFile& file : m_plan.files) {
            folderOf(file.path).mkpath(".");
            QFile::remove(partialPath(file.path));
            TS_ASSIGN(const platform::File partial,
                      platform::File::open(partialPath(file.path), platform::File::Mode::CreateOrUpdate));
            TS_TRY(partial.resize(file.size));
        }
        flushFolders();
        return {};
    }

    Status copyChunks() {
        std::vector<bool> finished(m_chunks.size());
        for (const uint64_t chunk : m_journal.finishedChunks())
            if (chunk < finished.size())
                finished[chunk] = true;
        uint64_t total = 0;
        uint64_t done = 0;
        for (size_t i = 0; i < m_chunks.size(); ++i) {
            total += m_chunks[i].range().length;
            done += finished[i] ? m_chunks[i].range().length : 0;
        }
        m_job.start(total, done);

        SpeedLimit limit(m_options.speedLimit);
        std::mutex mutex;
        return parallelFor(m_chunks.size(), m_options.workers, m_job.stopToken(),
                           [&](size_t i, const std::stop_token& stop) -> Status {
                               if (finished[i])
                                   return {};
                               TS_TRY(copyChunk(m_plan, m_chunks[i], limit, m_job, stop));
                               {
                                   const std::lock_guard lock(mutex);
                                   TS_TRY(m_journal.record(i));
                               }
                               return m_journal.flush();
                           });
    }

    Status verify() {
        // A server shows a change in each reply. A local file has to be asked.
        for (const SourcePtr& source : m_plan.sources)
            if (!source->info().remote)
                TS_TRY(source->verifyUnchanged(m_job.stopToken()));
        uint64_t hashed = 0;
        for (const OutputFile& file : m_plan.files)
            hashed += file.sha256.empty() ? 0 : file.size;
        if (hashed > 0)
            m_job.start(hashed, 0, Tr::tr("Verifying"));
        return parallelFor(m_plan.files.size(), processorCount(), m_job.stopToken(),
                           [&](size_t i, const std::stop_token&) { return finishFile(m_plan.files[i]); });
    }

    /// The header goes in last, so that no program takes a partial file for a model.
    Status finishFile(const OutputFile& file) {
        if (!file.header.isEmpty()) {
            TS_ASSIGN(const platform::File partial,
                      platform::File::open(partialPath(file.path), platform::File::Mode::Update));
            TS_TRY(partial.write(0, bytesOf(viewOf(file.header))));
            TS_TRY(partial.flush());
        }
        if (file.sha256.empty())
            return {};
        TS_ASSIGN(const SourcePtr written, openLocalFile(partialPath(file.path)));
        TS_ASSIGN(const std::string found, sha256Of(*written, m_job));
        if (found == file.sha256)
            return {};
        return fail(ErrorCode::Damaged,
                    fillIn(Tr::tr("The download has the SHA-256 %1 instead of %2, and was removed. Try again."), found,
                           file.sha256),
                    file.path);
    }

    /// The first file last: once it is there, so are all its shards.
    Status publish() {
        for (auto file = m_plan.files.rbegin(); file != m_plan.files.rend(); ++file)
            if (platform::factsOf(partialPath(file->path)))
                TS_TRY(
                    platform::renameFile(partialPath(file->path), file->path, m_options.existing == Existing::Replace));
        flushFolders();
        return {};
    }

    void flushFolders() const {
        QSet<QString> folders = {folderOf(m_plan.output).path()};
        for (const OutputFile& file : m_plan.files)
            folders << folderOf(file.path).path();
        std::for_each(folders.cbegin(), folders.cend(), platform::flushFolder);
    }

    const TransferPlan& m_plan;
    const TransferOptions& m_options;
    Job& m_job;
    Journal m_journal;
    std::vector<Chunk> m_chunks;
    std::string m_fingerprint;
    bool m_touchedFiles = false;
};

} // namespace

Status runTransfer(const TransferPlan& plan, const TransferOptions& options, Job& job) {
    if (!folderOf(plan.output).mkpath("."))
        return fail(ErrorCode::Disk, Tr::tr("The folder cannot be created."), folderOf(plan.output).path());
    TS_ASSIGN(Journal journal, Journal::open(plan.output));
    return Transfer(plan, options, job, std::move(journal)).run();
}

Status discardTransfer(const QString& output) {
    if (!QFileInfo::exists(Journal::pathFor(output)))
        return {};
    TS_ASSIGN(Journal journal, Journal::open(output));
    removePartialFiles(output, journal);
    journal.remove();
    return {};
}

} // namespace tensorscope
