#include "gui/widgets/change_list.h"

#include "gui/widgets/theme.h"

#include <QEvent>
#include <QTextBlock>

namespace tensorscope::gui {
namespace {

QTextCharFormat formatOf(const ChangeLine& line, const Theme& theme) {
    constexpr double tint = 0.2;
    QTextCharFormat format;
    if (line.mark == '-')
        format.setBackground(blend(theme.base, theme.error, tint));
    else if (line.mark == '+')
        format.setBackground(blend(theme.base, theme.accent, tint));
    else if (line.mark == ChangeLine::heading)
        format.setFontWeight(QFont::Bold);
    else if (line.mark == ' ')
        format.setForeground(theme.muted);
    return format;
}

} // namespace

ChangeList::ChangeList(const QString& name) {
    setAccessibleName(name);
    setReadOnly(true);
    setTabChangesFocus(true);
    setFont(monospaceFont(textSize::small));
}

void ChangeList::setLines(std::vector<ChangeLine> lines) {
    m_lines = std::move(lines);
    refill();
}

void ChangeList::refill() {
    clear();
    const Theme theme(palette());
    QTextCursor cursor(document());
    // As one edit, the document is laid out once and not after each line.
    cursor.beginEditBlock();
    for (const ChangeLine& line : m_lines) {
        if (line.mark == ChangeLine::heading && !cursor.atStart())
            cursor.insertText("\n");
        cursor.insertText(line.marked() + '\n', formatOf(line, theme));
    }
    cursor.endEditBlock();
    moveCursor(QTextCursor::Start);
}

void ChangeList::changeEvent(QEvent* event) {
    QPlainTextEdit::changeEvent(event);
    if (event->type() == QEvent::PaletteChange)
        refill();
}

} // namespace tensorscope::gui
