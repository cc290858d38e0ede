#include "gui/widgets/heatmap/heatmap_layout.h"

#include <QFontMetrics>

#include <algorithm>
#include <cassert>
#include <cmath>

namespace tensorscope::gui {
namespace {

constexpr double fontScale = 0.9;
/// Between groups of roles, and between bands.
constexpr int groupGap = 5;

/// Measuring is slow, and a few hundred labels show how wide the rest are.
std::span<const ModelGrid::Row> rowsToMeasure(const ModelGrid::Band& band) {
    constexpr size_t mostRows = 300;
    return std::span(band.rows).first(std::min(band.rows.size(), mostRows));
}

int widthOfRowLabels(const ModelGrid& grid, const QFontMetrics& metrics) {
    constexpr int widestAllowed = 200;
    constexpr int mostCharacters = 60;
    constexpr int padding = 2;
    int widest = 0;
    for (const ModelGrid::Band& band : grid.bands)
        for (const ModelGrid::Row& row : rowsToMeasure(band))
            widest = std::max(widest, metrics.horizontalAdvance(row.label.left(mostCharacters)) + padding);
    return std::min(widest, widestAllowed);
}

int widthOfGroupTitles(const ModelGrid& grid, const QFontMetrics& metrics) {
    constexpr int padding = 12;
    int widest = 0;
    for (const ModelGrid::Band& band : grid.bands) {
        if (!band.isStack())
            continue;
        for (const ModelGrid::Row& row : rowsToMeasure(band))
            widest = std::max(widest, metrics.horizontalAdvance(groupTitle(row.group)) + padding);
    }
    return widest;
}

uint32_t mostColumnsOf(const ModelGrid& grid) {
    uint32_t most = 1;
    for (const ModelGrid::Band& band : grid.bands)
        most = std::max(most, band.columns);
    return most;
}

int countRowsInStacks(const ModelGrid& grid) {
    int count = 0;
    for (const ModelGrid::Band& band : grid.bands)
        if (band.isStack())
            count += int(band.rows.size());
    return count;
}

/// The strip of tensors outside any stack does not stretch or shrink with the room.
int stripRowHeight(const ModelGrid::Band& strip, int lineHeight) {
    // Cells in a row of so few are wide enough for their tensors' names, and get more height for them.
    constexpr uint32_t mostPaddedColumns = 4;
    constexpr int padding = 6;
    return strip.columns <= mostPaddedColumns ? lineHeight + padding : lineHeight;
}

} // namespace

HeatmapLayout::HeatmapLayout(const HeatmapScene& scene, QSize room, const QFont& baseFont)
    : font(scaledFont(baseFont, fontScale)), panelCount(scene.panels.size()) {
    if (!scene.grid || scene.panels.empty())
        return;
    lineHeight = QFontMetrics(font).height();
    placeColumns(scene, room.width());

    // The rows are first placed as tightly as they can be, to learn how much height is left to share among them.
    constexpr int thinnestRow = 3;
    const int thinnestLegibleRow = font.pixelSize() + 2;
    const int tightest = scene.sizedByBytes ? thinnestRow : thinnestLegibleRow;
    placeRows(scene, {.each = tightest});
    const int spare = std::max(0, room.height() - size.height());

    if (scene.sizedByBytes) {
        constexpr int leastShared = 160;
        constexpr int mostShared = 640;
        placeRows(scene, {.each = tightest, .sharedByBytes = std::clamp(spare, leastShared, mostShared)});
        return;
    }
    const int rowsInStacks = countRowsInStacks(*scene.grid);
    const int tallest = 2 * lineHeight;
    if (rowsInStacks > 0)
        placeRows(scene, {.each = std::min(tightest + spare / rowsInStacks, tallest)});
}

void HeatmapLayout::placeColumns(const HeatmapScene& scene, int width) {
    constexpr int widestWithoutGroupTitles = 700;
    constexpr int labelGap = 8;
    constexpr int roomForShareBar = 44;
    constexpr int narrowestCell = 2;
    constexpr int narrowestPanel = 120;
    assert(panelCount > 0);

    const ModelGrid& grid = *scene.grid;
    const QFontMetrics metrics(font);
    if (width > widestWithoutGroupTitles)
        groupWidth = widthOfGroupTitles(grid, metrics);
    gridLeft = margin + groupWidth + widthOfRowLabels(grid, metrics) + labelGap;
    if (panelCount == 1 && scene.showsShares)
        shareWidth = metrics.horizontalAdvance("100.0%") + roomForShareBar;

    const int gaps = int(panelCount - 1) * panelGap;
    const int roomForEach = (width - gridLeft - shareWidth - margin - gaps) / int(panelCount);
    const int roomForCells = int(mostColumnsOf(grid)) * narrowestCell;
    panelWidth = std::max({roomForEach, roomForCells, narrowestPanel});
    size.setWidth(panelLeft(panelCount - 1) + panelWidth + shareWidth + margin);
}

void HeatmapLayout::placeRows(const HeatmapScene& scene, const RowHeights& heights) {
    constexpr int topMargin = 6;
    constexpr int titleGap = 6;
    constexpr int bottomMargin = 2;
    bands.clear();
    rows.clear();
    int y = topMargin;
    if (!scene.panels.front().title.isEmpty())
        y += lineHeight + titleGap;
    for (const ModelGrid::Band& band : scene.grid->bands) {
        const int bottom = placeBand(band, y, heights, scene.grid->bytes);
        y = bottom + groupGap;
    }
    size.setHeight(y + bottomMargin);
}

int HeatmapLayout::placeBand(const ModelGrid::Band& band, int top, const RowHeights& heights, uint64_t modelBytes) {
    constexpr int axisPadding = 2;
    const size_t bandIndex = bands.size();
    const int axisLines = band.sections.empty() ? 1 : 2;
    const int axisHeight = band.isStack() ? axisLines * lineHeight + axisPadding : 0;
    bands.push_back(
        {.band = &band, .top = top, .axisHeight = axisHeight, .columnWidth = double(panelWidth) / band.columns});

    const auto allBytes = double(std::max<uint64_t>(1, modelBytes));
    int y = top + axisHeight;
    const ModelGrid::Row* previous = nullptr;
    for (const ModelGrid::Row& row : band.rows) {
        const bool startsGroup = band.isStack() && (!previous || previous->group != row.group);
        if (startsGroup && previous)
            y += groupGap;
        const int heightForBytes = int(heights.sharedByBytes * double(row.bytes) / allBytes);
        const int height = band.isStack() ? heights.each + heightForBytes : stripRowHeight(band, lineHeight);
        rows.push_back({.row = &row, .band = bandIndex, .top = y, .height = height, .startsGroup = startsGroup});
        y += height;
        previous = &row;
    }
    return y;
}

QRect HeatmapLayout::cellsRect(const Row& row, size_t panel, uint32_t first, uint32_t end) const {
    assert(row.band < bands.size());
    const int left = columnLeft(bands[row.band], panel, first);
    const int right = columnLeft(bands[row.band], panel, end);
    return QRect(left, row.top, right - left, row.height);
}

double HeatmapLayout::columnAt(const Band& band, size_t panel, int x) const {
    // The inverse of columnLeft, which rounds down: the last column that starts before the next pixel does. The
    // tolerance keeps a rounding error from admitting a column that starts exactly there.
    constexpr double tolerance = 1e-9;
    const int nextPixel = x + 1 - panelLeft(panel);
    return std::ceil(nextPixel / band.columnWidth - tolerance) - 1;
}

std::pair<uint32_t, uint32_t> HeatmapLayout::columnsBetween(const Band& band, size_t panel, int left, int right) const {
    const double columns = band.band->columns;
    const double first = std::clamp(columnAt(band, panel, left), 0.0, columns);
    const double end = std::clamp(columnAt(band, panel, right) + 1, 0.0, columns);
    return {uint32_t(first), uint32_t(end)};
}

std::span<const HeatmapLayout::Row> HeatmapLayout::rowsBetween(int top, int bottom) const {
    const auto endsAbove = [&](const Row& row) { return row.top + row.height <= top; };
    const auto startsByBottom = [&](const Row& row) { return row.top <= bottom; };
    const auto first = std::partition_point(rows.begin(), rows.end(), endsAbove);
    const auto end = std::partition_point(first, rows.end(), startsByBottom);
    return {first, end};
}

std::optional<HeatmapLayout::Hit> HeatmapLayout::rowOrAxisAt(int y) const {
    const std::span<const Row> found = rowsBetween(y, y);
    if (!found.empty())
        return Hit{.band = found.front().band, .row = size_t(found.data() - rows.data())};
    for (size_t i = 0; i < bands.size(); ++i)
        if (y >= bands[i].top && y < bands[i].top + bands[i].axisHeight)
            return Hit{.band = i};
    return std::nullopt;
}

std::optional<HeatmapLayout::Hit> HeatmapLayout::hitAt(QPoint point) const {
    std::optional<Hit> hit = rowOrAxisAt(point.y());
    if (!hit)
        return std::nullopt;
    for (size_t panel = 0; panel < panelCount; ++panel) {
        const auto [first, end] = columnsBetween(bands[hit->band], panel, point.x(), point.x());
        if (first < end) {
            hit->column = first;
            hit->panel = panel;
        }
    }
    const bool isOnRowLabel = hit->row && point.x() < gridLeft;
    if (!hit->column && !isOnRowLabel)
        return std::nullopt;
    return hit;
}

QRect HeatmapLayout::extentOf(const Hit& hit) const {
    assert(hit.band < bands.size());
    const ModelGrid::Band& band = *bands[hit.band].band;
    const uint32_t first = hit.column.value_or(0);
    const uint32_t end = hit.column ? first + 1 : band.columns;
    if (hit.row)
        return cellsRect(rows[*hit.row], hit.panel, first, end);

    // A layer reaches from the first row of its band to the last.
    assert(!band.rows.empty());
    const auto isInEarlierBand = [&](const Row& row) { return row.band < hit.band; };
    const auto topRow = std::partition_point(rows.begin(), rows.end(), isInEarlierBand);
    const auto bottomRow = topRow + (std::ssize(band.rows) - 1);
    return cellsRect(*topRow, hit.panel, first, end).united(cellsRect(*bottomRow, hit.panel, first, end));
}

TensorIndices HeatmapLayout::tensorsIn(const QRect& area) const {
    TensorIndices tensors;
    for (const Row& row : rowsBetween(area.top(), area.bottom())) {
        for (size_t panel = 0; panel < panelCount; ++panel) {
            const auto [first, end] = columnsBetween(bands[row.band], panel, area.left(), area.right());
            for (const ModelGrid::Cell& cell : row.row->cellsBetween(first, end))
                tensors.insert(tensors.end(), cell.tensors.begin(), cell.tensors.end());
        }
    }
    return tensors;
}

} // namespace tensorscope::gui
