#pragma once

#include <tensorscope/io/record_folder.h>

namespace tensorscope::gui {

struct StoredTab {
    /// Without credentials.
    QString address;
    QString title;
    /// The id of a `ViewType`. Empty for a catalog.
    QString view;

    bool operator==(const StoredTab&) const = default;
};

struct StoredTabs {
    std::vector<StoredTab> tabs;
    /// The address of the one in front.
    QString front;

    bool operator==(const StoredTabs&) const = default;
};

/// One window's tabs between runs. Each window has a record of its own, so none overwrites another's. Calls block.
class TabStore {
public:
    explicit TabStore(QString folder) : m_records(std::move(folder)) {}

    /// Takes over the tabs of all windows that have ended. A record that cannot be read stays, and `faults` says why.
    StoredTabs adoptOrphans(std::vector<Error>& faults);
    Status save(const StoredTabs& stored);

private:
    RecordFolder m_records;
    const QString m_id = RecordFolder::newId();
};

} // namespace tensorscope::gui
