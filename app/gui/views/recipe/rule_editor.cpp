#include "gui/views/recipe/rule_editor.h"

#include "gui/widgets/drawing.h"
#include "gui/widgets/type_colours.h"

#include <QApplication>
#include <QRegularExpression>

namespace tensorscope::gui {
namespace {

/// The words of a name and the type stand out, and the signs of the regex around them recede.
class RuleHighlighter : public QSyntaxHighlighter {
public:
    using QSyntaxHighlighter::QSyntaxHighlighter;

protected:
    void highlightBlock(const QString& text) override {
        // Colouring a rule for each of a hundred thousand tensors would hold up the window.
        constexpr int mostCharacters = 200'000;
        if (document()->characterCount() > mostCharacters)
            return;
        static const QRegularExpression piece(
            R"((?<comment>(?:^|\s)#.*)|=(?<type>\w+)|(?<signs>(?:\\.|[^A-Za-z_=#\\])+|\bweight\b))");
        const Theme theme(QApplication::palette());
        for (const QRegularExpressionMatch& match : piece.globalMatch(text)) {
            const bool isType = match.capturedLength("type") > 0;
            setFormat(int(match.capturedStart()), int(match.capturedLength()), isType ? theme.accent : theme.muted);
        }
    }
};

int widthOfType(const QFontMetrics& metrics) {
    return metrics.horizontalAdvance("IQ2_XXS") + space::medium;
}

} // namespace

RuleEditor::RuleEditor() : m_highlighter(new RuleHighlighter(document())) {
    setAccessibleName(Tr::tr("Rules"));
    setFont(monospaceFont(textSize::small));
    // All rules of --custom-q stand in one line.
    setWordWrapMode(QTextOption::WrapAnywhere);
    // Typing is undone with everything else in the document.
    setUndoRedoEnabled(false);
}

void RuleEditor::setOutcomes(const std::vector<RuleOutcome>& outcomes) {
    m_lines.clear();
    for (const RuleOutcome& outcome : outcomes) {
        const auto [entry, isFirst] = m_lines.try_emplace(outcome.line, outcome);
        if (isFirst)
            continue;
        RuleOutcome& line = entry->second;
        line.taken.bytes += outcome.taken.bytes;
        line.hasWarning = line.hasWarning || outcome.hasWarning;
        line.type = line.type == outcome.type ? line.type : nullptr;
    }
    updateGutter();
}

QColor RuleEditor::markOf(int line, const Theme& theme) const {
    const auto found = m_lines.find(line);
    return found != m_lines.end() && found->second.hasWarning ? theme.warning : QColor();
}

int RuleEditor::noteWidth() const {
    return widthOfType(fontMetrics()) + fontMetrics().horizontalAdvance("99.9 MB") + space::large;
}

void RuleEditor::paintNote(QPainter& painter, const QRect& area, int line, const Theme& theme) const {
    const auto found = m_lines.find(line);
    if (found == m_lines.end())
        return;
    const RuleOutcome& outcome = found->second;
    writeText(painter, area.adjusted(0, 0, -space::medium, 0), Qt::AlignRight, formatBytes(outcome.taken.bytes),
              theme.muted);
    if (!outcome.type)
        return;
    const QRect swatch(area.topLeft(), QSize(widthOfType(fontMetrics()), area.height()));
    const QColor colour = typeColour(outcome.type, theme);
    painter.fillRect(swatch, colour);
    // Smaller and higher than the rule, so that the underscore stays on the swatch.
    painter.setFont(monospaceFont(textSize::tiny));
    const QString name = painter.fontMetrics().elidedText(fromUtf8(outcome.type->name), Qt::ElideRight, swatch.width());
    writeText(painter, swatch.translated(0, -1), Qt::AlignHCenter, name, inkOn(colour));
    painter.setFont(font());
}

void RuleEditor::changeEvent(QEvent* event) {
    NumberedEditor::changeEvent(event);
    if (event->type() != QEvent::PaletteChange)
        return;
    // New colours are no edit.
    const QSignalBlocker notTyped(this);
    m_highlighter->rehighlight();
}

} // namespace tensorscope::gui
