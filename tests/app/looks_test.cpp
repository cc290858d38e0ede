#include "gui/widgets/heatmap/heatmap_view.h"
#include "support/chat_model.h"
#include "support/publisher.h"
#include "support/window_driver.h"

#include <tensorscope/core/language.h>

#include <QApplication>

#include <cmath>
#include <random>

using namespace tensorscope;
using namespace tensorscope::gui;
using namespace tensorscope::test;

namespace {

bool scrolls(const QWidget& widget) {
    for (const QWidget* parent = widget.parentWidget(); parent; parent = parent->parentWidget())
        if (parent->inherits("QAbstractScrollArea") || parent->inherits("QTabBar"))
            return true;
    return false;
}

bool isCutShort(const QWidget& widget) {
    const auto* text = qobject_cast<const QLabel*>(&widget);
    const bool isButton = widget.inherits("QPushButton") || widget.inherits("QCheckBox");
    if (!widget.isVisible() || (!text && !isButton) || widget.property("text").toString().isEmpty())
        return false;
    if (!scrolls(widget) && !widget.parentWidget()->rect().contains(widget.geometry()))
        return true;
    if (text && text->wordWrap())
        return text->height() < text->heightForWidth(text->width());
    return !dynamic_cast<const ElidedLabel*>(&widget) && widget.width() < widget.sizeHint().width();
}

/// Eight experts with a loud column, of which one is odd and one holds a NaN.
QByteArray modelWithOutliers() {
    constexpr size_t side = 128;
    constexpr size_t experts = 8;
    std::mt19937 random(1);
    std::normal_distribution<float> weight(0, 0.02F);
    std::vector<float> values(experts * side * side);
    for (size_t i = 0; i < values.size(); ++i)
        values[i] = weight(random) * (i % side == 40 ? 9.0F : 1.0F) * (i / side / side == 2 ? 3.0F : 1.0F);
    values[(5 * side + 70) * side + 9] = NAN;
    GgufBuilder file = smallMoe("Q4_K");
    return file.tensor("blk.0.ffn_gate_exps.weight", {side, side, experts}, 0, file.floats(values)).build();
}

} // namespace

/// Walks through every view and dialog, and finds nothing cut short. With TENSORSCOPE_SCREENSHOTS naming a folder it
/// saves each there, in more sizes too. With TENSORSCOPE_LAYOUT_HUB it shows the large layouts of that stand-in Hub.
class LooksTest : public QObject {
    Q_OBJECT

    const QString m_folder = qEnvironmentVariable("TENSORSCOPE_SCREENSHOTS");
    const QString m_layoutHub = qEnvironmentVariable("TENSORSCOPE_LAYOUT_HUB");
    std::unique_ptr<Sandbox> m_sandbox;
    std::unique_ptr<WindowDriver> m_ui;
    QSize m_size;
    QStringList m_faults;

    QStringList faultsOf(const QWidget& shown) const {
        QStringList faults;
        if (shown.width() > m_size.width() || shown.height() > m_size.height())
            faults << "too large";
        for (const QWidget* widget : shown.findChildren<QWidget*>())
            if (isCutShort(*widget))
                faults << widget->property("text").toString();
        return faults;
    }

    void look(const QString& name) {
        QTest::qWait(m_folder.isEmpty() ? 20 : 400);
        QWidget* shown = WindowDriver::isAsking() ? QApplication::activeModalWidget() : &m_ui->window;
        // A text that has just arrived gets its room a few turns of the event loop later.
        if (!QTest::qWaitFor([&] { return faultsOf(*shown).isEmpty(); }))
            m_faults << name + ": " + faultsOf(*shown).join(", ");
        if (!m_folder.isEmpty())
            QVERIFY(shown->grab().save(fillIn("%1/%2-%3.png", m_folder, QTest::currentDataTag(), name)));
    }

    void lookAtDialog(const QString& name) {
        TS_TRY_VERIFY(WindowDriver::isAsking());
        look(name);
        QApplication::activeModalWidget()->close();
    }

    TensorIndex tensorNamed(std::string_view name) const {
        return TensorLookup(m_ui->document().model()).find(name).value_or(0);
    }

    void lookAtOneModel(const QString& address) {
        m_ui->open(address);
        look("tensors");
        m_ui->trigger("Export Picture…");
        lookAtDialog("export");
        m_ui->type("Filter", "ffn_up", true);
        look("selection");
        m_ui->trigger("Download…");
        lookAtDialog("download");
        m_ui->type("Filter", {});
        m_ui->selection().set({});
        for (const char* view : {"Fit", "Recipe", "Metadata"}) {
            m_ui->showTab(view);
            look(QString(view).toLower());
        }
        m_ui->click("Add key…");
        lookAtDialog("add-key");
    }

    void lookAtTwoModels(const QString& other) {
        m_ui->showTab("Compare");
        m_ui->choose("Compare with…", other);
        m_ui->find<HeatmapView>("Heatmap");
        look("compare");
        m_ui->showTab("Hybrid");
        m_ui->addDonor(other);
        m_ui->drag(tensorNamed("blk.3.ffn_gate_exps.weight"), tensorNamed("blk.30.ffn_up_exps.weight"));
        look("hybrid");
    }

    void lookAtRepository(const QString& address) {
        m_ui->open(address);
        m_ui->click("Read every header");
        look("repository");
        m_ui->click("Compare all quantizations");
        for (const char* page : {"Overview", "Roles"}) {
            m_ui->showTab(page);
            look(QString(page).toLower());
        }
        m_ui->showTab("Side by side");
        m_ui->selection().set({tensorNamed("blk.1.ffn_up_exps.weight")});
        look("side-by-side");
        m_ui->selection().set({});
        m_ui->showTab("Hybrid");
        m_ui->click("Mix to a size");
        m_ui->find<QPushButton>("Build…");
        look("mix");
        m_ui->open(fillIn("%1/%2/resolve/main/imatrix.gguf", Sandbox::environment().endpoint.toString(), address));
        m_ui->showTab("Importance");
        look("importance");
    }

    void lookAtValuesAndJobs() {
        m_ui->open(m_sandbox->write("models/outliers.gguf", modelWithOutliers()));
        m_ui->selection().set({tensorNamed("blk.0.ffn_gate_exps.weight")});
        look("inspector");
        m_ui->trigger("Download…");
        m_ui->click("Start");
        m_ui->find<QPushButton>("Show in folder");
        look("jobs");
        m_ui->click("Scan values");
        m_ui->clickRow("Problems", Tr::tr("Error"));
        m_ui->click("Zoom in on the first NaN or infinity");
        look("problems");
        m_ui->click("Hide");
    }

    void lookAtOtherFiles() {
        m_ui->open(m_sandbox->write("other/chat.gguf", ChatModel().build()));
        m_ui->showTab("Metadata");
        m_ui->showTab("Vocabulary");
        look("vocabulary");
        m_ui->showTab("Chat template");
        look("template");
        m_ui->trigger("Sample font");
        m_ui->find<QWidget>("Glyphs");
        look("glyphs");
        m_ui->open(m_sandbox->write("other/cut.gguf", "GGUF"));
        look("failure");
        m_ui->trigger("Settings…");
        lookAtDialog("settings");
    }

private slots:

    void cleanup() {
        m_ui.reset();
        finishBackgroundWork();
    }

    void nothingIsCutShort_data() {
        QTest::addColumn<QString>("language");
        QTest::addColumn<QString>("theme");
        QTest::addColumn<QSize>("size");
        QTest::newRow("de-1280") << "de"
                                 << "dark" << QSize(1280, 720);
        if (m_folder.isEmpty())
            return;
        QTest::newRow("en-1280") << "en"
                                 << "light" << QSize(1280, 720);
        QTest::newRow("en-1920") << "en"
                                 << "dark" << QSize(1920, 1080);
        QTest::newRow("de-1920") << "de"
                                 << "light" << QSize(1920, 1080);
    }

    void nothingIsCutShort() {
        QFETCH(const QString, language);
        QFETCH(const QString, theme);
        QFETCH(const QSize, size);
        const Language chosen(language);
        applyTheme(theme);
        LoopbackHub hub;
        Publisher().publish(hub);
        const bool hasLayouts = !m_layoutHub.isEmpty();
        m_sandbox = std::make_unique<Sandbox>(hasLayouts ? m_layoutHub : hub.url());
        m_ui = std::make_unique<WindowDriver>(*m_sandbox);
        m_ui->preferences.change([](Settings& settings) {
            settings.machine = Machine{.cards = {uint64_t(24) << 30}, .ram = uint64_t(256) << 30};
        });
        m_size = size;
        m_faults.clear();
        m_ui->window.resize(size);

        look("welcome");
        lookAtOneModel(hasLayouts ? "layouts/GLM-5.2-GGUF:UD-Q2_K_XL" : "owner/repo:Q5_0");
        lookAtTwoModels("Q8_0");
        lookAtRepository(hasLayouts ? "samples/tiny-moe" : "owner/repo");
        lookAtValuesAndJobs();
        lookAtOtherFiles();
        m_ui.reset();
        QCOMPARE(m_faults.join('\n'), "");
    }
};

TS_SUITE("looks", LooksTest);

#include "looks_test.moc"
