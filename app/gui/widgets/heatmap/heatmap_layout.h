#pragma once

#include "gui/widgets/heatmap/heatmap_scene.h"

#include <QRect>

namespace tensorscope::gui {

/// Where everything of a scene goes, for a given room. It points into the scene's grid, which must outlive it.
///
/// From the left: the rows' labels, the panels, and the margin. From the top: the headings, and then for each band its
/// layer numbers, its rows, and its layers' bits.
class HeatmapLayout {
public:
    enum class MinorRows { Folded, Open };

    struct Band {
        const ModelGrid::Band* band;
        int top;
        /// Of the layer numbers above the rows.
        int axisHeight;
        /// Where its rows end.
        int bottom;
        /// Of the layers' bits below the rows.
        int bitsHeight;
        double columnWidth;
    };

    struct Row {
        enum class Kind {
            Plain,
            /// It holds all minor rows of its band.
            Folded,
            /// It has no cells, and the minor rows follow.
            Opened,
        };

        const ModelGrid::Row* row;
        /// A position in `bands`.
        size_t band;
        int top;
        int height;
        Kind kind;
        /// Its group's title stands above it.
        bool hasHeading;

        std::span<const ModelGrid::Cell> cellsBetween(uint32_t first, uint32_t end) const;
    };

    /// A cell; or with no column a row's label, and with no row a layer's.
    struct Hit {
        size_t band;
        /// A position in `rows`, which runs through all bands.
        std::optional<size_t> row;
        std::optional<uint32_t> column;
        size_t panel = 0;

        bool operator==(const Hit&) const = default;
    };

    HeatmapLayout() = default;
    /// Rows shrink to fit the room's height as far as they stay legible. The result may still be larger than the room.
    HeatmapLayout(const HeatmapScene& scene, const HeatmapFigures& figures, QSize room, const QFont& baseFont,
                  MinorRows minorRows = MinorRows::Folded);

    int panelLeft(size_t panel) const { return gridLeft + int(panel) * (panelWidth + panelGap); }

    int columnLeft(const Band& band, size_t panel, uint32_t column) const {
        return panelLeft(panel) + int(column * band.columnWidth + roundingTolerance);
    }

    /// The columns from `first` up to `end`.
    QRect cellsRect(const Row& row, size_t panel, uint32_t first, uint32_t end) const;
    /// The columns that reach between two positions, as first and end.
    std::pair<uint32_t, uint32_t> columnsBetween(const Band& band, size_t panel, int left, int right) const;
    /// The rows that reach between two heights.
    std::span<const Row> rowsBetween(int top, int bottom) const;
    /// The stack whose layer numbers stay at the top of a view that starts at this height. Null if there is none.
    const Band* stackScrolledInto(int top) const;

    std::optional<Hit> hitAt(QPoint point) const;
    /// The rectangle that a hit stands for: its cell, or its whole row or layer.
    QRect extentOf(const Hit& hit) const;
    TensorIndices tensorsIn(const QRect& area) const;

    static constexpr int margin = space::large;
    static constexpr int panelGap = space::large;
    /// Between the labels and the cells, and between the cells and the margin.
    static constexpr int gridGap = space::medium;

    QFont font;
    /// For rows that are too thin for the other.
    QFont smallFont;
    QSize size;
    /// The height from which rows have their comfortable size and their groups' titles.
    int comfortableHeight = 0;
    int lineHeight = 0;
    /// Of the panels' titles and the margin's headings.
    int headerHeight = 0;
    /// Where the first panel starts.
    int gridLeft = 0;
    int panelWidth = 0;
    /// Of all that is right of the last panel.
    int marginWidth = 0;
    size_t panelCount = 0;
    std::vector<Band> bands;
    /// From the top down.
    std::vector<Row> rows;

private:
    static constexpr double roundingTolerance = 1e-7;

    struct Density {
        int thinnestRow = 0;
        bool hasHeadings = false;
        /// For each byte, or parameter, of a row.
        double heightPerUnit = 0;
    };

    struct Content {
        const HeatmapScene& scene;
        const HeatmapFigures& figures;
        MinorRows minorRows;

        double unitsOf(const ModelGrid::Row& row) const;
    };

    void placeColumns(const Content& content, int width);
    Density densityFor(const Content& content, int height);
    /// The largest `heightPerUnit` with which the rows as they are placed grow by no more than `spare`.
    double heightPerUnit(const Content& content, int thinnestRow, int spare) const;
    /// Returns the height.
    int placeRows(const Content& content, const Density& density);
    /// Returns where the band ends.
    int placeBand(const Content& content, const ModelGrid::Band& band, int top, const Density& density);
    /// A whole number, which is out of the band's range if `x` is beside the panel.
    double columnAt(const Band& band, size_t panel, int x) const;
    /// A hit that has no column yet.
    std::optional<Hit> rowOrAxisAt(int y) const;
};

} // namespace tensorscope::gui
