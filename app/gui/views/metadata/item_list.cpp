#include "gui/views/metadata/item_list.h"

#include <tensorscope/analysis/metadata_search.h>

#include <QHeaderView>

namespace tensorscope::gui {
namespace {

enum ItemColumn { IndexColumn, ItemValueColumn };

struct FoundItems {
    /// Keeps the bytes of `items` alive.
    Value array;
    ArrayView items{array};
    /// Empty where all are shown.
    std::optional<std::vector<uint32_t>> matches;

    size_t count() const { return matches ? matches->size() : items.size(); }

    QString cellText(int row, int column) const {
        constexpr size_t charactersShown = 400;
        const uint32_t index = matches ? (*matches)[row] : row;
        return column == IndexColumn ? QString::number(index) : items[index].preview(charactersShown);
    }
};

using FoundPtr = std::shared_ptr<const FoundItems>;

} // namespace

ItemList::ItemList() {
    auto* table = new QTableView;
    m_model.setColumns({Tr::tr("Index"), Tr::tr("Value")}, {IndexColumn});
    table->setModel(&m_model);
    styleTable(table, Tr::tr("Items"));
    table->horizontalHeader()->setStretchLastSection(true);
    table->setColumnWidth(IndexColumn, 80);
    setLayout(column({row({{m_search, 1}, m_count}), table}));
    connect(m_search, &QLineEdit::textChanged, this, &ItemList::search);
}

void ItemList::setArray(const Value& array) {
    m_array = array;
    m_model.setRows(0, {});
    m_search->setText({});
    search();
}

void ItemList::search() {
    if (!m_array)
        return;
    const auto find = [array = *m_array, text = m_search->text()](Job& job) -> Result<FoundPtr> {
        auto found = std::make_shared<FoundItems>(FoundItems{.array = array});
        if (!text.isEmpty()) {
            TS_ASSIGN(found->matches, searchItems(found->items, text, job.stopToken()));
        }
        return found;
    };
    m_searching.start(find, [this](const Result<FoundPtr>& result) {
        if (!result) {
            m_count->setText(result.error().message);
            return;
        }
        const FoundPtr& found = *result;
        m_count->setText(fillIn(Tr::tr("%1 of %2"), formatCount(found->count()), formatCount(found->items.size())));
        m_model.setRows(found->count(), [found](int row, int column) { return found->cellText(row, column); });
    });
}

} // namespace tensorscope::gui
