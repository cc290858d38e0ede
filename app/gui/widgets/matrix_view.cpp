#include "gui/widgets/matrix_view.h"

#include "gui/widgets/type_colours.h"

#include <QKeyEvent>
#include <QPainter>

#include <algorithm>
#include <array>
#include <cassert>
#include <chrono>
#include <cmath>

namespace tensorscope::gui {
namespace {

/// Magenta, which is nowhere on the scale.
constexpr QRgb nonFiniteColour = 0xFFE91EC8;
/// Zooming in stops when a value is this large.
constexpr QSizeF largestCell(68, 24);
constexpr QSizeF smallestCellWithNumber(62, 16);

/// Looks up the colours of values, as blending one for each pixel would be slow.
class ValueColours {
public:
    /// `limit` is the magnitude at the two ends of the scale.
    ValueColours(float limit, const Theme& theme) : m_limit(limit) {
        for (int level = -levelsPerSign; level <= levelsPerSign; ++level)
            m_colours[levelsPerSign + level] = divergingColour(double(level) / levelsPerSign, theme).rgb();
    }

    QRgb of(float value) const {
        if (!std::isfinite(value))
            return nonFiniteColour;
        if (m_limit <= 0)
            return m_colours[levelsPerSign];
        // A square root, so that one outlier does not turn all else pale.
        const float strength = std::sqrt(std::min(1.0F, std::abs(value) / m_limit));
        const int level = int(std::copysign(strength, value) * levelsPerSign);
        return m_colours[levelsPerSign + level];
    }

private:
    static constexpr int levelsPerSign = 255;

    float m_limit;
    std::array<QRgb, 2 * levelsPerSign + 1> m_colours{};
};

float largestFiniteMagnitude(const std::vector<float>& values) {
    float largest = 0;
    for (const float value : values)
        if (std::isfinite(value))
            largest = std::max(largest, std::abs(value));
    return largest;
}

QSizeF sizeOf(const MatrixRegion& region) {
    return QSizeF(double(region.columns), double(region.rows));
}

/// The column and row of one of a picture's `pixels`.
QPoint placeOfPixel(const Picture& picture, size_t index) {
    return QPoint(int(index % picture.width), int(index / picture.width));
}

/// Where the pixel at `place` is drawn, given where the top left one is.
QRectF cellAt(QPoint place, const QRectF& firstCell) {
    return firstCell.translated(place.x() * firstCell.width(), place.y() * firstCell.height());
}

void paintNumbers(QPainter& painter, const Picture& picture, const QImage& image, const QRectF& firstCell,
                  const QRect& canvas) {
    for (size_t i = 0; i < picture.pixels.size(); ++i) {
        const QPoint place = placeOfPixel(picture, i);
        // A number that the edge cuts would read as another.
        if (!QRectF(canvas.adjusted(-space::small, -space::small, space::small, space::small))
                 .contains(cellAt(place, firstCell)))
            continue;
        painter.setPen(inkOn(image.pixelColor(place)));
        painter.drawText(cellAt(place, firstCell), Qt::AlignCenter, formatValue(picture.pixels[i]));
    }
}

/// A single pixel is easily missed, so NaNs and infinities get a ring. Rings are few and apart, to hide little.
void ringNonFiniteValues(QPainter& painter, const Picture& picture, const QRectF& firstCell) {
    constexpr size_t mostRings = 40;
    constexpr double radius = 8;
    constexpr double penWidth = 2;
    constexpr double leastDistance = 2 * radius + penWidth;
    painter.setPen(QPen(QColor(nonFiniteColour), penWidth));
    std::vector<QPointF> rings;
    for (size_t i = 0; i < picture.pixels.size(); ++i) {
        if (std::isfinite(picture.pixels[i]))
            continue;
        const QPointF centre = cellAt(placeOfPixel(picture, i), firstCell).center();
        const auto isNear = [&](QPointF ring) { return QLineF(ring, centre).length() < leastDistance; };
        if (std::any_of(rings.begin(), rings.end(), isNear))
            continue;
        painter.drawEllipse(centre, radius, radius);
        rings.push_back(centre);
        if (rings.size() == mostRings)
            return;
    }
}

/// How many values to show along one axis: at least `fewest` and at least one, but no more than there are.
double limitedSpan(double wanted, double fewest, uint64_t all) {
    return std::min(std::max({wanted, fewest, 1.0}), double(all));
}

} // namespace

MatrixView::MatrixView() {
    constexpr QSize smallestSize(160, 190);
    constexpr std::chrono::milliseconds settlingTime(40);
    setAccessibleName(Tr::tr("Picture of the values"));
    setAccessibleDescription(Tr::tr("Scroll or press + and - to zoom. Drag or use the arrow keys to pan."));
    setToolTip(
        Tr::tr("The bars beside the picture are the root mean square of each column and row. Outliers are amber."));
    setFocusPolicy(Qt::StrongFocus);
    setMouseTracking(true);
    setMinimumSize(smallestSize);
    m_settle.setSingleShot(true);
    m_settle.setInterval(settlingTime);
    connect(&m_settle, &QTimer::timeout, this, &MatrixView::load);
}

void MatrixView::clear() {
    m_task.abandon();
    m_profiling.abandon();
    m_profiles = {};
    m_limit = 0;
    m_excerpt = {};
    m_subtracted.reset();
    m_whole = {};
    m_overview = {};
    m_detail = {};
    m_message.clear();
    update();
}

void MatrixView::showMatrix(const Excerpt& excerpt, uint64_t matrix, const std::optional<Excerpt>& subtracted) {
    clear();
    m_excerpt = excerpt;
    m_subtracted = subtracted;
    m_whole = MatrixRegion::whole(excerpt.description(), matrix);
    m_view = QRectF(QPointF(0, 0), sizeOf(m_whole));
    load();
    const auto read = [excerpt, subtracted, whole = m_whole](Job& job) {
        return readChannelProfiles(excerpt, subtracted ? &*subtracted : nullptr, whole, job.stopToken());
    };
    // The picture says why, if the values cannot be read.
    m_profiling.start(read, [this](const Result<ChannelProfiles>& profiles) {
        m_profiles = profiles.value_or(ChannelProfiles());
        update();
        emit profiled();
    });
}

void MatrixView::showForm(ValueForm form) {
    const QRectF zoom = m_view;
    Excerpt excerpt = m_excerpt;
    excerpt.form = form;
    showMatrix(excerpt, m_whole.matrix);
    m_view = zoom;
}

QPointF MatrixView::offsetInView(QPointF point, QSizeF viewSize) const {
    const QRect area = canvas();
    point -= area.topLeft();
    return QPointF(point.x() / area.width() * viewSize.width(), point.y() / area.height() * viewSize.height());
}

QPointF MatrixView::valueAt(QPointF point) const {
    return m_view.topLeft() + offsetInView(point, m_view.size());
}

QRectF MatrixView::areaOf(const Picture& picture) const {
    const MatrixRegion& region = picture.region;
    const double columnWidth = canvas().width() / m_view.width();
    const double rowHeight = canvas().height() / m_view.height();
    const double left = (double(region.column) - m_view.left()) * columnWidth;
    const double top = (double(region.row) - m_view.top()) * rowHeight;
    return QRectF(left, top, double(region.columns) * columnWidth, double(region.rows) * rowHeight)
        .translated(canvas().topLeft());
}

MatrixRegion MatrixView::regionInView() const {
    const auto firstColumn = uint64_t(m_view.left());
    const auto firstRow = uint64_t(m_view.top());
    const uint64_t endColumn = std::min(m_whole.columns, uint64_t(std::ceil(m_view.right())));
    const uint64_t endRow = std::min(m_whole.rows, uint64_t(std::ceil(m_view.bottom())));
    return {.matrix = m_whole.matrix,
            .column = firstColumn,
            .row = firstRow,
            .columns = endColumn - firstColumn,
            .rows = endRow - firstRow};
}

void MatrixView::load() {
    if (!hasMatrix())
        return;
    // The whole matrix comes first, wherever the view is, because it sets the colour scale.
    const MatrixRegion region = m_overview.image.isNull() ? m_whole : regionInView();
    // Never more pixels than the screen shows, because scaling down would drop some, and an outlier with them.
    const QSize pixels = (canvas().size() * devicePixelRatio()).expandedTo(QSize(1, 1));
    const auto read = [excerpt = m_excerpt, subtracted = m_subtracted, region, pixels](Job& job) {
        const Excerpt* other = subtracted ? &*subtracted : nullptr;
        return readPicture(excerpt, other, region, pixels.width(), pixels.height(), job.stopToken());
    };
    m_task.start(read, [this](Result<Picture> picture) { showPicture(std::move(picture)); });
}

void MatrixView::showPicture(Result<Picture> picture) {
    update();
    if (!picture) {
        m_message = picture.error().message;
        return;
    }
    m_detail.picture = std::move(*picture);
    const bool isFirst = m_overview.image.isNull();
    if (isFirst) {
        m_limit = std::max(m_limit, largestFiniteMagnitude(m_detail.picture.pixels));
        emit scaled(m_limit);
    }
    colour(m_detail);
    if (m_detail.picture.region == m_whole)
        m_overview = m_detail;
    const bool wasZoomedMeanwhile = isFirst && m_view.size() != sizeOf(m_whole);
    if (wasZoomedMeanwhile)
        load();
}

void MatrixView::colour(Layer& layer) const {
    const Picture& picture = layer.picture;
    assert(picture.pixels.size() == picture.width * picture.height);
    layer.image = QImage(int(picture.width), int(picture.height), QImage::Format_RGB32);
    if (layer.image.isNull())
        return;
    const ValueColours colours(m_limit, Theme(palette()));
    // Lines of 32-bit pixels have no padding, so the image is one array.
    auto* imagePixels = reinterpret_cast<QRgb*>(layer.image.bits());
    std::transform(picture.pixels.begin(), picture.pixels.end(), imagePixels,
                   [&](float value) { return colours.of(value); });
}

void MatrixView::paintEvent(QPaintEvent* /*event*/) {
    constexpr QMargins messageMargins(8, 8, 8, 8);
    const Theme theme(palette());
    QPainter painter(this);
    painter.fillRect(canvas(), theme.base);
    painter.setPen(theme.muted);
    painter.drawText(canvas().marginsRemoved(messageMargins), Qt::AlignCenter | Qt::TextWordWrap, m_message);
    if (!m_detail.image.isNull()) {
        frame().paintAxes(painter, m_view, theme);
        frame().paintProfiles(painter, m_view, m_profiles, theme);
        frame().paintScale(painter, m_limit, theme);
        painter.setClipRect(canvas());
        paintLayer(painter, m_overview);
        paintLayer(painter, m_detail);
        paintValues(painter);
    }
    painter.setPen(hasFocus() ? theme.accent : theme.line);
    painter.drawRect(canvas().adjusted(0, 0, -1, -1));
}

void MatrixView::paintLayer(QPainter& painter, const Layer& layer) const {
    // Far zoomed in, the overview's pixels are larger than the painter's coordinates allow.
    constexpr double longestSide = 30000;
    const QRectF area = areaOf(layer.picture);
    if (std::max(area.width(), area.height()) < longestSide)
        painter.drawImage(area, layer.image);
}

void MatrixView::paintValues(QPainter& painter) const {
    const Picture& picture = m_detail.picture;
    assert(picture.width > 0 && picture.height > 0);
    const QRectF area = areaOf(picture);
    const QSizeF cellSize(area.width() / double(picture.width), area.height() / double(picture.height));
    const QRectF firstCell(area.topLeft(), cellSize);

    const bool showsSingleValues = picture.columnsPerPixel * picture.rowsPerPixel == 1;
    const bool hasRoomForNumbers =
        cellSize.width() >= smallestCellWithNumber.width() && cellSize.height() >= smallestCellWithNumber.height();
    painter.setFont(scaledFont(font(), textSize::tiny));
    if (showsSingleValues && hasRoomForNumbers)
        paintNumbers(painter, picture, m_detail.image, firstCell, canvas());
    else
        ringNonFiniteValues(painter, picture, firstCell);
}

void MatrixView::widenScale(float limit) {
    if (limit <= m_limit)
        return;
    m_limit = limit;
    colour(m_overview);
    colour(m_detail);
    update();
}

void MatrixView::follow(const QRectF& view) {
    const QSignalBlocker notByUser(this);
    if (view.width() <= double(m_whole.columns) && view.height() <= double(m_whole.rows))
        setView(view);
}

void MatrixView::zoomBy(double factor) {
    zoom(factor, QRectF(canvas()).center());
}

void MatrixView::goTo(uint64_t row, uint64_t column) {
    // Zooming in stops where a value has room for its number.
    constexpr double farIn = 1e18;
    zoomBy(farIn);
    QRectF view = m_view;
    view.moveCenter(QPointF(double(column) + 0.5, double(row) + 0.5));
    setView(view);
    emit pointedAt((m_whole.matrix * m_whole.rows + row) * m_whole.columns + column, row, column);
}

void MatrixView::setView(QRectF view) {
    if (!hasMatrix())
        return;
    const QSizeF slack = sizeOf(m_whole) - view.size();
    assert(slack.width() >= 0 && slack.height() >= 0);
    view.moveTo(std::clamp(view.left(), 0.0, slack.width()), std::clamp(view.top(), 0.0, slack.height()));
    m_view = view;
    m_settle.start();
    update();
    emit moved(view);
}

void MatrixView::zoom(double factor, QPointF around) {
    const double fewestColumns = canvas().width() / largestCell.width();
    const double fewestRows = canvas().height() / largestCell.height();
    const QSizeF size(limitedSpan(m_view.width() / factor, fewestColumns, m_whole.columns),
                      limitedSpan(m_view.height() / factor, fewestRows, m_whole.rows));
    // The value under `around` stays there.
    const QPointF topLeft = valueAt(around) - offsetInView(around, size);
    setView(QRectF(topLeft, size));
}

void MatrixView::showWhole() {
    // Zooming out stops at the matrix's edges.
    constexpr double farOut = 1e-18;
    zoomBy(farOut);
}

void MatrixView::pan(int stepsRight, int stepsDown) {
    constexpr int stepsPerView = 4;
    setView(m_view.translated(stepsRight * m_view.width() / stepsPerView, stepsDown * m_view.height() / stepsPerView));
}

void MatrixView::pointAt(QPointF point) {
    if (!hasMatrix() || !canvas().contains(point.toPoint()))
        return;
    const QPointF value = valueAt(point);
    const uint64_t column = std::min(m_whole.columns - 1, uint64_t(std::max(0.0, value.x())));
    const uint64_t row = std::min(m_whole.rows - 1, uint64_t(std::max(0.0, value.y())));
    const uint64_t rowInTensor = m_whole.matrix * m_whole.rows + row;
    const uint64_t element = rowInTensor * m_whole.columns + column;
    emit pointedAt(element, row, column);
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
    constexpr double zoomPerNotch = 1.5;
    const double notches = double(event->angleDelta().y()) / int(QWheelEvent::DefaultDeltasPerStep);
    zoom(std::pow(zoomPerNotch, notches), event->position());
}

void MatrixView::mousePressEvent(QMouseEvent* event) {
    m_dragFrom = event->position();
    pointAt(event->position());
}

void MatrixView::mouseMoveEvent(QMouseEvent* event) {
    if (!event->buttons().testFlag(Qt::LeftButton)) {
        pointAt(event->position());
        return;
    }
    // The values follow the pointer, so the view moves against it.
    const QPointF movement = valueAt(m_dragFrom) - valueAt(event->position());
    m_dragFrom = event->position();
    setView(m_view.translated(movement));
}

void MatrixView::mouseDoubleClickEvent(QMouseEvent* /*event*/) {
    showWhole();
}

void MatrixView::keyPressEvent(QKeyEvent* event) {
    constexpr double zoomPerKey = 2;
    const QPointF centre = QRectF(canvas()).center();
    switch (event->key()) {
    case Qt::Key_Plus:
    case Qt::Key_Equal: zoom(zoomPerKey, centre); break;
    case Qt::Key_Minus: zoom(1 / zoomPerKey, centre); break;
    case Qt::Key_0: showWhole(); break;
    case Qt::Key_Left: pan(-1, 0); break;
    case Qt::Key_Right: pan(1, 0); break;
    case Qt::Key_Up: pan(0, -1); break;
    case Qt::Key_Down: pan(0, 1); break;
    default: event->ignore(); return;
    }
    pointAt(centre);
}

} // namespace tensorscope::gui
