#include "gui/views/recipe/recipe_view.h"

#include "gui/views/exports.h"
#include "gui/widgets/file_dialogs.h"

namespace tensorscope::gui {
namespace {

HeatmapScene sceneOfPreview(const RecipeDraft::Preview& preview, const Theme& theme) {
    return sceneOf(preview.model, preview.grid, colourByType(preview.model, theme), theme);
}

} // namespace

RecipeView::RecipeView(Document& document) : ModelView(document) {
    constexpr int commandLines = 3;
    m_command->setFixedHeight(commandLines * m_command->fontMetrics().lineSpacing() + space::large);
    m_size->setAccessibleName(Tr::tr("Size"));
    m_selected->setAccessibleName(Tr::tr("Selection"));
    QPushButton* copyCommand = button(Tr::tr("Copy command"), [this] { copyText(m_draft.command()); });
    // Under the rules, a warning that comes and goes while one types moves nothing above it.
    QWidget* rules = panel(column({{m_rules, 1}, m_notice, m_command, row({Stretch(), copyCommand})}, barMargins));
    QWidget* body = split(Qt::Horizontal, rules, m_heatmap->withLegend(), 42, 58);
    setLayout(column({makeToolbar(), {body, 1}}, {}, 0));
    setFocusProxy(m_rules);
    offerTensorMenu(m_heatmap);

    connect(m_rules, &QPlainTextEdit::textChanged, this, [this] { m_draft.type(exactText(*m_rules)); });
    connect(m_format, &QComboBox::activated, this, [this](int index) { m_draft.convertTo(RecipeFormat(index)); });
    connect(m_heatmap, &HeatmapView::themeChanged, this, &RecipeView::showPreview);
    connect(&m_mirror.selection(), &TensorSelection::changed, this, &RecipeView::showSelection);
    connect(&m_draft, &Draft::changed, this, &RecipeView::followDraft);
    followDraft();
}

QLayout* RecipeView::makeToolbar() {
    QPushButton* import = button(Tr::tr("Import…"), [this] {
        askOpenPath(this, Tr::tr("Import Recipe…"), {}, [this](const QString& path) { m_draft.import(path); });
    });
    QPushButton* copy = button(Tr::tr("Copy"), [this] { copyText(m_draft.text()); });
    QPushButton* save = primary(button(Tr::tr("Save as…"), [this] {
        const QString suggestion = document().preferences().suggestedPath(m_draft.fileName());
        askSavePath(this, Tr::tr("Save"), suggestion, {}, [this](const QString& path) { m_draft.save(path); });
    }));
    return row({m_format, m_size, {m_selected, 1}, import, m_reset, copy, save}, toolMargins);
}

void RecipeView::followDraft() {
    m_format->setCurrentIndex(int(m_draft.format()));
    m_reset->setEnabled(m_draft.isEdited());
    // Laying out a rule for each of a hundred thousand tensors would hold up the window. The button copies all.
    constexpr qsizetype longestShown = 20'000;
    const QString command = m_draft.command();
    m_command->setPlainText(command.size() > longestShown ? command.first(longestShown) + "…" : command);
    showText();
    if (m_draft.error())
        m_notice->sayError(*m_draft.error());
    else
        m_notice->say(Severity::Warning, m_draft.warnings().join('\n'));
    m_rules->setOutcomes(m_draft.error() ? std::vector<RuleOutcome>() : m_draft.preview().outcomes);
    if (m_draft.preview().model != m_mirror.shown())
        showPreview();
}

/// Leaves the cursor where the text starts to differ, which after an undo is where the typing was.
void RecipeView::showText() {
    const QString before = exactText(*m_rules);
    const QString& after = m_draft.text();
    if (before == after)
        return;
    const auto firstChange = std::mismatch(after.begin(), after.end(), before.begin(), before.end()).first;
    const QSignalBlocker notTyped(m_rules);
    m_rules->setPlainText(after);
    QTextCursor cursor = m_rules->textCursor();
    cursor.setPosition(std::min(int(firstChange - after.begin()), m_rules->document()->characterCount() - 1));
    m_rules->setTextCursor(cursor);
}

void RecipeView::showPreview() {
    const RecipeDraft::Preview& preview = m_draft.preview();
    m_heatmap->setScene(sceneOfPreview(preview, Theme(palette())));
    m_mirror.setShown(preview.model);
    const Totals totals = totalsOf(*preview.model);
    m_size->setText(fillIn("%1 · %2 bpw", formatBytes(totals.bytes), formatDecimal(totals.bitsPerWeight(), 2)));
}

void RecipeView::showSelection() {
    const TensorIndices& tensors = m_mirror.selection().tensors();
    m_selected->setText(tensors.empty() ? QString() : describeSelection(*m_mirror.shown(), tensors));
}

void RecipeView::exportPicture() {
    const Checkpoint& model = document().model();
    const QString title = fillIn("%1 (%2)", printable(model.name()), Tr::tr("Recipe"));
    exportHeatmapOf(this, document(), model.fallbackName + "-recipe", headingOf(*m_mirror.shown(), title),
                    [preview = m_draft.preview()](const Theme& theme) { return sceneOfPreview(preview, theme); });
}

} // namespace tensorscope::gui
