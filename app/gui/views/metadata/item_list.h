#pragma once

#include "gui/widgets/controls.h"
#include "gui/widgets/rows_model.h"
#include "gui/widgets/task.h"

#include <tensorscope/core/metadata.h>

namespace tensorscope::gui {

/// The items of an array, such as a vocabulary, with a search.
class ItemList : public QWidget {
public:
    ItemList();

    void setArray(const Value& array);

private:
    void search();

    std::optional<Value> m_array;
    RowsModel m_model;
    Task m_searching;
    QLineEdit* m_search = searchField(Tr::tr("Search items"), Tr::tr("Search items, or type an index"));
    QLabel* m_count = muted(label());
};

} // namespace tensorscope::gui
