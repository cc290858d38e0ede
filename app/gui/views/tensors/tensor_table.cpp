#include "gui/views/tensors/tensor_table.h"

#include "gui/widgets/controls.h"
#include "gui/widgets/type_colours.h"

#include <tensorscope/analysis/tables.h>

#include <QHeaderView>
#include <QKeyEvent>
#include <QPainter>
#include <QScopedValueRollback>
#include <QStyledItemDelegate>

#include <bit>
#include <map>

namespace tensorscope::gui {
namespace {

/// By bits per weight, and among equals by the type table. Unknown types come last.
uint64_t rankOf(const TensorType* type) {
    constexpr int stepsPerBit = 1024;
    constexpr int bitsForPosition = 16;
    if (!type)
        return UINT64_MAX;
    const auto bits = uint64_t(type->bitsPerWeight() * stepsPerBit);
    return (bits << bitsForPosition) | uint64_t(type - allTypes().data());
}

} // namespace

class TensorTable::Delegate : public QStyledItemDelegate {
public:
    explicit Delegate(TensorTable* table) : QStyledItemDelegate(table), m_table(*table) {}

    void paint(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const override {
        const Theme theme(option.palette);
        const TensorIndex position = m_table.m_shown[index.row()];
        const Tensor& tensor = m_table.checkpoint().tensors[position];
        const int column = index.column();
        if (m_table.m_selection.contains(position))
            painter->fillRect(option.rect, option.palette.highlight());
        else if (index.row() % 2 == 1)
            painter->fillRect(option.rect, option.palette.alternateBase());
        const bool hasCursor = m_table.hasFocus() && index.row() == m_table.currentIndex().row();
        if (hasCursor && column == Name)
            painter->fillRect(QRect(option.rect.topLeft(), QSize(2, option.rect.height())), theme.accent);

        QRect area = option.rect.adjusted(space::large, 0, -space::large, 0);
        const int middle = area.center().y();
        if (column == Type) {
            constexpr int swatch = 10;
            painter->fillRect(area.left(), middle - 4, swatch, swatch, colourOf(tensor.type, theme));
            area.setLeft(area.left() + swatch + 6);
        } else if (column == Bar) {
            const double length = std::max(1.0, area.width() * double(tensor.extent) / double(m_table.m_largestBytes));
            painter->fillRect(QRectF(area.left(), middle - 2, length, 6), colourOf(tensor.type, theme));
        }
        painter->setPen(inkFor(tensor, column, theme));
        painter->drawText(area, index.data(Qt::TextAlignmentRole).toInt(),
                          option.fontMetrics.elidedText(index.data().toString(), Qt::ElideMiddle, area.width()));
    }

private:
    static QColor inkFor(const Tensor& tensor, int column, const Theme& theme) {
        if (tensor.integrity != Integrity::Whole)
            return theme.error;
        return column == Shape || column == ShardNumber ? theme.muted : theme.text;
    }

    /// Finding a type's colour is a search, too slow for every cell.
    QColor colourOf(const TensorType* type, const Theme& theme) const {
        QColor& colour = m_colours[{type, theme.isDark}];
        if (!colour.isValid())
            colour = typeColour(type, theme);
        return colour;
    }

    const TensorTable& m_table;
    mutable std::map<std::pair<const TensorType*, bool>, QColor> m_colours;
};

TensorTable::TensorTable(OpenModelPtr opened, TensorSelection& selection)
    : m_opened(std::move(opened)), m_selection(selection), m_sorted(checkpoint().allTensors()),
      m_passes(m_sorted.size(), true) {
    for (const Tensor& tensor : checkpoint().tensors)
        m_largestBytes = std::max(m_largestBytes, tensor.extent);
    m_model.setColumns(
        {Tr::tr("Name"), Tr::tr("Shape"), Tr::tr("Type"), Tr::tr("bpw"), Tr::tr("Size"), Tr::tr("Shard"), QString()},
        {Shape, Bits, Size, ShardNumber});
    setModel(&m_model);
    styleTable(this, Tr::tr("Tensors"));
    setSelectionMode(NoSelection);
    setItemDelegate(new Delegate(this));
    setMinimumHeight(70);
    sizeColumns();

    QHeaderView* header = horizontalHeader();
    header->setSortIndicatorShown(true);
    header->setSortIndicatorClearable(true);
    header->setSortIndicator(-1, Qt::AscendingOrder);
    connect(header, &QHeaderView::sortIndicatorChanged, this, &TensorTable::sort);
    connect(&selection, &TensorSelection::changed, this, &TensorTable::followSelection);
    refill();
}

/// By samples, as measuring the cells would take long.
void TensorTable::sizeColumns() {
    constexpr int padding = 2 * space::large + space::small;
    constexpr size_t mostCharacters = 64;
    const auto lengthOf = [](const Tensor& tensor) { return tensor.name.size(); };
    const std::string& longest = std::ranges::max_element(checkpoint().tensors, {}, lengthOf)->name;
    const std::map<Column, QString> samples = {{Name, printable(longest.substr(0, mostCharacters))},
                                               {Shape, "16384 × 6144 × 256"},
                                               {Type, "██IQ2_XXS_R4"},
                                               {Bits, "32.00"},
                                               {Size, "999.9 MB"},
                                               {ShardNumber, Tr::tr("Shard")}};
    horizontalHeader()->setStretchLastSection(true);
    horizontalHeader()->setMinimumSectionSize(1);
    horizontalHeader()->resizeSection(Bar, 1);
    for (const auto& [column, sample] : samples)
        horizontalHeader()->resizeSection(column, fontMetrics().horizontalAdvance(sample) + padding);
    setColumnHidden(ShardNumber, checkpoint().shardCount == 1);
}

void TensorTable::setFilter(const TensorIndices& tensors) {
    m_passes.assign(m_passes.size(), false);
    for (const TensorIndex tensor : tensors)
        m_passes[tensor] = true;
    refill();
    scrollToTop();
}

uint64_t TensorTable::sortKeyOf(TensorIndex index, int column) const {
    const Tensor& tensor = checkpoint().tensors[index];
    switch (column) {
    case Name: return m_opened->nameRanks.get()[index];
    case Shape: return tensor.elements;
    case Type: return rankOf(tensor.type);
    // The bits of doubles that are not negative sort as their values do.
    case Bits: return std::bit_cast<uint64_t>(tensor.bitsPerWeight());
    case Size:
    case Bar: return tensor.extent;
    default: return index;
    }
}

void TensorTable::sort() {
    struct Entry {
        uint64_t key;
        TensorIndex tensor;
    };

    const int column = horizontalHeader()->sortIndicatorSection();
    const bool descends = column >= 0 && horizontalHeader()->sortIndicatorOrder() == Qt::DescendingOrder;
    std::vector<Entry> entries;
    entries.reserve(m_sorted.size());
    for (TensorIndex i = 0; i < m_sorted.size(); ++i) {
        const uint64_t key = sortKeyOf(i, column);
        entries.push_back({.key = descends ? ~key : key, .tensor = i});
    }
    std::stable_sort(entries.begin(), entries.end(), [](const Entry& a, const Entry& b) { return a.key < b.key; });
    for (size_t i = 0; i < entries.size(); ++i)
        m_sorted[i] = entries[i].tensor;
    refill();
}

void TensorTable::refill() {
    m_shown.clear();
    for (const TensorIndex tensor : m_sorted)
        if (m_passes[tensor])
            m_shown.push_back(tensor);
    m_anchor = 0;
    m_model.setRows(m_shown.size(), [this](int row, int column) { return cellText(row, column); });
}

QString TensorTable::cellText(int row, int column) const {
    const Tensor& tensor = checkpoint().tensors[m_shown[row]];
    switch (column) {
    case Name: return fillIn("%1", tensor.name);
    case Shape: return formatShape(tensor.dims);
    case Type: return tensor.typeLabel();
    case Bits: return tensor.bytes ? formatDecimal(tensor.bitsPerWeight(), 2) : "?";
    case Size: return (tensor.bytes ? "" : "≤ ") + formatBytes(tensor.extent);
    case Bar: return {};
    default: return QString::number(checkpoint().shards[tensor.shard].number);
    }
}

void TensorTable::selectUpTo(int row, Qt::KeyboardModifiers modifiers) {
    if (row < 0)
        return;
    const TensorIndices range(m_shown.begin() + std::min(row, m_anchor), m_shown.begin() + std::max(row, m_anchor) + 1);
    const QScopedValueRollback selecting(m_isSelecting, true);
    if (modifiers.testFlag(Qt::ControlModifier))
        m_selection.toggle(m_before, range);
    else
        m_selection.set(range, m_shown[row]);
}

/// Begins a gesture. With Shift it extends the last one.
void TensorTable::startAt(int row, Qt::KeyboardModifiers modifiers) {
    if (row < 0)
        return;
    m_before = m_selection.tensors();
    if (!modifiers.testFlag(Qt::ShiftModifier))
        m_anchor = row;
    selectUpTo(row, modifiers);
}

void TensorTable::followSelection() {
    viewport()->update();
    if (m_isSelecting || !m_selection.current())
        return;
    const auto found = std::find(m_shown.begin(), m_shown.end(), *m_selection.current());
    if (found == m_shown.end())
        return;
    m_anchor = int(found - m_shown.begin());
    setCurrentIndex(m_model.index(m_anchor, Name));
}

void TensorTable::mousePressEvent(QMouseEvent* event) {
    QTableView::mousePressEvent(event);
    const int row = rowAt(event->pos().y());
    // A context menu is for the selection, unless the click is outside it.
    if (row >= 0 && (event->button() == Qt::LeftButton || !m_selection.contains(m_shown[row])))
        startAt(row, event->modifiers());
}

void TensorTable::mouseMoveEvent(QMouseEvent* event) {
    QTableView::mouseMoveEvent(event);
    if (event->buttons().testFlag(Qt::LeftButton))
        selectUpTo(rowAt(event->pos().y()), event->modifiers());
}

void TensorTable::keyPressEvent(QKeyEvent* event) {
    const int rowBefore = currentIndex().row();
    if (event->matches(QKeySequence::SelectAll)) {
        m_selection.set(m_shown, m_selection.current());
    } else if (event->matches(QKeySequence::Copy)) {
        copyText(tensorTable(checkpoint(), m_selection.tensors()).toTsv());
    } else if (event->key() == Qt::Key_Space) {
        startAt(rowBefore, Qt::ControlModifier);
    } else {
        QTableView::keyPressEvent(event);
        viewport()->update();
        // With Ctrl, the cursor moves without the selection.
        if (currentIndex().row() != rowBefore && !event->modifiers().testFlag(Qt::ControlModifier))
            startAt(currentIndex().row(), event->modifiers());
    }
}

} // namespace tensorscope::gui
