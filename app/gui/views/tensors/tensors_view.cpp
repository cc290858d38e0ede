#include "gui/views/tensors/tensors_view.h"

#include "gui/views/export.h"
#include "gui/widgets/heatmap/heatmap_painter.h"

#include <tensorscope/analysis/health.h>
#include <tensorscope/analysis/name_patterns.h>
#include <tensorscope/analysis/recipe.h>
#include <tensorscope/analysis/tables.h>
#include <tensorscope/transfer/requests.h>

namespace tensorscope::gui {

TensorsView::TensorsView(Workspace& workspace)
    : m_workspace(workspace), m_heatmap(new HeatmapView(workspace.selection())),
      m_table(new TensorTable(workspace.selection())),
      m_colour(comboBox(Tr::tr("Colour"), colourModeTitles(), [this] { recolour(); })),
      m_byBytes(checkBox(Tr::tr("Size rows by bytes"), false, [this] { recolour(); })),
      m_download(primary(button(Tr::tr("Download…"), [this] { emit downloadWanted(); }))) {
    buildMenu();

    m_filter->setMinimumWidth(110);
    m_selected->setAccessibleName(Tr::tr("Selection"));
    m_selected->setAlignment(Qt::AlignRight | Qt::AlignVCenter);
    QLayout* top = row({muted(label(Tr::tr("Colour"))), m_colour, m_byBytes, Stretch(),
                        button(Tr::tr("Scan values"), [this] { offerScan(); }),
                        button(Tr::tr("Export…"), [this] { exportHeatmap(); })},
                       {12, 5, 12, 5});
    QLayout* actions = row({{m_filter, 1},
                            m_shownCount,
                            Stretch(),
                            m_selected,
                            button(Tr::tr("Hybrid"), [this] { emit hybridWanted(); }),
                            m_download},
                           {12, 5, 12, 5});
    setLayout(column(
        {top,
         m_notice,
         new ProgressStrip(workspace.checking(), Tr::tr("Reading the weights")),
         {split(Qt::Vertical, m_heatmap->withLegend(), panel(column({actions, {m_table, 1}}, {}, 0)), 74, 26), 1}},
        {}, 0));

    for (QWidget* view : std::initializer_list<QWidget*>{m_heatmap, m_table}) {
        view->setContextMenuPolicy(Qt::CustomContextMenu);
        connect(view, &QWidget::customContextMenuRequested, this,
                [this, view](QPoint at) { m_menu->popup(view->mapToGlobal(at)); });
    }
    connect(m_filter, &QLineEdit::textChanged, this, &TensorsView::applyFilter);
    connect(m_filter, &QLineEdit::returnPressed, this, [this] { m_workspace.selection().set(m_table->shown()); });

    connect(m_heatmap, &HeatmapView::themeChanged, this, &TensorsView::recolour);
    connect(&workspace, &Workspace::stateChanged, this, &TensorsView::showDocument);
    connect(&workspace, &Workspace::scanFinished, this, [this] {
        const bool foundErrors = worstOf(m_workspace.problems()) == Severity::Error;
        if (foundErrors || m_colour->currentIndex() < int(ColourMode::Problems))
            m_colour->setCurrentIndex(int(foundErrors ? ColourMode::Problems : ColourMode::Deviation));
        recolour();
    });
    connect(&workspace.selection(), &TensorSelection::changed, this, &TensorsView::showSelection);
    showDocument();
}

void TensorsView::buildMenu() {
    const auto forSelection = [this](const QString& text, const QKeySequence& keys,
                                     const std::function<void(const Checkpoint&, const TensorIndices&)>& use) {
        m_needSelection << m_menu->addAction(
            text, keys, this, [this, use] { use(*m_workspace.document()->model, m_workspace.selection().tensors()); });
    };
    forSelection(Tr::tr("Download…"), Qt::CTRL | Qt::Key_D,
                 [this](const auto&, const auto&) { emit downloadWanted(); });
    forSelection(Tr::tr("Replace in a Hybrid"), Qt::CTRL | Qt::Key_H,
                 [this](const auto&, const auto&) { emit hybridWanted(); });
    m_menu->addSeparator();
    forSelection(Tr::tr("Copy as Table"), {}, [](const Checkpoint& model, const TensorIndices& tensors) {
        copyText(tensorTable(model, tensors).toTsv());
    });
    forSelection(Tr::tr("Copy as Regex"), {}, [](const Checkpoint& model, const TensorIndices& tensors) {
        copyText(fromUtf8(regexFor(model, tensors)));
    });
    forSelection(Tr::tr("Copy as -ot Argument"), {}, [this](const Checkpoint& model, const TensorIndices& tensors) {
        copyText(offloadArgument(model, tensors));
        const uint64_t bytes = totalsOf(model, tensors).bytes;
        emit m_workspace.announced(Severity::Note,
                                   fillIn(Tr::tr("%1 on the CPU, %2 left for the GPU"), formatBytes(bytes),
                                          formatBytes(m_workspace.document()->totals.bytes - bytes)));
    });
    forSelection(Tr::tr("Copy as Command"), Qt::CTRL | Qt::SHIFT | Qt::Key_C,
                 [](const Checkpoint& model, const TensorIndices& tensors) {
                     copyText(commandOf(GetRequest{.source = model.pinnedAddress,
                                                   .selection = selectionOf(model, tensors),
                                                   .output = "subset.gguf"}));
                 });
    forSelection(Tr::tr("Export as CSV…"), {}, [this](const Checkpoint& model, const TensorIndices& tensors) {
        askTextPath(this, m_workspace, model.fallbackName + ".csv", tensorTable(model, tensors).toCsv().toStdString());
    });
    m_menu->addSeparator();
    m_menu->addAction(Tr::tr("Select All Shown"), this, [this] { m_workspace.selection().set(m_table->shown()); });
    forSelection(Tr::tr("Invert Selection"), {}, [this](const Checkpoint& model, const TensorIndices& tensors) {
        m_workspace.selection().toggle(model.allTensors(), TensorIndices(tensors));
    });
    forSelection(Tr::tr("Clear Selection"), {}, [this](const auto&, const auto&) { m_workspace.selection().set({}); });
}

void TensorsView::showDocument() {
    m_table->setDocument(m_workspace.document());
    m_menu->setEnabled(m_workspace.document() != nullptr);
    {
        const QSignalBlocker quietFilter(m_filter);
        const QSignalBlocker quietColour(m_colour);
        m_filter->clear();
        if (m_colour->currentIndex() >= int(ColourMode::Problems))
            m_colour->setCurrentIndex(0);
    }
    applyFilter();
    recolour();
    showSelection();
}

void TensorsView::recolour() {
    m_notice->hide();
    const DocumentPtr& document = m_workspace.document();
    if (!document)
        return m_heatmap->setScene({}, nullptr);
    const auto mode = ColourMode(m_colour->currentIndex());
    const Colouring colouring =
        colouringFor(mode, *document->model, m_workspace.statistics().get(), m_workspace.problems(), Theme(palette()));
    m_heatmap->setScene({document->grid, {{{}, colouring}}, {colouring.legend}, m_byBytes->isChecked()},
                        document->model);
    if (mode >= ColourMode::Deviation && !m_workspace.statistics())
        m_notice->say(Severity::Note, Tr::tr("This colouring needs a scan of all weights."), Tr::tr("Scan values"),
                      [this] { offerScan(); });
}

void TensorsView::offer(void (Workspace::*check)()) {
    const DocumentPtr& document = m_workspace.document();
    const auto scan = [this, check] {
        m_notice->hide();
        std::invoke(check, m_workspace);
    };
    if (!document->model->isRemote())
        return scan();
    m_notice->say(Severity::Warning, Tr::tr("A scan streams every weight from the server, and keeps none of them."),
                  fillIn(Tr::tr("Download and scan %1"), formatBytes(document->totals.bytes)), scan);
}

void TensorsView::applyFilter() {
    const DocumentPtr& document = m_workspace.document();
    if (!document)
        return;
    const Result<TensorIndices> tensors = filterTensors(*document->model, m_filter->text());
    markInvalid(m_filter, tensors ? QString() : tensors.error().message);
    // While a pattern is half typed, the last good one stays.
    if (!tensors)
        return;
    m_table->setFilter(*tensors);
    m_shownCount->setText(
        fillIn(Tr::tr("%1 of %2"), formatCount(tensors->size()), formatCount(document->totals.tensors)));
}

void TensorsView::showSelection() {
    const TensorIndices& tensors = m_workspace.selection().tensors();
    m_download->setEnabled(!tensors.empty());
    for (QAction* action : std::as_const(m_needSelection))
        action->setEnabled(!tensors.empty());
    m_selected->setText(tensors.empty() ? Tr::tr("Drag to select")
                                        : fillIn(Tr::tr("%1 selected, %2"), formatCount(tensors.size()),
                                                 formatBytes(totalsOf(*m_workspace.document()->model, tensors).bytes)));
}

void TensorsView::focusFilter() {
    focusField(m_filter);
}

void TensorsView::exportHeatmap() {
    const DocumentPtr& document = m_workspace.document();
    const Drawing drawing = heatmapPoster(m_heatmap->scene(), document->model, titleOf(*document->model),
                                          summaryOf(*document->model, document->totals), font(), Theme(palette()));
    askPicturePath(this, m_workspace, document->model->fallbackName, drawing);
}

} // namespace tensorscope::gui
