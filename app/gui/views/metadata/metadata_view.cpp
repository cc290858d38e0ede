#include "gui/views/metadata/metadata_view.h"

#include "gui/widgets/theme.h"

#include <tensorscope/core/json_writer.h>
#include <tensorscope/transfer/planning.h>

#include <QHeaderView>
#include <QInputDialog>

namespace tensorscope::gui {
namespace {

/// Laying out more text than this would stall the window.
constexpr size_t longestShown = 300'000;

struct FoundItems {
    Value array;
    ArrayView items{array};
    /// Empty where all are shown.
    std::optional<std::vector<uint32_t>> matches;
};

Result<std::shared_ptr<FoundItems>> findItems(const Value& array, const QString& text, const std::stop_token& stop) {
    auto found = std::make_shared<FoundItems>(FoundItems{array});
    if (text.isEmpty())
        return found;
    found->matches.emplace();
    bool isIndex = false;
    const uint32_t index = text.toUInt(&isIndex);
    if (isIndex && index < found->items.size())
        found->matches->push_back(index);
    for (uint32_t i = 0; i < found->items.size(); ++i) {
        if (stop.stop_requested())
            return cancelled();
        const bool isListed = isIndex && i == index;
        if (!isListed && found->items[i].preview(4096).contains(text, Qt::CaseInsensitive))
            found->matches->push_back(i);
    }
    return found;
}

QString editableText(const Value& value) {
    if (value.type() == ValueType::Array)
        return fromUtf8(JsonWriter().value(value).text());
    return value.type() == ValueType::String ? fromUtf8(value.string()) : value.preview();
}

} // namespace

MetadataView::MetadataView(Workspace& workspace) : m_workspace(workspace) {
    m_apply = primary(button(Tr::tr("Apply"), [this] {
        // The plain-text accessor would turn no-break spaces into spaces.
        applyEdit({currentEntry()->key,
                   m_text->document()->toRawText().replace(QChar::ParagraphSeparator, '\n').toStdString()});
    }));
    m_keyModel.setColumns({Tr::tr("Key"), Tr::tr("Type"), Tr::tr("Value")});
    m_itemModel.setColumns({Tr::tr("Index"), Tr::tr("Value")}, {0});
    for (const auto& [table, model, name] :
         {std::tuple(m_keys, &m_keyModel, Tr::tr("Metadata")), {m_items, &m_itemModel, Tr::tr("Items")}}) {
        table->setModel(model);
        styleTable(table, name);
        table->horizontalHeader()->setStretchLastSection(true);
    }
    m_keys->setColumnWidth(0, fontMetrics().averageCharWidth() * 31);
    m_keys->setColumnWidth(1, fontMetrics().horizontalAdvance("string[1548800]") + 8);
    m_items->setColumnWidth(0, 80);
    m_detail->addWidget(m_text);
    m_detail->addWidget(panel(column({row({{m_itemSearch, 1}, m_itemCount}), m_items})));
    QWidget* keys = panel(column({row({{m_search, 1}, m_add}, barMargins), m_keys}, {}, 0));
    QWidget* value =
        panel(column({row({{m_title, 1}, m_remove, m_edit, m_cancel, m_apply}), m_error, {m_detail, 1}}, barMargins));
    setLayout(column({m_pending, {split(Qt::Horizontal, keys, value, 56, 44), 1}}, {}, 0));

    connect(m_search, &QLineEdit::textChanged, this, &MetadataView::listKeys);
    connect(m_itemSearch, &QLineEdit::textChanged, this, &MetadataView::listItems);
    connect(m_keys->selectionModel(), &QItemSelectionModel::currentRowChanged, this, &MetadataView::showValue);
    connect(&workspace, &Workspace::stateChanged, this, &MetadataView::showDocument);
}

const MetadataEntry* MetadataView::currentEntry() const {
    const size_t row = m_keys->currentIndex().row();
    return row < m_shown.size() ? &m_metadata[m_shown[row]] : nullptr;
}

void MetadataView::showDocument() {
    m_shown.clear();
    m_metadata = m_workspace.document() ? m_workspace.document()->model->metadata : Metadata();
    m_edits.clear();
    m_pending->hide();
    m_search->clear();
    listKeys();
}

void MetadataView::listKeys() {
    const QString text = m_search->text().trimmed();
    m_shown.clear();
    for (size_t i = 0; i < m_metadata.size(); ++i)
        if (text.isEmpty() || fromUtf8(m_metadata[i].key).contains(text, Qt::CaseInsensitive) ||
            m_metadata[i]
                .value.preview(m_metadata[i].value.count() > 0 ? 200 : longestShown)
                .contains(text, Qt::CaseInsensitive))
            m_shown.push_back(i);
    m_keyModel.setRows(
        m_shown.size(),
        [this](int row, int column) {
            const auto& [key, value] = m_metadata[m_shown[row]];
            return column == 0 ? fillIn("%1", key) : column == 1 ? value.typeLabel() : value.preview();
        },
        [this](int, int column, int role) {
            return role == Qt::ForegroundRole && column == 1 ? QVariant(Theme(palette()).muted) : QVariant();
        });
    m_keys->setCurrentIndex(m_keyModel.index(0, 0));
    showValue();
}

void MetadataView::showValue() {
    const MetadataEntry* entry = currentEntry();
    m_error->hide();
    setEditing(false);
    m_title->setText(entry ? fillIn("%1", entry->key) : QString());
    m_detail->setCurrentIndex(entry && entry->value.type() == ValueType::Array ? 1 : 0);
    const bool isString = entry && entry->value.type() == ValueType::String;
    m_text->setPlainText(isString ? printableLines(entry->value.string().substr(0, longestShown))
                         : entry  ? entry->value.preview()
                                  : QString());
    if (isString && entry->value.string().size() > longestShown)
        m_error->say(Severity::Note, fillIn(Tr::tr("Only the first %1 are shown. The meta command prints all."),
                                            formatBytes(longestShown)));
    m_itemModel.setRows(0, {});
    m_itemSearch->clear();
    listItems();
}

void MetadataView::listItems() {
    const MetadataEntry* entry = currentEntry();
    if (!entry || entry->value.type() != ValueType::Array)
        return m_searching.abandon();
    m_searching.start([array = entry->value,
                       text = m_itemSearch->text()](Job& job) { return findItems(array, text, job.stopToken()); },
                      [this](const Result<std::shared_ptr<FoundItems>>& result) {
                          if (!result)
                              return m_error->sayError(result.error());
                          const std::shared_ptr<FoundItems>& found = *result;
                          const size_t count = found->matches ? found->matches->size() : found->items.size();
                          m_itemCount->setText(
                              fillIn(Tr::tr("%1 of %2"), formatCount(count), formatCount(found->items.size())));
                          m_itemModel.setRows(count, [found](int row, int column) {
                              const uint32_t index = found->matches ? (*found->matches)[row] : row;
                              return column == 0 ? QString::number(index) : found->items[index].preview(400);
                          });
                      });
}

void MetadataView::setEditing(bool editing) {
    const MetadataEntry* entry = currentEntry();
    const bool isGguf = m_workspace.document() && m_workspace.document()->model->format == Format::Gguf;
    m_add->setEnabled(isGguf);
    m_remove->setEnabled(isGguf && entry);
    m_edit->setEnabled(isGguf && entry && entry->value.encoded().size() <= longestShown);
    m_edit->setVisible(!editing);
    m_remove->setVisible(!editing);
    m_cancel->setVisible(editing);
    m_apply->setVisible(editing);
    m_text->setReadOnly(!editing);
    if (!editing)
        return;
    m_detail->setCurrentIndex(0);
    m_text->setPlainText(editableText(entry->value));
    m_text->setFocus();
}

void MetadataView::applyEdit(const MetadataEdit& edit) {
    Result<Metadata> edited = editedMetadata(m_metadata, {edit});
    if (!edited)
        return m_error->sayError(edited.error());
    const int row = edited->size() > m_metadata.size() ? int(edited->size()) - 1 : m_keys->currentIndex().row();
    m_shown.clear();
    const bool grew = edited->size() > std::exchange(m_metadata, *edited).size();
    m_edits.push_back(edit);
    if (grew)
        m_search->clear();
    listKeys();
    m_keys->setCurrentIndex(m_keyModel.index(std::min(row, m_keyModel.rowCount() - 1), 0));
    m_pending->say(Severity::Warning,
                   Tr::tr("%Ln change(s) not saved yet. Saving writes a new file, and leaves the source as it is.",
                          nullptr, pluralCount(m_edits.size())),
                   Tr::tr("Save as…"), [this] { save(); });
}

void MetadataView::addKey() {
    auto* dialog = new QInputDialog(this);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setWindowTitle(Tr::tr("Add key…"));
    dialog->setLabelText(Tr::tr("KEY=VALUE adds a string. For another type write KEY:u32=VALUE."));
    connect(dialog, &QInputDialog::textValueSelected, this, [this](const QString& text) {
        applyEdit({text.section('=', 0, 0).trimmed().toStdString(), text.section('=', 1).toStdString()});
    });
    dialog->open();
}

void MetadataView::save() {
    const Checkpoint& model = *m_workspace.document()->model;
    const QString name =
        model.shardCount > 1 ? model.shards.front().address.section('/', -1) : model.fallbackName + "-edited.gguf";
    emit saveWanted({model.pinnedAddress, m_edits, m_workspace.suggestedPath(name)});
}

} // namespace tensorscope::gui
