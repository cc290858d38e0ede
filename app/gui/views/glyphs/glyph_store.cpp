#include "gui/views/glyphs/glyph_store.h"

#include <tensorscope/font/source_font.h>

#include <algorithm>
#include <cassert>
#include <optional>

namespace tensorscope::gui {
namespace {

QPointF pointOf(const PathPoint& point) {
    return QPointF(point.x, point.y);
}

void addStep(QPainterPath& path, const PathStep& step) {
    const QPointF to = pointOf(step.to);
    switch (step.kind) {
    case PathStep::Kind::Move: path.moveTo(to); break;
    case PathStep::Kind::Line: path.lineTo(to); break;
    case PathStep::Kind::Quadratic: path.quadTo(pointOf(step.control), to); break;
    case PathStep::Kind::Cubic: path.cubicTo(pointOf(step.control), pointOf(step.secondControl), to); break;
    }
}

QRgb pixelOf(float coverage, const QColor& ink) {
    // A file may hold any number. This way round, a NaN is transparent too.
    const int alpha = coverage > 0 ? qRound(std::min(coverage, 1.0F) * float(ink.alpha())) : 0;
    return qRgba(ink.red(), ink.green(), ink.blue(), alpha);
}

/// None if there is no file, or FreeType cannot read it. Composites then stay without an outline.
std::optional<SourceFont> openSourceFont(const QByteArray& file) {
    if (file.isEmpty())
        return std::nullopt;
    constexpr int firstFace = 0;
    Result<SourceFont> source = SourceFont::open(file, firstFace);
    if (!source)
        return std::nullopt;
    return std::move(*source);
}

Result<std::vector<GlyphPtr>> readGlyphs(const FontFile& font, const std::vector<size_t>& indices,
                                         const QByteArray& sourceFile, const std::stop_token& stop) {
    TS_ASSIGN(std::vector<Glyph> glyphs, font.read(indices, stop));
    // Opened for each read, because a SourceFont is for one thread at a time and an abandoned read may still run.
    const std::optional<SourceFont> source = openSourceFont(sourceFile);
    std::vector<GlyphPtr> drawn;
    for (Glyph& glyph : glyphs) {
        if (source && glyph.lacksOutline())
            glyph.outline = source->resolve(glyph).value_or(Outline());
        const QPainterPath path = pathOf(glyph.outline);
        drawn.push_back(std::make_shared<const DrawnGlyph>(DrawnGlyph{std::move(glyph), path}));
    }
    return drawn;
}

} // namespace

QPainterPath pathOf(const Outline& outline) {
    QPainterPath path;
    path.setFillRule(Qt::WindingFill);
    for (size_t contour = 0; contour < outline.contourEnds.size(); ++contour) {
        for (const PathStep& step : tensorscope::pathOf(outline.contour(contour)))
            addStep(path, step);
        path.closeSubpath();
    }
    return path;
}

QImage imageOf(const GlyphBitmap& bitmap, const QColor& ink) {
    QImage image(bitmap.width, bitmap.height, QImage::Format_ARGB32);
    if (image.isNull())
        return image;
    assert(bitmap.coverage.size() == size_t(bitmap.width) * bitmap.height);
    // Lines of 32-bit pixels have no padding, so the image is one array.
    auto* pixels = reinterpret_cast<QRgb*>(image.bits());
    std::transform(bitmap.coverage.begin(), bitmap.coverage.end(), pixels,
                   [&](float coverage) { return pixelOf(coverage, ink); });
    return image;
}

GlyphStore::GlyphStore() {
    // One paint asks for a screenful, which then becomes one read.
    m_gather.setSingleShot(true);
    connect(&m_gather, &QTimer::timeout, this, &GlyphStore::readWanted);
}

void GlyphStore::setFont(FontPtr font) {
    m_font = std::move(font);
    setSourceFont({});
}

void GlyphStore::setSourceFont(const QByteArray& file) {
    m_task.abandon();
    m_sourceFont = file;
    m_glyphs.clear();
    m_wanted.clear();
    m_hasFailed = false;
}

void GlyphStore::retry() {
    m_hasFailed = false;
    // The views repaint, and so ask again for what they lack.
    emit arrived();
}

GlyphPtr GlyphStore::glyph(size_t index) {
    if (const GlyphPtr* held = m_glyphs.object(index))
        return *held;
    if (m_hasFailed)
        return nullptr;
    m_wanted.push_back(index);
    m_gather.start(0);
    return nullptr;
}

std::vector<size_t> GlyphStore::takeWanted() {
    // What has scrolled out of view since is dropped. What is still in view is asked for again when it is painted.
    constexpr ptrdiff_t mostAtOnce = 700;
    const ptrdiff_t count = std::min(mostAtOnce, std::ssize(m_wanted));
    std::vector<size_t> latest(m_wanted.end() - count, m_wanted.end());
    m_wanted.clear();

    std::sort(latest.begin(), latest.end());
    latest.erase(std::unique(latest.begin(), latest.end()), latest.end());
    std::erase_if(latest, [&](size_t index) { return m_glyphs.contains(index); });
    return latest;
}

void GlyphStore::readWanted() {
    // When that read ends, the views repaint and ask again.
    if (m_task.isRunning())
        return;
    const std::vector<size_t> indices = takeWanted();
    if (indices.empty())
        return;
    assert(m_font);
    const auto read = [font = m_font, sourceFile = m_sourceFont, indices](Job& job) {
        return readGlyphs(*font, indices, sourceFile, job.stopToken());
    };
    m_task.start(read, [this, indices](const Result<std::vector<GlyphPtr>>& glyphs) { keep(indices, glyphs); });
}

void GlyphStore::keep(const std::vector<size_t>& indices, const Result<std::vector<GlyphPtr>>& glyphs) {
    m_hasFailed = !glyphs;
    if (!glyphs) {
        emit failed(glyphs.error());
        return;
    }
    assert(glyphs->size() == indices.size());
    // The cache owns and deletes what it is given. A view's own GlyphPtr keeps the glyph alive beyond that.
    for (size_t i = 0; i < indices.size(); ++i)
        m_glyphs.insert(indices[i], new GlyphPtr((*glyphs)[i]));
    m_wanted.clear();
    emit arrived();
}

} // namespace tensorscope::gui
