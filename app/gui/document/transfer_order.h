#pragma once

#include <tensorscope/transfer/requests.h>

#include <functional>

namespace tensorscope::gui {

/// What has become of the job that holds some work.
enum class Fate {
    /// It waits, runs or is paused, and returns after a restart.
    Pending,
    Written,
    /// It failed or was cancelled.
    Unwritten,
};

using FateListener = std::function<void(Fate)>;

/// A request that the user has yet to confirm. Its output is only a suggestion.
struct TransferOrder {
    Request request;
    /// Files that the output must not replace, besides the request's own sources.
    QStringList inputs;
    /// The source has ternary tensors, which can be written in two ways.
    bool hasTrits = false;
    /// A selected weight has a companion scale, which decoding can multiply in.
    bool hasScales = false;
    /// If set, hears of each change from the moment a job holds the request, also after the document is gone.
    FateListener onFate;
    /// If set, the model that the user was looking at. A file that has changed since is refused.
    CheckpointPtr shown;
    /// Reasons to think again that only the window knows.
    QStringList warnings;
};

} // namespace tensorscope::gui
