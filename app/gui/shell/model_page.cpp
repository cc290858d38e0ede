#include "gui/shell/model_page.h"

#include <tensorscope/analysis/name_patterns.h>

namespace tensorscope::gui {

ModelPage::ModelPage(Workspace& workspace) : m_workspace(workspace) {
    m_tabs->setAccessibleName(Tr::tr("Views"));
    m_tabs->addTab(m_glyphs, Tr::tr("Glyphs"));
    m_tabs->addTab(m_tensors, Tr::tr("Tensors"));
    m_tabs->addTab(m_metadata, Tr::tr("Metadata"));
    m_tabs->addTab(m_compare, Tr::tr("Compare"));
    m_tabs->addTab(m_hybrid, Tr::tr("Hybrid"));
    m_tabs->addTab(m_recipe, Tr::tr("Recipe"));
    m_summary->setAccessibleName(Tr::tr("Summary"));
    QBoxLayout* header = row({m_title, {m_summary, 1}}, {12, 8, 12, 0});
    header->setSpacing(14);
    setLayout(column({header, m_problem, {m_tabs, 1}}, {}, 2));

    connect(&workspace, &Workspace::stateChanged, this, &ModelPage::showDocument);
    connect(m_tabs, &QTabWidget::currentChanged, this, &ModelPage::tabChanged);
    connect(m_tensors, &TensorsView::downloadWanted, this, [this] {
        const Checkpoint& model = *m_workspace.document()->model;
        emit transferWanted(GetRequest{.source = model.pinnedAddress,
                                       .selection = selectionOf(model, m_workspace.selection().tensors()),
                                       .output = m_workspace.suggestedPath(model.fallbackName + "-subset.gguf")});
    });
    connect(m_tensors, &TensorsView::hybridWanted, this, [this] {
        const Checkpoint& model = *m_workspace.document()->model;
        const TensorIndices& selected = m_workspace.selection().tensors();
        beginHybrid(model.address, {}, selected.empty() ? std::string() : regexFor(model, selected));
    });
    connect(m_metadata, &MetadataView::saveWanted, this, &ModelPage::transferWanted);
    connect(m_hybrid, &HybridView::buildWanted, this, &ModelPage::transferWanted);
    connect(m_hybrid, &HybridView::planLoaded, this, [this] { m_onceOpen = [this] { showTab(Hybrid); }; });
    connect(m_compare, &CompareView::hybridWanted, this, &ModelPage::beginHybrid);
}

void ModelPage::showDocument() {
    if (m_workspace.state() == Workspace::State::Loading)
        return;
    const Action then = std::exchange(m_onceOpen, {});
    const DocumentPtr& document = m_workspace.document();
    if (!document)
        return;
    const bool isFont = FontFile::isFont(*document->model);
    m_title->setText(titleOf(*document->model));
    m_summary->setText(summaryOf(*document->model, document->totals));
    m_tabs->setTabVisible(Glyphs, isFont);
    m_tabs->setTabVisible(Recipe, !isFont);
    showTab(isFont ? Glyphs : document->model->tensors.empty() ? Metadata : Tensors);
    showProblems();
    if (then)
        then();
}

void ModelPage::showProblems() {
    // Notes wait in the Problems pane, but for the one that says that this may be out of date.
    const std::vector<Problem> problems = m_workspace.problems();
    const bool matters = !problems.empty() && problems.front().severity != Severity::Note;
    if (matters)
        m_problem->say(problems.front().severity, problems.front().message, Tr::tr("Show all"),
                       problems.size() > 1 ? [this] { emit problemsWanted(); } : Action());
    else if (m_workspace.document()->model->origin().offline)
        m_problem->say(Severity::Note, Tr::tr("Offline: this is the model as it was last seen, from the cache."),
                       Tr::tr("Retry"), [this] { m_workspace.retry(); });
    else
        m_problem->hide();
}

void ModelPage::showTab(Tab tab) {
    if (m_tabs->isTabVisible(tab))
        m_tabs->setCurrentIndex(tab);
}

void ModelPage::withOpen(const QString& address, Action then) {
    if (m_workspace.document() && m_workspace.document()->model->address == address)
        return then();
    m_workspace.open(address);
    m_onceOpen = std::move(then);
}

void ModelPage::compare(const QStringList& addresses) {
    const bool includesOpen = m_workspace.document() && addresses.contains(m_workspace.document()->model->address);
    withOpen(includesOpen ? m_workspace.document()->model->address : addresses.front(), [this, addresses] {
        showTab(Compare);
        m_compare->compare(addresses);
    });
}

void ModelPage::beginHybrid(const QString& base, const QString& donor, const std::string& pattern) {
    withOpen(QString(base), [this, donor, pattern] {
        showTab(Hybrid);
        m_hybrid->begin(pattern, donor);
    });
}

void ModelPage::focusFilter() {
    if (currentTab() == Glyphs)
        return m_glyphs->focusFilter();
    if (currentTab() == Metadata)
        return m_metadata->focusFilter();
    showTab(Tensors);
    m_tensors->focusFilter();
}

void ModelPage::exportPicture() {
    if (currentTab() == Glyphs)
        m_glyphs->exportGlyph();
    else if (currentTab() == Compare)
        m_compare->exportPicture();
    else
        m_tensors->exportHeatmap();
}

void ModelPage::importRecipe() {
    showTab(Recipe);
    m_recipe->askForRecipe();
}

} // namespace tensorscope::gui
