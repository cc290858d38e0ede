#include "gui/widgets/controls.h"

#include "gui/widgets/theme.h"

#include <QApplication>
#include <QClipboard>
#include <QHeaderView>
#include <QPainter>
#include <QShortcut>
#include <QStyle>

namespace tensorscope::gui {
namespace {

/// The style sheet goes by this property, and has to be told when it changes.
void setInvalid(QWidget* widget, bool isInvalid) {
    if (widget->property("invalid").toBool() == isInvalid)
        return;
    widget->setProperty("invalid", isInvalid);
    widget->style()->polish(widget);
}

} // namespace

ElidedLabel::ElidedLabel(Qt::TextElideMode mode) : m_mode(mode) {
    setTextFormat(Qt::PlainText);
}

void ElidedLabel::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    painter.setPen(palette().color(foregroundRole()));
    const int room = contentsRect().width() + 1;
    // A list of figures loses whole ones, since half a number is another number.
    QString shown = text();
    while (m_mode == Qt::ElideRight && shown.contains(" · ") && fontMetrics().horizontalAdvance(shown) > room)
        shown = shown.left(shown.lastIndexOf(" · ")).trimmed() + " …";
    painter.drawText(contentsRect(), int(alignment()), fontMetrics().elidedText(shown, m_mode, room));
}

bool ElidedLabel::event(QEvent* event) {
    if (event->type() == QEvent::ToolTip) {
        const QString hiddenText = sizeHint().width() > width() ? text() : QString();
        setToolTip(plainTip((hiddenText + '\n' + m_details).trimmed()));
    }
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

QLabel* centred(QLabel* text) {
    text->setAlignment(Qt::AlignCenter);
    return text;
}

QPushButton* button(const QString& text, const Action& onClick) {
    auto* widget = new QPushButton(text);
    widget->setAutoDefault(false);
    if (onClick)
        QObject::connect(widget, &QPushButton::clicked, widget, onClick);
    return widget;
}

QPushButton* symbolButton(const QString& symbol, const QString& name, const Action& onClick) {
    QPushButton* widget = button(symbol, onClick);
    widget->setAccessibleName(name);
    widget->setToolTip(name);
    widget->setProperty("symbol", true);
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
    auto* escape = new QShortcut(Qt::Key_Escape, widget);
    escape->setContext(Qt::WidgetShortcut);
    QObject::connect(escape, &QShortcut::activated, widget, &QLineEdit::clear);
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
    widget->setFont(monospaceFont(textSize::small));
    return widget;
}

QString exactText(const QPlainTextEdit& editor) {
    return editor.document()->toRawText().replace(QChar::ParagraphSeparator, '\n');
}

void markInvalid(QLineEdit* field, const QString& reason) {
    field->setToolTip(plainTip(reason));
    setInvalid(field, !reason.isEmpty());
}

void markInvalid(QLabel* text, bool isInvalid) {
    setInvalid(text, isInvalid);
}

void styleTable(QTableView* table, const QString& name) {
    table->setAccessibleName(name);
    table->setSelectionBehavior(QAbstractItemView::SelectRows);
    table->setSelectionMode(QAbstractItemView::SingleSelection);
    table->setShowGrid(false);
    table->setAlternatingRowColors(true);
    table->setWordWrap(false);
    table->setTabKeyNavigation(false);
    table->setHorizontalScrollMode(QAbstractItemView::ScrollPerPixel);
    table->verticalHeader()->hide();
    table->verticalHeader()->setMinimumSectionSize(1);
    table->verticalHeader()->setDefaultSectionSize(table->fontMetrics().height() + 8);
    table->horizontalHeader()->setHighlightSections(false);
    table->horizontalHeader()->setDefaultAlignment(Qt::AlignLeft | Qt::AlignVCenter);
    table->horizontalHeader()->setResizeContentsPrecision(200);
}

void fitColumns(QTableView* table) {
    // One long text must not push the other columns out of view.
    constexpr int mostCharacters = 56;
    const int widest = mostCharacters * table->fontMetrics().averageCharWidth();
    const int last = table->model()->columnCount() - 1;
    const bool endsInFigures =
        table->model()->headerData(last, Qt::Horizontal, Qt::TextAlignmentRole).toInt() & Qt::AlignRight;
    table->horizontalHeader()->setStretchLastSection(!endsInFigures);
    for (int column = 0; column < last + int(endsInFigures); ++column) {
        table->resizeColumnToContents(column);
        table->setColumnWidth(column, std::min(table->columnWidth(column) + space::medium, widest));
    }
}

QString literal(QString text) {
    return text.replace('&', "&&");
}

QString plainTip(const QString& text) {
    if (text.isEmpty())
        return {};
    constexpr qsizetype longestLine = 160;
    constexpr qsizetype longestTip = 2000;
    const char* wrapping = text.size() > longestLine ? "pre-wrap" : "pre";
    return fillIn("<p style='white-space:%1'>%2</p>", wrapping, text.left(longestTip).toHtmlEscaped());
}

void copyText(const QString& text) {
    QApplication::clipboard()->setText(text);
}

} // namespace tensorscope::gui
