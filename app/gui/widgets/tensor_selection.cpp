#include "gui/widgets/tensor_selection.h"

namespace tensorscope::gui {

void TensorSelection::reset(size_t count) {
    m_marks.assign(count, false);
    m_tensors.clear();
    m_current.reset();
    emit changed();
}

void TensorSelection::set(const TensorIndices& tensors, std::optional<TensorIndex> current) {
    m_marks.assign(m_marks.size(), false);
    for (const TensorIndex tensor : tensors)
        m_marks[tensor] = true;
    publish(current);
}

void TensorSelection::toggle(const TensorIndices& before, const TensorIndices& tensors) {
    m_marks.assign(m_marks.size(), false);
    for (const TensorIndex tensor : before)
        m_marks[tensor] = true;
    const bool adds = !std::all_of(tensors.begin(), tensors.end(), [&](TensorIndex tensor) { return m_marks[tensor]; });
    for (const TensorIndex tensor : tensors)
        m_marks[tensor] = adds;
    publish(tensors.empty() ? m_current : tensors.front());
}

void TensorSelection::publish(std::optional<TensorIndex> current) {
    TensorIndices marked;
    for (TensorIndex i = 0; i < m_marks.size(); ++i)
        if (m_marks[i])
            marked.push_back(i);
    if (!current || !contains(*current))
        current = marked.empty() ? std::nullopt : std::optional(marked.front());
    if (marked == m_tensors && current == m_current)
        return;
    m_tensors = std::move(marked);
    m_current = current;
    emit changed();
}

} // namespace tensorscope::gui
