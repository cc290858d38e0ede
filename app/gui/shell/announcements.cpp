#include "gui/shell/announcements.h"

namespace tensorscope::gui {
namespace {

/// The others come up when these are dismissed.
constexpr qsizetype mostShown = 3;

} // namespace

Announcements::Announcements() {
    m_warningNotice->setAccessibleName(Tr::tr("Warnings"));
    setLayout(column({m_warningNotice, m_noteNotice}, {}, 0));
    m_noteLife.setSingleShot(true);
    m_noteLife.setInterval(std::chrono::seconds(6));
    connect(&m_noteLife, &QTimer::timeout, m_noteNotice, &QWidget::hide);
    connect(m_warningNotice, &Notice::dismissed, this, &Announcements::dismissShownWarnings);
}

void Announcements::announce(Severity severity, const QString& message) {
    if (severity == Severity::Note) {
        m_noteNotice->say(severity, message);
        m_noteLife.start();
        return;
    }
    m_warnings.removeIf([&](const Warning& earlier) { return earlier.message == message; });
    m_warnings.prepend({.severity = severity, .message = message});
    showWarnings();
}

void Announcements::showWarnings() {
    QStringList lines;
    Severity worst = Severity::Warning;
    for (const Warning& warning : m_warnings.mid(0, mostShown)) {
        lines << warning.message;
        worst = std::max(worst, warning.severity);
    }
    if (m_warnings.size() > mostShown)
        lines.back() = fillIn(Tr::tr("%1 and %2 more"), lines.back(), formatCount(m_warnings.size() - mostShown));
    m_warningNotice->say(worst, lines.join('\n'));
}

void Announcements::dismissShownWarnings() {
    m_warnings = m_warnings.mid(mostShown);
    showWarnings();
}

} // namespace tensorscope::gui
