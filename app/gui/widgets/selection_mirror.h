#pragma once

#include "gui/widgets/tensor_selection.h"

namespace tensorscope::gui {

/// One model's selection, shown and changed in another list of tensors, such as a preview. They correspond by name.
class SelectionMirror : public QObject {
public:
    /// `original` selects among the tensors of `model`.
    SelectionMirror(TensorSelection& original, CheckpointPtr model);

    /// Selects among the tensors of `shown`.
    TensorSelection& selection() { return m_mirrored; }

    const TensorSelection& selection() const { return m_mirrored; }

    /// Null until it is set.
    const CheckpointPtr& shown() const { return m_shown; }

    void setShown(CheckpointPtr shown);

private:
    using Counterparts = std::vector<std::optional<TensorIndex>>;

    void copy(const TensorSelection& from, TensorSelection& to, const Counterparts& counterparts);

    TensorSelection& m_original;
    const CheckpointPtr m_model;
    TensorSelection m_mirrored;
    CheckpointPtr m_shown;
    Counterparts m_toShown;
    Counterparts m_toModel;
    bool m_isCopying = false;
};

} // namespace tensorscope::gui
