#include "gui/views/glyphs/glyph_grid.h"
#include "gui/views/glyphs/specimen_view.h"
#include "support/window_driver.h"

#include <tensorscope/font/source_font.h>

#include <QtEndian>

using namespace tensorscope;
using namespace tensorscope::gui;
using namespace tensorscope::test;

class FontWindowTest : public QObject {
    Q_OBJECT

    std::unique_ptr<Sandbox> m_sandbox;
    std::unique_ptr<WindowDriver> m_ui;

    void openDejaVu() const {
        QCOMPARE(Sandbox::run({"font", "encode", systemFont, "--size", "4", "-o", m_sandbox->path("f.gguf")}).status,
                 0);
        m_ui->open(m_sandbox->path("f.gguf"));
        TS_TRY_SHOWS(*m_ui, "latin capital letter a");
    }

    /// A collection whose two faces are one font.
    static QByteArray collectionOf(QByteArray font) {
        constexpr qsizetype headerBytes = 20;
        constexpr qsizetype firstOffsetAt = 20;
        constexpr qsizetype recordBytes = 16;
        for (int table = 0; table < qFromBigEndian<uint16_t>(font.constData() + 4); ++table) {
            char* offset = font.data() + firstOffsetAt + table * recordBytes;
            qToBigEndian(uint32_t(qFromBigEndian<uint32_t>(offset) + headerBytes), offset);
        }
        return "ttcf" + QByteArray::fromHex("00010000 00000002 00000014 00000014") + font;
    }

private slots:

    void init() {
        m_sandbox = std::make_unique<Sandbox>();
        m_ui = std::make_unique<WindowDriver>(*m_sandbox);
    }

    void cleanup() {
        m_ui.reset();
        finishBackgroundWork();
    }

    void aShapedGlyphOpensOnAClickAndAFeatureCanBeSwitched() {
        openDejaVu();
        m_ui->type("Text to set", "fin");
        auto* specimen = m_ui->find<SpecimenView>("Specimen");
        TS_TRY_VERIFY(specimen->line().size() == 2 && !specimen->placeOf(0).isNull());
        QTest::mouseClick(specimen->viewport(), Qt::LeftButton, {}, specimen->placeOf(0).center().toPoint());
        TS_TRY_SHOWS(*m_ui, "latin small ligature fi");
        QTest::keyClick(specimen, Qt::Key_Right);
        TS_TRY_SHOWS(*m_ui, "latin small letter n");
        m_ui->trigger("liga · Ligatures");
        TS_TRY_COMPARE(specimen->line().size(), 3);
    }

    void glyphsWithoutACodePointAreBrowsedAndFound() {
        openDejaVu();
        m_ui->choose("Unicode block", "Without a code point");
        const auto* grid = m_ui->find<GlyphGrid>("Glyphs");
        QVERIFY(grid->glyphs().size() > 100 && grid->glyphs().size() < 1000);
        m_ui->type("Find a glyph", "Acute");
        TS_TRY_SHOWS(*m_ui, "Acute   glyph");
        m_ui->type("Find a glyph", "Á");
        TS_TRY_SHOWS(*m_ui, "A at 0, 0 · Acute at");
    }

    void aBlockOfTheCoverageFiltersTheGrid() {
        openDejaVu();
        m_ui->showTab("Coverage");
        TS_VERIFY_CONTAINS(m_ui->rowsOf("Coverage"), "Basic Latin|95 of 95|100%");
        m_ui->clickRow("Coverage", "Basic Latin");
        QCOMPARE(m_ui->find<GlyphGrid>("Glyphs")->glyphs().size(), 95);
    }

    void anOlderFileSaysWhatItLacks() {
        m_ui->open(m_sandbox->write("old.gguf", SmallFont().build()));
        TS_TRY_SHOWS(*m_ui, "format 1 has no layout tables");
        m_ui->click("Save as font…");
        m_ui->pickFile(m_sandbox->path("out/old.ttf"));
        TS_TRY_SHOWS(*m_ui, "parts are not stored: U+0042");
        TS_VERIFY_OK(SourceFont::open(m_sandbox->read("out/old.ttf"), 0));
    }

    void theImportOffersTheFaces() {
        m_ui->window.openSources({m_sandbox->write("two.ttc", collectionOf(m_sandbox->read(systemFont)))});
        const auto* faces = m_ui->find<QComboBox>("Face");
        QCOMPARE(faces->count(), 2);
        QCOMPARE(faces->itemText(1), "DejaVu Sans Book");
        QVERIFY(!m_ui->shows("Instance"));
        m_ui->click("Import");
        QCOMPARE(must(FontFile::open(m_ui->document().opened()->checkpoint))->formatVersion(), 3);
    }
};

TS_SUITE("font_window", FontWindowTest);

#include "font_window_test.moc"
