// How a repair treats a file in a store: the Hub client's cache, Ollama's blobs and our own cache.
#include "support/mend_rig.h"

#include <QFileInfo>

#include <filesystem>

using namespace tensorscope;
using namespace tensorscope::test;

class RepairStoresTest : public QObject {
    Q_OBJECT

private slots:

    void aDamagedBlobIsReplacedWholeByWhatItsNamePromises() {
        TS_NEEDS_SYMBOLIC_LINKS();
        MendRig rig;
        const QString link = rig.cacheAsHubClient();
        const QString blob = QFileInfo(link).symLinkTarget();
        QVERIFY(QFile::resize(blob, rig.size() - 1000));
        const uint64_t node = nodeOf(blob);
        const CommandResult result = Sandbox::run({"repair", link});
        QVERIFY2(result.status == 0, qPrintable(result.err));
        QCOMPARE(QFileInfo(link).symLinkTarget(), blob);
        QVERIFY(nodeOf(blob) != node);
        QVERIFY(rig.sandbox.read(blob) == rig.published["m.gguf"]);
        QCOMPARE(rig.sandbox.list("hub/models--owner--repo/blobs").size(), 1);
    }

    void anUpdateInTheHubCacheGetsItsOwnBlobAndSnapshot() {
        TS_NEEDS_SYMBOLIC_LINKS();
        MendRig rig;
        const QString link = rig.cacheAsHubClient();
        const QByteArray old = rig.published["m.gguf"];
        rig.model.eos = ChatModel::endOfText;
        rig.upload();
        const QString newLink = QString(link).replace(LoopbackHub::firstCommit, LoopbackHub::secondCommit);
        for (const qint64 mostBytes : {rig.size() / 20, qint64(0)}) {
            rig.hub.takeCounts();
            const Json result = Sandbox::run({"repair", link, "--json"}).json();
            QVERIFY(rig.hub.takeCounts().bytes <= mostBytes);
            QCOMPARE(result["files"].items()[0]["path"].text(), newLink);
        }
        QVERIFY(rig.sandbox.read(link) == old);
        QVERIFY(rig.sandbox.read(newLink) == rig.published["m.gguf"]);
        QCOMPARE(std::filesystem::read_symlink(newLink.toStdString()).string(),
                 "../../blobs/" + hashOf(rig.published["m.gguf"]));
    }

    /// The Hub's client keeps files so where it may make no links, as on most Windows machines.
    void aHubCacheWithoutLinksIsMendedInPlaceAndUpdatedBeside() {
        MendRig rig;
        const QByteArray old = rig.published["m.gguf"];
        const QString snapshots = "hub/models--owner--repo/snapshots/";
        const QString path = rig.sandbox.write(snapshots + LoopbackHub::firstCommit + "/m.gguf", old);
        rig.sandbox.write("hub/models--owner--repo/refs/main", LoopbackHub::firstCommit);
        rig.flipBit(path, 2'000'000);
        const CommandResult mended = Sandbox::run({"repair", path});
        QVERIFY2(mended.status == 0, qPrintable(mended.err));
        QVERIFY(rig.sandbox.read(path) == old);

        rig.model.eos = ChatModel::endOfText;
        rig.upload();
        const CommandResult updated = Sandbox::run({"repair", path});
        QVERIFY2(updated.status == 0, qPrintable(updated.err));
        QVERIFY(rig.sandbox.read(path) == old);
        QVERIFY(rig.sandbox.read(snapshots + LoopbackHub::secondCommit + "/m.gguf") == rig.published["m.gguf"]);
    }

    void ollamasBlobIsNeverGivenOtherContent() {
        MendRig rig;
        const QByteArray old = rig.published["m.gguf"];
        const QString blob = rig.sandbox.write("ollama/blobs/sha256-" + QString::fromStdString(hashOf(old)), old);
        rig.model.eos = ChatModel::endOfText;
        rig.upload();
        const CommandResult refused = Sandbox::run(QStringList{"repair", blob, "--force"} + fromHub);
        QCOMPARE(refused.status, 1);
        TS_VERIFY_CONTAINS(refused.err, "-o");
        QCOMPARE(Sandbox::run(QStringList{"repair", blob, "-o", rig.sandbox.path("out")} + fromHub).status, 0);
        QVERIFY(rig.isRight());
        QVERIFY(rig.sandbox.read(blob) == old);
    }

    void aDamagedCopyInOurCacheIsMendedRatherThanDropped() {
        MendRig rig;
        const QString path = Sandbox::run({"fetch", "owner/repo"}).out.trimmed();
        rig.flipBit(path, 2'000'000);
        rig.hub.takeCounts();
        QCOMPARE(Sandbox::run({"repair", path}).status, 0);
        QCOMPARE(Sandbox::run({"fetch", "owner/repo"}).out.trimmed(), path);
        QVERIFY(rig.hub.takeCounts().bytes < rig.size() / 20);
        QVERIFY(rig.sandbox.read(path) == rig.published["m.gguf"]);
    }
};

TS_SUITE("repair_stores", RepairStoresTest);

#include "repair_stores_test.moc"
