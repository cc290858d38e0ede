#include "gui/shell/pages/check_bar.h"

#include "gui/widgets/progress_strip.h"

namespace tensorscope::gui {

CheckBar::CheckBar(Document& document) : m_document(document), m_checks(document.part<Checks>()) {
    auto* scanning = new ProgressStrip(m_checks.task(Checks::Kind::Values), Tr::tr("Reading the weights"));
    auto* hashing = new ProgressStrip(m_checks.task(Checks::Kind::Hashes), Tr::tr("Check SHA-256"));
    hashing->showStages();
    m_offer->setAccessibleName(Tr::tr("Cost"));
    setLayout(column({m_offer, scanning, hashing}, {}, 0));
    connect(&m_checks, &Checks::offerChanged, this, &CheckBar::showOffer);
    connect(m_offer, &Notice::dismissed, &m_checks, &Checks::dismissOffer);
    if (!document.model().isRemote())
        return;
    connect(&document.preferences(), &Preferences::retrying, scanning, &ProgressStrip::showRetry);
    connect(&document.preferences(), &Preferences::retrying, hashing, &ProgressStrip::showRetry);
}

void CheckBar::showOffer() {
    if (!m_checks.offer()) {
        m_offer->hide();
        return;
    }
    const QString bytes = formatBytes(m_document.opened()->totals.bytes);
    const bool isScan = m_checks.offer() == Checks::Kind::Values;
    const QString accept = isScan ? Tr::tr("Download and scan %1") : Tr::tr("Download and check %1");
    m_offer->say(Severity::Warning, Tr::tr("This streams every weight from the server, and keeps none of them."),
                 fillIn(accept, bytes), [this] { m_checks.acceptOffer(); });
}

} // namespace tensorscope::gui
