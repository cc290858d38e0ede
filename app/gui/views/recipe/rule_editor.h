#pragma once

#include "gui/widgets/numbered_editor.h"

#include <tensorscope/analysis/recipe.h>

#include <QSyntaxHighlighter>

namespace tensorscope::gui {

/// A recipe's text. Each rule has its type and its bytes before it, and a mark if a warning is about it.
class RuleEditor : public NumberedEditor {
public:
    RuleEditor();

    void setOutcomes(const std::vector<RuleOutcome>& outcomes);

protected:
    QColor markOf(int line, const Theme& theme) const override;
    int noteWidth() const override;
    void paintNote(QPainter& painter, const QRect& area, int line, const Theme& theme) const override;
    void changeEvent(QEvent* event) override;

private:
    /// The rules of one line together. Their type is null if they differ.
    std::map<int, RuleOutcome> m_lines;
    QSyntaxHighlighter* m_highlighter;
};

} // namespace tensorscope::gui
