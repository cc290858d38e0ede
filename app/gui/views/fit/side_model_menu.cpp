#include "gui/views/fit/side_model_menu.h"

#include <QInputDialog>

namespace tensorscope::gui {

SideModelMenu::SideModelMenu(Document& document, FitDraft& draft, QWidget* parent)
    : QMenu(parent), m_document(document), m_draft(draft) {
    connect(this, &QMenu::aboutToShow, this, &SideModelMenu::refill);
}

void SideModelMenu::refill() {
    clear();
    const Launch launch = m_draft.wanted();
    addChoices(Tr::tr("Projector"), EntryKind::Projector, launch.projector, &FitDraft::setProjector);
    addSeparator();
    addChoices(Tr::tr("Draft"), EntryKind::Draft, launch.draft.model, &FitDraft::setDraftModel);
}

void SideModelMenu::addChoices(const QString& title, EntryKind kind, const SideModel& present, Setter set) {
    bool isPresentListed = false;
    const auto add = [&](const QString& name, const SideModel& side) {
        QAction* action =
            addAction(literal(fillIn("%1: %2", title, name)), this, [this, set, side] { (m_draft.*set)(side); });
        action->setCheckable(true);
        action->setChecked(side == present);
        isPresentListed = isPresentListed || side == present;
    };
    add(Tr::tr("None"), {});
    if (const CatalogPtr& neighbours = m_document.neighbours())
        for (const CatalogEntry& entry : neighbours->entries)
            if (entry.kind == kind)
                add(printable(entry.title()), {.kind = SideModel::Kind::Source, .address = entry.location.address()});
    if (!isPresentListed && present.address.isEmpty())
        add(Tr::tr("The repository's"), present);
    else if (!isPresentListed)
        add(printable(publicAddress(present.address)), present);
    addAction(fillIn("%1: %2", title, Tr::tr("Other…")), this, [this, title, set] { askForAddress(title, set); });
}

void SideModelMenu::askForAddress(const QString& title, Setter set) {
    auto* dialog = new QInputDialog(parentWidget());
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setWindowTitle(title);
    dialog->setLabelText(Tr::tr("A file, folder, link, owner/repo:QUANT or tensor map"));
    connect(dialog, &QInputDialog::textValueSelected, this, [this, set](const QString& text) {
        if (!text.trimmed().isEmpty())
            (m_draft.*set)({.kind = SideModel::Kind::Source, .address = text.trimmed()});
    });
    dialog->open();
}

} // namespace tensorscope::gui
