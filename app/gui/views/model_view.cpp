#include "gui/views/model_view.h"

#include "gui/document/hybrid_draft.h"

#include <tensorscope/analysis/name_patterns.h>
#include <tensorscope/model/weight_scales.h>

namespace tensorscope::gui {

SelectedTensors ModelView::selectedTensors() const {
    return {.model = m_document.opened()->checkpoint, .tensors = m_document.selection().tensors()};
}

void ModelView::selectAllShown() {
    m_document.selection().set(m_document.model().allTensors());
}

void ModelView::clearSelection() {
    m_document.selection().set({});
}

void ModelView::downloadSelection() {
    const auto [model, tensors] = selectedTensors();
    if (tensors.empty())
        return;
    const GetRequest request{.source = model->pinnedAddress,
                             .selection = selectionOf(*model, tensors),
                             .output = m_document.preferences().suggestedPath(model->fallbackName + "-subset.gguf")};
    const WeightScales scales(*model);
    const bool hasScales = std::ranges::any_of(tensors, [&](TensorIndex index) { return !scales.of(index).empty(); });
    m_document.orderTransfer({.request = request, .hasTrits = model->format == Format::Pack, .hasScales = hasScales});
}

bool ModelView::canStartHybrid() const {
    return HybridDraft::suits(m_document.model());
}

void ModelView::startHybrid() {
    auto& draft = m_document.part<HybridDraft>();
    const TensorIndices& tensors = m_document.selection().tensors();
    if (draft.brush() > 0 && !tensors.empty()) {
        draft.take(regexFor(m_document.model(), tensors));
        m_document.selection().set({});
    }
    emit m_document.viewWanted(HybridDraft::viewId);
}

void ModelView::offerTensorMenu(QWidget* widget) {
    widget->setContextMenuPolicy(Qt::CustomContextMenu);
    connect(widget, &QWidget::customContextMenuRequested, this,
            [this, widget](QPoint at) { emit tensorMenuWanted(widget->mapToGlobal(at)); });
}

} // namespace tensorscope::gui
