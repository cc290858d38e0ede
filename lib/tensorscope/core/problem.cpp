#include <tensorscope/core/problem.h>

#include <algorithm>
#include <cassert>

namespace tensorscope {

namespace {

struct KindRecord {
    ProblemKind kind;
    /// Scripts rely on it, so it never changes.
    std::string_view name;
    Severity severity;
    Remedy remedy = Remedy::None;
};

constexpr KindRecord kindRecords[] = {
    {ProblemKind::Other, "other", Severity::Note},
    {ProblemKind::ShardMissing, "shard-missing", Severity::Error},
    {ProblemKind::ShardUnreadable, "shard-unreadable", Severity::Error},
    {ProblemKind::ShardMismatch, "shard-mismatch", Severity::Error},
    {ProblemKind::ShardsJoined, "shards-joined", Severity::Warning, Remedy::MergeShards},
    {ProblemKind::TensorCountMismatch, "tensor-count-mismatch", Severity::Error},
    {ProblemKind::IndexMismatch, "index-mismatch", Severity::Error},
    {ProblemKind::PartMissing, "part-missing", Severity::Error},
    {ProblemKind::SplitIntoParts, "split-into-parts", Severity::Note},
    {ProblemKind::Offline, "offline", Severity::Note},
    {ProblemKind::RangesIgnored, "ranges-ignored", Severity::Warning},
    {ProblemKind::HeaderDamaged, "header-damaged", Severity::Error},
    {ProblemKind::OldVersion, "old-version", Severity::Warning},
    {ProblemKind::BigEndian, "big-endian", Severity::Note},
    {ProblemKind::DuplicateKey, "duplicate-key", Severity::Warning},
    {ProblemKind::EmptyKey, "empty-key", Severity::Warning},
    {ProblemKind::NestedArray, "nested-array", Severity::Warning},
    {ProblemKind::BadAlignment, "bad-alignment", Severity::Warning},
    {ProblemKind::BadSplitKey, "bad-split-key", Severity::Warning},
    {ProblemKind::BadExpertRecord, "bad-expert-record", Severity::Error},
    {ProblemKind::DuplicateName, "duplicate-name", Severity::Warning},
    {ProblemKind::LongName, "long-name", Severity::Warning},
    {ProblemKind::TooManyDimensions, "too-many-dimensions", Severity::Warning},
    {ProblemKind::ShapeMisfit, "shape-misfit", Severity::Error},
    {ProblemKind::RowGroupMisfit, "row-group-misfit", Severity::Error},
    {ProblemKind::ScaleMisfit, "scale-misfit", Severity::Warning},
    {ProblemKind::UnknownType, "unknown-type", Severity::Warning},
    {ProblemKind::ReinterpretedType, "reinterpreted-type", Severity::Warning},
    {ProblemKind::RemovedType, "removed-type", Severity::Warning},
    {ProblemKind::ForkType, "fork-type", Severity::Note},
    {ProblemKind::MixedForks, "mixed-forks", Severity::Warning},
    {ProblemKind::Truncated, "truncated", Severity::Error},
    {ProblemKind::Overlap, "overlap", Severity::Error},
    {ProblemKind::Gap, "gap", Severity::Warning},
    {ProblemKind::UnusedBytes, "unused-bytes", Severity::Note},
    {ProblemKind::PaddingMissing, "padding-missing", Severity::Warning},
    {ProblemKind::NotANumber, "not-a-number", Severity::Error},
    {ProblemKind::Infinity, "infinity", Severity::Error},
    {ProblemKind::AllZeros, "all-zeros", Severity::Error},
    {ProblemKind::ValuesUnreadable, "values-unreadable", Severity::Error},
    {ProblemKind::ValuesUnchecked, "values-unchecked", Severity::Warning},
    {ProblemKind::HashMatches, "hash-matches", Severity::Note},
    {ProblemKind::HashMismatch, "hash-mismatch", Severity::Error},
    {ProblemKind::HashUnknown, "hash-unknown", Severity::Warning},
    {ProblemKind::ExpertsNeverRan, "experts-never-ran", Severity::Warning},
    {ProblemKind::NoImportance, "no-importance", Severity::Warning},
    {ProblemKind::BadImportance, "bad-importance", Severity::Error},
    {ProblemKind::UnfinishedEdit, "unfinished-edit", Severity::Error, Remedy::RestoreHeader},
    {ProblemKind::Outdated, "outdated", Severity::Warning},
    {ProblemKind::Edited, "edited", Severity::Warning},
    {ProblemKind::TokenIdOutOfRange, "token-id-out-of-range", Severity::Warning},
    {ProblemKind::TokenArraysDisagree, "token-arrays-disagree", Severity::Warning},
    {ProblemKind::DuplicateToken, "duplicate-token", Severity::Warning},
    {ProblemKind::EmbeddingMismatch, "embedding-mismatch", Severity::Warning},
    {ProblemKind::TurnMarkerNotControl, "turn-marker-not-control", Severity::Warning},
    {ProblemKind::TemplateSyntax, "template-syntax", Severity::Warning},
    {ProblemKind::ShardNames, "shard-names", Severity::Warning},
    {ProblemKind::ShardCountUnsure, "shard-count-unsure", Severity::Note},
    {ProblemKind::IndexStale, "index-stale", Severity::Warning},
    {ProblemKind::SplitKeysStale, "split-keys-stale", Severity::Warning, Remedy::DropSplitKeys},
    {ProblemKind::BorrowedCopy, "borrowed-copy", Severity::Note},
    {ProblemKind::PackedWeights, "packed-weights", Severity::Note},
    {ProblemKind::PackedWidthUnknown, "packed-width-unknown", Severity::Note},
    {ProblemKind::Reshaped, "reshaped", Severity::Note},
    {ProblemKind::NoWeights, "no-weights", Severity::Note},
    {ProblemKind::PartOfModel, "part-of-model", Severity::Note},
    {ProblemKind::SafetensorsRefused, "safetensors-refused", Severity::Warning},
    {ProblemKind::NulInName, "nul-in-name", Severity::Warning},
    {ProblemKind::UnknownArchitecture, "unknown-architecture", Severity::Warning},
    {ProblemKind::KeyMissing, "key-missing", Severity::Warning, Remedy::SetKey},
    {ProblemKind::KeyType, "key-type", Severity::Warning, Remedy::SetKey},
    {ProblemKind::KeyValue, "key-value", Severity::Warning, Remedy::SetKey},
    {ProblemKind::TensorMissing, "tensor-missing", Severity::Warning},
    {ProblemKind::TensorUnexpected, "tensor-unexpected", Severity::Warning},
    {ProblemKind::ShapeContradictsKeys, "shape-contradicts-keys", Severity::Warning},
    {ProblemKind::NotFloats, "not-floats", Severity::Warning},
    {ProblemKind::BadVocabulary, "bad-vocabulary", Severity::Warning},
    {ProblemKind::BadAdapter, "bad-adapter", Severity::Warning},
    {ProblemKind::NoByteTokens, "no-byte-tokens", Severity::Note},
    {ProblemKind::BadFontTable, "bad-font-table", Severity::Error},
};

const KindRecord& recordOf(ProblemKind kind) {
    const KindRecord* found = std::find_if(std::begin(kindRecords), std::end(kindRecords),
                                           [&](const KindRecord& record) { return record.kind == kind; });
    assert(found != std::end(kindRecords));
    return *found;
}

} // namespace

std::string_view severityName(Severity severity) {
    switch (severity) {
    case Severity::Note: return "note";
    case Severity::Warning: return "warning";
    case Severity::Error: break;
    }
    return "error";
}

QString severityTitle(Severity severity) {
    switch (severity) {
    case Severity::Note: return Tr::tr("Note");
    case Severity::Warning: return Tr::tr("Warning");
    case Severity::Error: break;
    }
    return Tr::tr("Error");
}

std::string_view problemKindName(ProblemKind kind) {
    return recordOf(kind).name;
}

std::vector<ProblemKind> allProblemKinds() {
    std::vector<ProblemKind> kinds;
    for (const KindRecord& record : kindRecords)
        kinds.push_back(record.kind);
    return kinds;
}

Problem Problem::of(ProblemKind kind, QString message, std::optional<TensorIndex> tensor,
                    std::optional<uint64_t> expert) {
    return {.severity = recordOf(kind).severity,
            .message = std::move(message),
            .tensor = tensor,
            .expert = expert,
            .kind = kind};
}

Remedy Problem::remedy() const {
    return recordOf(kind).remedy;
}

} // namespace tensorscope
