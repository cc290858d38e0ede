#include "gui/widgets/rows_model.h"

#include "gui/widgets/controls.h"

namespace tensorscope::gui {

void RowsModel::setColumns(const QStringList& titles, const QList<int>& numeric) {
    beginResetModel();
    m_titles = titles;
    m_numeric = numeric;
    m_rows = 0;
    endResetModel();
}

void RowsModel::setRows(size_t count, CellText text, CellExtra extra) {
    // A view counts its height in an int of pixels.
    constexpr size_t mostRows = 10'000'000;
    beginResetModel();
    m_rows = int(std::min(count, mostRows));
    m_text = std::move(text);
    m_extra = std::move(extra);
    endResetModel();
}

void RowsModel::refresh() {
    if (m_rows > 0)
        emit dataChanged(index(0, 0), index(m_rows - 1, columnCount() - 1));
}

QVariant RowsModel::alignment(int column) const {
    return int(Qt::AlignVCenter | (m_numeric.contains(column) ? Qt::AlignRight : Qt::AlignLeft));
}

QVariant RowsModel::data(const QModelIndex& index, int role) const {
    if (!index.isValid())
        return {};
    if (role == Qt::DisplayRole)
        return m_text(index.row(), index.column());
    if (role == Qt::TextAlignmentRole)
        return alignment(index.column());
    QVariant extra = m_extra ? m_extra(index.row(), index.column(), role) : QVariant();
    if (role != Qt::ToolTipRole || extra.isValid())
        return extra;
    const QString text = m_text(index.row(), index.column());
    return text.size() > 24 ? plainTip(text) : QVariant();
}

QVariant RowsModel::headerData(int section, Qt::Orientation orientation, int role) const {
    if (orientation != Qt::Horizontal)
        return {};
    return role == Qt::DisplayRole         ? m_titles.value(section)
           : role == Qt::TextAlignmentRole ? alignment(section)
                                           : QVariant();
}

} // namespace tensorscope::gui
