#include "support/download_rig.h"

#include <tensorscope/transfer/estimate.h>

using namespace tensorscope;
using namespace tensorscope::test;

/// What a request would cost, and where it could go.
class EstimateTest : public QObject {
    Q_OBJECT

    static Result<Estimate> estimate(const DownloadRig& rig, const Request& request, const QStringList& inputs = {}) {
        Job job;
        return estimateRequest(Storage(rig.environment), request, inputs, job);
    }

private slots:

    void theRoomNeededIsTheSizeOfWhatIsThenWritten() {
        const DownloadRig rig;
        const Estimate expected = must(estimate(rig, rig.get()));
        QCOMPARE(rig.sandbox.list("out"), QStringList());
        QCOMPARE(must(rig.run(rig.get())), expected.files);
        QCOMPARE(uint64_t(rig.sandbox.read("out/m.gguf").size()), expected.neededBytes);
    }

    void aResumedRequestNeedsLessRoom() {
        DownloadRig rig;
        const uint64_t whole = must(estimate(rig, rig.get())).neededBytes;
        rig.interrupt(rig.get());
        const UnfinishedWork work = unfinishedWorkOf(rig.get());
        QCOMPARE(work.total, whole);
        QVERIFY(work.done >= uint64_t(chunkBytes) * DownloadRig::chunks / 2 && work.done < whole);
        QVERIFY(must(estimate(rig, rig.get())).neededBytes <= whole - work.done);
    }

    void tooLittleRoomIsADiskError() {
        TS_VERIFY_OK(Estimate{.neededBytes = 10, .freeBytes = 10}.checkRoom());
        TS_VERIFY_OK(Estimate{.neededBytes = 10}.checkRoom());
        TS_VERIFY_CODE((Estimate{.neededBytes = 11, .freeBytes = 10}.checkRoom()), ErrorCode::Disk);
    }

    void aFetchMayKeepOnlyAFileOfTheRightSize() {
        const DownloadRig rig;
        rig.sandbox.write("out/m.gguf", rig.model);
        QVERIFY(!must(estimate(rig, rig.fetch())).mustReplace);
        QVERIFY(must(estimate(rig, rig.get())).mustReplace);
        rig.sandbox.write("out/m.gguf", "older");
        QVERIFY(must(estimate(rig, rig.fetch())).mustReplace);
    }

    void anInputIsNoOutput() {
        const DownloadRig rig;
        TS_VERIFY_CODE(estimate(rig, rig.get(), {rig.sandbox.write("out/m.gguf", "a plan")}), ErrorCode::Mismatch);
    }

    void aFreePathPassesOverWhatIsInUse_data() {
        QTest::addColumn<QStringList>("there");
        QTest::addColumn<QString>("wanted");
        QTest::addColumn<QString>("free");
        QTest::newRow("nothing") << QStringList{"other.gguf"} << "m.gguf"
                                 << "m.gguf";
        QTest::newRow("files") << QStringList{"m.gguf", "m-2.gguf"} << "m.gguf"
                               << "m-3.gguf";
        QTest::newRow("journal") << QStringList{"m.gguf.tensorscope-journal"} << "m.gguf"
                                 << "m-2.gguf";
        QTest::newRow("shards") << QStringList{"m-00001-of-00003.gguf"} << "m.gguf"
                                << "m-2.gguf";
        QTest::newRow("dots") << QStringList{"GLM-5.2.gguf"} << "GLM-5.2.gguf"
                              << "GLM-5.2-2.gguf";
        QTest::newRow("folder") << QStringList{"GLM-5.2-subset/a.npy"} << "GLM-5.2-subset"
                                << "GLM-5.2-subset-2";
    }

    void aFreePathPassesOverWhatIsInUse() {
        QFETCH(const QStringList, there);
        QFETCH(const QString, wanted);
        QFETCH(const QString, free);
        const Sandbox sandbox;
        for (const QString& name : there)
            sandbox.write("out/" + name, "x");
        QCOMPARE(freeOutputPath(sandbox.path("out/" + wanted)), sandbox.path("out/" + free));
    }

    void aFreePathPassesOverWhatJobsOwn() {
        const Sandbox sandbox;
        const QString wanted = sandbox.path("m.gguf");
        QCOMPARE(freeOutputPath(wanted, {resolvedPath(wanted)}), sandbox.path("m-2.gguf"));
    }

    void aDryRunOfAFetchNamesItsFilesAndWritesNothing() {
        const DownloadRig rig;
        const Json json =
            Sandbox::run({"fetch", "owner/repo", "-o", rig.sandbox.path("out"), "--dry-run", "--json"}).json();
        QCOMPARE(json["file_bytes"].toUnsigned(), uint64_t(rig.model.size()));
        QCOMPARE(json["files"].texts(), QStringList(rig.sandbox.path("out/m.gguf")));
        QCOMPARE(rig.sandbox.list("out"), QStringList());
    }
};

TS_SUITE("estimate", EstimateTest);

#include "estimate_test.moc"
