#pragma once

#include "gui/views/model_view.h"

namespace tensorscope::gui {

/// What the window knows of a view before it is made.
struct ViewType {
    /// Stored with the open tabs, so it never changes.
    QString id;
    QString title;
    std::function<bool(const Checkpoint&)> suits;
    std::function<ModelView*(Document&)> create;
};

/// The views that suit the model, in the order of their tabs. The model opens on the first.
std::vector<ViewType> viewTypesFor(const Checkpoint& model);

} // namespace tensorscope::gui
