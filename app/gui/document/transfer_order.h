#pragma once

#include <tensorscope/transfer/requests.h>

#include <functional>

namespace tensorscope::gui {

/// A request that the user has yet to confirm. Its output is only a suggestion.
struct TransferOrder {
    Request request;
    /// Files that the output must not replace, besides the request's own sources.
    QStringList inputs;
    /// The source has ternary tensors, which can be written in two ways.
    bool hasTrits = false;
    /// If set, hears true once a job holds the request, and false if that job is cancelled. It may be called after
    /// the document is gone.
    std::function<void(bool isKept)> onKept;
};

} // namespace tensorscope::gui
