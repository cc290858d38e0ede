#include <tensorscope/io/detail/client_caches.h>
#include <tensorscope/io/header_backup.h>
#include <tensorscope/io/local_file.h>
#include <tensorscope/io/remote_file.h>
#include <tensorscope/io/storage.h>

#include <QDir>

#include <set>

namespace tensorscope {

namespace {

struct FolderWalk {
    const std::stop_token& stop;
    std::set<std::pair<uint64_t, uint64_t>> visited;
    std::vector<ListedFile> files;

    void visit(const QString& folder, const QString& prefix, int depth) {
        const auto facts = platform::factsOf(folder);
        if (!facts || !visited.insert(facts->node).second)
            return;
        for (const QFileInfo& item :
             QDir(folder).entryInfoList(QDir::Dirs | QDir::Files | QDir::NoDotAndDotDot, QDir::Name)) {
            if (stop.stop_requested() || files.size() >= limits::listedFiles)
                return;
            if (!item.isDir())
                files.push_back({prefix + item.fileName(), uint64_t(item.size())});
            else if (depth > 0)
                visit(item.filePath(), prefix + item.fileName() + '/', depth - 1);
        }
    }
};

} // namespace

std::vector<ListedFile> listLocalFiles(const QString& folder, int depth, const std::stop_token& stop) {
    FolderWalk walk{stop};
    walk.visit(folder, {}, depth);
    return std::move(walk.files);
}

Storage::Storage(const Environment& environment) : m_network(std::make_shared<Network>(environment)) {}

const Environment& Storage::environment() const {
    return m_network->http.environment();
}

HubClient& Storage::hub() const {
    return m_network->hub;
}

Cache& Storage::cache() const {
    return m_network->cache;
}

DownloadRecords Storage::records() const {
    return DownloadRecords(environment().recordFolder);
}

Storage Storage::recordingTo(std::shared_ptr<InputFiles> inputs) const {
    Storage recording = *this;
    recording.m_records.push_back(std::move(inputs));
    return recording;
}

Storage Storage::withoutBorrowing() const {
    Storage own = *this;
    own.m_borrows = false;
    return own;
}

Result<Location> Storage::locate(const QString& text) const {
    TS_ASSIGN(Location location, Location::parse(text, environment().endpoint));
    rememberSecrets(location);
    if (location.kind == Location::Kind::Url && environment().access)
        location.url = environment().access->withSecrets(location.url);
    return location;
}

void Storage::rememberSecrets(const Location& location) const {
    if (location.kind == Location::Kind::Url && environment().access)
        environment().access->rememberSecrets(location.url);
}

void Storage::record(const QString& path) const {
    for (const std::shared_ptr<InputFiles>& inputs : m_records)
        inputs->add(path);
}

Result<QString> Storage::findIntactCopy(const SourceInfo& file, const std::stop_token& stop) const {
    Job job;
    const std::stop_callback forward(stop, [&] { job.cancel(); });
    Result<QString> copy = cache().findIntactCopy(file.identity, Cache::Scrutiny::IfTouched, job);
    // A seal knows only our own checksum of a file in git. Those are small.
    if (copy && !copy->isEmpty() && !file.gitHash.empty()) {
        TS_ASSIGN(const bool isRight, cache().confirmCopy(file.identity, file.gitHash, job));
        if (!isRight)
            copy = QString();
    }
    passOnNotices(job);
    return copy;
}

void Storage::passOnNotices(Job& job) const {
    for (const QString& notice : job.takeNotices())
        if (environment().onNotice)
            environment().onNotice(notice);
}

Result<SourcePtr> Storage::borrow(const Location& location, const SourceInfo& published, Cache::Scrutiny scrutiny,
                                  Job& job) const {
    if (!m_borrows)
        return nullptr;
    for (const ClientCopy& copy : findClientCopies(environment().clientCaches, location, published)) {
        TS_ASSIGN(const bool isRight, isRightCopy(copy, published, scrutiny, cache(), job));
        if (!isRight)
            continue;
        SourceInfo info = published;
        info.borrowedPath = copy.path;
        if (Result<SourcePtr> source = openLocalCopy(copy.path, info)) {
            record(copy.path);
            return source;
        }
    }
    return nullptr;
}

Result<SourcePtr> Storage::borrowVerified(const Location& location, const SourceInfo& published, Job& job) const {
    return borrow(location, published, Cache::Scrutiny::Always, job);
}

Result<SourcePtr> Storage::probe(const Location& location, const std::stop_token& stop) const {
    if (location.kind == Location::Kind::Path) {
        record(location.path);
        return openLocalFile(location.path).map(withSavedHeader);
    }
    rememberSecrets(location);
    TS_ASSIGN(RemoteFacts facts, within(location.address(), probeRemoteFile(*m_network, location, stop)));
    TS_ASSIGN(const QString copy, findIntactCopy(facts.info, stop));
    if (!copy.isEmpty()) {
        record(copy);
        if (Result<SourcePtr> local = openLocalCopy(copy, facts.info))
            return local;
    }
    Job job;
    const std::stop_callback forward(stop, [&] { job.cancel(); });
    TS_ASSIGN(SourcePtr borrowed, borrow(location, facts.info, Cache::Scrutiny::IfTouched, job));
    passOnNotices(job);
    if (borrowed)
        return borrowed;
    return remoteFile(m_network, location, std::move(facts));
}

Result<SourcePtr> Storage::open(const Location& location, const std::stop_token& stop) const {
    TS_ASSIGN(SourcePtr source, probe(location, stop));
    if (source->info().sizeKnown)
        return source;
    QByteArray bytes;
    const auto collect = [&](std::span<const uint8_t> piece) -> Status {
        if (piece.empty())
            bytes.clear();
        bytes.append(textOf(piece).data(), qsizetype(piece.size()));
        if (uint64_t(bytes.size()) <= limits::unaskedBytes)
            return {};
        return fail(
            ErrorCode::RangeIgnored,
            Tr::tr("The server ignores Range requests and gives no size. Fetch the whole model, then open your copy."));
    };
    const std::string key = "whole " + source->info().identity;
    if (const Status status = streamWhole(location, collect, stop))
        cache().store(Cache::Kind::Header, key, source->info().address, viewOf(bytes));
    else if (const auto remembered = source->info().offline ? cache().load(Cache::Kind::Header, key) : std::nullopt)
        bytes = *remembered;
    else
        return Failure(status.error());
    return memorySource(std::move(bytes), source->info());
}

Status Storage::streamWhole(const Location& location, const ByteSink& sink, const std::stop_token& stop) const {
    Status status;
    const auto forward = [&](const HttpResponse& response, std::span<const uint8_t> piece) {
        status = piece.empty() ? checkNotEncoded(response).and_then([&] { return sink(piece); }) : sink(piece);
        return status.has_value();
    };
    const auto route = location.kind == Location::Kind::Hub ? HttpClient::Route::Hub : HttpClient::Route::Plain;
    TS_ASSIGN(const HttpResponse response,
              within(location.address(), m_network->http.send({location.fileUrl()}, route, forward, stop)));
    return within(location.address(), response.status == 200 ? status : refusal(response));
}

Result<std::vector<ListedFile>> Storage::list(const Location& folder, const std::stop_token& stop) const {
    if (folder.kind == Location::Kind::Hub)
        return hub().listFiles(folder, stop);
    if (folder.kind == Location::Kind::Url || !QFileInfo(folder.path).isDir())
        return fail(ErrorCode::NotFound, Tr::tr("This is not a folder or a repository."), folder.address());
    // Deep enough for a repository in the Hub cache: snapshots/COMMIT/QUANT/file.
    return listLocalFiles(folder.path, 3, stop);
}

bool Storage::isCached(const Location& location) const {
    const auto facts = location.kind == Location::Kind::Path ? std::nullopt : recallRemoteFile(*m_network, location);
    return facts && !cache().findCopy(facts->info.identity, false).isEmpty();
}

bool Storage::hasBeenServedBy(const QString& address) const {
    const Result<Location> location = locate(address);
    const bool isLink = location && location->kind == Location::Kind::Url;
    return m_network->http.hasServed(isLink ? location->url : environment().endpoint);
}

} // namespace tensorscope
