#pragma once

#include "gui/views/importance/expert_map.h"
#include "gui/views/importance_bar.h"
#include "gui/views/model_view.h"
#include "gui/widgets/heatmap/heatmap_view.h"
#include "gui/widgets/heatmap/importance_colouring.h"
#include "gui/widgets/rows_model.h"

namespace tensorscope::gui {

/// An imatrix as layers by roles, over its experts and the table of its weights.
class ImportanceView : public ModelView {
public:
    static constexpr const char* id = "importance";
    static bool suits(const Checkpoint& model);

    explicit ImportanceView(Document& document);

    bool hasPicture() const override { return m_weights != nullptr; }

    void exportPicture() override;

private:
    QMenu* makeExportMenu();
    void followImportance();
    void showTable();
    HeatmapScene sceneIn(const Theme& theme) const;
    void recolour();
    void followSelection();

    ModelImportance& m_source = document().part<ModelImportance>();
    std::shared_ptr<const Importance> m_importance;
    /// A tensor for each entry, which is what `m_selection` refers to.
    CheckpointPtr m_weights;
    std::shared_ptr<const ModelGrid> m_grid;
    TensorSelection m_selection;
    RowsModel m_rows;

    HeatmapView* m_heatmap = new HeatmapView(m_selection);
    ExpertMap* m_experts = new ExpertMap;
    QTableView* m_table = new QTableView;
    QTabWidget* m_pages = new QTabWidget;
    QComboBox* m_colour = comboBox(Tr::tr("Colour"), importanceModeTitles(), [this] { recolour(); });
    QLabel* m_summary = muted(new ElidedLabel);
    QPushButton* m_export = menuButton(Tr::tr("Export"), makeExportMenu());
    QAction* m_exportExperts;
    ImportanceBar* m_bar = new ImportanceBar(m_source);
    Notice* m_findings = new Notice;
};

} // namespace tensorscope::gui
