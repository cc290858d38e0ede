#pragma once

#include "gui/document/workspace.h"
#include "gui/views/tensors/tensor_table.h"
#include "gui/widgets/heatmap/heatmap_view.h"
#include "gui/widgets/notice.h"

namespace tensorscope::gui {

/// The heatmap over the table, and what can be done with their selection.
class TensorsView : public QWidget {
    Q_OBJECT

public:
    explicit TensorsView(Workspace& workspace);

    void focusFilter();
    void exportHeatmap();

    /// These two start at once on a local model. For a remote one, they first say what that costs.
    void offerScan() { offer(&Workspace::scanValues); }

    void offerHashCheck() { offer(&Workspace::checkHashes); }

    /// The commands for the selection, for the menu bar and the context menu.
    QMenu* menu() const { return m_menu; }

signals:
    void downloadWanted();
    void hybridWanted();

private:
    void offer(void (Workspace::*check)());
    void buildMenu();
    void showDocument();
    void recolour();
    void applyFilter();
    void showSelection();

    Workspace& m_workspace;
    HeatmapView* m_heatmap;
    TensorTable* m_table;
    QComboBox* m_colour;
    QCheckBox* m_byBytes;
    QLineEdit* m_filter = searchField(Tr::tr("Filter"), Tr::tr("Filter by regex or type"));
    QLabel* m_shownCount = muted(new ElidedLabel);
    QLabel* m_selected = new ElidedLabel;
    Notice* m_notice = new Notice;
    QPushButton* m_download;
    QMenu* m_menu = new QMenu(Tr::tr("&Tensors"), this);
    QList<QAction*> m_needSelection;
};

} // namespace tensorscope::gui
