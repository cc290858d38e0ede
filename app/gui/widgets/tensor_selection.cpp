#include "gui/widgets/tensor_selection.h"

#include <cassert>

namespace tensorscope::gui {

void TensorSelection::reset(size_t count) {
    m_marks.assign(count, false);
    m_tensors.clear();
    m_current.reset();
    emit changed();
}

void TensorSelection::markOnly(const TensorIndices& tensors) {
    m_marks.assign(m_marks.size(), false);
    for (const TensorIndex tensor : tensors) {
        assert(tensor < m_marks.size());
        m_marks[tensor] = true;
    }
}

void TensorSelection::set(const TensorIndices& tensors, std::optional<TensorIndex> current) {
    markOnly(tensors);
    publish(current);
}

void TensorSelection::toggle(const TensorIndices& before, const TensorIndices& tensors) {
    markOnly(before);
    const bool hasAll =
        std::all_of(tensors.begin(), tensors.end(), [&](TensorIndex tensor) { return m_marks[tensor]; });
    for (const TensorIndex tensor : tensors)
        m_marks[tensor] = !hasAll;
    publish(tensors.empty() ? m_current : tensors.front());
}

void TensorSelection::publish(std::optional<TensorIndex> current) {
    TensorIndices marked;
    for (TensorIndex i = 0; i < m_marks.size(); ++i)
        if (m_marks[i])
            marked.push_back(i);
    if (marked.empty())
        current.reset();
    else if (!current || !contains(*current))
        current = marked.front();
    if (marked == m_tensors && current == m_current)
        return;
    m_tensors = std::move(marked);
    m_current = current;
    emit changed();
}

QString describeSelection(const Checkpoint& model, const TensorIndices& tensors) {
    return fillIn(Tr::tr("%1 selected, %2"), formatCount(tensors.size()), formatBytes(totalsOf(model, tensors).bytes));
}

} // namespace tensorscope::gui
