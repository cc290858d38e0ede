#include "checks.h"

#include <tensorscope/io/bulk_array.h>
#include <tensorscope/io/cache.h>
#include <tensorscope/io/environment.h>
#include <tensorscope/io/http_client.h>
#include <tensorscope/io/http_transport.h>
#include <tensorscope/io/hub_client.h>
#include <tensorscope/io/local_file.h>
#include <tensorscope/io/location.h>
#include <tensorscope/io/platform.h>
#include <tensorscope/io/remote_file.h>
#include <tensorscope/io/settings.h>
#include <tensorscope/io/storage.h>

#include <QDir>

using namespace tensorscope;

namespace {

constexpr uint64_t f16Bytes = 3008;

Location f16OnTheHub() {
    return {Location::Kind::Hub, "tiny-F16.gguf", Environment::fromSystem().endpoint, "specimens/tiny", "main"};
}

void settingsOfTheReleaseAreRead() {
    const Settings settings = Settings::load("1.0/config/tensorscope/settings.json");
    CHECK(settings.endpoint == "http://127.0.0.1:18910" && settings.proxy == "http://127.0.0.1:1");
    CHECK(settings.downloadFolder == "/tmp/tensorscope-specimens/saved");
    CHECK(settings.modelFolders == QStringList{"/tmp/tensorscope-specimens/models"});
    CHECK(settings.recent == QStringList{"http://127.0.0.1:18910/specimens/tiny/resolve/main/tiny-F16.gguf"});
    CHECK(settings.language == "de" && settings.theme == "dark");
    CHECK(settings.workers == 3 && settings.speedLimit == 2'000'000 && settings.cacheLimit == 10'000'000);
    CHECK(!settings.geometry.isEmpty() && !settings.layout.isEmpty());
}

void settingsAreSaved() {
    const Settings settings{"endpoint", "proxy", "folder", "ja", {"models"}, {"recent"}, Settings::mostWorkers, 5, 6};
    CHECK(settings.save("settings.json"));
    const Settings loaded = Settings::load("settings.json");
    CHECK(loaded.language == "ja" && loaded.workers == Settings::mostWorkers && loaded.cacheLimit == 6);
    CHECK(Settings::defaultPath().endsWith("/config/tensorscope/settings.json") && Settings::load().workers == 8);
}

void theEnvironmentJoinsSettingsAndVariables() {
    const Environment system = Environment::fromSystem(Settings{.proxy = "http://127.0.0.1:1", .cacheLimit = 7});
    CHECK(system.endpoint == QUrl(qEnvironmentVariable("HF_ENDPOINT")) && !system.offline);
    CHECK(system.proxy == "http://127.0.0.1:1" && system.cacheLimit == 7);
    CHECK(system.cacheFolder == Environment::userCacheFolder() + "/tensorscope");
    CHECK(Environment::hubHome() == Environment::userCacheFolder() + "/huggingface");
    const Token token = Environment{.endpoint = system.endpoint, .typedToken = "typed"}.token();
    CHECK(token.secret == "typed" && !token.origin.isEmpty());
}

void locationsAreParsed() {
    const QUrl endpoint("http://127.0.0.1:1");
    const Location repository = must(Location::parse("owner/repo:Q4_K_M", endpoint));
    CHECK(repository.kind == Location::Kind::Hub && repository.repository == "owner/repo");
    CHECK(repository.quant == "Q4_K_M" && repository.revision == "main" && repository.apiPath() == "models/owner/repo");
    const Location file = repository.entry("folder/a.gguf").sibling("b.gguf");
    CHECK(file.path == "folder/b.gguf" && file.fileName() == "b.gguf" && !file.isFolder && file.url == endpoint);
    CHECK(file.fileUrl() == QUrl("http://127.0.0.1:1/owner/repo/resolve/main/folder/b.gguf"));
    CHECK(must(Location::parse(file.address(), endpoint)).path == file.path);
    CHECK(must(Location::parse("http://127.0.0.1:2/m.gguf", endpoint)).kind == Location::Kind::Url);
    CHECK(Location::ofPath("m.gguf").kind == Location::Kind::Path);

    const QString withPassword = "http://user:password@127.0.0.1:1/m.gguf";
    CHECK(publicAddress(withPassword) == "http://127.0.0.1:1/m.gguf");
    CHECK(publicAddress(QUrl(withPassword)) == "http://127.0.0.1:1/m.gguf");
    CHECK(sameOrigin(endpoint, file.fileUrl()) && isCommit(QString(40, 'a')) && looksLikeSearch("small model"));
}

void wholeFilesAreWrittenAndRead() {
    const auto produce = [](const ByteSink& sink) { return sink(bytesOf("second")); };
    CHECK(writeWholeFile("whole/file", "first", Existing::Refuse));
    CHECK(failedWith(checkVacant("whole/file", Existing::Refuse), ErrorCode::Exists));
    CHECK(writeWholeFile("whole/file", produce, Existing::Replace));
    CHECK(must(readWholeFile("whole/file")) == "second" && !readWholeFile("whole/file", 2));
    CHECK(must(openLocalFile("whole/file"))->size() == 6 && !checkNotSource("whole/file", "./whole/file"));
    CHECK(must(openLocalCopy("whole/file", {.origin = "elsewhere", .size = 6}))->info().origin == "elsewhere");
    CHECK(listLocalFiles("whole", 0, {}).front().path == "file");
    CHECK(!safeFileName("a/b").contains('/') && expandHome("~/m") == QDir::homePath() + "/m");
}

void filesAreUpdatedInPlace() {
    using platform::File;
    const File file = must(File::open("placed", File::Mode::CreateOrUpdate));
    CHECK(file.resize(4) && file.write(2, bytesOf("ab")));
    file.startFlush(0, 4);
    CHECK(file.flush() && platform::renameFile("placed", "moved", false));
    platform::flushFolder(".");
    platform::touch("moved");

    std::array<uint8_t, 2> bytes{};
    CHECK(must(File::open("moved", File::Mode::Read)).read(2, bytes) && textOf(bytes) == "ab");
    const platform::FileFacts facts = platform::factsOf("moved").value();
    CHECK(facts.size == 4 && facts.node == file.facts().node && facts.modifiedNanoseconds > 0);
    CHECK(facts.allocatedBytes == file.facts().allocatedBytes && platform::freeBytes(".") > 0U);

    const File lock = must(File::openLocked("lock"));
    CHECK(failedWith(File::openLocked("lock"), ErrorCode::Busy));
    CHECK(!platform::errorStreamIsTerminal() && !platform::hasDisplay());
}

void bulkArraysHoldValues() {
    BulkArray<float> values(3, 0.5F);
    platform::preferHugePages(values.data(), values.size() * sizeof(float));
    CHECK(values == std::vector<float, BulkAllocator<float>>{0.5F, 0.5F, 0.5F});
}

void theCacheKeepsEntries() {
    Cache cache("own-cache", 1000);
    CHECK(cache.folder().contains("own-cache") && cache.limit() == 1000);
    cache.store(Cache::Kind::Answer, "key", "Label", "content");
    cache.trim();
    CHECK(cache.load(Cache::Kind::Answer, "key") == "content" && !cache.load(Cache::Kind::Header, "key"));
    const Cache::Entry entry = cache.entries().front();
    CHECK(entry.label == "Label" && entry.bytes > 0 && entry.lastUsed.isValid() && QFile::exists(entry.path));
    CHECK(cacheKindName(entry.kind) == "answer" && !cacheKindTitle(Cache::Kind::Model).isEmpty());
    CHECK(cache.remove(entry) && cache.entries().empty());
    {
        const Cache::Reservation reservation = must(cache.reserveModel("model", "Model", 7, {}));
        const QString path = reservation.folder + "/m.gguf";
        CHECK(writeWholeFile(path, "weights", Existing::Refuse) && reservation.lock.flush());
        cache.publishCopy("identity", path);
        CHECK(cache.findCopy("identity") == path && cache.findCopy("other", false).isEmpty());
    }
    CHECK(cache.clear() == 7);
}

void httpIsSpoken() {
    const Environment environment = Environment::fromSystem();
    const HttpRequest request{f16OnTheHub().fileUrl(), false, ByteRange{0, 4}, {}};
    std::string body;
    const BodySink collect = [&](const HttpResponse&, std::span<const uint8_t> piece) {
        body += textOf(piece);
        return true;
    };
    const HttpResponse response = must(HttpTransport(environment).send(request, collect, {}));
    CHECK(body == "GGUF" && response.status == 206 && response.succeeded() && !response.redirects());
    CHECK(response.url == request.url && response.number("content-length") == 4U && response.headers.contains("etag"));
    CHECK(validatorOf(response) == response.header("etag") && checkNotEncoded(response));
    const ContentRange range = contentRangeOf(response).value();
    CHECK(range.first == 0 && range.last == 3 && range.total == f16Bytes);

    HttpClient client(environment);
    const HttpRequest head{.url = request.url, .headOnly = true};
    CHECK(client.environment().endpoint == environment.endpoint);
    CHECK(must(client.attempt(head, HttpClient::Route::Plain, {}, {})).status == 200);
    CHECK(must(client.send(head, HttpClient::Route::Hub, {}, {})).status == 200);
    CHECK(must(client.send(head, HttpClient::Route::WithinHub, {}, {}, Backoff::Patience::Transfer)).status == 200);
    CHECK(refusal(HttpResponse{request.url, 404, {}}).value().code == ErrorCode::NotFound);
}

void onlyPassingFailuresAreRetried() {
    const Environment environment{.endpoint = QUrl("http://127.0.0.1:1"),
                                  .silenceLimit = std::chrono::seconds(1),
                                  .firstRetryDelay = std::chrono::milliseconds(1),
                                  .onNotice = [](const QString&) {}};
    Backoff backoff(environment, Backoff::Patience::Interactive);
    CHECK(backoff.after(Error{ErrorCode::Network, "Broke."}, {}));
    backoff.reset();
    CHECK(Backoff::isTransient(503) && backoff.after(HttpResponse{.status = 503}, {}));
    CHECK(!Backoff::isTransient(404) && !backoff.after(Error{ErrorCode::Denied, "No."}, {}));
}

void theHubIsAsked() {
    HttpClient http(Environment::fromSystem());
    Cache noCache("", 0);
    HubClient hub(http, noCache);
    const Resolution resolution = must(hub.resolve(f16OnTheHub(), {}));
    CHECK(resolution.size == f16Bytes && isCommit(resolution.commit) && resolution.contentHash.size() == 64);
    CHECK(resolution.dataUrl.fileName() == "tiny-F16.gguf");

    const Location repository = f16OnTheHub().entry({});
    const ListedFile file = must(hub.listFiles(must(Location::parse("specimens/tiny", repository.url)), {})).front();
    CHECK(file.path == "tiny-F16.gguf" && file.size == f16Bytes);
    CHECK(must(hub.listRevisions(repository, {})) == QStringList{"main", "v1"});
    const SearchHit hit = must(hub.search("tiny", true, 5, {})).front();
    CHECK(hit.repository == "specimens/tiny" && hit.downloads == 1200 && hit.likes == 34);
}

void remoteFilesAreRead() {
    const auto network = std::make_shared<Network>(Environment::fromSystem());
    const RemoteFacts facts = must(probeRemoteFile(*network, f16OnTheHub(), {}));
    CHECK(facts.info.size == f16Bytes && facts.info.remote && !facts.ignoresRanges && facts.dataUrl.isValid());
    CHECK(recallRemoteFile(*network, f16OnTheHub()).value().info.identity == facts.info.identity);
    CHECK(must(remoteFile(network, f16OnTheHub(), facts)->readBytes(0, 4, {})) == "GGUF");
    CHECK(rangesIgnored(facts.info).value().code == ErrorCode::RangeIgnored);
    CHECK(network->http.environment().cacheLimit == network->cache.limit());
    CHECK(must(network->hub.whoAmI({})) == "reader");
}

void storageReachesEveryFile() {
    const Storage storage;
    CHECK(must(storage.probe(f16OnTheHub(), {}))->size() == f16Bytes && !storage.isCached(f16OnTheHub()));
    CHECK(must(storage.open(must(storage.locate("./f16.gguf")), {}))->size() == f16Bytes);
    CHECK(must(storage.list(must(storage.locate("specimens/tiny")), {})).size() == 2);
    CHECK(storage.cache().limit() == storage.environment().cacheLimit && must(storage.hub().whoAmI({})) == "reader");

    uint64_t received = 0;
    const ByteSink count = [&](std::span<const uint8_t> piece) {
        received += piece.size();
        return Status();
    };
    CHECK(storage.streamWhole(f16OnTheHub(), count, {}) && received == f16Bytes);
}

} // namespace

void useIo() {
    settingsOfTheReleaseAreRead();
    settingsAreSaved();
    theEnvironmentJoinsSettingsAndVariables();
    locationsAreParsed();
    wholeFilesAreWrittenAndRead();
    filesAreUpdatedInPlace();
    bulkArraysHoldValues();
    theCacheKeepsEntries();
    httpIsSpoken();
    onlyPassingFailuresAreRetried();
    theHubIsAsked();
    remoteFilesAreRead();
    storageReachesEveryFile();
}
