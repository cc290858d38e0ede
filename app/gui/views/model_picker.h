#pragma once

#include "gui/document/document.h"

#include <QComboBox>

namespace tensorscope::gui {

/// Names a second model: one of the document's neighbours from the list, or any typed path or link.
class ModelPicker : public QComboBox {
    Q_OBJECT

public:
    ModelPicker(Document& document, const QString& name);

signals:
    void chosen(const QString& address);

private:
    void refill();
    void chooseTyped();
    void choose(const QString& address);

    Document& m_document;
};

} // namespace tensorscope::gui
