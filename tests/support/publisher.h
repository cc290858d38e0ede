#pragma once

#include "support/imatrix_builder.h"
#include "support/loopback_hub.h"
#include "support/sandbox.h"

namespace tensorscope::test {

/// Quantizes one small dense model for real, so that its files differ as a publisher's do.
struct Publisher {
    static constexpr uint64_t width = 64;

    /// Another seed gives another model of the same shapes.
    uint32_t seed = 1;
    int layers = 6;
    uint64_t rows = 256;
    /// This tensor has a huge value in each block, so few bits do it far more harm than they do its peers.
    QByteArray spiky;
    /// This one is written as zeros.
    QByteArray wiped;
    QByteArray name = "Small";
    /// It has no output of its own.
    bool isTied = false;

    /// `type` is F16, Q8_0, Q5_0 or Q4_0. Any other gets arbitrary bytes.
    GgufBuilder model(std::string_view type) const;
    /// All columns are equally important, but for the first of `loud`.
    ImatrixBuilder imatrix(const QByteArray& loud = {}) const;

    /// By name: `m-TYPE.gguf` in the four types, and `imatrix.gguf`.
    std::map<QString, QByteArray> files() const;
    /// Returns the folder's path.
    QString publish(const Sandbox& sandbox, const QString& folder = "repo") const;
    void publish(LoopbackHub& hub) const;
};

} // namespace tensorscope::test
