#pragma once

#include <tensorscope/formats/catalog.h>
#include <tensorscope/transfer/requests.h>
#include <tensorscope/transfer/transfer.h>

namespace tensorscope {

/// Saves a model's files as published, resumably and checked against the Hub's SHA-256, and returns their paths.
/// Files that are already there and right are kept.
Result<QStringList> fetchModel(const Storage& storage, const FetchRequest& request, const TransferOptions& options,
                               Job& job);

/// The files that `fetchModel` would save, with their sizes and hashes, whether or not they are there already.
/// It is for an estimate: carry out a fetch with `fetchModel`.
Result<TransferPlan> planFetch(const Storage& storage, const FetchRequest& request, Job& job);

/// The projector that is published with the model at `source`, which a vision model needs to see. Empty if there is
/// none.
Result<std::optional<CatalogEntry>> findProjector(const Storage& storage, const QString& source,
                                                  const std::stop_token& stop = {});

/// Carries out any request, and returns the files it wrote. The sources' problems become the job's notices.
Result<QStringList> runRequest(const Storage& storage, const Request& request, const TransferOptions& options,
                               Job& job);

/// In bytes of the output.
struct UnfinishedWork {
    uint64_t done = 0;
    uint64_t total = 0;
};

/// What an unfinished request has on disk. Zero for one that is running, and for a fetch into the cache.
UnfinishedWork unfinishedWorkOf(const Request& request);
/// Removes what an unfinished request left on disk.
Status discardRequest(const Request& request);

} // namespace tensorscope
