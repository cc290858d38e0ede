#include "support/download_rig.h"

#include <tensorscope/formats/file_names.h>

using namespace tensorscope;
using namespace tensorscope::test;
using Style = LoopbackHub::Style;

/// Published hashes are checked, and the cache is trusted no further than it can be.
class TrustTest : public QObject {
    Q_OBJECT

    std::unique_ptr<DownloadRig> m_rig;

    static void addStyles() {
        QTest::addColumn<Style>("style");
        QTest::addColumn<bool>("hasLength");
        QTest::newRow("usual") << Style::Usual << true;
        QTest::newRow("commits of 64 digits") << Style::Sha256Repository << true;
        QTest::newRow("in git") << Style::GitFiles << true;
        QTest::newRow("in git, with commits of 64 digits") << Style::GitFilesInSha256Repository << true;
        QTest::newRow("without a commit") << Style::WithoutCommit << true;
        QTest::newRow("without a commit or a length") << Style::WithoutCommit << false;
        QTest::newRow("only in the listing") << Style::HashOnlyInListing << true;
    }

    void applyStyle() {
        QFETCH(Style, style);
        QFETCH(bool, hasLength);
        m_rig->hub.setStyle(style);
        if (!hasLength)
            m_rig->hub.setFault(LoopbackHub::Fault::NoLength);
    }

    static void addSources() {
        QTest::addColumn<bool>("isPlain");
        QTest::addColumn<bool>("isSealed");
        QTest::newRow("from the Hub") << false << true;
        QTest::newRow("from a link") << true << true;
        QTest::newRow("from the Hub, by the first release") << false << false;
        QTest::newRow("from a link, by the first release") << true << false;
    }

    QString sourceOfRow() const {
        QFETCH(bool, isPlain);
        return isPlain ? m_rig->plainLink() : "owner/repo";
    }

    /// Leaves the cache as the first release did, which sealed no copy.
    void removeSeals() {
        const QString records = "cache/tensorscope/v1/copies/";
        for (const QString& seal : m_rig->sandbox.list(records).filter(".seal"))
            QFile::remove(m_rig->sandbox.path(records + seal));
    }

    /// Returns the copy's path.
    QString fetchIntoCache() {
        QFETCH(bool, isSealed);
        const QString copy = must(m_rig->run(FetchRequest{.source = sourceOfRow()})).front();
        if (!isSealed)
            removeSeals();
        m_rig->hub.takeCounts();
        return copy;
    }

    /// Changes some weights and the file's time, but not its size.
    void damage(const QString& copy) {
        const QString name = QDir(m_rig->sandbox.path({})).relativeFilePath(copy);
        m_rig->sandbox.overwrite(name, chunkBytes, "scribble");
        platform::touch(copy);
    }

private slots:

    void init() { m_rig = std::make_unique<DownloadRig>(); }

    void cleanup() { m_rig.reset(); }

    void aRightFilePassesItsHash_data() { addStyles(); }

    void aRightFilePassesItsHash() {
        applyStyle();
        TS_VERIFY_OK(m_rig->run(m_rig->fetch()));
        QVERIFY(m_rig->sandbox.read("out/m.gguf") == m_rig->model);
    }

    void aFileThatDiffersFailsItsHash_data() { addStyles(); }

    void aFileThatDiffersFailsItsHash() {
        applyStyle();
        m_rig->hub.spoilHashes();
        TS_VERIFY_CODE(m_rig->run(m_rig->fetch()), ErrorCode::Damaged);
        QVERIFY(!QFile::exists(m_rig->get().output));
    }

    void aPageInPlaceOfTheListingSkipsNoHash() {
        m_rig->hub.setStyle(Style::HashOnlyInListing);
        m_rig->hub.spoilHashes();
        m_rig->hub.showPages(1, "/tree/");
        TS_VERIFY_CODE(m_rig->run(m_rig->fetch("hf://owner/repo/m.gguf")), ErrorCode::Damaged);
    }

    void aCopyThatWasWrongFromTheStartIsDropped_data() { addStyles(); }

    void aCopyThatWasWrongFromTheStartIsDropped() {
        applyStyle();
        const FetchRequest request{.source = "owner/repo"};
        const QString copy = must(m_rig->run(request)).front();
        const Storage storage(m_rig->environment);
        const SourcePtr file = must(storage.probe(must(storage.locate("hf://owner/repo/m.gguf")), {}));
        // Sealed as it is, as after a download that nothing checked.
        QByteArray wrong = m_rig->model;
        wrong[chunkBytes] = char(~wrong[chunkBytes]);
        must(writeWholeFile(copy, viewOf(wrong), Existing::Replace));
        storage.cache().publishCopy(file->info().identity, copy);
        const QString secondCopy = must(m_rig->run(request)).front();
        QVERIFY(must(readWholeFile(secondCopy)) == m_rig->model);
    }

    void aCommitOf64DigitsPinsTheModel() {
        m_rig->hub.setStyle(Style::Sha256Repository);
        QCOMPARE(must(Sandbox::open("owner/repo"))->origin().commit, QString(64, 'a'));
    }

    void gitsHashIsNotTakenForASha256() {
        m_rig->hub.setStyle(Style::GitFilesInSha256Repository);
        const SourceInfo file = must(Sandbox::open("owner/repo"))->origin();
        QCOMPARE(file.sha256, std::string());
        QCOMPARE(file.gitHash.size(), 64U);
    }

    void anIntactCopyIsServed_data() { addSources(); }

    void anIntactCopyIsServed() {
        const QString copy = fetchIntoCache();
        QCOMPARE(must(m_rig->run(FetchRequest{.source = sourceOfRow()})), QStringList(copy));
        QVERIFY(!must(Sandbox::open(sourceOfRow()))->isRemote());
        QCOMPARE(m_rig->takeChunksMoved(), 0);
    }

    void aDamagedCopyIsFetchedAgain_data() { addSources(); }

    void aDamagedCopyIsFetchedAgain() {
        damage(fetchIntoCache());
        const QString copy = must(m_rig->run(FetchRequest{.source = sourceOfRow()})).front();
        QVERIFY(must(readWholeFile(copy)) == m_rig->model);
    }

    void aDamagedCopyIsNotReadFrom_data() { addSources(); }

    void aDamagedCopyIsNotReadFrom() {
        damage(fetchIntoCache());
        TS_VERIFY_OK(m_rig->run(GetRequest{.source = sourceOfRow(), .output = m_rig->get().output}));
        QVERIFY(m_rig->hasTensorsOf(m_rig->model));
    }

    void aDamagedShardInTheCacheCostsOnlyItself() {
        constexpr int shards = 3;
        constexpr int chunksInAShard = 2;
        constexpr uint32_t seed = 0;
        for (int index = 0; index < shards; ++index) {
            GgufBuilder file = chunkedModel(chunksInAShard, seed, index * chunksInAShard);
            file.shard(index, shards, shards * chunksInAShard);
            m_rig->hub.put(shardFileName("s-Q8_0", index + 1, shards), file.build());
        }
        const FetchRequest request{.source = "owner/repo:Q8_0"};
        damage(must(m_rig->run(request)).at(1));
        m_rig->hub.takeCounts();
        TS_VERIFY_OK(m_rig->run(request));
        QCOMPARE(m_rig->takeChunksMoved(), chunksInAShard);
    }

    void aWrongHeaderIsNotServedFromTheCache() {
        const Storage storage(m_rig->environment);
        const SourcePtr file = must(storage.open(must(storage.locate("hf://owner/repo/m.gguf")), {}));
        storage.cache().store(Cache::Kind::Header, file->info().identity + "@0", "label", "GGUF but no more of it");
        QCOMPARE(must(Sandbox::open("owner/repo"))->tensors.size(), size_t(DownloadRig::chunks));
    }

    void theCacheKeepsItsLimitFromARunningTotal() {
        const QString folder = m_rig->sandbox.path("small-cache");
        constexpr uint64_t limit = 10'000;
        for (int run = 0; run < 30; ++run) {
            Cache cache(folder, limit);
            cache.store(Cache::Kind::Header, std::to_string(run), "label", std::string(1000, 'x'));
            cache.trim();
        }
        uint64_t bytes = 0;
        for (const Cache::Entry& entry : Cache(folder, limit).entries())
            bytes += entry.bytes;
        QVERIFY(bytes <= limit);
        QVERIFY(bytes > limit / 2);
    }

    void aCacheUnderItsLimitIsNotCountedAgain() {
        Cache cache(m_rig->sandbox.path("small-cache"), 10'000);
        cache.store(Cache::Kind::Header, "first", "label", "x");
        cache.trim();
        // A count would find this over the limit, and evict it.
        const QString unseen = m_rig->sandbox.write("small-cache/v1/answers/unseen", QByteArray(20'000, 'x'));
        cache.store(Cache::Kind::Header, "second", "label", "x");
        cache.trim();
        QVERIFY(QFile::exists(unseen));
    }
};

TS_SUITE("trust", TrustTest);

#include "trust_test.moc"
