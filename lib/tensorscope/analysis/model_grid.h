#pragma once

#include <tensorscope/model/tensor_role.h>

namespace tensorscope {

/// A model as layers across and roles down: what a heatmap draws, without any geometry.
struct ModelGrid {
    struct Cell {
        uint32_t column;
        /// Several where experts are stored one by one.
        TensorIndices tensors;
    };

    struct Row {
        QString label;
        RoleGroup group = RoleGroup::Other;
        uint64_t bytes = 0;
        /// By column; a layer without this role has none.
        std::vector<Cell> cells;
        /// Its tensors are routed experts.
        bool holdsExperts = false;
        /// Of norms, biases or other tiny tensors. Only `flowGridOf` sets it.
        bool isMinor = false;

        /// The cells in the columns from `first` up to `end`.
        std::span<const Cell> cellsBetween(uint32_t first, uint32_t end) const;
    };

    /// One of the stacks that share a band.
    struct Section {
        QString title;
        uint32_t firstColumn = 0;
    };

    struct Band {
        /// The stack's prefix. Empty for the strip of tensors outside any stack.
        QString title;
        /// The layer number of each column. Empty in the strip, whose columns mean nothing.
        std::vector<uint32_t> layers;
        uint32_t columns = 0;
        std::vector<Row> rows;
        /// Stacks that are nested in others stand side by side, each counting its own layers. Empty for a single one.
        std::vector<Section> sections;
        /// The minor rows as one, if there are several. Only `flowGridOf` sets it.
        std::optional<Row> folded;

        bool isStack() const { return !layers.empty(); }
    };

    /// From `gridOf`: the strip first, then the stacks from the largest down.
    std::vector<Band> bands;
    uint64_t bytes = 0;
};

ModelGrid gridOf(const Checkpoint& checkpoint);

} // namespace tensorscope
