#include "gui/widgets/heatmap/heatmap_layout.h"

#include <QFontMetrics>

#include <algorithm>
#include <cassert>
#include <cmath>

namespace tensorscope::gui {
namespace {

using Kind = HeatmapLayout::Row::Kind;

struct ShownRow {
    const ModelGrid::Row* row;
    Kind kind;
};

std::vector<ShownRow> rowsShownOf(const ModelGrid::Band& band, HeatmapLayout::MinorRows minorRows) {
    const bool isOpen = minorRows == HeatmapLayout::MinorRows::Open;
    std::vector<ShownRow> shown;
    if (band.folded)
        shown.push_back({.row = &*band.folded, .kind = isOpen ? Kind::Opened : Kind::Folded});
    for (const ModelGrid::Row& row : band.rows)
        if (!row.isMinor || !band.folded || isOpen)
            shown.push_back({.row = &row, .kind = Kind::Plain});
    // After the layers, the last norm comes before the output.
    std::ranges::stable_partition(shown, [&](const ShownRow& each) { return each.row->isMinor != band.isStack(); });
    return shown;
}

int widthOfLabels(const ModelGrid& grid, HeatmapLayout::MinorRows minorRows, const QFontMetrics& metrics) {
    // Measuring is slow, and a few hundred labels show how wide the rest are.
    constexpr int mostMeasured = 300;
    constexpr int mostCharacters = 60;
    int widest = metrics.horizontalAdvance(Tr::tr("bits per layer"));
    int measured = 0;
    for (const ModelGrid::Band& band : grid.bands) {
        for (const ShownRow& shown : rowsShownOf(band, minorRows)) {
            if (++measured > mostMeasured)
                return widest;
            const int arrow = shown.kind == Kind::Plain ? 0 : space::large;
            widest = std::max(widest, metrics.horizontalAdvance(shown.row->label.left(mostCharacters)) + arrow);
        }
    }
    return widest;
}

int widthOfMargin(HeatmapScene::Margin margin, const QFontMetrics& metrics, int width) {
    constexpr int widestBar = 70;
    const int bar = std::min(widestBar, width / 20);
    switch (margin) {
    case HeatmapScene::Margin::Shares:
        return bar + metrics.horizontalAdvance("100.0%32.00") + space::huge + space::medium;
    case HeatmapScene::Margin::Changes: return bar + metrics.horizontalAdvance("+99.9 MB") + space::huge;
    case HeatmapScene::Margin::None: break;
    }
    return 0;
}

} // namespace

std::span<const ModelGrid::Cell> HeatmapLayout::Row::cellsBetween(uint32_t first, uint32_t end) const {
    return kind == Kind::Opened ? std::span<const ModelGrid::Cell>() : row->cellsBetween(first, end);
}

double HeatmapLayout::Content::unitsOf(const ModelGrid::Row& row) const {
    if (row.isMinor)
        return 0;
    return scene.hasChangingTypes ? figures.of(row).parameters : figures.of(row).bytes;
}

HeatmapLayout::HeatmapLayout(const HeatmapScene& scene, const HeatmapFigures& figures, QSize room,
                             const QFont& baseFont, MinorRows minorRows)
    : font(scaledFont(baseFont, textSize::small)), smallFont(scaledFont(baseFont, textSize::tiny)),
      panelCount(scene.panels.size()) {
    if (!scene.grid || scene.panels.empty())
        return;
    lineHeight = QFontMetrics(font).height();
    const HeatmapScene::Panel& first = scene.panels.front();
    const int titleLines = int(!first.title.isEmpty()) + int(!first.figures.isEmpty());
    if (titleLines > 0)
        headerHeight = titleLines * (lineHeight + space::tiny) + space::small;
    else if (scene.margin != HeatmapScene::Margin::None)
        headerHeight = lineHeight;

    const Content content{.scene = scene, .figures = figures, .minorRows = minorRows};
    const Density density = densityFor(content, room.height());
    if (density.thinnestRow <= lineHeight)
        font = smallFont;
    placeColumns(content, room.width());
    size.setHeight(placeRows(content, density));
}

void HeatmapLayout::placeColumns(const Content& content, int width) {
    constexpr int narrowestCell = 2;
    constexpr int narrowestPanel = 100;
    constexpr int leastLabelRoom = 150;
    assert(panelCount > 0);

    const ModelGrid& grid = *content.scene.grid;
    const QFontMetrics metrics(font);
    const int labels = widthOfLabels(grid, content.minorRows, metrics) + space::tiny;
    gridLeft = margin + std::min(labels, std::max(leastLabelRoom, width * 3 / 10)) + gridGap;
    marginWidth = widthOfMargin(content.scene.margin, metrics, width) + margin;

    uint32_t mostColumns = 1;
    for (const ModelGrid::Band& band : grid.bands)
        mostColumns = std::max(mostColumns, band.columns);
    const int gaps = int(panelCount - 1) * panelGap;
    const int roomForEach = (width - gridLeft - marginWidth - gaps) / int(panelCount);
    panelWidth = std::max({roomForEach, int(mostColumns) * narrowestCell, narrowestPanel});
    size.setWidth(panelLeft(panelCount - 1) + panelWidth + marginWidth);
}

HeatmapLayout::Density HeatmapLayout::densityFor(const Content& content, int height) {
    // What the rows' bytes get on top of the thinnest rows.
    constexpr int leastForBytes = 60;
    constexpr int comfortableForBytes = 200;
    const bool isSized = content.scene.sizedByBytes;
    const Density comfortable{.thinnestRow = lineHeight + 1, .hasHeadings = true};
    const Density compact{.thinnestRow = smallFont.pixelSize() + space::tiny + 1};
    comfortableHeight = placeRows(content, comfortable) + (isSized ? comfortableForBytes : 0);

    Density density = height < comfortableHeight - (isSized ? leastForBytes : 0) ? compact : comfortable;
    const int unused = height - placeRows(content, density);
    const int forAllRows = std::max(0, isSized ? (unused - comfortableForBytes) / 3 : unused);
    const int tallest = isSized ? lineHeight + space::medium : 2 * lineHeight;
    density.thinnestRow = std::min(density.thinnestRow + forAllRows / std::max(1, int(rows.size())), tallest);
    const int spare = height - placeRows(content, density);
    // What has to scroll anyway may as well show its proportions.
    if (isSized)
        density.heightPerUnit =
            heightPerUnit(content, density.thinnestRow, spare < leastForBytes / 2 ? 2 * leastForBytes : spare);
    return density;
}

double HeatmapLayout::heightPerUnit(const Content& content, int thinnestRow, int spare) const {
    constexpr double tallestRow = 170;
    constexpr int halvings = 16;
    std::vector<double> units;
    units.reserve(rows.size());
    for (const Row& row : rows)
        units.push_back(content.unitsOf(*row.row));
    if (units.empty() || std::ranges::max(units) == 0)
        return 0;
    double low = 0;
    double high = tallestRow / std::ranges::max(units);
    for (int step = 0; step < halvings; ++step) {
        const double middle = (low + high) / 2;
        int64_t growth = 0;
        for (const double ofRow : units)
            growth += std::max(0, int(middle * ofRow) - thinnestRow);
        (growth <= spare ? low : high) = middle;
    }
    return low;
}

int HeatmapLayout::placeRows(const Content& content, const Density& density) {
    bands.clear();
    rows.clear();
    const int bandGap = density.hasHeadings ? space::medium : space::tiny;
    int y = headerHeight;
    for (const ModelGrid::Band& band : content.scene.grid->bands)
        y = placeBand(content, band, y, density) + bandGap;
    return y + space::tiny;
}

int HeatmapLayout::placeBand(const Content& content, const ModelGrid::Band& band, int top, const Density& density) {
    const int textHeight = density.hasHeadings ? lineHeight : lineHeight - space::tiny;
    const int axisLines = band.sections.empty() ? 1 : 2;
    const int axisHeight = band.isStack() ? axisLines * textHeight : 0;
    // Under headings of groups, a single group would say nothing.
    const auto isOfOtherGroup = [&](const ModelGrid::Row& row) {
        return !row.isMinor && row.group != band.rows.front().group;
    };
    const bool hasHeadings = density.hasHeadings && std::ranges::any_of(band.rows, isOfOtherGroup);

    int y = top + axisHeight;
    const ModelGrid::Row* previous = nullptr;
    for (const auto& [row, kind] : rowsShownOf(band, content.minorRows)) {
        const bool startsMinor = row->isMinor && previous && !previous->isMinor;
        const bool startsGroup = !row->isMinor && (!previous || previous->group != row->group);
        if (previous && band.isStack() && (startsMinor || startsGroup))
            y += density.hasHeadings ? space::small : space::tiny + 1;
        if (startsGroup && hasHeadings)
            y += lineHeight + space::tiny;
        const int height = std::max(density.thinnestRow, int(density.heightPerUnit * content.unitsOf(*row)));
        rows.push_back({.row = row,
                        .band = bands.size(),
                        .top = y,
                        .height = height,
                        .kind = kind,
                        .hasHeading = startsGroup && hasHeadings});
        y += height;
        previous = row;
    }

    // A lone row says all that there is to say of its layers.
    const bool hasSeveralRoles = std::ranges::count(band.rows, false, &ModelGrid::Row::isMinor) > 1;
    const bool showsBits = hasSeveralRoles && band.columns > 1 && content.figures.hasWeights() &&
                           content.scene.margin == HeatmapScene::Margin::Shares;
    const int barHeight = density.hasHeadings ? space::huge : space::large + space::tiny;
    const int bitsHeight = showsBits ? barHeight + textHeight : 0;
    bands.push_back({.band = &band,
                     .top = top,
                     .axisHeight = axisHeight,
                     .bottom = y,
                     .bitsHeight = bitsHeight,
                     .columnWidth = double(panelWidth) / band.columns});
    return y + bitsHeight;
}

const HeatmapLayout::Band* HeatmapLayout::stackScrolledInto(int top) const {
    const auto startsAbove = [&](const Band& band) { return band.top < top; };
    const auto next = std::partition_point(bands.begin(), bands.end(), startsAbove);
    if (next == bands.begin())
        return nullptr;
    const Band& band = *std::prev(next);
    return band.axisHeight > 0 && top + band.axisHeight < band.bottom ? &band : nullptr;
}

QRect HeatmapLayout::cellsRect(const Row& row, size_t panel, uint32_t first, uint32_t end) const {
    assert(row.band < bands.size());
    const int left = columnLeft(bands[row.band], panel, first);
    const int right = columnLeft(bands[row.band], panel, end);
    return QRect(left, row.top, right - left, row.height);
}

double HeatmapLayout::columnAt(const Band& band, size_t panel, int x) const {
    // The inverse of columnLeft, which rounds down: the last column that starts before the next pixel does.
    const int nextPixel = x + 1 - panelLeft(panel);
    return std::ceil((nextPixel - roundingTolerance) / band.columnWidth) - 1;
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
    for (size_t i = 0; i < bands.size(); ++i) {
        const Band& band = bands[i];
        const bool isOnAxis = y >= band.top && y < band.top + band.axisHeight;
        if (isOnAxis || (y >= band.bottom && y < band.bottom + band.bitsHeight))
            return Hit{.band = i};
    }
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
    const Band& placed = bands[hit.band];
    const int left = columnLeft(placed, hit.panel, first);
    const int top = placed.top + placed.axisHeight;
    return {left, top, columnLeft(placed, hit.panel, end) - left, placed.bottom - top};
}

TensorIndices HeatmapLayout::tensorsIn(const QRect& area) const {
    TensorIndices tensors;
    for (const Row& row : rowsBetween(area.top(), area.bottom())) {
        for (size_t panel = 0; panel < panelCount; ++panel) {
            const auto [first, end] = columnsBetween(bands[row.band], panel, area.left(), area.right());
            for (const ModelGrid::Cell& cell : row.cellsBetween(first, end))
                tensors.insert(tensors.end(), cell.tensors.begin(), cell.tensors.end());
        }
    }
    return tensors;
}

} // namespace tensorscope::gui
