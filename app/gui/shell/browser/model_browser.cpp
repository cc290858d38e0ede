#include "gui/shell/browser/model_browser.h"

#include "gui/widgets/remedies.h"
#include "gui/widgets/theme.h"

#include <tensorscope/formats/file_names.h>
#include <tensorscope/formats/local_models.h>
#include <tensorscope/formats/open_model.h>

#include <QHeaderView>

namespace tensorscope::gui {
namespace {

enum ItemRole { AddressRole = Qt::UserRole, BytesRole, IsRemoteRole, IsUnlistedRole };

QStandardItem* addItem(QStandardItem* parent, const QString& text, const QString& detail = {},
                       const QString& address = {}, const QString& tip = {}) {
    auto* item = new QStandardItem(printable(text));
    auto* side = new QStandardItem(detail);
    item->setData(address, AddressRole);
    for (QStandardItem* cell : {item, side})
        cell->setToolTip(plainTip(printable(text) + (tip.isEmpty() ? QString() : '\n' + tip)));
    side->setTextAlignment(Qt::AlignRight | Qt::AlignVCenter);
    side->setForeground(QColor(0x858C99));
    parent->appendRow({item, side});
    return item;
}

void addRemark(QStandardItem* parent, const QString& text) {
    addItem(parent, text)->setEnabled(false);
}

void clearChildren(QStandardItem* item) {
    item->removeRows(0, item->rowCount());
}

QString withKind(const QString& name, EntryKind kind) {
    return kind == EntryKind::Model || name.compare(entryKindTitle(kind), Qt::CaseInsensitive) == 0
               ? name
               : entryKindTitle(kind) + ": " + name;
}

} // namespace

ModelBrowser::ModelBrowser(Workspace& workspace) : m_workspace(workspace), m_model(0, 2) {
    m_tree->setModel(&m_model);
    m_tree->setAccessibleName(Tr::tr("Models"));
    m_tree->setHeaderHidden(true);
    m_tree->setEditTriggers(QAbstractItemView::NoEditTriggers);

    m_tree->setIndentation(12);
    m_tree->setTextElideMode(Qt::ElideMiddle);
    m_tree->setExpandsOnDoubleClick(false);
    m_tree->setContextMenuPolicy(Qt::CustomContextMenu);
    m_tree->setStyleSheet("QTreeView { background: transparent; } QTreeView::item { padding: 3px 0; }");
    m_tree->header()->setStretchLastSection(false);
    m_tree->header()->setSectionResizeMode(0, QHeaderView::Stretch);
    m_tree->header()->resizeSection(1, fontMetrics().horizontalAdvance("99.9 MB") + 12);
    m_results = addSection(Tr::tr("Hub search"));
    m_repository = addSection({});
    m_disk = addSection(Tr::tr("On this disk"));
    m_recent = addSection(Tr::tr("Recent"));

    m_revision->setEditable(true);
    m_revision->setInsertPolicy(QComboBox::NoInsert);
    m_revision->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    m_compareAll =
        button(Tr::tr("Compare all"), [this] { emit compareWanted(m_workspace.catalog()->modelAddresses()); });
    m_download = button(Tr::tr("Download…"), [this] {
        emit fetchWanted(current().data(AddressRole).toString(), current().data(BytesRole).toULongLong());
    });
    m_download->setAccessibleName(Tr::tr("Download Model"));
    m_download->setEnabled(false);
    setLayout(
        column({{m_tree, 1}, column({m_revision, row({m_compareAll, m_download})}, {4, 0, 2, 8}, 6)}, {4, 6, 6, 0}));

    connect(m_tree, &QTreeView::clicked, this, &ModelBrowser::activate);
    connect(m_tree, &QTreeView::activated, this, &ModelBrowser::activate);
    connect(m_tree, &QTreeView::expanded, this, &ModelBrowser::expandRepository);
    connect(m_tree, &QWidget::customContextMenuRequested, this, &ModelBrowser::showMenu);
    connect(m_tree->selectionModel(), &QItemSelectionModel::currentChanged, this,
            [this] { m_download->setEnabled(current().data(IsRemoteRole).toBool()); });
    connect(m_revision, &QComboBox::activated, this, &ModelBrowser::changeRevision);
    connect(m_revision->lineEdit(), &QLineEdit::returnPressed, this, &ModelBrowser::changeRevision);
    connect(&workspace, &Workspace::catalogChanged, this, &ModelBrowser::showCatalog);
    connect(&workspace, &Workspace::stateChanged, this, &ModelBrowser::markOpenModel);
    // Queued, because a click on a recent model changes the list that it is in.
    connect(&workspace, &Workspace::settingsChanged, this, &ModelBrowser::showRecent, Qt::QueuedConnection);
    showCatalog();
    showRecent();
    scanDisk();
}

QStandardItem* ModelBrowser::addSection(const QString& title) {
    QStandardItem* section = addItem(m_model.invisibleRootItem(), title);
    section->setFont(scaledFont(font(), 1, QFont::DemiBold));
    section->setSelectable(false);
    m_tree->setFirstColumnSpanned(section->row(), {}, true);
    updateSection(section);
    return section;
}

void ModelBrowser::updateSection(QStandardItem* section) {
    m_tree->setRowHidden(section->row(), {}, !section->hasChildren());
    m_tree->expand(section->index());
    for (int row = 0; row < section->rowCount(); ++row)
        if (section->child(row, 1)->text().isEmpty())
            m_tree->setFirstColumnSpanned(row, section->index(), true);
}

void ModelBrowser::addEntries(QStandardItem* parent, const Catalog& catalog) {
    for (const CatalogEntry& entry : catalog.entries) {
        const QString files =
            entry.files.size() > 1 ? '\n' + Tr::tr("%Ln file(s)", nullptr, pluralCount(entry.files.size())) : QString();
        QStandardItem* item = addItem(parent, withKind(entry.label, entry.kind), formatBytes(entry.bytes),
                                      entry.location.address(), printable(entry.files.front().path) + files);
        item->setData(qulonglong(entry.bytes), BytesRole);
        item->setData(entry.location.kind != Location::Kind::Path, IsRemoteRole);
        constexpr size_t mostListed = 100;
        for (size_t i = 0; entry.files.size() > 1 && i < std::min(entry.files.size(), mostListed); ++i)
            addItem(item, fillIn(Tr::tr("%1 of %2"), i + 1, entry.files.size()), formatBytes(entry.files[i].size), {},
                    printable(entry.files[i].path))
                ->setSelectable(false);
    }
}

void ModelBrowser::showCatalog() {
    const std::optional<Catalog>& catalog = m_workspace.catalog();
    const bool onHub = catalog && !catalog->isManifest && catalog->location.kind == Location::Kind::Hub;
    clearChildren(m_repository);
    if (catalog) {
        m_repository->setText(printable(catalog->title()));
        m_repository->setToolTip(plainTip(m_repository->text()));
        addEntries(m_repository, *catalog);
    }
    updateSection(m_repository);
    markOpenModel();
    m_compareAll->setEnabled(catalog && catalog->modelAddresses().size() > 1);
    m_revision->setVisible(onHub);
    m_revision->clear();
    if (!onHub)
        return m_listingRevisions.abandon();
    m_revision->addItem(catalog->location.revision);
    m_listingRevisions.start([storage = m_workspace.storage(), location = catalog->location](
                                 Job& job) { return storage.hub().listRevisions(location, job.stopToken()); },
                             [this](const Result<QStringList>& names) {
                                 for (const QString& name : names.value_or(QStringList()))
                                     if (m_revision->findText(name) < 0)
                                         m_revision->addItem(name);
                             });
}

void ModelBrowser::changeRevision() {
    Location location = m_workspace.catalog()->location;
    const QString revision = m_revision->currentText().trimmed();
    if (revision.isEmpty() || revision == location.revision)
        return;
    location.revision = revision;
    location.quant.clear();
    if (location.address() != m_workspace.address())
        m_workspace.open(location.address());
}

void ModelBrowser::markOpenModel() {
    for (int row = 0; m_workspace.document() && row < m_repository->rowCount(); ++row)
        if (m_repository->child(row)->data(AddressRole) == m_workspace.document()->model->address)
            m_tree->setCurrentIndex(m_repository->child(row)->index());
}

void ModelBrowser::showRecent() {
    clearChildren(m_recent);
    for (const QString& address : m_workspace.settings().recent)
        addItem(m_recent,
                address.count('/') > 1 ? modelStem(QUrl::fromPercentEncoding(address.section('/', -1).toUtf8()))
                                       : address,
                {}, address, printable(address));
    updateSection(m_recent);
    if (m_scannedFolders != m_workspace.settings().modelFolders)
        scanDisk();
}

void ModelBrowser::scanDisk() {
    using Found = std::vector<std::pair<ModelStore, std::vector<LocalModel>>>;
    m_scannedFolders = m_workspace.settings().modelFolders;
    m_scanning.start(
        [folders = m_scannedFolders](Job& job) {
            Result<Found> found;
            for (const ModelStore& store : modelStores(folders))
                found->emplace_back(store, scanStore(store, job.stopToken()));
            return found;
        },
        [this](const Result<Found>& found) {
            clearChildren(m_disk);
            for (const auto& [store, models] : found.value_or(Found())) {
                if (models.empty())
                    continue;
                // Filled before it joins the tree, which then hears of one row rather than of a thousand.
                QStandardItem holder;
                QStandardItem* group =
                    addItem(&holder, store.owner, formatCount(models.size()), {}, printable(store.folder));
                for (const LocalModel& model : models)
                    addItem(group, withKind(model.name, model.kind), formatBytes(model.bytes), model.path,
                            printable(model.path));
                m_disk->appendRow(holder.takeRow(0));
                m_tree->setExpanded(group->index(), models.size() <= 8);
            }
            if (!m_disk->hasChildren())
                addRemark(m_disk, Tr::tr("No models found"));
            updateSection(m_disk);
        });
}

void ModelBrowser::search(const QString& words) {
    m_expanding.abandon();
    const auto show = [this](const Result<std::vector<SearchHit>>& hits, const QString& ifEmpty) {
        m_expanding.abandon();
        clearChildren(m_results);
        for (const SearchHit& hit : hits.value_or(std::vector<SearchHit>())) {
            const QString popularity =
                fillIn("↓ %1   ♥ %2", formatParameters(hit.downloads), formatParameters(hit.likes));
            QStandardItem* item = addItem(m_results, hit.repository, {}, hit.repository, popularity);
            item->setData(true, IsUnlistedRole);
            addRemark(item, Tr::tr("Loading…"));
            item->setText(item->text() + QChar::LineSeparator + popularity);
        }
        if (!m_results->hasChildren() && !ifEmpty.isEmpty())
            addRemark(m_results, hits ? ifEmpty : explain(hits.error()));
        updateSection(m_results);
    };
    if (words.isEmpty()) {
        m_searching.abandon();
        return show({}, {});
    }
    m_searching.start(
        [storage = m_workspace.storage(), words](Job& job) {
            Result<std::vector<SearchHit>> hits = storage.hub().search(words, true, 20, job.stopToken());
            return hits && hits->empty() ? storage.hub().search(words, false, 20, job.stopToken()) : hits;
        },
        [show](const Result<std::vector<SearchHit>>& hits) { show(hits, Tr::tr("Nothing was found.")); });
}

void ModelBrowser::focusResults() {
    m_tree->setFocus();
    if (m_results->hasChildren())
        m_tree->setCurrentIndex(m_results->child(0)->index());
}

void ModelBrowser::expandRepository(const QModelIndex& index) {
    if (!index.data(IsUnlistedRole).toBool())
        return;
    QStandardItem* item = m_model.itemFromIndex(index);
    // Only one listing runs, so any other that still waits closes again.
    for (int row = 0; row < m_results->rowCount(); ++row)
        if (QStandardItem* other = m_results->child(row); other != item && other->data(IsUnlistedRole).toBool())
            m_tree->collapse(other->index());
    m_expanding.start([storage = m_workspace.storage(), address = index.data(AddressRole).toString()](
                          Job& job) { return findTarget(storage, "hf://" + address, job.stopToken()); },
                      [this, item](const Result<Target>& target) {
                          clearChildren(item);
                          item->setData(!target, IsUnlistedRole);
                          if (target && target->catalog)
                              addEntries(item, *target->catalog);
                          if (!item->hasChildren())
                              addRemark(item, target ? Tr::tr("No models found") : explain(target.error()));
                      });
}

void ModelBrowser::activate(const QModelIndex& index) {
    const QModelIndex first = index.siblingAtColumn(0);
    const QString address = first.data(AddressRole).toString();
    if (address.isEmpty())
        m_tree->setExpanded(first, !m_tree->isExpanded(first));
    else if (address != m_workspace.address() || m_workspace.state() == Workspace::State::Failed)
        m_workspace.open(address);
}

void ModelBrowser::showMenu(const QPoint& at) {
    const QString address = current().data(AddressRole).toString();
    auto* menu = new QMenu(this);
    menu->setAttribute(Qt::WA_DeleteOnClose);
    if (!address.isEmpty()) {
        const DocumentPtr open = m_workspace.document();
        menu->addAction(Tr::tr("Open"), this, [this, address] { m_workspace.open(address); });
        menu->addAction(Tr::tr("Download…"), m_download, &QPushButton::click)->setEnabled(m_download->isEnabled());
        menu->addAction(Tr::tr("Compare with the Open Model"), this,
                        [this, open, address] {
                            emit compareWanted({open->model->address, address});
                        })
            ->setEnabled(open != nullptr);
        menu->addAction(Tr::tr("Use as a Donor"), this, [this, address] { emit donorWanted(address); })
            ->setEnabled(open != nullptr);
        menu->addAction(Tr::tr("Copy Address"), this, [address] { copyText(address); });
        menu->addSeparator();
    }
    menu->addAction(Tr::tr("Add a Model Folder…"), this, [this] {
        askFolder(this, Tr::tr("Add a Model Folder…"), {}, [this](const QString& folder) {
            m_workspace.changeSettings([&](Settings& settings) { settings.modelFolders << folder; });
        });
    });
    menu->addAction(Tr::tr("Scan This Disk Again"), this, &ModelBrowser::scanDisk);
    menu->addAction(Tr::tr("Clear Recent"), this,
                    [this] { m_workspace.changeSettings([](Settings& settings) { settings.recent.clear(); }); });
    menu->popup(m_tree->mapToGlobal(at));
}

} // namespace tensorscope::gui
