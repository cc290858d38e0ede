#include "gui/widgets/rows_model.h"

#include "gui/widgets/controls.h"

#include <algorithm>
#include <cassert>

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
    assert(count == 0 || text);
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
    const Qt::Alignment side = m_numeric.contains(column) ? Qt::AlignRight : Qt::AlignLeft;
    return int(Qt::AlignVCenter | side);
}

QVariant RowsModel::extraData(const QModelIndex& index, int role) const {
    if (!m_extra)
        return {};
    return m_extra(index.row(), index.column(), role);
}

QVariant RowsModel::toolTip(const QModelIndex& index) const {
    QVariant given = extraData(index, Qt::ToolTipRole);
    if (given.isValid())
        return given;
    // A long text may have been cut short by its column.
    constexpr int longestWithoutTip = 24;
    const QString text = m_text(index.row(), index.column());
    if (text.size() <= longestWithoutTip)
        return {};
    return plainTip(text);
}

QVariant RowsModel::data(const QModelIndex& index, int role) const {
    if (!index.isValid())
        return {};
    switch (role) {
    case Qt::DisplayRole: return m_text(index.row(), index.column());
    case Qt::TextAlignmentRole: return alignment(index.column());
    case Qt::ToolTipRole: return toolTip(index);
    default: return extraData(index, role);
    }
}

QVariant RowsModel::headerData(int section, Qt::Orientation orientation, int role) const {
    if (orientation != Qt::Horizontal)
        return {};
    switch (role) {
    case Qt::DisplayRole: return m_titles.value(section);
    case Qt::TextAlignmentRole: return alignment(section);
    default: return {};
    }
}

} // namespace tensorscope::gui
