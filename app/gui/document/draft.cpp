#include "gui/document/draft.h"

namespace tensorscope::gui {

class Draft::Command : public QUndoCommand {
public:
    Command(Draft& draft, Step step) : QUndoCommand(literal(step.title)), m_draft(draft), m_step(std::move(step)) {}

    /// The stack offers only commands of equal id for merging.
    int id() const override { return 0; }

    void redo() override {
        m_step.apply();
        // The first time, the user is already there.
        if (m_wasUndone)
            showView();
    }

    void undo() override {
        m_wasUndone = true;
        m_step.revert();
        showView();
    }

    bool mergeWith(const QUndoCommand* other) override {
        const auto& next = static_cast<const Command&>(*other);
        if (!next.m_step.continuesLast || &next.m_draft != &m_draft || next.m_step.title != m_step.title)
            return false;
        m_step.apply = next.m_step.apply;
        return true;
    }

private:
    void showView() const { emit m_draft.m_document.viewWanted(m_draft.m_viewId); }

    Draft& m_draft;
    Step m_step;
    bool m_wasUndone = false;
};

Draft::Draft(Document& document, QString viewId)
    : QObject(&document), m_document(document), m_viewId(std::move(viewId)) {
    connect(this, &Draft::changed, &document, &Document::unsavedWorkChanged);
}

void Draft::perform(Step step) {
    m_document.undoStack().push(new Command(*this, std::move(step)));
}

} // namespace tensorscope::gui
