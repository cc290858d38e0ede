#pragma once

#include "gui/widgets/drawing.h"
#include "gui/widgets/heatmap/heatmap_layout.h"
#include "gui/widgets/tensor_selection.h"

namespace tensorscope::gui {

/// Which cells stand out. The others recede.
struct Emphasis {
    const TensorSelection* selection = nullptr;
    /// For each tensor, whether it passes a filter. Null without a filter.
    const std::vector<bool>* matches = nullptr;
    /// Its row's label and its layer's number are picked out.
    std::optional<HeatmapLayout::Hit> pointed = {};
};

/// The looks of one scene's cells. Each is asked for once, as a cell may hold hundreds of tensors.
class CellLooks {
public:
    struct Cell {
        CellLook look;
        bool isDamaged = false;
    };

    /// `cell` is one of the row's.
    const Cell& of(const HeatmapScene& scene, size_t panel, const ModelGrid::Row& row, const ModelGrid::Cell& cell);

private:
    std::map<std::pair<const ModelGrid::Row*, size_t>, std::vector<std::optional<Cell>>> m_rows;
    /// Cells are asked for row by row.
    std::pair<const ModelGrid::Row*, size_t> m_lastKey;
    std::vector<std::optional<Cell>>* m_lastRow = nullptr;
};

/// All that the painters of a heatmap's parts share.
struct HeatmapCanvas {
    QPainter& painter;
    const HeatmapScene& scene;
    const HeatmapFigures& figures;
    const HeatmapLayout& layout;
    /// The part of the layout that is in view. The labels, the margin and the layer numbers keep to its edges.
    QRect visible;
    const Theme& theme;
    Emphasis emphasis = {};

    /// Where cells can be seen, between the labels and the margin.
    int cellsLeft() const { return visible.left() + layout.gridLeft; }

    int cellsRight() const { return std::min(visible.right(), layout.size.width() - 1) - layout.marginWidth; }
};

void paintHeatmap(const HeatmapCanvas& canvas, CellLooks& looks);

/// The whole scene in about that room.
Drawing heatmapDrawing(const HeatmapScene& scene, QSize room, const QFont& font, const Theme& theme);

} // namespace tensorscope::gui
