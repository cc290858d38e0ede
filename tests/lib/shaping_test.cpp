#include "fuzz/readers.h"
#include "support/loopback_hub.h"
#include "support/sandbox.h"

#include <tensorscope/font/font_coverage.h>
#include <tensorscope/font/font_decoder.h>
#include <tensorscope/font/font_encoder.h>
#include <tensorscope/font/glyph_search.h>
#include <tensorscope/font/shaper.h>
#include <tensorscope/font/source_font.h>

#include <random>

using namespace tensorscope;
using namespace tensorscope::test;

/// Whole fonts: text, the glyphs without a code point, and the way back. `fonts` has the comparisons with peers.
class ShapingTest : public QObject {
    Q_OBJECT

    QByteArray m_dejaVu;

    static QByteArray encoded(const QString& font, int pixelsPerEm, bool keepsEverything = true) {
        const Sandbox sandbox;
        Job job;
        must(encodeFont({.font = font,
                         .output = sandbox.path("f.gguf"),
                         .pixelsPerEm = pixelsPerEm,
                         .keepsEverything = keepsEverything},
                        job));
        return must(readFontFile(sandbox.path("f.gguf")));
    }

    static FontPtr fontOf(const QByteArray& file) { return must(FontFile::open(modelOf(file))); }

    static QString namesOf(const FontPtr& font, const QString& text, const ShapingOptions& options = {}) {
        QStringList names;
        for (const ShapedGlyph& glyph : must(must(Shaper::open(font))->shape(text, options)))
            names << fromUtf8(font->entry(font->findId(glyph.glyph).value_or(0)).name);
        return names.join(' ');
    }

    static ByteRange placeOf(const QByteArray& file, std::string_view name) {
        const CheckpointPtr model = modelOf(file);
        const Tensor& tensor = model->tensors[TensorLookup(*model).find(name).value_or(0)];
        return {.offset = model->fileOffset(tensor), .length = tensor.extent};
    }

    static DecodedFont decoded(const QByteArray& file) {
        Job job;
        return must(decodeFont(fontOf(file), job));
    }

private slots:

    void initTestCase() { m_dejaVu = encoded(systemFont, 4); }

    void ligaturesAndJoiningFollowTheFeatures() {
        const FontPtr font = fontOf(m_dejaVu);
        QCOMPARE(namesOf(font, "fin"), "fi n");
        QCOMPARE(namesOf(font, "fin", {.features = {"-liga"}}), "f i n");
        QCOMPARE(namesOf(font, "بب"), "uniFE90 uniFE91");
        TS_VERIFY_FAILS(must(Shaper::open(font))->shape("a", {.features = {"liga=maybe"}}), "is not a feature");
    }

    void aMixedLineIsInVisualOrder() {
        const FontPtr font = fontOf(m_dejaVu);
        QCOMPARE(namesOf(font, "a אב 12 c", {.splitsRuns = true}), "a space one two space uni05D1 uni05D0 space c");
        QCOMPARE(namesOf(font, "א (fi)", {.splitsRuns = true}), "parenleft fi parenright space uni05D0");
        QCOMPARE(namesOf(font, "אבب\U0001F600", {.splitsRuns = true}), "u1F600 uni0628 uni05D1 uni05D0");
        QCOMPARE(namesOf(font, {}, {.splitsRuns = true}), "");
    }

    void theFuzzersSeedsReachTheShaper() {
        const auto shaped = [](int seed) {
            return must(must(Shaper::open(fontOf(fontWithLayoutTable(seedsFor("layout").at(seed)))))->shape("AB"));
        };
        QCOMPARE(shaped(0).size(), 1);
        QCOMPARE(shaped(1).at(0).xAdvance, 550);
    }

    void anOlderFileIsSetPlainlyAndSaysWhy() {
        const FontPtr font = fontOf(encoded(systemFont, 4, false));
        QCOMPARE(namesOf(font, "fi"), "f i");
        QCOMPARE(namesOf(font, "אב"), "uni05D1 uni05D0");
        TS_VERIFY_CONTAINS(must(Shaper::open(font))->whyPlain(), "format 2 has no layout tables");
        const ShaperPtr first = must(Shaper::open(fontOf(SmallFont().build())));
        TS_VERIFY_CONTAINS(first->whyPlain(), "format 1");
        QCOMPARE(must(first->shape("B")).at(0).xAdvance, 700);
    }

    void everyGlyphIsKeptAndFoundByName() {
        const FontPtr font = fontOf(m_dejaVu);
        const SourceFont source = must(SourceFont::open(must(readFontFile(systemFont)), 0));
        for (uint32_t id = 0; id < source.glyphCount(); ++id)
            QVERIFY(font->findId(id));
        const std::vector<size_t> found = searchGlyphs(*font, "acute", unmappedBlock);
        const Glyph accent = must(font->read(std::array{font->find(QString("Acute")).value_or(0)})).front();
        QVERIFY(!accent.isMapped && !accent.outline.points.empty());
        QCOMPARE(accent.outline, must(source.unmappedGlyph(accent.id)).outline);
        QCOMPARE(font->find(fillIn("gid%1", accent.id)), font->find(QString("Acute")));
        QVERIFY(std::ranges::count(found, font->find(QString("Acute"))) == 1);
    }

    void coverageCountsByBlock() {
        const std::vector<BlockCoverage> blocks = coverageOf(*fontOf(SmallFont().build()));
        QCOMPARE(blocks.size(), 1);
        QCOMPARE(fillIn("%1 %2/%3", blocks[0].name, blocks[0].covered, blocks[0].characters), "Basic Latin 2/95");
    }

    void aDamagedTableIsAProblemAndIsLeftOut_data() {
        QTest::addColumn<QString>("tag");
        QTest::addColumn<QString>("names");
        QTest::newRow("substitutions") << "GSUB"
                                       << "f i";
        QTest::newRow("positions") << "GPOS"
                                   << "fi";
        QTest::newRow("characters") << "cmap"
                                    << "f i";
        QTest::newRow("outlines") << "glyf"
                                  << "fi";
    }

    void aDamagedTableIsAProblemAndIsLeftOut() {
        QFETCH(const QString, tag);
        QByteArray file = m_dejaVu;
        ++file[qsizetype(placeOf(file, "table." + tag.toStdString()).offset) + 100];
        QTEST(namesOf(fontOf(file), "fi"), "names");
        const Sandbox sandbox;
        const CommandResult checked = Sandbox::run({"check", sandbox.write("f.gguf", file)});
        QCOMPARE(checked.status, 1);
        TS_VERIFY_CONTAINS(checked.out, "table " + tag + " is damaged");
        const DecodedFont font = decoded(file);
        TS_VERIFY_CONTAINS(font.missing.join(' '), tag);
        QCOMPARE(must(SourceFont::open(font.bytes, 0)).mappings().size(), fontOf(file)->entries().size());
    }

    void anEmptyTableBeyondTheFileIsAProblem() {
        GgufBuilder file = SmallFont().builder();
        file.key("font.table_tags", ValueType::Array, file.array(ValueType::String, {file.string("GSUB")}));
        file.key("font.table_checksums", ValueType::Array, file.array(ValueType::UInt32, {file.number(0U)}));
        file.entry("table.GSUB", {0}, typeNamed("I8")->id, 1 << 20);
        QCOMPARE(kindsOf(must(fontTableProblems(modelOf(file.build())))), "bad-font-table");
    }

    /// Words that change places keep the checksum, so HarfBuzz gets to see them.
    void layoutTablesInDisorderCrashNothing() {
        std::mt19937 random(1);
        const ByteRange table = placeOf(m_dejaVu, "table.GSUB");
        int refused = 0;
        for (int round = 0; round < 12; ++round) {
            QByteArray file = m_dejaVu;
            const std::span words(reinterpret_cast<uint32_t*>(file.data() + table.offset),
                                  table.length / sizeof(uint32_t));
            std::ranges::shuffle(words.subspan(round * 20), random);
            const ShaperPtr shaper = must(Shaper::open(fontOf(file)));
            QVERIFY(!must(shaper->shape("office سلام", {.splitsRuns = true})).empty());
            refused += int(problemsOf(shaper->problems()).contains("HarfBuzz cannot use it"));
        }
        QVERIFY(refused > 0);
    }

    void aLineFromARemoteCjkFontFetchesUnderATwentieth() {
        const QString cjk = "/usr/share/fonts/truetype/wqy/wqy-microhei.ttc";
        if (!QFile::exists(cjk))
            QSKIP("the font is not installed");
        LoopbackHub hub;
        const QByteArray file = encoded(cjk, FontEncoding().pixelsPerEm);
        hub.put("cjk.gguf", file);
        const Sandbox sandbox(hub.url());
        const CommandResult shaped = Sandbox::run({"font", "shape", "owner/repo", "你好，世界 AV é́", "--json"});
        QCOMPARE(shaped.err, "");
        QVERIFY(shaped.json().items().size() >= 10);
        QCOMPARE_LT(hub.takeCounts().bytes, uint64_t(file.size() / 20));
    }

    void aFileOfFormat2GivesItsOutlinesAndListsWhatItLacks() {
        const DecodedFont font = decoded(encoded(systemFont, 4, false));
        TS_VERIFY_CONTAINS(font.missing.join(' '), "format 2 does not store them");
        const SourceFont ours = must(SourceFont::open(font.bytes, 0));
        const SourceFont theirs = must(SourceFont::open(must(readFontFile(systemFont)), 0));
        const std::vector<SourceFont::Mapping> found = ours.mappings();
        const std::vector<SourceFont::Mapping> expected = theirs.mappings();
        QCOMPARE(found.size(), expected.size());
        for (size_t i = 0; i < found.size(); ++i) {
            const Glyph a = must(ours.glyph(found[i]));
            const Glyph b = must(theirs.glyph(expected[i]));
            QVERIFY2(a.outline == b.outline && a.advance == b.advance && a.shift == b.shift, b.name.c_str());
        }
        QCOMPARE(ours.ascender(), theirs.ascender());
    }

    void aCompositeOfFormat1IsLeftToOtherFonts() {
        const DecodedFont font = decoded(SmallFont().build());
        QCOMPARE(font.missingCharacters, std::vector<char32_t>{U'B'});
        QCOMPARE(must(SourceFont::open(font.bytes, 0)).mappings().size(), 1);
    }
};

TS_SUITE("shaping", ShapingTest);

#include "shaping_test.moc"
