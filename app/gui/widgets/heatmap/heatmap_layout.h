#pragma once

#include "gui/widgets/heatmap/colouring.h"

#include <tensorscope/analysis/model_grid.h>

#include <QRect>

namespace tensorscope::gui {

/// One grid, coloured once or several times side by side.
struct HeatmapScene {
    struct Panel {
        QString title;
        Colouring colouring;
    };

    std::shared_ptr<const ModelGrid> grid;
    std::vector<Panel> panels;
    std::vector<Legend> legends;
    /// Rows are as tall as their share of the bytes.
    bool sizedByBytes = false;
    /// Each row has its share of the bytes beside it.
    bool showsShares = true;
};

/// Where everything of a scene goes, for a given room. It points into the scene's grid, which must outlive it.
///
/// From the left: the titles of the groups of roles, the rows' labels, the panels, and each row's share of the bytes.
class HeatmapLayout {
public:
    struct Band {
        const ModelGrid::Band* band;
        int top;
        /// Of the layer numbers above the rows.
        int axisHeight;
        double columnWidth;
    };

    struct Row {
        const ModelGrid::Row* row;
        /// A position in `bands`.
        size_t band;
        int top;
        int height;
        /// It is the first of a group of roles in a stack.
        bool startsGroup;
    };

    /// A cell; or with no column a row's label, and with no row a layer's.
    struct Hit {
        size_t band;
        /// A position in `rows`, which runs through all bands.
        std::optional<size_t> row;
        std::optional<uint32_t> column;
        size_t panel = 0;
    };

    HeatmapLayout() = default;
    /// Rows shrink to fit the room's height as far as they stay legible. The result may still be larger than the room.
    HeatmapLayout(const HeatmapScene& scene, QSize room, const QFont& baseFont);

    int panelLeft(size_t panel) const { return gridLeft + int(panel) * (panelWidth + panelGap); }

    int columnLeft(const Band& band, size_t panel, uint32_t column) const {
        return panelLeft(panel) + int(column * band.columnWidth);
    }

    /// The columns from `first` up to `end`.
    QRect cellsRect(const Row& row, size_t panel, uint32_t first, uint32_t end) const;
    /// The columns that reach between two positions, as first and end.
    std::pair<uint32_t, uint32_t> columnsBetween(const Band& band, size_t panel, int left, int right) const;
    /// The rows that reach between two heights.
    std::span<const Row> rowsBetween(int top, int bottom) const;

    std::optional<Hit> hitAt(QPoint point) const;
    /// The rectangle that a hit stands for: its cell, or its whole row or layer.
    QRect extentOf(const Hit& hit) const;
    TensorIndices tensorsIn(const QRect& area) const;

    static constexpr int margin = 12;
    static constexpr int panelGap = 14;

    QFont font;
    QSize size;
    int lineHeight = 0;
    /// Of the groups' titles. Zero where the room is too narrow for them.
    int groupWidth = 0;
    /// Where the first panel starts.
    int gridLeft = 0;
    int panelWidth = 0;
    /// Of the shares of the bytes. Zero with several panels.
    int shareWidth = 0;
    size_t panelCount = 0;
    std::vector<Band> bands;
    /// From the top down.
    std::vector<Row> rows;

private:
    /// For the rows of stacks.
    struct RowHeights {
        int each = 0;
        /// Added to that, divided among the rows by their share of the model's bytes.
        int sharedByBytes = 0;
    };

    void placeColumns(const HeatmapScene& scene, int width);
    void placeRows(const HeatmapScene& scene, const RowHeights& heights);
    /// Returns where the band ends.
    int placeBand(const ModelGrid::Band& band, int top, const RowHeights& heights, uint64_t modelBytes);
    /// A whole number, which is out of the band's range if `x` is beside the panel.
    double columnAt(const Band& band, size_t panel, int x) const;
    /// A hit that has no column yet.
    std::optional<Hit> rowOrAxisAt(int y) const;
};

} // namespace tensorscope::gui
