#include "support/loopback_hub.h"
#include "support/sandbox.h"
#include "support/type_ids.h"

#include <tensorscope/font/font_encoder.h>
#include <tensorscope/font/font_file.h>
#include <tensorscope/font/source_font.h>

#include <numeric>

using namespace tensorscope;
using namespace tensorscope::test;

namespace {

/// The positions of the glyphs of a `SmallFont`.
constexpr size_t square = 0;
constexpr size_t composite = 1;

constexpr auto onCurve = int32_t(PointKind::OnCurve);
constexpr auto quadratic = int32_t(PointKind::Quadratic);
constexpr auto cubic = int32_t(PointKind::Cubic);

std::vector<Glyph> glyphsOf(const CheckpointPtr& model) {
    const FontPtr font = must(FontFile::open(model));
    std::vector<size_t> all(font->entries().size());
    std::iota(all.begin(), all.end(), 0);
    return must(font->read(all));
}

std::vector<Glyph> glyphsOf(const SmallFont& font) {
    return glyphsOf(modelOf(font.build()));
}

QString svgOf(const Glyph& glyph) {
    constexpr int ascender = 800;
    constexpr int descender = -200;
    return glyphSvg(glyph, ascender, descender);
}

/// Encodes the font with the licence "Free", and returns the path of the result.
Result<QString> encode(const Sandbox& sandbox, const QString& font) {
    QString output = sandbox.path("f.gguf");
    Job job;
    TS_TRY(encodeFont({.font = font, .output = output, .licenceFile = sandbox.write("licence", "Free")}, job));
    return output;
}

} // namespace

class FontTest : public QObject {
    Q_OBJECT

    std::map<QString, QByteArray> m_encoded;

    static void addRealFonts() {
        QTest::addColumn<QString>("font");
        const QString samples = TENSORSCOPE_SOURCE_DIR "/../shared/data/font/";
        QTest::newRow("DejaVu") << systemFont;
        QTest::newRow("0xProto") << samples + "0xProto-Regular.ttf";
        QTest::newRow("CFF") << samples + "0xProto-Regular.otf";
        QTest::newRow("wqy-microhei") << "/usr/share/fonts/truetype/wqy/wqy-microhei.ttc";
    }

    /// Encoding takes long, so the tests share one result for each font.
    Result<QByteArray> encoded(const QString& font) {
        if (!m_encoded.contains(font)) {
            const Sandbox sandbox;
            TS_ASSIGN(const QString path, encode(sandbox, font));
            TS_ASSIGN(m_encoded[font], readFontFile(path));
        }
        return m_encoded.at(font);
    }

    /// Only the system's font has to be there.
    static bool isOptionalAndAbsent(const QString& font) { return font != systemFont && !QFile::exists(font); }

private slots:

    void anOutlineBecomesAnSvgPath_data() {
        QTest::addColumn<SmallFont>("font");
        QTest::addColumn<QString>("path");
        QTest::newRow("all points on the curve") << SmallFont() << "M100 0L100 -400L500 -400L500 0L100 0Z";
        QTest::newRow("no point on the curve")
            << SmallFont{.flags = {quadratic, quadratic, quadratic, quadratic}}
            << "M300 0Q100 0 100 -200Q100 -400 300 -400Q500 -400 500 -200Q500 0 300 0Z";
        QTest::newRow("a cubic across the start")
            << SmallFont{.flags = {cubic, onCurve, onCurve, cubic}} << "M100 -400L500 -400C500 0 100 0 100 -400Z";
    }

    void anOutlineBecomesAnSvgPath() {
        QFETCH(SmallFont, font);
        QFETCH(QString, path);
        TS_VERIFY_CONTAINS(svgOf(glyphsOf(font)[square]), "d=\"" + path + '"');
    }

    void anSvgEscapesTheGlyphsName() { TS_VERIFY_CONTAINS(svgOf(glyphsOf(SmallFont())[composite]), "B&lt;b&gt;"); }

    void aContourKeepsItsDirection() { QVERIFY(isClockwise(glyphsOf(SmallFont())[square].outline.contour(0))); }

    void aVersion1CompositeHasABitmapButNoOutline() {
        // Its component has the glyph id 0, which must not be taken for the position of the square.
        const Glyph glyph = glyphsOf(SmallFont())[composite];
        QVERIFY(glyph.lacksOutline());
        QCOMPARE(glyph.bitmap.width, 2);
    }

    void aVersion1CompositeTakesNoOutlineFromAnotherFont() {
        SourceFont otherFont = must(SourceFont::open(must(readFontFile(systemFont)), 0));
        TS_VERIFY_CODE(otherFont.resolve(glyphsOf(SmallFont())[composite]), ErrorCode::Mismatch);
    }

    void aDamagedOutlineSparesTheOtherGlyphs_data() {
        QTest::addColumn<SmallFont>("font");
        QTest::newRow("a contour past the points") << SmallFont{.contours = {9}};
        QTest::newRow("contours out of order") << SmallFont{.contours = {2, 1, 3}};
        QTest::newRow("too few flags") << SmallFont{.flags = {onCurve, onCurve}};
        QTest::newRow("a cubic with one control point") << SmallFont{.flags = {onCurve, cubic, onCurve, onCurve}};
        QTest::newRow("an unknown flag") << SmallFont{.flags = {onCurve, 7, onCurve, onCurve}};
        QTest::newRow("points of the wrong type") << SmallFont{.pointType = typeIds::f32};
    }

    void aDamagedOutlineSparesTheOtherGlyphs() {
        QFETCH(SmallFont, font);
        const std::vector<Glyph> glyphs = glyphsOf(font);
        QVERIFY(!glyphs[square].damage.isEmpty());
        QVERIFY(glyphs[square].outline.points.empty());
        QCOMPARE(glyphs[composite].damage, QString());
    }

    void shortMetricsSpareTheGlyphsThatTheyCover() {
        const std::vector<Glyph> glyphs = glyphsOf(SmallFont{.advances = {600}});
        QCOMPARE(glyphs[square].damage, QString());
        TS_VERIFY_CONTAINS(glyphs[composite].damage, "metrics");
    }

    void anEncodedFontIsSoundAndHasItsLicence_data() { addRealFonts(); }

    void anEncodedFontIsSoundAndHasItsLicence() {
        QFETCH(QString, font);
        if (isOptionalAndAbsent(font))
            QSKIP("this font is not here");
        TS_VERIFY_OK(encoded(font));
        const CheckpointPtr model = modelOf(*encoded(font));
        QCOMPARE(kindsOf(model->problems), QString());
        QCOMPARE(findString(model->metadata, "font.license"), "Free");
    }

    // The stored bitmaps are FreeType's renderings of the original.
    void storedOutlinesRenderAsTheOriginalDoes_data() { addRealFonts(); }

    void storedOutlinesRenderAsTheOriginalDoes() {
        QFETCH(QString, font);
        if (isOptionalAndAbsent(font))
            QSKIP("this font is not here");
        constexpr float tolerance = 0.02F;
        constexpr int bitmapSize = 32;
        TS_VERIFY_OK(encoded(font));
        const CheckpointPtr model = modelOf(*encoded(font));
        const auto unitsPerEm = int(*findUnsigned(model->metadata, "font.units_per_em"));
        float worst = 0;
        for (const Glyph& glyph : glyphsOf(model)) {
            QCOMPARE(glyph.damage, QString());
            QVERIFY(!glyph.lacksOutline());
            const GlyphBitmap rendered = must(renderOutline(glyph, unitsPerEm, bitmapSize));
            const GlyphBitmap difference = must(differenceOf(glyph.bitmap, rendered));
            for (const float error : difference.coverage)
                worst = std::max(worst, std::abs(error));
        }
        qInfo("largest difference in coverage: %.3f", worst);
        QVERIFY(worst <= tolerance);
    }

    void nearbyGlyphsComeInOneRequest_data() { addRealFonts(); }

    void nearbyGlyphsComeInOneRequest() {
        QFETCH(QString, font);
        if (isOptionalAndAbsent(font))
            QSKIP("this font is not here");
        TS_VERIFY_OK(encoded(font));
        LoopbackHub hub;
        const Sandbox sandbox;
        hub.put("f.gguf", *encoded(font));
        const FontPtr remote = must(FontFile::open(must(Sandbox::open(hub.url() + "/plain/f.gguf"))));
        hub.takeCounts();

        const size_t a = *remote->find(U'a');
        const std::vector<Glyph> glyphs = must(remote->read(std::array{a, a + 1, a + 3}));
        QCOMPARE(uint32_t(glyphs.back().codepoint), uint32_t('d'));
        QCOMPARE(hub.takeCounts().fileReplies, 1);
    }

    void aBitmapFontIsUnsupported() {
        // A BDF font whose one glyph is one pixel.
        const QByteArray font = "STARTFONT 2.1\nFONT x\nSIZE 8 75 75\nFONTBOUNDINGBOX 1 1 0 0\nCHARS 1\n"
                                "STARTCHAR A\nENCODING 65\nSWIDTH 1 0\nDWIDTH 1 0\nBBX 1 1 0 0\nBITMAP\n80\nENDCHAR\n"
                                "ENDFONT\n";
        const Result<SourceFont> opened = SourceFont::open(font, 0);
        TS_VERIFY_CODE(opened, ErrorCode::Unsupported);
        // A font that maps no character has the same code.
        TS_VERIFY_CONTAINS(opened.error().message, "bitmap");
    }

    void whatIsNoFontIsRefused() { TS_VERIFY_CODE(SourceFont::open("no font", 0), ErrorCode::NotAModel); }

    void aMissingFaceIsRefusedByNumber() {
        const Result<SourceFont> opened = SourceFont::open(must(readFontFile(systemFont)), 3);
        TS_VERIFY_CODE(opened, ErrorCode::NotFound);
        TS_VERIFY_CONTAINS(opened.error().message, "3");
    }
};

TS_SUITE("font", FontTest);

#include "font_test.moc"
