#include "gui/document/checks.h"
#include "support/two_quants.h"
#include "support/window_driver.h"

#include <tensorscope/io/platform.h>

#include <QApplication>
#include <QClipboard>
#include <QPlainTextEdit>
#include <QPointer>

using namespace tensorscope;
using namespace tensorscope::gui;
using namespace tensorscope::test;

/// Several sources open at once, and work that stays with its own.
class TabsTest : public QObject {
    Q_OBJECT

    std::unique_ptr<TwoQuants> m_rig;

    QString localModel(const QString& type) const {
        return m_rig->sandbox.write("models/m-" + type + ".gguf", smallMoe(type.toStdString()).build());
    }

    static void openAndRename(const WindowDriver& ui, const QString& address) {
        ui.open(address);
        ui.showTab("Metadata");
        ui.editValue("general.name", "Renamed");
    }

    /// The base answers slowly, so that the user can do something else meanwhile.
    void openSlowPlan(const WindowDriver& ui, const QString& base) const {
        const HybridRequest plan{
            .base = base, .takes = {{.source = "owner/small:Q2_K", .pattern = "exps"}}, .output = "h.gguf"};
        m_rig->hub.setDelay(std::chrono::milliseconds(300));
        ui.trigger("Open Hybrid Plan…");
        ui.pickFile(m_rig->sandbox.write("plan.json", QByteArray::fromStdString(encodeRequest(plan))));
    }

private slots:

    void init() { m_rig = std::make_unique<TwoQuants>(); }

    void cleanup() { finishBackgroundWork(); }

    void eachModelKeepsItsSelectionAndView() {
        WindowDriver ui(m_rig->sandbox);
        ui.open(localModel("Q4_K"));
        ui.drag(4, 5);
        ui.showTab("Recipe");
        ui.open(localModel("Q6_K"));
        QCOMPARE(ui.tabTitles(), QStringList({"Small Q4_K", "Small Q6_K"}));
        QCOMPARE(ui.selection().tensors(), TensorIndices());
        ui.press("Ctrl+PgUp");
        QCOMPARE(ui.selection().tensors(), (TensorIndices{4, 5}));
        QCOMPARE(ui.front().modelPage()->viewId(), QString("recipe"));
    }

    void everyShardLeadsToOneTab() {
        const auto shard = [&](uint16_t index) {
            const QByteArray file =
                GgufBuilder().shard(index, 2, 2).filled("t" + QByteArray::number(index), {8}, "F32").build();
            return m_rig->sandbox.write(fillIn("m-0000%1-of-00002.gguf", index + 1), file);
        };
        const QString first = shard(0);
        WindowDriver ui(m_rig->sandbox);
        ui.open(shard(1));
        ui.open(first);
        QCOMPARE(ui.tabTitles().size(), 1);
    }

    void equalTitlesAreToldApart() {
        WindowDriver ui(m_rig->sandbox);
        ui.open("owner/small:Q8_0");
        ui.open("owner/other:Q8_0");
        QCOMPARE(ui.tabTitles(), QStringList({"Small Q8_0 · small", "Small Q8_0 · other"}));
        ui.press("Ctrl+W");
        QCOMPARE(ui.tabTitles(), QStringList("Small Q8_0"));
    }

    void anotherSpellingOfAnOpenModelLeadsToItsTab() {
        WindowDriver ui(m_rig->sandbox);
        ui.open("owner/small:Q8_0");
        const Document* first = &ui.document();
        ui.open("owner/small:Q2_K");
        ui.open("hf://owner/small:q8_0");
        QCOMPARE(&ui.document(), first);
        QCOMPARE(ui.tabTitles().size(), 2);
    }

    void workSurvivesWhatElseIsOpened_data() {
        QTest::addColumn<QString>("way");
        for (const char* way : {"sidebar", "failing address", "paste", "reload", "search"})
            QTest::newRow(way) << way;
    }

    void workSurvivesWhatElseIsOpened() {
        QFETCH(const QString, way);
        WindowDriver ui(m_rig->sandbox);
        openAndRename(ui, "owner/small:Q8_0");
        const QPointer<Document> edited = &ui.document();
        if (way == "sidebar") {
            ui.clickRow("Models", "Q2_K");
            TS_TRY_COMPARE(ui.tabTitles().last(), QString("Small Q2_K"));
        } else if (way == "failing address") {
            ui.open("none/such");
            QCOMPARE(ui.front().state(), SourceTab::State::Failed);
        } else if (way == "paste") {
            QApplication::clipboard()->setText("either/or");
            ui.press("Ctrl+V");
            TS_TRY_COMPARE(ui.front().state(), SourceTab::State::Choosing);
        } else if (way == "reload") {
            ui.press("F5");
            TS_TRY_SHOWS(ui, "has not changed");
        } else {
            ui.type("Address", "small", true);
            QCOMPARE(ui.front().state(), SourceTab::State::Searching);
        }
        QCoreApplication::sendPostedEvents(nullptr, QEvent::DeferredDelete);
        QVERIFY(edited);
        QCOMPARE(edited->unsavedWork().size(), 1);
        QCOMPARE(ui.tabTitles().first(), QString("Small Q8_0 •"));
    }

    void closingAsksAndEnterKeepsTheWork() {
        WindowDriver ui(m_rig->sandbox);
        openAndRename(ui, localModel("Q4_K"));
        ui.press("Ctrl+W");
        QVERIFY(ui.isAsking());
        ui.press("Return");
        QVERIFY(!ui.isAsking());
        QCOMPARE(ui.document().unsavedWork().size(), 1);
        ui.press("Ctrl+W");
        ui.click("Discard and close");
        TS_TRY_COMPARE(ui.front().state(), SourceTab::State::Blank);
    }

    void closingAsksNothingOnceTheWorkIsUndone() {
        WindowDriver ui(m_rig->sandbox);
        openAndRename(ui, localModel("Q4_K"));
        ui.press("Ctrl+Z");
        ui.press("Ctrl+W");
        QCOMPARE(ui.front().state(), SourceTab::State::Blank);
    }

    void closingAsksAboutAScanThatHadToDownload() {
        WindowDriver ui(m_rig->sandbox);
        ui.open("owner/small:Q8_0");
        ui.click("Scan values");
        ui.click("Download and scan");
        TS_TRY_VERIFY(ui.document().part<Checks>().statistics());
        ui.press("Ctrl+W");
        TS_VERIFY_CONTAINS(ui.find<QLabel>("What would be lost")->text(), "4.47 MB");
    }

    void quittingNamesTheWorkOfEveryTab() {
        WindowDriver ui(m_rig->sandbox);
        openAndRename(ui, localModel("Q4_K"));
        ui.open("owner/small:Q8_0");
        ui.showTab("Hybrid");
        ui.addDonor("Q2_K");
        ui.drag(4, 5);
        QVERIFY(!ui.window.close());
        const QStringList lines = ui.find<QLabel>("What would be lost")->text().split('\n');
        QCOMPARE(lines.size(), 2);
        QVERIFY(lines[0].startsWith("Small Q4_K: ") && lines[1].startsWith("Small Q8_0: "));
    }

    void reloadingAChangedFileAsksBeforeLosingWork() {
        WindowDriver ui(m_rig->sandbox);
        openAndRename(ui, localModel("Q4_K"));
        m_rig->sandbox.write("models/m-Q4_K.gguf", smallMoe("Q4_K", 0, 5).build());
        ui.press("F5");
        ui.click("Keep working");
        QCOMPARE(ui.document().model().tensors.size(), 14U);
        ui.press("F5");
        ui.click("Discard and reload");
        TS_TRY_COMPARE(ui.document().model().tensors.size(), 22U);
        QCOMPARE(ui.front().modelPage()->viewId(), QString("metadata"));
    }

    void editsAreNotSavedOntoAFileThatWasReplaced() {
        WindowDriver ui(m_rig->sandbox);
        const QString path = localModel("Q4_K");
        openAndRename(ui, path);
        QVERIFY(platform::removeFile(path) && QFile::rename(localModel("Q2_K"), path));
        ui.click("Save as…");
        ui.find<Notice>("Problem");
        QVERIFY(!ui.shows("Start"));
    }

    void reloadingDuringAnOutageKeepsTheWorkAndWarns() {
        WindowDriver ui(m_rig->sandbox);
        openAndRename(ui, "owner/small:Q8_0");
        m_rig->hub.shutDown();
        ui.press("F5");
        ui.find<Notice>("Warnings");
        QVERIFY(!WindowDriver::isAsking());
        QCOMPARE(ui.document().unsavedWork().size(), 1);
    }

    void reloadingAfterAnOutageKeepsTheDocument() {
        // With a row for each token, it has no other problem.
        m_rig->hub.put("sound-Q5_K.gguf", smallMoe("Q5_K", 0, 3, /*rows=*/3).build());
        must(Sandbox::open("owner/small:Q5_K"));
        m_rig->hub.showPages(INT_MAX, "", /*status=*/503);
        WindowDriver ui(m_rig->sandbox);
        ui.open("owner/small:Q5_K");
        const QPointer<Document> offline = &ui.document();
        QCOMPARE(kindsOf(offline->part<Checks>().problems()), "offline");
        m_rig->hub.showPages(0, "");
        ui.click("Retry");
        TS_TRY_COMPARE(kindsOf(ui.document().part<Checks>().problems()), "");
        QCOMPARE(&ui.document(), offline.data());
    }

    void aFailedReloadKeepsTheModel() {
        WindowDriver ui(m_rig->sandbox);
        const QString path = localModel("Q4_K");
        openAndRename(ui, path);
        QVERIFY(platform::removeFile(path));
        ui.press("F5");
        ui.find<Notice>("Warnings");
        QCOMPARE(ui.document().unsavedWork().size(), 1);
    }

    void aPlanLandsOnItsBaseWhileAnotherModelIsInFront() {
        WindowDriver ui(m_rig->sandbox);
        openSlowPlan(ui, "owner/small:Q8_0");
        TS_TRY_COMPARE(ui.front().state(), SourceTab::State::Loading);
        const SourceTab& base = ui.front();
        ui.open(localModel("Q4_K"));
        TS_TRY_VERIFY(base.document() && base.document()->undoStack().count() == 1);
        QCOMPARE(ui.document().undoStack().count(), 0);
        QCOMPARE(ui.front().modelPage()->viewId(), QString("tensors"));
    }

    void aPlanWhoseBaseFailedLandsOnNoOtherModel() {
        WindowDriver ui(m_rig->sandbox);
        openSlowPlan(ui, "none/such");
        TS_TRY_COMPARE(ui.front().state(), SourceTab::State::Failed);
        ui.open("owner/small:Q8_0");
        QCOMPARE(ui.tabTitles().size(), 1);
        QCOMPARE(ui.front().modelPage()->viewId(), QString("tensors"));
    }

    void theSidebarListsTheNeighboursOfTheTabInFront() {
        WindowDriver ui(m_rig->sandbox);
        ui.open(localModel("Q4_K"));
        ui.type("Address", m_rig->hub.url() + "/owner/other/resolve/main/m-Q8_0.gguf", true);
        const SourceTab& other = ui.front();
        ui.press("Ctrl+PgUp");
        TS_TRY_VERIFY(other.catalog());
        TS_TRY_VERIFY(ui.rowsOf("Models").startsWith("models|"));
        QCOMPARE(ui.document().neighbours()->entries.size(), 1U);
    }

    void backAndForwardRetraceThePlacesAndReopenAClosedOne() {
        WindowDriver ui(m_rig->sandbox);
        QVERIFY(!ui.offers("Back"));
        ui.open("owner/small");
        ui.press("Return");
        const QString model = ui.document().model().address;
        ui.press("Alt+Left");
        QCOMPARE(ui.front().state(), SourceTab::State::Choosing);
        ui.press("Alt+Right");
        QCOMPARE(ui.front().address(), model);
        QVERIFY(!ui.offers("Forward"));
        ui.press("Ctrl+W");
        QCOMPARE(ui.tabTitles().size(), 1);
        ui.press("Alt+Left");
        QCOMPARE(ui.document().model().address, model);
    }

    void backFromAFailureReturnsToTheModel() {
        WindowDriver ui(m_rig->sandbox);
        ui.open(localModel("Q4_K"));
        ui.open("none/such");
        ui.click("Back");
        QCOMPARE(ui.front().state(), SourceTab::State::Open);
    }

    void tabsReturnAtTheNextStartAndLoadWhenLookedAt() {
        {
            WindowDriver ui(m_rig->sandbox);
            ui.open("owner/small:Q8_0");
            ui.open(localModel("Q4_K"));
            ui.showTab("Metadata");
            ui.open("none/such");
            ui.press("Alt+Left");
        }
        finishBackgroundWork();
        m_rig->hub.takeCounts();
        WindowDriver ui(m_rig->sandbox);
        ui.document();
        QCOMPARE(ui.tabTitles(), QStringList({"Small Q8_0", "Small Q4_K"}));
        QCOMPARE(ui.front().modelPage()->viewId(), QString("metadata"));
        QCOMPARE(m_rig->hub.takeCounts().requests, 0);
        ui.press("Ctrl+PgUp");
        QVERIFY(ui.document().model().isRemote());
    }

    void aRestoredTabThatFailsIsKeptForNextTime() {
        const QString path = localModel("Q4_K");
        WindowDriver(m_rig->sandbox).open(path);
        finishBackgroundWork();
        QVERIFY(platform::removeFile(path));
        WindowDriver ui(m_rig->sandbox);
        TS_TRY_COMPARE(ui.front().state(), SourceTab::State::Failed);
        ui.open("owner/small:Q8_0");
        QCOMPARE(ui.window.tabs().stored().tabs.size(), 2U);
    }

    void tabsOfANewerVersionStayOnDisk() {
        const QByteArray newer = R"({"format": "tensorscope-tabs", "version": 2})";
        m_rig->sandbox.write("tabs/1-a.json", newer);
        WindowDriver ui(m_rig->sandbox);
        TS_VERIFY_CONTAINS(ui.find<Notice>("Warnings")->message(), "1-a.json");
        QCOMPARE(m_rig->sandbox.read("tabs/1-a.json"), newer);
    }

    void aSignatureIsNotStoredWithItsTab() {
        WindowDriver ui(m_rig->sandbox);
        ui.open(m_rig->hub.url() + "/signed/m-Q8_0.gguf?Signature=" + LoopbackHub::linkSignature);
        ui.document();
        finishBackgroundWork();
        const QString record = m_rig->sandbox.read("tabs/" + m_rig->sandbox.list("tabs").filter(".json").value(0));
        QVERIFY(record.contains("/signed/m-Q8_0.gguf") && !record.contains(LoopbackHub::linkSignature));
    }

    void escapeGivesUpALoadingTab() {
        WindowDriver ui(m_rig->sandbox);
        ui.open(localModel("Q4_K"));
        m_rig->hub.setFault(LoopbackHub::Fault::Stall);
        ui.type("Address", "owner/small:Q8_0", true);
        ui.press("Esc");
        TS_TRY_COMPARE(ui.tabTitles(), QStringList("Small Q4_K"));
    }

    void reloadingAnImportedFontDoesNotImportAgain() {
        WindowDriver ui(m_rig->sandbox);
        ui.window.openSources({systemFont});
        ui.click("Import");
        const std::string identity = ui.document().model().origin().identity;
        ui.press("F5");
        TS_TRY_SHOWS(ui, "has not changed");
        QCOMPARE(must(Sandbox::open(ui.front().address()))->origin().identity, identity);
    }

    void aFontImportSuggestsAFreeNameAndEnterNeverReplaces() {
        const QString taken = m_rig->sandbox.write("out/DejaVuSans.gguf", "mine");
        WindowDriver ui(m_rig->sandbox);
        ui.window.openSources({systemFont});
        TS_TRY_COMPARE(ui.find<QLineEdit>("Save to")->text(), m_rig->sandbox.path("out/DejaVuSans-2.gguf"));
        ui.type("Save to", taken, true);
        ui.find<QPushButton>("Replace");
        ui.press("Return");
        ui.find<QPushButton>("Replace");
        QCOMPARE(m_rig->sandbox.read("out/DejaVuSans.gguf"), QByteArray("mine"));
    }

    void aSuggestionOpensItsRepository() {
        WindowDriver ui(m_rig->sandbox);
        ui.type("Address", "small");
        TS_TRY_VERIFY(QApplication::activePopupWidget());
        QTest::keyClick(QApplication::activePopupWidget(), Qt::Key_Down);
        QTest::keyClick(QApplication::activePopupWidget(), Qt::Key_Return);
        TS_TRY_COMPARE(ui.front().state(), SourceTab::State::Choosing);
        QCOMPARE(ui.tabTitles().size(), 1);
    }

    void aPastedTokenIsNotSearchedFor() {
        WindowDriver ui(m_rig->sandbox);
        ui.type("Address", "hf_" + QString(34, 'x'), true);
        ui.find<Notice>("Warnings");
        QCOMPARE(ui.front().state(), SourceTab::State::Blank);
        QCOMPARE(m_rig->hub.takeCounts().requests, 0);
    }
};

TS_SUITE("tabs", TabsTest);

#include "tabs_test.moc"
