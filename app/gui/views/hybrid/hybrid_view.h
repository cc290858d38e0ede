#pragma once

#include "gui/document/hybrid_draft.h"
#include "gui/widgets/heatmap/heatmap_view.h"
#include "gui/widgets/notice.h"
#include "gui/widgets/rows_model.h"

namespace tensorscope::gui {

/// Builds a hybrid on the open model: choose a donor, then paint the heatmap with it or give it a regex.
class HybridView : public QWidget {
    Q_OBJECT

public:
    explicit HybridView(Workspace& workspace);

    /// The tensors that `pattern` names go to the next donor chosen, or to `donor` if that is given.
    void begin(const std::string& pattern, const QString& donor = {});
    void askForPlan();

signals:
    void buildWanted(const tensorscope::HybridRequest& request);
    void planLoaded();

protected:
    void showEvent(QShowEvent* event) override;

private:
    void refresh();
    void recolour();
    void paintSelection();
    void changeOptions();
    HybridRequest requestWithOutput() const;

    Workspace& m_workspace;
    HybridDraft m_draft;
    TensorSelection m_stroke;
    std::string m_waitingPattern;
    CheckpointPtr m_shown;
    std::shared_ptr<const ModelGrid> m_grid;
    RowsModel m_rulesModel;
    Task m_reading;
    HeatmapView* m_heatmap = new HeatmapView(m_stroke);
    QComboBox* m_brush = comboBox(Tr::tr("Paint with"), {}, {});
    QComboBox* m_colour = comboBox(Tr::tr("Colour"), {Tr::tr("Type"), Tr::tr("Source")}, [this] { recolour(); });
    QLineEdit* m_pattern = lineEdit(Tr::tr("Regex"), Tr::tr("Or type a regex and press Enter"));
    QLineEdit* m_split = lineEdit(Tr::tr("Shard size"), Tr::tr("Shard size, e.g. 48G"));
    QCheckBox* m_addMissing = checkBox(Tr::tr("Add tensors that the base lacks"), false, [this] { changeOptions(); });
    QTableView* m_rules = new QTableView;
    QPushButton* m_remove =
        button(Tr::tr("Remove rule"), [this] { m_draft.removeTake(std::max(0, m_rules->currentIndex().row())); });
    Notice* m_notice = new Notice;
    QLabel* m_cost = heading({});
    QPushButton* m_build = primary(button(Tr::tr("Build…"), [this] { emit buildWanted(requestWithOutput()); }));
};

} // namespace tensorscope::gui
