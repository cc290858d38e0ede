#include <tensorscope/core/limits.h>
#include <tensorscope/formats/detail/shard_readers.h>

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
    const auto number = findUnsigned(other.metadata, "split.no");
    return number && *number + 1 != other.shard.number ? fillIn("split.no: %1 ≠ %2", *number, other.shard.number - 1)
                                                       : QString();
}

void reportMissing(Checkpoint& checkpoint) {
    std::vector<bool> present(checkpoint.shardCount + 1);
    for (const Shard& shard : checkpoint.shards)
        present[std::min(shard.number, checkpoint.shardCount)] = true;
    QStringList missing;
    for (uint32_t number = 1; number <= checkpoint.shardCount; ++number)
        if (!present[number])
            missing << QString::number(number);
    if (missing.isEmpty())
        return;
    checkpoint.complete = false;
    checkpoint.problems.push_back(
        {Severity::Error,
         fillIn(
             Tr::tr(
                 "Missing shard %1 of %2. Its tensors are not shown. Shards belong in one folder, named NAME-00001-of-%3 and so on."),
             formatSome(missing, 8), checkpoint.shardCount,
             QString::number(checkpoint.shardCount).rightJustified(5, '0'))});
}

} // namespace

QString shardLabel(const Checkpoint& checkpoint, const Shard& shard) {
    const QString name = printable(shard.source ? shard.source->info().fileName : shard.address);
    return checkpoint.shardCount > 1 ? fillIn(Tr::tr("%1 (shard %2 of %3)"), name, shard.number, checkpoint.shardCount)
                                     : name;
}

Checkpoint assemble(std::vector<ParsedShard> shards, uint32_t expectedShards) {
    Checkpoint checkpoint{.format = shards.front().format, .shardCount = expectedShards};
    for (ParsedShard& parsed : shards) {
        const uint32_t index = checkpoint.shards.size();
        const TensorIndex first = checkpoint.tensors.size();
        checkpoint.shards.push_back(parsed.shard);
        checkpoint.complete &= parsed.complete;
        for (Problem& problem : parsed.problems) {
            if (expectedShards > 1 && problem.severity == Severity::Error)
                problem.message.prepend(shardLabel(checkpoint, parsed.shard) + ": ");
            if (index == 0 || problem.severity == Severity::Error || checkpoint.format != Format::Gguf)
                checkpoint.problems.push_back(problem);
        }
        if (const QString reason = disagreement(shards.front(), parsed); !reason.isEmpty()) {
            checkpoint.complete = false;
            checkpoint.problems.push_back(
                {Severity::Error,
                 fillIn(Tr::tr("%1 does not match the other shards (%2). It is from a different model or was renamed."),
                        shardLabel(checkpoint, parsed.shard), reason)});
        }
        for (Tensor& tensor : parsed.tensors)
            tensor.shard = index;
        if (first == 0)
            checkpoint.tensors = std::move(parsed.tensors);
        else
            std::move(parsed.tensors.begin(), parsed.tensors.end(), std::back_inserter(checkpoint.tensors));
        if (parsed.complete)
            diagnoseLayout(checkpoint, index, first, checkpoint.tensors.size(), parsed.end);
        else
            std::for_each(checkpoint.tensors.begin() + first, checkpoint.tensors.end(),
                          [](Tensor& tensor) { tensor.integrity = Integrity::Truncated; });
    }
    checkpoint.metadata = std::move(shards.front().metadata);
    reportMissing(checkpoint);

    const auto promised = findUnsigned(checkpoint.metadata, "split.tensors.count");
    if (checkpoint.complete && expectedShards > 1 && promised && *promised != checkpoint.tensors.size())
        checkpoint.problems.push_back(
            {Severity::Error,
             fillIn(
                 Tr::tr(
                     "The shards hold %1 tensors but split.tensors.count says %2. They may be from different models."),
                 checkpoint.tensors.size(), *promised)});
    diagnoseContent(checkpoint);
    return checkpoint;
}

} // namespace tensorscope
