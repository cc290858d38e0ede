#pragma once

#include "gui/document/open_model.h"
#include "gui/widgets/rows_model.h"
#include "gui/widgets/tensor_selection.h"

#include <QTableView>

namespace tensorscope::gui {

/// The tensors as a sortable, filterable list. It shows the shared selection directly: mirroring a hundred thousand
/// scattered rows in a QItemSelection would take seconds.
class TensorTable : public QTableView {
public:
    enum Column { Name, Shape, Type, Bits, Size, ShardNumber, Bar };

    TensorTable(OpenModelPtr opened, TensorSelection& selection);

    /// Shows only these tensors, from the first.
    void setFilter(const TensorIndices& tensors);

    /// In the order shown.
    const TensorIndices& shown() const { return m_shown; }

protected:
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    class Delegate;

    const Checkpoint& checkpoint() const { return *m_opened->checkpoint; }

    void sizeColumns();
    uint64_t sortKeyOf(TensorIndex index, int column) const;
    void sort();
    void refill();
    QString cellText(int row, int column) const;
    /// From the anchor. With Ctrl it toggles.
    void selectUpTo(int row, Qt::KeyboardModifiers modifiers);
    void startAt(int row, Qt::KeyboardModifiers modifiers);
    void followSelection();

    const OpenModelPtr m_opened;
    TensorSelection& m_selection;
    RowsModel m_model;
    TensorIndices m_sorted;
    /// For each tensor, whether the filter lets it through.
    std::vector<bool> m_passes;
    TensorIndices m_shown;
    uint64_t m_largestBytes = 1;
    /// The row where a range starts.
    int m_anchor = 0;
    /// What was selected when the gesture began.
    TensorIndices m_before;
    bool m_isSelecting = false;
};

} // namespace tensorscope::gui
