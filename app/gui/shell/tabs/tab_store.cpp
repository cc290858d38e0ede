#include "gui/shell/tabs/tab_store.h"

#include <tensorscope/core/json_writer.h>

namespace tensorscope::gui {
namespace {

constexpr uint64_t tabsVersion = 1;

Status addRecord(StoredTabs& stored, const Json& record) {
    if (record["version"].toUnsigned() != tabsVersion)
        return fail(ErrorCode::Unsupported,
                    Tr::tr("This was written by a newer Tensorscope. Update the program to use it."));
    for (const Json& item : record["tabs"].items()) {
        const StoredTab tab{
            .address = item["address"].text(), .title = item["title"].text(), .view = item["view"].text()};
        const auto isSame = [&](const StoredTab& other) { return other.address == tab.address; };
        if (!tab.address.isEmpty() && std::none_of(stored.tabs.begin(), stored.tabs.end(), isSame))
            stored.tabs.push_back(tab);
    }
    stored.front = record["front"].text();
    return {};
}

std::string encode(const StoredTabs& stored) {
    JsonWriter json;
    json.beginObject();
    json.field("format", "tensorscope-tabs");
    json.field("version", tabsVersion);
    json.field("front", stored.front);
    json.key("tabs").beginArray();
    for (const StoredTab& tab : stored.tabs) {
        json.beginObject();
        json.field("address", tab.address);
        json.field("title", tab.title);
        json.field("view", tab.view);
        json.endObject();
    }
    json.endArray();
    json.endObject();
    return json.text() + '\n';
}

} // namespace

StoredTabs TabStore::adoptOrphans(std::vector<Error>& faults) {
    StoredTabs stored;
    QStringList adoptedIds;
    faults = m_records.adoptOrphans([&](const QString& id, const Json& record) -> Status {
        TS_TRY(addRecord(stored, record));
        adoptedIds << id;
        return {};
    });
    // Their records go only once ours holds their tabs.
    if (const Status saved = save(stored); !saved) {
        faults.push_back(saved.error());
        return stored;
    }
    for (const QString& id : std::as_const(adoptedIds))
        m_records.remove(id);
    return stored;
}

Status TabStore::save(const StoredTabs& stored) {
    if (!stored.tabs.empty())
        return m_records.write(m_id, encode(stored));
    m_records.remove(m_id);
    return {};
}

} // namespace tensorscope::gui
