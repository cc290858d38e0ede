#include "gui/views/importance/expert_map.h"

#include "gui/widgets/controls.h"
#include "gui/widgets/heatmap/heatmap_painter.h"
#include "gui/widgets/heatmap/legend.h"

#include <QHelpEvent>
#include <QPainter>
#include <QToolTip>

#include <bit>
#include <cmath>

namespace tensorscope::gui {
namespace {

/// The scale runs from this fraction of an even share to this multiple of it.
constexpr int widestRatio = 4;
constexpr int margin = HeatmapLayout::margin;
constexpr int layerLabelGap = 6;
constexpr double labelScale = 0.85;

/// One quiet hue, so that the few experts that never ran stand out among thousands.
QColor shadeAt(double position, const Theme& theme) {
    return blend(theme.base, theme.accent, std::lerp(0.08, 0.85, position));
}

QColor colourOf(const ExpertActivity::Layer& layer, size_t expert, bool countsTokens, const Theme& theme) {
    if (layer.tokens[expert] == 0)
        return theme.error;
    const double ratio = countsTokens ? layer.tokens[expert] / layer.meanTokens : 1;
    return shadeAt(std::clamp(0.5 + 0.5 * std::log(ratio) / std::log(widestRatio), 0.0, 1.0), theme);
}

/// Where the cells go within a size.
class ExpertGrid {
public:
    ExpertGrid(const ExpertActivity& activity, QSize size, const QFont& font)
        : m_activity(activity), m_font(scaledFont(font, labelScale)), m_metrics(m_font) {
        constexpr double tallestCell = 34;
        const int left = margin + m_metrics.horizontalAdvance(Tr::tr("Layer")) + layerLabelGap;
        const int top = 2 * m_metrics.height() + layerLabelGap;
        m_origin = QPointF(left, top);
        m_cell.setWidth(std::max(1, size.width() - left - margin) / double(activity.mostExperts()));
        m_cell.setHeight(
            std::min(tallestCell, std::max(1, size.height() - top - margin) / double(activity.layers.size())));
    }

    /// As a position among the layers, and an expert.
    std::optional<std::pair<size_t, size_t>> cellAt(QPoint point) const {
        const double row = (point.y() - m_origin.y()) / m_cell.height();
        const double column = (point.x() - m_origin.x()) / m_cell.width();
        if (row < 0 || column < 0 || size_t(row) >= m_activity.layers.size() ||
            size_t(column) >= m_activity.layers[size_t(row)].tokens.size())
            return std::nullopt;
        return std::pair(size_t(row), size_t(column));
    }

    void paint(QPainter& painter, const Theme& theme) const {
        // Where experts share a pixel, the ones that never ran must be on top.
        for (const bool paintsIdle : {false, true}) {
            for (size_t row = 0; row < m_activity.layers.size(); ++row) {
                const ExpertActivity::Layer& layer = m_activity.layers[row];
                for (size_t expert = 0; expert < layer.tokens.size(); ++expert)
                    if ((layer.tokens[expert] == 0) == paintsIdle)
                        painter.fillRect(areaOf(row, expert), colourOf(layer, expert, m_activity.countsTokens, theme));
            }
        }
        painter.setFont(m_font);
        paintTokenCounts(painter, theme);
        painter.setPen(theme.muted);
        paintExpertNumbers(painter);
        paintLayerNumbers(painter);
    }

private:
    QRect areaOf(size_t row, size_t expert) const {
        constexpr double roomyCell = 7;
        const auto edge = [](double origin, size_t step, double extent) { return int(origin + double(step) * extent); };
        const int gap = std::min(m_cell.width(), m_cell.height()) >= roomyCell ? 1 : 0;
        const int left = edge(m_origin.x(), expert, m_cell.width());
        const int top = edge(m_origin.y(), row, m_cell.height());
        return {left, top, std::max(1, edge(m_origin.x(), expert + 1, m_cell.width()) - left - gap),
                std::max(1, edge(m_origin.y(), row + 1, m_cell.height()) - top - gap)};
    }

    void paintTokenCounts(QPainter& painter, const Theme& theme) const {
        const bool hasRoom =
            m_cell.height() > m_metrics.height() && m_cell.width() > m_metrics.horizontalAdvance("00,000,000");
        if (!hasRoom || !m_activity.countsTokens)
            return;
        for (size_t row = 0; row < m_activity.layers.size(); ++row) {
            const ExpertActivity::Layer& layer = m_activity.layers[row];
            for (size_t expert = 0; expert < layer.tokens.size(); ++expert) {
                painter.setPen(inkOn(colourOf(layer, expert, m_activity.countsTokens, theme)));
                painter.drawText(areaOf(row, expert), Qt::AlignCenter, formatDecimal(layer.tokens[expert], 0));
            }
        }
    }

    static size_t stepBetweenLabels(double room, double cell) { return std::bit_ceil(size_t(std::ceil(room / cell))); }

    void paintExpertNumbers(QPainter& painter) const {
        const int line = m_metrics.height();
        const size_t experts = m_activity.mostExperts();
        const int room = m_metrics.horizontalAdvance(QString::number(experts)) + 2 * layerLabelGap;
        painter.drawText(QRectF(m_origin.x(), 2, double(experts) * m_cell.width(), line), Qt::AlignCenter,
                         Tr::tr("Expert"));
        for (size_t expert = 0; expert < experts; expert += stepBetweenLabels(room, m_cell.width())) {
            const double middle = m_origin.x() + (double(expert) + 0.5) * m_cell.width();
            const QRectF area(middle - room / 2.0, m_origin.y() - line - 2, room, line);
            painter.drawText(area, Qt::AlignCenter, QString::number(expert));
        }
    }

    void paintLayerNumbers(QPainter& painter) const {
        const int line = m_metrics.height();
        const double width = m_origin.x() - layerLabelGap;
        painter.drawText(QRectF(0, m_origin.y() - line - layerLabelGap + 2, width, line),
                         Qt::AlignRight | Qt::AlignVCenter, Tr::tr("Layer"));
        for (size_t row = 0; row < m_activity.layers.size(); row += stepBetweenLabels(line, m_cell.height())) {
            const double middle = m_origin.y() + (double(row) + 0.5) * m_cell.height();
            painter.drawText(QRectF(0, middle - line / 2.0, width, line), Qt::AlignRight | Qt::AlignVCenter,
                             QString::number(m_activity.layers[row].number));
        }
    }

    const ExpertActivity& m_activity;
    QFont m_font;
    QFontMetrics m_metrics;
    QPointF m_origin;
    QSizeF m_cell;
};

} // namespace

QString describeIdleExperts(const ExpertActivity& activity) {
    if (activity.idleExperts() == 0)
        return Tr::tr("Every expert ran.");
    return fillIn(Tr::tr("%1 of the %2 experts of all layers never ran."), formatCount(activity.idleExperts()),
                  formatCount(activity.expertsInAll()));
}

ExpertMap::ExpertMap() : m_legend(new LegendView) {
    setAccessibleName(Tr::tr("How often each expert ran"));
    setMinimumHeight(90);
    m_legend->setFocusPolicy(Qt::NoFocus);
}

QWidget* ExpertMap::withLegend() {
    return panel(column({m_legend, {this, 1}}, {}, 0));
}

void ExpertMap::setActivity(ExpertActivity activity) {
    m_activity = std::move(activity);
    setAccessibleDescription(describeIdleExperts(m_activity));
    m_legend->setLegends(legends(Theme(palette())));
    update();
}

std::vector<Legend> ExpertMap::legends(const Theme& theme) const {
    const Legend::Item idle{
        .colour = theme.error, .label = Tr::tr("Never ran"), .detail = formatCount(m_activity.idleExperts())};
    if (!m_activity.countsTokens)
        return {{.items = {{.colour = shadeAt(0.5, theme), .label = Tr::tr("Ran")}, idle}}};
    const Legend scale{.scaleTitle = Tr::tr("Tokens, against an even share"),
                       .low = fillIn("1/%1", widestRatio),
                       .high = fillIn("%1×", widestRatio),
                       .scale = [theme](double position) { return shadeAt(position, theme); }};
    return {scale, {.items = {idle}}};
}

Drawing ExpertMap::posterWith(const QString& title, const PosterStyle& style) const {
    constexpr int rowHeight = 10;
    const QSize size(style.bodyWidth(), std::clamp(int(m_activity.layers.size()) * rowHeight + 60, 200, 1200));
    const auto paint = [activity = m_activity, size, font = PosterStyle::font(), theme = style.theme](
                           QPainter& painter) { ExpertGrid(activity, size, font).paint(painter, theme); };
    return poster({.title = title, .subtitle = describeIdleExperts(m_activity)}, legends(style.theme),
                  {.size = size, .paint = paint}, style);
}

QString ExpertMap::describeAt(QPoint point) const {
    const auto cell = m_activity.layers.empty() ? std::nullopt : ExpertGrid(m_activity, size(), font()).cellAt(point);
    if (!cell)
        return {};
    const ExpertActivity::Layer& layer = m_activity.layers[cell->first];
    const float tokens = layer.tokens[cell->second];
    const QString place = fillIn(Tr::tr("Layer %1, expert %2"), layer.number, cell->second) + '\n';
    if (tokens == 0)
        return place + Tr::tr("Never ran");
    if (!m_activity.countsTokens)
        return place + Tr::tr("Ran");
    return place + fillIn(Tr::tr("Tokens: %1, which is %2 times an even share"), formatDecimal(tokens, 0),
                          formatDecimal(tokens / layer.meanTokens, 2));
}

void ExpertMap::paintEvent(QPaintEvent* /*event*/) {
    const Theme theme(palette());
    QPainter painter(this);
    painter.fillRect(rect(), theme.base);
    if (!m_activity.layers.empty())
        ExpertGrid(m_activity, size(), font()).paint(painter, theme);
}

bool ExpertMap::event(QEvent* event) {
    if (event->type() == QEvent::PaletteChange)
        m_legend->setLegends(legends(Theme(palette())));
    if (event->type() != QEvent::ToolTip)
        return QWidget::event(event);
    const auto* help = static_cast<QHelpEvent*>(event);
    const QString text = describeAt(help->pos());
    QToolTip::showText(help->globalPos(), text.isEmpty() ? text : plainTip(text), this);
    return true;
}

} // namespace tensorscope::gui
