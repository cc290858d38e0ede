#include "gui/views/importance_bar.h"

#include "gui/widgets/file_dialogs.h"
#include "gui/widgets/progress_strip.h"
#include "gui/widgets/remedies.h"

namespace tensorscope::gui {

void askForImatrix(QWidget* parent, ModelImportance& importance) {
    askOpenPath(parent, Tr::tr("Choose an imatrix"), {}, [&importance](const QString& path) { importance.open(path); });
}

ImportanceBar::ImportanceBar(ModelImportance& importance) : m_importance(importance) {
    m_notice->setAccessibleName(Tr::tr("Imatrix"));
    setLayout(column({m_notice, new ProgressStrip(importance.task(), Tr::tr("Reading the imatrix"))}, {}, 0));
    connect(&importance, &ModelImportance::changed, this, &ImportanceBar::refresh);
    refresh();
}

void ImportanceBar::setNeed(Need need) {
    if (std::exchange(m_need, need) == need)
        return;
    if (need == Need::Values)
        m_importance.request();
    else if (need == Need::Imatrix)
        m_importance.find();
    refresh();
}

void ImportanceBar::refresh() {
    const ImatrixPtr& imatrix = m_importance.imatrix();
    const std::optional<Error>& error = m_importance.error();
    const Action choose = [this] { askForImatrix(this, m_importance); };
    const Action retry = [this] { m_importance.retry(); };
    m_notice->hide();
    if (m_need == Need::Nothing || m_importance.task().isRunning())
        return;
    if (error && error->code == ErrorCode::Cancelled) {
        m_notice->say(Severity::Note, Tr::tr("The imatrix was not read."), Tr::tr("Retry"), retry);
    } else if (error && isWorthRetrying(*error)) {
        m_notice->sayError(*error, retry);
    } else if (error) {
        m_notice->say(Severity::Error, explainWithSource(*error), Tr::tr("Choose an imatrix…"), choose);
    } else if (!imatrix) {
        m_notice->say(Severity::Note, Tr::tr("This needs an imatrix, and none lies beside the model."),
                      Tr::tr("Choose an imatrix…"), choose);
    } else if (m_need == Need::Values && !m_importance.hasValues()) {
        const QString name = printable(imatrix->checkpoint->origin().fileName);
        const QString bytes = formatBytes(importanceBytes(*imatrix, Importance::Depth::Values));
        m_notice->say(Severity::Note, fillIn(Tr::tr("This colouring needs the values of %1."), name),
                      fillIn(Tr::tr("Download %1"), bytes), [this] { m_importance.read(); });
    }
}

} // namespace tensorscope::gui
