#pragma once

#include "gui/document/recipe_draft.h"
#include "gui/views/model_view.h"
#include "gui/views/recipe/rule_editor.h"
#include "gui/widgets/heatmap/heatmap_view.h"
#include "gui/widgets/notice.h"
#include "gui/widgets/selection_mirror.h"

namespace tensorscope::gui {

/// The model's types as rules. Editing the rules, or importing others, previews their result.
class RecipeView : public ModelView {
public:
    static bool suits(const Checkpoint& model) { return RecipeDraft::suits(model); }

    explicit RecipeView(Document& document);

    bool hasPicture() const override { return true; }

    bool showsSelection() const override { return true; }

    void exportPicture() override;

private:
    QLayout* makeToolbar();
    void followDraft();
    void showText();
    void showPreview();
    void showSelection();

    RecipeDraft& m_draft = document().part<RecipeDraft>();
    SelectionMirror m_mirror{document().selection(), document().opened()->checkpoint};
    HeatmapView* m_heatmap = new HeatmapView(m_mirror.selection());
    /// In the order of `RecipeFormat`.
    QComboBox* m_format = comboBox(Tr::tr("The program that will read the rules"),
                                   {"llama-quantize", "ik_llama.cpp --custom-q", "GGUF-Tool-Suite"}, {});
    RuleEditor* m_rules = new RuleEditor;
    QPlainTextEdit* m_command = textView(Tr::tr("Command"));
    QLabel* m_size = heading({});
    QLabel* m_selected = muted(new ElidedLabel);
    QPushButton* m_reset = button(Tr::tr("Reset"), [this] { m_draft.reset(); });
    Notice* m_notice = new Notice;
};

} // namespace tensorscope::gui
