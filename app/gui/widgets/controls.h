#pragma once

#include "gui/widgets/layouts.h"

#include <tensorscope/core/text.h>

#include <QCheckBox>
#include <QComboBox>
#include <QLabel>
#include <QLineEdit>
#include <QMenu>
#include <QPlainTextEdit>
#include <QPushButton>
#include <QTableView>

#include <functional>

// Small builders that give every view the same habits: plain text and accessible names.
namespace tensorscope::gui {

using Action = std::function<void()>;

/// One line that shortens itself to fit, and shows the whole in its tooltip.
class ElidedLabel : public QLabel {
public:
    explicit ElidedLabel(Qt::TextElideMode mode = Qt::ElideRight);

    /// More for the tooltip.
    void setDetails(const QString& details) { m_details = details; }

    QSize minimumSizeHint() const override { return {0, QLabel::minimumSizeHint().height()}; }

protected:
    void paintEvent(QPaintEvent* event) override;
    bool event(QEvent* event) override;

private:
    Qt::TextElideMode m_mode;
    QString m_details;
};

QLabel* label(const QString& text = {});
QLabel* paragraph(const QString& text = {});
QLabel* heading(const QString& text, double scale = 1);

QLabel* centred(QLabel* text);

template <class Label>
Label* muted(Label* widget) {
    widget->setProperty("muted", true);
    return widget;
}

QPushButton* button(const QString& text, const Action& onClick);
/// Drawn without a frame, for a cross or an arrow. `name` says what it does.
QPushButton* symbolButton(const QString& symbol, const QString& name, const Action& onClick);
QPushButton* primary(QPushButton* widget);
QPushButton* menuButton(const QString& text, QMenu* menu);
QCheckBox* checkBox(const QString& text, bool checked, const Action& onToggle);
QComboBox* comboBox(const QString& name, const QStringList& items, const Action& onChange);
QLineEdit* lineEdit(const QString& name, const QString& placeholder = {});
/// With a clear button, and cleared by Esc.
QLineEdit* searchField(const QString& name, const QString& placeholder = {});
/// Gives a field the focus, ready to be typed over.
void focusField(QLineEdit* field);
/// Read-only, in a fixed-width font.
QPlainTextEdit* textView(const QString& name);
/// Exactly what was typed: `toPlainText` would turn no-break spaces into spaces.
QString exactText(const QPlainTextEdit& editor);
/// Marks a field as wrong and says why in its tooltip; an empty reason clears the mark.
void markInvalid(QLineEdit* field, const QString& reason);
/// Shows a muted label's text as an error, or no longer.
void markInvalid(QLabel* text, bool isInvalid);
/// Whole rows, no grid, compact.
void styleTable(QTableView* table, const QString& name);
/// Each column as wide as what it holds now. A last column of text takes the rest.
void fitColumns(QTableView* table);
/// For menus and buttons, where an ampersand would become a shortcut.
QString literal(QString text);
/// For tooltips, which would otherwise read markup.
QString plainTip(const QString& text);
void copyText(const QString& text);

} // namespace tensorscope::gui
