#pragma once

#include "gui/document/model_importance.h"
#include "gui/widgets/notice.h"

namespace tensorscope::gui {

/// Lets the user pick an imatrix for the document's model from this disk.
void askForImatrix(QWidget* parent, ModelImportance& importance);

/// Says what stands between a view and the imatrix that it needs, and offers the next step.
class ImportanceBar : public QWidget {
public:
    enum class Need { Nothing, Imatrix, Values };

    explicit ImportanceBar(ModelImportance& importance);

    /// Also starts to get it, as far as that costs little.
    void setNeed(Need need);

private:
    void refresh();

    ModelImportance& m_importance;
    Need m_need = Need::Nothing;
    Notice* m_notice = new Notice;
};

} // namespace tensorscope::gui
