#include "gui/views/hybrid/harm_chart.h"

#include "gui/widgets/controls.h"

#include <tensorscope/formats/file_names.h>
#include <tensorscope/planning/mixing/mix_tables.h>

#include <QMouseEvent>
#include <QPainter>
#include <QToolTip>

#include <cmath>

namespace tensorscope::gui {
namespace {

constexpr double dotRadius = 3;
constexpr int labelGap = 5;

/// The harm at which the curve leaves the scale.
double harmAt(const std::vector<MixPoint>& curve, uint64_t bytes) {
    const auto beyond = std::ranges::lower_bound(curve, bytes, {}, &MixPoint::fileBytes);
    return beyond == curve.end() ? curve.back().harm : beyond->harm;
}

} // namespace

SizeScale SizeScale::of(const Mixer& mixer, uint64_t chosenBytes) {
    // Beyond Q8_0 there is next to nothing to gain, and F16 would take half of the scale.
    constexpr double mostUsefulBits = 9;
    const uint64_t least = mixer.leastFileBytes();
    const uint64_t largest = mixer.curve().back().fileBytes;
    const uint64_t useful = mixer.fileBytesAt(mostUsefulBits);
    const bool endsEarly = useful > least + least / 4 && useful >= chosenBytes;
    return {.least = least, .most = std::max(least + 1, endsEarly ? std::min(useful, largest) : largest)};
}

double SizeScale::positionOf(uint64_t bytes) const {
    return std::log(double(bytes) / double(least)) / std::log(double(most) / double(least));
}

uint64_t SizeScale::bytesAt(double position) const {
    const double exact = double(least) * std::pow(double(most) / double(least), std::clamp(position, 0.0, 1.0));
    const double step = std::pow(10, std::max(0.0, std::floor(std::log10(exact)) - 2));
    return std::max(least, uint64_t(std::ceil(exact / step) * step));
}

HarmChart::HarmChart() {
    setAccessibleName(Tr::tr("Estimated harm against size"));
    setMinimumHeight(130);
    setCursor(Qt::SizeHorCursor);
}

void HarmChart::setMix(const Mixer& mixer, const SizeScale& scale, const MixPoint& mix) {
    // A lossless source would stretch the scale by many powers of ten.
    constexpr double widestRange = 1e5;
    constexpr double headroom = 1.6;
    m_curve = mixer.curve();
    m_scale = scale;
    m_mix = mix;
    m_files = mixer.published();
    // Pins can make the smallest mix larger than some files.
    std::erase_if(m_files, [&](const Mixer::Published& file) {
        const double position = scale.positionOf(file.point.fileBytes);
        return position < -0.02 || position > 1.02;
    });
    double most = std::max(m_curve.front().harm, std::numeric_limits<double>::epsilon());
    for (const Mixer::Published& file : m_files)
        most = std::max(most, file.point.harm);
    m_mostHarm = most * headroom;
    m_leastHarm = std::max(harmAt(m_curve, scale.most), most / widestRange) / headroom;
    setAccessibleDescription(harmTable(mixer, mix).toTsv());
    update();
}

QFont HarmChart::labelFont() const {
    return scaledFont(font(), textSize::small);
}

QRectF HarmChart::plotArea() const {
    const QFontMetrics metrics(labelFont());
    const int left = metrics.horizontalAdvance("0.0001") + 3 * labelGap;
    return QRectF(rect()).adjusted(left, metrics.height() + 2 * labelGap, -2 * labelGap,
                                   -metrics.height() - 2 * labelGap);
}

QPointF HarmChart::placeOf(const MixPoint& point) const {
    const QRectF plot = plotArea();
    const double height =
        std::log(std::max(point.harm, m_leastHarm) / m_leastHarm) / std::log(m_mostHarm / m_leastHarm);
    const double along = std::max(0.0, m_scale.positionOf(point.fileBytes));
    return {plot.left() + along * plot.width(), plot.bottom() - height * plot.height()};
}

void HarmChart::paintHarmAxis(QPainter& painter, const Theme& theme) const {
    const QRectF plot = plotArea();
    const int line = painter.fontMetrics().height();
    painter.setPen(theme.muted);
    painter.drawText(QRectF(labelGap, labelGap / 2.0, width(), line), Tr::tr("Estimated harm (lower is better)"));
    for (auto power = int(std::ceil(std::log10(m_leastHarm))); std::pow(10, power) <= m_mostHarm; ++power) {
        const double harm = std::pow(10, power);
        const double y = std::round(placeOf({.fileBytes = m_scale.least, .harm = harm}).y()) + 0.5;
        painter.setPen(theme.line);
        painter.drawLine(QLineF(plot.left(), y, plot.right(), y));
        painter.setPen(theme.muted);
        const QString text = power < -4 ? fillIn("1e%1", power) : formatDecimal(harm, std::max(0, -power));
        painter.drawText(QRectF(0, y - line / 2.0, plot.left() - 2 * labelGap, line), Qt::AlignRight | Qt::AlignVCenter,
                         text);
    }
}

void HarmChart::paintSizeAxis(QPainter& painter, const Theme& theme) const {
    const QRectF plot = plotArea();
    const QRectF labels(plot.left(), plot.bottom() + labelGap, plot.width(), painter.fontMetrics().height());
    painter.setPen(theme.muted);
    painter.drawLine(plot.bottomLeft(), plot.bottomRight());
    painter.drawText(labels, Qt::AlignLeft, formatBytes(m_scale.least));
    painter.drawText(labels, Qt::AlignHCenter, formatBytes(m_scale.bytesAt(0.5)));
    painter.drawText(labels, Qt::AlignRight, formatBytes(m_scale.most));
}

void HarmChart::paintCurve(QPainter& painter, const Theme& theme) const {
    const QRectF plot = plotArea();
    QPolygonF line;
    for (const MixPoint& point : m_curve)
        line << placeOf(point);
    painter.save();
    painter.setClipRect(plot.adjusted(-2, -2, 0, 2));
    painter.setPen(QPen(theme.accent, 2));
    painter.drawPolyline(line);
    painter.restore();

    QPointF mix = placeOf(m_mix);
    mix.setX(std::min(mix.x(), plot.right()));
    painter.setPen(QPen(theme.accent, 1, Qt::DotLine));
    painter.drawLine(QLineF(mix, QPointF(mix.x(), plot.bottom())));
    painter.setPen(QPen(theme.base, 1.5));
    painter.setBrush(theme.accent);
    painter.drawEllipse(mix, 2 * dotRadius, 2 * dotRadius);
}

void HarmChart::paintFiles(QPainter& painter, const Theme& theme) const {
    constexpr int widestLabel = 120;
    const QFontMetrics metrics = painter.fontMetrics();
    const QPointF reach(dotRadius, dotRadius);
    std::vector<QRectF> taken;
    painter.setPen(QPen(theme.base, 1));
    painter.setBrush(theme.text);
    for (const Mixer::Published& file : m_files) {
        const QPointF place = placeOf(file.point);
        painter.drawEllipse(place, dotRadius, dotRadius);
        taken.emplace_back(place - reach, place + reach);
    }

    // The curve runs below the files, so the room is above and to the right. A label without room is in the tooltip.
    painter.setPen(theme.text);
    for (const Mixer::Published& file : m_files) {
        const QString quant = quantLabel(file.label + ".gguf");
        const bool isLong = metrics.horizontalAdvance(file.label) > widestLabel;
        const QString text =
            metrics.elidedText(isLong && !quant.isEmpty() ? quant : file.label, Qt::ElideLeft, widestLabel);
        const QPointF place = placeOf(file.point);
        QRectF area(0, 0, metrics.horizontalAdvance(text) + 1, metrics.ascent());
        area.moveBottomLeft(place + QPointF(2 * dotRadius + 2, -dotRadius));
        if (area.right() > width())
            area.moveTopRight(place + QPointF(-2 * dotRadius - 2, 0));
        if (std::ranges::any_of(taken, [&](const QRectF& other) { return other.intersects(area); }))
            continue;
        painter.drawText(area, Qt::AlignVCenter | Qt::TextDontClip, text);
        taken.push_back(area);
    }
}

void HarmChart::paintEvent(QPaintEvent* /*event*/) {
    const Theme theme(palette());
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(Qt::NoPen);
    painter.setBrush(theme.base);
    painter.drawRoundedRect(rect(), 4, 4);
    if (m_curve.empty())
        return;
    painter.setFont(labelFont());
    paintHarmAxis(painter, theme);
    paintSizeAxis(painter, theme);
    paintCurve(painter, theme);
    paintFiles(painter, theme);
}

const Mixer::Published* HarmChart::fileAt(QPointF point) const {
    const auto distanceOf = [&](const Mixer::Published& file) { return QLineF(placeOf(file.point), point).length(); };
    const auto nearest = std::ranges::min_element(m_files, {}, distanceOf);
    return nearest != m_files.end() && distanceOf(*nearest) <= 2 * dotRadius ? &*nearest : nullptr;
}

void HarmChart::pickAt(double x) {
    if (!m_curve.empty())
        emit picked(m_scale.bytesAt((x - plotArea().left()) / plotArea().width()));
}

void HarmChart::mousePressEvent(QMouseEvent* event) {
    if (event->button() != Qt::LeftButton)
        return;
    if (const Mixer::Published* file = fileAt(event->position()))
        emit picked(std::max(m_scale.least, file->point.fileBytes));
    else
        pickAt(event->position().x());
}

void HarmChart::mouseMoveEvent(QMouseEvent* event) {
    if (event->buttons() & Qt::LeftButton)
        pickAt(event->position().x());
}

bool HarmChart::event(QEvent* event) {
    if (event->type() != QEvent::ToolTip)
        return QWidget::event(event);
    const auto* help = static_cast<QHelpEvent*>(event);
    QString text = Tr::tr("Harm is an estimate without a unit. It only ranks the files of this one model.");
    if (const Mixer::Published* file = fileAt(help->pos()))
        text = fillIn(Tr::tr("%1: %2, estimated harm %3"), file->label, formatBytes(file->point.fileBytes),
                      formatHarm(file->point.harm));
    QToolTip::showText(help->globalPos(), plainTip(text), this);
    return true;
}

} // namespace tensorscope::gui
