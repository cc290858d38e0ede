#include "gui/views/tensors/tensors_view.h"

#include "gui/views/exports.h"
#include "gui/widgets/heatmap/importance_colouring.h"

#include <tensorscope/analysis/health.h>
#include <tensorscope/model/model_kind.h>

#include <QHeaderView>

namespace tensorscope::gui {

TensorsView::TensorsView(Document& document) : ModelView(document) {
    m_tablePane = makeTablePane();
    m_splitter = new QSplitter(Qt::Vertical);
    m_splitter->setChildrenCollapsible(false);
    m_splitter->setHandleWidth(1);
    m_splitter->addWidget(m_heatmap->withLegend());
    m_splitter->addWidget(m_tablePane);
    m_splitter->setStretchFactor(0, 1);
    setLayout(column({makeToolbar(), m_notice, m_importanceBar, {m_splitter, 1}}, {}, 0));
    setFocusProxy(m_heatmap);
    offerTensorMenu(m_heatmap);
    offerTensorMenu(m_table);

    connect(m_filter, &QLineEdit::textChanged, this, &TensorsView::applyFilter);
    connect(m_splitter, &QSplitter::splitterMoved, this, [this] { m_isSplitByUser = true; });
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
    m_showTable->setCheckable(true);
    if (!document().model().isRemote())
        m_download->setText(Tr::tr("Extract…"));
    m_shownCount->setAccessibleName(Tr::tr("Matches"));
    m_filterFault->setAccessibleName(Tr::tr("What is wrong with the filter"));
    m_selected->setAccessibleName(Tr::tr("Selection"));
    m_selected->setAlignment(Qt::AlignRight | Qt::AlignVCenter);
    QPushButton* hybrid = button(Tr::tr("Hybrid"), [this] { startHybrid(); });
    QLayout* actions =
        row({m_showTable, {m_filter, 2}, m_shownCount, Stretch(), m_selected, hybrid, m_download}, toolMargins);
    QWidget* pane = panel(column({actions, m_filterFault, {m_table, 1}}, {}, 0));
    hybrid->setVisible(canStartHybrid());
    return pane;
}

void TensorsView::resizeEvent(QResizeEvent* event) {
    if (event->size().height() != event->oldSize().height())
        shareHeight();
}

/// The table shows if it was asked for, or if the heatmap can spare the room for a useful part of it.
void TensorsView::shareHeight() {
    constexpr int fewestRows = 6;
    const int least = (fewestRows + 1) * m_table->verticalHeader()->defaultSectionSize();
    const int actions = m_download->sizeHint().height() + toolMargins.top() + toolMargins.bottom();
    const int room = m_splitter->height() - actions;
    const int spare = room - m_heatmap->comfortableHeight();
    const bool shows = m_wantsTable.value_or(spare >= least || !m_filter->text().isEmpty());
    m_showTable->setChecked(shows);
    m_table->setVisible(shows);
    m_tablePane->setSizePolicy(QSizePolicy::Preferred, shows ? QSizePolicy::Preferred : QSizePolicy::Fixed);
    const int table = shows ? std::max(least, std::min(spare, room / 3)) : 0;
    if (!m_isSplitByUser || !shows)
        m_splitter->setSizes({room - table, actions + table});
}

void TensorsView::toggleTable() {
    m_wantsTable = m_showTable->isChecked();
    m_isSplitByUser = false;
    shareHeight();
}

/// Turns to the problems, if the scan found any.
void TensorsView::showScan() {
    if (worstOf(m_checks.problems()) == Severity::Error)
        m_colour->setCurrentIndex(int(ColourMode::Problems));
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

HeatmapScene TensorsView::sceneIn(const Theme& theme) const {
    const OpenModel& opened = *document().opened();
    const auto mode = ColourMode(m_colour->currentIndex());
    const Colouring colouring =
        mode == ColourMode::Importance
            ? colourByImportance(*opened.checkpoint, m_importance.importance().get(), theme)
            : colouringFor(mode, opened.checkpoint, m_checks.statistics(), m_checks.problems(), theme);
    HeatmapScene scene = sceneOf(opened.checkpoint, opened.grid, colouring, theme);
    scene.sizedByBytes = m_byBytes->isChecked();
    return scene;
}

void TensorsView::recolour() {
    const auto mode = ColourMode(m_colour->currentIndex());
    const bool showsImportance = mode == ColourMode::Importance;
    m_importanceBar->setNeed(showsImportance ? ImportanceBar::Need::Values : ImportanceBar::Need::Nothing);
    m_heatmap->describe = {};
    if (const std::shared_ptr<const Importance> importance = m_importance.importance(); importance && showsImportance)
        m_heatmap->describe = [importance, model = document().opened()->checkpoint](TensorIndex tensor) {
            return describeImportance(importance->of(model->tensors[tensor]));
        };
    m_heatmap->setScene(sceneIn(Theme(palette())));
    offerImportance();

    m_notice->hide();
    if (needsScan(mode) && !m_checks.statistics())
        m_notice->say(Severity::Note, Tr::tr("This colouring needs a scan of all weights."), Tr::tr("Scan values"),
                      [this] { m_checks.request(Checks::Kind::Values); });
}

void TensorsView::applyFilter() {
    const Checkpoint& model = document().model();
    const Result<TensorIndices> matches = filterTensors(model, m_filter->text());
    // The hint and the count are never there together, so they share their room.
    const bool isBlank = m_filter->text().isEmpty();
    m_filter->setMinimumWidth(
        isBlank ? fontMetrics().horizontalAdvance(m_filter->placeholderText()) + space::huge + space::wide : 0);
    m_shownCount->setVisible(!isBlank);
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
    if (isVisible() && !m_wantsTable)
        shareHeight();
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
    exportHeatmapOf(this, document(), opened.checkpoint->fallbackName, headingOf(*opened.checkpoint, opened.title),
                    [this](const Theme& theme) { return sceneIn(theme); });
}

} // namespace tensorscope::gui
