#pragma once

#include "gui/document/document.h"
#include "gui/shell/window_requests.h"
#include "gui/widgets/rows_model.h"

namespace tensorscope::gui {

/// The choice among a repository's quantizations or a manifest's models.
class CatalogPage : public QWidget {
public:
    CatalogPage(CatalogPtr catalog, WindowRequests& requests);

    /// The same entries, with what is known of them by now.
    void refresh(CatalogPtr catalog);

private:
    void fillTable();
    void updateButtons();

    /// Null if the catalog is empty.
    const CatalogEntry* current() const;

    CatalogPtr m_catalog;
    RowsModel m_model;
    QTableView* m_table = new QTableView;
    QPushButton* m_open;
    QPushButton* m_cache;
    QPushButton* m_download;
};

} // namespace tensorscope::gui
