#include "gui/views/metadata/pending_bar.h"

#include "gui/widgets/question.h"

#include <tensorscope/transfer/metadata_edits.h>

namespace tensorscope::gui {
namespace {

QStringList describeEdits(const std::vector<MetadataEdit>& edits) {
    QStringList changes;
    for (const MetadataEdit& edit : edits)
        changes << describeEdit(edit);
    return changes;
}

} // namespace

PendingBar::PendingBar(MetadataDraft& draft) : m_draft(draft) {
    setAccessibleName(Tr::tr("Pending changes"));
    addButton(m_saveInPlace);
    connect(&draft, &Draft::changed, this, &PendingBar::refresh);
    connect(&draft, &MetadataDraft::inPlaceChanged, this, &PendingBar::refresh);
    refresh();
}

QString PendingBar::describeFate() const {
    switch (m_draft.fate()) {
    case Fate::Pending: return Tr::tr("A job is saving the changes as a new file.");
    case Fate::Written:
        return m_draft.isSavedInPlace() ? Tr::tr("The changes were saved in place.")
                                        : Tr::tr("The changes were saved as a new file. The source is as it was.");
    case Fate::Unwritten: break;
    }
    const int count = pluralCount(m_draft.edits().size());
    const std::optional<Result<InPlaceEdit>>& inPlace = m_draft.inPlace();
    if (inPlace && *inPlace)
        return Tr::tr("%Ln change(s) not saved yet. The new header fits in place of the old.", nullptr, count);
    const QString asCopy = Tr::tr(
        "%Ln change(s) not saved yet. Saving writes a new file, and leaves the source as it is.", nullptr, count);
    return inPlace ? asCopy + ' ' + inPlace->error().message : asCopy;
}

void PendingBar::refresh() {
    if (m_draft.edits().empty()) {
        hide();
        return;
    }
    m_saveInPlace->setVisible(m_draft.inPlace() && *m_draft.inPlace() && !m_draft.isSavedInPlace());
    say(m_draft.isSaved() ? Severity::Note : Severity::Warning,
        describeFate() + '\n' + formatSome(describeEdits(m_draft.edits())), Tr::tr("Save as…"),
        [this] { m_draft.save(); });
}

void PendingBar::askToSaveInPlace() {
    if (!m_draft.checkNothingTyped())
        return;
    constexpr qsizetype mostListed = 10;
    const InPlaceEdit& edit = **m_draft.inPlace();
    QStringList details = describeEdits(m_draft.edits()).mid(0, mostListed);
    for (const QString& warning : edit.warnings)
        details << fillIn("\n%1: %2", severityTitle(Severity::Warning), warning);
    const Question question{.text = fillIn(Tr::tr("Change %1 itself? Its weights stay as they are."),
                                           printable(edit.path.section('/', -1))),
                            .details = details.join('\n'),
                            .goAhead = Tr::tr("Change the file"),
                            .keep = Tr::tr("Cancel")};
    askBeforeLosing(this, question, [this] { m_draft.saveInPlace(m_draft.edits()); });
}

} // namespace tensorscope::gui
