#pragma once

#include "gui/document/fit_draft.h"

namespace tensorscope::gui {

/// Chooses the projector and the draft model, among the document's neighbours or by address.
class SideModelMenu : public QMenu {
public:
    SideModelMenu(Document& document, FitDraft& draft, QWidget* parent);

private:
    using Setter = void (FitDraft::*)(const SideModel&);

    void refill();
    void addChoices(const QString& title, EntryKind kind, const SideModel& present, Setter set);
    void askForAddress(const QString& title, Setter set);

    Document& m_document;
    FitDraft& m_draft;
};

} // namespace tensorscope::gui
