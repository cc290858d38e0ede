#include "gui/views/fit/command_pane.h"

#include "gui/widgets/theme.h"

#include <QApplication>
#include <QClipboard>
#include <QMimeData>

namespace tensorscope::gui {
namespace {

/// A whole command that is pasted into it replaces the one that is there.
class CommandEditor : public QPlainTextEdit {
public:
    explicit CommandEditor(FitDraft& draft) : m_draft(draft) {
        constexpr int linesShown = 3;
        setAccessibleName(Tr::tr("Command"));
        setFont(monospaceFont());
        setTabChangesFocus(true);
        // Typing is undone with everything else in the document.
        setUndoRedoEnabled(false);
        setMinimumHeight(fontMetrics().lineSpacing() * linesShown + 14);
    }

    QSize sizeHint() const override { return minimumSize(); }

protected:
    void insertFromMimeData(const QMimeData* source) override {
        const QString text = source->text().trimmed();
        if (looksLikeLaunch(text) && !text.startsWith('-'))
            m_draft.pasteCommand(text);
        else
            QPlainTextEdit::insertFromMimeData(source);
    }

private:
    FitDraft& m_draft;
};

} // namespace

CommandPane::CommandPane(Document& document, FitDraft& draft) : m_draft(draft), m_editor(new CommandEditor(draft)) {
    m_copy = primary(button(Tr::tr("Copy command"), [this, &document] {
        m_draft.copyCommand();
        emit document.announced(Severity::Note, Tr::tr("The command is copied."));
    }));
    QPushButton* paste = button(Tr::tr("Paste a command"), [this, &document] {
        const QString text = QApplication::clipboard()->text();
        if (looksLikeLaunch(text))
            m_draft.pasteCommand(text);
        else
            emit document.announced(Severity::Warning, Tr::tr("The clipboard holds no llama.cpp command."));
    });
    setLayout(row({{m_editor, 1}, column({m_copy, paste, Stretch()}, {}, space::small)}, barMargins));
    connect(m_editor, &QPlainTextEdit::textChanged, this, [this] { m_draft.typeCommand(exactText(*m_editor)); });
    connect(&draft, &Draft::changed, this, &CommandPane::followDraft);
    followDraft();
}

void CommandPane::followDraft() {
    m_copy->setEnabled(m_draft.fit() && !m_draft.error());
    const QString command = m_draft.command();
    if (exactText(*m_editor).trimmed() == command.trimmed())
        return;
    const QSignalBlocker notTyped(m_editor);
    m_editor->setPlainText(command);
}

} // namespace tensorscope::gui
