#include "gui/shell/activity/problems_pane.h"

#include "gui/document/checks.h"
#include "gui/shell/repair/repair_button.h"
#include "gui/views/tensors/tensors_view.h"
#include "gui/widgets/remedies.h"
#include "gui/widgets/theme.h"

#include <QHeaderView>
#include <QPainter>

namespace tensorscope::gui {
namespace {

enum ProblemColumn { SeverityColumn, MessageColumn, RepairColumn };

} // namespace

ProblemsPane::ProblemsPane() {
    m_model.setColumns({Tr::tr("Severity"), Tr::tr("Problem"), QString()});
    setModel(&m_model);
    styleTable(this, Tr::tr("Problems"));
    setMinimumHeight(46);
    horizontalHeader()->hide();
    horizontalHeader()->setSectionResizeMode(MessageColumn, QHeaderView::Stretch);
    hideColumn(RepairColumn);
    connect(this, &QTableView::clicked, this, &ProblemsPane::jump);
    connect(this, &QTableView::activated, this, &ProblemsPane::jump);
}

void ProblemsPane::showProblemsOf(Document* document) {
    m_document = document;
    m_problems = document ? document->part<Checks>().problems() : std::vector<Problem>();
    const auto text = [this](int row, int column) {
        const Problem& problem = m_problems[row];
        if (column == RepairColumn)
            return QString();
        return column == SeverityColumn ? severityTitle(problem.severity) : printable(explain(problem));
    };
    const auto dot = [this](int row, int column, int role) -> QVariant {
        if (column != SeverityColumn || role != Qt::DecorationRole)
            return {};
        return dotIcon(Theme(palette()).of(m_problems[row].severity));
    };
    m_model.setRows(m_problems.size(), text, dot);
    addRepairButtons();
}

void ProblemsPane::paintEvent(QPaintEvent* event) {
    QTableView::paintEvent(event);
    if (!m_problems.empty())
        return;
    QPainter painter(viewport());
    painter.setPen(Theme(palette()).muted);
    const bool isScanned = m_document && m_document->part<Checks>().statistics();
    const QString ofModel = isScanned
                                ? Tr::tr("No problems were found in the headers or the values.")
                                : Tr::tr("No problems were found in the headers. The values have not been scanned.");
    painter.drawText(viewport()->rect().marginsRemoved(barMargins), Qt::TextWordWrap,
                     m_document ? ofModel : Tr::tr("No model is open."));
}

void ProblemsPane::addRepairButtons() {
    // One repair mends them all, so a long list needs no more.
    constexpr int mostButtons = 20;
    int buttons = 0;
    const bool canRepair = m_document && ModelRepair::suits(m_document->model());
    for (int row = 0; canRepair && row < std::ssize(m_problems) && buttons < mostButtons; ++row) {
        if (!isMendable(m_problems[row]))
            continue;
        QPushButton* repair = repairButton(m_document->part<ModelRepair>());
        setIndexWidget(m_model.index(row, RepairColumn),
                       panel(gui::row({repair}, {space::small, space::tiny, space::medium, space::tiny})));
        setRowHeight(row, repair->sizeHint().height() + 4);
        ++buttons;
    }
    setColumnHidden(RepairColumn, buttons == 0);
    const QString longest = fillIn(Tr::tr("Repair (%1)"), fillIn(Tr::tr("up to %1"), "8.88 MB"));
    setColumnWidth(RepairColumn, fontMetrics().horizontalAdvance(longest) + 48);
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
