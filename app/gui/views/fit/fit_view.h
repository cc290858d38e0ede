#pragma once

#include "gui/document/fit_draft.h"
#include "gui/views/fit/context_control.h"
#include "gui/views/model_view.h"
#include "gui/widgets/heatmap/heatmap_view.h"
#include "gui/widgets/machine_editor.h"
#include "gui/widgets/notice.h"

#include <QStackedLayout>

namespace tensorscope::gui {

/// Whether the model fits the machine and how: the heatmap coloured by device, which can be painted, and the command.
class FitView : public ModelView {
public:
    static bool suits(const Checkpoint& model) { return MemoryModel::suits(model); }

    explicit FitView(Document& document);

    bool hasPicture() const override { return m_draft.fit().has_value(); }

    bool showsSelection() const override { return m_draft.fit().has_value(); }

    void exportPicture() override;

private:
    QWidget* makePlanPage();
    QLayout* makeToolbar();
    void followDraft();
    void showPage();
    void showOptions();
    void showNotice();
    void showBrushes();
    void showSelection();
    void recolour();
    void paintSelection();
    QString describeTensor(TensorIndex tensor) const;

    FitDraft& m_draft = document().part<FitDraft>();
    QStackedLayout* m_pages = new QStackedLayout;
    QWidget* m_planPage = nullptr;
    /// Null while a machine is described.
    QWidget* m_invitation = nullptr;
    HeatmapView* m_heatmap = new HeatmapView(document().selection());
    ContextControl* m_context = nullptr;
    QComboBox* m_cacheType = comboBox(Tr::tr("Cache type"), cacheTypeNames(), {});
    QPushButton* m_beside = nullptr;
    QComboBox* m_brush = comboBox(Tr::tr("Paint onto"), {}, {});
    QPushButton* m_paint = button(Tr::tr("Move selection"), [this] { paintSelection(); });
    QPushButton* m_choose = button(Tr::tr("Choose for me"), [this] { m_draft.chooseAgain(); });
    Notice* m_notice = new Notice;
    /// The user's pick, which outlasts a command that lacks that device.
    QString m_wantedBrush;
};

} // namespace tensorscope::gui
