#include "gui/views/glyphs/glyphs_view.h"

#include "gui/document/checks.h"
#include "gui/views/glyphs/glyph_painting.h"
#include "gui/widgets/drawing.h"
#include "gui/widgets/file_dialogs.h"
#include "gui/widgets/progress_strip.h"

#include <tensorscope/font/font_decoder.h>
#include <tensorscope/font/font_encoder.h>
#include <tensorscope/font/glyph_search.h>
#include <tensorscope/font/source_font.h>
#include <tensorscope/font/unicode_blocks.h>

#include <QTabWidget>

namespace tensorscope::gui {
namespace {

/// The data of the list's first entry.
constexpr int allBlocks = -1;

QString textOf(const Value& value) {
    constexpr size_t longestShown = 50'000;
    if (value.type() != ValueType::String)
        return value.preview();
    // Licences often come with Windows line ends, whose first half would show as an escape.
    return printableLines(value.string().substr(0, longestShown)).replace("\\r\n", "\n");
}

QString factsOf(const Checkpoint& font) {
    const std::vector<std::pair<std::string_view, QString>> facts = {{"font.family", Tr::tr("Family")},
                                                                     {"font.style", Tr::tr("Style")},
                                                                     {"font.weight", Tr::tr("Weight")},
                                                                     {"font.version", Tr::tr("Version")},
                                                                     {"font.units_per_em", Tr::tr("Units per em")},
                                                                     {"font.render_size_px", Tr::tr("Bitmap size")},
                                                                     {"font.author", Tr::tr("Copyright")},
                                                                     {"font.url", Tr::tr("Website")},
                                                                     {"font.license", Tr::tr("Licence")}};
    QString text;
    for (const auto& [key, title] : facts) {
        const Value* value = findValue(font.metadata, key);
        if (value && !value->preview().isEmpty())
            text += title + ": " + textOf(*value) + '\n';
    }
    return text;
}

/// In black on nothing, with room for the whole em and for whatever sticks out of it.
Drawing drawingOf(const GlyphPtr& glyph, const FontPtr& font) {
    constexpr double pixelsPerEm = 256;
    const double scale = pixelsPerEm / font->unitsPerEm();
    const auto [left, bottom, right, top] = glyph->box;
    const QPointF topLeft(std::min(0, left), -double(std::max(font->ascender(), top)));
    const QPointF bottomRight(std::max({1, glyph->advance, right}), -double(std::min(font->descender(), bottom)));
    const QRectF frame(topLeft * scale, bottomRight * scale);
    // A pixel all round keeps the antialiased edge.
    const QPointF origin = QPointF(1, 1) - frame.topLeft();
    return {.size = frame.size().toSize() + QSize(2, 2),
            .paint = [=](QPainter& painter) { paintGlyph(painter, *glyph, *font, origin, scale, Qt::black); }};
}

/// Or else the first glyph.
size_t firstLetterOf(const FontFile& font) {
    const auto letter = std::ranges::find_if(
        font.entries(), [](const FontFile::Entry& entry) { return QChar::isLetter(entry.codepoint); });
    return letter == font.entries().end() ? 0 : size_t(letter - font.entries().begin());
}

QString titleOfGlyph(const Glyph& glyph) {
    if (!glyph.isMapped)
        return fillIn(Tr::tr("%1   glyph %2, without a code point"), glyph.name, glyph.id);
    return fillIn("%1  %2   %3", codepointLabel(glyph.codepoint), glyph.name, unicodeName(glyph.codepoint).toLower());
}

QString figuresOf(const Glyph& glyph, const FontFile& font) {
    QStringList parts;
    if (!glyph.lacksOutline()) {
        parts << Tr::tr("%Ln contour(s)", nullptr, pluralCount(glyph.outline.contourEnds.size()));
        parts << Tr::tr("%Ln point(s)", nullptr, pluralCount(glyph.outline.points.size()));
    }
    const auto [left, bottom, right, top] = glyph.box;
    parts << fillIn("%1 %2, %3 … %4, %5", Tr::tr("Bounding box"), left, bottom, right, top);
    for (const Component& component : glyph.components) {
        const std::optional<size_t> part = font.hasGlyphIds() ? font.findId(uint32_t(component.glyphId)) : std::nullopt;
        parts << (part ? fillIn(Tr::tr("%1 at %2, %3"), font.entry(*part).name, component.x, component.y)
                       : fillIn(Tr::tr("glyph id %1 at %2, %3"), component.glyphId, component.x, component.y));
    }
    return parts.join(" · ");
}

} // namespace

GlyphsView::GlyphsView(Document& document) : ModelView(document) {
    m_block->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    QWidget* list = panel(column({column({m_search, row({{m_block, 1}, m_count})}, barMargins), {m_grid, 1}}, {}, 0));
    auto* below = new QTabWidget;
    below->addTab(m_specimen, Tr::tr("Specimen"));
    below->addTab(m_coverage, Tr::tr("Coverage"));
    below->addTab(panel(column({m_facts}, barMargins)), Tr::tr("Font facts"));
    m_facts->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Ignored);
    m_facts->setFont(font());
    QWidget* glyph = split(Qt::Vertical, detailPane(), below, 50, 50);
    setLayout(column(
        {m_failure, m_saved, new ProgressStrip(m_saving, {}), {split(Qt::Horizontal, list, glyph, 36, 64), 1}}, {}, 0));
    setFocusProxy(m_grid);

    connect(&m_store, &GlyphStore::arrived, this, &GlyphsView::showCurrent);
    connect(&m_store, &GlyphStore::failed, this, [this](const Error& error) {
        m_failure->sayError(error, [this] {
            m_failure->hide();
            m_store.retry();
        });
    });
    connect(m_search, &QLineEdit::textChanged, this, &GlyphsView::applyFilter);
    connect(m_search, &QLineEdit::returnPressed, m_grid, qOverload<>(&QWidget::setFocus));
    connect(m_grid, &GlyphGrid::picked, this, &GlyphsView::pick);
    connect(m_specimen, &SpecimenPane::picked, this, &GlyphsView::pick);
    connect(m_specimen, &SpecimenPane::problemsFound, &document.part<Checks>(), &Checks::setFontProblems);
    connect(m_coverage, &CoverageTable::picked, this, [this](int block) {
        m_search->clear();
        m_block->setCurrentIndex(m_block->findData(block));
    });
    connect(&document.selection(), &TensorSelection::changed, this, &GlyphsView::followSelection);
    openFont();
}

QWidget* GlyphsView::detailPane() {
    m_renderSize->setAccessibleName(Tr::tr("Bitmap size"));
    m_renderSize->setRange(4, FontEncoding::largestSize);
    m_renderSize->setValue(32);
    m_renderSize->setSuffix(" px");
    m_renderSize->hide();
    m_title->setAccessibleName(Tr::tr("Glyph"));
    connect(m_renderSize, &QSpinBox::valueChanged, this, &GlyphsView::changeOptions);
    QLayout* top = row({{column({m_title, m_figures}, {}, space::tiny), 1},
                        button(Tr::tr("Export glyph…"), [this] { exportPicture(); }),
                        button(Tr::tr("Save as font…"), [this] { saveAsFont(); })},
                       toolMargins);
    return panel(
        column({top,
                row({m_filled, m_points, m_numbers, m_metrics, Stretch(), m_pixels, m_renderSize}, toolMargins),
                m_notice,
                {m_canvas, 1}},
               {}, 0));
}

void GlyphsView::openFont() {
    struct Opened {
        FontPtr font;
        std::vector<BlockCoverage> coverage;
    };

    m_failure->hide();
    const auto open = [opened = document().opened()](Job& job) -> Result<Opened> {
        TS_ASSIGN(const CheckpointPtr model, opened->weights(job.stopToken()));
        TS_ASSIGN(const FontPtr font, FontFile::open(model, job.stopToken()));
        return Opened{.font = font, .coverage = coverageOf(*font)};
    };
    m_task.start(open, [this](const Result<Opened>& opened) {
        if (!opened) {
            m_failure->sayError(opened.error(), [this] { openFont(); });
            return;
        }
        m_store.setFont(opened->font);
        listBlocks(opened->coverage);
        showFont(opened->font);
    });
}

void GlyphsView::listBlocks(const std::vector<BlockCoverage>& blocks) {
    const QSignalBlocker quiet(m_block);
    m_block->addItem(Tr::tr("All blocks"), allBlocks);
    if (m_store.font()->glyphCount() > m_store.font()->entries().size())
        m_block->addItem(Tr::tr("Without a code point"), unmappedBlock);
    for (const BlockCoverage& block : blocks)
        m_block->addItem(block.name, block.block);
    m_coverage->setBlocks(blocks);
}

void GlyphsView::showFont(const FontPtr& font) {
    m_facts->setPlainText(factsOf(font->checkpoint()));
    m_specimen->openFont();
    applyFilter();
    followSelection();
    if (!m_current && !font->entries().empty())
        choose(firstLetterOf(*font));
}

void GlyphsView::applyFilter() {
    const FontPtr& font = m_store.font();
    if (!font)
        return;
    const QString text = m_search->text();
    const int block = m_block->currentData().toInt();
    const std::vector<size_t> shown =
        searchGlyphs(*font, text, block == allBlocks ? std::nullopt : std::optional(block));
    m_count->setText(fillIn(Tr::tr("%1 of %2"), formatCount(shown.size()), formatCount(font->glyphCount())));
    m_grid->setGlyphs(shown);
    if (!text.isEmpty() && !shown.empty())
        pick(shown.front());
    else
        m_grid->setCurrent(m_current);
}

void GlyphsView::pick(size_t glyph) {
    choose(glyph);
    document().selection().set(m_store.font()->tensorsOf(glyph));
}

void GlyphsView::followSelection() {
    const std::optional<TensorIndex> tensor = document().selection().current();
    if (!tensor || !m_store.font())
        return;
    if (const std::optional<size_t> glyph = m_store.font()->glyphOfTensor(*tensor))
        choose(glyph);
}

/// Null while it is on its way.
GlyphPtr GlyphsView::currentGlyph() {
    return m_current ? m_store.glyph(*m_current) : nullptr;
}

void GlyphsView::choose(std::optional<size_t> glyph) {
    m_current = glyph;
    m_grid->setCurrent(glyph);
    showCurrent();
    emit commandsChanged();
}

void GlyphsView::showCurrent() {
    const GlyphPtr glyph = currentGlyph();
    m_canvas->setGlyph(m_store.font(), glyph);
    m_title->setText(glyph ? titleOfGlyph(*glyph) : QString());
    m_specimen->markGlyph(glyph ? std::optional(glyph->id) : std::nullopt);
    m_figures->setText(glyph ? figuresOf(*glyph, *m_store.font()) : QString());
    if (glyph && !glyph->damage.isEmpty())
        m_notice->say(Severity::Error, fillIn(Tr::tr("The glyph %1 is damaged: %2"), labelOf(*glyph), glyph->damage));
    else if (glyph && glyph->lacksOutline())
        m_notice->say(Severity::Note,
                      Tr::tr("The outline of this composite glyph is not stored in the file, so its bitmap is shown."),
                      Tr::tr("Resolve from the font…"), [this] { askForSourceFont(); });
    else
        m_notice->hide();
}

void GlyphsView::changeOptions() {
    const auto pixels = GlyphCanvas::Pixels(m_pixels->currentIndex());
    m_renderSize->setVisible(pixels == GlyphCanvas::Pixels::Rendered);
    m_canvas->setOptions({.filled = m_filled->isChecked(),
                          .points = m_points->isChecked(),
                          .numbers = m_numbers->isChecked(),
                          .metrics = m_metrics->isChecked(),
                          .pixels = pixels,
                          .renderSize = m_renderSize->value()});
}

void GlyphsView::askForSourceFont() {
    askOpenPath(this, Tr::tr("Resolve from the font…"), fontFilter(),
                [this, glyph = currentGlyph()](const QString& path) { resolveFrom(path, glyph); });
}

/// The font is accepted only if it resolves `glyph`, which shows that it is the right one.
void GlyphsView::resolveFrom(const QString& path, const GlyphPtr& glyph) {
    document().addInputs({path});
    const auto read = [path, glyph](Job&) -> Result<QByteArray> {
        TS_ASSIGN(QByteArray file, readFontFile(path));
        TS_ASSIGN(const SourceFont source, SourceFont::open(file, 0));
        TS_TRY(source.resolve(*glyph));
        return file;
    };
    m_task.start(read, [this](const Result<QByteArray>& file) {
        if (!file) {
            m_notice->say(Severity::Error, file.error().message, Tr::tr("Resolve from the font…"),
                          [this] { askForSourceFont(); });
            return;
        }
        m_store.setSourceFont(*file);
        m_store.retry();
    });
}

void GlyphsView::saveAsFont() {
    const FontPtr& font = m_store.font();
    if (!font)
        return;
    const QString name = document().model().fallbackName + (font->hasCubicOutlines() ? ".otf" : ".ttf");
    askSavePath(this, Tr::tr("Save as font…"), document().preferences().suggestedPath(name),
                Tr::tr("Fonts") + " (*.ttf *.otf)", [this](const QString& path) { writeFont(path); });
}

void GlyphsView::writeFont(const QString& path) {
    m_saved->hide();
    const auto decode = [font = m_store.font()](Job& job) { return decodeFont(font, job); };
    m_saving.start(decode, [this, path](const Result<DecodedFont>& decoded) {
        if (!decoded) {
            m_saved->sayError(decoded.error(), [this, path] { writeFont(path); });
            return;
        }
        document().saveText(path, decoded->bytes.toStdString(), [this, missing = decoded->missing] {
            m_saved->say(Severity::Warning, missing.join('\n'));
        });
    });
}

void GlyphsView::exportPicture() {
    const GlyphPtr glyph = currentGlyph();
    if (!glyph)
        return;
    const QString suggestion = document().preferences().suggestedPath(fromUtf8(labelOf(*glyph)) + ".svg");
    askSavePath(this, Tr::tr("Export Picture"), suggestion, Tr::tr("Pictures") + " (*.png *.svg)",
                [this, glyph](const QString& path) { saveGlyph(path, glyph); });
}

void GlyphsView::saveGlyph(const QString& path, const GlyphPtr& glyph) {
    const FontPtr& font = m_store.font();
    if (!path.endsWith(".svg", Qt::CaseInsensitive)) {
        const Drawing drawing = drawingOf(glyph, font);
        document().save(path, [drawing, path] { return saveDrawing(drawing, path, Existing::Replace); });
    } else if (glyph->lacksOutline() || !glyph->damage.isEmpty()) {
        emit document().announced(Severity::Error,
                                  Tr::tr("This glyph has no outline to write as SVG. Export it as PNG."));
    } else {
        document().saveText(path, glyphSvg(*glyph, font->ascender(), font->descender()).toStdString());
    }
}

} // namespace tensorscope::gui
