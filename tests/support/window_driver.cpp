#include "support/window_driver.h"

#include "gui/widgets/heatmap/heatmap_view.h"

#include <QApplication>
#include <QFileDialog>

namespace tensorscope::test {
namespace {

Settings settingsIn(const Sandbox& sandbox) {
    Settings settings = Settings::load();
    settings.downloadFolder = sandbox.path("out");
    return settings;
}

QString rowsBelow(const QAbstractItemModel& model, const QModelIndex& parent) {
    QString text;
    for (int row = 0; row < std::min(model.rowCount(parent), 200); ++row) {
        for (int column = 0; column < model.columnCount(parent); ++column)
            text += model.index(row, column, parent).data().toString() + '|';
        text += '\n' + rowsBelow(model, model.index(row, 0, parent));
    }
    return text;
}

QModelIndex rowStartingWith(const QAbstractItemModel& model, const QString& start) {
    const QModelIndexList rows =
        model.match(model.index(0, 0), Qt::DisplayRole, start, 1, Qt::MatchStartsWith | Qt::MatchRecursive);
    return rows.value(0);
}

/// Tests name things in English, whatever language the window is in.
QString shown(const QString& english) {
    return Tr::tr(english.toUtf8());
}

void waitUntil(const std::function<bool()>& condition, const std::function<QString()>& complaint) {
    if (!QTest::qWaitFor(condition, 30000))
        qFatal("%s", qPrintable(complaint()));
}

} // namespace

WindowDriver::WindowDriver(const Sandbox& sandbox)
    : preferences(settingsIn(sandbox), Settings::defaultPath()), window(preferences, sandbox.path({})) {
    // The offscreen platform warns of each size hint that it cannot pass on.
    static const QtMessageHandler next =
        qInstallMessageHandler([](QtMsgType type, const QMessageLogContext& context, const QString& text) {
            if (!text.startsWith("This plugin does not support"))
                next(type, context, text);
        });
    window.resize(1400, 860);
    window.show();
    if (!QTest::qWaitForWindowActive(&window))
        qFatal("the window did not appear");
}

/// Views are made as they are first shown, so this runs at every step.
void WindowDriver::watchModels() const {
    for (const QAbstractItemView* view : window.findChildren<QAbstractItemView*>())
        if (!view->accessibleName().isEmpty() && !view->model()->findChild<QAbstractItemModelTester*>())
            new QAbstractItemModelTester(view->model(), view->model());
}

QWidget* WindowDriver::findNow(const QString& name, const std::function<bool(QWidget*)>& isKind) const {
    const QWidget* root = isAsking() ? QApplication::activeModalWidget() : &window;
    for (QWidget* widget : root->findChildren<QWidget*>()) {
        if (!widget->isVisible() || !widget->isEnabled() || !isKind(widget))
            continue;
        const QString ownName = widget->accessibleName();
        if (ownName.isEmpty() ? widget->property("text").toString().startsWith(shown(name)) : ownName == shown(name))
            return widget;
    }
    return nullptr;
}

QWidget* WindowDriver::waitFor(const QString& name, const std::function<bool(QWidget*)>& isKind) const {
    // Lets pending layouts and queued steps happen first.
    QTest::qWait(1);
    waitUntil([&] { return findNow(name, isKind) != nullptr; },
              [&] { return fillIn("\"%1\" is not there. The window says: %2", name, visibleText()); });
    QCoreApplication::sendPostedEvents(nullptr, QEvent::LayoutRequest);
    watchModels();
    return findNow(name, isKind);
}

bool WindowDriver::shows(const QString& name) const {
    return findNow(name, [](QWidget*) { return true; }) != nullptr;
}

bool WindowDriver::isAsking() {
    return QApplication::activeModalWidget() != nullptr;
}

gui::Document& WindowDriver::document() const {
    waitUntil([&] { return front().document() != nullptr; }, [&] { return "no model is open: " + visibleText(); });
    return *front().document();
}

void WindowDriver::limitSpeed(uint64_t bytesPerSecond) {
    preferences.change([bytesPerSecond](Settings& settings) { settings.speedLimit = bytesPerSecond; });
}

void WindowDriver::open(const QString& address) const {
    type("Address", address, true);
    waitUntil([&] { return front().state() != gui::SourceTab::State::Loading; }, [] { return "loading never ended"; });
}

void WindowDriver::press(const QString& keys) const {
    // Without a window manager, nothing gives the keyboard back when a dialog closes.
    QWidget* active = isAsking() ? QApplication::activeModalWidget() : window.window();
    active->activateWindow();
    waitUntil([&] { return active->isActiveWindow(); }, [] { return "the window did not get the keyboard"; });
    QTest::keySequence(active->windowHandle(), QKeySequence(keys));
    QTest::qWait(1);
}

QString WindowDriver::focusName() {
    const QWidget* focused = QApplication::focusWidget();
    if (!focused)
        return {};
    return focused->accessibleName().isEmpty() ? focused->property("text").toString() : focused->accessibleName();
}

QStringList WindowDriver::tabTitles() const {
    QStringList titles;
    for (int tab = 0; tab < window.tabs().count(); ++tab)
        titles << window.tabs().tabText(tab);
    return titles;
}

QStringList WindowDriver::viewTitles() const {
    const auto* views = find<QTabWidget>("Views");
    QStringList titles;
    for (int tab = 0; tab < views->count(); ++tab)
        titles << views->tabText(tab);
    return titles;
}

void WindowDriver::click(const QString& buttonText) const {
    find<QAbstractButton>(buttonText)->click();
}

void WindowDriver::type(const QString& field, const QString& text, bool pressEnter) const {
    auto* widget = static_cast<QWidget*>(waitFor(field, [](QWidget* candidate) {
        return candidate->inherits("QLineEdit") || candidate->inherits("QComboBox");
    }));
    QLineEdit* edit =
        widget->inherits("QComboBox") ? static_cast<QComboBox*>(widget)->lineEdit() : static_cast<QLineEdit*>(widget);
    widget->setFocus();
    edit->selectAll();
    if (text.isEmpty())
        edit->del();
    QKeyEvent typing(QEvent::KeyPress, Qt::Key_unknown, {}, text);
    QApplication::sendEvent(edit, &typing);
    if (pressEnter)
        QTest::keyClick(edit, Qt::Key_Return);
}

void WindowDriver::choose(const QString& comboBox, const QString& item) const {
    auto* box = find<QComboBox>(comboBox);
    if (!QTest::qWaitFor([&] { return box->findText(item, Qt::MatchStartsWith) >= 0; }, 30000))
        qFatal("no item \"%s\"", qPrintable(item));
    box->setCurrentIndex(box->findText(item, Qt::MatchStartsWith));
    emit box->activated(box->currentIndex());
}

void WindowDriver::showTab(const QString& titleStart) const {
    QTabBar* bar = nullptr;
    int position = 0;
    const auto search = [&] {
        for (QTabBar* candidate : window.findChildren<QTabBar*>()) {
            bar = candidate;
            for (position = 0; bar->isVisible() && position < bar->count(); ++position)
                if (bar->tabText(position).startsWith(shown(titleStart)))
                    return true;
        }
        return false;
    };
    waitUntil(search, [&] { return "no tab " + titleStart; });
    bar->setCurrentIndex(position);
}

QAction* WindowDriver::actionNamed(const QString& text) const {
    for (const QWidget* owner : {window.menuWidget(), static_cast<QWidget*>(&front())})
        for (QAction* action : owner->findChildren<QAction*>())
            if (action->text() == shown(text) && action->isEnabled())
                return action;
    return nullptr;
}

void WindowDriver::trigger(const QString& actionText) const {
    waitUntil([&] { return offers(actionText); }, [&] { return "no action " + actionText; });
    actionNamed(actionText)->trigger();
}

void WindowDriver::clickRow(const QString& view, const QString& cellStart) const {
    auto* rows = find<QAbstractItemView>(view);
    waitUntil([&] { return rowStartingWith(*rows->model(), cellStart).isValid(); },
              [&] { return fillIn("no row %1 in %2", cellStart, rowsBelow(*rows->model(), {})); });
    const QModelIndex row = rowStartingWith(*rows->model(), cellStart);
    rows->scrollTo(row);
    QTest::mouseClick(rows->viewport(), Qt::LeftButton, {}, rows->visualRect(row).center());
    QTest::qWait(1);
}

void WindowDriver::editValue(const QString& key, const QString& value) const {
    clickRow("Metadata", key);
    click("Edit");
    find<QPlainTextEdit>("Value")->setPlainText(value);
    click("Apply");
}

void WindowDriver::addDonor(const QString& label) const {
    choose("Add a donor", label);
    const auto* brush = find<QComboBox>("Paint with");
    waitUntil([&] { return brush->currentText().startsWith(label); }, [&] { return "no donor: " + visibleText(); });
}

void WindowDriver::pickFile(const QString& path) const {
    auto* dialog = qobject_cast<QFileDialog*>(QApplication::activeModalWidget());
    if (!dialog)
        qFatal("no file dialog is open");
    QDir().mkpath(QFileInfo(path).path());
    dialog->findChild<QLineEdit*>("fileNameEdit")->setText(path);
    static_cast<QDialog*>(dialog)->accept();
}

void WindowDriver::savePicture(const QString& path) const {
    choose("Format", QFileInfo(path).suffix().toUpper());
    click("Save as…");
    pickFile(path);
}

QString WindowDriver::blockText() const {
    showTab("Block");
    return find<QPlainTextEdit>("Block")->toPlainText();
}

void WindowDriver::drag(TensorIndex from, TensorIndex to, Qt::KeyboardModifiers modifiers) const {
    auto* map = find<gui::HeatmapView>("Heatmap");
    const QPoint end = map->cellRect(to).center();
    QTest::mousePress(map->viewport(), Qt::LeftButton, modifiers, map->cellRect(from).center());
    QMouseEvent move(QEvent::MouseMove, end, map->viewport()->mapToGlobal(end), Qt::NoButton, Qt::LeftButton,
                     modifiers);
    QApplication::sendEvent(map->viewport(), &move);
    QTest::mouseRelease(map->viewport(), Qt::LeftButton, modifiers, end);
}

QString WindowDriver::visibleText() const {
    QStringList texts;
    for (const QWidget* widget : window.findChildren<QWidget*>())
        if (widget->isVisible() && (widget->inherits("QLabel") || widget->inherits("QAbstractButton")))
            texts << widget->property("text").toString();
    return texts.join('\n');
}

QString WindowDriver::rowsOf(const QString& view) const {
    return rowsBelow(*find<QAbstractItemView>(view)->model(), {});
}

} // namespace tensorscope::test
