#include "support/loopback_hub.h"
#include "support/sandbox.h"

#include <tensorscope/transfer/fetch.h>

#include <QDirIterator>
#include <QProcess>

using namespace tensorscope;
using namespace tensorscope::test;
using Fault = LoopbackHub::Fault;

namespace {

/// A header of some megabytes, which takes several requests, and then weights that should not be read.
QByteArray modelWithALongHeader() {
    constexpr uint32_t seed = 0;
    constexpr int layers = 3;
    constexpr uint64_t rows = 2000;
    GgufBuilder file = smallMoe("Q4_K", seed, layers, rows);
    const QByteArrayList merges(200'000, file.string("a pair"));
    file.key("tokenizer.ggml.merges", ValueType::Array, file.array(ValueType::String, merges));
    return file.build();
}

/// The Hub redirects this repository to its new name.
constexpr const char* longModel = "renamed/repo:Q4_K_M";

} // namespace

/// Opening and fetching remote models, and what the cache keeps of them.
class HubTest : public QObject {
    Q_OBJECT

    const QByteArray m_longModel = modelWithALongHeader();
    std::unique_ptr<LoopbackHub> m_hub;
    std::unique_ptr<Sandbox> m_sandbox;

    QString plainLink(const QString& path) const { return m_hub->url() + "/plain/" + path; }

    void putSmallModel() { m_hub->put("m.gguf", smallMoe("Q4_K").build()); }

    void putLongModel() {
        // These push the model to the third page of the listing.
        for (const char* name : {"a.txt", "b.txt", "c.txt", "d.txt"})
            m_hub->put(name, "text");
        m_hub->put("m-Q4_K_M.gguf", m_longModel);
    }

    void saveToken() { m_sandbox->write("cache/huggingface/token", LoopbackHub::token + "\r\n"); }

    /// Writes a hybrid, its plan and a map into `out`, from a gated repository and a signed link.
    void useCredentials() {
        putSmallModel();
        saveToken();
        const QString signedLink = plainLink("m.gguf?Signature=sealed");
        const CommandResult spliced =
            Sandbox::run({"splice", "gated/repo", "--take", signedLink, "exps", "-o", m_sandbox->path("out/h.gguf"),
                          "--save-plan", m_sandbox->path("out/plan.json")});
        QVERIFY2(spliced.status == 0, qPrintable(spliced.err));
        const CommandResult mapped = Sandbox::run({"map", signedLink, "-o", m_sandbox->path("out/map.json")});
        QVERIFY2(mapped.status == 0, qPrintable(mapped.err));
    }

    /// Its cache holds 1 MB.
    static Storage smallStorage() {
        qputenv("TENSORSCOPE_CACHE_LIMIT", "1M");
        return Storage(Sandbox::environment());
    }

    /// Returns the link to a model with that many bytes of weights.
    QString putModelOfSize(const QByteArray& name, uint64_t bytes) {
        m_hub->put(name + ".gguf", GgufBuilder().filled(name, {bytes / sizeof(float)}, "F32").build());
        return plainLink(name + ".gguf");
    }

    static Result<QStringList> fetchIntoCache(const Storage& storage, const QString& link) {
        Job job;
        return fetchModel(storage, {.source = link}, {}, job);
    }

    static void addServersWithAndWithoutLengths() {
        QTest::addColumn<Fault>("fault");
        QTest::newRow("with a length") << Fault::None;
        QTest::newRow("without") << Fault::NoLength;
    }

    /// Returns the manifest's link. Of its models only "a" is sound, and even its size is wrong.
    QString putManifest(Fault fault) {
        m_hub->setFault(fault);
        QByteArray manifest = R"({"models": [
            {"id": "a", "url": "m/a.tpack", "bytes": 5},
            {"id": "gone", "url": "gone.tpack"},
            {"id": "local", "url": "LOCAL"},
            {"id": "cut", "url": "cut.tpack"}]})";
        const QUrl localPack = QUrl::fromLocalFile(m_sandbox->write("local.tpack", smallPack()));
        m_hub->put("packs/manifest.json", manifest.replace("LOCAL", localPack.toEncoded()));
        m_hub->put("packs/m/a.tpack", smallPack());
        m_hub->put("packs/cut.tpack", smallPack().chopped(2));
        return plainLink("packs/manifest.json");
    }

    /// The path that the command prints.
    static QString fetchByCommand(const QString& source) { return Sandbox::run({"fetch", source}).out.trimmed(); }

private slots:

    void init() {
        m_hub = std::make_unique<LoopbackHub>();
        m_sandbox = std::make_unique<Sandbox>(m_hub->url());
    }

    void openingReadsLittleMoreThanTheHeader() {
        putLongModel();
        const auto headerBytes = qint64(must(Sandbox::open(longModel))->shards.front().dataStart);
        const qint64 moved = m_hub->takeCounts().bytes;
        QCOMPARE_GE(moved, headerBytes);
        QCOMPARE_LT(moved, headerBytes * 5 / 4);
    }

    void openingAgainReadsNothingOfTheFile() {
        putLongModel();
        TS_VERIFY_OK(Sandbox::open(longModel));
        m_hub->takeCounts();
        TS_VERIFY_OK(Sandbox::open(longModel));
        QCOMPARE(m_hub->takeCounts().fileReplies, 0);
    }

    void aDamagedHeaderInTheCacheIsNotBelieved() {
        putLongModel();
        TS_VERIFY_OK(Sandbox::open(longModel));
        const QString headers = "cache/tensorscope/v1/headers/";
        const QString cached = headers + m_sandbox->list(headers).front();
        QByteArray header = m_sandbox->read(cached);
        QVERIFY(header.contains("Small"));
        m_sandbox->write(cached, header.replace("Small", "Wrong"));
        QCOMPARE(must(Sandbox::open(longModel))->name(), QString("Small"));

        // The new download has taken its place.
        m_hub->shutDown();
        QCOMPARE(must(Sandbox::open(longModel))->name(), QString("Small"));
    }

    void aLinkWhoseServerIsGoneIsAskedForAgain() {
        putLongModel();
        const CheckpointPtr model = must(Sandbox::open(longModel));
        const std::vector<float> before = valuesOf(*model, model->tensors.back().name);
        m_hub->moveCdn();
        m_hub->takeCounts();
        QVERIFY(valuesOf(*model, model->tensors.back().name) == before);
        QVERIFY(m_hub->takeCounts().fileReplies > 0);
    }

    void aModelSeenBeforeOpensOfflineWithANote() {
        putLongModel();
        TS_VERIFY_OK(Sandbox::open(longModel));
        m_hub->shutDown();
        const CheckpointPtr model = must(Sandbox::open(longModel));
        QCOMPARE(kindsOf(model->problems), QString("offline"));
        QCOMPARE(model->problems.front().severity, Severity::Note);
    }

    void aModelNeverSeenFailsOffline() {
        m_hub->shutDown();
        TS_VERIFY_CODE(Sandbox::open("owner/unseen"), ErrorCode::Offline);
    }

    void offlineModeSendsNoRequest() {
        putSmallModel();
        qputenv("HF_HUB_OFFLINE", "yes");
        const Result<CheckpointPtr> model = Sandbox::open("owner/repo");
        TS_VERIFY_CODE(model, ErrorCode::Offline);
        TS_VERIFY_CONTAINS(model.error().message, "HF_HUB_OFFLINE");
        QCOMPARE(m_hub->takeCounts().requests, 0);
    }

    void aRefusalOfTheHubNamesWhatWasRefused_data() {
        QTest::addColumn<QString>("address");
        QTest::addColumn<ErrorCode>("code");
        QTest::addColumn<Remedy>("remedy");
        QTest::addColumn<QString>("named");
        QTest::newRow("gated") << "gated/repo" << ErrorCode::Gated << Remedy::GiveToken << "gated/repo";
        QTest::newRow("absent or private") << "none/repo" << ErrorCode::Denied << Remedy::GiveToken << "none/repo";
        QTest::newRow("no such revision")
            << "hf://owner/repo@old/m.gguf" << ErrorCode::NotFound << Remedy::None << "\"old\"";
        QTest::newRow("no such file") << "hf://owner/repo/other.gguf" << ErrorCode::NotFound << Remedy::None
                                      << "\"other.gguf\"";
    }

    void aRefusalOfTheHubNamesWhatWasRefused() {
        QFETCH(QString, address);
        QFETCH(ErrorCode, code);
        QFETCH(QString, named);
        putSmallModel();
        const Result<CheckpointPtr> model = Sandbox::open(address);
        TS_VERIFY_CODE(model, code);
        QTEST(model.error().remedy, "remedy");
        TS_VERIFY_CONTAINS(model.error().message, named);
    }

    void withATokenAnAbsentRepositoryAsksForNoOther() {
        saveToken();
        const Result<CheckpointPtr> model = Sandbox::open("none/repo");
        TS_VERIFY_CODE(model, ErrorCode::NotFound);
        QCOMPARE(model.error().remedy, Remedy::None);
        // The token may be the cause all the same.
        TS_VERIFY_CONTAINS(model.error().message, "token");
    }

    void aServerThatBreaksTheProtocolIsRefused_data() {
        QTest::addColumn<Fault>("fault");
        QTest::addColumn<bool>("isPlain");
        QTest::addColumn<ErrorCode>("code");
        QTest::addColumn<QString>("named");
        const auto rows = [](const char* name, Fault fault, ErrorCode code, const char* named) {
            QTest::addRow("%s, from the Hub", name) << fault << false << code << named;
            QTest::addRow("%s, from a link", name) << fault << true << code << named;
        };
        rows("a wrong range", Fault::WrongRange, ErrorCode::Protocol, "other bytes");
        rows("compression", Fault::Compress, ErrorCode::Protocol, "gzip");
        rows("endless redirects", Fault::RedirectLoop, ErrorCode::OverLimit, "10");
    }

    void aServerThatBreaksTheProtocolIsRefused() {
        QFETCH(Fault, fault);
        QFETCH(bool, isPlain);
        QFETCH(ErrorCode, code);
        QFETCH(QString, named);
        putSmallModel();
        m_hub->setFault(fault);
        const Result<CheckpointPtr> model = Sandbox::open(isPlain ? plainLink("m.gguf") : "hf://owner/repo/m.gguf");
        TS_VERIFY_CODE(model, code);
        TS_VERIFY_CONTAINS(model.error().message, named);
    }

    void theTokenGoesOnlyToTheHub() {
        useCredentials();
        QCOMPARE(m_hub->takeCounts().tokensLeaked, 0);
    }

    void noFileHoldsACredential_data() {
        QTest::addColumn<QString>("folder");
        QTest::newRow("outputs") << "out";
        QTest::newRow("the cache") << "cache/tensorscope";
    }

    void noFileHoldsACredential() {
        QFETCH(QString, folder);
        useCredentials();
        QDirIterator files(m_sandbox->path(folder), QDir::Files, QDirIterator::Subdirectories);
        QVERIFY(files.hasNext());
        while (files.hasNext()) {
            const QString path = files.next();
            const QByteArray content = must(readWholeFile(path));
            QVERIFY2(!content.contains(LoopbackHub::token), qPrintable(path));
            QVERIFY2(!content.contains("Signature"), qPrintable(path));
        }
    }

    void theCacheEvictsTheLeastRecentlyUsed() {
        const Storage storage = smallStorage();
        // Any two of them fit.
        const QString usedAgain = putModelOfSize("again", 400'000);
        const QString usedOnce = putModelOfSize("once", 400'000);
        const QString newest = putModelOfSize("newest", 400'000);
        for (const QString& link : {usedAgain, usedOnce, usedAgain, newest})
            TS_VERIFY_OK(fetchIntoCache(storage, link));
        QVERIFY(storage.isCached(must(storage.locate(usedAgain))));
        QVERIFY(!storage.isCached(must(storage.locate(usedOnce))));
        QVERIFY(storage.isCached(must(storage.locate(newest))));
    }

    void aModelLargerThanTheCacheIsRefusedAndEvictsNothing() {
        const Storage storage = smallStorage();
        const QString kept = putModelOfSize("kept", 400'000);
        TS_VERIFY_OK(fetchIntoCache(storage, kept));
        const Result<QStringList> fetched = fetchIntoCache(storage, putModelOfSize("large", 1'200'000));
        TS_VERIFY_CODE(fetched, ErrorCode::OverLimit);
        QCOMPARE(fetched.error().remedy, Remedy::SaveToFolder);
        QVERIFY(storage.isCached(must(storage.locate(kept))));
    }

    void clearingTheCacheFreesAllOfIt() {
        const Storage storage = smallStorage();
        TS_VERIFY_OK(fetchIntoCache(storage, putModelOfSize("a", 400'000)));
        TS_VERIFY_OK(fetchIntoCache(storage, putModelOfSize("b", 400'000)));
        const uint64_t freed = storage.cache().clear();
        QCOMPARE_GT(freed, 800'000U);
        QVERIFY(storage.cache().entries().empty());
    }

    void aManifestsModelIsFetchedWhole_data() { addServersWithAndWithoutLengths(); }

    void aManifestsModelIsFetchedWhole() {
        QFETCH(Fault, fault);
        const QString copy = fetchByCommand(putManifest(fault) + ":a");
        QCOMPARE(must(readWholeFile(copy)), smallPack());
    }

    void aManifestsModelThatIsGoneIsNotFound_data() { addServersWithAndWithoutLengths(); }

    void aManifestsModelThatIsGoneIsNotFound() {
        QFETCH(Fault, fault);
        const Result<QStringList> fetched =
            fetchIntoCache(Storage(Sandbox::environment()), putManifest(fault) + ":gone");
        TS_VERIFY_CODE(fetched, ErrorCode::NotFound);
        TS_VERIFY_CONTAINS(fetched.error().message, "404");
    }

    void withoutALengthACutModelIsTakenForABrokenDownload() {
        const QString source = putManifest(Fault::NoLength) + ":cut";
        TS_VERIFY_CODE(fetchIntoCache(Storage(Sandbox::environment()), source), ErrorCode::Network);
    }

    void aManifestsModelComesFromTheCacheOffline_data() { addServersWithAndWithoutLengths(); }

    void aManifestsModelComesFromTheCacheOffline() {
        QFETCH(Fault, fault);
        const QString source = putManifest(fault) + ":a";
        const QString copy = fetchByCommand(source);
        QVERIFY(QFile::exists(copy));
        m_hub->shutDown();
        QCOMPARE(fetchByCommand(source), copy);
        QCOMPARE(valuesOf(*must(Sandbox::open(source)), "final_norm.weight"), (std::vector<float>{1, -2}));
    }

    void aManifestsListingMarksOnlyWholeCopiesAsCached_data() { addServersWithAndWithoutLengths(); }

    void aManifestsListingMarksOnlyWholeCopiesAsCached() {
        QFETCH(Fault, fault);
        const QString manifest = putManifest(fault);
        QCOMPARE(Sandbox::run({"fetch", manifest + ":gone"}).status, 1);
        // With a length, the cut file would be a true copy of what the server has.
        if (fault == Fault::NoLength)
            QCOMPARE(Sandbox::run({"fetch", manifest + ":cut"}).status, 1);
        QCOMPARE(Sandbox::run({"fetch", manifest + ":a"}).status, 0);
        m_hub->shutDown();

        const Json listed = Sandbox::run({"files", manifest, "--json"}).json();
        QList<bool> cached;
        for (const Json& entry : listed.items())
            cached << entry["cached"].isTrue();
        // There are only three, as a remote manifest may not name a local file.
        QCOMPARE(cached, QList<bool>({true, false, false}));
    }

    void twoProcessesFetchOneModelOnce() {
        constexpr uint32_t seed = 0;
        constexpr int layers = 3;
        constexpr uint64_t rows = 400;
        constexpr int timeoutMs = 120'000;
        const QByteArray model = smallMoe("Q4_K", seed, layers, rows).build();
        m_hub->put("m.gguf", model);
        // The first is then still at work when the second starts.
        m_hub->setFault(Fault::Slow);
        std::array<QProcess, 2> processes;
        for (QProcess& process : processes)
            process.start(programPath("tensorscope-cli"), {"fetch", "owner/repo", "--workers", "2"});
        for (QProcess& process : processes) {
            QVERIFY(process.waitForFinished(timeoutMs));
            QVERIFY2(process.exitCode() == 0, process.readAllStandardError());
            const QString copy = process.readAllStandardOutput().trimmed();
            QCOMPARE(must(readWholeFile(copy)), model);
        }
        QCOMPARE(m_hub->takeCounts().bytes, model.size());
    }
};

TS_SUITE("hub", HubTest);

#include "hub_test.moc"
