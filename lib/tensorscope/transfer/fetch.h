#pragma once

#include <tensorscope/io/storage.h>
#include <tensorscope/transfer/requests.h>
#include <tensorscope/transfer/transfer.h>

namespace tensorscope {

/// Saves a model's files as published, resumably and checked against the Hub's SHA-256, and returns their paths.
/// Files that are already there and right are kept.
Result<QStringList> fetchModel(const Storage& storage, const FetchRequest& request, const TransferOptions& options,
                               Job& job);

/// Carries out any request, and returns the files it wrote. The sources' problems become the job's notices.
Result<QStringList> runRequest(const Storage& storage, const Request& request, const TransferOptions& options,
                               Job& job);
/// Removes what an unfinished request left on disk.
Status discardRequest(const Request& request);

} // namespace tensorscope
