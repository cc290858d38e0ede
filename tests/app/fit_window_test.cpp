#include "gui/document/fit_draft.h"
#include "support/large_model.h"
#include "support/loopback_hub.h"
#include "support/window_driver.h"

#include <QApplication>
#include <QClipboard>
#include <QSlider>
#include <QTreeView>

using namespace tensorscope;
using namespace tensorscope::gui;
using namespace tensorscope::test;

class FitWindowTest : public QObject {
    Q_OBJECT

    std::unique_ptr<LoopbackHub> m_hub;
    std::unique_ptr<Sandbox> m_sandbox;
    std::unique_ptr<WindowDriver> m_ui;

    void describe(const Machine& machine) const {
        m_ui->preferences.change([machine](Settings& settings) { settings.machine = machine; });
    }

    void showFit(const Machine& machine) const {
        describe(machine);
        m_ui->open(m_sandbox->path("models/m-F16.gguf"));
        m_ui->showTab("Fit");
    }

    QString command() const { return m_ui->find<QPlainTextEdit>("Command")->toPlainText(); }

    QString verdict() const { return m_ui->find<QLabel>("Verdict")->text(); }

    QString bar(const QString& name) const { return m_ui->find<QWidget>(name)->accessibleDescription(); }

    TensorIndex tensorNamed(std::string_view name) const { return *TensorLookup(m_ui->document().model()).find(name); }

    /// What the browser says of each model of the catalog.
    QString marks() const {
        const QAbstractItemModel& list = *m_ui->find<QTreeView>("Models")->model();
        const QModelIndex section = list.index(0, 0);
        QStringList marks;
        for (int row = 0; row < list.rowCount(section); ++row)
            marks << list.index(row, 0, section).data(Qt::AccessibleDescriptionRole).toString();
        return marks.join('|');
    }

private slots:

    void init() {
        m_hub = std::make_unique<LoopbackHub>();
        m_sandbox = std::make_unique<Sandbox>(m_hub->url());
        for (const char* type : {"F32", "F16", "Q4_0"}) {
            const LargeModel model{.architecture = "qwen3moe", .experts = 32, .type = type};
            model.write(*m_sandbox, fillIn("models/m-%1.gguf", type));
        }
        m_ui = std::make_unique<WindowDriver>(*m_sandbox);
    }

    void cleanup() {
        m_ui.reset();
        finishBackgroundWork();
    }

    void fromALinkToACopiedCommand() {
        m_hub->put("big-F16.gguf", LargeModel{.architecture = "qwen3moe", .experts = 256}.header());
        m_ui->open("owner/big:F16");
        m_ui->showTab("Fit");
        m_ui->type("GPU memory", "24G");
        m_ui->type("RAM", "128G", true);
        QCOMPARE(verdict(), "Fits with RAM");
        m_ui->click("Copy command");
        TS_VERIFY_CONTAINS(QApplication::clipboard()->text(), "llama-server -hf owner/big -hff big-F16.gguf");
        TS_VERIFY_CONTAINS(QApplication::clipboard()->text(), "--n-cpu-moe 5");
        QCOMPARE(m_ui->preferences.settings().machine->ram, 128 * gibibyte);
    }

    void theSliderChoosesAgainAndIsOneStep() {
        showFit(machineWith("10G"));
        QCOMPARE(verdict(), "Fits on the GPU");
        auto* slider = m_ui->find<QSlider>("Context");
        QTest::keyClick(slider, Qt::Key_Right);
        QTest::keyClick(slider, Qt::Key_End);
        QCOMPARE(verdict(), "Fits with RAM");
        TS_VERIFY_CONTAINS(bar("CUDA0"), "Context: 4 GiB");
        m_ui->choose("Cache type", "q4_0");
        TS_VERIFY_CONTAINS(command(), "-c 131072 -np 1 -fa on -ctk q4_0 -ctv q4_0");
        m_ui->press("Ctrl+Z");
        m_ui->press("Ctrl+Z");
        TS_VERIFY_CONTAINS(command(), "-c 16384 -np 1 -fa on -dev");
    }

    void paintingMovesTheBarsAndTheCommandAndIsUndone() {
        showFit(machineWith("24G"));
        const QString before = command();
        m_ui->choose("Paint onto", "CPU");
        m_ui->drag(tensorNamed("blk.0.ffn_gate_exps.weight"), tensorNamed("blk.3.ffn_down_exps.weight"));
        QCOMPARE(command(), before + " --n-cpu-moe 4");
        TS_VERIFY_CONTAINS(bar("RAM"), "Weights: 3.3 GiB");
        QCOMPARE(m_ui->document().unsavedWork().size(), 1);
        m_ui->click("Copy command");
        QVERIFY(m_ui->document().unsavedWork().isEmpty());
        m_ui->press("Ctrl+Z");
        QCOMPARE(command(), before);
        m_ui->press("Ctrl+Shift+Z");
        m_ui->click("Choose for me");
        QCOMPARE(command(), before);
    }

    void aPastedCommandShowsItsPlacementAndItsIdleRules() {
        showFit(machineWith("3900M"));
        const QString pasted = "llama-server -m x.gguf \\\n  -c 4096 -ngl 99 -ot 'experts=CPU' --port 9";
        QApplication::clipboard()->setText(pasted);
        m_ui->showTab("Tensors");
        m_ui->press("Ctrl+V");
        QCOMPARE(command(), pasted);
        TS_VERIFY_CONTAINS(verdict(), "CUDA0 lacks");
        TS_TRY_SHOWS(*m_ui, "match nothing: experts=CPU");
        m_ui->click("Choose for me");
        QCOMPARE(verdict(), "Fits with RAM");
        TS_VERIFY_CONTAINS(command(), "--n-cpu-moe 6 --port 9");
    }

    void choosingForACommandWithoutAContextTakesTheUsualOne() {
        showFit(machineWith("10G"));
        QApplication::clipboard()->setText("llama-server -ngl 99");
        m_ui->click("Paste a command");
        TS_VERIFY_CONTAINS(verdict(), "at the full context");
        m_ui->click("Choose for me");
        TS_VERIFY_CONTAINS(command(), "-c 16384");
    }

    void theBrushAndTheKeyboardStayWhereTheyAreExpected() {
        showFit(machineWith("24G"));
        auto& draft = m_ui->document().part<FitDraft>();
        draft.pasteCommand("-dev none");
        auto* choose = m_ui->find<QPushButton>("Choose for me");
        choose->setFocus();
        QTest::keyClick(choose, Qt::Key_Space);
        QCOMPARE(m_ui->window.focusWidget(), m_ui->find<QSlider>("Context"));
        QCOMPARE(m_ui->find<QComboBox>("Paint onto")->currentText(), "CUDA0");
    }

    void theCatalogSaysThatItGuesses() {
        describe(machineWith("24G"));
        for (const char* type : {"F16", "Q4_0"})
            LargeModel{.architecture = "novel", .type = type}.write(*m_sandbox, fillIn("new/m-%1.gguf", type));
        m_ui->open(m_sandbox->path("new"));
        TS_TRY_SHOWS(*m_ui, "guess");
    }

    void aWrongCommandIsExplainedAndKept() {
        showFit(machineWith("24G"));
        auto* editor = m_ui->find<QPlainTextEdit>("Command");
        editor->moveCursor(QTextCursor::End);
        QTest::keyClicks(editor, " -ub x");
        TS_TRY_SHOWS(*m_ui, "-ub takes a whole number");
        QVERIFY(command().endsWith(" -ub x") && !m_ui->shows("Copy command"));
        QTest::keyClick(editor, Qt::Key_Backspace);
        QTest::keyClicks(editor, "64 -nkvo");
        TS_VERIFY_CONTAINS(bar("RAM"), "Context: 512 MiB");
    }

    void adviceLeadsToAQuantizationThatFits() {
        showFit({.ram = 6 * gibibyte});
        TS_VERIFY_CONTAINS(verdict(), "RAM lacks");
        m_ui->click("Open the smaller quantization");
        TS_TRY_CONTAINS(command(), "m-Q4_0.gguf");
        QCOMPARE(verdict(), "Fits with RAM");
    }

    void anotherMachineIsTriedWithoutLosingOnesOwn() {
        showFit(machineWith("4G"));
        m_ui->click("Machine…");
        m_ui->type("GPU memory", "two");
        m_ui->click("Use for this model only");
        TS_VERIFY_CONTAINS(m_ui->find<QLabel>("About the machine")->text(), "two");
        m_ui->type("GPU memory", "2x24G", true);
        TS_VERIFY_CONTAINS(bar("CUDA1"), "of 24 GiB");
        QVERIFY(m_ui->preferences.settings().machine == machineWith("4G"));
    }

    void theBrowserAndTheCatalogMarkEachQuantization() {
        m_ui->open(m_sandbox->path("models"));
        QCOMPARE(marks(), "||");
        m_ui->click("What fits my machine?");
        m_ui->type("GPU memory", "6G");
        m_ui->type("RAM", "8G");
        m_ui->click("Save");
        TS_TRY_COMPARE(marks(), "Fits on the GPU|Fits with RAM|Too large");
        TS_VERIFY_CONTAINS(m_ui->rowsOf("Models to choose from"), "≈");
        m_ui->click("Read every header");
        TS_TRY_VERIFY(!m_ui->rowsOf("Models to choose from").contains("≈"));
        describe(machineWith("24G"));
        TS_TRY_COMPARE(marks(), "Fits on the GPU|Fits on the GPU|Fits on the GPU");
    }

    void aModelThatCannotBePlannedSaysWhy() {
        describe(machineWith("24G"));
        m_ui->open(LargeModel{.keys = {{"embedding_length", 0}}}.write(*m_sandbox, "odd.gguf"));
        m_ui->showTab("Fit");
        TS_TRY_SHOWS(*m_ui, "memory cannot be planned");
    }
};

TS_SUITE("fit_window", FitWindowTest);
#include "fit_window_test.moc"
