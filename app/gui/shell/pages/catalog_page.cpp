#include "gui/shell/pages/catalog_page.h"

#include "gui/widgets/notice.h"

#include <QHeaderView>

#include <cassert>

namespace tensorscope::gui {
namespace {

/// Both kinds of table have their numbers here.
const QList<int> numericColumns = {2, 3};

QStringList titlesOfManifest() {
    return {Tr::tr("Name"), Tr::tr("Precision"), Tr::tr("Parameters"),
            Tr::tr("Size"), Tr::tr("Cached"),    Tr::tr("Description")};
}

QStringList cellsOfManifest(const CatalogEntry& entry) {
    const QString size = entry.bytes == 0 ? "?" : formatBytes(entry.bytes);
    return {entry.title(), entry.precision, entry.parameters, size, entry.whereabouts(), entry.description};
}

QStringList titlesOfFolder() {
    return {Tr::tr("Name"), Tr::tr("Kind"), Tr::tr("Files"), Tr::tr("Size"), Tr::tr("Path")};
}

QStringList cellsOfFolder(const CatalogEntry& entry) {
    return {entry.title(), entryKindTitle(entry.kind), formatCount(entry.files.size()), formatBytes(entry.bytes),
            entry.files.front().path};
}

} // namespace

CatalogPage::CatalogPage(CatalogPtr catalog, WindowRequests& requests) : m_catalog(std::move(catalog)) {
    m_open =
        primary(button(Tr::tr("Open"), [this, &requests] { emit requests.openWanted(current()->location.address()); }));
    m_cache =
        button({}, [this, &requests] { emit requests.cachingWanted(current()->location.address(), current()->bytes); });
    m_download = button(Tr::tr("Download…"), [this, &requests] {
        emit requests.fetchWanted(current()->location.address(), current()->bytes);
    });
    QPushButton* compare = button(Tr::tr("Compare all quantizations"),
                                  [this, &requests] { emit requests.comparisonWanted(m_catalog->modelAddresses()); });
    auto* warnings = new Notice;
    QLayout* header = column({heading(printable(m_catalog->title()), 1.45),
                              muted(label(Tr::tr("Choose a model. Opening one reads only its headers."))),
                              row({m_open, m_cache, m_download, compare, Stretch()})},
                             pageMargins);
    setLayout(column({header, warnings, {m_table, 1}}, {}, 0));
    setFocusProxy(m_table);
    warnings->say(Severity::Warning, m_catalog->warnings.join('\n'));
    compare->setVisible(!m_catalog->isManifest && m_catalog->modelAddresses().size() > 1);

    fillTable();
    updateButtons();
    connect(m_table, &QTableView::activated, m_open, &QPushButton::click);
    connect(m_table->selectionModel(), &QItemSelectionModel::currentRowChanged, this, &CatalogPage::updateButtons);
}

void CatalogPage::fillTable() {
    m_model.setColumns(m_catalog->isManifest ? titlesOfManifest() : titlesOfFolder(), numericColumns);
    m_model.setRows(m_catalog->entries.size(), [this](int row, int column) {
        const CatalogEntry& entry = m_catalog->entries[row];
        const QStringList cells = m_catalog->isManifest ? cellsOfManifest(entry) : cellsOfFolder(entry);
        return printable(cells.at(column));
    });
    m_table->setModel(&m_model);
    styleTable(m_table, Tr::tr("Models to choose from"));
    m_table->verticalHeader()->setDefaultSectionSize(fontMetrics().height() + 16);
    m_table->horizontalHeader()->setStretchLastSection(true);
    m_table->resizeColumnsToContents();
    constexpr int padding = 24;
    constexpr int widestColumn = 380;
    for (int column = 0; column + 1 < m_model.columnCount(); ++column)
        m_table->setColumnWidth(column, std::min(m_table->columnWidth(column) + padding, widestColumn));
    m_table->setCurrentIndex(m_model.index(0, 0));
}

void CatalogPage::refresh(CatalogPtr catalog) {
    assert(catalog->entries.size() == m_catalog->entries.size());
    m_catalog = std::move(catalog);
    m_model.refresh();
    updateButtons();
}

const CatalogEntry* CatalogPage::current() const {
    const QModelIndex index = m_table->currentIndex();
    return index.isValid() ? &m_catalog->entries[index.row()] : nullptr;
}

void CatalogPage::updateButtons() {
    const CatalogEntry* entry = current();
    const bool isRemote = entry && entry->location.kind != Location::Kind::Path;
    m_open->setEnabled(entry != nullptr);
    m_download->setVisible(isRemote);
    m_cache->setVisible(isRemote && m_catalog->isManifest);
    m_cache->setEnabled(isRemote && !entry->cached);
    m_cache->setText(fillIn(Tr::tr("Fetch for offline use (%1)"), formatBytes(entry ? entry->bytes : 0)));
}

} // namespace tensorscope::gui
