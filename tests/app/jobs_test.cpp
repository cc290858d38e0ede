#include "support/two_quants.h"
#include "support/window_driver.h"

#include <tensorscope/io/platform.h>
#include <tensorscope/transfer/fetch.h>

#include <QSpinBox>

using namespace tensorscope;
using namespace tensorscope::gui;
using namespace tensorscope::test;

/// Jobs own their outputs, and nothing of theirs goes without a question, in one window or two.
class JobsTest : public QObject {
    Q_OBJECT

    std::unique_ptr<TwoQuants> m_rig;

    QString subsetPath() const { return m_rig->sandbox.path("out/m-Q8_0-subset.gguf"); }

    uint64_t bytesOfPausedSubset() const { return unfinishedWorkOf(GetRequest{.output = subsetPath()}).done; }

    /// Leaves nothing selected, so that the inspector has no Cancel or Retry of its own.
    static void orderExperts(const WindowDriver& ui, TensorIndex last = TwoQuants::lastExperts) {
        ui.drag(TwoQuants::firstExperts, last);
        ui.trigger("Download…");
        ui.selection().set({});
    }

    void pauseHalfway(const WindowDriver& ui) const {
        m_rig->stallAfterAThird();
        orderExperts(ui);
        ui.click("Start");
        TS_TRY_SHOWS(ui, "Trying again");
        TS_TRY_VERIFY(m_rig->sandbox.read("out/m-Q8_0-subset.gguf.tensorscope-journal").count('\n') > 1);
        ui.click("Pause");
        TS_TRY_SHOWS(ui, "Paused");
        m_rig->hub.setTamper({});
        QVERIFY(bytesOfPausedSubset() > 0);
    }

    void leaveAPausedJob(const QString& address) const {
        {
            const WindowDriver ui(m_rig->sandbox);
            ui.open(address);
            pauseHalfway(ui);
        }
        finishBackgroundWork();
    }

private slots:

    void init() { m_rig = std::make_unique<TwoQuants>(); }

    void cleanup() { finishBackgroundWork(); }

    void aSecondDownloadLeavesAPausedOneAlone() {
        const WindowDriver ui(m_rig->sandbox);
        ui.open("owner/small:Q8_0");
        pauseHalfway(ui);
        const uint64_t paused = bytesOfPausedSubset();
        orderExperts(ui, 5);
        ui.click("Start");
        TS_TRY_VERIFY(QFile::exists(m_rig->sandbox.path("out/m-Q8_0-subset-2.gguf")));
        QCOMPARE(bytesOfPausedSubset(), paused);
    }

    void aPathThatAJobOwnsIsRefused() {
        const WindowDriver ui(m_rig->sandbox);
        ui.open("owner/small:Q8_0");
        pauseHalfway(ui);
        orderExperts(ui, 5);
        ui.type("Save to", m_rig->sandbox.path("out/../out/m-Q8_0-subset.gguf"));
        ui.find<Notice>("Problem");
        QVERIFY(!ui.shows("Start") && !ui.shows("Replace"));
    }

    void enterAfterAFinishedDownloadWritesBesideIt() {
        m_rig->sandbox.write("out/m-Q8_0-subset.gguf", "finished");
        const WindowDriver ui(m_rig->sandbox);
        ui.open("owner/small:Q8_0");
        orderExperts(ui);
        ui.find<QPushButton>("Start");
        ui.press("Return");
        TS_TRY_VERIFY(QFile::exists(m_rig->sandbox.path("out/m-Q8_0-subset-2.gguf")));
        QCOMPARE(m_rig->sandbox.read("out/m-Q8_0-subset.gguf"), QByteArray("finished"));
    }

    void onlyTheReplaceButtonReplaces() {
        const QString path = m_rig->sandbox.write("out/mine.gguf", "finished");
        const WindowDriver ui(m_rig->sandbox);
        ui.open("owner/small:Q8_0");
        orderExperts(ui);
        ui.type("Save to", path);
        ui.find<QPushButton>("Replace");
        ui.press("Return");
        QVERIFY(ui.isAsking());
        ui.click("Replace");
        TS_TRY_VERIFY(m_rig->sandbox.read("out/mine.gguf").startsWith("GGUF"));
    }

    void cancelSaysWhatIsLostAndEnterKeepsIt() {
        const WindowDriver ui(m_rig->sandbox);
        ui.open("owner/small:Q8_0");
        pauseHalfway(ui);
        const uint64_t paused = bytesOfPausedSubset();
        ui.click("Cancel");
        TS_VERIFY_CONTAINS(ui.find<QLabel>("What would be lost")->text(), formatBytes(paused));
        ui.press("Return");
        ui.find<QPushButton>("Resume");
        QCOMPARE(bytesOfPausedSubset(), paused);
    }

    void spaceAfterPauseResumes() {
        const WindowDriver ui(m_rig->sandbox);
        ui.open("owner/small:Q8_0");
        m_rig->stallAfterAThird();
        orderExperts(ui);
        ui.click("Start");
        TS_TRY_SHOWS(ui, "Trying again");
        QTest::mouseClick(ui.find<QPushButton>("Pause"), Qt::LeftButton);
        m_rig->hub.setTamper({});
        ui.press("Space");
        TS_TRY_VERIFY(QFile::exists(subsetPath()));
    }

    void aJobShowsHowFarItIsAfterARestart() {
        leaveAPausedJob("owner/small:Q8_0");
        const QString done = formatBytes(bytesOfPausedSubset());
        const WindowDriver ui(m_rig->sandbox);
        TS_TRY_CONTAINS(ui.find<QLabel>("Status")->text(), done + " of 3.92 MB");
    }

    void cancellingOneOfTwoStoredJobsOfOneNameKeepsTheOthersWork() {
        leaveAPausedJob("owner/small:Q8_0");
        const uint64_t paused = bytesOfPausedSubset();
        // The first release let a second job take the same name.
        const GetRequest twin{.source = "owner/small:Q2_K", .output = subsetPath()};
        must(JobStore(m_rig->sandbox.path("jobs")).save({.id = RecordFolder::newId(), .request = twin}));
        Preferences preferences(Settings::load(), {});
        JobQueue queue(preferences, m_rig->sandbox.path("jobs"));
        TS_TRY_COMPARE(queue.size(), 2U);
        queue.resume(queue.at(1).id);
        TS_TRY_COMPARE(queue.at(1).state, JobQueue::State::Failed);
        QCOMPARE(queue.at(1).error->code, ErrorCode::Busy);
        queue.cancel(queue.at(1).id);
        TS_TRY_COMPARE(queue.at(1).state, JobQueue::State::Cancelled);
        QCOMPARE(bytesOfPausedSubset(), paused);
    }

    void tooLittleRoomIsSaidBeforeStart() {
        const uint64_t rows = *platform::freeBytes(m_rig->sandbox.path({})) / 1024 + (1 << 24);
        const QByteArray header = GgufBuilder().tensor("w", {256, rows}, 0, {}).build();
        QFile sparse(m_rig->sandbox.write("huge.gguf", header));
        QVERIFY(sparse.resize(header.size() + qint64(rows) * 1024 + 32));
        const WindowDriver ui(m_rig->sandbox);
        ui.open(sparse.fileName());
        ui.showTab("Hybrid");
        ui.trigger("Select All Shown");
        ui.trigger("Download…");
        ui.find<Notice>("Problem");
        QVERIFY(!ui.find<QLabel>("Free space")->text().isEmpty());
        QVERIFY(!ui.shows("Start"));
    }

    void anExpertOutOfRangeOffersNoRetry() {
        const WindowDriver ui(m_rig->sandbox);
        ui.open("owner/small:Q8_0");
        orderExperts(ui);
        ui.type("Experts", "300");
        TS_VERIFY_CONTAINS(ui.find<Notice>("Problem")->message(), "0 to 3");
        QVERIFY(!ui.shows("Retry"));
    }

    void aWholeModelReplacesAFileOfAnotherSizeOnRequest() {
        m_rig->sandbox.write("out/m-Q8_0.gguf", "older");
        const WindowDriver ui(m_rig->sandbox);
        ui.open("owner/small:Q8_0");
        ui.click("Download Model");
        ui.click("Replace");
        TS_TRY_VERIFY(m_rig->sandbox.read("out/m-Q8_0.gguf") == m_rig->large);
    }

    void aWholeModelReplacesADamagedFileOnRequest() {
        m_rig->sandbox.write("out/m-Q8_0.gguf", m_rig->large);
        m_rig->sandbox.overwrite("out/m-Q8_0.gguf", 100'000, "damage");
        const WindowDriver ui(m_rig->sandbox);
        ui.open("owner/small:Q8_0");
        ui.click("Download Model");
        ui.click("Start");
        ui.click("Replace…");
        ui.click("Replace");
        TS_TRY_VERIFY(m_rig->sandbox.read("out/m-Q8_0.gguf") == m_rig->large);
    }

    void theWarningsOfAQuickJobStay() {
        const WindowDriver ui(m_rig->sandbox);
        ui.open(m_rig->sandbox.write("m.gguf", smallMoe("Q4_K").text("general.name", "Twice").build()));
        const QString warning = ui.document().model().problems.at(0).message;
        orderExperts(ui);
        ui.click("Start");
        ui.find<QPushButton>("Show in folder");
        ui.open("owner/small:Q8_0");
        TS_VERIFY_CONTAINS(ui.find<Notice>("Warnings")->message(), warning);
    }

    void aSignedLinkIsAskedForAgainAfterARestart() {
        const QString address = m_rig->hub.url() + "/signed/m-Q8_0.gguf";
        const QString link = address + "?Signature=" + LoopbackHub::linkSignature;
        leaveAPausedJob(link);
        const QString record = m_rig->sandbox.read("jobs/" + m_rig->sandbox.list("jobs").value(0));
        QVERIFY(record.contains(address) && !record.contains(LoopbackHub::linkSignature));

        const WindowDriver ui(m_rig->sandbox);
        ui.click("Resume");
        ui.type("Whole link", address + "?Signature=expired", true);
        TS_TRY_VERIFY(ui.find<QLabel>("Status")->text().contains("403"));
        ui.press("Ctrl+W");
        ui.click("Retry");
        ui.type("Whole link", link, true);
        TS_TRY_VERIFY(QFile::exists(subsetPath()));
    }

    void aFinishedSubsetIsListedAndTitledAsOne() {
        const WindowDriver ui(m_rig->sandbox);
        ui.open(m_rig->sandbox.write("out/m-Q8_0.gguf", m_rig->large));
        orderExperts(ui);
        ui.type("Save to", "part-Q4_K.gguf");
        ui.click("Start");
        ui.clickRow("Models", "Q4_K-subset");
        TS_TRY_COMPARE(ui.tabTitles().last(), QString("Small Q4_K (Subset)"));
    }

    void aSecondWindowNeitherShowsNorTakesTheFirstOnesJob() {
        const WindowDriver first(m_rig->sandbox);
        first.open("owner/small:Q8_0");
        pauseHalfway(first);
        const WindowDriver second(m_rig->sandbox);
        second.open("owner/small:Q8_0");
        QVERIFY(!second.shows("Resume"));
        orderExperts(second);
        second.type("Save to", subsetPath());
        second.find<Notice>("Problem");
        QVERIFY(!second.shows("Start"));
    }

    void aWindowTakesOverTheJobOfOneThatEnds() {
        auto first = std::make_unique<WindowDriver>(m_rig->sandbox);
        first->open("owner/small:Q8_0");
        pauseHalfway(*first);
        const WindowDriver second(m_rig->sandbox);
        finishBackgroundWork();
        first.reset();
        TS_TRY_VERIFY(second.shows("Resume"));
    }

    void twoWindowsKeepEachOthersSettings() {
        WindowDriver first(m_rig->sandbox);
        WindowDriver second(m_rig->sandbox);
        second.trigger("Settings…");
        second.find<QSpinBox>("Connections")->setValue(3);
        first.limitSpeed(5'000'000);
        second.click("Save");
        first.open("owner/small:Q8_0");
        second.open("owner/small:Q2_K");
        finishBackgroundWork();
        const Settings stored = Settings::load();
        QCOMPARE(stored.workers, 3);
        QCOMPARE(stored.speedLimit, 5'000'000U);
        QCOMPARE(stored.recent.size(), 2);
    }

    void theTabsOfTwoWindowsAllReturn() {
        {
            const WindowDriver first(m_rig->sandbox);
            first.open("owner/small:Q8_0");
            const WindowDriver second(m_rig->sandbox);
            second.open("owner/small:Q2_K");
            QCOMPARE(second.tabTitles().size(), 1);
        }
        finishBackgroundWork();
        const WindowDriver next(m_rig->sandbox);
        TS_TRY_COMPARE(next.tabTitles(), QStringList({"Small Q8_0", "Small Q2_K"}));
    }
};

TS_SUITE("jobs", JobsTest);

#include "jobs_test.moc"
