#include "gui/views/hybrid/hybrid_view.h"

#include "gui/views/exports.h"
#include "gui/views/hybrid/mix_pane.h"
#include "gui/views/hybrid/rule_list.h"
#include "gui/views/model_picker.h"
#include "gui/widgets/background.h"
#include "gui/widgets/file_dialogs.h"
#include "gui/widgets/progress_strip.h"
#include "gui/widgets/remedies.h"

#include <tensorscope/analysis/name_patterns.h>
#include <tensorscope/model/derivation.h>
#include <tensorscope/model/runtimes.h>
#include <tensorscope/planning/recipes.h>

namespace tensorscope::gui {
namespace {

enum ColourChoice { ByType, BySource };

QString notesOf(const TransferPlan& plan) {
    QStringList lines = plan.warnings + plan.notes;
    for (const Remedy remedy : plan.remedies)
        lines << adviceFor(remedy);
    return lines.join('\n');
}

/// `origins` has zero for each tensor of the base.
void markDonated(Colouring& colouring, const std::vector<int>& origins, const Theme& theme) {
    Legend::Item donated{.colour = theme.line, .label = Tr::tr("From a donor"), .swatch = Legend::Swatch::Marked};
    for (TensorIndex tensor = 0; tensor < origins.size(); ++tensor)
        if (origins[tensor] > 0)
            donated.tensors.push_back(tensor);
    if (donated.tensors.empty())
        return;
    colouring.legend.items.push_back(donated);
    colouring.look = [look = colouring.look, origins](const TensorIndices& cell) {
        CellLook found = look(cell);
        found.isMarked = std::ranges::any_of(cell, [&](TensorIndex tensor) { return origins[tensor] > 0; });
        return found;
    };
}

} // namespace

HybridView::HybridView(Document& document) : ModelView(document), m_rules(new RuleList(m_draft)) {
    m_cost->setAccessibleName(Tr::tr("Cost"));
    m_selected->setAccessibleName(Tr::tr("Selection"));
    m_refusal->setAccessibleName(Tr::tr("Refusal"));
    QWidget* painting = panel(column({{m_heatmap->withLegend(), 1}, m_rules}, {}, 0));
    QLayout* body = row({{painting, 1}, new MixPane(document, m_draft)});
    body->setSpacing(0);
    auto* opening = new ProgressStrip(document.part<MixSupply>().opening(), Tr::tr("Reading headers"));
    QLayout* bottom = row({{m_cost, 1}, m_selected, m_paint, m_plan, m_build}, barMargins);
    setLayout(column({makeToolbar(), m_refusal, m_guidance, opening, {body, 1}, bottom}, {}, 0));
    setFocusProxy(m_heatmap);
    offerTensorMenu(m_heatmap);

    connect(&m_draft, &Draft::changed, this, &HybridView::followDraft);
    connect(&m_draft, &HybridDraft::donorRefused, this, [this](const Error& error) { m_refusal->sayError(error); });
    connect(&m_mirror.selection(), &TensorSelection::changed, this, &HybridView::showSelection);
    connect(m_brush, &QComboBox::activated, &m_draft, &HybridDraft::setBrush);
    connect(m_heatmap, &HeatmapView::gestureFinished, this, &HybridView::paintSelection);
    connect(m_heatmap, &HeatmapView::themeChanged, this, &HybridView::followDraft);
    connect(m_pattern, &QLineEdit::returnPressed, this, &HybridView::takeTyped);
    connect(m_pattern, &QLineEdit::textEdited, this, [this] { markInvalid(m_pattern, {}); });
    followDraft();
}

QLayout* HybridView::makeToolbar() {
    auto* picker = new ModelPicker(document(), Tr::tr("Add a donor"));
    connect(picker, &ModelPicker::chosen, this, &HybridView::addDonor);
    QLayout* brush = row({m_brush, m_removeDonor});
    brush->setSpacing(0);
    m_mix->setToolTip(Tr::tr("Choose the best version of each tensor from all quantizations of this model"));
    return row({m_mix,
                {picker, 2},
                muted(label(Tr::tr("Paint with"))),
                brush,
                {m_pattern, 3},
                muted(label(Tr::tr("Colour"))),
                m_colour},
               toolMargins);
}

QMenu* HybridView::makePlanMenu() {
    auto* menu = new QMenu(this);
    menu->addAction(Tr::tr("Copy as Command"), this, [this] { copyText(commandOf(m_draft.finalRequest())); });
    menu->addAction(Tr::tr("Save Plan…"), this, [this] {
        const QString suggestion =
            document().preferences().suggestedPath(document().model().fallbackName + "-hybrid.json");
        askSavePath(this, Tr::tr("Save"), suggestion, {}, [this](const QString& path) { m_draft.savePlan(path); });
    });
    menu->addAction(Tr::tr("Save as Recipe…"), this, &HybridView::saveRecipe);
    return menu;
}

void HybridView::saveRecipe() {
    const CheckpointPtr result = m_mirror.shown();
    const bool needsIk = std::ranges::count(runtimesOf(*result).programs, Dialect::Upstream) == 0;
    const RecipeFormat format = needsIk ? RecipeFormat::CustomQ : RecipeFormat::LlamaQuantize;
    const QString suggestion = document().preferences().suggestedPath(document().model().fallbackName + "-hybrid.txt");
    askSavePath(this, Tr::tr("Save"), suggestion, {}, [this, result, format](const QString& path) {
        const auto write = [result, format, path](Job&) { return exportRecipe(*result, format, path); };
        runAlongside(this, write, [this, path](const Result<ExportedRecipe>& recipe) {
            if (!recipe) {
                document().report(recipe.error());
                return;
            }
            document().saveText(path, recipe->text.toStdString(),
                                [&document = document(), warnings = recipe->warnings] {
                                    if (!warnings.isEmpty())
                                        emit document.announced(Severity::Warning, warnings.join(' '));
                                });
        });
    });
}

void HybridView::startMix() {
    m_refusal->hide();
    m_heatmap->setFocus();
    m_draft.startMix();
}

/// Empty without a selection.
std::string HybridView::selectedPattern() {
    const TensorIndices& tensors = m_mirror.selection().tensors();
    return tensors.empty() ? std::string() : regexFor(*m_mirror.shown(), tensors);
}

void HybridView::addDonor(const QString& address) {
    m_refusal->hide();
    m_draft.addDonor(address, selectedPattern());
}

void HybridView::paintSelection() {
    const std::string pattern = selectedPattern();
    // Without a donor, the selection waits for one.
    if (pattern.empty() || m_draft.models().size() == 1)
        return;
    m_refusal->hide();
    m_mirror.selection().set({});
    m_draft.take(pattern);
}

void HybridView::takeTyped() {
    if (m_pattern->text().isEmpty())
        return;
    m_refusal->hide();
    const Status taken = m_draft.takeTyped(m_pattern->text().toStdString());
    if (!taken) {
        markInvalid(m_pattern, taken.error().message);
        m_refusal->sayError(taken.error());
        return;
    }
    // Unlike clearing, this also empties the field's own undo history, so that Ctrl+Z takes back the rule.
    m_pattern->setText({});
}

void HybridView::followDraft() {
    m_pattern->setEnabled(m_draft.models().size() > 1);
    m_build->setEnabled(m_draft.isReady());
    // A mix has no rules of its own until it is planned.
    m_plan->setEnabled(m_draft.isReady() || !m_draft.mixGoal());
    m_mix->setVisible(!m_draft.mixGoal());
    m_cost->setText(costText());
    recolour();
    showSelection();
}

QString HybridView::costText() const {
    const HybridOutcome* outcome = m_draft.outcome();
    if (!outcome)
        return {};
    const TransferPlan& transfer = outcome->plan.transfer;
    QString text = transfer.describeCost();
    const double change = double(totalsOf(*outcome->plan.preview).bytes) - double(totalsOf(document().model()).bytes);
    if (change != 0)
        text += ", " + fillIn(Tr::tr("%1 against the base"), formatByteChange(change));
    if (transfer.files.size() > 1)
        text += ", " + Tr::tr("%Ln shard(s)", nullptr, pluralCount(transfer.files.size()));
    return text;
}

void HybridView::showBrushes() {
    const Theme theme(palette());
    m_brush->clear();
    for (const QString& name : m_draft.labels()) {
        const int model = m_brush->count();
        // A brush paints many types, so it has a colour only where the heatmap shows sources.
        const QIcon swatch = m_colour->currentIndex() == BySource ? dotIcon(sourceColour(model, theme)) : QIcon();
        m_brush->addItem(swatch, model == 0 ? fillIn(Tr::tr("%1 (base)"), name) : name);
    }
    m_brush->setCurrentIndex(int(m_draft.brush()));
    m_removeDonor->setEnabled(m_draft.brush() > 0);
}

void HybridView::showGuidance() {
    if (const std::optional<Error>& error = m_draft.error()) {
        if (error->code == ErrorCode::Network || error->code == ErrorCode::Offline)
            m_guidance->sayError(*error, [this] { m_draft.replan(); });
        else if (error->code == ErrorCode::Cancelled)
            m_guidance->say(Severity::Note, Tr::tr("The donors were not read."), Tr::tr("Retry"),
                            [this] { m_draft.replan(); });
        else
            m_guidance->say(
                Severity::Error, explain(*error), Tr::tr("Remove the newest rule"),
                m_draft.request().takes.empty() ? Action() : [this] { m_draft.removeTake(0); });
    } else if (!m_draft.opening().isEmpty()) {
        m_guidance->say(Severity::Note, fillIn(Tr::tr("Opening %1…"), printable(formatSome(m_draft.opening()))));
    } else if (m_draft.models().size() > 1) {
        const HybridOutcome* outcome = m_draft.outcome();
        const bool hasWarnings = outcome && !outcome->plan.transfer.warnings.isEmpty();
        m_guidance->say(hasWarnings ? Severity::Warning : Severity::Note,
                        outcome ? notesOf(outcome->plan.transfer) : QString());
    } else if (m_mirror.selection().tensors().empty()) {
        m_guidance->say(
            Severity::Note,
            Tr::tr(
                "The open model is the base. Mix its quantizations to a size, or add a donor and drag over the tensors to take from it."));
    } else {
        m_guidance->say(Severity::Note, Tr::tr("Now add the donor that supplies the selected tensors."));
    }
}

void HybridView::showSelection() {
    const TensorIndices& tensors = m_mirror.selection().tensors();
    m_selected->setText(tensors.empty() ? QString() : describeSelection(*m_mirror.shown(), tensors));
    m_paint->setText(literal(fillIn(Tr::tr("Paint with %1"), m_draft.labels().at(qsizetype(m_draft.brush())))));
    m_paint->setVisible(!tensors.empty() && m_draft.models().size() > 1 && !m_heatmap->isDragging());
    showGuidance();
}

HeatmapScene HybridView::sceneIn(const Theme& theme) const {
    const HybridOutcome* outcome = m_draft.outcome();
    const OpenModel& opened = *document().opened();
    const CheckpointPtr shown = outcome ? outcome->plan.preview : opened.checkpoint;
    const std::vector<int> origins = outcome ? outcome->origins : std::vector<int>(shown->tensors.size(), 0);
    Colouring colouring;
    if (m_colour->currentIndex() == ByType) {
        colouring = colourByType(shown, theme);
        // In a mix nearly everything is from a donor.
        if (!m_draft.mixGoal())
            markDonated(colouring, origins, theme);
    } else {
        std::vector<Category> sources;
        for (const QString& name : outcome ? outcome->labels : m_draft.labels())
            sources.push_back({.colour = sourceColour(sources.size(), theme), .label = name});
        colouring = colourByCategory(*shown, sources, origins);
    }
    HeatmapScene scene = sceneOf(shown, outcome ? outcome->grid : opened.grid, colouring, theme);
    scene.hasChangingTypes = true;
    return scene;
}

void HybridView::recolour() {
    m_heatmap->setScene(sceneIn(Theme(palette())));
    m_mirror.setShown(m_heatmap->scene().model);
    showBrushes();
    m_rules->showColours(m_colour->currentIndex() == BySource);
}

void HybridView::exportPicture() {
    const Checkpoint& base = document().model();
    PosterHeading heading =
        headingOf(*m_mirror.shown(), fillIn("%1 (%2)", printable(base.name()), derivationTitle(Derivation::Hybrid)));
    heading.subtitle = publicSourceOf(base) + " · " + m_draft.labels().join(" + ");
    exportHeatmapOf(this, document(), base.fallbackName + "-hybrid", heading,
                    [this](const Theme& theme) { return sceneIn(theme); });
}

} // namespace tensorscope::gui
