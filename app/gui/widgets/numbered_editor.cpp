#include "gui/widgets/numbered_editor.h"

#include <QPainter>
#include <QTextBlock>

namespace tensorscope::gui {

NumberedEditor::NumberedEditor() {
    setTabChangesFocus(true);
    m_gutter->installEventFilter(this);
    connect(this, &QPlainTextEdit::blockCountChanged, this, &NumberedEditor::updateGutter);
    connect(this, &QPlainTextEdit::updateRequest, m_gutter, qOverload<>(&QWidget::update));
}

void NumberedEditor::updateGutter() {
    constexpr int fewestLines = 99;
    const int numbers = fontMetrics().horizontalAdvance(QString::number(std::max(fewestLines, blockCount())));
    const int width = numbers + 2 * space::medium + noteWidth();
    setViewportMargins(width, 0, 0, 0);
    m_gutter->setGeometry(viewport()->x() - width, viewport()->y(), width, viewport()->height());
    m_gutter->update();
}

void NumberedEditor::resizeEvent(QResizeEvent* event) {
    QPlainTextEdit::resizeEvent(event);
    updateGutter();
}

bool NumberedEditor::eventFilter(QObject* watched, QEvent* event) {
    if (watched != m_gutter || event->type() != QEvent::Paint)
        return QPlainTextEdit::eventFilter(watched, event);
    paintGutter();
    return true;
}

void NumberedEditor::paintGutter() {
    const Theme theme(palette());
    QPainter painter(m_gutter);
    for (QTextBlock block = firstVisibleBlock(); block.isValid(); block = block.next()) {
        const int top = qRound(blockBoundingGeometry(block).translated(contentOffset()).top());
        if (top > m_gutter->height())
            break;
        const int line = block.blockNumber() + 1;
        const QColor mark = markOf(line, theme);
        const QRect place(0, top, m_gutter->width() - noteWidth(), fontMetrics().height());
        if (mark.isValid())
            painter.fillRect(place.adjusted(0, 0, -space::small, 0), mark);
        painter.setFont(font());
        painter.setPen(mark.isValid() ? inkOn(mark) : theme.muted);
        painter.drawText(place.adjusted(0, 0, -space::medium, 0), Qt::AlignRight, QString::number(line));
        paintNote(painter, QRect(place.width(), top, noteWidth(), place.height()), line, theme);
    }
}

} // namespace tensorscope::gui
