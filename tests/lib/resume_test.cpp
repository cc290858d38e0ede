#include "support/download_rig.h"

#include <tensorscope/formats/file_names.h>
#include <tensorscope/transfer/journal.h>

#include <filesystem>

using namespace tensorscope;
using namespace tensorscope::test;
using Reply = LoopbackHub::Reply;

/// What happens to finished work when the folder, the source or the request changes around it.
class ResumeTest : public QObject {
    Q_OBJECT

    static constexpr int all = DownloadRig::chunks;
    static constexpr int half = all / 2;
    const QString m_partial = "out/m.gguf.tensorscope-part";
    std::unique_ptr<DownloadRig> m_rig;

    static void addBothRequests() {
        QTest::addColumn<bool>("isFetch");
        QTest::newRow("get") << false;
        QTest::newRow("fetch") << true;
    }

    Request requestOfRow() const {
        QFETCH(bool, isFetch);
        return isFetch ? Request(m_rig->fetch()) : Request(m_rig->get());
    }

    /// Four shards of three chunks, in place of the rig's model.
    QByteArrayList putShards() {
        QByteArrayList shards;
        for (int shard = 0; shard < 4; ++shard) {
            shards << chunkedModel(3, 0, 3 * shard).shard(shard, 4, all).build();
            m_rig->hub.put(shardFileName("s-Q8_0", shard + 1, 4), shards.back());
        }
        return shards;
    }

    /// Does `action` once, while a run is waiting for its second half.
    void duringTheRun(const std::function<void()>& action) {
        m_rig->hub.tamperWith(1, half * chunkBytes, [action](Reply&) { action(); });
    }

private slots:

    void init() { m_rig = std::make_unique<DownloadRig>(); }

    void cleanup() { m_rig.reset(); }

    void bytesChangedBetweenRunsAreFetchedAgain_data() { addBothRequests(); }

    void bytesChangedBetweenRunsAreFetchedAgain() {
        m_rig->interrupt(requestOfRow());
        m_rig->sandbox.overwrite(m_partial, 2 * chunkBytes + 5000, "scribble");
        TS_VERIFY_OK(m_rig->run(requestOfRow()));
        QVERIFY(m_rig->hasTensorsOf(m_rig->model));
        QCOMPARE(m_rig->takeChunksMoved(), half + 1);
    }

    void bytesChangedDuringTheRunAreFetchedAgain_data() { addBothRequests(); }

    void bytesChangedDuringTheRunAreFetchedAgain() {
        duringTheRun([this] { m_rig->sandbox.overwrite(m_partial, chunkBytes + 5000, "scribble"); });
        TS_VERIFY_OK(m_rig->run(requestOfRow()));
        QVERIFY(m_rig->hasTensorsOf(m_rig->model));
        QCOMPARE(m_rig->takeChunksMoved(), all + 1);
    }

    void paddingIsZeroWhateverWasThere() {
        m_rig->hub.put("m.gguf", chunkedModel(all).filled("odd", {1}, "F32").build());
        TS_VERIFY_OK(m_rig->run(m_rig->get()));
        const QByteArray expected = m_rig->sandbox.read("out/m.gguf");
        QFile::remove(m_rig->sandbox.path("out/m.gguf"));
        m_rig->interrupt(m_rig->get());
        m_rig->sandbox.overwrite(m_partial, expected.size() - 8, "scribble");
        TS_VERIFY_OK(m_rig->run(m_rig->get()));
        QVERIFY(m_rig->sandbox.read("out/m.gguf") == expected);
    }

    void aPartialFileOfTheSameSizeIsNotTrusted_data() { addBothRequests(); }

    void aPartialFileOfTheSameSizeIsNotTrusted() {
        m_rig->interrupt(requestOfRow());
        m_rig->sandbox.write(m_partial, QByteArray(m_rig->sandbox.read(m_partial).size(), 'x'));
        TS_VERIFY_OK(m_rig->run(requestOfRow()));
        QVERIFY(m_rig->hasTensorsOf(m_rig->model));
    }

    void aPartialFileReplacedDuringTheRunIsNeverPublished() {
        duringTheRun(
            [this] { m_rig->sandbox.write(m_partial, QByteArray(m_rig->sandbox.read(m_partial).size(), 'x')); });
        TS_VERIFY_CODE(m_rig->run(m_rig->get()), ErrorCode::Disk);
        QVERIFY(!QFile::exists(m_rig->get().output));
    }

    void aPartialFileThatIsALinkIsNotWrittenThrough_data() {
        QTest::addColumn<bool>("isHardLink");
        QTest::newRow("symbolic") << false;
        QTest::newRow("hard") << true;
    }

    void aPartialFileThatIsALinkIsNotWrittenThrough() {
        QFETCH(bool, isHardLink);
        if (!isHardLink)
            TS_NEEDS_SYMBOLIC_LINKS();
        const std::string target = m_rig->sandbox.write("out/precious", "precious").toStdString();
        const std::string link = m_rig->sandbox.path(m_partial).toStdString();
        if (isHardLink)
            std::filesystem::create_hard_link(target, link);
        else
            std::filesystem::create_symlink(target, link);
        TS_VERIFY_OK(m_rig->run(m_rig->get()));
        QCOMPARE(m_rig->sandbox.read("out/precious"), QByteArray("precious"));
    }

    void aMovedFolderResumes() {
        m_rig->interrupt(m_rig->get());
        QVERIFY(QDir().rename(m_rig->sandbox.path("out"), m_rig->sandbox.path("moved")));
        GetRequest moved = m_rig->get();
        moved.output = m_rig->sandbox.path("moved/m.gguf");
        TS_VERIFY_OK(m_rig->run(moved));
        QCOMPARE(m_rig->takeChunksMoved(), half);
    }

    void aDamagedJournalLineCostsOnlyItsChunk() {
        m_rig->interrupt(m_rig->get());
        const QString journal = "out/m.gguf.tensorscope-journal";
        m_rig->sandbox.overwrite(journal, m_rig->sandbox.read(journal).indexOf("\n1=") + 4, "?");
        TS_VERIFY_OK(m_rig->run(m_rig->get()));
        QCOMPARE(m_rig->takeChunksMoved(), half + 1);
    }

    void anotherLinkToTheSameFileResumesIt() {
        m_rig->interrupt(m_rig->fetch("owner/repo"));
        TS_VERIFY_OK(m_rig->run(m_rig->fetch("hf://owner/repo/m.gguf")));
        QCOMPARE(m_rig->takeChunksMoved(), half);
        QCOMPARE(m_rig->sandbox.list("out"), QStringList("m.gguf"));
        QVERIFY(m_rig->sandbox.read("out/m.gguf") == m_rig->model);
    }

    void aRenewedSignatureResumes() {
        m_rig->interrupt(m_rig->fetch(m_rig->plainLink() + "?X-Amz-Signature=old"));
        TS_VERIFY_OK(m_rig->run(m_rig->fetch(m_rig->plainLink() + "?X-Amz-Signature=new")));
        QCOMPARE(m_rig->takeChunksMoved(), half);
        QVERIFY(m_rig->sandbox.read("out/m.gguf") == m_rig->model);
    }

    void aSecondRunOnTheSameFileIsKeptOut() {
        // The second has a journal of its own, and a source that needs no server.
        const FetchRequest second = m_rig->fetch(m_rig->sandbox.write("local/m.gguf", chunkedModel(all, 1).build()));
        Result<QStringList> intruded;
        duringTheRun([&] { intruded = m_rig->run(second); });
        TS_VERIFY_OK(m_rig->run(m_rig->fetch(m_rig->plainLink())));
        TS_VERIFY_CODE(intruded, ErrorCode::Busy);
        QVERIFY(m_rig->sandbox.read("out/m.gguf") == m_rig->model);
    }

    void aJournalDoesNotSpeakForAFileThatAnotherTookOver() {
        m_rig->hub.put("other/m.gguf", chunkedModel(all, 1).build());
        m_rig->interrupt(m_rig->fetch(m_rig->plainLink()));
        m_rig->interrupt(m_rig->fetch(m_rig->hub.url() + "/plain/other/m.gguf"), 2);
        TS_VERIFY_OK(m_rig->run(m_rig->fetch(m_rig->plainLink())));
        QVERIFY(m_rig->sandbox.read("out/m.gguf") == m_rig->model);
    }

    void discardingSparesAFileThatAnotherTookOver() {
        m_rig->interrupt(m_rig->fetch("owner/repo"), 2);
        const QString firstJournal = "out/" + m_rig->sandbox.list("out").filter("journal").front();
        const QByteArray stale = m_rig->sandbox.read(firstJournal);
        m_rig->interrupt(m_rig->fetch("hf://owner/repo/m.gguf"));
        m_rig->sandbox.write(firstJournal, stale);
        TS_VERIFY_OK(discardRequest(m_rig->fetch("owner/repo")));
        TS_VERIFY_OK(m_rig->run(m_rig->fetch("hf://owner/repo/m.gguf")));
        QCOMPARE(m_rig->takeChunksMoved(), half);
    }

    void aNewCommitWithTheSameHashResumes() {
        m_rig->interrupt(m_rig->get());
        m_rig->hub.replaceAfter(0, "README.md", "new");
        TS_VERIFY_OK(m_rig->run(m_rig->get()));
        QCOMPARE(m_rig->takeChunksMoved(), half);
        const CheckpointPtr written = must(Sandbox::open(m_rig->get().output));
        QCOMPARE(findString(written->metadata, "tensorscope.commit"), viewOf(LoopbackHub::secondCommit));
    }

    void aNewCommitCostsOnlyTheShardThatChanged() {
        putShards();
        m_rig->interrupt(m_rig->fetch("owner/repo:Q8_0"), 10);
        m_rig->hub.replaceAfter(0, shardFileName("s-Q8_0", 1, 4), chunkedModel(3, 1).shard(0, 4, all).build());
        TS_VERIFY_OK(m_rig->run(m_rig->fetch("owner/repo:Q8_0")));
        QCOMPARE(m_rig->takeChunksMoved(), 3 + 2);
    }

    void aNewCommitKeepsUnfinishedWorkInTheCache() {
        putShards();
        const FetchRequest request{.source = "owner/repo:Q8_0"};
        m_rig->interrupt(request, 10);
        m_rig->hub.replaceAfter(0, shardFileName("s-Q8_0", 1, 4), chunkedModel(3, 1).shard(0, 4, all).build());
        TS_VERIFY_OK(m_rig->run(request));
        QCOMPARE(m_rig->takeChunksMoved(), 3 + 2);
        QCOMPARE(m_rig->sandbox.list("cache/tensorscope/v1/models").size(), 1);
    }

    void aFileInGitIsTheSameAfterANewCommit() {
        m_rig->hub.setStyle(LoopbackHub::Style::GitFiles);
        const FetchRequest request{.source = "owner/repo"};
        const QStringList first = must(m_rig->run(request));
        m_rig->hub.replaceAfter(0, "README.md", "new");
        m_rig->hub.takeCounts();
        QCOMPARE(must(m_rig->run(request)), first);
        QCOMPARE(m_rig->takeChunksMoved(), 0);
    }

    void aRenamedFileResumes() {
        m_rig->interrupt(m_rig->fetch("owner/repo"));
        m_rig->hub.put("new/m-Q8_0.gguf", m_rig->model);
        m_rig->hub.remove("m.gguf");
        TS_VERIFY_OK(m_rig->run(m_rig->fetch("owner/repo")));
        QCOMPARE(m_rig->takeChunksMoved(), half);
        QVERIFY(m_rig->sandbox.read("out/new/m-Q8_0.gguf") == m_rig->model);
    }

    void aSnapshotOfTheFolderCostsNothing() {
        m_rig->interrupt(m_rig->get());
        std::filesystem::create_hard_link(m_rig->sandbox.path(m_partial).toStdString(),
                                          m_rig->sandbox.path("snapshot").toStdString());
        TS_VERIFY_OK(m_rig->run(m_rig->get()));
        QCOMPARE(m_rig->takeChunksMoved(), half);
    }

    void linksThatDifferInMoreThanTheirSignatureShareNothing() {
        m_rig->interrupt(m_rig->fetch(m_rig->plainLink() + "?id=A&token=old"));
        const QByteArray other = chunkedModel(all, 1).build();
        m_rig->hub.put("m.gguf", other);
        TS_VERIFY_OK(m_rig->run(m_rig->fetch(m_rig->plainLink() + "?id=B&token=new")));
        QVERIFY(m_rig->sandbox.read("out/m.gguf") == other);
    }

    void pagesFromTheHubItselfCostNothing_data() {
        QTest::addColumn<int>("pages");
        QTest::addColumn<int>("shard");
        QTest::newRow("one for the first shard") << 1 << 1;
        QTest::newRow("one for a pinned shard") << 1 << 2;
        QTest::newRow("many for the first shard") << 15 << 1;
        QTest::newRow("many for a pinned shard") << 15 << 2;
    }

    void pagesFromTheHubItselfCostNothing() {
        QFETCH(int, pages);
        QFETCH(int, shard);
        putShards();
        const FetchRequest request = m_rig->fetch("owner/repo:Q8_0");
        m_rig->interrupt(request);
        m_rig->hub.replaceAfter(0, "README.md", "new");
        m_rig->hub.showPages(pages, shardFileName("s-Q8_0", shard, 4).toLatin1());
        TS_VERIFY_OK(m_rig->run(request));
        QCOMPARE(m_rig->takeChunksMoved(), half);
    }

    void oneWholeFileAtTheStartCostsNothing_data() {
        QTest::addColumn<bool>("isPlain");
        QTest::newRow("on the Hub") << false;
        QTest::newRow("at a link") << true;
    }

    void oneWholeFileAtTheStartCostsNothing() {
        QFETCH(bool, isPlain);
        const FetchRequest request = m_rig->fetch(isPlain ? m_rig->plainLink() : "owner/repo");
        m_rig->interrupt(request);
        m_rig->hub.tamperWith(1, 0, [this](Reply& reply) {
            reply.status = 200;
            reply.headers.removeLast();
            reply.body = m_rig->model;
        });
        Job job;
        TS_VERIFY_OK(m_rig->run(request, job));
        // The Hub counts the whole file that it began to send.
        QCOMPARE(m_rig->takeChunksMoved(), all + half);
        QCOMPARE(qint64(job.resumed()), half * chunkBytes);
    }

    void aChangedLocalBaseKeepsWhatCameFromTheDonor() {
        const QString base = m_rig->sandbox.write("base.gguf", chunkedModel(all, 1).build());
        const HybridRequest request{
            .base = base, .takes = {{"owner/repo", R"(blk\.[0-9]\.)"}}, .output = m_rig->get().output};
        m_rig->interrupt(request);
        m_rig->sandbox.write("base.gguf", m_rig->model);
        platform::touch(base);
        TS_VERIFY_OK(m_rig->run(request));
        QCOMPARE(m_rig->takeChunksMoved(), 10 - half);
        QVERIFY(m_rig->hasTensorsOf(m_rig->model));
    }

    void aWrongByteCostsOneShardAndNoSecondRun() {
        const QByteArrayList shards = putShards();
        m_rig->hub.tamperWith(1, chunkBytes, [](Reply& reply) { reply.body[7] = char(~reply.body[7]); });
        TS_VERIFY_OK(m_rig->run(m_rig->fetch("owner/repo:Q8_0")));
        QCOMPARE(m_rig->takeChunksMoved(), all + 3);
        QVERIFY(m_rig->sandbox.read("out/" + shardFileName("s-Q8_0", 1, 4)) == shards.front());
    }

    void aShardThatStaysBadSparesTheOthers() {
        putShards();
        m_rig->hub.setTamper([](Reply& reply) {
            if (reply.path.contains("00003-of"))
                reply.body[7] = char(~reply.body[7]);
        });
        TS_VERIFY_CODE(m_rig->run(m_rig->fetch("owner/repo:Q8_0")), ErrorCode::Damaged);
        m_rig->hub.setTamper({});
        m_rig->hub.takeCounts();
        TS_VERIFY_OK(m_rig->run(m_rig->fetch("owner/repo:Q8_0")));
        QCOMPARE(m_rig->takeChunksMoved(), 3);
    }

    void anotherRequestDoesNotDiscardMuchUnasked() {
        m_rig->interrupt(m_rig->get());
        GetRequest other = m_rig->get();
        other.selection.layers = NumberSet::of({all - 1});
        m_rig->options.expendableBytes = chunkBytes;
        TS_VERIFY_CODE(m_rig->run(other), ErrorCode::Exists);
        TS_VERIFY_OK(m_rig->run(m_rig->get()));
        QCOMPARE(m_rig->takeChunksMoved(), half);
    }

    void anotherRequestMayDiscardWhenToldToReplace() {
        m_rig->interrupt(m_rig->get());
        GetRequest other = m_rig->get();
        other.selection.layers = NumberSet::of({all - 1});
        m_rig->options.expendableBytes = chunkBytes;
        m_rig->options.existing = Existing::Replace;
        TS_VERIFY_OK(m_rig->run(other));
        QCOMPARE(m_rig->sandbox.list("out"), QStringList("m.gguf"));
    }

    void aRunThatEndedAmongItsRenamesIsCompleted_data() {
        QTest::addColumn<bool>("isTamperedWith");
        QTest::newRow("as it was left") << false;
        QTest::newRow("with a renamed shard changed") << true;
    }

    void aRunThatEndedAmongItsRenamesIsCompleted() {
        QFETCH(bool, isTamperedWith);
        const HybridRequest request{.base = "owner/repo", .splitBytes = 7 * chunkBytes, .output = m_rig->get().output};
        const QString first = "out/" + shardFileName("m", 1, 2);
        const QString second = "out/" + shardFileName("m", 2, 2);
        // The first shard is renamed last, and finds its name taken.
        duringTheRun([&] { m_rig->sandbox.write(first, "in the way"); });
        TS_VERIFY_CODE(m_rig->run(request), ErrorCode::Exists);
        QFile::remove(m_rig->sandbox.path(first));
        m_rig->hub.takeCounts();

        if (isTamperedWith) {
            m_rig->sandbox.overwrite(second, chunkBytes, "scribble");
            TS_VERIFY_CODE(m_rig->run(request), ErrorCode::Exists);
        } else {
            TS_VERIFY_OK(m_rig->run(request));
            QCOMPARE(problemsOf(must(Sandbox::open(m_rig->sandbox.path(first)))->problems), QString());
        }
        QCOMPARE(m_rig->takeChunksMoved(), 0);
    }
};

TS_SUITE("resume", ResumeTest);

#include "resume_test.moc"
