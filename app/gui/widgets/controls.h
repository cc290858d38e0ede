#pragma once

#include <tensorscope/core/text.h>

#include <QBoxLayout>
#include <QCheckBox>
#include <QComboBox>
#include <QLabel>
#include <QLineEdit>
#include <QMenu>
#include <QPlainTextEdit>
#include <QPushButton>
#include <QTableView>

#include <functional>

// Small builders that give every view the same habits: plain text, accessible names and even spacing.
namespace tensorscope::gui {

using Action = std::function<void()>;

/// One line that shortens itself to fit, and shows the whole in its tooltip.
class ElidedLabel : public QLabel {
public:
    explicit ElidedLabel(Qt::TextElideMode mode = Qt::ElideRight);

    QSize minimumSizeHint() const override { return {0, QLabel::minimumSizeHint().height()}; }

protected:
    void paintEvent(QPaintEvent* event) override;
    bool event(QEvent* event) override;

private:
    Qt::TextElideMode m_mode;
};

QLabel* label(const QString& text = {});
QLabel* paragraph(const QString& text = {});
QLabel* heading(const QString& text, double scale = 1);

template <class Label>
Label* muted(Label* widget) {
    widget->setProperty("muted", true);
    return widget;
}

QPushButton* button(const QString& text, const Action& onClick);
QPushButton* primary(QPushButton* widget);
QPushButton* menuButton(const QString& text, QMenu* menu);
QCheckBox* checkBox(const QString& text, bool checked, const Action& onToggle);
QComboBox* comboBox(const QString& name, const QStringList& items, const Action& onChange);
QLineEdit* lineEdit(const QString& name, const QString& placeholder = {});
/// With a clear button, and cleared by Esc.
QLineEdit* searchField(const QString& name, const QString& placeholder = {});
/// Gives a field the focus, ready to be typed over.
void focusField(QLineEdit* field);
QPlainTextEdit* textView(const QString& name);
/// Marks a field as wrong and says why in its tooltip; an empty reason clears the mark.
void markInvalid(QLineEdit* field, const QString& reason);
/// Whole rows, no grid, compact.
void styleTable(QTableView* table, const QString& name);
/// For menus and buttons, where an ampersand would become a shortcut.
QString literal(QString text);
/// For tooltips, which would otherwise read markup.
QString plainTip(const QString& text);
void copyText(const QString& text);

struct Stretch {};

/// A widget or layout in a row or column, and its share of spare room.
struct Slot {
    Slot(QWidget* widget, int stretch = 0) : widget(widget), stretch(stretch) {}

    Slot(QLayout* layout, int stretch = 0) : layout(layout), stretch(stretch) {}

    Slot(Stretch /*spare*/) : stretch(1) {}

    QWidget* widget = nullptr;
    QLayout* layout = nullptr;
    int stretch;
};

QBoxLayout* row(std::initializer_list<Slot> items, QMargins margins = {});
QBoxLayout* column(std::initializer_list<Slot> items, QMargins margins = {}, int spacing = 8);
QWidget* panel(QLayout* layout);
QWidget* split(Qt::Orientation orientation, QWidget* first, QWidget* second, int firstShare, int secondShare);

constexpr QMargins barMargins(12, 8, 12, 8);
constexpr QMargins pageMargins(14, 12, 14, 12);

using PathHandler = std::function<void(const QString&)>;

// The dialogs do not block. `chosen` is called only if the user picks something.
void askSavePath(QWidget* parent, const QString& title, const QString& suggestion, const QString& filter,
                 const PathHandler& chosen);
void askOpenPath(QWidget* parent, const QString& title, const QString& filter, const PathHandler& chosen);
void askFolder(QWidget* parent, const QString& title, const QString& start, const PathHandler& chosen);

} // namespace tensorscope::gui
