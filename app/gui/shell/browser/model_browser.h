#pragma once

#include "gui/document/workspace.h"
#include "gui/widgets/notice.h"

#include <QStandardItemModel>
#include <QTreeView>

namespace tensorscope::gui {

/// The left pane: search results, the current repository, the models on this disk, and recent ones.
class ModelBrowser : public QWidget {
    Q_OBJECT

public:
    explicit ModelBrowser(Workspace& workspace);

    /// Empty words remove the results.
    void search(const QString& words);
    /// Moves the keyboard to the first result, or to the tree.
    void focusResults();
    void scanDisk();

signals:
    void fetchWanted(const QString& address, uint64_t bytes);
    void compareWanted(const QStringList& addresses);
    void donorWanted(const QString& address);

private:
    QStandardItem* addSection(const QString& title);
    void updateSection(QStandardItem* section);
    void addEntries(QStandardItem* parent, const Catalog& catalog);
    void showCatalog();
    void showRecent();
    void markOpenModel();
    void expandRepository(const QModelIndex& index);
    void activate(const QModelIndex& index);
    void showMenu(const QPoint& at);
    void changeRevision();

    QModelIndex current() const { return m_tree->currentIndex().siblingAtColumn(0); }

    Workspace& m_workspace;
    QStandardItemModel m_model;
    QTreeView* m_tree = new QTreeView;
    QStandardItem* m_results;
    QStandardItem* m_repository;
    QStandardItem* m_disk;
    QStandardItem* m_recent;
    QComboBox* m_revision = comboBox(Tr::tr("Branch, tag or commit"), {}, {});
    QPushButton* m_compareAll;
    QPushButton* m_download;
    QStringList m_scannedFolders;
    Task m_searching;
    Task m_expanding;
    Task m_listingRevisions;
    Task m_scanning;
};

} // namespace tensorscope::gui
