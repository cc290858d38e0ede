#pragma once

#include "gui/document/workspace.h"
#include "gui/widgets/rows_model.h"

#include <QTableView>

namespace tensorscope::gui {

/// The open model's problems. Choosing one selects its tensor and expert.
class ProblemsPane : public QTableView {
    Q_OBJECT

public:
    explicit ProblemsPane(Workspace& workspace);

signals:
    void jumped();

private:
    void refill();
    void jump(const QModelIndex& index);

    Workspace& m_workspace;
    std::vector<Problem> m_problems;
    RowsModel m_model;
};

} // namespace tensorscope::gui
