#include "support/loopback_hub.h"
#include "support/sandbox.h"

#include <tensorscope/font/font_encoder.h>
#include <tensorscope/font/font_file.h>
#include <tensorscope/font/source_font.h>

#include <numeric>

using namespace tensorscope;
using namespace tensorscope::test;

namespace {

std::vector<Glyph> allGlyphs(const CheckpointPtr& model) {
    const FontPtr font = must(FontFile::open(model));
    std::vector<size_t> all(font->entries().size());
    std::iota(all.begin(), all.end(), 0);
    return must(font->read(all));
}

} // namespace

class FontTest : public QObject {
    Q_OBJECT

private slots:

    void aVersion1CompositeNeverGetsAWrongOutline() {
        const CheckpointPtr model = modelOf(SmallFont().build());
        const std::vector<Glyph> glyphs = allGlyphs(model);
        TS_VERIFY_CONTAINS(glyphSvg(glyphs[0], 800, -200), R"(d="M100 0L100 -400L500 -400L500 0L100 0Z")");
        QVERIFY(isClockwise(glyphs[0].outline.contour(0)));
        // Its glyph id is 0, which is also the position of A.
        QVERIFY(glyphs[1].lacksOutline());
        QCOMPARE(glyphs[1].bitmap.width, 2);
        TS_VERIFY_CONTAINS(glyphSvg(glyphs[1], 800, -200), "B&lt;b&gt;");
        TS_VERIFY_FAILS(must(SourceFont::open(must(readFontFile(systemFont)), 0)).resolve(glyphs[1]), "not the font");
    }

    void damageSparesTheOtherGlyphs() {
        for (const SmallFont& font :
             {SmallFont{.contours = {9}}, SmallFont{.contours = {2, 1, 3}}, SmallFont{.flags = {1, 1}},
              SmallFont{.flags = {1, 2, 1, 1}}, SmallFont{.flags = {1, 7, 1, 1}}, SmallFont{.pointType = 0}}) {
            const std::vector<Glyph> glyphs = allGlyphs(modelOf(font.build()));
            QVERIFY(!glyphs[0].damage.isEmpty() && glyphs[0].outline.points.empty());
            QCOMPARE(glyphs[1].damage, QString());
        }
        const std::vector<Glyph> shortMetrics = allGlyphs(modelOf(SmallFont{.advances = {600}}.build()));
        QCOMPARE(shortMetrics[0].damage, QString());
        TS_VERIFY_CONTAINS(shortMetrics[1].damage, "metrics");
    }

    void contoursNeedNoPointOnTheCurve() {
        TS_VERIFY_CONTAINS(glyphSvg(allGlyphs(modelOf(SmallFont{.flags = {0, 0, 0, 0}}.build()))[0], 1, 0),
                           "M300 0Q100 0 100 -200Q100 -400 300 -400Q500 -400 500 -200Q500 0 300 0Z");
        TS_VERIFY_CONTAINS(glyphSvg(allGlyphs(modelOf(SmallFont{.flags = {2, 1, 1, 2}}.build()))[0], 1, 0),
                           "M100 -400L500 -400C500 0 100 0 100 -400Z");
    }

    void storedOutlinesRenderAsTheOriginalDoes_data() {
        QTest::addColumn<QString>("font");

        const QString samples = TENSORSCOPE_SOURCE_DIR "/../shared/data/font/";
        QTest::newRow("DejaVu") << systemFont;
        QTest::newRow("0xProto") << samples + "0xProto-Regular.ttf";
        QTest::newRow("CFF") << samples + "0xProto-Regular.otf";
        QTest::newRow("wqy-microhei") << "/usr/share/fonts/truetype/wqy/wqy-microhei.ttc";
    }

    void storedOutlinesRenderAsTheOriginalDoes() {
        QFETCH(QString, font);
        constexpr float tolerance = 0.02F;
        if (!QFile::exists(font) && font != systemFont)
            QSKIP("this font is not here");
        const Sandbox sandbox;
        Job job;
        TS_VERIFY_OK(encodeFont(
            {.font = font, .output = sandbox.path("f.gguf"), .licenceFile = sandbox.write("licence", "Free")}, job));
        const CheckpointPtr model = must(Sandbox::open(sandbox.path("f.gguf")));
        QCOMPARE(problemsOf(model->problems), QString());
        QCOMPARE(findString(model->metadata, "font.license"), "Free");
        const auto unitsPerEm = int(*findUnsigned(model->metadata, "font.units_per_em"));
        float worst = 0;
        for (const Glyph& glyph : allGlyphs(model)) {
            QVERIFY(glyph.damage.isEmpty() && !glyph.lacksOutline());
            const GlyphBitmap difference = must(differenceOf(glyph.bitmap, must(renderOutline(glyph, unitsPerEm, 32))));
            for (const float error : difference.coverage)
                worst = std::max(worst, std::abs(error));
        }
        qInfo("largest difference in coverage: %.3f", worst);
        QVERIFY(worst <= tolerance);

        LoopbackHub hub;
        hub.put("f.gguf", must(readFontFile(sandbox.path("f.gguf"))));
        const FontPtr remote = must(FontFile::open(must(Sandbox::open(hub.url() + "/plain/f.gguf"))));
        hub.takeCounts();
        const size_t first = *remote->find(U'a');
        QCOMPARE(uint32_t(must(remote->read(std::array{first, first + 1, first + 3})).back().codepoint), uint32_t('d'));
        QCOMPARE(hub.takeCounts().fileReplies, 1);
    }

    void saysWhatItCannotEncode() {
        const QByteArray bitmapFont =
            "STARTFONT 2.1\nFONT x\nSIZE 8 75 75\nFONTBOUNDINGBOX 1 1 0 0\nCHARS 1\nSTARTCHAR A\nENCODING 65\nSWIDTH 1 0\nDWIDTH 1 0\nBBX 1 1 0 0\nBITMAP\n80\nENDCHAR\nENDFONT\n";
        TS_VERIFY_FAILS(SourceFont::open(bitmapFont, 0), "bitmap-only");
        TS_VERIFY_FAILS(SourceFont::open("no font", 0), "not a font");
        TS_VERIFY_FAILS(SourceFont::open(must(readFontFile(systemFont)), 3), "no face 3");
    }
};

TS_SUITE("font", FontTest);

#include "font_test.moc"
