#include "gui/views/importance/importance_view.h"

#include "gui/views/exports.h"

#include <tensorscope/analysis/flow_grid.h>
#include <tensorscope/model/model_kind.h>

#include <QTabBar>

namespace tensorscope::gui {
namespace {

enum ImportancePage { ExpertsPage, WeightsPage };

/// Empty if it covers everything.
QString gapsOf(const Importance& importance, const ExpertActivity& activity) {
    QStringList withoutData;
    for (size_t entry = 0; entry < importance.weights.size(); ++entry)
        if (importance.weights[entry].isBroken || !importance.weights[entry].hasData())
            withoutData << printable(importance.imatrix->entries[entry].name);
    QStringList sentences;
    if (activity.idleExperts() > 0)
        sentences << describeIdleExperts(activity);
    if (!withoutData.isEmpty())
        sentences << fillIn(Tr::tr("The imatrix has no data for %1."), formatSome(withoutData));
    return sentences.join(' ');
}

} // namespace

bool ImportanceView::suits(const Checkpoint& model) {
    return modelKindOf(model) == ModelKind::Imatrix;
}

ImportanceView::ImportanceView(Document& document) : ModelView(document) {
    m_summary->setAccessibleName(Tr::tr("Calibration"));
    m_findings->setAccessibleName(Tr::tr("Coverage"));
    m_table->setModel(&m_rows);
    styleTable(m_table, Tr::tr("Weights"));
    m_pages->setAccessibleName(Tr::tr("Details"));
    m_pages->addTab(m_experts->withLegend(), Tr::tr("Experts"));
    m_pages->addTab(m_table, Tr::tr("Weights"));
    m_pages->setTabVisible(ExpertsPage, false);
    m_pages->setCurrentIndex(WeightsPage);

    QLayout* toolbar = row({muted(label(Tr::tr("Colour"))), m_colour, {m_summary, 1}, m_export}, toolMargins);
    QWidget* body = split(Qt::Vertical, m_heatmap->withLegend(), m_pages, 50, 50);
    setLayout(column({toolbar, m_bar, m_findings, {body, 1}}, {}, 0));
    setFocusProxy(m_heatmap);

    m_heatmap->describe = [this](TensorIndex entry) { return describeImportance(&m_importance->weights[entry]); };
    connect(&m_source, &ModelImportance::changed, this, &ImportanceView::followImportance);
    connect(m_heatmap, &HeatmapView::themeChanged, this, &ImportanceView::recolour);
    connect(&m_selection, &TensorSelection::changed, this, &ImportanceView::followSelection);
    connect(m_table->selectionModel(), &QItemSelectionModel::currentRowChanged, this, [this](const QModelIndex& index) {
        if (index.isValid() && m_selection.current() != TensorIndex(index.row()))
            m_selection.set({TensorIndex(index.row())});
    });
    m_export->setEnabled(false);
    m_bar->setNeed(ImportanceBar::Need::Values);
    followImportance();
}

QMenu* ImportanceView::makeExportMenu() {
    auto* menu = new QMenu(this);
    menu->addAction(Tr::tr("Export Picture…"), this, &ImportanceView::exportPicture);
    m_exportExperts = menu->addAction(Tr::tr("Export Picture of the Experts…"), this, [this] {
        const auto draw = [this](const PosterStyle& style) {
            return m_experts->posterWith(document().opened()->title, style);
        };
        exportDrawing(this, document(), {.name = document().model().fallbackName + "-experts", .draw = draw});
    });
    menu->addAction(Tr::tr("Export as CSV…"), this, [this] {
        exportText(this, document(), document().model().fallbackName + ".csv",
                   importanceCsvTable(*m_importance).toCsv());
    });
    return menu;
}

void ImportanceView::followImportance() {
    if (!m_source.importance() || m_source.importance() == m_importance)
        return;
    const bool isFirst = !m_importance;
    m_importance = m_source.importance();
    m_weights = weightsPreviewOf(*m_importance->imatrix);
    m_grid = std::make_shared<const ModelGrid>(flowGridOf(*m_weights, Folding::None));
    m_selection.reset(m_weights->tensors.size());
    m_summary->setText(summaryOf(*m_importance->imatrix));
    m_export->setEnabled(true);

    ExpertActivity activity = expertActivityOf(*m_importance);
    const bool hasExperts = !activity.layers.empty();
    m_findings->say(Severity::Warning, gapsOf(*m_importance, activity));
    m_experts->setActivity(std::move(activity));
    m_exportExperts->setVisible(hasExperts);
    m_pages->setTabVisible(ExpertsPage, hasExperts);
    m_pages->tabBar()->setVisible(hasExperts);
    if (isFirst && hasExperts)
        m_pages->setCurrentIndex(ExpertsPage);

    showTable();
    m_colour->setCurrentIndex(int(m_source.hasValues() ? ImportanceMode::Mean : ImportanceMode::Coverage));
    recolour();
    emit commandsChanged();
}

void ImportanceView::showTable() {
    const auto table = std::make_shared<const Table>(importanceTable(*m_importance));
    m_rows.setColumns(table->header, QList<int>(table->numeric.begin(), table->numeric.end()));
    m_rows.setRows(table->rows.size(), [table](int row, int column) { return table->rows[row][column]; });
    fitColumns(m_table);
}

void ImportanceView::recolour() {
    if (m_weights)
        m_heatmap->setScene(sceneIn(Theme(palette())));
}

HeatmapScene ImportanceView::sceneIn(const Theme& theme) const {
    std::vector<const WeightImportance*> weights;
    weights.reserve(m_importance->weights.size());
    for (const WeightImportance& weight : m_importance->weights)
        weights.push_back(&weight);
    const Colouring colouring =
        colourByImportance(ImportanceMode(m_colour->currentIndex()), *m_weights, weights, theme);
    HeatmapScene scene = sceneOf(m_weights, m_grid, colouring, theme);
    // An imatrix does not say how large the weights are.
    scene.margin = HeatmapScene::Margin::None;
    scene.sizedByBytes = false;
    return scene;
}

void ImportanceView::followSelection() {
    if (const std::optional<TensorIndex> entry = m_selection.current())
        m_table->setCurrentIndex(m_rows.index(int(*entry), 0));
}

void ImportanceView::exportPicture() {
    const PosterHeading heading{.title = document().opened()->title, .subtitle = summaryOf(*m_importance->imatrix)};
    const auto draw = [this, heading](const PosterStyle& style) {
        return heatmapPoster(heading, sceneIn(style.theme), style);
    };
    exportDrawing(this, document(), {.name = document().model().fallbackName + "-importance", .draw = draw});
}

} // namespace tensorscope::gui
