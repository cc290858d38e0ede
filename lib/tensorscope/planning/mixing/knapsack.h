#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <span>
#include <vector>

namespace tensorscope {

/// Takes one option of each item, for the least harm within a number of bytes.
class Knapsack {
public:
    struct Option {
        uint64_t bytes = 0;
        double harm = 0;
    };

    using Item = std::vector<Option>;

    /// How far below its budget a result may stay, unless the options leave no other way.
    static constexpr double mostUnusedShare = 0.009;

    /// No item is empty, and all bytes together fit 64 bits. Of equal options, the first is taken.
    explicit Knapsack(std::span<const Item> items);

    /// The least harm for each size, from the smallest choice to the least harmful one. Each point can be had; a size
    /// between two of them can be a little worse than the line that joins them.
    std::vector<Option> frontier() const;

    uint64_t leastBytes() const { return m_least.bytes; }

    /// For each item, the position of its option. Empty if not even the smallest ones fit.
    /// It is the best choice for a few dozen items. For more, the search ends after a fixed amount of work.
    std::optional<std::vector<size_t>> solve(uint64_t budget) const;

private:
    class Search;

    struct Rung : Option {
        size_t position = 0;
    };

    /// From one rung of an item to a higher one.
    struct Step {
        uint32_t item;
        uint32_t from;
        uint32_t to;
        uint64_t bytes;
        double relief;

        double yield() const { return relief / double(bytes); }
    };

    void addStepsOf(uint32_t item);

    /// For each item, the options that have less harm than all smaller ones, from the smallest up.
    std::vector<std::vector<Rung>> m_ladders;
    /// Along the lower convex hull of each ladder, with the most relief for a byte first.
    std::vector<Step> m_steps;
    Option m_least;
};

} // namespace tensorscope
