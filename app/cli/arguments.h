#pragma once

#include <optional>
#include <string>
#include <vector>

namespace tensorscope::cli {

/// Every flag of every command, as typed.
struct Arguments {
    using Strings = std::vector<std::string>;

    std::string source;
    /// The positional arguments after the source.
    Strings rest;
    std::string output;
    std::string format;
    bool json = false;
    bool csv = false;
    bool markdown = false;
    bool force = false;
    bool dryRun = false;

    Strings match;
    Strings names;
    Strings types;
    Strings exclude;
    std::string layers;
    std::string experts;
    bool all = false;

    std::optional<int> workers;
    std::string speedLimit;
    std::string retryFor;
    bool keepTrits = false;
    std::vector<std::pair<std::string, std::string>> takes;
    bool addMissing = false;
    std::string splitSize;
    std::string savePlan;
    Strings set;
    Strings setFile;
    Strings remove;

    int threads = 0;
    bool values = false;
    bool sample = false;
    bool hash = false;
    std::string recipe;
    std::string revision;
    int limit = 30;
    bool anyFormat = false;

    int size = 32;
    int face = 0;
    std::string licence;
    std::string sourceFont;
};

} // namespace tensorscope::cli
