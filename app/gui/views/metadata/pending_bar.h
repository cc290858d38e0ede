#pragma once

#include "gui/document/metadata_draft.h"
#include "gui/widgets/notice.h"

namespace tensorscope::gui {

/// The draft's changes, and the two ways to save them. Hidden while there are none.
class PendingBar : public Notice {
public:
    explicit PendingBar(MetadataDraft& draft);

private:
    void refresh();
    QString describeFate() const;
    void askToSaveInPlace();

    MetadataDraft& m_draft;
    QPushButton* m_saveInPlace = button(Tr::tr("Save in place"), [this] { askToSaveInPlace(); });
};

} // namespace tensorscope::gui
