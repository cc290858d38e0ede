#pragma once

#include <tensorscope/core/checkpoint.h>
#include <tensorscope/core/json_writer.h>

namespace tensorscope {

/// A map leaves out the metadata arrays with more items than this.
constexpr uint64_t longestMappedArray = 64;

/// The frozen JSON shape of docs/formats.md. Refuses a model that is not whole, as the map could not say so.
Result<std::string> writeTensorMap(const Checkpoint& checkpoint);
/// Tells a map by its first bytes, as it is written here and by the reference program.
bool startsLikeTensorMap(std::string_view text);
bool looksLikeTensorMap(const Json& json);
Result<Checkpoint> readTensorMap(const Json& json);

/// The fields that a map and `ls --json` share, written into an open object.
void writeTensorFields(JsonWriter& json, const Checkpoint& checkpoint, const Tensor& tensor);

} // namespace tensorscope
