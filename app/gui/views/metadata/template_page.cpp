#include "gui/views/metadata/template_page.h"

#include "gui/views/model_picker.h"
#include "gui/widgets/file_dialogs.h"
#include "gui/widgets/progress_strip.h"
#include "gui/widgets/question.h"

#include <tensorscope/formats/template_source.h>

namespace tensorscope::gui {
namespace {

/// Laying out more text than this would stall the window.
constexpr size_t longestEdited = 300'000;

struct LoadedTemplate {
    std::string text;
    QStringList inputs;
};

} // namespace

TemplatePage::TemplatePage(Document& document) : m_document(document) {
    QPushButton* fromFile = button(Tr::tr("Load from file…"), [this] {
        askOpenPath(this, Tr::tr("Load from file…"), {}, [this](const QString& path) { load(path); });
    });
    auto* fromModel = new ModelPicker(document, Tr::tr("Take from another model"));
    fromModel->setMinimumContentsLength(26);
    m_verdict->setAccessibleName(Tr::tr("Template check"));
    m_apply->setToolTip(QKeySequence(Qt::CTRL | Qt::Key_Return).toString(QKeySequence::NativeText));
    QLayout* tools = row({m_keys, fromFile, fromModel, Stretch(), m_revert, m_cancel, m_apply});
    auto* progress = new ProgressStrip(m_loading, Tr::tr("Loading…"));
    setLayout(column({tools, progress, m_notice, {m_editor, 1}, m_verdict}, barMargins));
    setFocusProxy(m_editor);

    connect(fromModel, &ModelPicker::chosen, this, &TemplatePage::load);
    connect(m_keys, &QComboBox::activated, this,
            [this] { showKey(m_keys->currentData().toByteArray().toStdString()); });
    connect(m_editor, &QPlainTextEdit::textChanged, this, &TemplatePage::keepTyping);
    connect(m_editor, &TemplateEditor::applyWanted, this, &TemplatePage::applyTyped);
    connect(&m_editor->highlighter(), &TemplateHighlighter::checked, this, &TemplatePage::showVerdict);
    connect(&m_draft, &Draft::changed, this, [this] {
        if (isVisible())
            followDraft();
    });
}

const Value* TemplatePage::value() const {
    const Value* found = findValue(m_draft.edited(), m_key);
    return found && found->type() == ValueType::String ? found : nullptr;
}

void TemplatePage::showKey(const std::string& key) {
    m_key = key;
    m_notice->hide();
    followDraft();
}

// The list of keys can edit a template too.
void TemplatePage::showEvent(QShowEvent* /*event*/) {
    followDraft();
}

void TemplatePage::listKeys() {
    m_keys->clear();
    m_keys->addItem(Tr::tr("Default"), QByteArray(chatTemplateKey.data(), std::ssize(chatTemplateKey)));
    for (const auto& [key, text] : m_draft.edited())
        if (isChatTemplateKey(key) && key != chatTemplateKey)
            m_keys->addItem(printable(key.substr(chatTemplateKey.size() + 1)), QByteArray::fromStdString(key));
    const int current = m_keys->findData(QByteArray::fromStdString(m_key));
    if (current < 0)
        m_key = chatTemplateKey;
    m_keys->setCurrentIndex(std::max(0, current));
    m_keys->setVisible(m_keys->count() > 1);
}

void TemplatePage::followDraft() {
    listKeys();
    const Value* current = value();
    const bool isTooLong = current && current->string().size() > longestEdited;
    m_editor->setReadOnly(!current || isTooLong);
    m_editor->setPlaceholderText(current ? QString() : Tr::tr("This model has no chat template."));
    if (isTooLong)
        m_notice->say(Severity::Note, fillIn(Tr::tr("Only the first %1 are shown. The meta command prints all."),
                                             formatBytes(longestEdited)));

    const std::optional<Value> shown = current ? std::optional(*current) : std::nullopt;
    if (shown != m_shownValue) {
        m_shownValue = shown;
        fillEditor(current ? fromUtf8(current->string().substr(0, longestEdited)) : QString());
        m_untouchedText = exactText(*m_editor);
    }
    fillEditor(m_draft.typedText(m_key).value_or(m_untouchedText));
    showButtons();
    m_editor->highlighter().checkNow();
}

void TemplatePage::fillEditor(const QString& text) {
    // The cursor and the editor's own undo history stay while the text does.
    if (text == exactText(*m_editor))
        return;
    m_isFilling = true;
    m_editor->setPlainText(text);
    m_isFilling = false;
}

void TemplatePage::keepTyping() {
    if (m_isFilling || !isVisible())
        return;
    const QString text = exactText(*m_editor);
    const std::optional<QString> typed = text == m_untouchedText ? std::nullopt : std::optional(text);
    if (typed != m_draft.typedText(m_key))
        m_draft.setTypedText(m_key, typed);
    showButtons();
}

void TemplatePage::showButtons() {
    const bool isTyped = m_draft.typedText(m_key).has_value();
    const MetadataDraft::Row* row = m_draft.rowOf(m_key);
    m_revert->setVisible(!isTyped && row && row->change != MetadataDraft::Change::None);
    m_cancel->setEnabled(isTyped);
    m_apply->setEnabled(isTyped);
}

void TemplatePage::showVerdict() {
    const std::optional<TemplateFault>& fault = m_editor->highlighter().fault();
    if (!value()) {
        m_verdict->say(Severity::Note, Tr::tr("Load a template, take another model's, or write one."),
                       Tr::tr("Write one"), [this] {
                           apply({});
                           m_editor->setFocus();
                       });
    } else if (fault) {
        m_verdict->say(Severity::Error, fault->describe(), Tr::tr("Go to the line"), [this] { m_editor->goToFault(); });
    } else {
        m_verdict->say(Severity::Note,
                       Tr::tr("Every delimiter and block is closed. The template is not rendered here."));
    }
}

void TemplatePage::apply(const std::string& text) {
    m_notice->hide();
    if (const Status applied = m_draft.apply({.key = m_key, .text = text}); !applied)
        m_notice->sayError(applied.error());
    // The same text again is no step, and still replaces what was typed.
    followDraft();
}

void TemplatePage::applyTyped() {
    m_editor->setFocus();
    if (const std::optional<QString> typed = m_draft.typedText(m_key))
        apply(typed->toStdString());
}

void TemplatePage::cancel() {
    m_editor->setFocus();
    // As an edit, so that the editor's undo brings the typing back.
    QTextCursor cursor = m_editor->textCursor();
    cursor.select(QTextCursor::Document);
    cursor.insertText(m_untouchedText);
    m_editor->moveCursor(QTextCursor::Start);
}

void TemplatePage::load(const QString& address) {
    const auto read = [storage = m_document.storage(), address, key = m_key](Job& job) -> Result<LoadedTemplate> {
        const auto inputs = std::make_shared<InputFiles>();
        TS_ASSIGN(std::string text, loadChatTemplate(storage.recordingTo(inputs), address, key, job.stopToken()));
        return LoadedTemplate{.text = std::move(text), .inputs = inputs->paths()};
    };
    m_loading.start(read, [this, key = m_key](const Result<LoadedTemplate>& loaded) {
        if (!loaded) {
            m_notice->sayError(loaded.error());
            return;
        }
        m_document.addInputs(loaded->inputs);
        const Action use = [this, key, text = loaded->text] {
            showKey(key);
            const bool isSame = value() && value()->string() == text;
            apply(text);
            if (isSame)
                m_notice->say(Severity::Note, Tr::tr("That template is the same as this one."));
        };
        if (!m_draft.typedText(key)) {
            use();
            return;
        }
        const Question question{.text = Tr::tr("Replace the template, and lose what you typed?"),
                                .goAhead = Tr::tr("Replace"),
                                .keep = Tr::tr("Keep working")};
        askBeforeLosing(this, question, use);
    });
}

} // namespace tensorscope::gui
