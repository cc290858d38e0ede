#pragma once

#include "gui/widgets/controls.h"

#include <tensorscope/core/problem.h>

namespace tensorscope::gui {

/// A message in place, mostly with one thing to do about it. Hidden while it has nothing to say.
class Notice : public QWidget {
    Q_OBJECT

public:
    enum class Shape {
        Wide,
        /// The button is under the text, for narrow panes.
        Stacked,
        /// Wide, with a cross that hides it.
        Dismissible,
    };

    explicit Notice(Shape shape = Shape::Wide);

    void say(Severity severity, const QString& message, const QString& actionText = {}, Action action = {});
    /// With Retry if `retry` is given and could help. A cancel is not shown.
    void sayError(const Error& error, Action retry = {});

    /// One more button, before its own. The caller shows and hides it.
    void addButton(QPushButton* widget);

    /// Empty while it is hidden.
    QString message() const;

    Severity severity() const { return m_severity; }

signals:
    void dismissed();

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    void act();
    void dismiss();

    QLabel* m_text = paragraph();
    QPushButton* m_button = button({}, [this] { act(); });
    Action m_action;
    Severity m_severity = Severity::Note;
};

} // namespace tensorscope::gui
