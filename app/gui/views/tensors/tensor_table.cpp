#include "gui/views/tensors/tensor_table.h"

#include "gui/widgets/controls.h"
#include "gui/widgets/type_colours.h"

#include <tensorscope/analysis/tables.h>

#include <QHeaderView>
#include <QKeyEvent>
#include <QPainter>
#include <QStyledItemDelegate>

#include <bit>

namespace tensorscope::gui {

class TensorTable::Delegate : public QStyledItemDelegate {
public:
    explicit Delegate(TensorTable* table) : QStyledItemDelegate(table), m_table(*table) {}

    void paint(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const override {
        const Theme theme(option.palette);
        const TensorIndex position = m_table.m_shown[index.row()];
        const Tensor& tensor = m_table.m_document->model->tensors[position];
        if (m_table.m_selection.contains(position))
            painter->fillRect(option.rect, option.palette.highlight());
        if (m_table.hasFocus() && index.row() == m_table.currentIndex().row() && index.column() == Name)
            painter->fillRect(QRect(option.rect.topLeft(), QSize(2, option.rect.height())), theme.accent);
        QRect area = option.rect.adjusted(index.column() == Name ? 12 : 8, 0, -8, 0);
        const int middle = area.center().y();
        if (index.column() == Type) {
            painter->fillRect(area.left(), middle - 4, 10, 10, colourOf(tensor.type, theme));
            area.setLeft(area.left() + 16);
        } else if (index.column() == Size) {
            const double room = area.width() - option.fontMetrics.horizontalAdvance("999.9 MB");
            painter->fillRect(QRectF(area.left(), middle - 2,
                                     std::max(1.0, room * double(tensor.extent) / double(m_table.m_largest)), 6),
                              colourOf(tensor.type, theme));
        }
        painter->setPen(tensor.integrity != Integrity::Whole                       ? theme.error
                        : index.column() == Shape || index.column() == ShardNumber ? theme.muted
                                                                                   : theme.text);
        painter->drawText(area, index.data(Qt::TextAlignmentRole).toInt(),
                          option.fontMetrics.elidedText(index.data().toString(), Qt::ElideMiddle, area.width()));
    }

private:
    QColor colourOf(const TensorType* type, const Theme& theme) const {
        QColor& colour = m_colours[{type, theme.isDark}];
        if (!colour.isValid())
            colour = typeColour(type, theme);
        return colour;
    }

    const TensorTable& m_table;
    mutable std::map<std::pair<const TensorType*, bool>, QColor> m_colours;
};

TensorTable::TensorTable(TensorSelection& selection) : m_selection(selection) {
    m_model.setColumns(
        {Tr::tr("Name"), Tr::tr("Shape"), Tr::tr("Type"), Tr::tr("bpw"), Tr::tr("Size"), Tr::tr("Shard")},
        {Shape, Bits, Size, ShardNumber});
    setModel(&m_model);
    styleTable(this, Tr::tr("Tensors"));
    setSelectionMode(NoSelection);
    setItemDelegate(new Delegate(this));
    setMinimumHeight(70);
    QHeaderView* header = horizontalHeader();
    header->setSectionResizeMode(Name, QHeaderView::Stretch);
    for (const auto& [section, sample] : {std::pair(Shape, "16384 × 6144 × 256"),
                                          {Type, "IQ2_XXS_R4"},
                                          {Bits, "32.000"},
                                          {Size, "999.9 MB 999.9 MB"},
                                          {ShardNumber, "Shard#"}})
        header->resizeSection(section, fontMetrics().horizontalAdvance(sample) + 20);
    header->setSortIndicatorShown(true);
    header->setSortIndicatorClearable(true);
    header->setSortIndicator(-1, Qt::AscendingOrder);
    connect(header, &QHeaderView::sortIndicatorChanged, this, &TensorTable::sort);
    connect(&selection, &TensorSelection::changed, this, &TensorTable::followSelection);
}

void TensorTable::setDocument(DocumentPtr document) {
    m_model.setRows(0, {});
    m_shown.clear();
    m_document = std::move(document);
    if (!m_document)
        return;
    m_largest = 1;
    for (const Tensor& tensor : m_document->model->tensors)
        m_largest = std::max(m_largest, tensor.extent);
    m_passes.assign(m_document->model->tensors.size(), true);
    setColumnHidden(ShardNumber, m_document->model->shardCount == 1);
    sort();
}

void TensorTable::setFilter(const TensorIndices& tensors) {
    m_passes.assign(m_passes.size(), false);
    for (const TensorIndex tensor : tensors)
        m_passes[tensor] = true;
    refill();
}

void TensorTable::sort() {
    if (!m_document)
        return;
    const int section = horizontalHeader()->sortIndicatorSection();
    const uint64_t direction =
        horizontalHeader()->sortIndicatorOrder() == Qt::DescendingOrder && section >= 0 ? UINT64_MAX : 0;
    const std::vector<Tensor>& tensors = m_document->model->tensors;
    const auto keyOf = [&](TensorIndex i) -> uint64_t {
        const Tensor& tensor = tensors[i];
        switch (section) {
        case Name: return m_document->nameRanks.get()[i];
        case Shape: return tensor.elements;
        case Type:
            return tensor.type
                       ? uint64_t(tensor.type->bitsPerWeight() * 1024) << 16 | uint64_t(tensor.type - allTypes().data())
                       : UINT64_MAX;
        case Bits: return std::bit_cast<uint64_t>(tensor.bitsPerWeight());
        case Size: return tensor.extent;
        default: return i;
        }
    };
    std::vector<std::pair<uint64_t, TensorIndex>> keys(tensors.size());
    for (TensorIndex i = 0; i < keys.size(); ++i)
        keys[i] = {keyOf(i) ^ direction, i};
    if (section >= 0)
        std::stable_sort(keys.begin(), keys.end(), [](const auto& a, const auto& b) { return a.first < b.first; });
    m_sorted.resize(keys.size());
    std::transform(keys.begin(), keys.end(), m_sorted.begin(), [](const auto& key) { return key.second; });
    refill();
}

void TensorTable::refill() {
    m_shown.clear();
    std::copy_if(m_sorted.begin(), m_sorted.end(), std::back_inserter(m_shown),
                 [&](TensorIndex tensor) { return m_passes[tensor]; });
    m_anchor = 0;
    m_model.setRows(m_shown.size(), [this](int row, int column) { return cellText(row, column); });
}

QString TensorTable::cellText(int row, int column) const {
    const Tensor& tensor = m_document->model->tensors[m_shown[row]];
    switch (column) {
    case Name: return fillIn("%1", tensor.name);
    case Shape: return formatShape(tensor.dims);
    case Type: return tensor.typeLabel();
    case Bits: return tensor.bytes ? formatDecimal(tensor.bitsPerWeight(), 2) : "?";
    case Size: return (tensor.bytes ? "" : "≤ ") + formatBytes(tensor.extent);
    default: return QString::number(m_document->model->shards[tensor.shard].number);
    }
}

void TensorTable::selectUpTo(int row, Qt::KeyboardModifiers modifiers, bool extends) {
    if (row < 0)
        return;
    if (!extends)
        m_anchor = row;
    const TensorIndices range(m_shown.begin() + std::min(row, m_anchor), m_shown.begin() + std::max(row, m_anchor) + 1);
    m_selecting = true;
    if (modifiers.testFlag(Qt::ControlModifier))
        m_selection.toggle(m_before, range);
    else
        m_selection.set(range, m_shown[row]);
    m_selecting = false;
}

void TensorTable::followSelection() {
    viewport()->update();
    const auto found = m_selection.current() && !m_selecting
                           ? std::find(m_shown.begin(), m_shown.end(), *m_selection.current())
                           : m_shown.end();
    if (found == m_shown.end())
        return;
    m_anchor = int(found - m_shown.begin());
    setCurrentIndex(m_model.index(m_anchor, Name));
}

void TensorTable::mousePressEvent(QMouseEvent* event) {
    QTableView::mousePressEvent(event);
    const int row = rowAt(event->pos().y());
    if (row < 0 || (event->button() != Qt::LeftButton && m_selection.contains(m_shown[row])))
        return;
    m_before = m_selection.tensors();
    selectUpTo(row, event->modifiers(), event->modifiers().testFlag(Qt::ShiftModifier));
}

void TensorTable::mouseMoveEvent(QMouseEvent* event) {
    QTableView::mouseMoveEvent(event);
    if (event->buttons().testFlag(Qt::LeftButton))
        selectUpTo(rowAt(event->pos().y()), event->modifiers(), true);
}

void TensorTable::keyPressEvent(QKeyEvent* event) {
    if (!m_document)
        return event->ignore();
    if (event->matches(QKeySequence::SelectAll))
        return m_selection.set(m_shown, m_selection.current());
    if (event->matches(QKeySequence::Copy))
        return copyText(tensorTable(*m_document->model, m_selection.tensors()).toTsv());
    if (event->key() == Qt::Key_Escape)
        return m_selection.set({});
    m_before = m_selection.tensors();
    if (event->key() == Qt::Key_Space)
        return selectUpTo(currentIndex().row(), Qt::ControlModifier, false);
    const int before = currentIndex().row();
    QTableView::keyPressEvent(event);
    viewport()->update();
    if (currentIndex().row() != before && !event->modifiers().testFlag(Qt::ControlModifier))
        selectUpTo(currentIndex().row(), {}, event->modifiers().testFlag(Qt::ShiftModifier));
}

} // namespace tensorscope::gui
