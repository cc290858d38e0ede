#pragma once

#include <tensorscope/core/job.h>
#include <tensorscope/io/platform.h>
#include <tensorscope/transfer/detail/pieces.h>

// Compares a file on disk with what a plan and a journal say of it.

namespace tensorscope {

/// The checksum of a range of a file.
Result<uint64_t> checksumOf(const platform::File& file, ByteRange range, const std::stop_token& stop);

/// The pieces whose bytes in `file` are not the ones that were written. Progress is in bytes.
Result<std::vector<Piece>> damagedPieces(const platform::File& file, const std::vector<Piece>& pieces, Job& job);

/// Whether the bytes that no copy makes are right: the header, and zeros everywhere else.
Result<bool> hasFixedBytes(const platform::File& file, const OutputFile& planned, const std::stop_token& stop);
/// Writes those of them that are not right yet.
Status writeFixedBytes(const platform::File& file, const OutputFile& planned, const std::stop_token& stop);

/// The hash that the finished file must have, or an empty string.
const std::string& requiredHashOf(const OutputFile& planned);
/// The error for a file that has the hash `found` instead.
Failure wrongHashError(const OutputFile& planned, const std::string& found);

} // namespace tensorscope
