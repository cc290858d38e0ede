#include "gui/document/hybrid_draft.h"
#include "gui/views/importance/expert_map.h"
#include "gui/widgets/heatmap/heatmap_view.h"
#include "support/publisher.h"
#include "support/window_driver.h"

#include <QSlider>

using namespace tensorscope;
using namespace tensorscope::gui;
using namespace tensorscope::test;

class MixWindowTest : public QObject {
    Q_OBJECT

    std::unique_ptr<LoopbackHub> m_hub;
    std::unique_ptr<Sandbox> m_sandbox;
    std::unique_ptr<WindowDriver> m_ui;

    HybridDraft& draft() const { return m_ui->document().part<HybridDraft>(); }

    void openWithNeighbours(const QString& address) const {
        m_ui->open(address);
        TS_TRY_VERIFY(m_ui->document().neighbours());
    }

    void startMix(const QString& address) const {
        openWithNeighbours(address);
        m_ui->showTab("Hybrid");
        m_ui->click("Mix to a size");
        TS_TRY_SHOWS(*m_ui, "Estimated harm");
    }

    /// Waits for the plan.
    const HybridOutcome& outcome() const {
        m_ui->find<QPushButton>("Build…");
        return *draft().outcome();
    }

    QString scaleTitle() const { return m_ui->find<HeatmapView>("Heatmap")->scene().legends.back().scaleTitle; }

private slots:

    void init() {
        m_hub = std::make_unique<LoopbackHub>();
        m_sandbox = std::make_unique<Sandbox>(m_hub->url());
        m_ui = std::make_unique<WindowDriver>(*m_sandbox);
        Publisher().publish(*m_hub);
    }

    void cleanup() {
        m_ui.reset();
        finishBackgroundWork();
    }

    void fromALinkToAMixOfTheSizeTyped() {
        startMix("owner/repo:Q5_0");
        TS_TRY_SHOWS(*m_ui, "are one model. The sample downloads");
        TS_TRY_SHOWS(*m_ui, "Thireus, GGUF Tool Suite and its contributors");
        m_ui->click("Refine with a sample");
        TS_TRY_SHOWS(*m_ui, "weighted by imatrix.gguf");
        m_ui->type("Size of the mix", "500 kB", true);
        m_ui->click("Build…");
        m_ui->type("Save to", m_sandbox->path("mix.gguf"));
        m_ui->click("Start");
        TS_TRY_VERIFY(QFile::exists(m_sandbox->path("mix.gguf")));
        const qsizetype size = m_sandbox->read("mix.gguf").size();
        QVERIFY(size <= 500'000 && size >= 495'000);
    }

    void aSizeTooSmallGivesTheSmallestAndSaysSo() {
        startMix("owner/repo:Q5_0");
        m_ui->type("Size of the mix", "1 kB", true);
        TS_TRY_SHOWS(*m_ui, "This is the smallest");
        QCOMPARE(outcome().mixed->point.fileBytes, outcome().mixed->mixer->leastFileBytes());
    }

    void aNewDonorKeepsWhatTheSampleFound() {
        startMix("owner/repo:Q5_0");
        m_ui->click("Refine with a sample");
        TS_TRY_SHOWS(*m_ui, "weighted by imatrix.gguf");
        const double harm = outcome().mixed->point.harm;
        draft().addDonor(m_sandbox->write("mine.gguf", Publisher().model("Q4_0").build()), {});
        TS_TRY_SHOWS(*m_ui, "does not cover every source yet");
        QVERIFY(std::abs(outcome().mixed->point.harm / harm - 1) < 0.01);
    }

    void theSliderRepaintsAndIsOneStep() {
        startMix("owner/repo:Q5_0");
        const uint64_t before = outcome().mixed->point.fileBytes;
        auto* slider = m_ui->find<QSlider>("Size");
        QTest::keyClick(slider, Qt::Key_End);
        QTest::keyClick(slider, Qt::Key_Home);
        QCOMPARE(outcome().plan.preview->tensors.back().typeLabel(), "Q4_0");
        QCOMPARE(m_ui->find<HeatmapView>("Heatmap")->scene().legends.front().items.size(), 2U);
        m_ui->press("Ctrl+Z");
        QCOMPARE(outcome().mixed->point.fileBytes, before);
        m_ui->press("Ctrl+Z");
        QVERIFY(!draft().mixGoal() && !m_ui->shows("Size of the mix"));
    }

    void aRuleIsAPinWithinTheSize() {
        startMix("owner/repo:Q5_0");
        const uint64_t budget = draft().mixGoal()->fileBytes;
        m_ui->choose("Paint with", "F16");
        m_ui->type("Regex", "^output.weight", true);
        QCOMPARE(outcome().plan.preview->tensors.back().typeLabel(), "F16");
        QVERIFY(outcome().mixed->point.fileBytes <= budget);
        m_ui->type("Regex", "blk", true);
        TS_TRY_SHOWS(*m_ui, "No mix is that small");
        QVERIFY(!m_ui->shows("Build…"));
        m_ui->click("Remove the newest rule");
        QCOMPARE(outcome().plan.preview->tensors.back().typeLabel(), "F16");
    }

    void aLocalSampleIsTakenUnaskedAndNamesAStranger() {
        Publisher().publish(*m_sandbox);
        m_sandbox->write("repo/tuned-Q8_0.gguf", Publisher{.seed = 2}.model("Q8_0").build());
        startMix(m_sandbox->path("repo/m-Q5_0.gguf"));
        TS_TRY_SHOWS(*m_ui, "tuned-Q8_0.gguf is left out");
        for (const Take& take : outcome().request.takes)
            QVERIFY(!take.source.contains("tuned"));
    }

    void aLoneModelCannotBeMixed() {
        m_ui->open(m_sandbox->write("alone/m-Q8_0.gguf", Publisher().model("Q8_0").build()));
        m_ui->showTab("Hybrid");
        m_ui->click("Mix to a size");
        TS_TRY_SHOWS(*m_ui, "No other quantization");
    }

    void theMachineSetsTheSize() {
        startMix("owner/repo:Q5_0");
        m_ui->trigger("With RAM");
        TS_TRY_SHOWS(*m_ui, "No machine is described yet");
        m_ui->preferences.change([](Settings& settings) { settings.machine = Machine{.ram = 8 * gibibyte}; });
        m_ui->trigger("With RAM");
        TS_TRY_SHOWS(*m_ui, "Fits with RAM");
        QCOMPARE(outcome().plan.preview->tensors.back().typeLabel(), "F16");
    }

    void anImatrixOpensOnItsExperts() {
        m_ui->open(m_sandbox->write("data.bin", patchyImatrix().gguf()));
        QCOMPARE(m_ui->viewTitles().front(), "Importance");
        TS_TRY_SHOWS(*m_ui,
                     "1 of the 8 experts of all layers never ran. The imatrix has no data for blk.1.attn_output");
        const auto* experts = m_ui->find<ExpertMap>("How often each expert ran");
        TS_VERIFY_CONTAINS(experts->describeAt({experts->width() - 30, 45}), "Layer 0, expert 3\nTokens: 140");
        m_ui->showTab("Weights");
        TS_VERIFY_CONTAINS(m_ui->rowsOf("Weights"), "No data");
    }

    void theRepositorysImatrixColoursTheModel() {
        openWithNeighbours("owner/repo:Q5_0");
        m_ui->click("Show importance");
        const auto* heatmap = m_ui->find<HeatmapView>("Heatmap");
        TS_TRY_VERIFY(heatmap->describe);
        TS_VERIFY_CONTAINS(scaleTitle(), "Importance");
        TS_VERIFY_CONTAINS(heatmap->describe(2), "Importance 2");
    }

    void anImatrixCanBeChosenAndMustSuit() {
        m_ui->open(m_sandbox->write("alone/m-Q8_0.gguf", Publisher().model("Q8_0").build()));
        m_ui->choose("Colour", "Importance");
        m_ui->click("Choose an imatrix…");
        m_ui->pickFile(m_sandbox->write("other.gguf", patchyImatrix().gguf()));
        TS_TRY_SHOWS(*m_ui, "for another model");
        m_ui->click("Choose an imatrix…");
        m_ui->pickFile(m_sandbox->write("own.dat", Publisher().imatrix().old()));
        TS_TRY_VERIFY(m_ui->find<HeatmapView>("Heatmap")->describe);
    }

    void compareWeightsByTheImatrix() {
        Publisher().publish(*m_sandbox);
        openWithNeighbours(m_sandbox->path("repo/m-F16.gguf"));
        m_ui->showTab("Compare");
        m_ui->choose("Compare with…", "Q4_0");
        m_ui->choose("Difference", "Error weighted by importance");
        TS_TRY_SHOWS(*m_ui, "needs a scan");
        m_ui->click("Compare values");
        TS_TRY_COMPARE(scaleTitle(), "Error weighted by importance");
        QVERIFY(m_ui->find<HeatmapView>("Heatmap")->scene().legends.back().high.toDouble() > 0);
    }
};

TS_SUITE("mix_window", MixWindowTest);
#include "mix_window_test.moc"
