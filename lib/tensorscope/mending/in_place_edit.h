#pragma once

#include <tensorscope/io/storage.h>
#include <tensorscope/transfer/requests.h>

namespace tensorscope {

struct InPlaceEdit {
    /// The file whose header changes. Of a split model that is the first shard.
    QString path;
    /// The header with its padding.
    uint64_t headerBytes = 0;
    /// How much longer it could still grow.
    uint64_t spareBytes = 0;
    /// What the edits would break.
    QStringList warnings;
    /// An earlier edit had been interrupted, and is undone first.
    bool undoesInterrupted = false;
};

/// What `editInPlace` would do. Writes nothing. Fails, with `Remedy::SaveCopy`, if the new header does not fit before
/// the data, or if the file is remote, in a store or has other names.
Result<InPlaceEdit> planInPlaceEdit(const Storage& storage, const QString& source,
                                    const std::vector<MetadataEdit>& edits, const std::stop_token& stop = {});

/// Rewrites only the header of a local GGUF. A shorter one is filled up with `paddingKey`. If this is killed, the next
/// call puts the old header back, also one without edits.
Result<InPlaceEdit> editInPlace(const Storage& storage, const QString& source, const std::vector<MetadataEdit>& edits,
                                const std::stop_token& stop = {});

} // namespace tensorscope
