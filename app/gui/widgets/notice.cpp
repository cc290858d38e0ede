#include "gui/widgets/notice.h"

#include "gui/widgets/remedies.h"
#include "gui/widgets/theme.h"

#include <QPainter>

namespace tensorscope::gui {

Notice::Notice(Shape shape) {
    const QMargins margins = shape == Shape::Stacked ? barMargins : toolMargins;
    if (shape == Shape::Stacked)
        setLayout(column({m_text, m_button}, margins));
    else
        setLayout(row({{m_text, 1}, m_button}, margins));
    if (shape == Shape::Dismissible)
        layout()->addWidget(symbolButton("✕", Tr::tr("Dismiss"), [this] { dismiss(); }));
    hide();
}

void Notice::say(Severity severity, const QString& message, const QString& actionText, Action action) {
    constexpr qsizetype longest = 900;
    m_severity = severity;
    m_text->setText(message.size() > longest ? message.left(longest) + "…" : message);
    m_button->setText(literal(actionText));
    m_button->setVisible(bool(action));
    m_action = std::move(action);
    setVisible(!message.isEmpty());
    update();
}

void Notice::sayError(const Error& error, Action retry) {
    if (error.code == ErrorCode::Cancelled) {
        hide();
        return;
    }
    say(Severity::Error, explainWithSource(error), Tr::tr("Retry"),
        isWorthRetrying(error) ? std::move(retry) : Action());
}

void Notice::addButton(QPushButton* widget) {
    static_cast<QBoxLayout*>(layout())->insertWidget(layout()->indexOf(m_button), widget);
}

QString Notice::message() const {
    return isHidden() ? QString() : m_text->text();
}

void Notice::act() {
    // A copy, because the action may have the notice say something else.
    const Action action = m_action;
    action();
}

void Notice::dismiss() {
    hide();
    emit dismissed();
}

void Notice::paintEvent(QPaintEvent* /*event*/) {
    constexpr int stripeWidth = 3;
    const Theme theme(palette());
    QPainter painter(this);
    painter.fillRect(rect(), blend(theme.base, theme.of(m_severity), 0.11));
    painter.fillRect(0, 0, stripeWidth, height(), theme.of(m_severity));
}

} // namespace tensorscope::gui
