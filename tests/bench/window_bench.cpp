#include "bench/measure.h"
#include "gui/shell/main_window.h"
#include "gui/views/glyphs/glyph_grid.h"
#include "gui/widgets/heatmap/heatmap_view.h"

#include <QApplication>
#include <QElapsedTimer>
#include <QFileInfo>
#include <QHeaderView>
#include <QMouseEvent>
#include <QScrollBar>
#include <QTemporaryDir>
#include <QThread>

namespace tensorscope::bench {
namespace {

template <class Widget>
Widget* named(const QWidget& window, const QString& name) {
    for (QWidget* widget : window.findChildren<QWidget*>())
        if (widget->accessibleName() == name && dynamic_cast<Widget*>(widget) && widget->isVisible())
            return static_cast<Widget*>(widget);
    return nullptr;
}

/// Runs the event loop until `done`, and returns its longest turn in milliseconds.
double longestTurnUntil(const std::function<bool()>& done) {
    double longest = 0;
    do {
        longest = std::max(longest, 1000 * fastest(1, [] { QApplication::processEvents(); }));
        QThread::usleep(200);
    } while (!done());
    return longest;
}

/// The slowest of `count` steps, each with the repaint that follows it, in milliseconds.
double slowest(int count, const std::function<void(int)>& step) {
    double worst = 0;
    for (int i = 0; i < count; ++i)
        worst = std::max(worst, 1000 * fastest(1, [&] {
                                    step(i);
                                    QApplication::processEvents();
                                }));
    return worst;
}

/// The pointer goes across the heatmap, and with its button down it selects.
double slowestMove(const gui::HeatmapView& heatmap, Qt::MouseButton button) {
    constexpr int steps = 40;
    QWidget* area = heatmap.viewport();
    const auto send = [&](QEvent::Type type, int step) {
        const QPointF place = QPointF(area->width(), area->height()) * (0.3 + 0.5 * step / steps);
        QMouseEvent event(type, place, area->mapToGlobal(place), type == QEvent::MouseMove ? Qt::NoButton : button,
                          type == QEvent::MouseButtonRelease ? Qt::NoButton : button, {});
        QApplication::sendEvent(area, &event);
    };
    if (button != Qt::NoButton)
        send(QEvent::MouseButtonPress, 0);
    const double worst = slowest(steps, [&](int step) { send(QEvent::MouseMove, step); });
    send(QEvent::MouseButtonRelease, steps);
    return worst;
}

void measureTensors(gui::MainWindow& window, gui::Document& document) {
    for (QPushButton* toggle : window.findChildren<QPushButton*>())
        if (toggle->text() == "Table" && !toggle->isChecked())
            toggle->click();
    auto* filter = named<QLineEdit>(window, "Filter");
    auto* table = named<QTableView>(window, "Tensors");
    const QString pattern = R"(blk\.\d*7\.ffn.*weight)";
    const double typing =
        slowest(int(pattern.size()) + 1, [&](int i) { filter->setText(pattern.left((i + 1) % (pattern.size() + 1))); });
    const double sorting =
        slowest(12, [&](int i) { table->horizontalHeader()->setSortIndicator(i / 2, Qt::SortOrder(i % 2)); });
    const auto* heatmap = named<gui::HeatmapView>(window, "Heatmap");
    const double hovering = slowestMove(*heatmap, Qt::NoButton);
    const double opening = slowest(1, [&](int) { document.selection().set({0}); });
    const double selecting = slowest(
        8, [&](int i) { document.selection().set(i % 2 == 0 ? document.model().allTensors() : TensorIndices{0}); });
    const double dragging = slowestMove(*heatmap, Qt::LeftButton);
    document.selection().set({});
    // The inspector closes with the selection, which is no part of a repaint.
    const QDeadlineTimer settled(100);
    longestTurnUntil([&] { return settled.hasExpired(); });
    std::printf("slowest keystroke %.1f ms, sort %.1f ms, hover %.1f ms, opening the inspector %.1f ms, selecting all "
                "%.1f ms, drag %.1f ms, repaint %.1f ms\n",
                typing, sorting, hovering, opening, selecting, dragging, slowest(20, [&](int) { window.update(); }));
}

void measureGlyphs(gui::MainWindow& window, const QElapsedTimer& sinceOpening) {
    longestTurnUntil([&] { return !named<QLabel>(window, "Glyph")->text().isEmpty(); });
    window.repaint();
    std::printf("first screen of glyphs after %lld ms", sinceOpening.elapsed());
    QScrollBar* bar = named<gui::GlyphGrid>(window, "Glyphs")->verticalScrollBar();
    double frame = 0;
    for (int page = 0; page < 100; ++page) {
        bar->setValue(bar->maximum() / 100 * page);
        const QDeadlineTimer shown(40);
        frame = std::max(frame, longestTurnUntil([&] { return shown.hasExpired(); }));
    }
    std::printf(", slowest frame while scrolling %.0f ms\n", frame);
}

void measureVocabulary(gui::MainWindow& window) {
    QElapsedTimer clock;
    clock.start();
    const QList<QTabWidget*> tabs = window.tabs().front().modelPage()->view().findChildren<QTabWidget*>();
    tabs.front()->setCurrentIndex(1);
    const QLabel* matches = named<QLabel>(window, "Matches");
    double pause = longestTurnUntil([&] { return !matches->text().isEmpty(); });
    std::printf("listed after %lld ms", clock.elapsed());

    auto* search = named<QLineEdit>(window, "Search tokens");
    auto* table = named<QTableView>(window, "Tokens");
    const QString word = table->model()->index(table->model()->rowCount() / 2, 2).data().toString();
    int resets = 0;
    const QObject watcher;
    QObject::connect(table->model(), &QAbstractItemModel::modelReset, &watcher, [&resets] { ++resets; });
    const double answer = slowest(int(word.size()) + 1, [&](int i) {
        resets = 0;
        search->setText(word.left((i + 1) % (word.size() + 1)));
        pause = std::max(pause, longestTurnUntil([&] { return resets > 0; }));
    });
    QScrollBar* bar = table->verticalScrollBar();
    const double frame = slowest(100, [&](int page) { bar->setValue(bar->maximum() / 100 * page); });
    std::printf(", slowest search %.0f ms, pause %.0f ms, frame while scrolling %.0f ms\n", answer, pause, frame);
}

} // namespace

void window(const QStringList& arguments) {
    gui::applyTheme("light");
    const QTemporaryDir stateFolder;
    gui::Preferences preferences({}, {});
    gui::MainWindow window(preferences, stateFolder.path());
    // The offscreen platform has a small screen, to which the window would shrink.
    window.resize(1440, 900);
    window.show();
    QDeadlineTimer settled(500);
    longestTurnUntil([&] { return settled.hasExpired(); });
    QElapsedTimer clock;
    clock.start();
    if (QFileInfo(arguments.front()).isDir()) {
        preferences.change([arguments](Settings& settings) { settings.modelFolders = arguments; });
        settled.setRemainingTime(2000);
        std::printf("longest pause of the window %.0f ms\n", longestTurnUntil([&] { return settled.hasExpired(); }));
        return;
    }
    window.openSources({arguments.front()});
    longestTurnUntil([&] { return window.tabs().front().state() != gui::SourceTab::State::Loading; });
    gui::Document& document = *window.tabs().front().document();
    if (FontFile::isFont(document.model())) {
        measureGlyphs(window, clock);
        return;
    }
    settled.setRemainingTime(300);
    longestTurnUntil([&] { return settled.hasExpired(); });
    if (document.model().tensors.empty())
        measureVocabulary(window);
    else
        measureTensors(window, document);
}

} // namespace tensorscope::bench
