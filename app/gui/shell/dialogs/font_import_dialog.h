#pragma once

#include "gui/document/workspace.h"

#include <QDialog>

namespace tensorscope::gui {

/// Asks how to encode a font, then has the workspace encode and open it.
class FontImportDialog : public QDialog {
public:
    FontImportDialog(Workspace& workspace, const QString& font, QWidget* parent);

private:
    Task m_looking;
};

} // namespace tensorscope::gui
