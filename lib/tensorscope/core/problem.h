#pragma once

#include <tensorscope/core/result.h>

namespace tensorscope {

enum class Severity { Note, Warning, Error };

/// The stable name in JSON.
std::string_view severityName(Severity severity);
/// The translated name.
QString severityTitle(Severity severity);

/// A position in `Checkpoint::tensors`.
using TensorIndex = uint32_t;
using TensorIndices = std::vector<TensorIndex>;

/// What a problem is, in a form that neither translation nor rewording changes. docs/problems.md describes each.
enum class ProblemKind {
    /// Made outside the library.
    Other,

    // The files
    ShardMissing,
    ShardUnreadable,
    ShardMismatch,
    ShardsJoined,
    TensorCountMismatch,
    IndexMismatch,
    PartMissing,
    SplitIntoParts,
    Offline,
    RangesIgnored,

    // The header
    HeaderDamaged,
    OldVersion,
    BigEndian,
    DuplicateKey,
    EmptyKey,
    NestedArray,
    BadAlignment,
    BadSplitKey,
    BadExpertRecord,

    // The tensors' entries
    DuplicateName,
    LongName,
    TooManyDimensions,
    ShapeMisfit,
    RowGroupMisfit,
    ScaleMisfit,
    UnknownType,
    ReinterpretedType,
    RemovedType,
    ForkType,
    MixedForks,

    // The layout of the data
    Truncated,
    Overlap,
    Gap,
    UnusedBytes,
    PaddingMissing,

    // The values
    NotANumber,
    Infinity,
    AllZeros,
    ValuesUnreadable,
    ValuesUnchecked,

    // The hashes
    HashMatches,
    HashMismatch,
    HashUnknown,

    // An imatrix
    ExpertsNeverRan,
    NoImportance,
    BadImportance,

    // A local file and its origin
    UnfinishedEdit,
    Outdated,
    Edited,

    // The tokenizer
    TokenIdOutOfRange,
    TokenArraysDisagree,
    DuplicateToken,
    EmbeddingMismatch,
    TurnMarkerNotControl,
    TemplateSyntax,

    // Which files belong together
    ShardNames,
    ShardCountUnsure,
    IndexStale,
    SplitKeysStale,
    BorrowedCopy,

    // What the tensors stand for
    PackedWeights,
    PackedWidthUnknown,
    Reshaped,
    NoWeights,
    PartOfModel,

    // What a loader refuses
    SafetensorsRefused,
    NulInName,
    UnknownArchitecture,
    KeyMissing,
    KeyType,
    KeyValue,
    TensorMissing,
    TensorUnexpected,
    ShapeContradictsKeys,
    NotFloats,
    BadVocabulary,
    BadAdapter,
    NoByteTokens,

    // A font
    BadFontTable,
};

/// The stable name in JSON, such as "shard-missing".
std::string_view problemKindName(ProblemKind kind);
std::vector<ProblemKind> allProblemKinds();

struct Problem {
    Severity severity;
    /// What is wrong. It names no flag and no menu: see `remedy`.
    QString message;
    std::optional<TensorIndex> tensor;
    /// Its number in the whole model, also in a slice.
    std::optional<uint64_t> expert;
    ProblemKind kind = ProblemKind::Other;

    /// With the severity that all problems of that kind have.
    static Problem of(ProblemKind kind, QString message, std::optional<TensorIndex> tensor = {},
                      std::optional<uint64_t> expert = {});

    Remedy remedy() const;
};

} // namespace tensorscope
