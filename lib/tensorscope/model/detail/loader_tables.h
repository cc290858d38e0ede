#pragma once

#include <tensorscope/core/metadata.h>

// What llama.cpp's loader asks for, as packaging/loader_facts.py prints it. Lists are words parted by spaces.

namespace tensorscope {

/// A tensor is named without "blk.N." and ".weight", with # for any other number. After a colon comes its shape, a
/// letter for each dimension:
///
///     E the embedding    F the feed-forward length   Q heads x key length     K key-value heads x key length
///     V the vocabulary   G that of an expert         O heads x value length   W key-value heads x value length
///     X the experts      H the key length            U Q + K + W              T E + 2 W
///     C the context      R half of the rotated length                         ? something else
struct ArchitectureRow {
    std::string_view name;
    /// Beside those that every architecture needs. One that starts with a dot follows the architecture's name.
    std::string_view neededKeys;
    /// The others that it reads, beside those that every architecture does.
    std::string_view optionalKeys;
    std::string_view neededOnce;
    std::string_view neededInEachLayer;
    /// Groups parted by "|". A layer that has one tensor of a group needs all.
    std::string_view neededTogether;
    std::string_view allowed;
};

constexpr std::string_view lettersOfFeedForward = "F";
constexpr std::string_view lettersOfHeads = "QOKWUT";

struct KeyRow {
    /// One that starts with a dot follows the architecture's name.
    std::string_view name;
    ValueType type;
    /// llama.cpp reads it in every architecture, and stops if it has another type.
    bool isRead;
    bool mayBeArray;
};

struct LoaderTables {
    /// The month of the newest version that they describe.
    std::string_view month;
    std::span<const ArchitectureRow> architectures;
    std::span<const KeyRow> keys;
    std::string_view tokenizers;
    std::string_view preTokenizers;
};

LoaderTables loaderTables();

/// Null for one that llama.cpp does not have.
const ArchitectureRow* loaderArchitecture(std::string_view name);
std::vector<std::string_view> wordsOf(std::string_view list, char separator = ' ');
bool isAmong(std::string_view word, std::string_view list);

} // namespace tensorscope
