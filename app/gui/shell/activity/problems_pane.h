#pragma once

#include "gui/document/document.h"
#include "gui/widgets/rows_model.h"

#include <QPointer>

namespace tensorscope::gui {

/// The problems of one document. Choosing one selects its tensor and expert.
class ProblemsPane : public QTableView {
public:
    ProblemsPane();

    /// Reads its problems anew. Null for none.
    void showProblemsOf(Document* document);

    size_t count() const { return m_problems.size(); }

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    void addRepairButtons();
    void jump(const QModelIndex& index);

    QPointer<Document> m_document;
    std::vector<Problem> m_problems;
    RowsModel m_model;
};

} // namespace tensorscope::gui
