#pragma once

#include "gui/document/metadata_draft.h"
#include "gui/views/metadata/template_editor.h"
#include "gui/widgets/notice.h"
#include "gui/widgets/task.h"

namespace tensorscope::gui {

/// A model's chat templates, one at a time. What is typed is kept in the draft until it is applied or cancelled.
class TemplatePage : public QWidget {
public:
    explicit TemplatePage(Document& document);

    void showKey(const std::string& key);

protected:
    void showEvent(QShowEvent* event) override;

private:
    /// Null if the model has no such template.
    const Value* value() const;
    void followDraft();
    void listKeys();
    void fillEditor(const QString& text);
    void keepTyping();
    void showButtons();
    void showVerdict();
    void apply(const std::string& text);
    void applyTyped();
    void cancel();
    void load(const QString& address);

    Document& m_document;
    MetadataDraft& m_draft = m_document.part<MetadataDraft>();
    std::string m_key{chatTemplateKey};
    /// The draft's value, and what the editor made of it: its line breaks may be others.
    std::optional<Value> m_shownValue;
    QString m_untouchedText;
    bool m_isFilling = false;
    Task m_loading;

    QComboBox* m_keys = comboBox(Tr::tr("Named template"), {}, {});
    TemplateEditor* m_editor = new TemplateEditor;
    Notice* m_notice = new Notice(Notice::Shape::Dismissible);
    Notice* m_verdict = new Notice;
    QPushButton* m_revert = button(Tr::tr("Revert"), [this] { m_draft.revert(m_key); });
    QPushButton* m_cancel = button(Tr::tr("Cancel"), [this] { cancel(); });
    QPushButton* m_apply = primary(button(Tr::tr("Apply"), [this] { applyTyped(); }));
};

} // namespace tensorscope::gui
