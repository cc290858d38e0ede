#pragma once

#include "gui/widgets/layouts.h"

#include <QFormLayout>

namespace tensorscope::gui {

/// Fields with their titles to the left, each on the baseline of its field.
class Form : public QFormLayout {
public:
    Form();

    /// The title may be empty.
    void add(const QString& title, const Slot& field);
};

} // namespace tensorscope::gui
