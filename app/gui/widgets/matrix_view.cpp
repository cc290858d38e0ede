#include "gui/widgets/matrix_view.h"

#include "gui/widgets/type_colours.h"

#include <QKeyEvent>
#include <QPainter>

#include <cmath>
#include <numeric>

namespace tensorscope::gui {
namespace {

constexpr QRgb nonFinite = 0xFFE91EC8;
/// A cell that has room for its number.
constexpr QSizeF numberCell(68, 24);

} // namespace

MatrixView::MatrixView() {
    setAccessibleName(Tr::tr("Picture of the values"));
    setAccessibleDescription(Tr::tr("Scroll or press + and - to zoom. Drag or use the arrow keys to pan."));
    setFocusPolicy(Qt::StrongFocus);
    setMouseTracking(true);
    setMinimumSize(120, 130);
    m_settle.setSingleShot(true);
    m_settle.setInterval(40);
    connect(&m_settle, &QTimer::timeout, this, &MatrixView::load);
}

void MatrixView::clear() {
    m_task.abandon();
    m_excerpt = {};
    m_subtracted.reset();
    m_whole = {};
    m_overview = m_detail = {};
    m_message.clear();
    update();
}

void MatrixView::showMatrix(const Excerpt& excerpt, uint64_t matrix, const std::optional<Excerpt>& subtracted) {
    clear();
    m_excerpt = excerpt;
    m_subtracted = subtracted;
    m_whole = MatrixRegion::whole(excerpt.description(), matrix);
    m_view = {0, 0, double(m_whole.columns), double(m_whole.rows)};
    load();
}

QRect MatrixView::canvas() const {
    return rect().adjusted(0, 0, 0, -fontMetrics().height() - 10);
}

QPointF MatrixView::valueAt(QPointF point) const {
    return m_view.topLeft() +
           QPointF(point.x() / canvas().width() * m_view.width(), point.y() / canvas().height() * m_view.height());
}

QRectF MatrixView::areaOf(const Picture& picture) const {
    const double x = canvas().width() / m_view.width();
    const double y = canvas().height() / m_view.height();
    return {(double(picture.region.column) - m_view.left()) * x, (double(picture.region.row) - m_view.top()) * y,
            double(picture.region.columns) * x, double(picture.region.rows) * y};
}

void MatrixView::load() {
    if (m_whole.columns == 0)
        return;
    MatrixRegion region{m_whole.matrix, uint64_t(m_view.left()), uint64_t(m_view.top())};
    region.columns = std::min(m_whole.columns, uint64_t(std::ceil(m_view.right()))) - region.column;
    region.rows = std::min(m_whole.rows, uint64_t(std::ceil(m_view.bottom()))) - region.row;
    if (m_overview.image.isNull())
        region = m_whole;
    // Never more pixels than the screen shows, because scaling down would drop some, and an outlier with them.
    const QSize pixels = (canvas().size() * devicePixelRatio()).expandedTo({1, 1});
    m_task.start(
        [excerpt = m_excerpt, other = m_subtracted, region, pixels](Job& job) {
            return readPicture(excerpt, other ? &*other : nullptr, region, pixels.width(), pixels.height(),
                               job.stopToken());
        },
        [this](Result<Picture> picture) {
            update();
            if (!picture) {
                m_message = picture.error().message;
                return;
            }
            m_detail.picture = std::move(*picture);
            const bool isFirst = m_overview.image.isNull();
            if (isFirst)
                m_limit = std::accumulate(m_detail.picture.pixels.begin(), m_detail.picture.pixels.end(), 0.0F,
                                          [](float most, float value) {
                                              return std::isfinite(value) ? std::max(most, std::abs(value)) : most;
                                          });
            colour(m_detail);
            if (m_detail.picture.region == m_whole)
                m_overview = m_detail;
            if (isFirst && m_view.size() != QSizeF(double(m_whole.columns), double(m_whole.rows)))
                load();
        });
}

void MatrixView::colour(Layer& layer) const {
    constexpr int levels = 255;
    const Theme theme(palette());
    std::array<QRgb, 2 * levels + 1> colours{};
    for (int i = -levels; i <= levels; ++i)
        colours[i + levels] = divergingColour(double(i) / levels, theme).rgb();
    layer.image = QImage(int(layer.picture.width), int(layer.picture.height), QImage::Format_RGB32);
    // A square root, so that one outlier does not turn all else pale.
    const auto colourOf = [&](float value) {
        return std::isfinite(value)
                   ? colours[levels +
                             (m_limit > 0
                                  ? int(std::copysign(std::sqrt(std::min(1.0F, std::abs(value) / m_limit)), value) *
                                        levels)
                                  : 0)]
                   : nonFinite;
    };
    if (!layer.image.isNull())
        std::transform(layer.picture.pixels.begin(), layer.picture.pixels.end(),
                       reinterpret_cast<QRgb*>(layer.image.bits()), colourOf);
}

void MatrixView::paintEvent(QPaintEvent* /*event*/) {
    const Theme theme(palette());
    QPainter painter(this);
    painter.fillRect(canvas(), theme.base);
    painter.setPen(theme.muted);
    painter.drawText(canvas().adjusted(8, 8, -8, -8), Qt::AlignCenter | Qt::TextWordWrap, m_message);
    if (!m_detail.image.isNull()) {
        paintScale(painter);
        painter.setClipRect(canvas());
        // Far zoomed in, the overview's pixels are larger than the painter's coordinates allow.
        if (const QRectF area = areaOf(m_overview.picture); std::max(area.width(), area.height()) < 30000)
            painter.drawImage(area, m_overview.image);
        if (const QRectF area = areaOf(m_detail.picture); std::max(area.width(), area.height()) < 30000)
            painter.drawImage(area, m_detail.image);
        paintValues(painter);
    }
    painter.setPen(hasFocus() ? theme.accent : theme.line);
    painter.drawRect(canvas().adjusted(0, 0, -1, -1));
}

void MatrixView::paintValues(QPainter& painter) const {
    const Picture& shown = m_detail.picture;
    const QRectF area = areaOf(shown);
    const QSizeF cell(area.width() / double(shown.width), area.height() / double(shown.height));
    const bool hasNumbers = shown.columnsPerPixel * shown.rowsPerPixel == 1 && cell.width() >= numberCell.width() - 6 &&
                            cell.height() >= numberCell.height() - 8;
    constexpr size_t mostRings = 40;
    std::vector<QPointF> rings;
    painter.setFont(scaledFont(font(), 0.85));
    for (size_t i = 0; i < shown.pixels.size(); ++i) {
        if (!hasNumbers && std::isfinite(shown.pixels[i]))
            continue;
        const QPoint at(int(i % shown.width), int(i / shown.width));
        const QRectF box(area.topLeft() + QPointF(at.x() * cell.width(), at.y() * cell.height()), cell);
        painter.setPen(hasNumbers ? QPen(inkOn(m_detail.image.pixelColor(at))) : QPen(QColor(nonFinite), 2));
        if (hasNumbers)
            painter.drawText(box, Qt::AlignCenter, formatValue(shown.pixels[i]));
        else if (rings.size() < mostRings && std::none_of(rings.begin(), rings.end(), [&](QPointF ring) {
                     return QLineF(ring, box.center()).length() < 18;
                 }))
            painter.drawEllipse(rings.emplace_back(box.center()), 8, 8);
    }
}

void MatrixView::paintScale(QPainter& painter) const {
    const Theme theme(palette());
    const int top = canvas().bottom() + 4;
    for (int x = 0; x < width(); ++x)
        painter.fillRect(x, top, 1, 6, divergingColour(2.0 * x / (width() - 1) - 1, theme));
    painter.setFont(scaledFont(font(), 0.85));
    const QRect labels(0, top + 6, width(), height() - top - 6);
    painter.drawText(labels, Qt::AlignLeft, formatValue(0 - m_limit));
    painter.drawText(labels, Qt::AlignHCenter, Tr::tr("0 (root scale)"));
    painter.drawText(labels, Qt::AlignRight, formatValue(m_limit));
}

void MatrixView::setView(QRectF view) {
    if (m_whole.columns == 0)
        return;
    view.moveTo(std::clamp(view.left(), 0.0, double(m_whole.columns) - view.width()),
                std::clamp(view.top(), 0.0, double(m_whole.rows) - view.height()));
    m_view = view;
    m_settle.start();
    update();
}

void MatrixView::zoom(double factor, QPointF around) {
    const auto span = [&](double now, double least, uint64_t all) {
        return std::min(std::max({now / factor, least, 1.0}), double(all));
    };
    const QSizeF size(span(m_view.width(), canvas().width() / numberCell.width(), m_whole.columns),
                      span(m_view.height(), canvas().height() / numberCell.height(), m_whole.rows));
    setView({valueAt(around) -
                 QPointF(around.x() / canvas().width() * size.width(), around.y() / canvas().height() * size.height()),
             size});
}

void MatrixView::point(QPointF at) {
    if (m_whole.columns == 0 || !canvas().contains(at.toPoint()))
        return;
    const uint64_t column = std::min(m_whole.columns - 1, uint64_t(std::max(0.0, valueAt(at).x())));
    const uint64_t row = std::min(m_whole.rows - 1, uint64_t(std::max(0.0, valueAt(at).y())));
    emit pointedAt((m_whole.matrix * m_whole.rows + row) * m_whole.columns + column, row, column);
}

void MatrixView::resizeEvent(QResizeEvent* /*event*/) {
    m_settle.start();
}

void MatrixView::changeEvent(QEvent* event) {
    if (event->type() != QEvent::PaletteChange)
        return;
    colour(m_overview);
    colour(m_detail);
}

void MatrixView::wheelEvent(QWheelEvent* event) {
    zoom(std::pow(1.5, event->angleDelta().y() / 120.0), event->position());
}

void MatrixView::mousePressEvent(QMouseEvent* event) {
    m_dragFrom = event->position();
    point(m_dragFrom);
}

void MatrixView::mouseMoveEvent(QMouseEvent* event) {
    if (event->buttons().testFlag(Qt::LeftButton))
        setView(m_view.translated(valueAt(std::exchange(m_dragFrom, event->position())) - valueAt(event->position())));
    else
        point(event->position());
}

void MatrixView::mouseDoubleClickEvent(QMouseEvent* /*event*/) {
    zoom(1e-18, {});
}

void MatrixView::keyPressEvent(QKeyEvent* event) {
    const QPointF centre = QRectF(canvas()).center();
    const auto pan = [&](double right, double down) {
        setView(m_view.translated(right * m_view.width() / 4, down * m_view.height() / 4));
    };
    switch (event->key()) {
    case Qt::Key_Plus:
    case Qt::Key_Equal: zoom(2, centre); break;
    case Qt::Key_Minus: zoom(0.5, centre); break;
    case Qt::Key_0: zoom(1e-18, {}); break;
    case Qt::Key_Left: pan(-1, 0); break;
    case Qt::Key_Right: pan(1, 0); break;
    case Qt::Key_Up: pan(0, -1); break;
    case Qt::Key_Down: pan(0, 1); break;
    default: return event->ignore();
    }
    point(centre);
}

} // namespace tensorscope::gui
