#pragma once

#include "gui/widgets/controls.h"

namespace tensorscope::gui {

struct Question {
    QString text;
    /// What would be lost.
    QString details;
    /// The buttons' texts.
    QString goAhead;
    QString keep;
};

/// Asks before something is lost, without blocking. Enter and Esc both keep it.
void askBeforeLosing(QWidget* parent, const Question& question, const Action& goAhead);

} // namespace tensorscope::gui
