#include "gui/widgets/heatmap/heatmap_view.h"
#include "gui/widgets/heatmap/legend.h"
#include "gui/widgets/matrix_view.h"
#include "support/loopback_hub.h"
#include "support/window_driver.h"

#include <QApplication>
#include <QClipboard>
#include <QHeaderView>
#include <QScreen>

using namespace tensorscope;
using namespace tensorscope::gui;
using namespace tensorscope::test;

/// Looking at one model.
class WindowTest : public QObject {
    Q_OBJECT

private slots:

    void cleanup() { finishBackgroundWork(); }

    void onlyAFirstWindowIsMaximizedOnASmallScreen() {
        const Sandbox sandbox;
        Preferences preferences(Settings(), Settings::defaultPath());
        MainWindow first(preferences, sandbox.path("first"));
        QVERIFY(first.screen()->availableSize().height() < 900);
        const QByteArray notMaximized = first.saveGeometry();
        first.showWithinScreen();
        QVERIFY(first.isMaximized());

        preferences.change([&](Settings& settings) { settings.geometry = notMaximized; });
        MainWindow later(preferences, sandbox.path("later"));
        later.showWithinScreen();
        QVERIFY(later.isVisible() && !later.isMaximized());
    }

    void theSamplesNeedNoNetwork() {
        const Sandbox sandbox;
        WindowDriver ui(sandbox);
        ui.click("Sample model");
        TS_TRY_SHOWS(ui, "Sample MoE Q3_K_XL");
        ui.click("Scan values");
        TS_TRY_SHOWS(ui, "The scan found no NaN");
        ui.trigger("Sample font");
        TS_TRY_SHOWS(ui, "latin capital letter a");
    }

    void oneSelectionForHeatmapLegendAndTable() {
        const Sandbox sandbox;
        WindowDriver ui(sandbox);
        ui.open(sandbox.write("m.gguf", smallMoe("Q2_K", 0, 12).build()));
        const TensorSelection& selection = ui.selection();
        ui.drag(4, 9);
        QCOMPARE(selection.tensors(), (TensorIndices{4, 5, 8, 9}));
        TS_TRY_SHOWS(ui, "4 selected, 10.8 kB");
        ui.drag(5, 5, Qt::ControlModifier);
        QCOMPARE(selection.tensors(), (TensorIndices{4, 8, 9}));
        auto* map = ui.find<HeatmapView>("Heatmap");
        QTest::keyClick(map, Qt::Key_Right);
        QTest::keyClick(map, Qt::Key_Right, Qt::ShiftModifier);
        QCOMPARE(selection.tensors(), (TensorIndices{9, 13}));
        QTest::mouseClick(map->viewport(), Qt::LeftButton, {}, QPoint(20, map->cellRect(5).center().y()));
        ui.trigger("Copy as Regex");
        QCOMPARE(QApplication::clipboard()->text(), QString(R"(^blk\.([0-9]|1[01])\.ffn_up_exps\.weight$)"));
        auto* legend = ui.find<LegendView>("Legend");
        QTest::mouseClick(legend, Qt::LeftButton, {}, legend->chipRect("Q6_K").center());
        QCOMPARE(selection.tensors(), TensorIndices{1});

        ui.type("Filter", "NORM");
        TS_TRY_SHOWS(ui, "12 of 50");
        auto* table = ui.find<QTableView>("Tensors");
        table->horizontalHeader()->setSortIndicator(0, Qt::DescendingOrder);
        QVERIFY(ui.rowsOf("Tensors").startsWith("blk.11.attn_norm.weight|256|F32|32.00|1.02 kB"));
        QTest::mouseClick(table->viewport(), Qt::LeftButton, {},
                          table->visualRect(table->model()->index(0, 0)).center());
        QTest::keyClick(table, Qt::Key_Down, Qt::ShiftModifier);
        QCOMPARE(selection.tensors(), (TensorIndices{42, 46}));
        ui.click("Export…");
        ui.savePicture(sandbox.path("out/map.svg"));
        TS_TRY_CONTAINS(QString(sandbox.read("out/map.svg")), "ffn_up_exps");
    }

    void diagnosticsHoldTheRequestsThatCameBefore() {
        LoopbackHub hub;
        const Sandbox sandbox(hub.url());
        WindowDriver ui(sandbox);
        ui.open("gated/repo");
        ui.find<QPushButton>("Retry");
        ui.trigger("Copy diagnostics");
        TS_TRY_CONTAINS(QApplication::clipboard()->text(), "/api/models/gated/repo");
        TS_VERIFY_CONTAINS(QApplication::clipboard()->text(), "version: " TENSORSCOPE_VERSION);
    }

    void failuresAppearInPlaceAndATokenIsNeverStored() {
        LoopbackHub hub;
        const Sandbox sandbox(hub.url());
        hub.put("m.gguf", smallMoe("Q4_K").build());
        WindowDriver ui(sandbox);
        ui.open("gated/repo");
        TS_TRY_SHOWS(ui, "is gated");
        ui.click("Settings…");
        ui.showTab("Hub");
        ui.type("Token", LoopbackHub::token);
        ui.click("Check");
        TS_TRY_SHOWS(ui, "It belongs to tester");
        ui.click("Save");
        ui.click("Retry");
        TS_TRY_SHOWS(ui, "llama");
        finishBackgroundWork();
        const QByteArray stored = sandbox.read("config/tensorscope/settings.json");
        QVERIFY(stored.contains("gated/repo") && !stored.contains(LoopbackHub::token));
    }

    void aScanLeadsToTheNanExpert() {
        const Sandbox sandbox;
        std::vector<float> values(8 * 8 * 4, 0.25);
        values[2 * 64 + 9] = NAN;
        WindowDriver ui(sandbox);
        ui.open(sandbox.write(
            "m.gguf",
            smallMoe("Q4_K").tensor("blk.1.ffn_gate_exps.weight", {8, 8, 4}, 0, GgufBuilder().floats(values)).build()));
        ui.click("Scan values");
        auto* problems = ui.find<QTableView>("Problems");
        TS_VERIFY_CONTAINS(ui.rowsOf("Problems"), "Expert 2 of blk.1.ffn_gate_exps.weight");
        QTest::mouseClick(problems->viewport(), Qt::LeftButton, {},
                          problems->visualRect(problems->model()->index(0, 1)).center());
        const auto* picture = ui.find<MatrixView>("Picture of the values");
        QTRY_VERIFY_WITH_TIMEOUT(picture->picture().region.matrix == 2 && std::isnan(picture->picture().pixels[9]),
                                 30000);
        TS_TRY_SHOWS(ui, "NaNs\u00A01");
        TS_TRY_SHOWS(ui, "Row 1, column 1: nan");
        TS_TRY_SHOWS(ui, "2 problems");
    }

    void aRemoteTensorCostsOnlyASample() {
        LoopbackHub hub;
        const Sandbox sandbox(hub.url());
        hub.put("m.gguf", GgufBuilder().filled("w", {1024, 9000}, "Q4_K").build());
        WindowDriver ui(sandbox);
        ui.open("owner/repo");
        hub.takeCounts();
        ui.drag(0, 0);
        TS_TRY_SHOWS(ui, "Sample: 6,944 of 9,000 rows");
        auto* picture = ui.find<MatrixView>("Picture of the values");
        for (int step = 0; step < 12; ++step)
            QTest::keyClick(picture, Qt::Key_Plus);
        QTRY_VERIFY_WITH_TIMEOUT(picture->picture().region.columns > 0 && picture->picture().region.columns < 8, 30000);
        TS_TRY_CONTAINS(ui.blockText(), "dmin: ");
        QVERIFY(hub.takeCounts().bytes <= 4'000'000);
        ui.click("Download and scan 5.18 MB");
        QTRY_COMPARE_WITH_TIMEOUT(picture->picture().region.rows, 9000U, 30000);
    }

    void metadataIsSearchedEditedAndSaved() {
        const Sandbox sandbox;
        WindowDriver ui(sandbox);
        ui.open(sandbox.write("m.gguf", smallMoe("Q4_K").build()));
        ui.showTab("Metadata");
        ui.type("Search keys and values", "ggml.tokens");
        ui.type("Search items", "GAM");
        QTRY_COMPARE_WITH_TIMEOUT(ui.rowsOf("Items"), QString("2|gamma|\n"), 30000);
        ui.type("Search keys and values", "three");
        ui.click("Edit");
        ui.find<QPlainTextEdit>("Value")->setPlainText("a\u00a0b\nc");
        ui.click("Apply");
        ui.click("Save as…");
        ui.click("Start");
        TS_TRY_SHOWS(ui, "Done");
        QCOMPARE(findString(modelOf(sandbox.read("out/m-edited.gguf"))->metadata, "tokenizer.chat_template"),
                 "a\u00a0b\nc");
    }

    void glyphsAndTensorsSelectEachOther() {
        const Sandbox sandbox;
        WindowDriver ui(sandbox);
        ui.open(sandbox.write("f.gguf", SmallFont().build()));
        TS_TRY_SHOWS(ui, "2 of 2");
        ui.type("Find a glyph", "u+0042");
        TS_TRY_SHOWS(ui, "is not stored in the file");
        QCOMPARE(ui.selection().tensors(), (TensorIndices{3, 4}));
        ui.selection().set({1});
        TS_TRY_SHOWS(ui, "1 contour · 4 points");
        for (const char* mode : {"Stored", "FreeType", "Difference"})
            ui.choose("Bitmap", mode);
        for (const char* name : {"out/a.svg", "out/a.png"}) {
            ui.click("Export glyph…");
            ui.pickFile(sandbox.path(name));
            TS_TRY_SHOWS(ui, name);
        }
        QVERIFY(sandbox.read("out/a.svg").contains("M100 0L100 -400"));
        QCOMPARE(QImage(sandbox.path("out/a.png")).pixelColor(150, 360), QColor(Qt::black));

        ui.window.openSources({systemFont});
        ui.click("Import");
        TS_TRY_SHOWS(ui, "DejaVu Sans");
    }

    void everyControlHasANameAndTextIsPlain() {
        const Sandbox sandbox;
        WindowDriver ui(sandbox);
        ui.open(sandbox.write("m.gguf", smallMoe("Q4_K").build()));
        ui.drag(0, 0);
        for (const QString& view : ui.viewTitles())
            ui.showTab(view);
        ui.type("Address", "words", true);
        for (const QWidget* widget : ui.window.findChildren<QWidget*>()) {
            if (const auto* text = qobject_cast<const QLabel*>(widget))
                QVERIFY2(text->textFormat() == Qt::PlainText, qPrintable(text->text()));
            const QWidget* parent = widget->parentWidget();
            const bool isPartOfAnother = widget->isWindow() || widget->focusProxy() || parent->focusProxy() == widget ||
                                         parent->isWindow() || widget->inherits("QTabWidget") ||
                                         widget->inherits("QTableCornerButton");
            if ((widget->focusPolicy() & Qt::TabFocus) != 0 && !isPartOfAnother)
                QVERIFY2(!widget->accessibleName().isEmpty() || widget->inherits("QAbstractButton"),
                         widget->metaObject()->className());
        }
    }
};

TS_SUITE("window", WindowTest);

#include "window_test.moc"
