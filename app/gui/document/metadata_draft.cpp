#include "gui/document/metadata_draft.h"

#include "gui/document/model_repair.h"
#include "gui/widgets/background.h"

#include <tensorscope/transfer/metadata_edits.h>

#include <QPointer>

#include <cassert>
#include <unordered_map>

namespace tensorscope::gui {
namespace {

using DraftRow = MetadataDraft::Row;
using Change = MetadataDraft::Change;

std::unordered_map<std::string_view, const Value*> valuesByKey(const Metadata& metadata) {
    std::unordered_map<std::string_view, const Value*> values;
    for (const MetadataEntry& entry : metadata)
        values[entry.key] = &entry.value;
    return values;
}

std::vector<DraftRow> rowsOf(const Metadata& original, const Metadata& edited) {
    const auto before = valuesByKey(original);
    const auto after = valuesByKey(edited);
    std::vector<DraftRow> rows;
    for (const MetadataEntry& entry : original) {
        const auto kept = after.find(entry.key);
        if (kept == after.end())
            rows.push_back({.entry = entry, .change = Change::Removed});
        else if (*kept->second == *before.at(entry.key))
            rows.push_back({.entry = entry});
        else
            rows.push_back({.entry = {entry.key, *kept->second}, .change = Change::Changed, .before = entry.value});
    }
    for (const MetadataEntry& entry : edited)
        if (!before.contains(entry.key))
            rows.push_back({.entry = entry, .change = Change::Added});
    return rows;
}

} // namespace

MetadataDraft::MetadataDraft(Document& document) : Draft(document, viewId), m_edited(document.model().metadata) {
    for (const MetadataEntry& entry : document.model().metadata)
        m_rows.push_back({.entry = entry});
}

const DraftRow* MetadataDraft::rowOf(const std::string& key) const {
    const auto found =
        std::find_if(m_rows.rbegin(), m_rows.rend(), [&](const DraftRow& row) { return row.entry.key == key; });
    return found == m_rows.rend() ? nullptr : &*found;
}

Status MetadataDraft::apply(const MetadataEdit& edit) {
    const Metadata& original = document().model().metadata;
    TS_ASSIGN(const std::vector<MetadataEdit> edits, withEdit(original, m_edits, edit));
    const std::string key = plainKeyOf(edit, original);
    setTypedText(key, std::nullopt);
    step(fillIn(edit.text ? Tr::tr("Set %1") : Tr::tr("Remove %1"), key), key, edits);
    return {};
}

void MetadataDraft::revert(const std::string& key) {
    step(fillIn(Tr::tr("Revert %1"), key), key, withoutEditsOf(document().model().metadata, m_edits, key));
}

void MetadataDraft::step(const QString& title, const std::string& key, const std::vector<MetadataEdit>& edits) {
    if (edits == m_edits)
        return;
    perform({.title = title,
             .apply = [this, key, edits] { restore(key, edits); },
             .revert = [this, key, before = m_edits] { restore(key, before); }});
}

void MetadataDraft::restore(const std::string& key, const std::vector<MetadataEdit>& edits) {
    const Metadata& original = document().model().metadata;
    const Result<Metadata> edited = editedMetadata(original, edits);
    // Only edits that `withEdit` accepted become steps.
    assert(edited);
    m_lastKey = key;
    m_edits = edits;
    m_edited = edited.value_or(original);
    m_rows = rowsOf(original, m_edited);
    planInPlace();
    emit changed();
}

void MetadataDraft::planInPlace() {
    m_inPlace.reset();
    m_planning.abandon();
    if (m_edits.empty() || !ModelRepair::suits(document().model()))
        return;
    const auto plan = [storage = document().storage(), address = document().model().address,
                       edits = m_edits](Job& job) { return planInPlaceEdit(storage, address, edits, job.stopToken()); };
    m_planning.start(plan, [this](Result<InPlaceEdit> planned) {
        m_inPlace = std::move(planned);
        emit inPlaceChanged();
    });
}

bool MetadataDraft::checkNothingTyped() {
    const QStringList typed = keysBeingTyped();
    if (!typed.isEmpty())
        emit document().announced(Severity::Warning,
                                  fillIn(Tr::tr("Apply or cancel what you typed for %1 first."), formatSome(typed)));
    return typed.isEmpty();
}

void MetadataDraft::saveInPlace(const std::vector<MetadataEdit>& edits) {
    const auto write = [storage = document().storage(), shown = document().opened()->checkpoint,
                        edits](Job&) -> Result<InPlaceEdit> {
        TS_TRY(shown->shards.front().source->verifyUnchanged({}));
        return editInPlace(storage, shown->address, edits);
    };
    runAlongside(this, write, [this, edits](const Result<InPlaceEdit>& written) {
        if (!written) {
            document().report(written.error());
            return;
        }
        m_savedEdits = edits;
        m_fate = Fate::Written;
        m_wasInPlace = true;
        emit changed();
        emit document().announced(Severity::Note, fillIn(Tr::tr("Saved %1."), printable(written->path)));
        emit document().reloadWanted();
    });
}

std::optional<QString> MetadataDraft::typedText(const std::string& key) const {
    const auto found = m_typed.find(key);
    if (found == m_typed.end())
        return std::nullopt;
    // Undo may have taken the key away. The text then waits for redo to bring it back.
    const DraftRow* row = rowOf(key);
    if (!row || row->change == Change::Removed)
        return std::nullopt;
    return found->second;
}

QStringList MetadataDraft::keysBeingTyped() const {
    QStringList keys;
    for (const auto& [key, text] : m_typed)
        if (typedText(key))
            keys << printable(key);
    return keys;
}

void MetadataDraft::setTypedText(const std::string& key, const std::optional<QString>& text) {
    if (text)
        m_typed[key] = *text;
    else
        m_typed.erase(key);
    emit document().unsavedWorkChanged();
}

void MetadataDraft::save() {
    const Checkpoint& model = document().model();
    // A new first shard has to take the old one's name to be found beside the others.
    const QString name =
        model.shardCount > 1 ? model.shards.front().address.section('/', -1) : model.fallbackName + "-edited.gguf";
    const EditRequest request{
        .source = model.pinnedAddress, .edits = m_edits, .output = document().preferences().suggestedPath(name)};
    const auto onFate = [self = QPointer(this), edits = m_edits](Fate fate) {
        // An older job's end says nothing about the edits that a newer one holds.
        if (!self || (fate != Fate::Pending && self->m_savedEdits != edits))
            return;
        self->m_savedEdits = edits;
        self->m_fate = fate;
        self->m_wasInPlace = false;
        emit self->changed();
    };
    TransferOrder order{.request = request, .onFate = onFate};
    if (const QStringList typed = keysBeingTyped(); !typed.isEmpty())
        order.warnings << fillIn(Tr::tr("What you typed for %1 is not applied yet, and is left out."),
                                 formatSome(typed));
    document().orderTransfer(order);
}

QString MetadataDraft::unsavedWork() const {
    const size_t count = (isSaved() ? 0 : m_edits.size()) + keysBeingTyped().size();
    if (count == 0)
        return {};
    return Tr::tr("%Ln change(s) to the metadata", nullptr, pluralCount(count));
}

} // namespace tensorscope::gui
