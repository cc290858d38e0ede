#include "gui/shell/browser/catalog_page.h"

#include <QHeaderView>

namespace tensorscope::gui {

CatalogPage::CatalogPage(Workspace& workspace) : m_workspace(workspace) {
    m_table->setModel(&m_model);
    styleTable(m_table, Tr::tr("Models to choose from"));
    m_table->verticalHeader()->setDefaultSectionSize(fontMetrics().height() + 16);
    m_table->horizontalHeader()->setStretchLastSection(true);
    setFocusProxy(m_table);
    setLayout(
        column({column({m_title, m_subtitle, row({m_open, m_cache, m_download, m_compare, Stretch()})}, pageMargins),
                m_notice,
                {m_table, 1}},
               {}, 0));
    connect(&workspace, &Workspace::catalogChanged, this, &CatalogPage::showCatalog);
    connect(&workspace, &Workspace::stateChanged, this, &CatalogPage::refreshCached);
    connect(m_table, &QTableView::activated, m_open, &QPushButton::click);
    connect(m_table->selectionModel(), &QItemSelectionModel::currentRowChanged, this, &CatalogPage::updateButtons);
}

void CatalogPage::showCatalog() {
    m_checking.abandon();
    const bool isManifest = m_workspace.catalog() && m_workspace.catalog()->isManifest;
    m_model.setColumns(
        isManifest ? QStringList{Tr::tr("Name"), Tr::tr("Precision"), Tr::tr("Parameters"), Tr::tr("Size"),
                                 Tr::tr("Cached"), Tr::tr("Description")}
                   : QStringList{Tr::tr("Name"), Tr::tr("Kind"), Tr::tr("Files"), Tr::tr("Size"), Tr::tr("Path")},
        {2, 3});
    m_catalog = m_workspace.catalog().value_or(Catalog());
    m_title->setText(m_workspace.catalog() ? printable(m_catalog.title()) : QString());
    m_subtitle->setText(Tr::tr("Choose a model. Opening one reads only its headers."));
    m_notice->say(Severity::Warning, m_catalog.warnings.join('\n'));
    m_model.setRows(m_catalog.entries.size(), [this, isManifest](int row, int column) {
        const CatalogEntry& entry = m_catalog.entries[row];
        const QString cached = entry.location.kind == Location::Kind::Path ? Tr::tr("On this disk")
                               : entry.cached                              ? Tr::tr("yes")
                                                                           : Tr::tr("no");
        return printable(
            (isManifest ? QStringList{entry.label, entry.precision, entry.parameters,
                                      entry.bytes == 0 ? "?" : formatBytes(entry.bytes), cached, entry.description}
                        : QStringList{entry.label, entryKindTitle(entry.kind), formatCount(entry.files.size()),
                                      formatBytes(entry.bytes), entry.files.front().path})
                .at(column));
    });
    m_table->resizeColumnsToContents();
    for (int column = 0; column + 1 < m_model.columnCount(); ++column)
        m_table->setColumnWidth(column, std::min(m_table->columnWidth(column) + 24, 380));
    m_table->setCurrentIndex(m_model.index(0, 0));
    updateButtons();
}

void CatalogPage::refreshCached() {
    if (!m_catalog.isManifest)
        return;
    m_checking.start(
        [storage = m_workspace.storage(), catalog = m_catalog](Job&) mutable {
            for (CatalogEntry& entry : catalog.entries)
                entry.cached = storage.isCached(entry.location);
            return Result<Catalog>(catalog);
        },
        [this](const Result<Catalog>& catalog) {
            m_catalog = catalog.value_or(m_catalog);
            m_model.refresh();
            updateButtons();
        });
}

void CatalogPage::updateButtons() {
    const bool hasChoice = m_table->currentIndex().isValid();
    const bool isRemote = hasChoice && current().location.kind != Location::Kind::Path;
    m_open->setEnabled(hasChoice);
    m_download->setVisible(isRemote);
    m_cache->setVisible(isRemote && m_catalog.isManifest);
    m_cache->setEnabled(isRemote && !current().cached);
    m_cache->setText(fillIn(Tr::tr("Fetch for offline use (%1)"), formatBytes(hasChoice ? current().bytes : 0)));
    m_compare->setVisible(!m_catalog.isManifest && m_catalog.modelAddresses().size() > 1);
}

} // namespace tensorscope::gui
