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

} // namespace

WindowDriver::WindowDriver(const Sandbox& sandbox)
    : workspace(settingsIn(sandbox), Settings::defaultPath()), window(workspace, sandbox.path("jobs")) {
    for (const QAbstractItemView* view : window.findChildren<QAbstractItemView*>())
        if (!view->accessibleName().isEmpty())
            new QAbstractItemModelTester(view->model(), view->model());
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

QWidget* WindowDriver::waitFor(const QString& name, const std::function<bool(QWidget*)>& isKind) const {
    QWidget* found = nullptr;
    const auto search = [&] {
        const QWidget* root = QApplication::activeModalWidget() ? QApplication::activeModalWidget() : &window;
        for (QWidget* widget : root->findChildren<QWidget*>())
            if (!found && widget->isVisible() && widget->isEnabled() && isKind(widget) &&
                (widget->accessibleName().isEmpty() ? widget->property("text").toString().startsWith(name)
                                                    : widget->accessibleName() == name))
                found = widget;
        return found != nullptr;
    };
    if (!QTest::qWaitFor(search, 30000))
        qFatal("\"%s\" is not there. The window says: %s", qPrintable(name), qPrintable(visibleText()));
    QTest::qWait(1);
    return found;
}

void WindowDriver::open(const QString& address) const {
    type("Address", address, true);
    if (!QTest::qWaitFor([&] { return workspace.state() != gui::Workspace::State::Loading; }, 30000))
        qFatal("loading never ended");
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
    edit->selectAll();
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
    for (QTabBar* bar : window.findChildren<QTabBar*>())
        for (int tab = 0; bar->isVisible() && tab < bar->count(); ++tab)
            if (bar->tabText(tab).startsWith(titleStart))
                return bar->setCurrentIndex(tab);
    qFatal("no tab \"%s\"", qPrintable(titleStart));
}

void WindowDriver::trigger(const QString& actionText) const {
    for (QAction* action : window.findChildren<QAction*>())
        if (action->text() == actionText && action->isEnabled())
            return action->trigger();
    qFatal("no action \"%s\"", qPrintable(actionText));
}

void WindowDriver::pickFile(const QString& path) const {
    auto* dialog = qobject_cast<QFileDialog*>(QApplication::activeModalWidget());
    if (!dialog)
        qFatal("no file dialog is open");
    QDir().mkpath(QFileInfo(path).path());
    dialog->findChild<QLineEdit*>("fileNameEdit")->setText(path);
    static_cast<QDialog*>(dialog)->accept();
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
