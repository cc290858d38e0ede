#pragma once

#include "support/loopback_hub.h"
#include "support/sandbox.h"

#include <tensorscope/transfer/fetch.h>

namespace tensorscope::test {

/// The chunks of a small transfer have this size.
constexpr qint64 chunkBytes = 256 << 10;

/// A model of `count` tensors, each one chunk long.
GgufBuilder chunkedModel(int count, uint32_t seed = 0, int firstLayer = 0);

/// A Hub whose repository `owner/repo` holds `m.gguf`, and a sandbox to download it into.
class DownloadRig {
public:
    static constexpr int chunks = 12;

    DownloadRig();

    const QByteArray model = chunkedModel(chunks).build();
    LoopbackHub hub;
    Sandbox sandbox{hub.url()};
    /// One worker, so that chunks finish in order.
    TransferOptions options{.workers = 1};
    Environment environment = Sandbox::environment();

    /// Both write `out/m.gguf`. Only the fetch has a hash to go by.
    GetRequest get() const;
    FetchRequest fetch(const QString& source = "owner/repo") const;

    QString plainLink() const { return hub.url() + "/plain/m.gguf"; }

    Result<QStringList> run(const Request& request, Job& job) const;
    Result<QStringList> run(const Request& request) const;
    /// Runs until `finished` chunks are in the journal, and is cancelled there. Resets the Hub's counts.
    void interrupt(const Request& request, int finished = chunks / 2);

    /// Whether `out/m.gguf` has the tensors of `source`, and nothing else is wrong with it.
    bool hasTensorsOf(const QByteArray& source) const;
    /// The bytes that the Hub has sent since it was last asked, in whole chunks.
    int takeChunksMoved();
};

} // namespace tensorscope::test
