#include "gui/shell/browser/model_list.h"

#include "gui/widgets/controls.h"
#include "gui/widgets/fit_colours.h"

#include <tensorscope/formats/file_names.h>

namespace tensorscope::gui {
namespace {

struct ListedModel {
    QString name;
    QString detail;
    QString address;
    QString tip;
};

QStandardItem* addRow(QStandardItem& parent, const ListedModel& row) {
    auto* name = new QStandardItem(printable(row.name));
    auto* detail = new QStandardItem(row.detail);
    const QString text = row.tip.isEmpty() ? name->text() : name->text() + '\n' + row.tip;
    const QString tip = plainTip(text);
    name->setData(text, ModelList::PlainTipRole);
    name->setData(row.address, ModelList::AddressRole);
    name->setToolTip(tip);
    detail->setToolTip(tip);
    detail->setTextAlignment(Qt::AlignRight | Qt::AlignVCenter);
    parent.appendRow({name, detail});
    return name;
}

QString withKind(const QString& name, EntryKind kind) {
    const bool saysKind = kind == EntryKind::Model || name.compare(entryKindTitle(kind), Qt::CaseInsensitive) == 0;
    return saysKind ? name : entryKindTitle(kind) + ": " + name;
}

void addShards(QStandardItem& parent, const std::vector<ListedFile>& files) {
    constexpr size_t mostListed = 100;
    for (size_t i = 0; i < std::min(files.size(), mostListed); ++i) {
        const ListedModel shard{.name = fillIn(Tr::tr("%1 of %2"), i + 1, files.size()),
                                .detail = formatBytes(files[i].size),
                                .tip = printable(files[i].path)};
        addRow(parent, shard)->setSelectable(false);
    }
}

void addEntry(QStandardItem& parent, const CatalogEntry& entry) {
    const bool isSplit = entry.files.size() > 1;
    ListedModel row{.name = withKind(entry.title(), entry.kind),
                    .detail = formatBytes(entry.bytes),
                    .address = entry.location.address(),
                    .tip = printable(entry.files.front().path)};
    if (isSplit)
        row.tip += '\n' + Tr::tr("%Ln file(s)", nullptr, pluralCount(entry.files.size()));
    QStandardItem* item = addRow(parent, row);
    item->setData(qulonglong(entry.bytes), ModelList::BytesRole);
    item->setData(entry.location.kind != Location::Kind::Path, ModelList::IsRemoteRole);
    if (isSplit)
        addShards(*item, entry.files);
}

QString shortNameOf(const QString& address) {
    const bool isRepository = address.count('/') <= 1;
    return isRepository ? address : modelStem(QUrl::fromPercentEncoding(address.section('/', -1).toUtf8()));
}

} // namespace

ModelList::ModelList(const QFont& font)
    : QStandardItemModel(0, ColumnCount), m_boldFont(scaledFont(font, textSize::body, QFont::DemiBold)) {
    for (const QString& title : {QString(), Tr::tr("On this disk"), Tr::tr("Recent")}) {
        QStandardItem* section = addRow(*invisibleRootItem(), {.name = title});
        section->setFont(m_boldFont);
        section->setSelectable(false);
    }
}

QStandardItem& ModelList::emptied(Section section) const {
    QStandardItem& parent = *item(section);
    parent.removeRows(0, parent.rowCount());
    return parent;
}

void ModelList::showCatalog(const Catalog* catalog) {
    QStandardItem& section = emptied(CatalogSection);
    if (!catalog)
        return;
    section.setText(printable(catalog->title()));
    section.setToolTip(plainTip(section.text()));
    for (const CatalogEntry& entry : catalog->entries)
        addEntry(section, entry);
}

void ModelList::showDisk(const std::vector<Store>& stores) {
    QStandardItem& section = emptied(DiskSection);
    for (const auto& [store, models] : stores) {
        if (models.empty())
            continue;
        // Filled before it joins the tree, which then hears of one row rather than of a thousand.
        QStandardItem holder;
        QStandardItem* group =
            addRow(holder, {.name = store.owner, .detail = formatCount(models.size()), .tip = printable(store.folder)});
        for (const LocalModel& model : models)
            addRow(*group, {.name = withKind(model.title(), model.kind),
                            .detail = formatBytes(model.bytes),
                            .address = model.path,
                            .tip = printable(model.path)});
        section.appendRow(holder.takeRow(0));
    }
    if (!section.hasChildren())
        addRow(section, {.name = Tr::tr("No models found")})->setEnabled(false);
}

void ModelList::showRecent(const QStringList& addresses) {
    QStandardItem& section = emptied(RecentSection);
    for (const QString& address : addresses)
        addRow(section, {.name = shortNameOf(address), .address = address, .tip = printable(address)});
}

void ModelList::showFits(const CatalogFits& fits) {
    for (int row = 0; row < item(CatalogSection)->rowCount(); ++row) {
        QStandardItem* entry = item(CatalogSection)->child(row);
        const ListedFit* listed = fits.of(entry->data(AddressRole).toString());
        const bool isKnown = listed && listed->fit;
        entry->setIcon(isKnown ? verdictIcon(listed->fit->verdict()) : QIcon());
        entry->setAccessibleDescription(isKnown ? verdictTitle(listed->fit->verdict()) : QString());
        const QString tip = entry->data(PlainTipRole).toString();
        entry->setToolTip(plainTip(listed ? tip + "\n\n" + fits.describe(*listed) : tip));
    }
}

QModelIndex ModelList::markOpen(const QString& address) {
    QModelIndex marked;
    for (int row = 0; row < item(CatalogSection)->rowCount(); ++row) {
        QStandardItem* entry = item(CatalogSection)->child(row);
        const bool isOpen = entry->data(AddressRole) == address;
        entry->setData(isOpen ? QVariant(m_boldFont) : QVariant(), Qt::FontRole);
        if (isOpen)
            marked = entry->index();
    }
    return marked;
}

} // namespace tensorscope::gui
