#include "gui/shell/browser/model_browser.h"

#include "gui/widgets/file_dialogs.h"
#include "gui/widgets/theme.h"

#include <QApplication>
#include <QHeaderView>
#include <QStyledItemDelegate>
#include <QTimer>

namespace tensorscope::gui {
namespace {

/// Sizes, and what cannot be chosen, are muted in the theme of the moment.
class QuietDetails : public QStyledItemDelegate {
public:
    using QStyledItemDelegate::QStyledItemDelegate;

protected:
    void initStyleOption(QStyleOptionViewItem* option, const QModelIndex& index) const override {
        QStyledItemDelegate::initStyleOption(option, index);
        if (index.column() == ModelList::DetailColumn || !index.flags().testFlag(Qt::ItemIsEnabled))
            option->palette.setColor(QPalette::Text, Theme(QApplication::palette()).muted);
    }
};

} // namespace

ModelBrowser::ModelBrowser(Preferences& preferences, WindowRequests& requests, const CatalogFits& fits)
    : m_preferences(preferences), m_requests(requests), m_fits(fits) {
    constexpr int leastCharacters = 26;
    setMinimumWidth(leastCharacters * fontMetrics().averageCharWidth());
    setUpTree();
    m_revision->setEditable(true);
    m_revision->setInsertPolicy(QComboBox::NoInsert);
    m_revision->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    m_download->setAccessibleName(Tr::tr("Download Model"));
    m_download->setEnabled(false);
    // One above the other, or a long translation would widen the pane.
    QLayout* actions =
        column({m_revisionRow, m_compareAll, m_download}, {space::small, 0, 0, space::medium}, space::small);
    setLayout(column({{m_tree, 1}, actions}, {space::small, space::small, space::medium, 0}));

    connect(m_tree, &QTreeView::clicked, this, &ModelBrowser::activate);
    connect(m_tree, &QTreeView::activated, this, &ModelBrowser::activate);
    connect(m_tree, &QWidget::customContextMenuRequested, this, &ModelBrowser::showMenu);
    connect(m_tree->selectionModel(), &QItemSelectionModel::currentChanged, this,
            [this] { m_download->setEnabled(current().data(ModelList::IsRemoteRole).toBool()); });
    connect(m_revision, &QComboBox::activated, this, &ModelBrowser::changeRevision);
    connect(m_revision->lineEdit(), &QLineEdit::returnPressed, this, &ModelBrowser::changeRevision);
    connect(&preferences, &Preferences::changed, this, &ModelBrowser::followSettings);
    connect(&fits, &CatalogFits::changed, this, [this] { m_list.showFits(m_fits); });
    showCatalog();
    scanDisk();
    followSettings();
}

void ModelBrowser::setUpTree() {
    m_tree->setModel(&m_list);
    m_tree->setAccessibleName(Tr::tr("Models"));
    m_tree->setHeaderHidden(true);
    m_tree->setEditTriggers(QAbstractItemView::NoEditTriggers);
    m_tree->setIndentation(12);
    m_tree->setIconSize(QSize(14, 14));
    m_tree->setTextElideMode(Qt::ElideMiddle);
    m_tree->setItemDelegate(new QuietDetails(m_tree));
    m_tree->setExpandsOnDoubleClick(false);
    m_tree->setContextMenuPolicy(Qt::CustomContextMenu);
    m_tree->setStyleSheet("QTreeView { background: transparent; } QTreeView::item { padding: 3px 0; }");
    m_tree->header()->setStretchLastSection(false);
    m_tree->header()->setSectionResizeMode(ModelList::NameColumn, QHeaderView::Stretch);
    m_tree->header()->resizeSection(ModelList::DetailColumn,
                                    fontMetrics().horizontalAdvance("99.9 MB") + space::medium);
    for (int section = 0; section < ModelList::SectionCount; ++section) {
        m_tree->setFirstColumnSpanned(section, {}, true);
        showSection(ModelList::Section(section));
    }
}

/// Opens a section that has been filled, or hides it if it is empty.
void ModelBrowser::showSection(ModelList::Section section) {
    const QStandardItem& parent = *m_list.item(section);
    m_tree->setRowHidden(section, {}, !parent.hasChildren());
    m_tree->expand(parent.index());
    for (int row = 0; row < parent.rowCount(); ++row)
        if (parent.child(row, ModelList::DetailColumn)->text().isEmpty())
            m_tree->setFirstColumnSpanned(row, parent.index(), true);
}

void ModelBrowser::follow(const CatalogPtr& catalog, const QString& openAddress) {
    if (catalog == m_catalog && openAddress == m_openAddress)
        return;
    m_openAddress = openAddress;
    if (catalog != m_catalog) {
        m_catalog = catalog;
        showCatalog();
    }
    m_tree->setCurrentIndex(m_list.markOpen(openAddress));
}

void ModelBrowser::showCatalog() {
    m_list.showCatalog(m_catalog.get());
    m_list.showFits(m_fits);
    showSection(ModelList::CatalogSection);
    m_compareAll->setEnabled(m_catalog && m_catalog->modelAddresses().size() > 1);
    const bool isOnHub = m_catalog && !m_catalog->isManifest && m_catalog->location.kind == Location::Kind::Hub;
    m_revisionRow->setVisible(isOnHub);
    if (isOnHub)
        listRevisions();
}

void ModelBrowser::listRevisions() {
    const Location& location = m_catalog->location;
    const QString repository = location.entry({}).address();
    if (repository == m_revisionsOf) {
        m_revision->setCurrentText(location.revision);
        return;
    }
    m_revisionsOf = repository;
    m_revision->clear();
    m_revision->addItem(location.revision);
    const auto list = [storage = m_preferences.storage(), location](Job& job) {
        return storage.hub().listRevisions(location, job.stopToken());
    };
    m_listingRevisions.start(list, [this](const Result<QStringList>& names) {
        for (const QString& name : names.value_or(QStringList()))
            if (m_revision->findText(name) < 0)
                m_revision->addItem(name);
    });
}

void ModelBrowser::changeRevision() {
    const QString revision = m_revision->currentText().trimmed();
    // Enter gives two signals, and the first has already brought another tab to the front.
    if (!m_catalog || revision.isEmpty() || revision == m_catalog->location.revision)
        return;
    Location location = m_catalog->location;
    location.revision = revision;
    location.quant.clear();
    emit m_requests.openWanted(location.address());
}

void ModelBrowser::followSettings() {
    const Settings& settings = m_preferences.settings();
    if (m_recent != settings.recent) {
        m_recent = settings.recent;
        // Removing the current row would make another one current.
        if (current().parent().row() == ModelList::RecentSection)
            m_tree->setCurrentIndex({});
        m_list.showRecent(m_recent);
        showSection(ModelList::RecentSection);
    }
    if (m_scannedFolders != settings.modelFolders)
        scanDisk();
}

void ModelBrowser::scanDisk() {
    using Stores = std::vector<ModelList::Store>;
    m_scannedFolders = m_preferences.settings().modelFolders;
    const auto scan = [folders = m_scannedFolders](Job& job) -> Result<Stores> {
        Stores stores;
        for (const ModelStore& store : modelStores(folders))
            stores.push_back({.store = store, .models = scanStore(store, job.stopToken())});
        return stores;
    };
    m_scanning.start(scan, [this](const Result<Stores>& stores) {
        constexpr int mostUnfolded = 8;
        m_list.showDisk(stores.value_or(Stores()));
        showSection(ModelList::DiskSection);
        const QStandardItem& section = *m_list.item(ModelList::DiskSection);
        for (int row = 0; row < section.rowCount(); ++row)
            m_tree->setExpanded(section.child(row)->index(), section.child(row)->rowCount() <= mostUnfolded);
    });
}

void ModelBrowser::activate(const QModelIndex& index) {
    const QModelIndex name = index.siblingAtColumn(ModelList::NameColumn);
    const QString address = name.data(ModelList::AddressRole).toString();
    if (address.isEmpty()) {
        m_tree->setExpanded(name, !m_tree->isExpanded(name));
        return;
    }
    // Later, because opening changes the rows, and the tree is still handling the click.
    QTimer::singleShot(0, this, [this, address] { emit m_requests.openWanted(address); });
}

void ModelBrowser::download() {
    emit m_requests.fetchWanted(current().data(ModelList::AddressRole).toString(),
                                current().data(ModelList::BytesRole).toULongLong());
}

void ModelBrowser::showMenu(const QPoint& at) {
    auto* menu = new QMenu(this);
    menu->setAttribute(Qt::WA_DeleteOnClose);
    if (const QString address = current().data(ModelList::AddressRole).toString(); !address.isEmpty())
        addModelActions(*menu, address);
    menu->addAction(Tr::tr("Add a Model Folder…"), this, &ModelBrowser::askForModelFolder);
    menu->addAction(Tr::tr("Scan This Disk Again"), this, &ModelBrowser::scanDisk);
    menu->addAction(Tr::tr("Clear Recent"), this,
                    [this] { m_preferences.change([](Settings& settings) { settings.recent.clear(); }); });
    menu->popup(m_tree->mapToGlobal(at));
}

void ModelBrowser::addModelActions(QMenu& menu, const QString& address) {
    const bool isOtherThanOpen = !m_openAddress.isEmpty() && address != m_openAddress;
    menu.addAction(Tr::tr("Open"), this, [this, address] { emit m_requests.openWanted(address); });
    menu.addAction(Tr::tr("Download…"), m_download, &QPushButton::click)->setEnabled(m_download->isEnabled());
    menu.addAction(Tr::tr("Compare with the Open Model"), this,
                   [this, address] { emit m_requests.rivalWanted(address); })
        ->setEnabled(isOtherThanOpen);
    menu.addAction(Tr::tr("Use as a Donor"), this, [this, address] { emit m_requests.donorWanted(address); })
        ->setEnabled(isOtherThanOpen);
    menu.addAction(Tr::tr("Copy Address"), this, [address] { copyText(address); });
    menu.addSeparator();
}

void ModelBrowser::askForModelFolder() {
    askFolder(this, Tr::tr("Add a Model Folder…"), {}, [this](const QString& folder) {
        m_preferences.change([folder](Settings& settings) {
            settings.modelFolders << folder;
            settings.modelFolders.removeDuplicates();
        });
    });
}

} // namespace tensorscope::gui
