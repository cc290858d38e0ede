#pragma once

#include "gui/document/workspace.h"

#include <QComboBox>

namespace tensorscope::gui {

/// Names a second model: one of the open model's neighbours from the list, or any typed path or link.
class ModelPicker : public QComboBox {
    Q_OBJECT

public:
    ModelPicker(Workspace& workspace, const QString& name);

signals:
    void chosen(const QString& address);

private:
    void refill();
    void choose(const QString& address);

    Workspace& m_workspace;
};

} // namespace tensorscope::gui
