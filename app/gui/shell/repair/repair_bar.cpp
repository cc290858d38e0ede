#include "gui/shell/repair/repair_bar.h"

#include "gui/shell/repair/repair_dialog.h"
#include "gui/widgets/progress_strip.h"
#include "gui/widgets/remedies.h"

namespace tensorscope::gui {

RepairBar::RepairBar(ModelRepair& repair, WindowRequests& requests, const Action& reload) : m_repair(repair) {
    auto* progress = new ProgressStrip(repair.running(), Tr::tr("Repairing"));
    progress->showStages();
    m_failure->setAccessibleName(Tr::tr("Why the repair stopped"));
    setLayout(column({m_failure, progress}, {}, 0));

    connect(&repair, &ModelRepair::dialogWanted, this,
            [this](ModelRepair::Purpose purpose) { (new RepairDialog(m_repair, purpose, this))->open(); });
    connect(&repair.running(), &Task::runningChanged, m_failure, &QWidget::hide);
    connect(&repair, &ModelRepair::failed, this, &RepairBar::showFailure);
    connect(&repair, &ModelRepair::finished, this, [&requests, reload](const QString& message, const QString& newPath) {
        emit requests.announced(Severity::Note, message);
        if (newPath.isEmpty())
            reload();
        else
            emit requests.openWanted(newPath);
    });
}

void RepairBar::showFailure(const Error& error) {
    const Action resume = [this] { m_repair.request(); };
    if (error.code == ErrorCode::Cancelled)
        m_failure->say(Severity::Note,
                       Tr::tr("The repair was stopped. The model is as it was, and what was fetched is kept."),
                       Tr::tr("Resume"), resume);
    else if (error.code == ErrorCode::OverLimit)
        m_failure->say(Severity::Warning, error.message, Tr::tr("Go on"), [this] { m_repair.searchOn(); });
    else
        m_failure->say(Severity::Error, explainWithSource(error), Tr::tr("Retry"), resume);
}

} // namespace tensorscope::gui
