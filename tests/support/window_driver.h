#pragma once

#include "gui/shell/main_window.h"
#include "support/sandbox.h"

#include <QAbstractItemModelTester>

namespace tensorscope::test {

/// The real window, used as a person would use it: by what its controls say.
class WindowDriver {
public:
    explicit WindowDriver(const Sandbox& sandbox);

    gui::Workspace workspace;
    gui::MainWindow window;

    /// Waits for a visible, enabled widget with this accessible name or text. An open dialog's widgets come first.
    template <class Widget>
    Widget* find(const QString& name) const {
        return static_cast<Widget*>(
            waitFor(name, [](QWidget* widget) { return dynamic_cast<Widget*>(widget) != nullptr; }));
    }

    void open(const QString& address) const;
    void click(const QString& buttonText) const;
    /// Replaces a field's text by typing.
    void type(const QString& field, const QString& text, bool pressEnter = false) const;
    void choose(const QString& comboBox, const QString& item) const;
    void showTab(const QString& titleStart) const;
    void trigger(const QString& actionText) const;
    /// Answers the open file dialog.
    void pickFile(const QString& path) const;
    /// In the visible heatmap, from one tensor's cell to another's.
    void drag(TensorIndex from, TensorIndex to, Qt::KeyboardModifiers modifiers = {}) const;

    /// What all visible labels and buttons say.
    QString visibleText() const;
    /// What a table or tree holds.
    QString rowsOf(const QString& view) const;

private:
    QWidget* waitFor(const QString& name, const std::function<bool(QWidget*)>& isKind) const;
};

} // namespace tensorscope::test

#define TS_TRY_CONTAINS(text, part)                                                                                    \
    QTRY_VERIFY2_WITH_TIMEOUT((text).contains(part), qPrintable("the text is: " + (text)), 30000)
#define TS_TRY_SHOWS(driver, part) TS_TRY_CONTAINS((driver).visibleText(), part)
