#include "gui/views/metadata/template_editor.h"

#include "gui/widgets/theme.h"

#include <QKeyEvent>
#include <QPainter>
#include <QTextBlock>

namespace tensorscope::gui {
namespace {

constexpr int gutterPadding = 8;

} // namespace

TemplateEditor::TemplateEditor() {
    setAccessibleName(Tr::tr("Template"));
    setTabChangesFocus(true);
    setFont(monospaceFont(1.05));
    setTabStopDistance(4 * fontMetrics().horizontalAdvance(' '));
    m_highlighter->setPalette(palette());
    m_gutter->installEventFilter(this);
    connect(this, &QPlainTextEdit::blockCountChanged, this, &TemplateEditor::placeGutter);
    connect(this, &QPlainTextEdit::updateRequest, m_gutter, qOverload<>(&QWidget::update));
    connect(m_highlighter, &TemplateHighlighter::checked, m_gutter, qOverload<>(&QWidget::update));
}

void TemplateEditor::goToFault() {
    if (!m_highlighter->fault())
        return;
    QTextCursor cursor = textCursor();
    cursor.setPosition(int(m_highlighter->fault()->position));
    setTextCursor(cursor);
    centerCursor();
    setFocus();
}

void TemplateEditor::keyPressEvent(QKeyEvent* event) {
    if (isReadOnly() || (event->key() != Qt::Key_Return && event->key() != Qt::Key_Enter)) {
        QPlainTextEdit::keyPressEvent(event);
        return;
    }
    if (event->modifiers().testFlag(Qt::ControlModifier)) {
        emit applyWanted();
        return;
    }
    // With Shift, the editor's own answer would be a line separator, which is no line break in a file.
    const QString before = textCursor().block().text().left(textCursor().positionInBlock());
    const auto isIndentation = [](QChar character) { return character == ' ' || character == '\t'; };
    insertPlainText('\n' + before.left(std::find_if_not(before.begin(), before.end(), isIndentation) - before.begin()));
}

void TemplateEditor::resizeEvent(QResizeEvent* event) {
    QPlainTextEdit::resizeEvent(event);
    placeGutter();
}

void TemplateEditor::changeEvent(QEvent* event) {
    QPlainTextEdit::changeEvent(event);
    if (event->type() == QEvent::PaletteChange)
        m_highlighter->setPalette(palette());
}

bool TemplateEditor::eventFilter(QObject* watched, QEvent* event) {
    if (watched != m_gutter || event->type() != QEvent::Paint)
        return QPlainTextEdit::eventFilter(watched, event);
    paintGutter();
    return true;
}

void TemplateEditor::placeGutter() {
    const int width = fontMetrics().horizontalAdvance(QString::number(std::max(99, blockCount()))) + 2 * gutterPadding;
    setViewportMargins(width, 0, 0, 0);
    m_gutter->setGeometry(viewport()->x() - width, viewport()->y(), width, viewport()->height());
}

void TemplateEditor::paintGutter() {
    const Theme theme(palette());
    const std::optional<TemplateFault>& fault = m_highlighter->fault();
    QPainter painter(m_gutter);
    painter.setFont(font());
    for (QTextBlock block = firstVisibleBlock(); block.isValid(); block = block.next()) {
        const int top = qRound(blockBoundingGeometry(block).translated(contentOffset()).top());
        if (top > m_gutter->height())
            break;
        const int line = block.blockNumber() + 1;
        const bool hasFault = fault && fault->line == line;
        const QRect place(0, top, m_gutter->width(), fontMetrics().height());
        if (hasFault)
            painter.fillRect(place.adjusted(0, 0, -gutterPadding / 2, 0), theme.error);
        painter.setPen(hasFault ? inkOn(theme.error) : theme.muted);
        painter.drawText(place.adjusted(0, 0, -gutterPadding, 0), Qt::AlignRight, QString::number(line));
    }
}

} // namespace tensorscope::gui
