#include "support/mend_rig.h"
#include "support/window_driver.h"

#include <tensorscope/io/platform.h>

#include <QApplication>
#include <QClipboard>
#include <QDir>

using namespace tensorscope;
using namespace tensorscope::gui;
using namespace tensorscope::test;

class RepairWindowTest : public QObject {
    Q_OBJECT

    std::unique_ptr<MendRig> m_rig;
    std::unique_ptr<WindowDriver> m_ui;

    QString changes() const { return m_ui->find<QPlainTextEdit>("What changes")->toPlainText(); }

private slots:

    void init() {
        m_rig = std::make_unique<MendRig>();
        m_ui = std::make_unique<WindowDriver>(m_rig->sandbox);
    }

    void cleanup() {
        m_ui.reset();
        finishBackgroundWork();
        m_rig.reset();
    }

    void aTruncatedDownloadOffersItsRepairWithTheCost() {
        m_rig->download();
        QVERIFY(QFile::resize(m_rig->path(), m_rig->size() - 500'000));
        m_ui->open(m_rig->path());
        m_ui->click("Repair (500 kB)");
        TS_TRY_SHOWS(*m_ui, "Downloaded 500 kB");
        QVERIFY(m_rig->isRight());
        TS_TRY_VERIFY(m_ui->document().model().problems.empty());
    }

    void aHashCheckLeadsToARepairOfOneChunk() {
        m_rig->download();
        m_rig->flipBit(MendRig::firstName, 2'000'000);
        m_ui->open(m_rig->path());
        m_ui->trigger("Check SHA-256");
        TS_TRY_CONTAINS(m_ui->rowsOf("Problems"), "is damaged");
        m_ui->click("Repair (65.5 kB)");
        TS_TRY_SHOWS(*m_ui, "Every file has its published hash");
        QVERIFY(m_rig->isRight());
    }

    void aRemoteModelOffersNoRepair() {
        m_rig->hub.put("m.gguf", m_rig->published["m.gguf"].chopped(500'000));
        m_ui->open("owner/repo");
        TS_TRY_SHOWS(*m_ui, "truncated");
        QVERIFY(!m_ui->shows("Repair"));
        QVERIFY(!m_ui->offers("Check for an update…"));
    }

    void aFileThatDoesNotOpenIsRepairedFromTheSourceThatIsTyped() {
        m_rig->copy();
        m_rig->sandbox.overwrite(MendRig::firstName, 0, QByteArray(4096, '\0'));
        m_ui->open(m_rig->path());
        m_ui->click("Repair…");
        TS_TRY_SHOWS(*m_ui, "Where was this model published?");
        m_ui->type("Published at", "owner/repo", /*pressEnter=*/true);
        m_ui->click("Copy as Command");
        QCOMPARE(QApplication::clipboard()->text(), "tensorscope-cli repair " + m_rig->path() + " --from owner/repo");
        m_ui->click("Repair (");
        QCOMPARE(m_ui->document().model().name(), "Chat");
        QVERIFY(m_rig->isRight());
    }

    void anUpdateListsWhatChangedAndThenShowsTheNewModel() {
        m_rig->download();
        m_ui->open(m_rig->path());
        m_ui->trigger("Check for an update…");
        TS_TRY_SHOWS(*m_ui, "There is no newer revision.");
        m_ui->click("Close");

        m_rig->model.name = "Renamed";
        m_rig->model.chatTemplate += QByteArray("{{ more }}").repeated(5);
        m_rig->upload();
        m_ui->trigger("Check for an update…");
        TS_TRY_CONTAINS(changes(), "general.name: Chat → Renamed");
        TS_VERIFY_CONTAINS(changes(), "+ {{ more }}");
        QVERIFY(!m_rig->isRight());
        m_ui->click("Update (");
        TS_TRY_COMPARE(m_ui->document().model().name(), "Renamed");
        QVERIFY(m_rig->isRight());
    }

    void anEditedFileIsReplacedOnlyByAButtonOfItsOwn() {
        m_rig->download();
        QCOMPARE(Sandbox::run({"edit", m_rig->path(), "--set", "general.name=Mine", "--in-place"}).status, 0);
        m_ui->open(m_rig->path());
        m_ui->trigger("Check for an update…");
        TS_TRY_SHOWS(*m_ui, "was edited in place");
        QVERIFY(!m_ui->shows("Repair ("));
        m_ui->click("Replace anyway");
        TS_TRY_COMPARE(m_ui->document().model().name(), "Chat");
    }

    void anEditIsKeptWhileItsWeightsAreMended() {
        m_rig->download();
        QCOMPARE(Sandbox::run({"edit", m_rig->path(), "--set", "general.name=Mine", "--in-place"}).status, 0);
        QVERIFY(QFile::resize(m_rig->path(), m_rig->size() - 500'000));
        m_ui->open(m_rig->path());
        m_ui->trigger("Repair…");
        m_ui->find<QCheckBox>("Keep my edits")->click();
        m_ui->click("Repair (");
        TS_TRY_SHOWS(*m_ui, "your edits were kept");
        QVERIFY(m_rig->sandbox.read(MendRig::firstName) == ChatModel{.name = "Mine"}.build());
    }

    void aShardThatWasNotReadIsNotCalledSound() {
        m_rig->upload(3);
        m_rig->download();
        m_rig->flipBit("out/m-00002-of-00003.gguf", 1'000'000);
        QVERIFY(platform::removeFile(m_rig->sandbox.path("out/m-00003-of-00003.gguf")));
        m_ui->open(m_rig->path());
        TS_TRY_VERIFY(m_ui->shows("Repair ("));
        m_ui->trigger("Check for an update…");
        TS_TRY_CONTAINS(changes(), "Not read");
        m_ui->click("Close");
        m_ui->trigger("Repair…");
        TS_TRY_CONTAINS(changes(), "Damaged");
        m_ui->click("Repair (");
        TS_TRY_SHOWS(*m_ui, "Every file has its published hash");
    }

    void aCostBeyondTheButtonsIsAskedAbout() {
        m_rig->download();
        QDir(m_rig->sandbox.path("data/tensorscope/downloads/chunks")).removeRecursively();
        m_rig->flipBit(MendRig::firstName, 2'000'009);
        QVERIFY(QFile::resize(m_rig->path(), m_rig->size() - 1000));
        m_rig->hub.takeCounts();
        m_ui->open(m_rig->path());
        m_ui->click("Repair (");
        TS_TRY_SHOWS(*m_ui, "still disagrees");
        QVERIFY(m_rig->hub.takeCounts().bytes < m_rig->size() / 10);
        m_ui->click("Go on");
        TS_TRY_SHOWS(*m_ui, "Every file has its published hash");
        QVERIFY(m_rig->isRight());
    }

    void aStoppedRepairSaysSoAndResumes() {
        m_rig->download();
        QVERIFY(QFile::resize(m_rig->path(), m_rig->size() * 6 / 10));
        m_ui->open(m_rig->path());
        m_ui->limitSpeed(100'000);
        m_ui->click("Repair (");
        TS_VERIFY_CONTAINS(m_ui->front().modelPage()->workAtStake().join(' '), "repair");
        m_ui->click("Cancel");
        m_ui->limitSpeed(0);
        m_ui->click("Resume");
        TS_TRY_VERIFY(WindowDriver::isAsking());
        m_ui->click("Repair (");
        TS_TRY_SHOWS(*m_ui, "Every file has its published hash");
        QVERIFY(m_rig->isRight());
    }
};

TS_SUITE("repair_window", RepairWindowTest);

#include "repair_window_test.moc"
