#include "gui/widgets/heatmap/layer_axis.h"

#include <QRegularExpression>

namespace tensorscope::gui {
namespace {

/// The smallest of 1, 2, 5, 10, 20, 50… that is at least `least`.
uint32_t roundStep(double least) {
    for (uint32_t power = 1;; power *= 10)
        for (const uint32_t digit : {1U, 2U, 5U})
            if (digit * power >= least)
                return digit * power;
}

/// Whether the axis shows this column's layer, if it has room for one in `step`.
bool isNumbered(const ModelGrid::Band& band, uint32_t column, uint32_t step) {
    if (band.sections.empty())
        return column % step == 0;
    // Each section counts its own layers, and a number needs room before the next section's first.
    const uint32_t last = column + step - 1;
    const bool hasRoom = last >= band.columns || band.layers[last] == band.layers[column] + step - 1;
    return band.layers[column] % step == 0 && hasRoom;
}

/// Texts along one line of a panel. The first to ask for a place keeps it.
class TextLine {
public:
    TextLine(const HeatmapCanvas& canvas, size_t panel, int top, int height)
        : m_painter(canvas.painter), m_top(top), m_height(height),
          m_left(std::max(canvas.layout.panelLeft(panel), canvas.cellsLeft())),
          m_right(std::min(canvas.layout.panelLeft(panel) + canvas.layout.panelWidth, canvas.cellsRight() + 1)) {}

    /// Returns whether it had room.
    bool offer(int centre, const QString& text, const QColor& colour) {
        const int width = m_painter.fontMetrics().horizontalAdvance(text);
        const QRect area(std::max(m_left, std::min(centre - width / 2, m_right - width)), m_top, width, m_height);
        const auto isInTheWay = [&](const QRect& taken) {
            return taken.adjusted(-space::medium, 0, space::medium, 0).intersects(area);
        };
        if (std::ranges::any_of(m_taken, isInTheWay))
            return false;
        m_taken.push_back(area);
        writeText(m_painter, area, Qt::AlignLeft, text, colour);
        return true;
    }

private:
    QPainter& m_painter;
    int m_top;
    int m_height;
    int m_left;
    int m_right;
    std::vector<QRect> m_taken;
};

int centreOf(const HeatmapLayout& layout, const HeatmapLayout::Band& band, size_t panel, uint32_t first, uint32_t end) {
    return (layout.columnLeft(band, panel, first) + layout.columnLeft(band, panel, end)) / 2;
}

/// "input_blocks.7.1" becomes "inp 7.1", as its start and its numbers tell it from its neighbours.
QString fittingTitle(const QString& title, const QFontMetrics& metrics, int width) {
    static const QRegularExpression word(R"(([A-Za-z]{1,3})[A-Za-z_]*\.?)");
    if (metrics.horizontalAdvance(title) <= width)
        return title;
    return metrics.elidedText(QString(title).replace(word, R"(\1 )").trimmed(), Qt::ElideLeft, width);
}

void paintSections(const HeatmapCanvas& canvas, const HeatmapLayout::Band& band, size_t panel, int top) {
    constexpr qsizetype fewestCharacters = 3;
    const std::vector<ModelGrid::Section>& sections = band.band->sections;
    for (size_t i = 0; i < sections.size(); ++i) {
        const uint32_t end = i + 1 < sections.size() ? sections[i + 1].firstColumn : band.band->columns;
        const int left = canvas.layout.columnLeft(band, panel, sections[i].firstColumn);
        const int width = canvas.layout.columnLeft(band, panel, end) - left - space::medium;
        if (left > canvas.visible.right() || left + width < canvas.visible.left() || width <= 0)
            continue;
        canvas.painter.fillRect(left, top + space::tiny, 1, band.axisHeight / 2 - space::tiny,
                                blend(canvas.theme.base, canvas.theme.muted, 0.5));
        const QString title = fittingTitle(sections[i].title, canvas.painter.fontMetrics(), width);
        if (title.size() >= fewestCharacters)
            writeText(canvas.painter, {left + space::small, top, width, band.axisHeight / 2}, Qt::AlignLeft, title,
                      canvas.theme.muted);
    }
}

/// Neighbouring layers with the same figure.
struct BitsRun {
    uint32_t first;
    uint32_t end;
    /// In hundredths.
    int bits;
};

/// The most bits and the fewest, and then the longer runs first. Of several alike, the extremes are taken from opposite
/// ends, where their figures are not in each other's way.
std::vector<BitsRun> inOrderOfLabelling(std::vector<BitsRun> runs) {
    constexpr size_t mostOffered = 200;
    const auto lengthOf = [](const BitsRun& run) { return run.end - run.first; };
    std::ranges::stable_sort(runs, std::greater(), lengthOf);
    if (runs.size() > 1) {
        std::iter_swap(runs.begin(), std::ranges::max_element(runs, {}, &BitsRun::bits));
        const auto rankAsLeast = [&](const BitsRun& run) { return std::tuple(-run.bits, lengthOf(run), run.first); };
        std::iter_swap(runs.begin() + 1, std::ranges::max_element(runs.begin() + 1, runs.end(), {}, rankAsLeast));
    }
    runs.resize(std::min(runs.size(), mostOffered));
    return runs;
}

} // namespace

void paintLayerNumbers(const HeatmapCanvas& canvas, const HeatmapLayout::Band& band, int top) {
    if (band.axisHeight == 0)
        return;
    const HeatmapLayout& layout = canvas.layout;
    const std::vector<uint32_t>& layers = band.band->layers;
    canvas.painter.setFont(layout.font);
    const int height = band.band->sections.empty() ? band.axisHeight : band.axisHeight / 2;
    const int widest = canvas.painter.fontMetrics().horizontalAdvance(QString::number(std::ranges::max(layers)));
    const uint32_t step = roundStep((widest + space::wide) / band.columnWidth);
    const std::optional<HeatmapLayout::Hit>& pointed = canvas.emphasis.pointed;
    for (size_t panel = 0; panel < layout.panelCount; ++panel) {
        if (!canvas.scene.panels[panel].colouring.look)
            continue;
        paintSections(canvas, band, panel, top);
        TextLine line(canvas, panel, top + band.axisHeight - height, height);
        const auto offer = [&](uint32_t column, const QColor& colour) {
            line.offer(centreOf(layout, band, panel, column, column + 1), QString::number(layers[column]), colour);
        };
        const auto [first, end] = layout.columnsBetween(band, panel, canvas.cellsLeft(), canvas.cellsRight());
        if (pointed && &layout.bands[pointed->band] == &band && pointed->column >= first && pointed->column < end)
            offer(*pointed->column, canvas.theme.accent);
        for (uint32_t column = first; column < end; ++column)
            if (isNumbered(*band.band, column, step))
                offer(column, canvas.theme.muted);
    }
}

void paintLayerBits(const HeatmapCanvas& canvas, const HeatmapLayout::Band& band) {
    constexpr double hundredths = 100;
    constexpr double mostBits = 1000;
    if (band.bitsHeight == 0)
        return;
    const HeatmapLayout& layout = canvas.layout;
    const std::vector<HeatmapFigures::Sum>& layers = canvas.figures.layersOf(*band.band);
    const auto bitsOf = [&](const HeatmapFigures::Sum& layer) {
        return qRound(std::min(layer.bitsPerWeight(), mostBits) * hundredths);
    };
    const auto [first, end] = layout.columnsBetween(band, 0, canvas.cellsLeft(), canvas.cellsRight());
    std::vector<BitsRun> runs;
    for (uint32_t column = first; column < end; ++column) {
        if (!runs.empty() && runs.back().bits == bitsOf(layers[column]))
            ++runs.back().end;
        else
            runs.push_back({.first = column, .end = column + 1, .bits = bitsOf(layers[column])});
    }

    canvas.painter.setFont(layout.font);
    const int textHeight = canvas.painter.fontMetrics().height();
    const int floor = band.bottom + band.bitsHeight - textHeight;
    const int room = floor - band.bottom - space::tiny;
    const int most = std::max(1, bitsOf(std::ranges::max(layers, {}, bitsOf)));
    for (const BitsRun& run : runs) {
        const int left = layout.columnLeft(band, 0, run.first);
        const int width = layout.columnLeft(band, 0, run.end) - left;
        const double height = double(room) * run.bits / most;
        canvas.painter.fillRect(QRectF(left, floor - height, width > space::small ? width - 1 : width, height),
                                blend(canvas.theme.base, canvas.theme.muted, 0.4));
    }

    TextLine line(canvas, 0, floor + 1, textHeight);
    for (const BitsRun& run : inOrderOfLabelling(runs)) {
        const int centre = centreOf(layout, band, 0, run.first, run.end);
        // Without a tick, a figure that is wider than its bar could be taken for a neighbour's.
        if (line.offer(centre, formatDecimal(run.bits / hundredths, 2), canvas.theme.muted))
            canvas.painter.fillRect(centre - 1, floor - space::tiny, 1, space::small, canvas.theme.text);
    }
}

} // namespace tensorscope::gui
