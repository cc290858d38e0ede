#include "gui/shell/pages/catalog_page.h"

#include "gui/widgets/fit_colours.h"

#include <tensorscope/planning/memory/fit_tables.h>

#include <QHeaderView>

#include <cassert>

namespace tensorscope::gui {
namespace {

/// Both kinds of table have their numbers here, and those of the fit after them.
const QList<int> numericColumns = {2, 3, 4};
constexpr int bitsColumn = 4;
constexpr int barColumn = 5;
constexpr int firstFitColumn = 6;
constexpr int kindColumn = 1;
constexpr int filesColumn = 2;

QStringList titlesOfManifest() {
    return {Tr::tr("Name"), Tr::tr("Precision"), Tr::tr("Parameters"), Tr::tr("Size"),
            "bpw",          Tr::tr("Types"),     Tr::tr("Cached"),     Tr::tr("Description")};
}

QStringList cellsOfManifest(const CatalogEntry& entry) {
    const QString size = entry.bytes == 0 ? "?" : formatBytes(entry.bytes);
    return {entry.title(), entry.precision, entry.parameters, size, {}, {}, entry.whereabouts(), entry.description};
}

QStringList titlesOfFolder() {
    return {Tr::tr("Name"), Tr::tr("Kind"), Tr::tr("Files"), Tr::tr("Size"), "bpw", Tr::tr("Types"), Tr::tr("Path")};
}

QStringList cellsOfFolder(const CatalogEntry& entry) {
    return {entry.title(),
            entryKindTitle(entry.kind),
            formatCount(entry.files.size()),
            formatBytes(entry.bytes),
            {},
            {},
            entry.files.front().path};
}

QString describeTypes(const std::vector<TypeShare>& types) {
    QStringList lines;
    for (const TypeShare& each : types)
        lines << (each.type ? fromUtf8(each.type->name) : Tr::tr("Unknown")) + ' ' + formatPercent(each.share);
    return lines.isEmpty() ? Tr::tr("Not read") : lines.join('\n');
}

} // namespace

CatalogPage::CatalogPage(CatalogPtr catalog, Preferences& preferences, WindowRequests& requests)
    : m_catalog(std::move(catalog)), m_makeups(preferences, m_catalog) {
    m_open =
        primary(button(Tr::tr("Open"), [this, &requests] { emit requests.openWanted(current()->location.address()); }));
    m_cache =
        button({}, [this, &requests] { emit requests.cachingWanted(current()->location.address(), current()->bytes); });
    m_download = button(Tr::tr("Download…"), [this, &requests] {
        emit requests.fetchWanted(current()->location.address(), current()->bytes);
    });
    QPushButton* compare = button(Tr::tr("Compare all quantizations"),
                                  [this, &requests] { emit requests.comparisonWanted(m_catalog->modelAddresses()); });
    m_machine = button({}, [&requests] { emit requests.machineWanted(); });
    m_exactFits = button(Tr::tr("Read every header"), [this, &requests] {
        m_readsEveryHeader = true;
        emit requests.exactFitsWanted();
    });
    m_plan->setAccessibleName(Tr::tr("Machine"));
    auto* warnings = new Notice;
    QLayout* header = column({heading(printable(m_catalog->title()), textSize::title),
                              muted(label(Tr::tr("Choose a model. Opening one reads only its headers."))),
                              row({m_open, m_cache, m_download, compare, Stretch(), m_exactFits, m_machine}), m_plan},
                             pageMargins);
    setLayout(column({header, warnings, m_fitWarnings, {m_table, 1}}, {}, 0));
    setFocusProxy(m_table);
    warnings->say(Severity::Warning, m_catalog->warnings.join('\n'));
    compare->setVisible(!m_catalog->isManifest && m_catalog->modelAddresses().size() > 1);

    m_machine->hide();
    m_exactFits->hide();
    m_plan->hide();

    m_table->setModel(&m_model);
    styleTable(m_table, Tr::tr("Models to choose from"));
    m_table->verticalHeader()->setDefaultSectionSize(fontMetrics().height() + space::wide);
    m_table->setItemDelegateForColumn(barColumn, new MakeupDelegate(m_makeups, m_table));
    fillTable();
    updateButtons();
    connect(&m_makeups, &CatalogMakeups::changed, this, &CatalogPage::showMakeups);
    connect(m_table, &QTableView::activated, m_open, &QPushButton::click);
    connect(m_table->selectionModel(), &QItemSelectionModel::currentRowChanged, this, &CatalogPage::updateButtons);
}

void CatalogPage::fillTable() {
    const int currentRow = std::max(0, m_table->currentIndex().row());
    QStringList titles = m_catalog->isManifest ? titlesOfManifest() : titlesOfFolder();
    QList<int> numeric = numericColumns;
    if (!m_fitRows.empty()) {
        const QStringList fitTitles = listedFitTitles();
        titles = titles.first(firstFitColumn) + fitTitles + titles.sliced(firstFitColumn);
        for (int column = 1; column < fitTitles.size(); ++column)
            numeric << firstFitColumn + column;
    }
    m_model.setColumns(titles, numeric);
    m_model.setRows(
        m_catalog->entries.size(), [this](int row, int column) { return cellText(row, column); },
        [this](int row, int column, int role) { return cellExtra(row, column, role); });
    // The fit needs their room. Its first column then gives the kind, and the name's tooltip the path.
    const bool isCrowded = !m_fitRows.empty() && !m_catalog->isManifest;
    for (int column = 0; column < titles.size(); ++column) {
        const bool givesWay = column == kindColumn || column == filesColumn || column + 1 == titles.size();
        m_table->setColumnHidden(column, isCrowded && givesWay);
    }
    // A manifest has columns of its own for these, and its models are not read until they are fetched.
    m_table->setColumnHidden(bitsColumn, m_catalog->isManifest);
    m_table->setColumnHidden(barColumn, m_catalog->isManifest);
    m_table->horizontalHeader()->setStretchLastSection(!isCrowded);
    m_table->horizontalHeader()->setSectionResizeMode(barColumn,
                                                      isCrowded ? QHeaderView::Stretch : QHeaderView::Interactive);
    m_table->setCurrentIndex(m_model.index(currentRow, 0));
    fitColumns();
}

void CatalogPage::fitColumns() {
    constexpr int widestColumn = 380;
    constexpr int barWidth = 240;
    for (int column = 0; column < m_model.columnCount(); ++column) {
        m_table->resizeColumnToContents(column);
        m_table->setColumnWidth(column,
                                column == barColumn ? barWidth : std::min(m_table->columnWidth(column), widestColumn));
    }
}

/// Headers on this disk cost nothing, and neither do those that the fit has put in the cache. Of the others, the first
/// gives all their bits per weight.
void CatalogPage::readHeaders(const CatalogFits& fits) {
    constexpr size_t mostOnDisk = 50;
    std::vector<size_t> wanted;
    for (size_t i = 0; i < m_catalog->entries.size() && !m_catalog->isManifest; ++i) {
        const CatalogEntry& entry = m_catalog->entries[i];
        const ListedFit* listed = fits.of(entry.location.address());
        const bool isCheap = entry.location.kind == Location::Kind::Path ? i < mostOnDisk : listed && !listed->isScaled;
        if (isPlannable(entry) && (m_readsEveryHeader || isCheap || wanted.empty()))
            wanted.push_back(i);
    }
    m_makeups.read(wanted);
}

void CatalogPage::showMakeups() {
    bool hasUnread = false;
    for (size_t i = 0; i < m_catalog->entries.size() && !m_catalog->isManifest; ++i)
        hasUnread = hasUnread || (isPlannable(m_catalog->entries[i]) && !m_makeups.hasTried(i));
    m_exactFits->setVisible(m_hasRoughFits || (hasUnread && !m_readsEveryHeader && !m_makeups.isReading()));
    m_model.refresh();
    fitColumns();
}

QString CatalogPage::cellText(int row, int column) const {
    const CatalogEntry& entry = m_catalog->entries[row];
    if (column == bitsColumn)
        return m_makeups.bitsPerWeightOf(size_t(row));
    QStringList cells = m_catalog->isManifest ? cellsOfManifest(entry) : cellsOfFolder(entry);
    if (!m_fitRows.empty())
        cells = cells.first(firstFitColumn) + m_fitRows[row].cells + cells.sliced(firstFitColumn);
    return printable(cells.at(column));
}

QVariant CatalogPage::cellExtra(int row, int column, int role) const {
    if (role == Qt::ToolTipRole && column == 0)
        return plainTip(printable(m_catalog->entries[row].files.front().path));
    if (role == Qt::ToolTipRole && column == barColumn)
        return plainTip(describeTypes(m_makeups.typesOf(size_t(row))));
    if (m_fitRows.empty() || column != firstFitColumn)
        return {};
    const FitRow& fit = m_fitRows[row];
    if (role == Qt::DecorationRole && fit.verdict)
        return verdictIcon(*fit.verdict);
    if (role == Qt::ToolTipRole && !fit.tip.isEmpty())
        return plainTip(fit.tip);
    return {};
}

void CatalogPage::showFits(const CatalogFits& fits) {
    const bool hasColumns = fits.hasModels() && fits.machine();
    const bool hadColumns = !m_fitRows.empty();
    m_fitRows.clear();
    QStringList contexts;
    QStringList guesses;
    for (size_t i = 0; hasColumns && i < m_catalog->entries.size(); ++i) {
        FitRow& row = m_fitRows.emplace_back(FitRow{.cells = QStringList(listedFitTitles().size(), QString())});
        const ListedFit* listed = fits.of(m_catalog->entries[i].location.address());
        if (const EntryKind kind = m_catalog->entries[i].kind; kind != EntryKind::Model)
            row.cells.front() = entryKindTitle(kind);
        if (!listed)
            continue;
        row = {.cells = listedFitCells(*listed), .tip = fits.describe(*listed)};
        if (listed->fit) {
            row.verdict = listed->fit->verdict();
            contexts << formatCount(listed->fit->launch.run.context);
            guesses += listed->fit->modelWarnings;
        }
    }
    if (hasColumns != hadColumns)
        fillTable();
    if (!fits.isReading())
        readHeaders(fits);
    m_hasRoughFits = fits.isRough() && !fits.isReading();
    showMakeups();

    guesses.removeDuplicates();
    m_fitWarnings->say(Severity::Warning, guesses.join('\n'));
    contexts.removeDuplicates();
    m_machine->setText(hasColumns ? Tr::tr("Machine…") : Tr::tr("What fits my machine?"));
    m_machine->setVisible(fits.hasModels());
    m_plan->setVisible(hasColumns);
    if (fits.isReading())
        m_plan->setText(Tr::tr("Reading headers…"));
    else if (hasColumns && !contexts.isEmpty())
        m_plan->setText(describePlan(*fits.machine(), formatSome(contexts)) + ' ' +
                        Tr::tr("The less a token reads from RAM, the faster a model runs. These are estimates."));
    else
        m_plan->clear();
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
