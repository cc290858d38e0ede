#pragma once

#include <tensorscope/core/checkpoint.h>

namespace tensorscope {

/// One problem for any number of tensors, so that a million bad names cost one message.
class Finding {
public:
    explicit Finding(Checkpoint& checkpoint) : m_checkpoint(&checkpoint) {}

    void add(TensorIndex index);

    /// Adds the problem to the checkpoint, if any tensor was added. The last placeholder of `pattern` takes their
    /// names.
    template <class... Args>
    void report(ProblemKind kind, const QString& pattern, const Args&... args) const {
        if (m_count > 0)
            m_checkpoint->problems.push_back(Problem::of(kind, fillIn(pattern, args..., names()), m_shown.front()));
    }

private:
    QString names() const;

    Checkpoint* m_checkpoint;
    TensorIndices m_shown;
    uint64_t m_count = 0;
};

} // namespace tensorscope
