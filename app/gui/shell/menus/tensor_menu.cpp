#include "gui/shell/menus/tensor_menu.h"

#include "gui/views/exports.h"

#include <tensorscope/analysis/name_patterns.h>
#include <tensorscope/analysis/recipe.h>
#include <tensorscope/analysis/tables.h>

namespace tensorscope::gui {
namespace {

void copyAsTable(Document& /*document*/, const Checkpoint& model, const TensorIndices& tensors) {
    copyText(tensorTable(model, tensors).toTsv());
}

void copyAsRegex(Document& /*document*/, const Checkpoint& model, const TensorIndices& tensors) {
    copyText(fromUtf8(regexFor(model, tensors)));
}

void copyAsOffloadArgument(Document& document, const Checkpoint& model, const TensorIndices& tensors) {
    copyText(offloadArgument(model, tensors));
    const uint64_t offloaded = totalsOf(model, tensors).bytes;
    const uint64_t rest = totalsOf(model).bytes - offloaded;
    emit document.announced(Severity::Note, fillIn(Tr::tr("%1 on the CPU, %2 left for the GPU"), formatBytes(offloaded),
                                                   formatBytes(rest)));
}

void copyAsCommand(Document& /*document*/, const Checkpoint& model, const TensorIndices& tensors) {
    const GetRequest request{
        .source = model.pinnedAddress, .selection = selectionOf(model, tensors), .output = "subset.gguf"};
    copyText(commandOf(request));
}

} // namespace

TensorMenu::TensorMenu(TabSet& tabs, QWidget* parent) : QMenu(Tr::tr("&Tensors"), parent), m_tabs(tabs) {
    addForSelection(Tr::tr("Download…"), Qt::CTRL | Qt::Key_D, [this] { view().downloadSelection(); });
    m_startHybrid =
        addAction(Tr::tr("Replace in a Hybrid"), Qt::CTRL | Qt::Key_H, this, [this] { view().startHybrid(); });
    addSeparator();
    addCommand(Tr::tr("Copy as Table"), {}, copyAsTable);
    addCommand(Tr::tr("Copy as Regex"), {}, copyAsRegex);
    addCommand(Tr::tr("Copy as -ot Argument"), {}, copyAsOffloadArgument);
    addCommand(Tr::tr("Copy as Command"), Qt::CTRL | Qt::SHIFT | Qt::Key_C, copyAsCommand);
    addForSelection(Tr::tr("Export as CSV…"), {}, [this] { exportAsCsv(); });
    addSeparator();
    m_selectAll = addAction(Tr::tr("Select All Shown"), this, [this] { view().selectAllShown(); });
    m_invert = addAction(Tr::tr("Invert Selection"), this, &TensorMenu::invertSelection);
    addForSelection(Tr::tr("Clear Selection"), {}, [this] { view().clearSelection(); });
    connect(&tabs, &TabSet::changed, this, &TensorMenu::updateActions);
    connect(&tabs, &TabSet::pageMade, this, [this](ModelPage& page) {
        connect(&page, &ModelPage::commandsChanged, this, &TensorMenu::updateActions);
        connect(&page, &ModelPage::tensorMenuWanted, this, [this](const QPoint& at) { popup(at); });
    });
    updateActions();
}

void TensorMenu::addForSelection(const QString& text, const QKeySequence& keys, const Action& act) {
    m_needSelection << addAction(text, keys, this, act);
}

void TensorMenu::addCommand(const QString& text, const QKeySequence& keys, Command command) {
    addForSelection(text, keys, [this, command] {
        const SelectedTensors selected = view().selectedTensors();
        command(document(), *selected.model, selected.tensors);
    });
}

void TensorMenu::exportAsCsv() {
    const auto [model, tensors] = view().selectedTensors();
    exportText(&view(), document(), model->fallbackName + ".csv", tensorTable(*model, tensors).toCsv());
}

void TensorMenu::invertSelection() {
    TensorSelection& selection = document().selection();
    selection.toggle(document().model().allTensors(), TensorIndices(selection.tensors()));
}

void TensorMenu::updateActions() {
    const bool showsSelection = m_tabs.front().modelPage() && view().showsSelection();
    const bool hasSelection = showsSelection && !view().selectedTensors().tensors.empty();
    for (QAction* action : std::as_const(m_needSelection))
        action->setEnabled(hasSelection);
    m_startHybrid->setEnabled(hasSelection && view().canStartHybrid());
    m_selectAll->setEnabled(showsSelection);
    m_invert->setEnabled(hasSelection);
}

} // namespace tensorscope::gui
