#pragma once

#include "gui/document/document.h"
#include "gui/shell/browser/model_list.h"
#include "gui/shell/window_requests.h"
#include "gui/widgets/task.h"

#include <QTreeView>

namespace tensorscope::gui {

/// The left pane: the catalog of the tab in front, the models on this disk, and the recent ones.
class ModelBrowser : public QWidget {
public:
    ModelBrowser(Preferences& preferences, WindowRequests& requests, const CatalogFits& fits);

    /// `catalog` may be null, and `openAddress` is empty unless a model is in front.
    void follow(const CatalogPtr& catalog, const QString& openAddress);

private:
    void setUpTree();
    void showSection(ModelList::Section section);
    void showCatalog();
    void listRevisions();
    void changeRevision();
    void followSettings();
    void scanDisk();
    void activate(const QModelIndex& index);
    void download();
    void showMenu(const QPoint& at);
    void addModelActions(QMenu& menu, const QString& address);
    void askForModelFolder();

    QModelIndex current() const { return m_tree->currentIndex().siblingAtColumn(ModelList::NameColumn); }

    Preferences& m_preferences;
    WindowRequests& m_requests;
    const CatalogFits& m_fits;
    CatalogPtr m_catalog;
    QString m_openAddress;
    /// The address of the repository whose revisions are in the box.
    QString m_revisionsOf;
    QStringList m_scannedFolders;
    QStringList m_recent;
    ModelList m_list{font()};
    Task m_listingRevisions;
    Task m_scanning;

    QTreeView* m_tree = new QTreeView;
    QComboBox* m_revision = comboBox(Tr::tr("Branch, tag or commit"), {}, {});
    QWidget* m_revisionRow = panel(row({muted(label(Tr::tr("Revision"))), {m_revision, 1}}));
    QPushButton* m_compareAll =
        button(Tr::tr("Compare all"), [this] { emit m_requests.comparisonWanted(m_catalog->modelAddresses()); });
    QPushButton* m_download = button(Tr::tr("Download…"), [this] { download(); });
};

} // namespace tensorscope::gui
