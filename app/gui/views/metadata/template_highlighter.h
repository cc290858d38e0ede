#pragma once

#include <tensorscope/model/chat_template.h>

#include <QPalette>
#include <QSyntaxHighlighter>
#include <QTimer>

namespace tensorscope::gui {

/// Colours a chat template, and marks its fault.
class TemplateHighlighter : public QSyntaxHighlighter {
    Q_OBJECT

public:
    explicit TemplateHighlighter(QTextDocument* text);

    void setPalette(const QPalette& palette);

    /// As of the last `checked`.
    const std::optional<TemplateFault>& fault() const { return m_shownFault; }

    /// Without waiting for a pause in the typing.
    void checkNow();

signals:
    void checked();

protected:
    void highlightBlock(const QString& line) override;

private:
    void reread();

    QString m_source;
    TemplateSyntax m_syntax;
    std::optional<TemplateFault> m_shownFault;
    std::map<TemplateSpan::Kind, QTextCharFormat> m_formats;
    QColor m_faultColour;
    /// A keystroke colours its own line at once. The others, which it may have changed too, follow after a pause.
    QTimer m_pause;
};

} // namespace tensorscope::gui
