#pragma once

#include "gui/document/workspace.h"
#include "gui/widgets/heatmap/heatmap_view.h"
#include "gui/widgets/notice.h"

#include <tensorscope/analysis/recipe.h>

namespace tensorscope::gui {

/// The open model's assignment as rules. Editing the rules, or importing others, previews their result.
class RecipeView : public QWidget {
public:
    explicit RecipeView(Workspace& workspace);
    void askForRecipe();

protected:
    void showEvent(QShowEvent* event) override;

private:
    void exportRules();
    /// Writes the rules as they stand, edited or not, in the chosen format.
    void convertRules();
    void showRules(const ExportedRecipe& recipe);
    void previewRules();
    void showPreview(const CheckpointPtr& preview, std::shared_ptr<const ModelGrid> grid);
    QString fileName() const;

    Workspace& m_workspace;
    bool m_isStale = true;
    /// The model's own rules, as they were last shown.
    QString m_exported;
    CheckpointPtr m_preview;
    TensorSelection m_selection;
    Task m_task;
    QTimer m_settle;
    QComboBox* m_format =
        comboBox(Tr::tr("The program that will read the rules"),
                 {"llama-quantize", "ik_llama.cpp --custom-q", "GGUF-Tool-Suite"}, [this] { convertRules(); });
    QPlainTextEdit* m_rules = textView(Tr::tr("Rules"));
    QLineEdit* m_command = lineEdit(Tr::tr("Command"));
    QLabel* m_size = heading({});
    Notice* m_notice = new Notice;
    HeatmapView* m_heatmap = new HeatmapView(m_selection);
};

} // namespace tensorscope::gui
