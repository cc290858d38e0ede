#include "gui/views/hybrid/hybrid_view.h"

#include "gui/views/export.h"
#include "gui/views/model_picker.h"
#include "gui/widgets/remedies.h"

#include <tensorscope/analysis/name_patterns.h>

#include <QHeaderView>

namespace tensorscope::gui {
namespace {

QColor sourceColour(size_t model, const Theme& theme) {
    constexpr std::array<QRgb, 5> donors = {0xE8862C, 0x2F86D6, 0x2AAE8A, 0xC8619F, 0xE3C93D};
    return model == 0 ? blend(theme.base, theme.muted, 0.3) : QColor(donors[(model - 1) % donors.size()]);
}

QString notesOf(const TransferPlan& plan) {
    QStringList lines = plan.notes;
    for (const Remedy remedy : plan.remedies)
        lines << adviceFor(remedy);
    return lines.join('\n');
}

} // namespace

HybridView::HybridView(Workspace& workspace) : m_workspace(workspace), m_draft(workspace) {
    auto* picker = new ModelPicker(workspace, Tr::tr("Add a donor"));
    auto* planMenu = new QMenu(this);
    planMenu->addAction(Tr::tr("Copy as Command"), this, [this] { copyText(commandOf(requestWithOutput())); });
    planMenu->addAction(Tr::tr("Save Plan…"), this, [this] {
        askTextPath(this, m_workspace, m_workspace.document()->model->fallbackName + "-hybrid.json",
                    encodeRequest(requestWithOutput()));
    });
    planMenu->addAction(Tr::tr("Open Hybrid Plan…"), this, &HybridView::askForPlan);
    m_rulesModel.setColumns({Tr::tr("Source"), Tr::tr("Takes these tensors; the first rule that matches wins")});
    m_rules->setModel(&m_rulesModel);
    styleTable(m_rules, Tr::tr("Rules"));
    m_rules->horizontalHeader()->setStretchLastSection(true);
    m_rules->setColumnWidth(0, 180);
    m_rules->setMinimumHeight(56);
    m_cost->setAccessibleName(Tr::tr("Cost"));
    m_split->setMaximumWidth(190);
    QLayout* top = row({{picker, 2},
                        muted(label(Tr::tr("Paint with"))),
                        m_brush,
                        {m_pattern, 3},
                        muted(label(Tr::tr("Colour"))),
                        m_colour},
                       {12, 5, 12, 5});
    QWidget* rules =
        panel(column({row({m_remove, Stretch(), m_addMissing, {m_split, 1}}, {12, 5, 12, 5}), {m_rules, 1}}, {}, 0));
    setLayout(column({top,
                      m_notice,
                      {split(Qt::Vertical, m_heatmap->withLegend(), rules, 80, 20), 1},
                      row({{m_cost, 1}, menuButton(Tr::tr("Plan"), planMenu), m_build}, {12, 6, 12, 6})},
                     {}, 0));

    connect(picker, &ModelPicker::chosen, this,
            [this](const QString& address) { m_draft.addDonor(address, std::exchange(m_waitingPattern, {})); });
    connect(&m_draft, &HybridDraft::changed, this, &HybridView::refresh);
    connect(&m_draft, &HybridDraft::donorAdded, m_brush, &QComboBox::setCurrentIndex);
    connect(&workspace, &Workspace::stateChanged, this, [this] { m_waitingPattern.clear(); });
    connect(m_heatmap, &HeatmapView::gestureFinished, this, &HybridView::paintSelection);
    connect(m_heatmap, &HeatmapView::themeChanged, this, &HybridView::recolour);
    connect(m_split, &QLineEdit::textEdited, this, &HybridView::changeOptions);
    connect(m_pattern, &QLineEdit::returnPressed, this, [this] {
        if (!m_pattern->text().isEmpty())
            m_draft.take(m_brush->currentIndex(), m_pattern->text().toStdString());
        m_pattern->clear();
    });
}

void HybridView::showEvent(QShowEvent* /*event*/) {
    refresh();
}

void HybridView::begin(const std::string& pattern, const QString& donor) {
    if (!donor.isEmpty())
        m_draft.addDonor(donor, pattern);
    else if (m_brush->currentIndex() > 0 && !pattern.empty())
        m_draft.take(m_brush->currentIndex(), pattern);
    else
        m_waitingPattern = pattern;
    refresh();
}

void HybridView::askForPlan() {
    askOpenPath(window(), Tr::tr("Open Hybrid Plan…"), "JSON (*.json)", [this](const QString& path) {
        m_reading.start([path](Job&) { return loadRequest(path); },
                        [this, path](const Result<Request>& request) {
                            const auto* hybrid = request ? std::get_if<HybridRequest>(&*request) : nullptr;
                            if (!hybrid)
                                return emit m_workspace.announced(
                                    Severity::Error,
                                    request
                                        ? Tr::tr("This plan is not for a hybrid. Carry it out with the run command.")
                                        : request.error().describe());
                            m_draft.load(*hybrid, path);
                            emit planLoaded();
                        });
    });
}

HybridRequest HybridView::requestWithOutput() const {
    HybridRequest request = m_draft.request();
    if (request.output.isEmpty())
        request.output = m_workspace.suggestedPath(m_workspace.document()->model->fallbackName + "-hybrid.gguf");
    return request;
}

void HybridView::changeOptions() {
    const auto bytes = m_split->text().trimmed().isEmpty() ? 0 : parseByteSize(m_split->text());
    markInvalid(m_split,
                bytes ? QString() : fillIn(Tr::tr("\"%1\" is not a size such as 500M or 48G."), m_split->text()));
    m_draft.setOptions(m_addMissing->isChecked(), bytes.value_or(0));
}

void HybridView::paintSelection() {
    if (m_stroke.tensors().empty())
        return;
    const std::string pattern = regexFor(*m_shown, m_stroke.tensors());
    if (m_draft.models().size() == 1)
        return begin(pattern);
    m_stroke.set({});
    m_draft.take(m_brush->currentIndex(), pattern);
}

void HybridView::refresh() {
    const HybridRequest& request = m_draft.request();
    const Theme theme(palette());
    const int brush = std::min(m_brush->currentIndex(), int(m_draft.labels().size()) - 1);
    m_brush->clear();
    for (const QString& name : m_draft.labels())
        m_brush->addItem(dotIcon(sourceColour(m_brush->count(), theme)),
                         m_brush->count() == 0 ? fillIn(Tr::tr("%1 (base)"), name) : name);
    m_brush->setCurrentIndex(std::max(0, brush));
    m_rulesModel.setRows(
        request.takes.size(),
        [this](int row, int column) {
            return column == 0 ? m_brush->itemText(int(m_draft.modelOfTake(row)))
                               : printable(m_draft.request().takes[row].pattern);
        },
        [this](int row, int column, int role) {
            return column == 0 && role == Qt::DecorationRole
                       ? QVariant(m_brush->itemIcon(int(m_draft.modelOfTake(row))))
                       : QVariant();
        });
    m_remove->setEnabled(!request.takes.empty());
    m_pattern->setEnabled(m_draft.models().size() > 1);
    const QSignalBlocker quiet(m_addMissing);
    m_addMissing->setChecked(request.addMissing);
    if (!m_split->hasFocus() && parseByteSize(m_split->text()).value_or(0) != request.splitBytes)
        m_split->setText(request.splitBytes > 0 ? QString::number(request.splitBytes) : QString());

    const auto& plan = m_draft.plan();
    m_build->setEnabled(m_draft.isReady());
    m_cost->setText(plan ? plan->transfer.describeCost() +
                               (plan->transfer.files.size() > 1
                                    ? ", " + Tr::tr("%Ln shard(s)", nullptr, pluralCount(plan->transfer.files.size()))
                                    : QString())
                         : QString());
    if (m_draft.error())
        m_notice->say(
            Severity::Error, explain(*m_draft.error()), Tr::tr("Remove the newest rule"),
            request.takes.empty() ? Action() : [this] { m_draft.removeTake(0); });
    else if (!m_waitingPattern.empty())
        m_notice->say(Severity::Note, Tr::tr("Now add the donor that supplies the selected tensors."));
    else if (m_draft.models().size() < 2)
        m_notice->say(Severity::Note,
                      Tr::tr("The open model is the base. Add a donor, then drag over the tensors to take from it."));
    else
        m_notice->say(Severity::Note, plan ? notesOf(plan->transfer) : QString());
    recolour();
}

void HybridView::recolour() {
    const DocumentPtr& document = m_workspace.document();
    if (!document || !isVisible())
        return;
    const CheckpointPtr shown = m_draft.plan() ? m_draft.plan()->preview : document->model;
    if (std::exchange(m_shown, shown) != shown) {
        m_grid = shown == document->model ? document->grid : std::make_shared<const ModelGrid>(gridOf(*shown));
        m_stroke.reset(shown->tensors.size());
    }
    const Theme theme(palette());
    std::vector<Category> sources;
    for (const QString& name : m_draft.labels())
        sources.push_back({sourceColour(sources.size(), theme), name});
    const Colouring colouring =
        m_colour->currentIndex() == 0
            ? colourByType(*shown, theme)
            : colourByCategory(*shown, sources,
                               m_draft.plan() ? m_draft.origins() : std::vector<int>(shown->tensors.size()));
    m_heatmap->setScene({m_grid, {{{}, colouring}}, {colouring.legend}}, shown);
}

} // namespace tensorscope::gui
