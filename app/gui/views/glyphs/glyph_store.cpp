#include "gui/views/glyphs/glyph_store.h"

#include <tensorscope/font/source_font.h>

namespace tensorscope::gui {

QPainterPath pathOf(const Outline& outline) {
    QPainterPath path;
    path.setFillRule(Qt::WindingFill);
    const auto at = [](const PathPoint& point) { return QPointF(point.x, point.y); };
    for (size_t contour = 0; contour < outline.contourEnds.size(); ++contour) {
        for (const PathStep& step : tensorscope::pathOf(outline.contour(contour))) {
            switch (step.kind) {
            case PathStep::Kind::Move: path.moveTo(at(step.to)); break;
            case PathStep::Kind::Line: path.lineTo(at(step.to)); break;
            case PathStep::Kind::Quadratic: path.quadTo(at(step.control), at(step.to)); break;
            case PathStep::Kind::Cubic: path.cubicTo(at(step.control), at(step.secondControl), at(step.to)); break;
            }
        }
        path.closeSubpath();
    }
    return path;
}

QImage imageOf(const GlyphBitmap& bitmap, const QColor& ink) {
    QImage image(bitmap.width, bitmap.height, QImage::Format_ARGB32);
    const auto pixel = [&](float coverage) {
        return qRgba(ink.red(), ink.green(), ink.blue(),
                     coverage > 0 ? qRound(std::min(coverage, 1.0F) * float(ink.alpha())) : 0);
    };
    if (!image.isNull())
        std::transform(bitmap.coverage.begin(), bitmap.coverage.end(), reinterpret_cast<QRgb*>(image.bits()), pixel);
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

void GlyphStore::readWanted() {
    if (m_task.isRunning())
        return;
    // What has scrolled out of view since is dropped. What is still in view is asked for again when it is painted.
    constexpr ptrdiff_t mostAtOnce = 700;
    std::vector<size_t> wanted(m_wanted.end() - std::min(mostAtOnce, std::ssize(m_wanted)), m_wanted.end());
    m_wanted.clear();
    std::sort(wanted.begin(), wanted.end());
    wanted.erase(std::unique(wanted.begin(), wanted.end()), wanted.end());
    std::erase_if(wanted, [&](size_t index) { return m_glyphs.contains(index); });
    if (wanted.empty())
        return;

    m_task.start(
        [font = m_font, file = m_sourceFont, wanted](Job& job) -> Result<std::vector<GlyphPtr>> {
            TS_ASSIGN(std::vector<Glyph> glyphs, font->read(wanted, job.stopToken()));
            const Result<SourceFont> source = file.isEmpty() ? cancelled() : SourceFont::open(file, 0);
            std::vector<GlyphPtr> drawn;
            for (Glyph& glyph : glyphs) {
                if (source && glyph.lacksOutline())
                    glyph.outline = source->resolve(glyph).value_or(Outline());
                const QPainterPath path = pathOf(glyph.outline);
                drawn.push_back(std::make_shared<const DrawnGlyph>(DrawnGlyph{std::move(glyph), path}));
            }
            return drawn;
        },
        [this, wanted](const Result<std::vector<GlyphPtr>>& glyphs) {
            m_hasFailed = !glyphs;
            if (!glyphs)
                return emit failed(glyphs.error());
            for (size_t i = 0; i < wanted.size(); ++i)
                m_glyphs.insert(wanted[i], new GlyphPtr((*glyphs)[i]));
            m_wanted.clear();
            emit arrived();
        });
}

} // namespace tensorscope::gui
