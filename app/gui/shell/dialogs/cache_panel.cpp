#include "gui/shell/dialogs/cache_panel.h"

#include "gui/widgets/background.h"
#include "gui/widgets/question.h"

#include <QHeaderView>

namespace tensorscope::gui {
namespace {

enum CacheColumn { EntryColumn, KindColumn, SizeColumn, LastUsedColumn };

QString cellOf(const Cache::Entry& entry, int column) {
    switch (column) {
    case EntryColumn: return printable(entry.label);
    case KindColumn: return cacheKindTitle(entry.kind);
    case SizeColumn: return formatBytes(entry.bytes);
    default: return entry.lastUsed.toString("yyyy-MM-dd HH:mm");
    }
}

} // namespace

CachePanel::CachePanel(Storage storage, QWidget* limit) : m_storage(std::move(storage)) {
    m_model.setColumns({Tr::tr("Name"), Tr::tr("Kind"), Tr::tr("Size"), Tr::tr("Last used")}, {SizeColumn});
    m_table->setModel(&m_model);
    styleTable(m_table, Tr::tr("Cache"));
    m_table->setTextElideMode(Qt::ElideLeft);
    m_table->horizontalHeader()->setSectionResizeMode(EntryColumn, QHeaderView::Stretch);
    m_table->setColumnWidth(LastUsedColumn, 150);
    QPushButton* remove = button(Tr::tr("Remove"), [this] { removeCurrent(); });
    QPushButton* empty = button(Tr::tr("Empty the cache"), [this] { askToEmpty(); });
    QLayout* top = row({label(Tr::tr("Cache limit")), limit, m_inUse, Stretch(), remove, empty});
    setLayout(column({top, m_table}, dialogMargins));
    list();
}

void CachePanel::list(const std::function<void(Cache&)>& removal) {
    const auto read = [storage = m_storage, removal](Job&) -> Result<std::vector<Cache::Entry>> {
        if (removal)
            removal(storage.cache());
        return storage.cache().entries();
    };
    runAlongside(this, read, [this](Result<std::vector<Cache::Entry>> entries) {
        if (entries)
            showEntries(std::move(*entries));
    });
}

void CachePanel::showEntries(std::vector<Cache::Entry> entries) {
    m_entries = std::move(entries);
    m_bytes = 0;
    for (const Cache::Entry& entry : m_entries)
        m_bytes += entry.bytes;
    m_inUse->setText(fillIn(Tr::tr("%1 in use"), formatBytes(m_bytes)));
    m_model.setRows(m_entries.size(), [this](int row, int column) { return cellOf(m_entries[row], column); });
}

void CachePanel::removeCurrent() {
    if (const QModelIndex current = m_table->currentIndex(); current.isValid())
        list([entry = m_entries[current.row()]](Cache& cache) { cache.remove(entry); });
}

void CachePanel::askToEmpty() {
    const Question question{.text = Tr::tr("Empty the cache?"),
                            .details =
                                fillIn(Tr::tr("%1 will be deleted, with the models that were fetched for offline use."),
                                       formatBytes(m_bytes)),
                            .goAhead = Tr::tr("Empty the cache"),
                            .keep = Tr::tr("Keep it")};
    askBeforeLosing(this, question, [this] { list([](Cache& cache) { cache.clear(); }); });
}

} // namespace tensorscope::gui
