#include "gui/shell/problems_pane.h"

#include "gui/widgets/controls.h"
#include "gui/widgets/remedies.h"
#include "gui/widgets/theme.h"

#include <QHeaderView>

namespace tensorscope::gui {

ProblemsPane::ProblemsPane(Workspace& workspace) : m_workspace(workspace) {
    m_model.setColumns({Tr::tr("Severity"), Tr::tr("Problem")});
    setModel(&m_model);
    styleTable(this, Tr::tr("Problems"));
    setMinimumHeight(46);
    horizontalHeader()->hide();
    horizontalHeader()->setStretchLastSection(true);
    connect(&workspace, &Workspace::problemsChanged, this, &ProblemsPane::refill);
    connect(this, &QTableView::clicked, this, &ProblemsPane::jump);
    connect(this, &QTableView::activated, this, &ProblemsPane::jump);
}

void ProblemsPane::refill() {
    m_problems = m_workspace.problems();
    m_model.setRows(
        m_problems.size(),
        [this](int row, int column) {
            return column == 0 ? severityTitle(m_problems[row].severity) : printable(explain(m_problems[row]));
        },
        [this](int row, int column, int role) {
            return column == 0 && role == Qt::DecorationRole
                       ? QVariant(dotIcon(Theme(palette()).of(m_problems[row].severity)))
                       : QVariant();
        });
}

void ProblemsPane::jump(const QModelIndex& index) {
    const Problem& problem = m_problems[index.row()];
    if (!problem.tensor)
        return;
    emit jumped();
    m_workspace.selection().set({*problem.tensor});
    if (problem.expert)
        emit m_workspace.expertWanted(*problem.expert);
}

} // namespace tensorscope::gui
