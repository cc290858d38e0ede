#include "support/mend_rig.h"

#include <tensorscope/mending/verify.h>

#include <QDir>
#include <QDirIterator>

using namespace tensorscope;
using namespace tensorscope::test;

namespace {

QString statesOf(const CommandResult& result) {
    QStringList states;
    const Json json = result.json();
    for (const Json& file : json["files"].items())
        states << file["state"].text();
    return states.join(' ');
}

} // namespace

class VerifyTest : public QObject {
    Q_OBJECT

private slots:

    void eachShardIsComparedWithItsPublishedHash() {
        MendRig rig({}, 3);
        rig.download();
        const CommandResult intact = rig.run("verify");
        QCOMPARE(intact.status, 0);
        QVERIFY(intact.json()["matches"].isTrue());
        QCOMPARE(rig.moved, 0);

        const QString second = "m-00002-of-00003.gguf";
        rig.flipBit("out/" + second, 1'000'000);
        QVERIFY(QFile::remove(rig.sandbox.path("out/m-00003-of-00003.gguf")));
        const CommandResult result = rig.run("verify");
        QCOMPARE(result.status, 1);
        QCOMPARE(statesOf(result), "matches damaged missing");
        const Json json = result.json();
        QVERIFY(!json["matches"].isTrue());
        const Json& damaged = json["files"].items()[1];
        QCOMPARE(damaged["path"].text(), rig.sandbox.path("out/" + second));
        QCOMPARE(damaged["sha256"].string(), hashOf(rig.sandbox.read("out/" + second)));
        QCOMPARE(damaged["published"].string(), hashOf(rig.published[second]));
        QVERIFY(json["files"].items()[2]["sha256"].isNull());
    }

    void anUnknownOriginAsksForOne() {
        MendRig rig;
        rig.copy();
        for (const char* command : {"verify", "repair"}) {
            const CommandResult result = rig.run(command);
            QCOMPARE(result.status, 1);
            TS_VERIFY_CONTAINS(result.err, "--from");
        }
    }

    void theLocalNamePicksAmongARepositorysModels_data() {
        QTest::addColumn<QString>("name");
        QTest::newRow("the same name") << "chat-Q8_0.gguf";
        QTest::newRow("the same label") << "mine.q8_0.gguf";
        QTest::newRow("the same size") << "mine.gguf";
    }

    void theLocalNamePicksAmongARepositorysModels() {
        QFETCH(QString, name);
        MendRig rig;
        rig.hub.put("chat-Q4_K_M.gguf", smallMoe("Q4_K").build());
        rig.hub.put("chat-Q8_0.gguf", smallMoe("Q8_0").build());
        const QString path = rig.sandbox.write("folder/" + name, smallMoe("Q8_0").build());
        QCOMPARE(Sandbox::run(QStringList{"verify", path} + fromHub).status, 0);
        QCOMPARE(Sandbox::run(QStringList{"verify", rig.sandbox.path("folder")} + fromHub).status, 0);
        QCOMPARE(Sandbox::run({"verify", path, "--from", "owner/repo:Q4_K_M"}).status, 1);
    }

    void anOlderRevisionIsToldFromDamage_data() {
        QTest::addColumn<QString>("how");
        QTest::addColumn<QString>("ifDamaged");
        QTest::newRow("by our record") << "download"
                                       << "damaged";
        QTest::newRow("by the blob's name") << "cache"
                                            << "damaged";
        QTest::newRow("by the Hub client's note") << "folder"
                                                  << "damaged";
        QTest::newRow("by the repository's history") << "copy"
                                                     << "differs";
    }

    void anOlderRevisionIsToldFromDamage() {
        QFETCH(QString, how);
        QFETCH(QString, ifDamaged);
        if (how == "cache")
            TS_NEEDS_SYMBOLIC_LINKS();
        MendRig rig;
        QString path = rig.path();
        if (how == "download")
            rig.download();
        else if (how == "cache")
            path = rig.cacheAsHubClient();
        else
            rig.copy();
        if (how == "folder")
            rig.sandbox.write("out/.cache/huggingface/download/m.gguf.metadata",
                              LoopbackHub::firstCommit + '\n' + hashOf(rig.published["m.gguf"]).c_str() + "\n1.5\n");
        if (how != "copy")
            rig.hub.showPages(100, "/commits/", 404);
        rig.model.eos = ChatModel::endOfText;
        rig.upload();

        const bool knowsOrigin = how == "download" || how == "cache";
        const QStringList command = QStringList{"verify", path, "--json"} + (knowsOrigin ? QStringList() : fromHub);
        QCOMPARE(statesOf(Sandbox::run(command)), "outdated");
        QCOMPARE(Sandbox::run(command).status, 1);
        rig.flipBit(QFileInfo(path).canonicalFilePath(), 2'000'000);
        QCOMPARE(statesOf(Sandbox::run(command)), ifDamaged);
    }

    void anIntactDownloadOfAnotherModelIsNoOlderRevision() {
        MendRig rig;
        rig.download();
        rig.hub.put("other-Q4_0.gguf", smallMoe("Q4_0").build());
        QCOMPARE(statesOf(rig.run("verify", {"--from", "owner/repo:Q4_0"})), "differs");
    }

    void theHubCacheIsKnownByAnyNameOfAFile() {
        TS_NEEDS_SYMBOLIC_LINKS();
        MendRig rig;
        const QString link = rig.cacheAsHubClient();
        rig.sandbox.link(link, "alias.gguf");
        const Storage storage(Sandbox::environment());
        for (const QString& name : {link, QFileInfo(link).symLinkTarget(), rig.sandbox.path("alias.gguf"),
                                    rig.sandbox.path("hub/models--owner--repo")})
            QCOMPARE(originOf(storage, name), "hf://owner/repo@main/m.gguf");
    }

    void aMovedDownloadKeepsItsOriginAndANamesakeGetsNone() {
        MendRig rig;
        rig.download();
        const Storage storage(Sandbox::environment());
        QCOMPARE(originOf(storage, rig.sandbox.write("copy/m.gguf", rig.published["m.gguf"])), "");
        QVERIFY(QDir().rename(rig.sandbox.path("out"), rig.sandbox.path("moved")));
        QCOMPARE(originOf(storage, rig.sandbox.path("moved/m.gguf")), "hf://owner/repo@main/m.gguf");
        QCOMPARE(originOf(storage, rig.sandbox.write("other/m.gguf", ChatModel{.layerTypes = {{0, "F16"}}}.build())),
                 "");
    }

    void withoutTheServerTheDownloadsHashStandsIn() {
        MendRig rig;
        rig.download();
        QCOMPARE(Sandbox::run({"cache", "clear"}).status, 0);
        qputenv("HF_HUB_OFFLINE", "1");
        const CommandResult result = rig.run("verify");
        QCOMPARE(result.status, 0);
        TS_VERIFY_CONTAINS(result.err, "shows no update");
        rig.flipBit(MendRig::firstName, 2'000'000);
        QCOMPARE(statesOf(rig.run("verify")), "damaged");
    }

    void ollamasBlobIsComparedWithItsName() {
        const MendRig rig;
        const QByteArray& file = rig.published.at("m.gguf");
        const QString blob = rig.sandbox.write("ollama/blobs/sha256-" + QString::fromStdString(hashOf(file)), file);
        QCOMPARE(Sandbox::run({"verify", blob}).status, 0);
        rig.flipBit(blob, 9);
        QCOMPARE(statesOf(Sandbox::run({"verify", blob, "--json"})), "damaged");
    }

    void everyWayOfPublishingAHashIsUnderstood_data() {
        QTest::addColumn<LoopbackHub::Style>("style");
        QTest::newRow("git") << LoopbackHub::Style::GitFiles;
        QTest::newRow("git with SHA-256") << LoopbackHub::Style::GitFilesInSha256Repository;
        QTest::newRow("no commit") << LoopbackHub::Style::WithoutCommit;
        QTest::newRow("only listed") << LoopbackHub::Style::HashOnlyInListing;
    }

    void everyWayOfPublishingAHashIsUnderstood() {
        QFETCH(LoopbackHub::Style, style);
        MendRig rig({.layers = 4});
        rig.hub.setStyle(style);
        rig.download();
        const Json json = rig.run("verify").json();
        QVERIFY(json["matches"].isTrue());
        QCOMPARE(json["files"].items()[0]["sha256"].string(), hashOf(rig.published["m.gguf"]));
        rig.flipBit(MendRig::firstName, 300'000);
        QVERIFY(rig.run("repair").json()["verified"].isTrue());
        QVERIFY(rig.isRight());
    }

    void aPlainLinkHasNoHashToMatch() {
        MendRig rig;
        rig.copy();
        const CommandResult result = rig.run("verify", {"--from", rig.hub.url() + "/plain/m.gguf"});
        QCOMPARE(result.status, 1);
        QCOMPARE(statesOf(result), "unknown");
    }

    void recordsHoldNoSignatureAndDamagedOnesAreIgnored() {
        MendRig rig;
        const QString link = rig.hub.url() + "/signed/m.gguf?Signature=" + LoopbackHub::linkSignature;
        QCOMPARE(Sandbox::run({"fetch", link, "-o", rig.sandbox.path("signed")}).status, 0);
        rig.download();
        int records = 0;
        for (QDirIterator files(rig.sandbox.path("data"), QDir::Files, QDirIterator::Subdirectories);
             files.hasNext();) {
            const QByteArray text = rig.sandbox.read(files.next());
            QVERIFY(!text.contains(LoopbackHub::linkSignature.toUtf8()));
            rig.sandbox.write(files.filePath(), text.left(text.size() / 2));
            ++records;
        }
        QCOMPARE(records, 3);
        rig.flipBit(MendRig::firstName, 300'000);
        QCOMPARE(rig.run("repair", fromHub).status, 0);
        QVERIFY(rig.isRight());
    }
};

TS_SUITE("verify", VerifyTest);

#include "verify_test.moc"
