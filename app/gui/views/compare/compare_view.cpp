#include "gui/views/compare/compare_view.h"

#include "gui/views/compare/overview_view.h"
#include "gui/views/export.h"
#include "gui/views/model_picker.h"
#include "gui/widgets/heatmap/heatmap_painter.h"
#include "gui/widgets/remedies.h"

#include <tensorscope/analysis/name_patterns.h>
#include <tensorscope/analysis/tables.h>
#include <tensorscope/formats/open_model.h>

namespace tensorscope::gui {

CompareView::CompareView(Workspace& workspace) : m_workspace(workspace), m_overview(new OverviewView) {
    m_pages->setAccessibleName(Tr::tr("Compare"));
    m_pages->addTab(m_maps->withLegend(), Tr::tr("Maps"));
    m_pages->addTab(m_overview, Tr::tr("Overview"));
    m_tables = new ComparisonTables(m_pages);
    m_pages->setCornerWidget(panel(row({m_mode}, {0, 0, 12, 2})));

    auto* picker = new ModelPicker(workspace, Tr::tr("Compare with…"));
    m_hybrid = button(Tr::tr("Hybrid"), [this] {
        const Comparison& comparison = *m_loaded.comparison;
        emit hybridWanted(comparison.models[a()]->address, comparison.models[b()]->address,
                          regexFor(*comparison.all, m_selection.tensors()));
    });
    m_hybrid->setToolTip(Tr::tr("Start a hybrid of A with the selected tensors from B"));
    m_controls = panel(row({muted(label("A")), m_a, muted(label("B")), m_b, Stretch(),
                            button(Tr::tr("Compare values"), [this] { offerValues(); }), m_hybrid,
                            menuButton(Tr::tr("Export"), exportMenu())}));
    m_compareAll = primary(
        button(Tr::tr("Compare all quantizations"), [this] { compare(m_workspace.catalog()->modelAddresses()); }));
    QLabel* hint =
        muted(paragraph(Tr::tr("Choose another model above, or paste its link. A comparison reads only headers.")));
    hint->setAlignment(Qt::AlignCenter);
    m_empty = panel(column({Stretch(), hint, row({Stretch(), m_compareAll, Stretch()}), Stretch()}, pageMargins, 12));
    m_body = panel(row({{m_pages, 1}, m_difference}));
    m_body->layout()->setSpacing(0);
    setLayout(column({row({{picker, 1}, {m_controls, 4}}, {12, 5, 12, 5}),
                      m_notice,
                      new ProgressStrip(m_loading, Tr::tr("Reading headers")),
                      new ProgressStrip(m_measuring, Tr::tr("Reading the weights")),
                      {m_empty, 1},
                      {m_body, 1}},
                     {}, 0));

    m_maps->describe = [this](TensorIndex tensor) {
        const auto facts = [&](size_t model) {
            const Tensor* own = m_loaded.comparison->tensorIn(model, tensor);
            return own ? own->typeLabel() + " · " + formatBytes(own->extent) : "–";
        };
        return fillIn("A: %1\nB: %2", facts(a()), facts(b()));
    };
    connect(picker, &ModelPicker::chosen, this, [this](const QString& address) {
        QStringList addresses;
        for (const CheckpointPtr& model :
             m_loaded.comparison ? m_loaded.comparison->models : std::vector{m_workspace.document()->model})
            addresses << model->address;
        compare(addresses << address);
    });
    connect(&workspace, &Workspace::stateChanged, this, [this] {
        m_loading.abandon();
        adopt({});
    });
    connect(&workspace, &Workspace::catalogChanged, this, [this] {
        m_compareAll->setVisible(m_workspace.catalog() && m_workspace.catalog()->modelAddresses().size() > 1);
    });
    connect(m_maps, &HeatmapView::themeChanged, this, &CompareView::refresh);
    connect(&m_selection, &TensorSelection::changed, this, &CompareView::followSelection);
    connect(m_maps, &HeatmapView::gestureFinished, this, &CompareView::followSelection);
    connect(m_tables, &ComparisonTables::tensorChosen, this, [this](TensorIndex tensor) { m_selection.set({tensor}); });
    connect(m_pages, &QTabWidget::currentChanged, this, [this](int page) { m_mode->setEnabled(page == 0); });
    m_compareAll->hide();
    adopt({});
}

QMenu* CompareView::exportMenu() {
    auto* menu = new QMenu(this);
    menu->addAction(Tr::tr("Export Picture…"), this, &CompareView::exportPicture);
    menu->addAction(Tr::tr("Copy Markdown Table"), this,
                    [this] { copyText(roleTable(*m_loaded.comparison).toMarkdown()); });
    menu->addAction(Tr::tr("Save Markdown Table…"), this, [this] {
        askTextPath(this, m_workspace, "comparison.md", roleTable(*m_loaded.comparison).toMarkdown().toStdString());
    });
    menu->addAction(Tr::tr("Export as CSV…"), this, [this] {
        askTextPath(this, m_workspace, "comparison.csv",
                    changeTable(*m_loaded.comparison, a(), b()).toCsv().toStdString());
    });
    return menu;
}

void CompareView::compare(const QStringList& addresses) {
    m_loading.start(
        [storage = m_workspace.storage(), addresses](Job& job) -> Result<Loaded> {
            // One quantization that is broken or gated should not spoil the others.
            std::vector<Result<CheckpointPtr>> opened(addresses.size());
            job.start(opened.size());
            TS_TRY(
                parallelFor(opened.size(), modelsAtOnce, job.stopToken(), [&](size_t i, const std::stop_token& stop) {
                    opened[i] = openModel(storage, addresses[qsizetype(i)], stop);
                    job.advance(1);
                    return Status();
                }));
            Loaded loaded;
            std::vector<CheckpointPtr> models;
            for (const Result<CheckpointPtr>& model : opened) {
                if (model)
                    models.push_back(*model);
                else
                    loaded.failures << explainWithSource(model.error());
            }
            if (models.size() < 2)
                return fail(ErrorCode::NotFound, loaded.failures.join('\n'));
            loaded.comparison = std::make_shared<const Comparison>(compareModels(std::move(models)));
            loaded.grid = std::make_shared<const ModelGrid>(gridOf(*loaded.comparison->all));
            return loaded;
        },
        [this, addresses](const Result<Loaded>& loaded) {
            if (loaded)
                adopt(*loaded);
            else
                m_notice->sayError(loaded.error(), [this, addresses] { compare(addresses); });
        });
}

void CompareView::adopt(const Loaded& loaded) {
    m_selection.reset(loaded.comparison ? loaded.comparison->all->tensors.size() : 0);
    m_loaded = loaded;
    if (loaded.comparison)
        for (const CheckpointPtr& model : loaded.comparison->models)
            m_workspace.addInputs(model->inputs);
    const QStringList labels = loaded.comparison ? loaded.comparison->labels : QStringList();
    for (QComboBox* choice : {m_a, m_b}) {
        const QSignalBlocker quiet(choice);
        choice->clear();
        choice->addItems(labels);
        choice->setCurrentIndex(choice == m_a ? 0 : choice->count() - 1);
    }
    m_controls->setVisible(!labels.isEmpty());
    m_body->setVisible(!labels.isEmpty());
    m_empty->setVisible(labels.isEmpty());
    m_overview->setComparison(loaded.comparison);
    m_pages->setCurrentIndex(labels.size() > 2 ? 1 : 0);
    choosePair();
}

void CompareView::choosePair() {
    m_measuring.abandon();
    m_values = std::make_shared<const ValueDifferences>();
    m_mode->setCurrentIndex(0);
    m_tables->show(m_loaded.comparison, a(), b(), m_values);
    refresh();
    if (!m_loaded.failures.isEmpty())
        m_notice->say(Severity::Warning, m_loaded.failures.join('\n'));
    else
        m_notice->say(Severity::Note, m_loaded.comparison ? weightsCaveat(*m_loaded.comparison, a(), b()) : QString());
}

void CompareView::refresh() {
    if (!m_loaded.comparison)
        return m_maps->setScene({}, nullptr);
    m_maps->setScene(comparisonScene(*m_loaded.comparison, m_loaded.grid, a(), b(),
                                     DifferenceMode(m_mode->currentIndex()), *m_values, Theme(palette())),
                     m_loaded.comparison->all);
    if (m_mode->currentIndex() > 0 && m_values->empty())
        m_notice->say(Severity::Note, Tr::tr("This colouring needs a scan of all weights."), Tr::tr("Compare values"),
                      [this] { offerValues(); });
    followSelection();
}

void CompareView::offerValues() {
    const Comparison& comparison = *m_loaded.comparison;
    const Checkpoint& first = *comparison.models[a()];
    const Checkpoint& second = *comparison.models[b()];
    if (!first.isRemote() && !second.isRemote())
        return measure(false);
    const bool sampled = m_values->empty();
    uint64_t bytes = 0;
    for (const auto& [inA, inB] : comparison.sharedTensors(a(), b()))
        for (const auto& [model, tensor] : {std::pair(&first, inA), {&second, inB}})
            bytes += model->isRemote() ? scanBytes(model->tensors[tensor], sampled ? comparisonSampleValues : 0) : 0;
    m_notice->say(
        Severity::Note,
        fillIn(Tr::tr("Sample: the first %1 values of each tensor."), formatCount(comparisonSampleValues)),
        fillIn(sampled ? Tr::tr("Download a sample of %1") : Tr::tr("Compare all values (%1)"), formatBytes(bytes)),
        [this, sampled] { measure(sampled); });
}

void CompareView::measure(bool sampled) {
    using Outcome = std::pair<ValueDifferences, QStringList>;
    m_notice->hide();
    m_measuring.start(
        [storage = m_workspace.storage(), comparison = m_loaded.comparison, first = a(), second = b(),
         sampled](Job& job) {
            // A sample is many tiny requests, which wait on latency rather than on bandwidth.
            const ScanOptions options{.threads = sampled ? 32 : 0,
                                      .sampleValues = sampled ? comparisonSampleValues : 0};
            return measureDifferences(storage, *comparison, first, second, options, job)
                .map([&](ValueDifferences values) { return Outcome(std::move(values), job.takeNotices()); });
        },
        [this, sampled](Result<Outcome> outcome) {
            if (!outcome)
                return m_notice->sayError(outcome.error(), [this, sampled] { measure(sampled); });
            m_values = std::make_shared<const ValueDifferences>(std::move(outcome->first));
            m_tables->show(m_loaded.comparison, a(), b(), m_values);
            m_pages->setCurrentIndex(0);
            m_mode->setCurrentIndex(m_mode->currentIndex() > 0 ? m_mode->currentIndex()
                                                               : int(DifferenceMode::RelativeError));
            refresh();
            if (sampled)
                offerValues();
            if (!outcome->second.isEmpty())
                emit m_workspace.announced(Severity::Warning,
                                           fillIn(Tr::tr("%Ln tensor(s) could not be compared: %1", nullptr,
                                                         pluralCount(outcome->second.size())),
                                                  outcome->second.front()));
        });
}

void CompareView::followSelection() {
    m_hybrid->setEnabled(!m_selection.tensors().empty());
    const std::optional<TensorIndex> current = m_selection.current();
    // Making room for the pane during a drag would move the cells.
    if (m_maps->isDragging())
        return;
    if (!current || !m_values->contains(*current))
        m_difference->clear();
    else
        m_difference->showTensor(m_workspace.storage(), m_loaded.comparison, a(), b(), *current,
                                 m_values->at(*current));
}

void CompareView::exportPicture() {
    if (!m_loaded.comparison)
        return;
    const Comparison& comparison = *m_loaded.comparison;
    const Theme theme(palette());
    const QString name = printable(comparison.all->name());
    const Drawing drawing = m_pages->currentWidget() == m_overview
                                ? overviewPoster(comparison, font(), theme)
                                : heatmapPoster(m_maps->scene(), comparison.all, name,
                                                m_a->currentText() + "  →  " + m_b->currentText(), font(), theme);
    askPicturePath(this, m_workspace, name + "-comparison", drawing);
}

} // namespace tensorscope::gui
