#pragma once

#include <QAbstractTableModel>

#include <functional>

namespace tensorscope::gui {

/// A read-only table whose cells are computed when they are drawn, so that its length costs nothing.
class RowsModel : public QAbstractTableModel {
public:
    using CellText = std::function<QString(int row, int column)>;
    /// For any role but the text, the alignment and the default tooltip.
    using CellExtra = std::function<QVariant(int row, int column, int role)>;

    using QAbstractTableModel::QAbstractTableModel;

    /// Empties the table. `numeric` columns are right-aligned.
    void setColumns(const QStringList& titles, const QList<int>& numeric = {});
    void setRows(size_t count, CellText text, CellExtra extra = {});
    /// The cells changed, but not their number.
    void refresh();

    int rowCount(const QModelIndex& parent = {}) const override { return parent.isValid() ? 0 : m_rows; }

    int columnCount(const QModelIndex& parent = {}) const override {
        return parent.isValid() ? 0 : int(m_titles.size());
    }

    QVariant data(const QModelIndex& index, int role) const override;
    QVariant headerData(int section, Qt::Orientation orientation, int role) const override;

private:
    QVariant alignment(int column) const;
    QVariant extraData(const QModelIndex& index, int role) const;
    QVariant toolTip(const QModelIndex& index) const;

    QStringList m_titles;
    QList<int> m_numeric;
    int m_rows = 0;
    CellText m_text;
    CellExtra m_extra;
};

} // namespace tensorscope::gui
