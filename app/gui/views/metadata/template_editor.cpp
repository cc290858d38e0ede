#include "gui/views/metadata/template_editor.h"

#include "gui/widgets/theme.h"

#include <QKeyEvent>
#include <QTextBlock>

namespace tensorscope::gui {

TemplateEditor::TemplateEditor() {
    setAccessibleName(Tr::tr("Template"));
    setFont(monospaceFont());
    setTabStopDistance(4 * fontMetrics().horizontalAdvance(' '));
    m_highlighter->setPalette(palette());
    connect(m_highlighter, &TemplateHighlighter::checked, this, &TemplateEditor::updateGutter);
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

void TemplateEditor::changeEvent(QEvent* event) {
    QPlainTextEdit::changeEvent(event);
    if (event->type() == QEvent::PaletteChange)
        m_highlighter->setPalette(palette());
}

QColor TemplateEditor::markOf(int line, const Theme& theme) const {
    const std::optional<TemplateFault>& fault = m_highlighter->fault();
    return fault && fault->line == line ? theme.error : QColor();
}

} // namespace tensorscope::gui
