#include "gui/widgets/controls.h"

#include "gui/widgets/theme.h"

#include <QApplication>
#include <QClipboard>
#include <QFileDialog>
#include <QHeaderView>
#include <QPainter>
#include <QShortcut>
#include <QSplitter>
#include <QStyle>
#include <QToolTip>

namespace tensorscope::gui {
namespace {

QBoxLayout* box(QBoxLayout::Direction direction, std::initializer_list<Slot> items, QMargins margins, int spacing) {
    auto* layout = new QBoxLayout(direction);
    layout->setContentsMargins(margins);
    layout->setSpacing(spacing);
    for (const Slot& item : items) {
        if (item.widget)
            layout->addWidget(item.widget, item.stretch);
        else if (item.layout)
            layout->addLayout(item.layout, item.stretch);
        else
            layout->addStretch(item.stretch);
    }
    return layout;
}

QFileDialog* fileDialog(QWidget* parent, const QString& title, const QString& start, const QString& filter,
                        const PathHandler& chosen) {
    auto* dialog = new QFileDialog(parent, title, start, filter);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    QObject::connect(dialog, &QFileDialog::fileSelected, parent, chosen);
    return dialog;
}

} // namespace

ElidedLabel::ElidedLabel(Qt::TextElideMode mode) : m_mode(mode) {
    setTextFormat(Qt::PlainText);
}

void ElidedLabel::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    painter.setPen(palette().color(foregroundRole()));
    painter.drawText(contentsRect(), int(alignment()),
                     fontMetrics().elidedText(text(), m_mode, contentsRect().width() + 1));
}

bool ElidedLabel::event(QEvent* event) {
    if (event->type() == QEvent::ToolTip)
        setToolTip(sizeHint().width() > width() ? plainTip(text()) : QString());
    return QLabel::event(event);
}

QLabel* label(const QString& text) {
    auto* widget = new QLabel;
    widget->setTextFormat(Qt::PlainText);
    widget->setText(text);
    return widget;
}

QLabel* paragraph(const QString& text) {
    QLabel* widget = label(text);
    widget->setWordWrap(true);
    widget->setTextInteractionFlags(Qt::TextSelectableByMouse);
    widget->setFocusPolicy(Qt::NoFocus);
    // A long path has no place to break, and must not widen the window.
    widget->setMinimumWidth(60);
    return widget;
}

QLabel* heading(const QString& text, double scale) {
    auto* widget = new ElidedLabel(Qt::ElideMiddle);
    widget->setText(text);
    widget->setFont(scaledFont(widget->font(), scale, QFont::DemiBold));
    return widget;
}

QPushButton* button(const QString& text, const Action& onClick) {
    auto* widget = new QPushButton(text);
    widget->setAutoDefault(false);
    if (onClick)
        QObject::connect(widget, &QPushButton::clicked, widget, onClick);
    return widget;
}

QPushButton* primary(QPushButton* widget) {
    widget->setProperty("primary", true);
    return widget;
}

QPushButton* menuButton(const QString& text, QMenu* menu) {
    QPushButton* widget = button(text + " ▾", {});
    widget->setAccessibleName(text);
    widget->setMenu(menu);
    return widget;
}

QCheckBox* checkBox(const QString& text, bool checked, const Action& onToggle) {
    auto* widget = new QCheckBox(text);
    widget->setChecked(checked);
    if (onToggle)
        QObject::connect(widget, &QCheckBox::toggled, widget, onToggle);
    return widget;
}

QComboBox* comboBox(const QString& name, const QStringList& items, const Action& onChange) {
    auto* widget = new QComboBox;
    widget->setAccessibleName(name);
    widget->setToolTip(name);
    widget->addItems(items);
    widget->setMinimumWidth(70);
    widget->setSizeAdjustPolicy(QComboBox::AdjustToContents);
    if (onChange)
        QObject::connect(widget, &QComboBox::currentIndexChanged, widget, onChange);
    return widget;
}

QLineEdit* lineEdit(const QString& name, const QString& placeholder) {
    auto* widget = new QLineEdit;
    widget->setAccessibleName(name);
    widget->setPlaceholderText(placeholder.isEmpty() ? name : placeholder);
    return widget;
}

QLineEdit* searchField(const QString& name, const QString& placeholder) {
    QLineEdit* widget = lineEdit(name, placeholder);
    widget->setClearButtonEnabled(true);
    QObject::connect(new QShortcut(Qt::Key_Escape, widget, nullptr, nullptr, Qt::WidgetShortcut), &QShortcut::activated,
                     widget, &QLineEdit::clear);
    return widget;
}

void focusField(QLineEdit* field) {
    field->setFocus();
    field->selectAll();
}

QPlainTextEdit* textView(const QString& name) {
    auto* widget = new QPlainTextEdit;
    widget->setAccessibleName(name);
    widget->setReadOnly(true);
    widget->setTabChangesFocus(true);
    widget->setFont(monospaceFont(0.95));
    return widget;
}

void markInvalid(QLineEdit* field, const QString& reason) {
    field->setToolTip(plainTip(reason));
    if (field->property("invalid").toBool() != reason.isEmpty())
        return;
    field->setProperty("invalid", !reason.isEmpty());
    field->style()->polish(field);
}

void styleTable(QTableView* table, const QString& name) {
    table->setAccessibleName(name);
    table->setSelectionBehavior(QAbstractItemView::SelectRows);
    table->setSelectionMode(QAbstractItemView::SingleSelection);
    table->setShowGrid(false);
    table->setWordWrap(false);
    table->setTabKeyNavigation(false);
    table->setHorizontalScrollMode(QAbstractItemView::ScrollPerPixel);
    table->verticalHeader()->hide();
    table->verticalHeader()->setMinimumSectionSize(1);
    table->verticalHeader()->setDefaultSectionSize(table->fontMetrics().height() + 8);
    table->horizontalHeader()->setHighlightSections(false);
    table->horizontalHeader()->setDefaultAlignment(Qt::AlignLeft | Qt::AlignVCenter);
    table->horizontalHeader()->setResizeContentsPrecision(100);
}

QString literal(QString text) {
    return text.replace('&', "&&");
}

QString plainTip(const QString& text) {
    if (text.isEmpty())
        return {};
    return fillIn("<p style='white-space:%1'>%2</p>", text.size() > 160 ? "pre-wrap" : "pre",
                  text.left(2000).toHtmlEscaped());
}

void copyText(const QString& text) {
    QApplication::clipboard()->setText(text);
}

QBoxLayout* row(std::initializer_list<Slot> items, QMargins margins) {
    return box(QBoxLayout::LeftToRight, items, margins, 8);
}

QBoxLayout* column(std::initializer_list<Slot> items, QMargins margins, int spacing) {
    return box(QBoxLayout::TopToBottom, items, margins, spacing);
}

QWidget* panel(QLayout* layout) {
    auto* widget = new QWidget;
    widget->setLayout(layout);
    return widget;
}

QWidget* split(Qt::Orientation orientation, QWidget* first, QWidget* second, int firstShare, int secondShare) {
    auto* splitter = new QSplitter(orientation);
    splitter->setChildrenCollapsible(false);
    splitter->setHandleWidth(1);
    splitter->addWidget(first);
    splitter->addWidget(second);
    splitter->setSizes({firstShare * 1000, secondShare * 1000});
    return splitter;
}

void askSavePath(QWidget* parent, const QString& title, const QString& suggestion, const QString& filter,
                 const PathHandler& chosen) {
    QFileDialog* dialog = fileDialog(parent, title, suggestion, filter, chosen);
    dialog->setAcceptMode(QFileDialog::AcceptSave);
    dialog->setDefaultSuffix(suggestion.section('.', -1));
    dialog->open();
}

void askOpenPath(QWidget* parent, const QString& title, const QString& filter, const PathHandler& chosen) {
    QFileDialog* dialog = fileDialog(parent, title, {}, filter, chosen);
    dialog->setFileMode(QFileDialog::ExistingFile);
    dialog->open();
}

void askFolder(QWidget* parent, const QString& title, const QString& start, const PathHandler& chosen) {
    QFileDialog* dialog = fileDialog(parent, title, start, {}, chosen);
    dialog->setFileMode(QFileDialog::Directory);
    dialog->setOption(QFileDialog::ShowDirsOnly);
    dialog->open();
}

} // namespace tensorscope::gui
