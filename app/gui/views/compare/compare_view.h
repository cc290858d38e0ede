#pragma once

#include "gui/document/compared_models.h"
#include "gui/views/compare/difference_pane.h"
#include "gui/views/compare/overview_view.h"
#include "gui/views/compare/role_table.h"
#include "gui/views/importance_bar.h"
#include "gui/views/model_view.h"
#include "gui/widgets/heatmap/heatmap_view.h"
#include "gui/widgets/notice.h"
#include "gui/widgets/selection_mirror.h"

namespace tensorscope::gui {

/// Two or more models side by side, from their headers and on request from their values.
class CompareView : public ModelView {
public:
    static bool suits(const Checkpoint& /*model*/) { return true; }

    explicit CompareView(Document& document);

    bool hasPicture() const override { return m_comparison != nullptr; }

    bool showsSelection() const override { return m_comparison != nullptr; }

    void exportPicture() override;
    QStringList workAtStake() const override;
    /// Those of model A.
    SelectedTensors selectedTensors() const override;
    void clearSelection() override;
    bool canStartHybrid() const override;
    /// Of A, with the selected tensors from B.
    void startHybrid() override;

private:
    enum class Extent { Sample, AllValues };

    using Pair = std::pair<size_t, size_t>;
    using ValuesPtr = std::shared_ptr<const ValueDifferences>;

    QWidget* makeControls();
    QWidget* makeEmptyPage();
    QMenu* makeExportMenu();
    QString describeTensor(TensorIndex tensor) const;
    void showCompareAll();
    void followModels();
    void showModelProblems();
    void choosePair();
    HeatmapScene sceneIn(const Theme& theme) const;
    void showMaps();
    void offerValues();
    uint64_t downloadBytesFor(Extent extent) const;
    void measure(Extent extent);
    void showValues();
    void followSelection();

    size_t a() const { return std::max(0, m_a->currentIndex()); }

    size_t b() const { return std::max(0, m_b->currentIndex()); }

    /// Those of A and B. Empty before they are measured.
    ValuesPtr values() const;

    ComparedModels& m_models = document().part<ComparedModels>();
    ModelImportance& m_importance = document().part<ModelImportance>();
    ComparisonPtr m_comparison;
    /// Measuring is costly, so the results stay while the user looks at other pairs.
    std::map<Pair, ValuesPtr> m_measured;
    /// What reading all values of those pairs has downloaded.
    uint64_t m_downloadedBytes = 0;
    SelectionMirror m_mirror{document().selection(), document().opened()->checkpoint};
    Task m_measuring;
    QComboBox* m_a = comboBox(Tr::tr("Model A"), {}, [this] { choosePair(); });
    QComboBox* m_b = comboBox(Tr::tr("Model B"), {}, [this] { choosePair(); });
    QComboBox* m_mode = comboBox(Tr::tr("Difference"), differenceModeTitles(), [this] { showMaps(); });
    QPushButton* m_compareAll = primary(button(
        Tr::tr("Compare all quantizations"), [this] { m_models.compare(document().neighbours()->modelAddresses()); }));
    QPushButton* m_hybrid = button(Tr::tr("Hybrid"), [this] { startHybrid(); });
    QWidget* m_controls = makeControls();
    QWidget* m_empty = makeEmptyPage();
    Notice* m_problems = new Notice;
    Notice* m_notice = new Notice;
    ImportanceBar* m_importanceBar = new ImportanceBar(m_importance);
    QTabWidget* m_pages = new QTabWidget;
    HeatmapView* m_maps = new HeatmapView(m_mirror.selection());
    OverviewView* m_overview = new OverviewView(Tr::tr("Overview"), smallMapsDrawing);
    OverviewView* m_roles = new OverviewView(Tr::tr("Roles"), roleTableDrawing);
    ComparisonTables* m_tables = nullptr;
    DifferencePane* m_difference = new DifferencePane;
};

} // namespace tensorscope::gui
