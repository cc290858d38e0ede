#pragma once

#include "gui/document/model_repair.h"
#include "gui/shell/window_requests.h"
#include "gui/widgets/notice.h"

namespace tensorscope::gui {

/// How far a repair is, or why it stopped. It also opens the repair's dialog, and then the mended model.
class RepairBar : public QWidget {
public:
    /// `reload` shows the model anew where it is.
    RepairBar(ModelRepair& repair, WindowRequests& requests, const Action& reload);

private:
    void showFailure(const Error& error);

    ModelRepair& m_repair;
    Notice* m_failure = new Notice(Notice::Shape::Dismissible);
};

} // namespace tensorscope::gui
