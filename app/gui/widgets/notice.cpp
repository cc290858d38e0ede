#include "gui/widgets/notice.h"

#include "gui/widgets/remedies.h"
#include "gui/widgets/theme.h"

#include <QPainter>

namespace tensorscope::gui {

Notice::Notice(bool stacked) : m_button(button({}, [this] { Action(m_action).operator()(); })) {
    const QMargins margins(12, 6, 8, 6);
    setLayout(stacked ? column({m_text, m_button}, margins, 6) : row({{m_text, 1}, m_button}, margins));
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
    say(Severity::Error, error.code == ErrorCode::Cancelled ? QString() : explainWithSource(error), Tr::tr("Retry"),
        std::move(retry));
}

void Notice::paintEvent(QPaintEvent* /*event*/) {
    const Theme theme(palette());
    QPainter painter(this);
    painter.fillRect(rect(), blend(theme.base, theme.of(m_severity), 0.11));
    painter.fillRect(0, 0, 3, height(), theme.of(m_severity));
}

ProgressStrip::ProgressStrip(Task& task, const QString& text) {
    m_text->setText(text);
    m_bar->setTextVisible(false);
    m_bar->setAccessibleName(Tr::tr("Progress"));
    m_bar->setMinimumWidth(40);
    setLayout(row({m_text, {m_bar, 1}, button(Tr::tr("Cancel"), [&task] { task.stop(); })}, {12, 4, 12, 4}));
    hide();
    connect(&m_timer, &QTimer::timeout, this, [this, &task] {
        constexpr int steps = 1000;
        const uint64_t total = task.job()->total();
        m_bar->setRange(0, total > 0 ? steps : 0);
        if (total > 0)
            m_bar->setValue(int(steps * std::min(1.0, double(task.job()->done()) / double(total))));
        show();
    });
    connect(&task, &Task::runningChanged, this, [this](bool running) {
        if (running)
            return m_timer.start(200);
        m_timer.stop();
        hide();
    });
}

} // namespace tensorscope::gui
