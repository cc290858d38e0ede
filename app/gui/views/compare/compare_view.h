#pragma once

#include "gui/document/workspace.h"
#include "gui/views/compare/difference_pane.h"
#include "gui/widgets/heatmap/heatmap_view.h"
#include "gui/widgets/notice.h"

namespace tensorscope::gui {

class OverviewView;

/// Two or more models side by side, from their headers and on request from their values.
class CompareView : public QWidget {
    Q_OBJECT

public:
    explicit CompareView(Workspace& workspace);

    void compare(const QStringList& addresses);
    void exportPicture();

signals:
    void hybridWanted(const QString& base, const QString& donor, const std::string& pattern);

private:
    struct Loaded {
        ComparisonPtr comparison;
        std::shared_ptr<const ModelGrid> grid;
        QStringList failures;
    };

    QMenu* exportMenu();
    void adopt(const Loaded& loaded);
    void choosePair();
    void refresh();
    void offerValues();
    void measure(bool sampled);
    void followSelection();

    size_t a() const { return std::max(0, m_a->currentIndex()); }

    size_t b() const { return std::max(0, m_b->currentIndex()); }

    Workspace& m_workspace;
    Loaded m_loaded;
    std::shared_ptr<const ValueDifferences> m_values = std::make_shared<const ValueDifferences>();
    TensorSelection m_selection;
    Task m_loading;
    Task m_measuring;
    QComboBox* m_a = comboBox(Tr::tr("Model A"), {}, [this] { choosePair(); });
    QComboBox* m_b = comboBox(Tr::tr("Model B"), {}, [this] { choosePair(); });
    QComboBox* m_mode = comboBox(Tr::tr("Difference"), differenceModeTitles(), [this] { refresh(); });
    QWidget* m_controls;
    QWidget* m_empty;
    QWidget* m_body;
    QPushButton* m_compareAll;
    QPushButton* m_hybrid;
    Notice* m_notice = new Notice;
    QTabWidget* m_pages = new QTabWidget;
    HeatmapView* m_maps = new HeatmapView(m_selection);
    OverviewView* m_overview;
    ComparisonTables* m_tables;
    DifferencePane* m_difference = new DifferencePane;
};

} // namespace tensorscope::gui
