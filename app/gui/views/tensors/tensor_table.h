#pragma once

#include "gui/document/document.h"
#include "gui/widgets/rows_model.h"
#include "gui/widgets/tensor_selection.h"

#include <QTableView>

namespace tensorscope::gui {

/// The tensors as a sortable, filterable list. It shows the shared selection directly: mirroring a hundred thousand
/// scattered rows in a QItemSelection would take seconds.
class TensorTable : public QTableView {
public:
    enum Column { Name, Shape, Type, Bits, Size, ShardNumber };

    explicit TensorTable(TensorSelection& selection);

    void setDocument(DocumentPtr document);
    /// Shows only these tensors.
    void setFilter(const TensorIndices& tensors);

    /// In the order shown.
    const TensorIndices& shown() const { return m_shown; }

protected:
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    class Delegate;

    void sort();
    void refill();
    QString cellText(int row, int column) const;
    void selectUpTo(int row, Qt::KeyboardModifiers modifiers, bool extends);
    void followSelection();

    TensorSelection& m_selection;
    DocumentPtr m_document;
    RowsModel m_model;
    TensorIndices m_sorted;
    std::vector<bool> m_passes;
    TensorIndices m_shown;
    uint64_t m_largest = 1;
    int m_anchor = 0;
    TensorIndices m_before;
    bool m_selecting = false;
};

} // namespace tensorscope::gui
