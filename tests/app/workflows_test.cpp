#include "gui/widgets/heatmap/heatmap_view.h"
#include "support/loopback_hub.h"
#include "support/window_driver.h"

#include <QApplication>
#include <QClipboard>
#include <QRegularExpression>
#include <QSpinBox>

#include <cmath>

using namespace tensorscope;
using namespace tensorscope::gui;
using namespace tensorscope::test;

/// Jobs that take several models, or several runs of the window.
class WorkflowsTest : public QObject {
    Q_OBJECT

    const QByteArray m_large = smallMoe("Q8_0", 0, 3, 600).build();
    const QByteArray m_small = smallMoe("Q2_K", 1, 3, 600).build();
    std::unique_ptr<LoopbackHub> m_hub;
    std::unique_ptr<Sandbox> m_sandbox;

private slots:

    void init() {
        m_hub = std::make_unique<LoopbackHub>();
        m_sandbox = std::make_unique<Sandbox>(m_hub->url());
        m_hub->put("m-Q8_0.gguf", m_large);
        m_hub->put("m-Q2_K.gguf", m_small);
    }

    void cleanup() { finishBackgroundWork(); }

    void searchCompareAndExport() {
        WindowDriver ui(*m_sandbox);
        ui.type("Address", "small", true);
        TS_TRY_CONTAINS(ui.rowsOf("Search results"), "|1,200|");
        ui.press("Return");
        ui.click("Compare all quantizations");
        ui.click("Compare values");
        ui.click("Download a sample of");
        ui.click("Compare all values");
        TS_TRY_CONTAINS(ui.find<QComboBox>("Difference")->currentText(), "Relative error");
        QTRY_VERIFY_WITH_TIMEOUT(!ui.find<HeatmapView>("Heatmap")->scene().panels[2].title.contains("sample"), 30000);
        ui.drag(5, 5);
        ui.showTab("Side by side");
        TS_TRY_SHOWS(ui, "A sample of 600 rows");
        ui.showTab("Changed tensors (14)");
        TS_VERIFY_CONTAINS(ui.rowsOf("Changed tensors"), "blk.0.ffn_up_exps.weight|Q2_K|Q8_0|+451 kB|");
        ui.showTab("Overview");
        ui.trigger("Export Picture…");
        ui.savePicture(m_sandbox->path("out/all.png"));
        QTRY_VERIFY_WITH_TIMEOUT(!QImage(m_sandbox->path("out/all.png")).isNull(), 30000);
        ui.click("Hybrid");
        TS_TRY_CONTAINS(ui.rowsOf("Rules"), R"(Q8_0|1|653 kB|^blk\.0\.ffn_up_exps\.weight$)");
    }

    void aHybridSurvivesQuittingHalfway() {
        const QString output = m_sandbox->path("out/m-Q8_0-hybrid.gguf");
        {
            WindowDriver ui(*m_sandbox);
            ui.preferences.change([](Settings& settings) { settings.workers = 1; });
            ui.limitSpeed(100'000);
            ui.open("owner/small:Q8_0");
            ui.showTab("Hybrid");
            ui.addDonor("Q2_K");
            ui.drag(4, 13);
            TS_TRY_SHOWS(ui, "1.76 MB to download");
            ui.trigger("Save Plan…");
            ui.pickFile(m_sandbox->path("plan.json"));
            ui.click("Build…");
            ui.click("Start");
            QTRY_VERIFY_WITH_TIMEOUT(m_sandbox->read("out/m-Q8_0-hybrid.gguf.tensorscope-journal").count('\n') > 1,
                                     30000);
            QVERIFY(!ui.window.close());
            ui.click("Quit");
            QTRY_VERIFY(!ui.window.isVisible());
        }
        finishBackgroundWork();
        WindowDriver ui(*m_sandbox);
        QVERIFY(!QFile::exists(output));
        ui.limitSpeed(0);
        ui.click("Resume");
        QTRY_VERIFY_WITH_TIMEOUT(QFile::exists(output) && m_sandbox->list("jobs").isEmpty(), 30000);
        const CheckpointPtr hybrid = must(Sandbox::open(output));
        for (const Tensor& tensor : hybrid->tensors)
            QVERIFY(storedBytesOf(*hybrid, tensor.name) ==
                    storedBytesOf(*modelOf(tensor.expertCount() > 0 ? m_small : m_large), tensor.name));

        ui.trigger("Open Hybrid Plan…");
        ui.pickFile(m_sandbox->path("plan.json"));
        TS_TRY_CONTAINS(ui.rowsOf("Rules"),
                        R"(Q2_K|6|1.21 MB|^blk\.[0-2]\.(ffn_down_exps\.weight|ffn_up_exps\.weight)$)");
    }

    void jobsPauseCancelAndRetry() {
        WindowDriver ui(*m_sandbox);
        ui.open("owner/small:Q8_0");
        ui.limitSpeed(10'000);
        ui.drag(4, 13);
        ui.trigger("Download…");
        TS_TRY_SHOWS(ui, "does not run as a model");
        ui.click("Start");
        // A job that has done nothing is cancelled without a question.
        TS_TRY_SHOWS(ui, QRegularExpression(R"([kM]B of 3\.92 MB)"));
        // The inspector, which the speed limit slows too, has a Cancel of its own.
        ui.selection().set({});
        QVERIFY(!ui.window.close());
        ui.click("Keep running");
        ui.click("Pause");
        ui.click("Resume");
        ui.click("Cancel");
        ui.click("Cancel and delete");
        TS_TRY_SHOWS(ui, "Cancelled");
        QCOMPARE(m_sandbox->list("out"), QStringList());

        ui.limitSpeed(0);
        m_hub->setFault(LoopbackHub::Fault::WrongRange);
        ui.click("Download Model");
        ui.click("Start");
        TS_TRY_SHOWS(ui, "other bytes");
        m_hub->setFault(LoopbackHub::Fault::None);
        // The inspector may offer a retry of its own.
        ui.selection().set({});
        ui.click("Retry");
        TS_TRY_SHOWS(ui, "Show in folder");
        QVERIFY(m_sandbox->read("out/m-Q8_0.gguf") == m_large);
    }

    void aJobCountsDownThroughAnOutageAndGoesOn() {
        WindowDriver ui(*m_sandbox);
        ui.open("owner/small:Q8_0");
        m_hub->tamperWith(INT_MAX, 1'000'000, [](LoopbackHub::Reply& reply) { reply.becomeRefusal(503); });
        ui.click("Download Model");
        ui.click("Start");
        TS_TRY_SHOWS(ui, "giving up in 2.0 h");
        m_hub->setTamper({});
        TS_TRY_SHOWS(ui, "Show in folder");
        QVERIFY(m_sandbox->read("out/m-Q8_0.gguf") == m_large);
    }

    void theSettingsSetTheBudgetAndTheWait() {
        WindowDriver ui(*m_sandbox);
        ui.trigger("Settings…");
        QCOMPARE(ui.find<QSpinBox>("Connections")->text(), QString("Automatic"));
        ui.find<QSpinBox>("Connections")->setValue(8);
        ui.find<QSpinBox>("Wait out an outage")->setValue(600);
        ui.click("Save");
        QCOMPARE(Budget::ofProcess().connections.size(), 8);
        finishBackgroundWork();
        QCOMPARE(Settings::load().outageSeconds, 36'000U);
        QVERIFY(Settings::load().limitsConnections);
    }

    void aProblemInASliceLeadsToItsExpertByNumber() {
        GgufBuilder slice;
        slice.key("tensorscope.experts.blk.0.ffn_up_exps.weight", ValueType::Array,
                  slice.array(ValueType::UInt32, {slice.number(4), slice.number(17)}));
        slice.tensor("blk.0.ffn_up_exps.weight", {1, 1, 2}, 0, slice.floats({1, NAN}));
        WindowDriver ui(*m_sandbox);
        ui.open(m_sandbox->write("slice.gguf", slice.build()));
        ui.click("Scan values");
        TS_TRY_CONTAINS(ui.rowsOf("Problems"), "Expert 17");
        auto* problems = ui.find<QAbstractItemView>("Problems");
        QTest::mouseClick(problems->viewport(), Qt::LeftButton, {},
                          problems->visualRect(problems->model()->index(0, 0)).center());
        QTRY_COMPARE(ui.find<QSpinBox>("Expert")->text(), QString("17"));
    }

    void aRecipeIsPreviewed() {
        WindowDriver ui(*m_sandbox);
        ui.open("owner/small:Q8_0");
        ui.showTab("Recipe");
        TS_TRY_CONTAINS(ui.find<QPlainTextEdit>("Rules")->toPlainText(), R"(^blk\.[0-2]\.ffn_up_exps\.weight$=q8_0)");
        ui.click("Import…");
        ui.pickFile(m_sandbox->write("r.recipe", "_exps=q2_k\nup_exps=q4_0\n"));
        TS_TRY_SHOWS(ui, "shadowed");
        TS_TRY_SHOWS(ui, "1.76 MB");
    }

    void editedRulesSurviveAChangeOfFormat() {
        WindowDriver ui(*m_sandbox);
        ui.open("owner/small:Q8_0");
        ui.showTab("Recipe");
        auto* rules = ui.find<QPlainTextEdit>("Rules");
        TS_TRY_CONTAINS(rules->toPlainText(), "=q8_0");
        rules->setPlainText("up_exps=q2_k");
        ui.choose("The program that will read the rules", "ik_llama.cpp --custom-q");
        TS_TRY_CONTAINS(rules->toPlainText(), "ffn_up_exps\\.weight$=q2_K");
    }

    void aFetchedPackOpensOffline() {
        m_hub->put(
            "manifest.json",
            R"({"models": [{"id": "tiny", "url": "tiny.tpack", "bytes": 300}, {"id": "gone", "url": "gone.tpack"}]})");
        m_hub->put("tiny.tpack", smallPack());
        const QString manifest = m_hub->url() + "/plain/manifest.json";
        {
            WindowDriver ui(*m_sandbox);
            ui.open(manifest);
            ui.click("Fetch for offline use");
            TS_TRY_CONTAINS(ui.rowsOf("Models to choose from"), "300 B|||yes");
        }
        m_hub->shutDown();
        WindowDriver ui(*m_sandbox);
        ui.open(manifest);
        QTest::keyClick(ui.find<QTableView>("Models to choose from"), Qt::Key_Return);
        TS_TRY_SHOWS(ui, "Offline");
        ui.drag(0, 0);
        TS_TRY_SHOWS(ui, "−1: 36.4%   0: 36.4%   +1: 27.3%");
    }
};

TS_SUITE("workflows", WorkflowsTest);

#include "workflows_test.moc"
