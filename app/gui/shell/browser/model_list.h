#pragma once

#include "gui/shell/catalog_fits.h"

#include <tensorscope/formats/local_models.h>

#include <QStandardItemModel>

namespace tensorscope::gui {

/// The browser's rows: three sections of models, each with a name and a size.
class ModelList : public QStandardItemModel {
public:
    /// The top rows.
    enum Section { CatalogSection, DiskSection, RecentSection, SectionCount };

    enum Column { NameColumn, DetailColumn, ColumnCount };

    /// Of the name. A row without an address only groups others.
    enum Role { AddressRole = Qt::UserRole, BytesRole, IsRemoteRole, PlainTipRole };

    struct Store {
        ModelStore store;
        std::vector<LocalModel> models;
    };

    explicit ModelList(const QFont& font);

    /// Null for none.
    void showCatalog(const Catalog* catalog);
    void showDisk(const std::vector<Store>& stores);
    void showRecent(const QStringList& addresses);

    /// Marks the catalog's models by how they fit.
    void showFits(const CatalogFits& fits);

    /// Sets the catalog's row of that address in bold, and no other. Returns it, if there is one.
    QModelIndex markOpen(const QString& address);

private:
    QStandardItem& emptied(Section section) const;

    const QFont m_boldFont;
};

} // namespace tensorscope::gui
