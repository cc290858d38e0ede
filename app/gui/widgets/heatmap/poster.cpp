#include "gui/widgets/heatmap/poster.h"

#include "gui/widgets/heatmap/heatmap_painter.h"
#include "gui/widgets/heatmap/legend.h"

#include <QApplication>

namespace tensorscope::gui {
namespace {

constexpr int border = space::large;
/// The body has a margin of its own, with which the texts line up.
constexpr int inset = border + HeatmapLayout::margin;

/// Wrapped, as a model's name may be long and all of it matters.
Drawing textBlock(const QString& text, const QFont& font, const QColor& colour, int width) {
    constexpr int mostLines = 3;
    constexpr int flags = Qt::AlignTop | Qt::TextWrapAnywhere;
    const QFontMetrics metrics(font);
    const QString fitting = metrics.elidedText(text, Qt::ElideMiddle, (mostLines - 1) * width + width / 2);
    const int height = text.isEmpty() ? 0 : metrics.boundingRect(QRect(0, 0, width, 0), flags, fitting).height();
    const auto paint = [=](QPainter& painter) {
        painter.setFont(font);
        painter.setPen(colour);
        painter.drawText(QRect(0, 0, width, height), flags, fitting);
    };
    return {.size = {width, height}, .paint = paint};
}

/// Each value over its title, side by side, and in further lines if need be.
Drawing factsBlock(const std::vector<Fact>& facts, const Theme& theme, int width) {
    constexpr int gap = space::huge + space::medium;
    const QFont valueFont = scaledFont(PosterStyle::font(), textSize::title, QFont::DemiBold);
    const QFont titleFont = scaledFont(PosterStyle::font(), textSize::small);
    const QFontMetrics values(valueFont);
    const QFontMetrics titles(titleFont);
    const int height = values.height() + titles.height();
    std::vector<QPoint> places;
    QPoint next(0, 0);
    for (const Fact& fact : facts) {
        const int own = std::max(values.horizontalAdvance(fact.value), titles.horizontalAdvance(fact.title));
        if (next.x() > 0 && next.x() + own > width)
            next = QPoint(0, next.y() + height + space::medium);
        places.push_back(next);
        next.rx() += own + gap;
    }
    const auto paint = [=](QPainter& painter) {
        for (size_t i = 0; i < facts.size(); ++i) {
            const QRect value(places[i], QSize(width, values.height()));
            painter.setFont(valueFont);
            writeText(painter, value, Qt::AlignLeft, values.elidedText(facts[i].value, Qt::ElideRight, width),
                      theme.text);
            painter.setFont(titleFont);
            writeText(painter, QRect(value.bottomLeft() + QPoint(0, 1), QSize(width, titles.height())), Qt::AlignLeft,
                      facts[i].title, theme.muted);
        }
    };
    return {.size = {width, facts.empty() ? 0 : next.y() + height}, .paint = paint};
}

} // namespace

QFont PosterStyle::font() {
    constexpr int pixels = 13;
    QFont font = QApplication::font();
    // As an SVG names them. Both are wide, so the text still fits where a viewer has neither.
    font.setFamilies({"DejaVu Sans", "Verdana"});
    font.setPixelSize(pixels);
    // Hinted widths do not scale with the picture.
    font.setHintingPreference(QFont::PreferNoHinting);
    return font;
}

int PosterStyle::bodyWidth() const {
    return width - 2 * border;
}

PosterHeading headingOf(const Checkpoint& model, const QString& title) {
    return {.title = title, .subtitle = publicSourceOf(model), .facts = headlineFactsOf(model)};
}

Drawing poster(const PosterHeading& heading, const std::vector<Legend>& legends, const Drawing& body,
               const PosterStyle& style) {
    const Theme theme = style.theme;
    const QFont font = PosterStyle::font();
    const int width = std::max(style.width, body.size.width() + 2 * border);
    const int textWidth = width - 2 * inset;
    const LegendLayout legend(legends, textWidth, font);
    std::vector<Drawing> blocks = {
        stacked({textBlock(heading.title, scaledFont(font, textSize::display, QFont::DemiBold), theme.text, textWidth),
                 textBlock(heading.subtitle, font, theme.muted, textWidth)},
                space::tiny),
        factsBlock(heading.facts, theme, textWidth),
        {.size = {textWidth, legend.height()},
         .paint = [legend, theme](QPainter& painter) { legend.paint(painter, theme); }}};
    std::erase_if(blocks, [](const Drawing& block) { return block.size.height() == 0; });
    const Drawing head = stacked(blocks, space::wide);

    const QFont creditFont = scaledFont(font, textSize::tiny);
    const int bodyTop = inset + head.size.height() + space::large;
    const QRect credit(inset, bodyTop + body.size.height(), textWidth, QFontMetrics(creditFont).height());
    const QSize size(width, credit.bottom() + space::wide);
    const auto paint = [=](QPainter& painter) {
        painter.fillRect(QRect({}, size), theme.base);
        painter.setFont(creditFont);
        writeText(painter, credit, Qt::AlignRight, "Tensorscope", theme.muted);
        painter.translate(inset, inset);
        head.paint(painter);
        painter.translate(border - inset, bodyTop - inset);
        body.paint(painter);
    };
    return {.size = size, .paint = paint, .title = heading.title};
}

Drawing heatmapPoster(const PosterHeading& heading, const HeatmapScene& scene, const PosterStyle& style) {
    constexpr int furtherForBytes = 120;
    const QSize room(style.bodyWidth(), 0);
    const int height = HeatmapLayout(scene, HeatmapFigures(scene), room, PosterStyle::font()).comfortableHeight;
    const Drawing body =
        heatmapDrawing(scene, {room.width(), height + furtherForBytes}, PosterStyle::font(), style.theme);
    return poster(heading, scene.legends, body, style);
}

} // namespace tensorscope::gui
