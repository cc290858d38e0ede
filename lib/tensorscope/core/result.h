#pragma once

#include <tensorscope/core/text.h>

#include <tl/expected.hpp>

namespace tensorscope {

enum class ErrorCode {
    Cancelled,
    /// The request itself is wrong: a bad regex, range or flag value.
    Usage,
    NotFound,
    /// A repository or folder holds several models and none was named.
    Ambiguous,
    Gated,
    Denied,
    Offline,
    /// A failure that another attempt may not have.
    Network,
    Protocol,
    RangeIgnored,
    SourceChanged,
    NotAModel,
    Damaged,
    OverLimit,
    Unsupported,
    Mismatch,
    Exists,
    Busy,
    Disk,
};

/// A way out that each front end offers in its own way, with a flag or a menu, and so words for itself.
enum class Remedy {
    None,
    /// Choose another name for the output, or allow it to be replaced.
    Replace,
    /// Let a hybrid take tensors that its base lacks.
    AddMissing,
    /// Save to a folder rather than to the cache, or raise the cache's limit.
    SaveToFolder,
    GiveToken,
    /// Turn a font into a font GGUF.
    EncodeFont,
    /// Write the model as one file.
    MergeShards,
    /// Ask for values without their companion scales.
    StoredValues,
    /// Fetch just the bytes that differ from the published file.
    Repair,
    /// Say where a local model was published.
    NameOrigin,
    /// Confirm that a repair may undo what was changed on purpose.
    AllowRevert,
    /// The same, or mend only the weights under an edited header.
    KeepEdits,
    /// Write the mended model to another folder.
    RepairElsewhere,
    /// Write the edited model as a new file.
    SaveCopy,
    /// Put back the header that an interrupted edit saved.
    RestoreHeader,
    /// Write a whole model without the keys that call it a shard.
    DropSplitKeys,
    /// Give a metadata key a value, which a known key stores with its type.
    SetKey,
};

struct Error {
    ErrorCode code;
    /// What happened, and what to do next where that is the same in every program. It names no flag and no menu.
    QString message;
    /// The file or link concerned, without credentials.
    QString source;
    std::optional<uint64_t> offset;
    Remedy remedy = Remedy::None;

    /// The whole error as one printable text.
    QString describe() const;
};

template <class T>
using Result = tl::expected<T, Error>;
using Status = Result<void>;
using Failure = tl::unexpected<Error>;

inline Failure fail(ErrorCode code, QString message, QString source = {}, std::optional<uint64_t> offset = {}) {
    return Failure(Error{code, std::move(message), std::move(source), offset});
}

inline Failure fail(ErrorCode code, Remedy remedy, QString message, QString source = {}) {
    return Failure(Error{.code = code, .message = std::move(message), .source = std::move(source), .remedy = remedy});
}

inline Failure cancelled() {
    return fail(ErrorCode::Cancelled, Tr::tr("Cancelled."));
}

/// Names `source` in an error that has none yet.
template <class T>
Result<T> within(const QString& source, Result<T> result) {
    if (!result && result.error().source.isEmpty())
        result.error().source = source;
    return result;
}

template <class T>
bool failedWith(const Result<T>& result, ErrorCode code) {
    return !result && result.error().code == code;
}

} // namespace tensorscope

#define TS_JOIN_TOKENS(a, b) a##b
#define TS_JOIN(a, b) TS_JOIN_TOKENS(a, b)

/// Returns the error of a failed result from the enclosing function.
#define TS_TRY(...)                                                                                                    \
    do {                                                                                                               \
        if (auto tsResult = (__VA_ARGS__); !tsResult)                                                                  \
            return ::tensorscope::Failure(std::move(tsResult.error()));                                                \
    } while (false)

/// As TS_TRY, and otherwise moves the value into `target`, which may be a declaration.
#define TS_ASSIGN(target, ...)                                                                                         \
    auto TS_JOIN(tsResult, __LINE__) = (__VA_ARGS__);                                                                  \
    if (!TS_JOIN(tsResult, __LINE__))                                                                                  \
        return ::tensorscope::Failure(std::move(TS_JOIN(tsResult, __LINE__).error()));                                 \
    target = std::move(*TS_JOIN(tsResult, __LINE__)) /* NOLINT(bugprone-macro-parentheses) */
