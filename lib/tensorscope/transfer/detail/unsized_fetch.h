#pragma once

#include <tensorscope/io/storage.h>
#include <tensorscope/transfer/transfer.h>

namespace tensorscope {

/// Saves a file whose server gives no length as `file.path`, checking the hashes that `file` has.
/// Such a download cannot resume, so it leaves nothing behind when it fails. `file.size` is a hint for progress.
Status fetchUnsized(const Storage& storage, const Location& location, const OutputFile& file,
                    const TransferOptions& options, Job& job);

} // namespace tensorscope
