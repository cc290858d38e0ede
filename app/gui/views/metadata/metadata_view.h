#pragma once

#include "gui/views/metadata/keys_page.h"
#include "gui/views/metadata/template_page.h"
#include "gui/views/metadata/vocabulary_page.h"
#include "gui/views/model_view.h"

#include <QTabWidget>

namespace tensorscope::gui {

/// The keys, and for a model with a tokenizer its vocabulary and chat template. Edits collect in the draft until they
/// are saved.
class MetadataView : public ModelView {
public:
    static bool suits(const Checkpoint& /*model*/) { return true; }

    explicit MetadataView(Document& document);

    QLineEdit* filterField() const override;

private:
    void showPageFor(const std::string& key);

    QTabWidget* m_pages = new QTabWidget;
    KeysPage* m_keys = new KeysPage(document());
    /// These two are null without a tokenizer.
    VocabularyPage* m_vocabulary = nullptr;
    TemplatePage* m_template = nullptr;
};

} // namespace tensorscope::gui
