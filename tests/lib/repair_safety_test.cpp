// What a repair must never lose or spoil.
#include "support/cli_process.h"
#include "support/mend_rig.h"

#include <tensorscope/mending/repair.h>

#include <QDir>
#include <QProcess>

#include <filesystem>

using namespace tensorscope;
using namespace tensorscope::test;

namespace {

RepairPlan planFor(const MendRig& rig) {
    Job job;
    return must(planRepair(Storage(Sandbox::environment()), {.local = rig.path(), .source = "owner/repo"}, job));
}

Result<RepairOutcome> carryOut(const RepairPlan& plan, Job& job) {
    return runRepair(Storage(Sandbox::environment()), plan, {.workers = 1}, job);
}

/// Cancels once the Hub is asked for the bytes at `offset` or later.
Result<RepairOutcome> interruptAt(MendRig& rig, qint64 offset) {
    const RepairPlan plan = planFor(rig);
    Job job;
    rig.hub.setTamper([&job, offset](LoopbackHub::Reply& reply) {
        const bool isSample = reply.body.size() < 1000;
        if (reply.start < offset || isSample)
            return;
        job.cancel();
        // Otherwise the bytes would race the cancel.
        reply.becomeRefusal(503);
    });
    Result<RepairOutcome> outcome = carryOut(plan, job);
    rig.hub.setTamper({});
    return outcome;
}

/// Whether each byte is as it was, or as it is published.
bool isNoWorse(const QByteArray& now, const QByteArray& before, const QByteArray& published) {
    if (now.size() < before.size() || now.size() > published.size())
        return false;
    for (qsizetype i = 0; i < now.size(); ++i)
        if (now[i] != published[i] && (i >= before.size() || now[i] != before[i]))
            return false;
    return true;
}

} // namespace

class RepairSafetyTest : public QObject {
    Q_OBJECT

private slots:

    void aDryRunShowsTheChangesAndWritesNothing() {
        MendRig rig;
        rig.download();
        const QByteArray before = rig.sandbox.read(MendRig::firstName);
        rig.model.eos = ChatModel::endOfText;
        rig.model.chatTemplate += "{{ more }}\n";
        rig.model.layerTypes = {{2, "Q4_K"}};
        rig.upload();
        const CommandResult result = Sandbox::run({"repair", rig.path(), "--dry-run"});
        QCOMPARE(result.status, 0);
        TS_VERIFY_CONTAINS(result.out, R"(7 "<|im_end|>" → 6 "<|endoftext|>")");
        TS_VERIFY_CONTAINS(result.out, "\n+ {{ more }}\n");
        TS_VERIFY_CONTAINS(result.out, "blk.2.ffn_up.weight: Q8_0 → Q4_K");
        QCOMPARE(rig.sandbox.list("out"), QStringList("m.gguf"));
        QVERIFY(rig.sandbox.read(MendRig::firstName) == before);
    }

    void anInterruptedSearchLeavesTheFileAndResumes() {
        MendRig rig;
        rig.copy();
        rig.flipBit(MendRig::firstName, rig.size() / 4);
        rig.flipBit(MendRig::firstName, rig.size() - 9);
        const QByteArray before = rig.sandbox.read(MendRig::firstName);
        TS_VERIFY_CODE(interruptAt(rig, rig.size() * 3 / 4), ErrorCode::Cancelled);
        QVERIFY(rig.sandbox.read(MendRig::firstName) == before);
        QVERIFY(qint64(planFor(rig).downloadBytes) < rig.size() / 3);

        QCOMPARE(rig.run("repair", fromHub).status, 0);
        QVERIFY(rig.isRight());
        QVERIFY2(rig.moved < rig.size() / 3, qPrintable(QString::number(rig.moved)));
        QCOMPARE(rig.sandbox.list("out"), QStringList("m.gguf"));
    }

    void stagedBytesThatChangedOnDiskAreFetchedAgain() {
        MendRig rig;
        rig.copy();
        rig.sandbox.overwrite(MendRig::firstName, 1'000'000, QByteArray(300'000, '\0'));
        rig.sandbox.overwrite(MendRig::firstName, 3'000'000, QByteArray(300'000, '\0'));
        TS_VERIFY_CODE(interruptAt(rig, 2'000'000), ErrorCode::Cancelled);
        rig.flipBit("out/m.gguf.tensorscope-repair", 1'100'000);
        QCOMPARE(rig.run("repair", fromHub).status, 0);
        QVERIFY(rig.isRight());
        QVERIFY(rig.moved > 600'000 && rig.moved < 700'000);
    }

    void noShardChangesBeforeAllAreProved() {
        MendRig rig({}, 2);
        rig.copy();
        const std::map<QString, QByteArray> before = rig.published;
        rig.model.layerTypes = {{1, "Q4_K"}, {30, "Q4_K"}};
        rig.upload(2);
        TS_VERIFY_CODE(interruptAt(rig, rig.size() / 4), ErrorCode::Cancelled);
        for (const auto& [name, content] : before)
            QVERIFY(rig.sandbox.read("out/" + name) == content);
        QCOMPARE(rig.run("repair", fromHub).status, 0);
        QVERIFY(rig.isRight());
    }

    void aKillAtAnyMomentLeavesNothingWorse_data() {
        QTest::addColumn<bool>("isUpdate");
        QTest::newRow("damage") << false;
        QTest::newRow("an update") << true;
    }

    void aKillAtAnyMomentLeavesNothingWorse() {
        QFETCH(bool, isUpdate);
        MendRig rig({.rows = 1024});
        QByteArray before = rig.published["m.gguf"];
        if (isUpdate) {
            rig.model.layerTypes = {{0, "Q4_K"}, {31, "F16"}};
            rig.upload();
        } else {
            before.replace(1'000'000, 300'000, QByteArray(300'000, '\0')).chop(3'000'000);
        }
        const QByteArray& published = rig.published["m.gguf"];
        rig.sandbox.write(MendRig::firstName, before);
        // Each run gets a little longer, until one ends by itself.
        for (int milliseconds = 5;; milliseconds += 1 + milliseconds / 16) {
            QProcess repair;
            startCli(repair, QStringList{"repair", rig.path()} + fromHub);
            if (repair.waitForFinished(milliseconds)) {
                QVERIFY2(repair.exitCode() == 0, repair.readAllStandardError());
                break;
            }
            repair.kill();
            repair.waitForFinished();
            const QByteArray now = rig.sandbox.read(MendRig::firstName);
            QVERIFY(isUpdate ? now == before || now == published : isNoWorse(now, before, published));
        }
        QVERIFY(rig.isRight());
        QCOMPARE(rig.sandbox.list("out"), QStringList("m.gguf"));
    }

    void aServerThatNeverGivesTheHashChangesNothing() {
        MendRig rig;
        rig.copy();
        rig.flipBit(MendRig::firstName, 2'000'000);
        const QByteArray before = rig.sandbox.read(MendRig::firstName);
        rig.hub.spoilHashes();
        const CommandResult result = rig.run("repair", fromHub);
        QCOMPARE(result.status, 1);
        TS_VERIFY_CONTAINS(result.err, "Nothing was changed");
        QVERIFY(rig.sandbox.read(MendRig::firstName) == before);
        QCOMPARE(rig.sandbox.list("out"), QStringList("m.gguf"));
    }

    void oneWrongReplyIsAskedForAgain() {
        MendRig rig;
        rig.download();
        rig.flipBit(MendRig::firstName, 2'000'000);
        rig.hub.tamperWith(1, 1'000'000, [](LoopbackHub::Reply& reply) { reply.body.fill('x'); });
        QCOMPARE(rig.run("repair").status, 0);
        QVERIFY(rig.isRight());
        QVERIFY(rig.moved < rig.size() / 10);
    }

    void faultsOfTheServerAreOutlasted_data() {
        QTest::addColumn<LoopbackHub::Fault>("fault");
        QTest::newRow("cut") << LoopbackHub::Fault::Cut;
        QTest::newRow("busy") << LoopbackHub::Fault::Busy;
        QTest::newRow("expired links") << LoopbackHub::Fault::Expire;
        QTest::newRow("no ranges") << LoopbackHub::Fault::IgnoreRange;
    }

    void faultsOfTheServerAreOutlasted() {
        QFETCH(LoopbackHub::Fault, fault);
        MendRig rig({.layers = 8});
        rig.copy();
        QVERIFY(QFile::resize(rig.path(), rig.size() / 2));
        rig.hub.setFault(fault);
        Job job;
        TS_VERIFY_OK(carryOut(planFor(rig), job));
        QVERIFY(rig.isRight());
    }

    void aFileThatChangesMeanwhileIsLeftAlone() {
        MendRig rig;
        rig.copy();
        rig.model.name = QByteArray(100, 'n');
        rig.upload();
        const RepairPlan plan = planFor(rig);
        rig.sandbox.write(MendRig::firstName, "the user's new file");
        Job job;
        TS_VERIFY_CODE(carryOut(plan, job), ErrorCode::SourceChanged);
        QCOMPARE(rig.sandbox.read(MendRig::firstName), "the user's new file");
    }

    void aSecondRepairOfTheSameFileIsRefused() {
        MendRig rig;
        rig.download();
        rig.flipBit(MendRig::firstName, 2'000'000);
        const platform::File lock =
            must(platform::File::openLocked(rig.path() + ".tensorscope-repair.tensorscope-journal"));
        Job job;
        TS_VERIFY_CODE(carryOut(planFor(rig), job), ErrorCode::Busy);
    }

    void aDeliberateChangeIsRevertedOnlyOnRequest_data() {
        QTest::addColumn<QString>("command");
        QTest::addColumn<QString>("words");
        QTest::newRow("an edit in place") << "edit @ --set tokenizer.ggml.eos_token_id=6 --in-place"
                                          << "edited in place";
        QTest::newRow("an edited copy") << "edit owner/repo --remove tokenizer.chat_template -o @ --force"
                                        << "rewritten";
        QTest::newRow("a subset") << "get owner/repo --layers 1 -o @ --force"
                                  << "rewritten";
    }

    void aDeliberateChangeIsRevertedOnlyOnRequest() {
        QFETCH(QString, command);
        QFETCH(QString, words);
        MendRig rig;
        rig.download();
        QCOMPARE(Sandbox::run(command.split(' ').replaceInStrings("@", rig.path())).status, 0);
        const QByteArray edited = rig.sandbox.read(MendRig::firstName);
        QCOMPARE(rig.run("verify").json()["files"].items()[0]["state"].text(), "edited");

        const CommandResult refused = rig.run("repair");
        QCOMPARE(refused.status, 1);
        TS_VERIFY_CONTAINS(refused.err, words);
        QVERIFY(rig.sandbox.read(MendRig::firstName) == edited);

        QCOMPARE(rig.run("repair", {"-o", rig.sandbox.path("elsewhere")}).status, 0);
        QVERIFY(rig.sandbox.read("elsewhere/m.gguf") == rig.published["m.gguf"]);
        QVERIFY(rig.sandbox.read(MendRig::firstName) == edited);

        TS_VERIFY_CONTAINS(rig.run("repair", {"--force"}).err, words);
        QVERIFY(rig.isRight());
    }

    void keysThatAnotherProgramMayHaveEditedAreNamed() {
        MendRig rig;
        rig.sandbox.write(MendRig::firstName, ChatModel{.eos = ChatModel::endOfText}.build());
        TS_VERIFY_CONTAINS(rig.run("repair", fromHub).err, "reverts any edit of yours: tokenizer.ggml.eos_token_id");
        QVERIFY(rig.isRight());
    }

    void anotherProgramsChangeToOurDownloadIsNotTakenForDamage() {
        MendRig rig;
        rig.download();
        ChatModel tuned;
        for (int layer = 0; layer < tuned.layers; ++layer)
            tuned.layerSeeds[layer] = 1;
        for (const ChatModel& changed : {ChatModel{.eos = ChatModel::endOfText}, ChatModel{.name = "Mine"}, tuned}) {
            rig.sandbox.write(MendRig::firstName, changed.build());
            TS_VERIFY_CONTAINS(rig.run("repair").err, "A repair would revert that");
            QVERIFY(rig.sandbox.read(MendRig::firstName) == changed.build());
        }
        rig.sandbox.write(MendRig::firstName, rig.published["m.gguf"].first(100'000).leftJustified(rig.size(), '\0'));
        QCOMPARE(rig.run("repair").status, 0);
    }

    void aCopyOfAnEditedFileCountsAsEdited() {
        MendRig rig;
        const QString first = rig.sandbox.write("first/m.gguf", rig.published["m.gguf"]);
        QCOMPARE(Sandbox::run({"edit", first, "--set", "general.name=Mine", "--in-place"}).status, 0);
        rig.sandbox.write(MendRig::firstName, rig.sandbox.read(first));
        TS_VERIFY_CONTAINS(rig.run("repair", fromHub).err, "edited in place");
    }

    void theWeightsUnderAnEditAreMendedAndTheEditStays() {
        MendRig rig({}, 2);
        rig.download();
        QCOMPARE(Sandbox::run({"edit", rig.path(), "--remove", "tokenizer.chat_template", "--in-place"}).status, 0);
        const QByteArray edited = rig.sandbox.read(rig.path());
        const QString second = "m-00002-of-00002.gguf";
        rig.flipBit(rig.path(), 1'000'000);
        rig.flipBit("out/" + second, 1'000'000);
        QCOMPARE(rig.run("verify").json()["files"].items()[0]["state"].text(), "damaged");
        TS_VERIFY_CONTAINS(rig.run("repair").err, "--keep-edits");

        const CommandResult result = rig.run("repair", {"--keep-edits"});
        QCOMPARE(result.err, "");
        QVERIFY(!result.json()["verified"].isTrue());
        QVERIFY(rig.moved < rig.size() / 10);
        QVERIFY(rig.sandbox.read(rig.path()) == edited);
        QVERIFY(rig.sandbox.read("out/" + second) == rig.published[second]);
        QCOMPARE(rig.run("verify").json()["files"].items()[0]["state"].text(), "edited");
    }

    void whatIsNoLongerAnEditDoesNotStandInTheWay() {
        MendRig rig({}, 2);
        rig.download();
        for (const char* setting : {"general.name=Mine", "general.name=Chat"})
            QCOMPARE(Sandbox::run({"edit", rig.path(), "--set", setting, "--in-place"}).status, 0);
        rig.flipBit(rig.path(), 1'000'000);
        QCOMPARE(rig.run("repair").status, 0);

        rig.model.name = QByteArray(100, 'n');
        rig.upload(2);
        rig.copy();
        QCOMPARE(rig.run("verify").status, 0);
        rig.flipBit(rig.path(), 1'000'000);
        QCOMPARE(rig.run("repair").status, 0);

        rig.sandbox.write(rig.path(), rig.published.rbegin()->second);
        rig.sandbox.write("out/m-00002-of-00002.gguf", rig.published.begin()->second);
        QCOMPARE(rig.run("repair").status, 0);
        QVERIFY(rig.isRight());
        QVERIFY(rig.moved < rig.size() / 10);
    }

    void aFileThatWasNotNamedIsNotReplaced() {
        MendRig rig({}, 2);
        rig.copy();
        const QString shard = rig.path();
        rig.upload(1);
        const QByteArray mine = ChatModel{.name = "Mine"}.build();
        rig.sandbox.write(MendRig::firstName, mine);
        TS_VERIFY_CONTAINS(Sandbox::run(QStringList{"repair", shard} + fromHub).err,
                           "not one of those that were named");
        QVERIFY(rig.sandbox.read(MendRig::firstName) == mine);
    }

    void anOutputFolderNeverLeadsToAStoreOrToTheModelItself() {
        TS_NEEDS_SYMBOLIC_LINKS();
        MendRig rig;
        const QByteArray old = rig.published["m.gguf"];
        const QString cached = rig.cacheAsHubClient();
        rig.copy();
        rig.sandbox.link(cached, "links/m.gguf");
        rig.model.eos = ChatModel::endOfText;
        rig.upload();
        for (const char* folder : {"links", "out"})
            QCOMPARE(rig.run("repair", fromHub + QStringList{"-o", rig.sandbox.path(folder), "--force"}).status, 1);
        QCOMPARE(rig.run("repair", fromHub + QStringList{"-o", rig.sandbox.path("new.gguf")}).status, 2);
        QVERIFY(rig.sandbox.read(cached) == old);
        QVERIFY(rig.sandbox.read(rig.path()) == old);
    }

    void aDamagedCopyDoesNotSpoilAnIntactDownload() {
        MendRig rig;
        rig.download();
        const QString bad = rig.sandbox.write("bad/m.gguf", rig.published["m.gguf"]);
        rig.flipBit(bad, 2'000'000);
        TS_VERIFY_CONTAINS(rig.run("repair", {"--from", bad}).err, "may be the damaged one");
        QVERIFY(rig.isRight());
        QCOMPARE(rig.run("repair", {"--from", bad, "--force"}).status, 0);
        QCOMPARE(rig.run("verify").json()["files"].items()[0]["state"].text(), "damaged");
    }

    void aLinkToAnAbsentDiskIsNoMissingShard() {
        TS_NEEDS_SYMBOLIC_LINKS();
        MendRig rig({}, 2);
        rig.download();
        const QString second = rig.sandbox.path("out/m-00002-of-00002.gguf");
        QVERIFY(QFile::remove(second));
        rig.sandbox.link(rig.sandbox.path("unmounted/shard"), second);
        TS_VERIFY_CONTAINS(rig.run("repair").err, "unmounted/shard");
        QVERIFY(QFileInfo(second).isSymLink());
    }

    void aSearchThatWasNotPlannedIsAnnounced() {
        MendRig rig;
        rig.copy();
        rig.flipBit(MendRig::firstName, 2'000'009);
        QVERIFY(QFile::resize(rig.path(), rig.size() - 1000));
        TS_VERIFY_CONTAINS(rig.run("repair", fromHub).err, "still disagrees");
        QVERIFY(rig.isRight());
    }

    void anotherModelIsNotReplaced_data() {
        QTest::addColumn<QByteArray>("content");
        QTest::newRow("other tensors") << smallMoe("Q4_K").build();
        QTest::newRow("no model") << QByteArray("my notes");
    }

    void anotherModelIsNotReplaced() {
        QFETCH(QByteArray, content);
        MendRig rig;
        const QString path = rig.sandbox.write("other.gguf", content);
        const CommandResult result = Sandbox::run(QStringList{"repair", path} + fromHub);
        QCOMPARE(result.status, 1);
        TS_VERIFY_CONTAINS(result.err, "does not look like a copy of m.gguf");
        QVERIFY(rig.sandbox.read("other.gguf") == content);
    }

    void aFileWithAnotherNameIsNotChangedUnderIt() {
        MendRig rig;
        rig.download();
        rig.flipBit(MendRig::firstName, 2'000'000);
        QVERIFY(QFile::setPermissions(rig.path(), QFile::ReadOwner));
        const std::filesystem::perms readOnly = std::filesystem::status(rig.path().toStdString()).permissions();
        std::filesystem::create_hard_link(rig.path().toStdString(), rig.sandbox.path("twin").toStdString());
        const QByteArray before = rig.sandbox.read("twin");
        QCOMPARE(rig.run("repair").status, 0);
        QVERIFY(rig.isRight());
        QVERIFY(rig.sandbox.read("twin") == before);
        QVERIFY(std::filesystem::status(rig.path().toStdString()).permissions() == readOnly);
        QCOMPARE(QFile::permissions(rig.path()) & QFile::WriteOwner, QFile::Permissions());
    }

    void aSourceWithoutAHashIsComparedWholeAndProvesNothing() {
        MendRig rig;
        rig.copy();
        rig.flipBit(MendRig::firstName, 2'000'000);
        const CommandResult result = rig.run("repair", {"--from", rig.hub.url() + "/plain/m.gguf"});
        QCOMPARE(result.status, 0);
        QVERIFY(rig.isRight());
        QVERIFY(!result.json()["verified"].isTrue());
    }

    void anotherCopyOnDiskServesAsTheSource() {
        MendRig rig;
        rig.copy();
        rig.flipBit(MendRig::firstName, 2'000'000);
        const CommandResult result =
            rig.run("repair", {"--from", rig.sandbox.write("backup/m.gguf", rig.published["m.gguf"])});
        QVERIFY(rig.isRight());
        QCOMPARE(result.json()["download_bytes"].toUnsigned(), uint64_t(0));
        QCOMPARE(rig.run("repair", {"--from", rig.path()}).status, 2);
    }
};

TS_SUITE("repair_safety", RepairSafetyTest);

#include "repair_safety_test.moc"
