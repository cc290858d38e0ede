#include "gui/views/compare/compare_view.h"

#include "gui/document/hybrid_draft.h"
#include "gui/views/exports.h"
#include "gui/views/model_picker.h"
#include "gui/widgets/progress_strip.h"
#include "gui/widgets/remedies.h"

#include <tensorscope/analysis/name_patterns.h>
#include <tensorscope/analysis/tables.h>

#include <QTabBar>

namespace tensorscope::gui {
namespace {

enum ComparePage { MapsPage, OverviewPage, RolesPage, TensorPage };

struct Measurement {
    ValueDifferences values;
    /// Why some tensors are not among them.
    QStringList failures;
};

} // namespace

CompareView::CompareView(Document& document) : ModelView(document) {
    m_pages->setAccessibleName(Tr::tr("Compare"));
    m_pages->addTab(m_maps->withLegend(), Tr::tr("Maps"));
    m_pages->addTab(m_overview, Tr::tr("Overview"));
    m_pages->addTab(m_roles, Tr::tr("Roles"));
    m_pages->addTab(m_difference, Tr::tr("Side by side"));
    m_tables = new ComparisonTables(m_pages);
    m_pages->tabBar()->setObjectName("parts");
    m_pages->setCornerWidget(panel(row({m_mode}, {0, 0, space::large, space::tiny})));
    m_problems->setAccessibleName(Tr::tr("Problems of the compared models"));
    auto* picker = new ModelPicker(document, Tr::tr("Compare with…"));
    setLayout(column({row({{picker, 1}, {m_controls, 4}}, toolMargins),
                      m_problems,
                      m_notice,
                      m_importanceBar,
                      new ProgressStrip(m_models.opening(), Tr::tr("Reading headers")),
                      new ProgressStrip(m_measuring, Tr::tr("Reading the weights")),
                      {m_empty, 1},
                      {m_pages, 1}},
                     {}, 0));
    setFocusProxy(picker);
    offerTensorMenu(m_maps);
    m_maps->describe = [this](TensorIndex tensor) { return describeTensor(tensor); };

    connect(picker, &ModelPicker::chosen, &m_models, &ComparedModels::add);
    connect(&m_models, &ComparedModels::changed, this, &CompareView::followModels);
    connect(&m_importance, &ModelImportance::changed, this, &CompareView::showMaps);
    connect(&document, &Document::neighboursChanged, this, &CompareView::showCompareAll);
    connect(&m_mirror.selection(), &TensorSelection::changed, this, &CompareView::followSelection);
    connect(m_maps, &HeatmapView::gestureFinished, this, &CompareView::followSelection);
    connect(m_maps, &HeatmapView::themeChanged, this, &CompareView::showMaps);
    connect(m_tables, &ComparisonTables::tensorChosen, this,
            [this](TensorIndex tensor) { m_mirror.selection().set({tensor}); });
    connect(m_pages, &QTabWidget::currentChanged, this, [this](int page) {
        m_mode->setVisible(page == MapsPage);
        followSelection();
    });
    connect(m_maps, &HeatmapView::activated, this, [this] { m_pages->setCurrentIndex(TensorPage); });
    showCompareAll();
    followModels();
}

QWidget* CompareView::makeControls() {
    m_hybrid->setToolTip(Tr::tr("Start a hybrid of A with the selected tensors from B"));
    QPushButton* values = button(Tr::tr("Compare values"), [this] { offerValues(); });
    return panel(row({muted(label("A")), m_a, muted(label("B")), m_b, Stretch(), values, m_hybrid,
                      menuButton(Tr::tr("Export"), makeExportMenu())}));
}

QWidget* CompareView::makeEmptyPage() {
    QLabel* hint = paragraph(Tr::tr("Choose another model above, or paste its link. A comparison reads only headers."));
    return panel(column({Stretch(), centred(muted(hint)), row({Stretch(), m_compareAll, Stretch()}), Stretch()},
                        pageMargins, space::large));
}

QMenu* CompareView::makeExportMenu() {
    auto* menu = new QMenu(this);
    menu->addAction(Tr::tr("Export Picture…"), this, &CompareView::exportPicture);
    menu->addAction(Tr::tr("Copy Markdown Table"), this, [this] { copyText(roleTable(*m_comparison).toMarkdown()); });
    menu->addAction(Tr::tr("Save Markdown Table…"), this,
                    [this] { exportText(this, document(), "comparison.md", roleTable(*m_comparison).toMarkdown()); });
    menu->addAction(Tr::tr("Export as CSV…"), this, [this] {
        exportText(this, document(), "comparison.csv", changeTable(*m_comparison, a(), b()).toCsv());
    });
    return menu;
}

QString CompareView::describeTensor(TensorIndex tensor) const {
    const auto factsIn = [&](size_t model) {
        const Tensor* own = m_comparison->tensorIn(model, tensor);
        return own ? own->typeLabel() + " · " + formatBytes(own->extent) : "–";
    };
    return fillIn("A: %1\nB: %2", factsIn(a()), factsIn(b()));
}

CompareView::ValuesPtr CompareView::values() const {
    const auto found = m_measured.find({a(), b()});
    return found == m_measured.end() ? std::make_shared<const ValueDifferences>() : found->second;
}

void CompareView::showCompareAll() {
    const CatalogPtr& neighbours = document().neighbours();
    m_compareAll->setVisible(neighbours && neighbours->modelAddresses().size() > 1);
}

void CompareView::followModels() {
    const ComparedModels::Lineup* lineup = m_models.lineup();
    m_controls->setVisible(lineup != nullptr);
    m_pages->setVisible(lineup != nullptr);
    m_empty->setVisible(lineup == nullptr);
    showModelProblems();
    if (!lineup || lineup->comparison == m_comparison)
        return;

    m_measuring.abandon();
    m_measured.clear();
    m_downloadedBytes = 0;
    m_comparison = lineup->comparison;
    const int last = int(m_comparison->labels.size()) - 1;
    const int own = int(lineup->own);
    for (QComboBox* choice : {m_a, m_b}) {
        const QSignalBlocker quiet(choice);
        choice->clear();
        choice->addItems(m_comparison->labels);
        // B is the model that was added last or, of a whole repository, the largest.
        const int other = own == last ? last - 1 : last;
        choice->setCurrentIndex(choice == m_a ? own : other);
    }
    m_mirror.setShown(m_comparison->all);
    for (OverviewView* picture : {m_overview, m_roles})
        picture->setComparison(m_comparison, lineup->grid);
    m_roles->setAccessibleDescription(roleTable(*m_comparison).toText());
    m_pages->setCurrentIndex(m_comparison->models.size() > 2 ? OverviewPage : MapsPage);
    setFocusProxy(m_pages);
    choosePair();
}

/// A model that lacks a shard would otherwise pass for a smaller one. The document's own problems are above the views.
void CompareView::showModelProblems() {
    QStringList lines;
    for (const Error& failure : m_models.failures())
        lines << explainWithSource(failure);
    const ComparedModels::Lineup* lineup = m_models.lineup();
    for (size_t model = 0; lineup && model < lineup->comparison->models.size(); ++model) {
        const std::vector<Problem>& problems = lineup->comparison->models[model]->problems;
        const auto worst = std::ranges::max_element(problems, {}, &Problem::severity);
        if (model != lineup->own && worst != problems.end() && worst->severity != Severity::Note)
            lines << fillIn("%1: %2", lineup->comparison->labels.at(qsizetype(model)), printable(worst->message));
    }
    const bool mayRetry = std::any_of(m_models.failures().begin(), m_models.failures().end(), isWorthRetrying);
    m_problems->say(Severity::Warning, lines.join('\n'), Tr::tr("Retry"),
                    mayRetry ? [this] { m_models.retry(); } : Action());
}

void CompareView::choosePair() {
    m_mode->setCurrentIndex(int(DifferenceMode::Bits));
    m_tables->show(m_comparison, a(), b(), values());
    showMaps();
    m_notice->say(Severity::Note, weightsCaveat(*m_comparison, a(), b()));
}

HeatmapScene CompareView::sceneIn(const Theme& theme) const {
    return comparisonScene(*m_comparison, m_models.lineup()->grid, a(), b(), DifferenceMode(m_mode->currentIndex()),
                           *values(), theme);
}

void CompareView::showMaps() {
    if (!m_comparison)
        return;
    const auto mode = DifferenceMode(m_mode->currentIndex());
    const ValuesPtr measured = values();
    m_maps->setScene(sceneIn(Theme(palette())));
    const bool weights = mode == DifferenceMode::WeightedError;
    m_importanceBar->setNeed(weights ? ImportanceBar::Need::Imatrix : ImportanceBar::Need::Nothing);
    const bool lacksValues = weights ? !isWeighted(*measured) : mode != DifferenceMode::Bits && measured->empty();
    if (weights && !m_importance.imatrix())
        m_notice->hide();
    else if (lacksValues)
        m_notice->say(Severity::Note, Tr::tr("This colouring needs a scan of all weights."), Tr::tr("Compare values"),
                      [this] { offerValues(); });
    followSelection();
}

uint64_t CompareView::downloadBytesFor(Extent extent) const {
    const uint64_t sampleValues = extent == Extent::Sample ? comparisonSampleValues : 0;
    const uint64_t ofModels = downloadBytesToMeasure(*m_comparison, a(), b(), sampleValues);
    const ImatrixPtr& imatrix = m_importance.imatrix();
    if (!imatrix || !imatrix->checkpoint->isRemote())
        return ofModels;
    return ofModels + weightingBytes(*imatrix, sampleValues);
}

void CompareView::offerValues() {
    if (downloadBytesFor(Extent::AllValues) == 0) {
        measure(Extent::AllValues);
        return;
    }
    const QString explanation =
        fillIn(Tr::tr("Sample: the first %1 values of each tensor."), formatCount(comparisonSampleValues));
    const bool lacksWeights = m_importance.imatrix() && !isWeighted(*values());
    if (values()->empty() || lacksWeights) {
        const uint64_t bytes = downloadBytesFor(Extent::Sample);
        m_notice->say(Severity::Note, explanation, fillIn(Tr::tr("Download a sample of %1"), formatBytes(bytes)),
                      [this] { measure(Extent::Sample); });
        return;
    }
    const uint64_t bytes = downloadBytesFor(Extent::AllValues);
    m_notice->say(Severity::Note, explanation, fillIn(Tr::tr("Compare all values (%1)"), formatBytes(bytes)),
                  [this] { measure(Extent::AllValues); });
}

void CompareView::measure(Extent extent) {
    // A sample is many tiny requests, which wait on latency rather than on bandwidth.
    constexpr int requestsAtOnce = 32;
    ScanOptions options = extent == Extent::Sample
                              ? ScanOptions{.threads = requestsAtOnce, .sampleValues = comparisonSampleValues}
                              : ScanOptions();
    options.imatrix = m_importance.imatrix();
    const Pair pair(a(), b());
    const auto work = [storage = document().storage(), comparison = m_comparison, pair,
                       options](Job& job) -> Result<Measurement> {
        TS_ASSIGN(ValueDifferences found,
                  measureDifferences(storage, *comparison, pair.first, pair.second, options, job));
        return Measurement{.values = std::move(found), .failures = job.takeNotices()};
    };
    m_notice->hide();
    m_measuring.start(work, [this, pair, extent](Result<Measurement> measurement) {
        if (!measurement) {
            m_notice->sayError(measurement.error(), [this, extent] { measure(extent); });
            return;
        }
        m_measured[pair] = std::make_shared<const ValueDifferences>(std::move(measurement->values));
        if (extent == Extent::AllValues)
            m_downloadedBytes += downloadBytesToMeasure(*m_comparison, pair.first, pair.second, /*sampleValues=*/0);
        if (const QStringList& failures = measurement->failures; !failures.isEmpty()) {
            const QString text =
                Tr::tr("%Ln tensor(s) could not be compared: %1", nullptr, pluralCount(failures.size()));
            emit document().announced(Severity::Warning, fillIn(text, failures.front()));
        }
        if (pair != Pair(a(), b()))
            return;
        showValues();
        if (extent == Extent::Sample)
            offerValues();
    });
}

QStringList CompareView::workAtStake() const {
    QStringList lines;
    if (m_measuring.isRunning())
        lines << Tr::tr("A comparison that is still reading the weights");
    if (m_downloadedBytes > 0)
        lines << fillIn(Tr::tr("Results that took a download of %1"), formatBytes(m_downloadedBytes));
    return lines;
}

void CompareView::showValues() {
    m_tables->show(m_comparison, a(), b(), values());
    m_pages->setCurrentIndex(MapsPage);
    if (DifferenceMode(m_mode->currentIndex()) == DifferenceMode::Bits)
        m_mode->setCurrentIndex(int(DifferenceMode::RelativeError));
    showMaps();
}

void CompareView::followSelection() {
    const TensorSelection& selection = m_mirror.selection();
    m_hybrid->setEnabled(!selection.tensors().empty() && canStartHybrid());
    emit commandsChanged();
    const std::optional<TensorIndex> current = selection.current();
    // A page that is out of sight reads nothing.
    if (!current || !m_difference->isVisible()) {
        m_difference->clear();
        return;
    }
    const ValuesPtr measured = values();
    const auto found = measured->find(*current);
    m_difference->showTensor(document().storage(), m_comparison, a(), b(), *current,
                             found == measured->end() ? std::nullopt : std::optional(found->second));
}

SelectedTensors CompareView::selectedTensors() const {
    if (!m_comparison)
        return {.model = document().opened()->checkpoint};
    SelectedTensors selected{.model = m_comparison->models[a()]};
    for (const TensorIndex tensor : m_mirror.selection().tensors())
        if (const std::optional<TensorIndex>& position = m_comparison->positions[a()][tensor])
            selected.tensors.push_back(*position);
    std::sort(selected.tensors.begin(), selected.tensors.end());
    return selected;
}

void CompareView::clearSelection() {
    m_mirror.selection().set({});
    ModelView::clearSelection();
}

bool CompareView::canStartHybrid() const {
    return m_comparison && a() != b() && HybridDraft::suits(*m_comparison->models[a()]);
}

void CompareView::startHybrid() {
    const auto takeFromB = [donor = m_comparison->models[b()]->address,
                            pattern = regexFor(*m_comparison->all, m_mirror.selection().tensors())](Document& base) {
        base.part<HybridDraft>().addDonor(donor, pattern);
        emit base.viewWanted(HybridDraft::viewId);
    };
    emit document().documentWanted(m_comparison->models[a()]->address, takeFromB);
}

void CompareView::exportPicture() {
    const int page = m_pages->currentIndex();
    const bool showsAll = page == OverviewPage || page == RolesPage;
    const auto draw = [this, page, showsAll](const PosterStyle& style) {
        if (showsAll)
            return (page == OverviewPage ? m_overview : m_roles)->poster(style);
        return heatmapPoster(headingOfPair(*m_comparison, a(), b()), sceneIn(style.theme), style);
    };
    const auto modelCard = [this, showsAll](const QString& pictureName) {
        const std::vector<CheckpointPtr>& models = m_comparison->models;
        return modelCardMarkdown(showsAll ? *m_comparison : compareModels({models[a()], models[b()]}), pictureName);
    };
    exportDrawing(this, document(),
                  {.name = document().model().fallbackName + "-comparison", .draw = draw, .modelCard = modelCard});
}

} // namespace tensorscope::gui
