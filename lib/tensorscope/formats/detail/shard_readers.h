#pragma once

#include <tensorscope/core/checkpoint.h>
#include <tensorscope/formats/detail/prefix_reader.h>

namespace tensorscope {

/// One shard as read, before it joins its set.
struct ParsedShard {
    Format format = Format::Gguf;
    Shard shard;
    Metadata metadata;
    std::vector<Tensor> tensors;
    /// Not yet about any one tensor.
    std::vector<Problem> problems;
    bool complete = true;
    /// Where this shard ends in its file: at the end, unless another follows.
    uint64_t end = 0;
};

/// Several shards where they were joined into one file.
Result<std::vector<ParsedShard>> readGguf(PrefixReader prefix, Cache* cache, const std::stop_token& stop);
Result<ParsedShard> readSafetensors(PrefixReader& prefix);
Result<ParsedShard> readPack(PrefixReader& prefix);

/// That format has no magic: it starts with a count, and the length and the letters of a tensor's name.
bool startsLikeOldImatrix(std::string_view start);
/// Reads between the values, all through the file.
Result<ParsedShard> readOldImatrix(const PrefixReader& prefix, const std::stop_token& stop);

/// Gives each tensor of one shard its type and size. Where forks share an id, the gaps between tensors decide.
void settleTypes(std::span<Tensor> tensors, uint64_t alignment, uint64_t dataBytes);
/// The positions of `tensors` by offset.
std::vector<uint32_t> inStoredOrder(std::span<const Tensor> tensors);

/// Joins shards, given in order, and finds all that is wrong with them. `absentNames` are the files that were looked
/// for in vain.
Checkpoint assemble(std::vector<ParsedShard> shards, uint32_t expectedShards, const QStringList& absentNames = {});
/// Marks and reports what overlaps or lies past the end of one shard, whose tensors are `first` up to `last`.
void diagnoseLayout(Checkpoint& checkpoint, uint32_t shard, TensorIndex first, TensorIndex last, uint64_t end);
/// Reports repeated names, doubtful types and whatever else llama.cpp's loader would refuse.
void diagnoseContent(Checkpoint& checkpoint);
/// "Shard 2 of 7 (name)", or just the file's name.
QString shardLabel(const Checkpoint& checkpoint, const Shard& shard);

} // namespace tensorscope
