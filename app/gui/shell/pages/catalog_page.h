#pragma once

#include "gui/document/document.h"
#include "gui/shell/catalog_fits.h"
#include "gui/shell/pages/catalog_makeups.h"
#include "gui/shell/window_requests.h"
#include "gui/widgets/notice.h"
#include "gui/widgets/rows_model.h"

namespace tensorscope::gui {

/// The choice among a repository's quantizations or a manifest's models.
class CatalogPage : public QWidget {
public:
    CatalogPage(CatalogPtr catalog, Preferences& preferences, WindowRequests& requests);

    /// The same entries, with what is known of them by now.
    void refresh(CatalogPtr catalog);

    /// `fits` must be those of this catalog. They are copied.
    void showFits(const CatalogFits& fits);

private:
    /// What the fit's columns show of one entry.
    struct FitRow {
        QStringList cells;
        std::optional<Verdict> verdict;
        QString tip;
    };

    void fillTable();
    void fitColumns();
    void readHeaders(const CatalogFits& fits);
    void showMakeups();
    QString cellText(int row, int column) const;
    QVariant cellExtra(int row, int column, int role) const;
    void updateButtons();

    /// Null if the catalog is empty.
    const CatalogEntry* current() const;

    CatalogPtr m_catalog;
    CatalogMakeups m_makeups;
    bool m_readsEveryHeader = false;
    bool m_hasRoughFits = false;
    /// One for each entry. Empty while the table has no columns for them.
    std::vector<FitRow> m_fitRows;
    RowsModel m_model;
    QTableView* m_table = new QTableView;
    QPushButton* m_open;
    QPushButton* m_cache;
    QPushButton* m_download;
    QPushButton* m_machine;
    QPushButton* m_exactFits;
    QLabel* m_plan = muted(paragraph());
    Notice* m_fitWarnings = new Notice;
};

} // namespace tensorscope::gui
