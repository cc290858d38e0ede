#pragma once

#include <tensorscope/core/byte_source.h>

namespace tensorscope {

/// True for 40 or 64 lower-case hexadecimal digits, the two lengths of git's hashes.
bool isGitHash(std::string_view text);

/// The hash that the Hub gives for a file: its SHA-256, else git's. Empty if there is none.
const std::string& publishedHashOf(const SourceInfo& file);

/// Whether `published` could be git's hash of a file of that length, rather than its SHA-256.
bool mayBeHashedByGit(std::string_view published, uint64_t length);

/// Hashes the first `length` bytes of `file` in the way that `published` was made, so that the two are equal if the
/// bytes are right. Progress is in bytes.
Result<std::string> hashLike(std::string_view published, const ByteSource& file, uint64_t length, Job& job);

} // namespace tensorscope
