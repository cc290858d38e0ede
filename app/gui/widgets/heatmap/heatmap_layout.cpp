#include "gui/widgets/heatmap/heatmap_layout.h"

#include <QFontMetrics>

#include <cmath>

namespace tensorscope::gui {

HeatmapLayout::HeatmapLayout(const HeatmapScene& scene, QSize room, const QFont& baseFont)
    : font(scaledFont(baseFont, 0.9)), panelCount(scene.panels.size()) {
    if (!scene.grid || scene.panels.empty())
        return;
    lineHeight = QFontMetrics(font).height();
    placeColumns(scene, room.width());

    const int tightest = scene.sizedByBytes ? 3 : font.pixelSize() + 2;
    placeRows(scene, tightest, 0);
    const int spare = std::max(0, room.height() - size.height());
    const auto stackRows =
        std::count_if(rows.begin(), rows.end(), [&](const Row& row) { return bands[row.band].band->isStack(); });
    if (scene.sizedByBytes)
        placeRows(scene, tightest, std::clamp(spare, 160, 640));
    else if (stackRows > 0)
        placeRows(scene, std::min(tightest + int(spare / stackRows), 2 * lineHeight), 0);
}

void HeatmapLayout::placeColumns(const HeatmapScene& scene, int width) {
    const QFontMetrics metrics(font);
    constexpr int widestLabel = 200;
    int labelWidth = 0;
    uint32_t columns = 1;
    for (const ModelGrid::Band& band : scene.grid->bands) {
        columns = std::max(columns, band.columns);
        // Measuring is slow, and a few hundred labels show how wide the rest are.
        for (size_t i = 0; i < std::min<size_t>(band.rows.size(), 300); ++i) {
            labelWidth =
                std::clamp(metrics.horizontalAdvance(band.rows[i].label.left(60)) + 2, labelWidth, widestLabel);
            if (band.isStack() && width > 700)
                groupWidth = std::max(groupWidth, metrics.horizontalAdvance(groupTitle(band.rows[i].group)) + 12);
        }
    }
    gridLeft = margin + groupWidth + labelWidth + 8;
    shareWidth = panelCount == 1 ? metrics.horizontalAdvance("100.0%") + 44 : 0;
    constexpr int narrowestCell = 2;
    const int room = (width - gridLeft - shareWidth - margin - int(panelCount - 1) * panelGap) / int(panelCount);
    panelWidth = std::max({room, int(columns) * narrowestCell, 120});
    size.setWidth(panelLeft(panelCount - 1) + panelWidth + shareWidth + margin);
}

void HeatmapLayout::placeRows(const HeatmapScene& scene, int rowHeight, int byteHeight) {
    constexpr int groupGap = 5;
    bands.clear();
    rows.clear();
    int y = 6 + (scene.panels.front().title.isEmpty() ? 0 : lineHeight + 6);
    for (const ModelGrid::Band& band : scene.grid->bands) {
        bands.push_back({&band, y, band.isStack() ? lineHeight + 2 : 0, double(panelWidth) / band.columns});
        y += bands.back().axisHeight;
        for (const ModelGrid::Row& row : band.rows) {
            const bool isFirst = &row == band.rows.data();
            const bool startsGroup = band.isStack() && (isFirst || (&row - 1)->group != row.group);
            const int byBytes = int(byteHeight * double(row.bytes) / double(std::max<uint64_t>(1, scene.grid->bytes)));
            y += startsGroup && !isFirst ? groupGap : 0;
            rows.push_back({&row, bands.size() - 1, y,
                            band.isStack() ? rowHeight + byBytes : lineHeight + (band.columns > 4 ? 0 : 6),
                            startsGroup});
            y += rows.back().height;
        }
        y += groupGap;
    }
    size.setHeight(y + 2);
}

QRect HeatmapLayout::cellsRect(const Row& row, size_t panel, uint32_t first, uint32_t end) const {
    const int left = columnLeft(bands[row.band], panel, first);
    return {left, row.top, columnLeft(bands[row.band], panel, end) - left, row.height};
}

std::pair<uint32_t, uint32_t> HeatmapLayout::columnsBetween(const Band& band, size_t panel, int left, int right) const {
    // The inverse of columnLeft, which rounds down.
    const auto columnAt = [&](int x) { return std::ceil((x + 1 - panelLeft(panel)) / band.columnWidth - 1e-9) - 1; };
    const auto clamped = [&](double column) { return uint32_t(std::clamp<double>(column, 0, band.band->columns)); };
    return {clamped(columnAt(left)), clamped(columnAt(right) + 1)};
}

std::span<const HeatmapLayout::Row> HeatmapLayout::rowsBetween(int top, int bottom) const {
    const auto first =
        std::partition_point(rows.begin(), rows.end(), [&](const Row& row) { return row.top + row.height <= top; });
    return {first, std::partition_point(first, rows.end(), [&](const Row& row) { return row.top <= bottom; })};
}

std::optional<HeatmapLayout::Hit> HeatmapLayout::hitAt(QPoint point) const {
    const std::span<const Row> under = rowsBetween(point.y(), point.y());
    const auto axis = std::find_if(bands.begin(), bands.end(), [&](const Band& band) {
        return point.y() >= band.top && point.y() < band.top + band.axisHeight;
    });
    if (under.empty() && axis == bands.end())
        return std::nullopt;
    Hit hit{under.empty() ? size_t(axis - bands.begin()) : under.front().band,
            under.empty() ? std::nullopt : std::optional<size_t>(under.data() - rows.data())};
    for (size_t panel = 0; panel < panelCount; ++panel)
        if (const auto [first, end] = columnsBetween(bands[hit.band], panel, point.x(), point.x()); first < end)
            std::tie(hit.column, hit.panel) = std::pair(first, panel);
    return hit.column || (hit.row && point.x() < gridLeft) ? std::optional(hit) : std::nullopt;
}

QRect HeatmapLayout::extentOf(const Hit& hit) const {
    const uint32_t first = hit.column.value_or(0);
    const uint32_t end = hit.column ? first + 1 : bands[hit.band].band->columns;
    if (hit.row)
        return cellsRect(rows[*hit.row], hit.panel, first, end);
    const auto top =
        std::partition_point(rows.begin(), rows.end(), [&](const Row& row) { return row.band < hit.band; });
    return cellsRect(*top, hit.panel, first, end) |
           cellsRect(*(top + std::ssize(bands[hit.band].band->rows) - 1), hit.panel, first, end);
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
