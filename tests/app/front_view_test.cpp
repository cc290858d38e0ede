#include "gui/document/checks.h"
#include "gui/document/hybrid_draft.h"
#include "gui/widgets/heatmap/heatmap_view.h"
#include "support/two_quants.h"
#include "support/window_driver.h"

#include <QApplication>
#include <QClipboard>
#include <QScrollBar>

using namespace tensorscope;
using namespace tensorscope::gui;
using namespace tensorscope::test;

/// Which views a file gets, and that commands and the keyboard go to the one in front.
class FrontViewTest : public QObject {
    Q_OBJECT

    std::unique_ptr<TwoQuants> m_rig;
    std::unique_ptr<WindowDriver> m_ui;

    void openLocal(const QByteArray& file) const { m_ui->open(m_rig->sandbox.write("local/m.gguf", file)); }

private slots:

    void init() {
        m_rig = std::make_unique<TwoQuants>();
        m_ui = std::make_unique<WindowDriver>(m_rig->sandbox);
    }

    void cleanup() {
        m_ui.reset();
        finishBackgroundWork();
    }

    void aFileShowsOnlyTheViewsThatSuitIt_data() {
        QTest::addColumn<QByteArray>("file");
        QTest::addColumn<QString>("views");
        QTest::newRow("model") << smallMoe("Q4_K").build() << "Tensors Metadata Fit Compare Hybrid Recipe";
        QTest::newRow("font") << SmallFont().build() << "Glyphs Tensors Metadata Compare";
        QTest::newRow("pack") << smallPack() << "Tensors Metadata Compare";
        QTest::newRow("no tensors") << GgufBuilder().text("general.name", "x").build() << "Metadata Compare";
    }

    void aFileShowsOnlyTheViewsThatSuitIt() {
        QFETCH(const QByteArray, file);
        QFETCH(const QString, views);
        openLocal(file);
        QCOMPARE(m_ui->viewTitles().join(' '), views);
        QCOMPARE(m_ui->offers("Glyphs"), views.contains("Glyphs"));
        QCOMPARE(m_ui->offers("Import Recipe…"), views.contains("Recipe"));
    }

    void aViewIsMadeWhenItIsFirstShown() {
        openLocal(smallMoe("Q4_K").build());
        QCOMPARE(m_ui->window.findChildren<ModelView*>().size(), 1);
        m_ui->press("Ctrl+2");
        m_ui->press("Ctrl+1");
        m_ui->press("Ctrl+2");
        QCOMPARE(m_ui->window.findChildren<ModelView*>().size(), 2);
    }

    void openingHandsTheKeyboardToTheHeatmap() {
        m_ui->open("owner/small:Q8_0");
        QCOMPARE(m_ui->focusName(), QString("Heatmap"));
        m_ui->press("Ctrl+A");
        QCOMPARE(m_ui->selection().tensors().size(), 14U);
    }

    void aViewsShortcutFocusesIt() {
        openLocal(smallMoe("Q4_K").build());
        m_ui->press("Ctrl+L");
        m_ui->press("Ctrl+1");
        QCOMPARE(m_ui->focusName(), QString("Heatmap"));
    }

    void theOpenModelStaysMarkedInTheSidebar() {
        m_ui->open("owner/small:Q8_0");
        auto* tree = m_ui->find<QTreeView>("Models");
        const QPersistentModelIndex open = tree->currentIndex();
        QTest::keyClick(tree, Qt::Key_Up);
        QCOMPARE(open.data().toString(), QString("Q8_0"));
        QVERIFY(open.data(Qt::FontRole).isValid() && !tree->currentIndex().data(Qt::FontRole).isValid());
    }

    void tensorCommandsAreOffWhereNoSelectionShows() {
        openLocal(smallMoe("Q4_K").build());
        m_ui->drag(4, 5);
        for (const char* view : {"Metadata", "Compare"}) {
            m_ui->showTab(view);
            for (const char* action : {"Download…", "Replace in a Hybrid", "Copy as Regex"})
                QVERIFY2(!m_ui->offers(action), action);
            m_ui->press("Ctrl+E");
            QVERIFY(!m_ui->isAsking());
        }
    }

    void downloadOnCompareTakesFromModelA() {
        m_ui->open("owner/small:Q8_0");
        m_ui->click("Compare all");
        m_ui->choose("Model A", "Q2_K");
        m_ui->drag(4, 4);
        m_ui->press("Ctrl+D");
        TS_VERIFY_CONTAINS(m_ui->find<QLineEdit>("Save to")->text(), "m-Q2_K-subset");
    }

    void exportOnHybridWritesTheHybrid() {
        m_ui->open("owner/small:Q8_0");
        m_ui->showTab("Hybrid");
        m_ui->addDonor("Q2_K");
        m_ui->drag(4, 13);
        TS_TRY_VERIFY(m_ui->document().part<HybridDraft>().outcome());
        m_ui->press("Ctrl+E");
        m_ui->savePicture(m_rig->sandbox.path("out/h.svg"));
        TS_TRY_CONTAINS(QString(m_rig->sandbox.read("out/h.svg")), "Q8_0 + Q2_K");
    }

    void hybridShowsTheSelectionThatItWaitsWith() {
        m_ui->open("owner/small:Q8_0");
        m_ui->drag(4, 5);
        const QString selection = m_ui->find<QLabel>("Selection")->text();
        m_ui->press("Ctrl+H");
        QCOMPARE(m_ui->front().modelPage()->viewId(), QString(HybridDraft::viewId));
        QCOMPARE(m_ui->find<QLabel>("Selection")->text(), selection);
    }

    void compareAllMakesTheOpenModelA() {
        m_rig->hub.put("m-Q4_K.gguf", smallMoe("Q4_K", 0, 3, 600).build());
        m_ui->open("owner/small:Q4_K");
        m_ui->click("Compare all");
        TS_TRY_COMPARE(m_ui->find<QComboBox>("Model A")->currentText(), QString("Q4_K"));
    }

    void compareWarnsOfAMissingShard() {
        const QByteArray first = smallMoe("Q2_K").shard(0, 2, 20).build();
        openLocal(smallMoe("Q4_K").build());
        m_ui->showTab("Compare");
        m_ui->type("Compare with…", m_rig->sandbox.write("part/m-00001-of-00002.gguf", first), true);
        TS_VERIFY_CONTAINS(m_ui->find<Notice>("Problems of the compared models")->message(), "shard 2 of 2");
    }

    void aMenusShortcutWorksFromATextField() {
        openLocal(smallMoe("Q4_K").build());
        m_ui->press("Ctrl+F");
        QCOMPARE(m_ui->focusName(), QString("Filter"));
        // On this platform a field claims only Undo and Redo. The installed product's test covers Ctrl+E on X11.
        m_ui->document().part<HybridDraft>().setAddMissing(true);
        m_ui->press("Ctrl+Z");
        QVERIFY(!m_ui->document().undoStack().canUndo());
    }

    void aFilterGoesToItsFirstMatch() {
        openLocal(smallMoe("Q4_K", 0, 60).build());
        m_ui->drag(200, 200);
        m_ui->press("Esc");
        m_ui->type("Filter", "exps");
        QCOMPARE(m_ui->find<QTableView>("Tensors")->verticalScrollBar()->value(), 0);
    }

    void aFilterSaysWhatIsWrongWithIt_data() {
        QTest::addColumn<QString>("filter");
        QTest::addColumn<bool>("isError");
        QTest::newRow("no regex") << "exps(" << true;
        QTest::newRow("no match") << "nothing" << false;
    }

    void aFilterSaysWhatIsWrongWithIt() {
        QFETCH(const QString, filter);
        QFETCH(const bool, isError);
        openLocal(smallMoe("Q4_K").build());
        m_ui->type("Filter", filter);
        QCOMPARE(m_ui->find<Notice>("What is wrong with the filter")->severity() == Severity::Error, isError);
    }

    void escapeDismissesTheOfferOfAScanBeforeTheSelection() {
        m_ui->open("owner/small:Q8_0");
        m_ui->drag(4, 4);
        m_ui->press("Ctrl+R");
        m_ui->find<Notice>("Cost");
        m_ui->press("Esc");
        QVERIFY(!m_ui->shows("Cost"));
        QCOMPARE(m_ui->selection().tensors().size(), 1U);
    }

    void aHashCheckRunsBesideAScan() {
        m_ui->open("owner/small:Q8_0");
        auto& checks = m_ui->document().part<Checks>();
        int finished = 0;
        connect(&checks, &Checks::finished, this, [&finished] { ++finished; });
        m_rig->hub.setDelay(std::chrono::milliseconds(100));
        m_ui->trigger("Scan values");
        m_ui->click("Download and scan");
        m_ui->trigger("Check SHA-256");
        m_ui->click("Download and check");
        TS_TRY_COMPARE(finished, 2);
    }

    void theInspectorClosesWithTheSelectionOrByItsButton() {
        openLocal(smallMoe("Q4_K").build());
        m_ui->drag(4, 4);
        m_ui->click("Close the inspector");
        QVERIFY(!m_ui->shows("Picture of the values"));
        m_ui->drag(5, 5);
        m_ui->find<QWidget>("Picture of the values");
        m_ui->press("Esc");
        TS_TRY_VERIFY(!m_ui->shows("Picture of the values"));
    }

    void theInspectorSaysThatItIsTryingAgain() {
        m_ui->open("owner/small:Q8_0");
        m_rig->hub.shutDown();
        m_ui->drag(13, 13);
        QVERIFY(!m_ui->find<QLabel>("Why it waits")->text().isEmpty());
    }

    void theBlockBoxUsesOneDecimalMark() {
        const auto restoreLocale = qScopeGuard([earlier = QLocale()] { QLocale::setDefault(earlier); });
        QLocale::setDefault(QLocale::German);
        openLocal(GgufBuilder().tensor("w", {1}, 0, GgufBuilder().floats({0.5})).build());
        m_ui->drag(0, 0);
        TS_TRY_SHOWS(*m_ui, "column 0: 0,5");
    }

    void anOpenModelUsesACorrectedProxy() {
        const auto setProxy = [this](const QString& proxy) {
            m_ui->trigger("Settings…");
            m_ui->showTab("Hub");
            m_ui->type("Proxy", proxy);
            m_ui->click("Save");
        };
        // Loopback is never reached by a proxy, so the Hub is the proxy of a host that does not exist.
        setProxy(m_rig->hub.url());
        m_ui->open("http://files.invalid/plain/m-Q8_0.gguf");
        setProxy("http://127.0.0.1:1");
        m_ui->drag(13, 13);
        m_ui->find<QLabel>("Why it waits");
        setProxy(m_rig->hub.url());
        TS_TRY_SHOWS(*m_ui, "Row 0, column 0: ");
    }

    void aManifestSaysWhichOfItsFilesAreMissing() {
        m_rig->sandbox.write("packs/here.tpack", smallPack());
        const QByteArray manifest = R"({"models": [{"id": "a", "url": "here.tpack"}, {"id": "b", "url": "b.tpack"}]})";
        m_ui->open(m_rig->sandbox.write("packs/manifest.json", manifest));
        TS_TRY_VERIFY(m_ui->front().catalog()->entries.at(1).isMissing);
        TS_VERIFY_CONTAINS(m_ui->rowsOf("Models to choose from"), "|On this disk||\nb|||?|||Missing|");
    }
};

TS_SUITE("front_view", FrontViewTest);

#include "front_view_test.moc"
