#pragma once

#include "gui/widgets/controls.h"
#include "gui/widgets/rows_model.h"

#include <tensorscope/io/storage.h>

namespace tensorscope::gui {

/// What the cache holds, with buttons that remove it at once.
class CachePanel : public QWidget {
public:
    /// `limit` is the caller's control for the cache's size, which stands beside the bytes in use.
    CachePanel(Storage storage, QWidget* limit);

private:
    /// `removal` runs first, off the GUI thread.
    void list(const std::function<void(Cache&)>& removal = {});
    void showEntries(std::vector<Cache::Entry> entries);
    void removeCurrent();
    void askToEmpty();

    const Storage m_storage;
    std::vector<Cache::Entry> m_entries;
    uint64_t m_bytes = 0;
    RowsModel m_model;
    QLabel* m_inUse = muted(label());
    QTableView* m_table = new QTableView;
};

} // namespace tensorscope::gui
