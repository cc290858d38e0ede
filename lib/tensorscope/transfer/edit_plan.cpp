#include <tensorscope/analysis/loader_health.h>
#include <tensorscope/formats/gguf_writer.h>
#include <tensorscope/transfer/detail/output_tensor.h>
#include <tensorscope/transfer/planning.h>

namespace tensorscope {

Result<TransferPlan> planEdit(const Checkpoint& checkpoint, const EditRequest& request) {
    if (checkpoint.format != Format::Gguf)
        return fail(ErrorCode::Unsupported,
                    Tr::tr("Only GGUF metadata can be edited. Export the tensors to GGUF first."), checkpoint.address);
    const Shard& first = checkpoint.shards.front();
    // The data of a cut header would start at the very end of the file.
    const bool headerIsCut =
        !checkpoint.complete && first.source && first.dataStart == first.source->size() && checkpoint.shardCount == 1;
    const bool hasAllKeys =
        first.number == 1 && !headerIsCut && (checkpoint.complete || findValue(checkpoint.metadata, "split.count"));
    if (!hasAllKeys)
        return fail(
            ErrorCode::Damaged,
            Tr::tr("A shard or part of a header is missing, so the result would be incomplete. Nothing was written."),
            checkpoint.address);
    if (checkpoint.shardCount > 1 &&
        (first.bigEndian || (checkpoint.shards.size() > 1 && checkpoint.shards[1].source == first.source)))
        return fail(ErrorCode::Unsupported, Remedy::MergeShards,
                    Tr::tr("The first shard cannot be rewritten alone. A merged copy of the model can be edited."),
                    checkpoint.address);

    TS_ASSIGN(Metadata metadata, editedMetadataOf(checkpoint, request.edits));
    // The records of expert slices have to fit as they will be written, which also lets an edit mend one.
    const Checkpoint edited{.address = checkpoint.address, .metadata = metadata};
    const ExpertRecords experts(edited);
    std::vector<OutputTensor> tensors;
    for (TensorIndex i = 0; i < checkpoint.tensors.size() && checkpoint.tensors[i].shard == 0; ++i) {
        TS_ASSIGN(tensors.emplace_back(), encodeTensor(checkpoint, experts, i, Encoding::Gguf));
    }
    TransferPlan plan{.output = request.output};
    plan.addSourcesOf(checkpoint);
    plan.warnings = newFaults(checkpoint, metadata);
    if (checkpoint.shardCount > 1)
        plan.notes << fillIn(
            Tr::tr("Only the first of %1 shards is written. Use it in place of %2, beside the other shards."),
            checkpoint.shardCount, printable(checkpoint.origin().fileName));
    TS_TRY(addGgufFiles(plan, std::move(metadata), std::move(tensors), 0));
    return plan;
}

} // namespace tensorscope
