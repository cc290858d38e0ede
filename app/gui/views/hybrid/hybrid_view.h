#pragma once

#include "gui/document/hybrid_draft.h"
#include "gui/views/model_view.h"
#include "gui/widgets/heatmap/heatmap_view.h"
#include "gui/widgets/notice.h"
#include "gui/widgets/selection_mirror.h"

namespace tensorscope::gui {

class RuleList;

/// Builds a hybrid on the document's model: choose a donor, then paint the heatmap with it or give it a regex. Or
/// let the mixer choose all that is not painted.
class HybridView : public ModelView {
public:
    static bool suits(const Checkpoint& model) { return HybridDraft::suits(model); }

    explicit HybridView(Document& document);

    bool hasPicture() const override { return true; }

    bool showsSelection() const override { return true; }

    void exportPicture() override;

    void startHybrid() override { paintSelection(); }

private:
    QLayout* makeToolbar();
    QMenu* makePlanMenu();
    void saveRecipe();
    void startMix();
    std::string selectedPattern();
    void addDonor(const QString& address);
    void paintSelection();
    void takeTyped();
    void followDraft();
    void showBrushes();
    void showGuidance();
    void showSelection();
    HeatmapScene sceneIn(const Theme& theme) const;
    void recolour();
    QString costText() const;

    HybridDraft& m_draft = document().part<HybridDraft>();
    SelectionMirror m_mirror{document().selection(), document().opened()->checkpoint};
    HeatmapView* m_heatmap = new HeatmapView(m_mirror.selection());
    RuleList* m_rules;
    QComboBox* m_brush = comboBox(Tr::tr("Paint with"), {}, {});
    QPushButton* m_removeDonor =
        symbolButton("✕", Tr::tr("Remove this donor and its rules"), [this] { m_draft.removeDonor(m_draft.brush()); });
    QComboBox* m_colour = comboBox(Tr::tr("Colour"), {Tr::tr("Type"), Tr::tr("Source")}, [this] { recolour(); });
    QLineEdit* m_pattern = lineEdit(Tr::tr("Regex"), Tr::tr("Or type a regex and press Enter"));
    QPushButton* m_mix = button(Tr::tr("Mix to a size"), [this] { startMix(); });
    QPushButton* m_plan = menuButton(Tr::tr("Plan"), makePlanMenu());
    /// For what the user just tried.
    Notice* m_refusal = new Notice(Notice::Shape::Dismissible);
    /// For the draft as it stands.
    Notice* m_guidance = new Notice;
    QLabel* m_cost = heading({});
    QLabel* m_selected = new ElidedLabel;
    QPushButton* m_paint = button({}, [this] { paintSelection(); });
    QPushButton* m_build = primary(button(Tr::tr("Build…"), [this] { m_draft.build(); }));
};

} // namespace tensorscope::gui
