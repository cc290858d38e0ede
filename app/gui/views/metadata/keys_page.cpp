#include "gui/views/metadata/metadata_view.h"

#include "gui/widgets/theme.h"

#include <tensorscope/analysis/metadata_search.h>
#include <tensorscope/transfer/metadata_edits.h>

#include <QHeaderView>
#include <QInputDialog>

namespace tensorscope::gui {
namespace {

using Change = MetadataDraft::Change;

enum Column { KeyColumn, TypeColumn, ValueColumn };

QString describeFate(Fate fate, size_t edits) {
    switch (fate) {
    case Fate::Pending: return Tr::tr("A job is saving the changes as a new file.");
    case Fate::Written: return Tr::tr("The changes were saved as a new file. The source is as it was.");
    case Fate::Unwritten: break;
    }
    return Tr::tr("%Ln change(s) not saved yet. Saving writes a new file, and leaves the source as it is.", nullptr,
                  pluralCount(edits));
}

} // namespace

MetadataView::MetadataView(Document& document) : ModelView(document) {
    m_model.setColumns({Tr::tr("Key"), Tr::tr("Type"), Tr::tr("Value")});
    m_keys->setModel(&m_model);
    styleTable(m_keys, Tr::tr("Metadata"));
    m_keys->horizontalHeader()->setStretchLastSection(true);
    m_keys->setColumnWidth(KeyColumn, fontMetrics().averageCharWidth() * 31);
    m_keys->setColumnWidth(TypeColumn, fontMetrics().horizontalAdvance("string[1548800]") + 8);
    m_pending->setAccessibleName(Tr::tr("Pending changes"));
    QPushButton* add = button(Tr::tr("Add key…"), [this] { askForKey(); });
    add->setEnabled(isEditable());
    QWidget* keys = panel(column({row({{m_search, 1}, add}, barMargins), m_keys}, {}, 0));
    // Below the panes, the notice moves no button when it appears.
    setLayout(column({{split(Qt::Horizontal, keys, m_value, 56, 44), 1}, m_pending}, {}, 0));
    setFocusProxy(m_keys);

    connect(m_search, &QLineEdit::textChanged, this, [this] { listKeys({}); });
    connect(m_keys->selectionModel(), &QItemSelectionModel::currentRowChanged, this,
            [this] { m_value->showRow(currentRow()); });
    connect(m_value, &ValuePane::editingEnded, m_keys, qOverload<>(&QWidget::setFocus));
    connect(m_value, &ValuePane::typingChanged, &m_model, &RowsModel::refresh);
    connect(&m_draft, &Draft::changed, this, &MetadataView::followDraft);
    listKeys({});
    showPending();
}

const MetadataDraft::Row* MetadataView::currentRow() const {
    const int row = m_keys->currentIndex().row();
    return row >= 0 && row < std::ssize(m_shown) ? &m_shown[row] : nullptr;
}

QString MetadataView::cellText(int row, int column) const {
    const auto& [key, value] = m_shown[row].entry;
    switch (column) {
    case KeyColumn: return fillIn("%1", key);
    case TypeColumn: return value.typeLabel();
    default: return m_draft.typedText(key) ? Tr::tr("Being edited…") : value.preview();
    }
}

QVariant MetadataView::cellLook(int row, int column, int role) const {
    const Change change = m_shown[row].change;
    const bool isTyped = m_draft.typedText(m_shown[row].entry.key).has_value();
    if (role == Qt::FontRole && change != Change::None) {
        QFont marked = m_keys->font();
        marked.setStrikeOut(change == Change::Removed);
        marked.setBold(change != Change::Removed && column == KeyColumn);
        return marked;
    }
    const Theme theme(palette());
    if (role == Qt::ForegroundRole && (column == TypeColumn || change == Change::Removed))
        return theme.muted;
    if (role == Qt::ForegroundRole && (change != Change::None || isTyped))
        return theme.warning;
    return {};
}

/// The cursor goes to `currentKey` if that is shown, and otherwise to the first key.
void MetadataView::listKeys(const std::string& currentKey) {
    const QString text = m_search->text().trimmed();
    m_model.setRows(0, {});
    m_shown.clear();
    int current = 0;
    for (const MetadataDraft::Row& row : m_draft.rows()) {
        const bool isCurrent = !currentKey.empty() && row.entry.key == currentKey;
        if (isCurrent)
            current = int(m_shown.size());
        // A key that was just changed stays in view, even if it no longer matches.
        if (isCurrent || text.isEmpty() || entryMatches(row.entry, text))
            m_shown.push_back(row);
    }
    m_model.setRows(
        m_shown.size(), [this](int row, int column) { return cellText(row, column); },
        [this](int row, int column, int role) { return cellLook(row, column, role); });
    m_keys->setCurrentIndex(m_model.index(current, KeyColumn));
    m_value->showRow(currentRow());
}

void MetadataView::followDraft() {
    showPending();
    if (m_shownEdits == m_draft.edits())
        return;
    m_shownEdits = m_draft.edits();
    listKeys(m_draft.lastKey());
}

void MetadataView::showPending() {
    const std::vector<MetadataEdit>& edits = m_draft.edits();
    if (edits.empty()) {
        m_pending->hide();
        return;
    }
    QStringList changes;
    for (const MetadataEdit& edit : edits)
        changes << describeEdit(edit);
    const QString state = describeFate(m_draft.fate(), edits.size());
    m_pending->say(m_draft.isSaved() ? Severity::Note : Severity::Warning, state + '\n' + formatSome(changes),
                   Tr::tr("Save as…"), [this] { m_draft.save(); });
}

void MetadataView::askForKey() {
    auto* dialog = new QInputDialog(this);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setWindowTitle(Tr::tr("Add key…"));
    dialog->setLabelText(Tr::tr("KEY=VALUE adds a string. For another type write KEY:u32=VALUE."));
    connect(dialog, &QInputDialog::textValueSelected, this, [this](const QString& text) {
        if (!text.contains('=')) {
            document().report(
                {.code = ErrorCode::Usage, .message = fillIn(Tr::tr("\"%1\" has no value. Write KEY=VALUE."), text)});
            return;
        }
        const MetadataEdit edit{.key = text.section('=', 0, 0).trimmed().toStdString(),
                                .text = text.section('=', 1).toStdString()};
        if (const Status added = m_draft.apply(edit); !added)
            document().report(added.error());
    });
    dialog->open();
}

} // namespace tensorscope::gui
