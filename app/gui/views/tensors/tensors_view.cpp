#include "gui/views/tensors/tensors_view.h"

#include "gui/views/exports.h"
#include "gui/widgets/heatmap/heatmap_painter.h"
#include "gui/widgets/heatmap/importance_colouring.h"

#include <tensorscope/analysis/health.h>
#include <tensorscope/model/model_kind.h>

namespace tensorscope::gui {

TensorsView::TensorsView(Document& document) : ModelView(document) {
    QWidget* body = split(Qt::Vertical, m_heatmap->withLegend(), makeTablePane(), 74, 26);
    setLayout(column({makeToolbar(), m_notice, m_importanceBar, {body, 1}}, {}, 0));
    setFocusProxy(m_heatmap);
    offerTensorMenu(m_heatmap);
    offerTensorMenu(m_table);

    connect(m_filter, &QLineEdit::textChanged, this, &TensorsView::applyFilter);
    connect(m_filter, &QLineEdit::returnPressed, this, &TensorsView::selectAllShown);
    connect(m_heatmap, &HeatmapView::themeChanged, this, &TensorsView::recolour);
    connect(&document.selection(), &TensorSelection::changed, this, &TensorsView::showSelection);
    connect(&m_importance, &ModelImportance::changed, this, &TensorsView::followImportance);
    connect(&m_checks, &Checks::finished, this, [this](Checks::Kind kind) {
        if (kind == Checks::Kind::Values)
            showScan();
        recolour();
    });
    recolour();
    applyFilter();
    showSelection();
}

QLayout* TensorsView::makeToolbar() {
    QPushButton* scan = button(Tr::tr("Scan values"), [this] { m_checks.request(Checks::Kind::Values); });
    QPushButton* save = button(Tr::tr("Export…"), [this] { exportPicture(); });
    return row({muted(label(Tr::tr("Colour"))), m_colour, m_byBytes, Stretch(), m_showImportance, scan, save},
               toolMargins);
}

QWidget* TensorsView::makeTablePane() {
    m_filter->setMinimumWidth(110);
    m_shownCount->setAccessibleName(Tr::tr("Matches"));
    m_filterFault->setAccessibleName(Tr::tr("What is wrong with the filter"));
    m_selected->setAccessibleName(Tr::tr("Selection"));
    m_selected->setAlignment(Qt::AlignRight | Qt::AlignVCenter);
    QPushButton* hybrid = button(Tr::tr("Hybrid"), [this] { startHybrid(); });
    QLayout* actions = row({{m_filter, 1}, m_shownCount, Stretch(), m_selected, hybrid, m_download}, toolMargins);
    QWidget* pane = panel(column({actions, m_filterFault, {m_table, 1}}, {}, 0));
    hybrid->setVisible(canStartHybrid());
    return pane;
}

/// Turns to a colouring that shows what the scan found, unless the user has chosen one that does.
void TensorsView::showScan() {
    if (worstOf(m_checks.problems()) == Severity::Error)
        m_colour->setCurrentIndex(int(ColourMode::Problems));
    else if (const auto mode = ColourMode(m_colour->currentIndex()); mode != ColourMode::Problems && !needsScan(mode))
        m_colour->setCurrentIndex(int(ColourMode::Deviation));
}

void TensorsView::offerImportance() {
    const bool isModel = modelKindOf(document().model()) == ModelKind::Model;
    m_showImportance->setToolTip(Tr::tr("Colour the heatmap by the imatrix that lies beside this model"));
    const bool isShown = ColourMode(m_colour->currentIndex()) == ColourMode::Importance;
    m_showImportance->setVisible(isModel && m_importance.isListed() && !isShown);
}

void TensorsView::followImportance() {
    offerImportance();
    if (ColourMode(m_colour->currentIndex()) == ColourMode::Importance)
        recolour();
}

void TensorsView::recolour() {
    const OpenModel& opened = *document().opened();
    const auto mode = ColourMode(m_colour->currentIndex());
    const Theme theme(palette());
    Colouring colouring;
    m_heatmap->describe = {};
    if (mode == ColourMode::Importance) {
        m_importanceBar->setNeed(ImportanceBar::Need::Values);
        const std::shared_ptr<const Importance> importance = m_importance.importance();
        colouring = colourByImportance(*opened.checkpoint, importance.get(), theme);
        if (importance)
            m_heatmap->describe = [importance, model = opened.checkpoint](TensorIndex tensor) {
                return describeImportance(importance->of(model->tensors[tensor]));
            };
    } else {
        m_importanceBar->setNeed(ImportanceBar::Need::Nothing);
        colouring = colouringFor(mode, *opened.checkpoint, m_checks.statistics(), m_checks.problems(), theme);
    }
    const HeatmapScene scene{.grid = opened.grid,
                             .panels = {{.colouring = colouring}},
                             .legends = {colouring.legend},
                             .sizedByBytes = m_byBytes->isChecked()};
    m_heatmap->setScene(scene, opened.checkpoint);
    offerImportance();

    m_notice->hide();
    if (needsScan(mode) && !m_checks.statistics())
        m_notice->say(Severity::Note, Tr::tr("This colouring needs a scan of all weights."), Tr::tr("Scan values"),
                      [this] { m_checks.request(Checks::Kind::Values); });
}

void TensorsView::applyFilter() {
    const Checkpoint& model = document().model();
    const Result<TensorIndices> matches = filterTensors(model, m_filter->text());
    markInvalid(m_filter, matches ? QString() : matches.error().message);
    // While a pattern is half typed, the last good one stays.
    if (!matches) {
        m_filterFault->say(Severity::Error, matches.error().message);
        m_shownCount->clear();
        return;
    }
    m_filterFault->say(Severity::Note, matches->empty() ? Tr::tr("No tensor matches this filter.") : QString());
    m_shownCount->setText(fillIn(Tr::tr("%1 of %2"), formatCount(matches->size()), formatCount(model.tensors.size())));
    m_table->setFilter(*matches);
    const bool passesAll = matches->size() == model.tensors.size();
    m_heatmap->setMatches(passesAll ? std::nullopt : std::optional(*matches));
}

void TensorsView::showSelection() {
    const TensorIndices& tensors = document().selection().tensors();
    m_download->setEnabled(!tensors.empty());
    m_selected->setText(tensors.empty() ? Tr::tr("Drag to select") : describeSelection(document().model(), tensors));
}

void TensorsView::selectAllShown() {
    document().selection().set(m_table->shown());
}

void TensorsView::exportPicture() {
    const OpenModel& opened = *document().opened();
    const Drawing drawing =
        heatmapPoster(m_heatmap->scene(), opened.checkpoint, opened.title, opened.summary, font(), Theme(palette()));
    exportDrawing(this, document(), opened.checkpoint->fallbackName, drawing);
}

} // namespace tensorscope::gui
