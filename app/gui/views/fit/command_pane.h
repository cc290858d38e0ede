#pragma once

#include "gui/document/fit_draft.h"

namespace tensorscope::gui {

/// The command of the draft, to be copied, edited or pasted over.
class CommandPane : public QWidget {
public:
    CommandPane(Document& document, FitDraft& draft);

private:
    void followDraft();

    FitDraft& m_draft;
    QPlainTextEdit* m_editor;
    QPushButton* m_copy;
};

} // namespace tensorscope::gui
