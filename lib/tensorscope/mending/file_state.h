#pragma once

#include <tensorscope/core/text.h>

namespace tensorscope {

/// How a local file stands to the one that is published.
enum class FileState {
    Matches,
    Missing,
    /// It is no longer what was downloaded, or it is cut short.
    Damaged,
    /// It is an earlier revision.
    Outdated,
    /// It was changed on purpose.
    Edited,
    /// Nothing tells why.
    Differs,
    /// No hash is published.
    Unknown,
};

/// The stable name in JSON.
std::string_view fileStateName(FileState state);
/// The translated name.
QString fileStateTitle(FileState state);

} // namespace tensorscope
