// How little a repair fetches, for each kind of difference. The bytes are counted by the server.
#include "support/mend_rig.h"

#include <tensorscope/core/file_digest.h>

#include <QDir>

using namespace tensorscope;
using namespace tensorscope::test;

/// Repairs, and checks the result, the proof, the reported cost, that nothing is left over, and the bound.
#define TS_VERIFY_MENDS(rig, arguments, mostBytes)                                                                     \
    do {                                                                                                               \
        const CommandResult tsRepair = (rig).run("repair", arguments);                                                 \
        QVERIFY2(tsRepair.status == 0, qPrintable(tsRepair.err));                                                      \
        QVERIFY((rig).isRight());                                                                                      \
        QVERIFY(tsRepair.json()["verified"].isTrue());                                                                 \
        QCOMPARE(qint64(*tsRepair.json()["download_bytes"].toUnsigned()), (rig).moved);                                \
        QCOMPARE((rig).sandbox.list("out").filter("tensorscope"), QStringList());                                      \
        QVERIFY2((rig).moved <= qint64(mostBytes), qPrintable(fillIn("%1 of %2", (rig).moved, (rig).size())));         \
    } while (false)

class RepairCostTest : public QObject {
    Q_OBJECT

private slots:

    void aFlippedBitInOurDownloadCostsOneChunk() {
        MendRig rig({.rows = 11'500});
        QVERIFY(rig.size() > 100'000'000);
        rig.download();
        const uint64_t node = nodeOf(rig.path());
        rig.flipBit(MendRig::firstName, 61'234'567);
        TS_VERIFY_MENDS(rig, {}, ChunkSums::chunkBytesFor(rig.size()));
        QCOMPARE(nodeOf(rig.path()), node);
    }

    void aFlippedBitAnywhereInTheHeaderIsMended_data() {
        QTest::addColumn<bool>("isOurDownload");
        QTest::newRow("with a record") << true;
        QTest::newRow("without") << false;
    }

    void aFlippedBitAnywhereInTheHeaderIsMended() {
        QFETCH(bool, isOurDownload);
        MendRig rig({.layers = 8, .rows = 1024});
        if (isOurDownload)
            rig.download();
        const qint64 dataStart = qint64(modelOf(rig.published["m.gguf"])->shards.front().dataStart);
        for (qint64 offset = 0; offset < dataStart; offset += 13) {
            if (!isOurDownload)
                QDir(rig.sandbox.path("data")).removeRecursively();
            rig.copy();
            rig.flipBit(MendRig::firstName, offset);
            TS_VERIFY_MENDS(rig, fromHub, rig.size() / (isOurDownload ? 10 : 5));
        }
    }

    void aFileThatIsCutShortCostsItsEnd() {
        MendRig rig;
        rig.copy();
        QVERIFY(QFile::resize(rig.path(), rig.size() * 9 / 10));
        TS_VERIFY_MENDS(rig, fromHub, rig.size() * 12 / 100);
    }

    void aFileThatIsTooLongIsCut() {
        MendRig rig;
        rig.sandbox.write(MendRig::firstName, rig.published["m.gguf"] + randomBytes(5000, 1));
        TS_VERIFY_MENDS(rig, fromHub, rig.size() * 3 / 100);
    }

    void zerosAndWildScalesAreFoundWithoutARecord_data() {
        QTest::addColumn<QByteArray>("damage");
        QTest::newRow("a megabyte of zeros") << QByteArray(1'000'000, '\0');
        QTest::newRow("one NaN scale") << QByteArray(34, '\xFF');
        QTest::newRow("many NaN scales") << QByteArray(200'000, '\xFF');
        QTest::newRow("other bytes") << randomBytes(100'000, 5);
    }

    void zerosAndWildScalesAreFoundWithoutARecord() {
        QFETCH(QByteArray, damage);
        // Each tensor is a quarter of the file, so finding the tensor is not enough.
        MendRig rig({.layers = 4, .rows = 16'000});
        rig.copy();
        rig.sandbox.overwrite(MendRig::firstName, 14'000'001, damage);
        const uint64_t planned =
            *rig.run("repair", fromHub + QStringList("--dry-run")).json()["download_bytes"].toUnsigned();
        QVERIFY(!rig.isRight());
        TS_VERIFY_MENDS(rig, fromHub, rig.size() / 10);
        QCOMPARE(qint64(planned), rig.moved);
    }

    void zerosThatArePublishedAreNotFetched() {
        MendRig rig;
        QByteArray& file = rig.published["m.gguf"];
        file.replace(1'000'000, 2'000'000, QByteArray(2'000'000, '\0'));
        rig.hub.put("m.gguf", file);
        rig.copy();
        rig.sandbox.overwrite(MendRig::firstName, 4'000'000, QByteArray(50'000, '\0'));
        TS_VERIFY_MENDS(rig, fromHub, rig.size() / 20);
    }

    void aNewHeaderCostsTheHeader_data() {
        QTest::addColumn<QByteArray>("chatTemplate");
        QTest::addColumn<bool>("isOurDownload");
        QTest::addColumn<bool>("staysInPlace");
        const QByteArray old = ChatModel().chatTemplate;
        QTest::newRow("longer") << old + QByteArray(3000, 'x') << true << false;
        QTest::newRow("shorter, without a record") << QByteArray("{{ messages }}") << false << false;
        QTest::newRow("as long") << old.toUpper() << true << true;
    }

    void aNewHeaderCostsTheHeader() {
        QFETCH(QByteArray, chatTemplate);
        QFETCH(bool, isOurDownload);
        QFETCH(bool, staysInPlace);
        MendRig rig;
        if (isOurDownload)
            rig.download();
        else
            rig.copy();
        const uint64_t node = nodeOf(rig.path());
        rig.model.chatTemplate = chatTemplate;
        rig.upload();
        TS_VERIFY_MENDS(rig, isOurDownload ? QStringList() : fromHub, rig.size() * 3 / 100);
        QCOMPARE(nodeOf(rig.path()) == node, staysInPlace);
    }

    void requantizedTensorsCostThemselves() {
        MendRig rig;
        rig.copy();
        rig.model.layerTypes = {{3, "Q4_K"}, {4, "Q4_K"}, {20, "F16"}};
        rig.upload();
        const uint64_t changed = 2 * rig.model.layerBytes("Q4_K") + rig.model.layerBytes("F16");
        TS_VERIFY_MENDS(rig, fromHub, changed + rig.size() * 3 / 100);
    }

    void tensorsWithNewValuesOfTheSameTypeAreFoundBySamples() {
        MendRig rig({.layers = 48});
        rig.download();
        const uint64_t node = nodeOf(rig.path());
        rig.model.layerSeeds = {{7, 1}, {46, 1}};
        rig.upload();
        TS_VERIFY_MENDS(rig, {}, 2 * rig.model.layerBytes() + rig.size() * 3 / 100);
        // A kill must not leave a mixture of the two revisions.
        QVERIFY(nodeOf(rig.path()) != node);
    }

    void aMissingShardCostsItself_data() {
        QTest::addColumn<QString>("name");
        QTest::newRow("the one that is named") << "m-00001-of-00004.gguf";
        QTest::newRow("another") << "m-00003-of-00004.gguf";
    }

    void aMissingShardCostsItself() {
        QFETCH(QString, name);
        MendRig rig({}, 4);
        rig.download();
        QVERIFY(QFile::remove(rig.sandbox.path("out/" + name)));
        TS_VERIFY_MENDS(rig, {}, rig.published[name].size());
    }

    void aNewSplitIsMadeFromTheOldShards() {
        MendRig rig({}, 2);
        rig.download();
        const QString old = rig.path();
        rig.upload(3);
        rig.hub.takeCounts();
        const CommandResult result = Sandbox::run({"repair", old});
        QVERIFY2(result.status == 0, qPrintable(result.err));
        QVERIFY(rig.isRight());
        QVERIFY(rig.hub.takeCounts().bytes < rig.size() / 10);
        QVERIFY(QFile::exists(old));
        TS_VERIFY_CONTAINS(result.err, "m-00002-of-00002.gguf");
    }

    void anOldRevisionThatIsAlsoDamagedCostsItsHeaderAndAChunk() {
        MendRig rig;
        rig.download();
        rig.flipBit(MendRig::firstName, 4'000'000);
        rig.model.name = QByteArray(100, 'n');
        rig.upload();
        TS_VERIFY_MENDS(rig, {}, rig.size() / 20);
    }

    void aFlippedBitWithoutARecordIsSearchedUntilTheHashAgrees_data() {
        QTest::addColumn<int>("percent");
        QTest::newRow("early") << 20;
        QTest::newRow("at the end") << 100;
    }

    void aFlippedBitWithoutARecordIsSearchedUntilTheHashAgrees() {
        QFETCH(int, percent);
        MendRig rig;
        rig.copy();
        rig.flipBit(MendRig::firstName, rig.size() * percent / 100 - 9);
        const Json plan = rig.run("repair", fromHub + QStringList("--dry-run")).json();
        QVERIFY(plan["needs_search"].isTrue());
        QVERIFY(qint64(*plan["download_bytes"].toUnsigned()) >= rig.size());
        TS_VERIFY_MENDS(rig, fromHub, rig.size() * (percent + 6) / 100);
    }

    void verifyingAnIntactCopyMakesItsNextRepairCheap() {
        MendRig rig;
        rig.copy();
        QCOMPARE(rig.run("verify", fromHub).status, 0);
        rig.flipBit(MendRig::firstName, rig.size() - 9);
        TS_VERIFY_MENDS(rig, fromHub, ChunkSums::chunkBytesFor(rig.size()));
    }

    void anIntactModelCostsNothing() {
        MendRig rig({}, 3);
        rig.copy();
        TS_VERIFY_MENDS(rig, fromHub, 0);
    }

    void joinedPartsAreMendedAsOneFile() {
        MendRig rig;
        const QByteArray whole = rig.published["m.gguf"];
        rig.hub.remove("m.gguf");
        rig.hub.put("m.gguf.part1of2", whole.first(3'000'001));
        rig.hub.put("m.gguf.part2of2", whole.sliced(3'000'001));
        rig.copy();
        QCOMPARE(rig.run("verify", fromHub).status, 0);
        rig.sandbox.overwrite(MendRig::firstName, 2'950'000, QByteArray(100'000, '\0'));
        TS_VERIFY_MENDS(rig, fromHub, rig.size() / 10);
        QCOMPARE(rig.run("verify").status, 0);
        qputenv("HF_HUB_OFFLINE", "1");
        QCOMPARE(rig.run("verify").json()["files"].items()[0]["state"].text(), "unknown");
    }

    void safetensorsAreMendedToo() {
        MendRig rig;
        const auto fileWith = [](const QByteArray& note) {
            return safetensorsFile(R"({"__metadata__":{"note":")" + note +
                                       R"("},"w":{"dtype":"U8","shape":[3000000],"data_offsets":[0,3000000]}})",
                                   randomBytes(3'000'000, 1));
        };
        rig.hub.remove("m.gguf");
        rig.published = {{"m.safetensors", fileWith("a longer note")}};
        rig.hub.put("m.safetensors", rig.published["m.safetensors"]);
        rig.sandbox.write("out/m.safetensors", fileWith("old"));
        TS_VERIFY_MENDS(rig, fromHub, rig.size() / 20);
    }
};

TS_SUITE("repair_cost", RepairCostTest);

#include "repair_cost_test.moc"
