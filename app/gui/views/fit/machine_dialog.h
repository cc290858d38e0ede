#pragma once

#include "gui/document/fit_draft.h"

namespace tensorscope::gui {

/// Lets the user change the machine in the settings, or plan this model alone for another.
void askForMachine(QWidget* parent, Preferences& preferences, FitDraft& draft);
/// Stands in for the Fit view until a machine is described. It offers what it detects of this one when it first shows.
QWidget* makeMachineInvitation(Preferences& preferences);

} // namespace tensorscope::gui
