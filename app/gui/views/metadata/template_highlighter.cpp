#include "gui/views/metadata/template_highlighter.h"

#include "gui/widgets/theme.h"

#include <QTextDocument>

namespace tensorscope::gui {

TemplateHighlighter::TemplateHighlighter(QTextDocument* text) : QSyntaxHighlighter(static_cast<QObject*>(nullptr)) {
    setParent(text);
    m_pause.setSingleShot(true);
    m_pause.setInterval(std::chrono::milliseconds(250));
    connect(&m_pause, &QTimer::timeout, this, &TemplateHighlighter::checkNow);
    // Before the base class connects, so that it colours by the new text.
    connect(text, &QTextDocument::contentsChange, this, &TemplateHighlighter::reread);
    setDocument(text);
}

void TemplateHighlighter::setPalette(const QPalette& palette) {
    using Kind = TemplateSpan::Kind;
    const Theme theme(palette);
    m_formats[Kind::Text].setBackground(blend(theme.base, theme.warning, 0.10));
    m_formats[Kind::Comment].setForeground(theme.muted);
    m_formats[Kind::Comment].setFontItalic(true);
    m_formats[Kind::Delimiter].setForeground(theme.muted);
    m_formats[Kind::Keyword].setForeground(theme.accent);
    m_formats[Kind::Keyword].setFontWeight(QFont::Bold);
    m_formats[Kind::String].setForeground(theme.isDark ? QColor(0x8F, 0xD1, 0x9E) : QColor(0x1A, 0x6B, 0x37));
    m_formats[Kind::Number].setForeground(theme.warning);
    m_faultColour = blend(theme.base, theme.error, 0.35);
    rehighlight();
}

void TemplateHighlighter::reread() {
    const QString source = document()->toRawText().replace(QChar::ParagraphSeparator, '\n');
    // Colouring counts as a change too.
    if (source == m_source)
        return;
    m_source = source;
    m_syntax = readTemplate(source);
    m_shownFault.reset();
    m_pause.start();
}

void TemplateHighlighter::checkNow() {
    reread();
    m_pause.stop();
    m_shownFault = m_syntax.fault;
    rehighlight();
    emit checked();
}

void TemplateHighlighter::highlightBlock(const QString& line) {
    const qsizetype start = currentBlock().position();
    const qsizetype end = start + line.size();
    const auto endsBefore = [start](const TemplateSpan& span) { return span.end() <= start; };
    auto span = std::partition_point(m_syntax.spans.begin(), m_syntax.spans.end(), endsBefore);
    for (; span != m_syntax.spans.end() && span->start < end; ++span) {
        const qsizetype first = std::max(span->start, start) - start;
        const qsizetype length = std::min(span->end(), end) - start - first;
        // Tinted indentation would only be noise.
        const bool isBlank = QStringView(line).sliced(first, length).trimmed().isEmpty();
        QTextCharFormat format = isBlank ? QTextCharFormat() : m_formats[span->kind];
        if (m_shownFault && m_shownFault->position == span->start)
            format.setBackground(m_faultColour);
        setFormat(int(first), int(length), format);
    }
}

} // namespace tensorscope::gui
