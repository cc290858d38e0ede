#include "gui/widgets/selection_mirror.h"

#include <QScopedValueRollback>

namespace tensorscope::gui {

SelectionMirror::SelectionMirror(TensorSelection& original, CheckpointPtr model)
    : m_original(original), m_model(std::move(model)), m_toShown(m_model->tensors.size()) {
    connect(&m_original, &TensorSelection::changed, this, [this] { copy(m_original, m_mirrored, m_toShown); });
    connect(&m_mirrored, &TensorSelection::changed, this, [this] { copy(m_mirrored, m_original, m_toModel); });
}

void SelectionMirror::setShown(CheckpointPtr shown) {
    if (shown == m_shown)
        return;
    m_shown = std::move(shown);
    m_toShown.assign(m_model->tensors.size(), std::nullopt);
    m_toModel.assign(m_shown->tensors.size(), std::nullopt);
    const TensorLookup inModel(*m_model);
    for (TensorIndex i = 0; i < m_shown->tensors.size(); ++i) {
        m_toModel[i] = inModel.find(m_shown->tensors[i].name);
        if (m_toModel[i])
            m_toShown[*m_toModel[i]] = i;
    }
    {
        // Emptying the mirror is not the user's doing, so the original stays.
        const QScopedValueRollback copying(m_isCopying, true);
        m_mirrored.reset(m_shown->tensors.size());
    }
    copy(m_original, m_mirrored, m_toShown);
}

void SelectionMirror::copy(const TensorSelection& from, TensorSelection& to, const Counterparts& counterparts) {
    if (m_isCopying)
        return;
    const QScopedValueRollback copying(m_isCopying, true);
    TensorIndices tensors;
    for (const TensorIndex tensor : from.tensors())
        if (counterparts[tensor])
            tensors.push_back(*counterparts[tensor]);
    to.set(tensors, from.current() ? counterparts[*from.current()] : std::nullopt);
}

} // namespace tensorscope::gui
