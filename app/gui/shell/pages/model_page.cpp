#include "gui/shell/pages/model_page.h"

#include "gui/document/metadata_draft.h"
#include "gui/shell/pages/check_bar.h"
#include "gui/shell/repair/repair_bar.h"
#include "gui/shell/repair/repair_button.h"
#include "gui/views/tensors/tensors_view.h"

#include <tensorscope/analysis/health.h>
#include <tensorscope/model/hyperparameters.h>

#include <QStyle>

#include <cassert>

namespace tensorscope::gui {
namespace {

QString sizesOf(const Checkpoint& model) {
    QStringList lines;
    for (const NamedSize& size : namedSizesOf(hyperparametersOf(model)))
        lines << size.title + ": " + size.describe();
    return lines.join('\n');
}

QString causesOf(const Runtimes& runtimes) {
    constexpr qsizetype mostLines = 12;
    QStringList lines;
    for (const Runtimes::Cause& cause : runtimes.causes) {
        const QString tensors = Tr::tr("%Ln tensor(s)", nullptr, pluralCount(cause.tensors.size()));
        lines << fillIn("%1 · %2 · %3", cause.typeName(), tensors, cause.describePrograms());
    }
    if (lines.size() > mostLines)
        lines = lines.first(mostLines) << "…";
    return lines.join('\n');
}

/// They change nothing that is shown here, so they have a badge and no banner.
std::vector<Problem> faultsForRunning(const OpenModel& opened) {
    std::vector<Problem> faults = opened.loaderFaults;
    faults.insert(faults.end(), opened.tokenizerFaults.begin(), opened.tokenizerFaults.end());
    return faults;
}

} // namespace

ModelPage::ModelPage(OpenModelPtr opened, const QString& viewId, Preferences& preferences, WindowRequests& requests)
    : m_document(std::move(opened), preferences), m_types(viewTypesFor(m_document.model())), m_views(m_types.size()) {
    assert(!m_types.empty() && "Metadata suits every model");
    m_tabs->setAccessibleName(Tr::tr("Views"));
    sizeByCurrentPage(m_tabs);
    for (const ViewType& type : m_types)
        m_tabs->addTab(panel(column({})), type.title);
    auto* repairBar = new RepairBar(m_document.part<ModelRepair>(), requests, [this] { emit reloadWanted(); });
    setLayout(column(
        {makeHeader(requests), m_problem, column({new CheckBar(m_document), repairBar}, {}, 0), {m_tabs, 1}}, {}, 0));
    showWorstProblem(requests);
    countFaults();
    connect(&m_document.part<Checks>(), &Checks::problemsChanged, this, &ModelPage::countFaults);
    connect(&m_document.part<Checks>(), &Checks::finished, this, &ModelPage::countFaults);

    m_tabs->setCurrentIndex(std::max(0, positionOf(viewId)));
    followTab();
    connect(m_tabs, &QTabWidget::currentChanged, this, &ModelPage::followTab);
    connect(&m_document, &Document::viewWanted, this, &ModelPage::showView);
    connect(&m_document, &Document::reloadWanted, this, &ModelPage::reloadWanted);
    connect(&m_document.part<ModelRepair>(), &ModelRepair::changed, this, &ModelPage::commandsChanged);
    connect(&m_document.selection(), &TensorSelection::changed, this, &ModelPage::commandsChanged);
}

ModelPage::~ModelPage() {
    // These refer to the document, and as children they would go after it.
    m_tabs->disconnect(this);
    delete m_inspector;
    qDeleteAll(findChildren<QWidget*>(Qt::FindDirectChildrenOnly));
}

QLayout* ModelPage::makeHeader(WindowRequests& requests) {
    QLabel* title = heading(m_document.opened()->title, textSize::title);
    title->setAccessibleName(Tr::tr("Model"));
    auto* summary = muted(new ElidedLabel);
    summary->setAccessibleName(Tr::tr("Summary"));
    summary->setText(m_document.opened()->summary);
    summary->setDetails(sizesOf(m_document.model()));
    QBoxLayout* header = row({title, {summary, 1}}, {space::large, space::small, space::large, space::tiny});
    header->setSpacing(space::large);
    if (m_document.opened()->runtimes.needsFork())
        header->insertWidget(1, makeRuntimeBadge());
    m_faultBadge = button({}, [&requests] { emit requests.problemsWanted(); });
    m_faultBadge->setProperty("badge", true);
    header->addWidget(m_faultBadge);
    return header;
}

void ModelPage::countFaults() {
    std::vector<Problem> faults = m_document.part<Checks>().problems();
    std::erase_if(faults, [](const Problem& problem) { return problem.severity == Severity::Note; });
    m_faultBadge->setVisible(!faults.empty());
    if (faults.empty())
        return;
    const bool hasError = worstOf(faults) == Severity::Error;
    const int count = pluralCount(faults.size());
    m_faultBadge->setText(hasError ? Tr::tr("%Ln problem(s)", nullptr, count)
                                   : Tr::tr("%Ln warning(s)", nullptr, count));
    m_faultBadge->setToolTip(plainTip(faults.front().message));
    m_faultBadge->setProperty("severity", hasError ? "error" : "warning");
    m_faultBadge->style()->polish(m_faultBadge);
}

QWidget* ModelPage::makeRuntimeBadge() {
    const Runtimes& runtimes = m_document.opened()->runtimes;
    QPushButton* badge = button(literal(runtimes.headline()), [this] {
        m_document.selection().set(m_document.opened()->runtimes.tensors());
        showView(TensorsView::id);
    });
    badge->setProperty("badge", true);
    badge->setToolTip(plainTip(causesOf(runtimes) + '\n' + Tr::tr("Click to select these tensors.")));
    return badge;
}

void ModelPage::showWorstProblem(WindowRequests& requests) {
    std::vector<Problem> problems = m_document.part<Checks>().problems();
    for (const Problem& fault : faultsForRunning(*m_document.opened()))
        std::erase_if(problems, [&](const Problem& problem) { return problem.kind == fault.kind; });
    // Notes wait in the Problems pane, but for those that put the figures above in doubt.
    if (!problems.empty() && problems.front().severity != Severity::Note) {
        const Action showAll = [&requests] { emit requests.problemsWanted(); };
        m_problem->say(problems.front().severity, problems.front().message, Tr::tr("Show all"),
                       problems.size() > 1 ? showAll : Action());
        offerRemedy(problems.front());
    } else if (m_document.model().origin().offline) {
        m_problem->say(Severity::Note, Tr::tr("Offline: this is the model as it was last seen, from the cache."),
                       Tr::tr("Retry"), [this] { emit reloadWanted(); });
    } else if (const auto packed = std::ranges::find(problems, ProblemKind::PackedWidthUnknown, &Problem::kind);
               packed != problems.end()) {
        m_problem->say(Severity::Note, packed->message);
    }
}

void ModelPage::offerRemedy(const Problem& problem) {
    if (problem.remedy() == Remedy::RestoreHeader)
        m_problem->addButton(
            primary(button(Tr::tr("Restore header"), [this] { m_document.part<MetadataDraft>().saveInPlace({}); })));
    else if (isMendable(problem) && ModelRepair::suits(m_document.model()))
        m_problem->addButton(primary(repairButton(m_document.part<ModelRepair>())));
}

void ModelPage::noteOnline() {
    m_document.part<Checks>().noteOnline();
    if (m_problem->severity() == Severity::Note && m_document.model().origin().offline)
        m_problem->hide();
}

int ModelPage::positionOf(const QString& id) const {
    for (size_t position = 0; position < m_types.size(); ++position)
        if (m_types[position].id == id)
            return int(position);
    return -1;
}

ModelView& ModelPage::view() const {
    return *m_views[m_tabs->currentIndex()];
}

const QString& ModelPage::viewId() const {
    return m_types[m_tabs->currentIndex()].id;
}

void ModelPage::showView(const QString& id) {
    const int position = positionOf(id);
    if (position < 0)
        return;
    const bool wasInFront = position == m_tabs->currentIndex();
    m_tabs->setCurrentIndex(position);
    // An undo in the view in front leaves the keyboard where it is.
    const bool hasKeyboard = wasInFront && view().isAncestorOf(window()->focusWidget());
    if (isVisible() && !hasKeyboard)
        view().setFocus();
}

void ModelPage::focusView(int position) {
    m_tabs->setCurrentIndex(position);
    view().setFocus(Qt::ShortcutFocusReason);
}

void ModelPage::followTab() {
    ModelView*& shown = m_views[m_tabs->currentIndex()];
    if (!shown) {
        shown = m_types[m_tabs->currentIndex()].create(m_document);
        m_tabs->currentWidget()->layout()->addWidget(shown);
        m_tabs->currentWidget()->setFocusProxy(shown);
        // The layout would show it only at the next turn of the event loop.
        shown->show();
        connect(shown, &ModelView::commandsChanged, this, &ModelPage::commandsChanged);
        connect(shown, &ModelView::tensorMenuWanted, this, &ModelPage::tensorMenuWanted);
    }
    setFocusProxy(shown);
    emit viewChanged();
}

QStringList ModelPage::workAtStake() {
    QStringList lines = m_document.unsavedWork() + m_document.part<Checks>().workAtStake() +
                        m_document.part<ModelRepair>().workAtStake();
    for (const ModelView* made : m_views)
        if (made)
            lines += made->workAtStake();
    return lines;
}

InspectorPane& ModelPage::inspector() {
    if (!m_inspector)
        m_inspector = new InspectorPane(m_document);
    return *m_inspector;
}

} // namespace tensorscope::gui
