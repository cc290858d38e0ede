#include "gui/views/glyphs/coverage_table.h"

#include "gui/widgets/controls.h"
#include "gui/widgets/theme.h"

#include <QPainter>
#include <QStyledItemDelegate>

namespace tensorscope::gui {
namespace {

enum CoverageColumn { BlockColumn, CountColumn, ShareColumn, BarColumn };

constexpr int shareRole = Qt::UserRole;

class ShareBar : public QStyledItemDelegate {
public:
    using QStyledItemDelegate::QStyledItemDelegate;

    void paint(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const override {
        QStyledItemDelegate::paint(painter, option, index);
        const Theme theme(option.palette);
        QRectF bar(option.rect.left() + space::medium, option.rect.center().y() + 1 - space::small,
                   option.rect.width() - space::huge, space::medium);
        painter->fillRect(bar, theme.line);
        bar.setWidth(std::max(1.0, bar.width() * index.data(shareRole).toDouble()));
        painter->fillRect(bar, theme.accent);
    }
};

} // namespace

CoverageTable::CoverageTable() {
    m_model.setColumns({Tr::tr("Unicode block"), Tr::tr("Characters"), Tr::tr("Share"), QString()},
                       {CountColumn, ShareColumn});
    setModel(&m_model);
    styleTable(this, Tr::tr("Coverage"));
    setItemDelegateForColumn(BarColumn, new ShareBar(this));
    const auto pick = [this](const QModelIndex& index) { emit picked(m_blocks[index.row()].block); };
    connect(this, &QTableView::clicked, this, pick);
    connect(this, &QTableView::activated, this, pick);
}

void CoverageTable::setBlocks(const std::vector<BlockCoverage>& blocks) {
    m_blocks = blocks;
    const auto text = [this](int row, int column) {
        const BlockCoverage& block = m_blocks[row];
        const QString count = fillIn(Tr::tr("%1 of %2"), formatCount(block.covered), formatCount(block.characters));
        return QStringList{block.name, count, formatPercent(block.share())}.value(column);
    };
    m_model.setRows(m_blocks.size(), text, [this](int row, int /*column*/, int role) {
        return role == shareRole ? QVariant(m_blocks[row].share()) : QVariant();
    });
    fitColumns(this);
}

} // namespace tensorscope::gui
