#pragma once

#include <tensorscope/core/checkpoint.h>

#include <QObject>

namespace tensorscope::gui {

/// The selected tensors of one model, shared by every view of it.
class TensorSelection : public QObject {
    Q_OBJECT

public:
    /// Selects nothing, out of `count` tensors.
    void reset(size_t count);
    /// `current` is the one that the inspector shows; by default the first.
    void set(const TensorIndices& tensors, std::optional<TensorIndex> current = {});
    /// Adds `tensors` to `before`, or removes them if all are in it: what Ctrl does.
    void toggle(const TensorIndices& before, const TensorIndices& tensors);

    bool contains(TensorIndex tensor) const { return tensor < m_marks.size() && m_marks[tensor]; }

    /// In file order.
    const TensorIndices& tensors() const { return m_tensors; }

    std::optional<TensorIndex> current() const { return m_current; }

signals:
    void changed();

private:
    void markOnly(const TensorIndices& tensors);
    void publish(std::optional<TensorIndex> current);

    std::vector<bool> m_marks;
    TensorIndices m_tensors;
    std::optional<TensorIndex> m_current;
};

/// "228 selected, 256 GB".
QString describeSelection(const Checkpoint& model, const TensorIndices& tensors);

} // namespace tensorscope::gui
