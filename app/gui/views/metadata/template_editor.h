#pragma once

#include "gui/views/metadata/template_highlighter.h"
#include "gui/widgets/numbered_editor.h"

namespace tensorscope::gui {

/// A text field for a chat template, with colours and numbered lines. Enter keeps the line's indentation.
class TemplateEditor : public NumberedEditor {
    Q_OBJECT

public:
    TemplateEditor();

    TemplateHighlighter& highlighter() const { return *m_highlighter; }

    void goToFault();

signals:
    /// Ctrl+Enter.
    void applyWanted();

protected:
    void keyPressEvent(QKeyEvent* event) override;
    void changeEvent(QEvent* event) override;
    QColor markOf(int line, const Theme& theme) const override;

private:
    TemplateHighlighter* m_highlighter = new TemplateHighlighter(document());
};

} // namespace tensorscope::gui
