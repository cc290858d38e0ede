#include "gui/views/recipe/recipe_view.h"

#include "gui/views/export.h"

#include <tensorscope/planning/recipes.h>

namespace tensorscope::gui {

RecipeView::RecipeView(Workspace& workspace) : m_workspace(workspace) {
    m_rules->setReadOnly(false);
    m_rules->setLineWrapMode(QPlainTextEdit::NoWrap);
    m_command->setReadOnly(true);
    m_command->setMaxLength(INT_MAX);
    m_size->setAccessibleName(Tr::tr("Size"));
    QLayout* top = row(
        {m_format,
         {m_size, 1},
         button(Tr::tr("Import…"), [this] { askForRecipe(); }),
         button(Tr::tr("Reset"), [this] { exportRules(); }),
         button(Tr::tr("Copy"), [this] { copyText(m_rules->toPlainText()); }),
         primary(button(Tr::tr("Save as…"),
                        [this] { askTextPath(this, m_workspace, fileName(), m_rules->toPlainText().toStdString()); }))},
        {12, 5, 12, 5});
    QWidget* rules = panel(column(
        {{m_rules, 1}, row({{m_command, 1}, button(Tr::tr("Copy command"), [this] { copyText(m_command->text()); })})},
        barMargins));
    setLayout(column({top, m_notice, {split(Qt::Vertical, m_heatmap->withLegend(), rules, 66, 34), 1}}, {}, 0));

    m_settle.setSingleShot(true);
    m_settle.setInterval(200);
    connect(&m_settle, &QTimer::timeout, this, &RecipeView::previewRules);
    connect(m_rules, &QPlainTextEdit::textChanged, &m_settle, qOverload<>(&QTimer::start));
    connect(m_heatmap, &HeatmapView::themeChanged, this, [this] { showPreview(m_preview, m_heatmap->scene().grid); });
    connect(&workspace, &Workspace::stateChanged, this, [this] {
        m_task.abandon();
        m_settle.stop();
        showPreview(nullptr, nullptr);
        m_isStale = true;
        if (isVisible())
            exportRules();
    });
}

void RecipeView::showEvent(QShowEvent* /*event*/) {
    if (m_isStale)
        exportRules();
}

QString RecipeView::fileName() const {
    return m_workspace.document()->model->fallbackName +
           (RecipeFormat(m_format->currentIndex()) == RecipeFormat::ToolSuite ? ".recipe" : "-recipe.txt");
}

void RecipeView::exportRules() {
    const DocumentPtr& document = m_workspace.document();
    if (!document)
        return;
    m_isStale = false;
    showPreview(document->model, document->grid);
    m_task.start([model = document->model, format = RecipeFormat(m_format->currentIndex()),
                  name = fileName()](Job&) { return exportRecipe(*model, format, name); },
                 [this](const Result<ExportedRecipe>& recipe) {
                     showRules(recipe.value_or(ExportedRecipe()));
                     m_exported = m_rules->toPlainText();
                     if (!recipe)
                         m_notice->sayError(recipe.error());
                 });
}

void RecipeView::convertRules() {
    const DocumentPtr& document = m_workspace.document();
    // Another format may have rules for types that the last one left out.
    if (!document || m_rules->toPlainText() == m_exported) {
        exportRules();
        return;
    }
    m_settle.stop();
    const auto convert = [model = document->model, text = m_rules->toPlainText().toStdString(),
                          format = RecipeFormat(m_format->currentIndex()),
                          name = fileName()](Job&) -> Result<ExportedRecipe> {
        TS_ASSIGN(const std::vector<RecipeRule> rules, parseRecipe(text));
        TS_ASSIGN(const AppliedRecipe applied, applyRecipe(*model, rules));
        return recipeOf(assignmentOf(model, applied), format, name);
    };
    m_task.start(convert, [this](const Result<ExportedRecipe>& recipe) {
        // Rules that cannot be converted stay as they were typed.
        if (!recipe) {
            m_command->clear();
            m_notice->sayError(recipe.error());
            return;
        }
        showRules(*recipe);
    });
}

void RecipeView::showRules(const ExportedRecipe& recipe) {
    m_rules->setPlainText(recipe.text);
    m_settle.stop();
    m_command->setText(recipe.command);
    m_command->setCursorPosition(0);
    m_notice->say(Severity::Warning, recipe.warnings.join('\n'));
}

void RecipeView::askForRecipe() {
    askOpenPath(this, Tr::tr("Import Recipe…"), {}, [this](const QString& path) {
        m_workspace.addInputs({path});
        m_task.start([path](Job&) { return readWholeFile(path); },
                     [this](const Result<QByteArray>& text) {
                         if (text)
                             m_rules->setPlainText(fromUtf8(decodeTextFile(viewOf(*text))));
                         else
                             m_notice->sayError(text.error());
                     });
    });
}

void RecipeView::previewRules() {
    using Preview = std::pair<AppliedRecipe, std::shared_ptr<const ModelGrid>>;
    if (!m_workspace.document())
        return;
    m_task.start(
        [model = m_workspace.document()->model, text = m_rules->toPlainText().toStdString()](Job&) -> Result<Preview> {
            TS_ASSIGN(const std::vector<RecipeRule> rules, parseRecipe(text));
            TS_ASSIGN(const AppliedRecipe applied, applyRecipe(*model, rules));
            return Preview(applied, std::make_shared<const ModelGrid>(gridOf(*applied.preview)));
        },
        [this](const Result<Preview>& preview) {
            if (!preview)
                return m_notice->sayError(preview.error());
            const AppliedRecipe& applied = preview->first;
            QStringList warnings = applied.warnings.mid(0, 5);
            if (applied.warnings.size() > warnings.size())
                warnings.back() = fillIn(Tr::tr("%1 and %2 more"), warnings.back(),
                                         formatCount(applied.warnings.size() - warnings.size()));
            if (!applied.unmatched.empty())
                warnings << Tr::tr("%Ln tensor(s) match no rule and keep their type.", nullptr,
                                   pluralCount(applied.unmatched.size()));
            m_notice->say(Severity::Warning, warnings.join('\n'));
            // The command of a file-based format still holds; one that spells out the old rules does not.
            if (RecipeFormat(m_format->currentIndex()) == RecipeFormat::CustomQ)
                m_command->clear();
            showPreview(applied.preview, preview->second);
        });
}

void RecipeView::showPreview(const CheckpointPtr& preview, std::shared_ptr<const ModelGrid> grid) {
    m_preview = preview;
    m_selection.reset(preview ? preview->tensors.size() : 0);
    if (!preview)
        return m_heatmap->setScene({}, nullptr);
    const Colouring colouring = colourByType(*preview, Theme(palette()));
    m_heatmap->setScene({std::move(grid), {{{}, colouring}}, {colouring.legend}}, preview);
    const Totals totals = totalsOf(*preview);
    m_size->setText(fillIn("%1 · %2 bpw", formatBytes(totals.bytes), formatDecimal(totals.bitsPerWeight(), 2)));
}

} // namespace tensorscope::gui
