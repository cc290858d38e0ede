#pragma once

#include "gui/views/metadata/template_highlighter.h"

#include <QPlainTextEdit>

namespace tensorscope::gui {

/// A text field for a chat template, with colours and numbered lines. Enter keeps the line's indentation.
class TemplateEditor : public QPlainTextEdit {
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
    void resizeEvent(QResizeEvent* event) override;
    void changeEvent(QEvent* event) override;
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void placeGutter();
    void paintGutter();

    TemplateHighlighter* m_highlighter = new TemplateHighlighter(document());
    QWidget* m_gutter = new QWidget(this);
};

} // namespace tensorscope::gui
