#pragma once

#include "gui/document/checks.h"
#include "gui/views/importance_bar.h"
#include "gui/views/model_view.h"
#include "gui/views/tensors/tensor_table.h"
#include "gui/widgets/heatmap/heatmap_view.h"
#include "gui/widgets/notice.h"

#include <QSplitter>

namespace tensorscope::gui {

/// The heatmap over the table.
class TensorsView : public ModelView {
public:
    static constexpr const char* id = "tensors";

    static bool suits(const Checkpoint& model) { return !model.tensors.empty(); }

    explicit TensorsView(Document& document);

    QLineEdit* filterField() const override { return m_filter; }

    bool hasPicture() const override { return true; }

    bool showsSelection() const override { return true; }

    bool wantsInspector() const override { return true; }

    void exportPicture() override;
    void selectAllShown() override;

protected:
    void resizeEvent(QResizeEvent* event) override;

private:
    QLayout* makeToolbar();
    QWidget* makeTablePane();
    void shareHeight();
    void toggleTable();
    HeatmapScene sceneIn(const Theme& theme) const;
    void showScan();
    void offerImportance();
    void followImportance();
    void recolour();
    void applyFilter();
    void showSelection();

    Checks& m_checks = document().part<Checks>();
    ModelImportance& m_importance = document().part<ModelImportance>();
    HeatmapView* m_heatmap = new HeatmapView(document().selection());
    TensorTable* m_table = new TensorTable(document().opened(), document().selection());
    QComboBox* m_colour = comboBox(Tr::tr("Colour"), colourModeTitles(), [this] { recolour(); });
    QCheckBox* m_byBytes = checkBox(Tr::tr("Size rows by bytes"), true, [this] { recolour(); });
    QSplitter* m_splitter = nullptr;
    QWidget* m_tablePane = nullptr;
    /// Empty until the user has said.
    std::optional<bool> m_wantsTable;
    bool m_isSplitByUser = false;
    QPushButton* m_showTable = button(Tr::tr("Table"), [this] { toggleTable(); });
    QLineEdit* m_filter = searchField(Tr::tr("Filter"), Tr::tr("Filter by regex or type"));
    QLabel* m_shownCount = muted(label());
    Notice* m_filterFault = new Notice;
    QLabel* m_selected = label();
    Notice* m_notice = new Notice;
    ImportanceBar* m_importanceBar = new ImportanceBar(m_importance);
    QPushButton* m_showImportance = button(Tr::tr("Show importance"), [this] {
        m_colour->setCurrentIndex(int(ColourMode::Importance));
        m_colour->setFocus();
    });
    QPushButton* m_download = primary(button(Tr::tr("Download…"), [this] { downloadSelection(); }));
};

} // namespace tensorscope::gui
