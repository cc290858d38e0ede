#pragma once

#include <tensorscope/core/metadata.h>
#include <tensorscope/transfer/requests.h>

namespace tensorscope {

/// A key keeps its type, unless llama.cpp needs another. A new one has the type that it is known by, or else is a
/// string. KEY:TYPE, as in `llama.block_count:u32`, overrules all that.
/// KEY[INDEX] sets one item of an array. A special token's id is a u32, and may be given as the token's text; a token's
/// type may be given by its name.
Result<Metadata> editedMetadata(Metadata metadata, const std::vector<MetadataEdit>& edits);
/// The same for a model, whose split keys may be removed if they are left over. Removing one removes all three.
Result<Metadata> editedMetadataOf(const Checkpoint& model, std::vector<MetadataEdit> edits);

/// The edit's key without its `:TYPE` or `[INDEX]`, unless the model has a key of that very name.
std::string plainKeyOf(const MetadataEdit& edit, const Metadata& original);

/// The shortest edits that do to `original` what `edits` and then `next` do. Removals come first, as on the command
/// line, and no key or item is set twice. `edits` must be a result of this function, or empty. Fails where `next`
/// would.
Result<std::vector<MetadataEdit>> withEdit(const Metadata& original, std::vector<MetadataEdit> edits,
                                           const MetadataEdit& next);

/// The edits that leave `key` as it is in `original`.
std::vector<MetadataEdit> withoutEditsOf(const Metadata& original, std::vector<MetadataEdit> edits,
                                         const std::string& key);

/// One printable line: "Set general.name to Renamed", or "Remove general.url".
QString describeEdit(const MetadataEdit& edit);

} // namespace tensorscope
