#pragma once

#include "gui/document/workspace.h"
#include "gui/widgets/notice.h"
#include "gui/widgets/rows_model.h"

namespace tensorscope::gui {

/// The choice among a repository's quantizations or a manifest's models.
class CatalogPage : public QWidget {
    Q_OBJECT

public:
    explicit CatalogPage(Workspace& workspace);
    /// Looks again at which of a manifest's models are cached.
    void refreshCached();

signals:
    void fetchWanted(const QString& address, uint64_t bytes);
    void cacheWanted(const QString& address, uint64_t bytes);
    void compareWanted(const QStringList& addresses);

private:
    void showCatalog();
    void updateButtons();

    const CatalogEntry& current() const { return m_catalog.entries[m_table->currentIndex().row()]; }

    Workspace& m_workspace;
    Catalog m_catalog;
    RowsModel m_model;
    Task m_checking;
    QLabel* m_title = heading({}, 1.45);
    QLabel* m_subtitle = muted(label());
    Notice* m_notice = new Notice;
    QTableView* m_table = new QTableView;
    QPushButton* m_open = primary(button(Tr::tr("Open"), [this] { m_workspace.open(current().location.address()); }));
    QPushButton* m_download =
        button(Tr::tr("Download…"), [this] { emit fetchWanted(current().location.address(), current().bytes); });
    QPushButton* m_cache = button({}, [this] { emit cacheWanted(current().location.address(), current().bytes); });
    QPushButton* m_compare =
        button(Tr::tr("Compare all quantizations"), [this] { emit compareWanted(m_catalog.modelAddresses()); });
};

} // namespace tensorscope::gui
