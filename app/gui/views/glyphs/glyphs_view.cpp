#include "gui/views/glyphs/glyphs_view.h"

#include "gui/views/export.h"
#include "gui/views/glyphs/glyph_painting.h"

#include <tensorscope/font/source_font.h>
#include <tensorscope/font/unicode_blocks.h>

#include <QTabWidget>

namespace tensorscope::gui {
namespace {

QString factsOf(const Checkpoint& font) {
    QString text;
    for (const auto& [key, title] : {std::pair("font.family", Tr::tr("Family")),
                                     {"font.style", Tr::tr("Style")},
                                     {"font.weight", Tr::tr("Weight")},
                                     {"font.version", Tr::tr("Version")},
                                     {"font.units_per_em", Tr::tr("Units per em")},
                                     {"font.render_size_px", Tr::tr("Bitmap size")},
                                     {"font.author", Tr::tr("Copyright")},
                                     {"font.url", Tr::tr("Website")},
                                     {"font.license", Tr::tr("Licence")}})
        if (const Value* value = findValue(font.metadata, key); value && !value->preview().isEmpty())
            text += title + ": " +
                    (value->type() == ValueType::String
                         ? printableLines(value->string().substr(0, 50'000)).replace("\\r\n", "\n")
                         : value->preview()) +
                    '\n';
    return text;
}

QString figuresOf(const Glyph& glyph) {
    QStringList parts = {
        Tr::tr("%Ln contour(s)", nullptr, pluralCount(glyph.outline.contourEnds.size())),
        Tr::tr("%Ln point(s)", nullptr, pluralCount(glyph.outline.points.size())),
        fillIn("%1 %2, %3 … %4, %5", Tr::tr("Bounding box"), glyph.box[0], glyph.box[1], glyph.box[2], glyph.box[3])};
    if (glyph.lacksOutline())
        parts.remove(0, 2);
    for (const Component& component : glyph.components)
        parts << fillIn(Tr::tr("glyph id %1 at %2, %3"), component.glyphId, component.x, component.y);
    return parts.join(" · ");
}

} // namespace

GlyphsView::GlyphsView(Workspace& workspace) : m_workspace(workspace) {
    m_block->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    QWidget* list =
        panel(column({column({m_search, row({{m_block, 1}, m_count})}, {12, 6, 12, 6}, 6), {m_grid, 1}}, {}, 0));
    auto* below = new QTabWidget;
    below->addTab(specimenPane(), Tr::tr("Specimen"));
    below->addTab(panel(column({m_facts}, barMargins)), Tr::tr("Font facts"));
    m_facts->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Ignored);
    m_facts->setFont(font());
    setLayout(
        column({m_failure, {split(Qt::Horizontal, list, panel(column({{detailPane(), 1}, below}, {}, 0)), 36, 64), 1}},
               {}, 0));

    connect(&workspace, &Workspace::stateChanged, this, &GlyphsView::openFont);
    connect(&m_store, &GlyphStore::arrived, this, &GlyphsView::showCurrent);
    connect(&m_store, &GlyphStore::failed, this, [this](const Error& error) {
        m_failure->sayError(error, [this] {
            m_failure->hide();
            m_store.retry();
        });
    });
    connect(m_search, &QLineEdit::textChanged, this, &GlyphsView::applyFilter);
    connect(m_search, &QLineEdit::returnPressed, m_grid, qOverload<>(&QWidget::setFocus));
    connect(m_grid, &GlyphGrid::picked, this, [this](size_t glyph) {
        choose(glyph);
        m_workspace.selection().set(m_store.font()->tensorsOf(glyph));
    });
    connect(&workspace.selection(), &TensorSelection::changed, this, [this] {
        const std::optional<TensorIndex> tensor = m_workspace.selection().current();
        if (const auto glyph = tensor && m_store.font() ? m_store.font()->glyphOfTensor(*tensor) : std::nullopt)
            choose(glyph);
    });
}

QWidget* GlyphsView::detailPane() {
    m_renderSize->setAccessibleName(Tr::tr("Bitmap size"));
    m_renderSize->setRange(4, FontEncoding::largestSize);
    m_renderSize->setValue(32);
    m_renderSize->setSuffix(" px");
    m_renderSize->hide();
    m_title->setAccessibleName(Tr::tr("Glyph"));
    connect(m_renderSize, &QSpinBox::valueChanged, this, &GlyphsView::changeOptions);
    QLayout* top = row({{column({m_title, m_figures}, {}, 1), 1}, button(Tr::tr("Export…"), [this] { exportGlyph(); })},
                       {12, 6, 12, 2});
    return panel(
        column({top,
                row({m_filled, m_points, m_numbers, m_metrics, Stretch(), m_pixels, m_renderSize}, {12, 2, 12, 5}),
                m_notice,
                {m_canvas, 1}},
               {}, 0));
}

QWidget* GlyphsView::specimenPane() {
    QComboBox* source = comboBox(Tr::tr("Set from"), {Tr::tr("From outlines"), Tr::tr("From bitmaps")}, {});
    connect(source, &QComboBox::currentIndexChanged, this,
            [this](int index) { m_specimen->setFromBitmaps(index == 1); });
    connect(m_text, &QLineEdit::textChanged, m_specimen, &SpecimenView::setText);
    m_text->setMaxLength(300);
    m_text->setText("Quantized glyphs, 0123 & more");
    return panel(column({row({{m_text, 1}, source}, {12, 5, 12, 5}), m_specimen}, {}, 0));
}

void GlyphsView::openFont() {
    m_task.abandon();
    m_failure->hide();
    showFont(nullptr);
    const DocumentPtr& document = m_workspace.document();
    if (!document || !FontFile::isFont(*document->model))
        return;
    m_task.start(
        [document](Job& job) {
            return document->weights(job.stopToken()).and_then([&](const CheckpointPtr& model) {
                return FontFile::open(model, job.stopToken());
            });
        },
        [this](const Result<FontPtr>& font) {
            if (font)
                showFont(*font);
            else
                m_failure->sayError(font.error(), [this] { openFont(); });
        });
}

void GlyphsView::showFont(const FontPtr& font) {
    m_current.reset();
    m_grid->setGlyphs({});
    m_store.setFont(font);
    m_facts->setPlainText(font ? factsOf(font->checkpoint()) : QString());
    {
        const QSignalBlocker quietBlock(m_block);
        const QSignalBlocker quietSearch(m_search);
        m_search->clear();
        m_block->clear();
        m_block->addItem(Tr::tr("All blocks"), -1);
        QSet<int> blocks;
        for (size_t i = 0; font && i < font->entries().size(); ++i)
            if (const char32_t codepoint = font->entries()[i].codepoint; !blocks.contains(unicodeBlockOf(codepoint)))
                m_block->addItem(unicodeBlockName(codepoint), *blocks.insert(unicodeBlockOf(codepoint)));
    }
    applyFilter();
    choose(font && !font->entries().empty() ? std::optional(font->find(U'A').value_or(0)) : std::nullopt);
}

void GlyphsView::applyFilter() {
    const FontPtr& font = m_store.font();
    if (!font)
        return;
    const QString text = m_search->text();
    const auto codepoint = parseCodepoint(text);
    const QByteArray wanted = text.trimmed().toUtf8();
    const size_t none = font->entries().size();
    const size_t exact = text.isEmpty() ? none : font->find(text).value_or(none);
    const int block = m_block->currentData().toInt();
    // An exact hit comes first, whatever the block.
    std::vector<size_t> shown(exact == none ? 0 : 1, exact);
    for (size_t i = 0; i < font->entries().size(); ++i) {
        const FontFile::Entry& entry = font->entries()[i];
        const auto sameLetter = [](char a, char b) { return std::tolower(uint8_t(a)) == std::tolower(uint8_t(b)); };
        const bool isNamed =
            !codepoint && (std::search(entry.name.begin(), entry.name.end(), wanted.begin(), wanted.end(),
                                       sameLetter) != entry.name.end() ||
                           (entry.codepoint > 0x7F && text.contains(QString::fromUcs4(&entry.codepoint, 1))));
        if ((text.isEmpty() || isNamed) && i != exact && (block < 0 || unicodeBlockOf(entry.codepoint) == block))
            shown.push_back(i);
    }
    m_count->setText(fillIn(Tr::tr("%1 of %2"), formatCount(shown.size()), formatCount(font->entries().size())));
    m_grid->setGlyphs(shown);
    if (!text.isEmpty() && !shown.empty())
        emit m_grid->picked(shown.front());
    else
        m_grid->setCurrent(m_current);
}

void GlyphsView::choose(std::optional<size_t> glyph) {
    m_current = glyph;
    m_grid->setCurrent(glyph);
    showCurrent();
}

void GlyphsView::showCurrent() {
    const GlyphPtr glyph = m_current ? m_store.glyph(*m_current) : nullptr;
    m_canvas->setGlyph(m_store.font(), glyph);
    m_title->setText(glyph ? fillIn("%1  %2   %3", codepointLabel(glyph->codepoint), glyph->name,
                                    unicodeName(glyph->codepoint).toLower())
                           : QString());
    m_figures->setText(glyph ? figuresOf(*glyph) : QString());
    if (glyph && !glyph->damage.isEmpty())
        m_notice->say(Severity::Error,
                      fillIn(Tr::tr("The glyph %1 is damaged: %2"), codepointLabel(glyph->codepoint), glyph->damage));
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
    m_canvas->setOptions({m_filled->isChecked(), m_points->isChecked(), m_numbers->isChecked(), m_metrics->isChecked(),
                          pixels, m_renderSize->value()});
}

void GlyphsView::askForSourceFont() {
    askOpenPath(this, Tr::tr("Resolve from the font…"), fontFilter(),
                [this, glyph = m_store.glyph(*m_current)](const QString& path) {
                    m_workspace.addInputs({path});
                    m_task.start(
                        [path, glyph](Job&) -> Result<QByteArray> {
                            TS_ASSIGN(QByteArray file, readFontFile(path));
                            TS_TRY(SourceFont::open(file, 0).and_then(
                                [&](const SourceFont& source) { return source.resolve(*glyph); }));
                            return file;
                        },
                        [this](const Result<QByteArray>& file) {
                            if (!file)
                                return m_notice->say(Severity::Error, file.error().message,
                                                     Tr::tr("Resolve from the font…"), [this] { askForSourceFont(); });
                            m_store.setSourceFont(*file);
                            m_store.retry();
                        });
                });
}

void GlyphsView::exportGlyph() {
    const GlyphPtr glyph = m_current ? m_store.glyph(*m_current) : nullptr;
    if (!glyph)
        return;
    askSavePath(
        this, Tr::tr("Export Picture"), m_workspace.suggestedPath(fromUtf8(codepointLabel(glyph->codepoint)) + ".svg"),
        pictureFilter(), [this, glyph, font = m_store.font()](const QString& path) {
            if (path.endsWith(".svg", Qt::CaseInsensitive)) {
                if (glyph->lacksOutline() || !glyph->damage.isEmpty())
                    return emit m_workspace.announced(
                        Severity::Error, Tr::tr("This glyph has no outline to write as SVG. Export it as PNG."));
                return m_workspace.saveText(path, glyphSvg(*glyph, font->ascender(), font->descender()).toStdString());
            }
            const double scale = 256.0 / font->unitsPerEm();
            const QRectF frame(QPointF(std::min(0, glyph->box[0]), -double(std::max(font->ascender(), glyph->box[3]))) *
                                   scale,
                               QPointF(std::max({1, glyph->advance, glyph->box[2]}),
                                       -double(std::min(font->descender(), glyph->box[1]))) *
                                   scale);
            const Drawing drawing{frame.size().toSize() + QSize(2, 2), [=](QPainter& painter) {
                                      paintGlyph(painter, *glyph, *font, QPointF(1, 1) - frame.topLeft(), scale,
                                                 Qt::black);
                                  }};
            m_workspace.save(path, [drawing, path] { return saveDrawing(drawing, path, Existing::Replace); });
        });
}

} // namespace tensorscope::gui
