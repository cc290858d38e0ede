#pragma once

#include "gui/document/document.h"

namespace tensorscope::gui {

/// Work on a document that can be undone, and that is lost unless it is saved. Get one with `Document::part`.
class Draft : public QObject {
    Q_OBJECT

public:
    /// One line that says what closing would lose. Empty if nothing.
    virtual QString unsavedWork() const = 0;

signals:
    void changed();

protected:
    struct Step {
        /// For the Edit menu: "Undo " comes before it.
        QString title;
        /// These two put the draft into a whole state, and so work from any state.
        Action apply;
        Action revert;
        /// It joins the last step if that has the same title, as keystrokes do.
        bool continuesLast = false;
    };

    /// Undoing or redoing a step brings up the view `viewId`, so that nothing changes unseen.
    Draft(Document& document, QString viewId);

    Document& document() const { return m_document; }

    /// Applies it, and adds it to the document's undo stack.
    void perform(Step step);

private:
    class Command;

    Document& m_document;
    const QString m_viewId;
};

} // namespace tensorscope::gui
