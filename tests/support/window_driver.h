#pragma once

#include "gui/shell/main_window.h"
#include "support/sandbox.h"

#include <QAbstractItemModelTester>

namespace tensorscope::test {

/// The real window, used as a person would use it: by what its controls say.
class WindowDriver {
public:
    explicit WindowDriver(const Sandbox& sandbox);

    gui::Preferences preferences;
    gui::MainWindow window;

    gui::SourceTab& front() const { return window.tabs().front(); }

    /// Waits until a model is in front.
    gui::Document& document() const;

    gui::TensorSelection& selection() const { return document().selection(); }

    void limitSpeed(uint64_t bytesPerSecond);

    /// Waits for a visible, enabled widget with this accessible name or text. An open dialog's widgets come first.
    template <class Widget>
    Widget* find(const QString& name) const {
        return static_cast<Widget*>(
            waitFor(name, [](QWidget* widget) { return dynamic_cast<Widget*>(widget) != nullptr; }));
    }

    /// Types the address, and waits until the tab in front has loaded or failed.
    void open(const QString& address) const;
    /// As `QKeySequence` spells them. They go to whatever has the keyboard, and through the shortcuts.
    void press(const QString& keys) const;
    void click(const QString& buttonText) const;
    /// Replaces a field's text by typing.
    void type(const QString& field, const QString& text, bool pressEnter = false) const;
    void choose(const QString& comboBox, const QString& item) const;
    void showTab(const QString& titleStart) const;
    void trigger(const QString& actionText) const;
    /// Clicks the first row of a table or tree, at any depth, whose first cell starts so.
    void clickRow(const QString& view, const QString& cellStart) const;
    /// In the Metadata view.
    void editValue(const QString& key, const QString& value) const;
    /// In the Hybrid view, and waits until it is the brush.
    void addDonor(const QString& label) const;
    /// Answers the open file dialog.
    void pickFile(const QString& path) const;
    /// Answers the open export dialog.
    void savePicture(const QString& path) const;
    /// Brings up the inspector's Block tab.
    QString blockText() const;
    /// In the visible heatmap, from one tensor's cell to another's.
    void drag(TensorIndex from, TensorIndex to, Qt::KeyboardModifiers modifiers = {}) const;

    /// What all visible labels and buttons say.
    QString visibleText() const;
    /// What a table or tree holds.
    QString rowsOf(const QString& view) const;
    /// Of the window's tabs, and of the views of the model in front.
    QStringList tabTitles() const;
    QStringList viewTitles() const;
    /// The accessible name of what has the keyboard, or else its text.
    static QString focusName();

    /// Whether the menus, or the tab in front, have that action enabled.
    bool offers(const QString& actionText) const { return actionNamed(actionText) != nullptr; }

    /// Whether `find` would return at once.
    bool shows(const QString& name) const;
    static bool isAsking();

private:
    QAction* actionNamed(const QString& text) const;
    QWidget* findNow(const QString& name, const std::function<bool(QWidget*)>& isKind) const;
    void watchModels() const;
    QWidget* waitFor(const QString& name, const std::function<bool(QWidget*)>& isKind) const;
};

} // namespace tensorscope::test

#define TS_TRY_CONTAINS(text, part)                                                                                    \
    QTRY_VERIFY2_WITH_TIMEOUT((text).contains(part), qPrintable("the text is: " + (text)), 30000)
#define TS_TRY_SHOWS(driver, part) TS_TRY_CONTAINS((driver).visibleText(), part)
#define TS_TRY_COMPARE(actual, expected) QTRY_COMPARE_WITH_TIMEOUT(actual, expected, 30000)
#define TS_TRY_VERIFY(condition) QTRY_VERIFY_WITH_TIMEOUT(condition, 30000)
