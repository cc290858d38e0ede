#include "gui/shell/activity/problems_pane.h"

#include "gui/document/checks.h"
#include "gui/views/tensors/tensors_view.h"
#include "gui/widgets/remedies.h"
#include "gui/widgets/theme.h"

#include <QHeaderView>

namespace tensorscope::gui {
namespace {

enum Column { SeverityColumn, MessageColumn };

} // namespace

ProblemsPane::ProblemsPane() {
    m_model.setColumns({Tr::tr("Severity"), Tr::tr("Problem")});
    setModel(&m_model);
    styleTable(this, Tr::tr("Problems"));
    setMinimumHeight(46);
    horizontalHeader()->hide();
    horizontalHeader()->setStretchLastSection(true);
    connect(this, &QTableView::clicked, this, &ProblemsPane::jump);
    connect(this, &QTableView::activated, this, &ProblemsPane::jump);
}

void ProblemsPane::showProblemsOf(Document* document) {
    m_document = document;
    m_problems = document ? document->part<Checks>().problems() : std::vector<Problem>();
    const auto text = [this](int row, int column) {
        const Problem& problem = m_problems[row];
        return column == SeverityColumn ? severityTitle(problem.severity) : printable(explain(problem));
    };
    const auto dot = [this](int row, int column, int role) -> QVariant {
        if (column != SeverityColumn || role != Qt::DecorationRole)
            return {};
        return dotIcon(Theme(palette()).of(m_problems[row].severity));
    };
    m_model.setRows(m_problems.size(), text, dot);
}

void ProblemsPane::jump(const QModelIndex& index) {
    const Problem problem = m_problems[index.row()];
    if (!m_document || !problem.tensor)
        return;
    emit m_document->viewWanted(TensorsView::id);
    m_document->selection().set({*problem.tensor});
    if (problem.expert)
        emit m_document->expertWanted(*problem.expert);
}

} // namespace tensorscope::gui
