#pragma once

#include "gui/widgets/controls.h"
#include "gui/widgets/task.h"

#include <tensorscope/core/checkpoint.h>

#include <QProgressBar>
#include <QTimer>

namespace tensorscope::gui {

/// A message in place, with at most one thing to do about it. Hidden while it has nothing to say.
class Notice : public QWidget {
public:
    /// `stacked` puts the button under the text, for narrow panes.
    explicit Notice(bool stacked = false);

    void say(Severity severity, const QString& message, const QString& actionText = {}, Action action = {});
    /// With Retry if `retry` is given. A cancel is not shown.
    void sayError(const Error& error, Action retry = {});

    QString message() const { return isHidden() ? QString() : m_text->text(); }

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    QLabel* m_text = paragraph();
    QPushButton* m_button;
    Action m_action;
    Severity m_severity = Severity::Note;
};

/// A task's progress with a Cancel button. Appears only once the task has run for a moment.
class ProgressStrip : public QWidget {
public:
    ProgressStrip(Task& task, const QString& text);

    void setText(const QString& text) { m_text->setText(text); }

private:
    QLabel* m_text = muted(new ElidedLabel);
    QProgressBar* m_bar = new QProgressBar;
    QTimer m_timer;
};

} // namespace tensorscope::gui
