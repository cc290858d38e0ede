#pragma once

#include <tensorscope/mending/detail/counterparts.h>

namespace tensorscope {

/// Where a mended file goes.
struct Destination {
    /// The name to open it by.
    QString path;
    /// What is written: the same without links, or a blob that `path` is to link to.
    QString file;
    /// What the link at `path` is to say. Empty if there is none to make.
    QString link;
    /// It is the local file itself, and nothing else relies on that file's bytes.
    bool mayChangeInPlace = false;
};

/// One for each of the files. `folder` is empty to mend them where they are. A blob is only ever replaced whole, and
/// by the content that its name promises; a new revision in the Hub cache gets a snapshot of its own. Fails, with
/// `Remedy::RepairElsewhere`, if a store has no place for the published files.
Result<std::vector<Destination>> destinationsOf(const Storage& storage, const Counterparts& pairs,
                                                const QString& folder);

/// Makes the link, if there is one, in one step.
Status linkDestination(const Destination& destination);

} // namespace tensorscope
