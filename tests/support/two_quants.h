#pragma once

#include "support/loopback_hub.h"
#include "support/sandbox.h"

namespace tensorscope::test {

/// A Hub whose repositories hold one model as Q8_0 and as Q2_K, and a sandbox that points to it.
class TwoQuants {
public:
    TwoQuants();

    /// Dragging between these two selects all six expert tensors, which have 3.92 MB in Q8_0.
    static constexpr TensorIndex firstExperts = 4;
    static constexpr TensorIndex lastExperts = 13;

    const QByteArray large = smallMoe("Q8_0", 0, 3, 600).build();
    const QByteArray small = smallMoe("Q2_K", 1, 3, 600).build();
    LoopbackHub hub;
    Sandbox sandbox{hub.url()};

    /// The Hub refuses what lies beyond the first third of the large model, until its tamper is ended.
    void stallAfterAThird();
};

} // namespace tensorscope::test
