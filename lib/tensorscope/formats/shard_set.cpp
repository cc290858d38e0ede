#include <tensorscope/formats/detail/shard_readers.h>

#include <cassert>

namespace tensorscope {

namespace {

/// Why `other` cannot be a shard of the same model as `first`; empty if it can.
QString disagreement(const ParsedShard& first, const ParsedShard& other) {
    if (first.format != other.format)
        return Tr::tr("format");
    for (const char* key : {"split.count", "split.tensors.count", "general.architecture", "general.name"}) {
        const Value* expected = findValue(first.metadata, key);
        const Value* found = findValue(other.metadata, key);
        if (expected && found && expected->preview() != found->preview())
            return fillIn("%1: %2 ≠ %3", key, found->preview(), expected->preview());
    }
    // The key counts from 0, and file names from 1.
    const uint64_t expectedIndex = other.shard.number - 1;
    const std::optional<uint64_t> index = findUnsigned(other.metadata, "split.no");
    if (index && *index != expectedIndex)
        return fillIn("split.no: %1 ≠ %2", *index, expectedIndex);
    return {};
}

void checkBelongs(Checkpoint& checkpoint, const ParsedShard& first, const ParsedShard& other) {
    const QString reason = disagreement(first, other);
    if (reason.isEmpty())
        return;
    checkpoint.complete = false;
    const QString pattern =
        Tr::tr("%1 does not match the other shards (%2). It is from a different model or was renamed.");
    checkpoint.problems.push_back(
        Problem::of(ProblemKind::ShardMismatch, fillIn(pattern, shardLabel(checkpoint, other.shard), reason)));
}

/// `parsed` is the checkpoint's last shard.
void takeProblems(Checkpoint& checkpoint, const ParsedShard& parsed) {
    // The notes and warnings of a GGUF shard, such as its byte order, are those of the first again.
    const bool repeatsFirst = checkpoint.shards.size() > 1 && checkpoint.format == Format::Gguf;
    for (Problem problem : parsed.problems) {
        const bool isAboutShard =
            problem.severity == Severity::Error || problem.kind == ProblemKind::SafetensorsRefused;
        if (isAboutShard && checkpoint.shardCount > 1)
            problem.message.prepend(shardLabel(checkpoint, parsed.shard) + ": ");
        const bool isAboutAccess = problem.kind == ProblemKind::Offline || problem.kind == ProblemKind::BorrowedCopy;
        const bool isKnown = isAboutAccess && std::ranges::count(checkpoint.problems, problem.kind, &Problem::kind) > 0;
        if (isAboutShard || (isAboutAccess ? !isKnown : !repeatsFirst))
            checkpoint.problems.push_back(std::move(problem));
    }
}

/// `parsed` is the checkpoint's last shard.
void takeTensors(Checkpoint& checkpoint, ParsedShard& parsed) {
    const uint32_t shard = checkpoint.shards.size() - 1;
    for (Tensor& tensor : parsed.tensors) {
        tensor.shard = shard;
        // A header that is cut off has no data behind it.
        if (!parsed.complete)
            tensor.integrity = Integrity::Truncated;
    }
    const TensorIndex first = checkpoint.tensors.size();
    if (checkpoint.tensors.empty())
        checkpoint.tensors = std::move(parsed.tensors);
    else
        std::move(parsed.tensors.begin(), parsed.tensors.end(), std::back_inserter(checkpoint.tensors));
    if (parsed.complete)
        diagnoseLayout(checkpoint, shard, first, checkpoint.tensors.size(), parsed.end);
}

void reportMissing(Checkpoint& checkpoint, const QStringList& absentNames) {
    constexpr qsizetype mostNamed = 8;
    constexpr int digitsInNames = 5;
    std::vector<bool> isPresent(checkpoint.shardCount + 1);
    for (const Shard& shard : checkpoint.shards)
        isPresent[std::min(shard.number, checkpoint.shardCount)] = true;
    QStringList missing;
    for (uint32_t number = 1; number <= checkpoint.shardCount; ++number)
        if (!isPresent[number])
            missing << QString::number(number);
    if (missing.isEmpty())
        return;

    checkpoint.complete = false;
    QString message = fillIn(Tr::tr("Missing shard %1 of %2. Its tensors are not shown."),
                             formatSome(missing, mostNamed), checkpoint.shardCount);
    if (!absentNames.isEmpty()) {
        message += ' ' + fillIn(Tr::tr("Not found: %1."), formatSome(absentNames));
    } else if (checkpoint.format == Format::Gguf) {
        const QString paddedCount = QString::number(checkpoint.shardCount).rightJustified(digitsInNames, '0');
        message += ' ' + fillIn(Tr::tr("Shards belong in one folder, named NAME-00001-of-%1 and so on."), paddedCount);
    }
    checkpoint.problems.push_back(Problem::of(ProblemKind::ShardMissing, message));
}

void checkTensorCount(Checkpoint& checkpoint) {
    const std::optional<uint64_t> promised = findUnsigned(checkpoint.metadata, "split.tensors.count");
    if (!promised || *promised == checkpoint.tensors.size())
        return;
    const QString pattern =
        Tr::tr("The shards hold %1 tensors but split.tensors.count says %2. They may be from different models.");
    checkpoint.problems.push_back(
        Problem::of(ProblemKind::TensorCountMismatch, fillIn(pattern, checkpoint.tensors.size(), *promised)));
}

/// A program that merged or rewrote a split model may have copied its first shard's keys.
bool hasStaleSplitKeys(const std::vector<ParsedShard>& shards) {
    const ParsedShard& only = shards.front();
    const bool claimsToBeFirst = findUnsigned(only.metadata, "split.count").value_or(0) > 1 &&
                                 findUnsigned(only.metadata, "split.no").value_or(0) == 0;
    const bool holdsAll =
        !only.tensors.empty() && findUnsigned(only.metadata, "split.tensors.count") == only.tensors.size();
    return shards.size() == 1 && only.complete && claimsToBeFirst && holdsAll;
}

Problem staleSplitKeysProblem(const ParsedShard& only) {
    const QString pattern = Tr::tr("The file is whole, with all %1 tensors, but its split keys are left over and call "
                                   "it the first of %2 shards. llama.cpp then looks for the others, and stops.");
    return Problem::of(ProblemKind::SplitKeysStale, fillIn(pattern, formatCount(only.tensors.size()),
                                                           findUnsigned(only.metadata, "split.count").value_or(0)));
}

} // namespace

QString shardLabel(const Checkpoint& checkpoint, const Shard& shard) {
    QString name = printable(shard.source ? shard.source->info().fileName : shard.address);
    if (checkpoint.shardCount <= 1)
        return name;
    return fillIn(Tr::tr("%1 (shard %2 of %3)"), name, shard.number, checkpoint.shardCount);
}

Checkpoint assemble(std::vector<ParsedShard> shards, uint32_t expectedShards, const QStringList& absentNames) {
    assert(!shards.empty());
    Checkpoint checkpoint{.format = shards.front().format, .shardCount = expectedShards};
    if (hasStaleSplitKeys(shards)) {
        checkpoint.shardCount = 1;
        shards.front().shard.number = 1;
        checkpoint.problems.push_back(staleSplitKeysProblem(shards.front()));
    }
    for (ParsedShard& parsed : shards) {
        checkpoint.shards.push_back(parsed.shard);
        if (!parsed.complete)
            checkpoint.complete = false;
        takeProblems(checkpoint, parsed);
        checkBelongs(checkpoint, shards.front(), parsed);
        takeTensors(checkpoint, parsed);
    }
    checkpoint.metadata = std::move(shards.front().metadata);

    reportMissing(checkpoint, absentNames);
    if (checkpoint.complete && checkpoint.shardCount > 1)
        checkTensorCount(checkpoint);
    diagnoseContent(checkpoint);
    return checkpoint;
}

} // namespace tensorscope
