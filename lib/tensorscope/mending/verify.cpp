#include <tensorscope/core/published_hash.h>
#include <tensorscope/io/header_backup.h>
#include <tensorscope/mending/detail/counterparts.h>
#include <tensorscope/mending/verify.h>

#include <QFileInfo>

#include <numeric>

namespace tensorscope {

namespace {

uint64_t sizeOf(const ModelFile& file) {
    return file.source ? file.source->size() : 0;
}

/// The largest first, so that no core is left alone with it at the end.
Status hashEach(const std::vector<ModelFilePtr>& files, Job& job, const std::function<Status(size_t)>& hash) {
    std::vector<size_t> order(files.size());
    std::iota(order.begin(), order.end(), 0);
    std::stable_sort(order.begin(), order.end(),
                     [&](size_t a, size_t b) { return sizeOf(*files[a]) > sizeOf(*files[b]); });
    uint64_t bytes = 0;
    for (const ModelFilePtr& file : files)
        bytes += sizeOf(*file);
    job.start(bytes, 0, Tr::tr("Verifying"));
    const auto hashOne = [&](size_t i, const std::stop_token& /*stop*/) -> Status {
        const SourcePtr& source = files[order[i]]->source;
        if (!source)
            return {};
        TS_TRY(hash(order[i]));
        return source->verifyUnchanged({});
    };
    return parallelFor(files.size(), processorCount(), job.stopToken(), hashOne);
}

/// The recent commits of a repository, asked for once and only when a file needs them.
class History {
public:
    History(const Storage& storage, Job& job) : m_storage(storage), m_job(job) {}

    /// The newest commit at which `file` had that hash. Empty if none did, or if the server does not say.
    QString commitWith(Location file, const std::string& hash) {
        if (file.kind != Location::Kind::Hub)
            return {};
        constexpr qsizetype mostCommits = 50;
        if (!m_commits)
            m_commits =
                m_storage.hub().listCommits(file, m_job.stopToken()).value_or(QStringList()).mid(0, mostCommits);
        // Shards were mostly uploaded together.
        if (!m_lastFound.isEmpty() && hasHashAt(file, m_lastFound, hash))
            return m_lastFound;
        for (const QString& commit : std::as_const(*m_commits)) {
            if (m_requests >= mostRequests)
                break;
            if (hasHashAt(file, commit, hash)) {
                m_lastFound = commit;
                return commit;
            }
        }
        return {};
    }

private:
    /// Well within the Hub's rate limit, however many shards differ.
    static constexpr int mostRequests = 200;

    bool hasHashAt(Location& file, const QString& commit, const std::string& hash) {
        ++m_requests;
        file.revision = commit;
        const Result<Resolution> resolution = m_storage.hub().resolve(file, m_job.stopToken());
        return resolution && viewOf(resolution->contentHash) == hash;
    }

    const Storage& m_storage;
    Job& m_job;
    std::optional<QStringList> m_commits;
    QString m_lastFound;
    int m_requests = 0;
};

/// Looks further for why a file differs.
void explainDifference(VerifiedFile& file, const Storage& storage, const Counterpart& pair, const FileDigest& digest,
                       History& history) {
    const Provenance& provenance = pair.local->provenance;
    if (file.state == FileState::Outdated && provenance.snapshot)
        file.commit = provenance.snapshot->commit;
    // Another program may have put a later revision in the place of our download, unless there is none.
    const bool isUnexplained =
        file.state == FileState::Differs || file.state == FileState::Damaged || file.state == FileState::Edited;
    if (!isUnexplained || provenance.hash == pair.hash() || pair.local->isVisiblyBroken() ||
        storage.environment().offline)
        return;
    file.commit = history.commitWith(pair.location(), digest.comparable);
    if (!file.commit.isEmpty())
        file.state = FileState::Outdated;
}

/// Another program may have updated our download, or taken an edit back.
void recordMatch(const Storage& storage, const Counterpart& pair, const FileDigest& digest) {
    storage.records().storeChunks(pair.hash(), digest.chunks);
    const std::optional<DownloadRecord>& record = pair.local->provenance.record;
    if (record && pair.isFromSamePlace(storage))
        storage.records().store(
            {.path = record->path, .source = record->source, .hash = pair.hash(), .size = digest.chunks.fileBytes});
}

Result<VerifiedModel> compareWithPublished(const Storage& storage, const Counterparts& pairs, Job& job) {
    std::vector<ModelFilePtr> files;
    files.reserve(pairs.files.size());
    for (const Counterpart& pair : pairs.files)
        files.push_back(pair.local);
    std::vector<FileDigest> digests(files.size());
    TS_TRY(hashEach(files, job, [&](size_t i) -> Status {
        TS_ASSIGN(digests[i], pairs.files[i].digest(*files[i]->source, job));
        return {};
    }));

    VerifiedModel model{.source = pairs.files.front().published->info().pinnedAddress};
    History history(storage, job);
    for (size_t i = 0; i < files.size(); ++i) {
        const Counterpart& pair = pairs.files[i];
        VerifiedFile file{.path = files[i]->path(),
                          .state = pair.stateOf(storage, &digests[i]),
                          .sha256 = digests[i].sha256,
                          .published = pair.hash()};
        if (file.state == FileState::Matches)
            recordMatch(storage, pair, digests[i]);
        explainDifference(file, storage, pair, digests[i], history);
        model.files.push_back(std::move(file));
    }
    if (job.stopToken().stop_requested())
        return cancelled();
    QStringList leftovers;
    for (const ModelFilePtr& file : pairs.leftovers)
        leftovers << printable(QFileInfo(file->path()).fileName());
    if (!leftovers.isEmpty())
        job.notify(fillIn(Tr::tr("The model is published in other files, so no hash is known for %1."),
                          formatSome(leftovers)));
    return model;
}

Result<VerifiedModel> compareWithDownloaded(const Storage& storage, const LocalFiles& local, Job& job) {
    VerifiedModel model;
    for (const ModelFilePtr& file : local.all)
        model.files.push_back({.path = file->path(), .state = FileState::Missing, .published = file->provenance.hash});
    TS_TRY(hashEach(local.all, job, [&](size_t i) -> Status {
        const ModelFile& file = *local.all[i];
        VerifiedFile& verified = model.files[i];
        TS_ASSIGN(const FileDigest digest, digestOf(*file.source, file.source->size(), verified.published, job));
        verified.sha256 = digest.sha256;
        if (digest.comparable == verified.published) {
            verified.state = FileState::Matches;
            storage.records().storeChunks(verified.published, digest.chunks);
        } else if (!file.describeEdit().isEmpty()) {
            verified.state = FileState::Edited;
        } else {
            // The hashes of joined parts cannot be compared without the parts' sizes.
            verified.state = isGitHash(verified.published) ? FileState::Damaged : FileState::Unknown;
        }
        return {};
    }));
    return model;
}

} // namespace

Problem VerifiedFile::verdict() const {
    const auto problem = [&](ProblemKind kind, const QString& pattern) {
        return Problem::of(kind, fillIn(pattern, printable(QFileInfo(path).fileName())));
    };
    switch (state) {
    case FileState::Matches: return problem(ProblemKind::HashMatches, Tr::tr("%1 matches its SHA-256."));
    case FileState::Missing: return problem(ProblemKind::ShardMissing, Tr::tr("%1 is missing."));
    case FileState::Damaged:
        return problem(ProblemKind::HashMismatch, Tr::tr("%1 is damaged, or another program has changed it."));
    case FileState::Outdated:
        return problem(ProblemKind::Outdated,
                       Tr::tr("%1 is intact, but an older revision than the one published now."));
    case FileState::Edited:
        return problem(ProblemKind::Edited, Tr::tr("%1 was edited, so it cannot have the published hash."));
    case FileState::Differs:
        return problem(ProblemKind::HashMismatch,
                       Tr::tr("%1 is not the published file. It may be damaged, edited or another revision."));
    case FileState::Unknown: break;
    }
    return problem(ProblemKind::HashUnknown, Tr::tr("No hash is published for %1."));
}

bool VerifiedModel::matches() const {
    return std::all_of(files.begin(), files.end(),
                       [](const VerifiedFile& file) { return file.state == FileState::Matches; });
}

Result<VerifiedModel> verifyModel(const Storage& storage, const QString& local, const QString& source, Job& job) {
    TS_ASSIGN(const LocalFiles files, findLocalFiles(storage, local, job.stopToken()));
    for (const ModelFilePtr& file : files.all)
        if (file->source && withSavedHeader(file->source)->info().hasUnfinishedEdit)
            job.notify(fillIn(Tr::tr("An edit of %1 was interrupted. The next edit in place puts its header back."),
                              printable(QFileInfo(file->path()).fileName())));
    const Result<Counterparts> pairs = findCounterparts(storage, files, source, job);
    if (pairs)
        return compareWithPublished(storage, *pairs, job);

    const auto knowsHash = [](const ModelFilePtr& file) { return !file->provenance.hash.empty(); };
    const bool canStandIn = source.isEmpty() && std::any_of(files.all.begin(), files.all.end(), knowsHash);
    if (!canStandIn || pairs.error().code == ErrorCode::Cancelled)
        return Failure(pairs.error());
    job.notify(fillIn(Tr::tr("%1 So this compares with the hashes from the time of the download, and shows no update."),
                      pairs.error().message));
    return compareWithDownloaded(storage, files, job);
}

QString originOf(const Storage& storage, const QString& local, const std::stop_token& stop) {
    const Result<LocalFiles> files = findLocalFiles(storage, local, stop);
    return files ? files->source() : QString();
}

} // namespace tensorscope
