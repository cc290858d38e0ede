"""Font GGUFs against HarfBuzz's tools, FreeType and fontTools: shaping, and the way back to a font."""

import json
import random
import unicodedata
import unittest
from pathlib import Path

from harness import CJK_FONT, DATA, SHARED, Case, cli, cli_json, reference_font_encoder, require, run

FONTS = Path("/usr/share/fonts")
NOTO = FONTS / "truetype/noto"
DEJAVU = FONTS / "truetype/dejavu/DejaVuSans.ttf"
INTER = FONTS / "truetype/inter-vf/Inter-roman.var.ttf"
CANTARELL = FONTS / "opentype/cantarell/Cantarell-Regular.otf"
TYPE_1 = FONTS / "X11/Type1/NimbusSans-Bold.pfb"

require("hb-shape", NOTO, INTER, CANTARELL, TYPE_1, CJK_FONT, python_peers=True)

from fontTools.fontBuilder import FontBuilder  # noqa: E402
from fontTools.misc.psCharStrings import T2CharString  # noqa: E402
from fontTools.pens.recordingPen import DecomposingRecordingPen  # noqa: E402
from fontTools.pens.ttGlyphPen import TTGlyphPen  # noqa: E402
from fontTools.t1Lib import T1Font  # noqa: E402
from fontTools.ttLib import TTCollection, TTFont  # noqa: E402
from fontTools.ttLib.tables._c_m_a_p import CmapSubtable  # noqa: E402
from fontTools.varLib.instancer import instantiateVariableFont  # noqa: E402
from PIL import ImageFont  # noqa: E402

LATIN = "Office waffles AVATAR To, 1/2 ȩ́ ǫ̈"
LINES = {
    DEJAVU: [LATIN, "السَّلَامُ عَلَيْكُمْ", "שָׁלוֹם"],
    CANTARELL: [LATIN],
    NOTO / "NotoSans-Regular.ttf": [LATIN, "Привет"],
    NOTO / "NotoSansArabic-Regular.ttf": ["بِسْمِ ٱللَّٰهِ لا إله", "abc سلام"],
    NOTO / "NotoNastaliqUrdu-Regular.ttf": ["نستعلیق خط"],
    NOTO / "NotoSansThai-Regular.ttf": ["น้ำที่ญี่ปุ่น"],
    NOTO / "NotoSansDevanagari-Regular.ttf": ["क्षत्रिय हिन्दी र्कि"],
    **{
        NOTO / f"NotoSans{script}-Regular.ttf": []
        for script in ("Bengali", "Tamil", "Khmer", "Myanmar", "Sinhala", "Syriac", "Mongolian", "Adlam")
    },
}


def by_harfbuzz(font, text, *options):
    printed = run("hb-shape", font, f"--text={text}", "--output-format=json", "--no-glyph-names", *options).stdout
    return [(glyph["g"], glyph["ax"], glyph["dx"], glyph["dy"]) for glyph in json.loads(printed)]


def by_us(source, text, *options):
    shaped = cli_json("font", "shape", source, text, *options)
    return [(glyph["glyph"], glyph["x_advance"], glyph["x_offset"], glyph["y_offset"]) for glyph in shaped]


def jumbled_lines(font):
    characters = [chr(c) for c in TTFont(font).getBestCmap() if unicodedata.category(chr(c))[0] in "LM"]
    chance = random.Random(0)
    return ["".join(chance.choices(characters, k=60)) for _ in range(3)]


def points_of(glyphs, name):
    pen = DecomposingRecordingPen(glyphs)
    glyphs[name].draw(pen)
    return {point for _, points in pen.value for point in points if point}


def small_font(family="Sample", style="Regular", is_variable_cff=False):
    builder = FontBuilder(1000, isTTF=not is_variable_cff)
    builder.setupGlyphOrder([".notdef", "one", "two"])
    builder.setupCharacterMap({0x41: "one", 0x42: "two"})
    builder.setupNameTable({"familyName": family, "styleName": style})
    if is_variable_cff:
        instances = [{"stylename": "Black", "location": {"wght": 900}}]
        builder.setupFvar([("wght", 400, 400, 900, "Weight")], instances)
        program = [0, 0, "rmoveto", 100, 200, 1, "blend", "hlineto", 50, 50, 0, 100, -50, 50, "rrcurveto"]
        outlines = {name: T2CharString(program=list(program)) for name in builder.font.getGlyphOrder()}
        builder.setupCFF2(outlines, regions=[{"wght": (0, 1, 1)}])
    else:
        pen = TTGlyphPen(None)
        pen.moveTo((0, 0))
        pen.lineTo((0, 500))
        pen.lineTo((400, 0))
        pen.closePath()
        builder.setupGlyf(dict.fromkeys(builder.font.getGlyphOrder(), pen.glyph()))
    builder.setupHorizontalMetrics({".notdef": (500, 0), "one": (601, 0), "two": (602, 0)})
    builder.setupHorizontalHeader(ascent=800, descent=-200)
    builder.setupPost(keepGlyphNames=False)
    return builder.font


class FontCase(Case):
    def encode(self, font, *options):
        if not isinstance(font, Path):
            font.save(self.tmp / "source.ttf")
            font = self.tmp / "source.ttf"
        self.said = cli("font", "encode", font, "-o", self.tmp / "f.gguf", "--size", 4, "--force", *options).stderr
        return self.tmp / "f.gguf"

    def decode(self, source):
        """Checks that fontTools and FreeType read all of it."""
        self.path = self.tmp / "back.ttf"
        self.report = cli_json("font", "decode", source, "-o", self.path, "--force")
        font = TTFont(self.path, checkChecksums=2)
        font.ensureDecompiled()
        self.assertLessEqual({"OS/2", "cmap", "head", "hhea", "hmtx", "maxp", "name", "post"}, set(font.keys()))
        text = "".join(map(chr, font.getBestCmap()))[-200:]
        self.assertIsNotNone(ImageFont.truetype(self.path, 20, layout_engine=0).getmask(text).getbbox())
        return font

    def assert_same_glyphs(self, font, original, tolerance=0):
        ours, theirs, names = font.getGlyphSet(), original.getGlyphSet(), original.getBestCmap()
        for code, name in font.getBestCmap().items():
            self.assertLessEqual(abs(ours[name].width - theirs[names[code]].width), min(tolerance, 1), name)
            found, expected = points_of(ours, name), points_of(theirs, names[code])
            for x, y in found ^ expected:
                other = expected if (x, y) in found else found
                self.assertLessEqual(min(max(abs(x - a), abs(y - b)) for a, b in other), tolerance, name)


class Shaping(FontCase):
    def test_every_script_is_shaped_as_the_original_is(self):
        for font, lines in LINES.items():
            source = self.encode(font)
            for text in lines + jumbled_lines(font):
                self.assertEqual(by_us(source, text), by_harfbuzz(font, text), (font.name, text))

    def test_features_direction_and_language_are_passed_on(self):
        font = NOTO / "NotoSans-Regular.ttf"
        source = self.encode(font)
        for text, option in [(LATIN, "--features=smcp,-kern"), ("(ab)", "--direction=rtl"), ("бгд", "--language=sr")]:
            self.assertEqual(by_us(source, text, option), by_harfbuzz(font, text, option), option)
            self.assertNotEqual(by_us(source, text, option), by_us(source, text), option)

    def test_a_mixed_line_is_its_runs_in_visual_order(self):
        runs = [glyph for run in ("office ", "123", "سلام ") for glyph in by_harfbuzz(DEJAVU, run)]
        self.assertEqual(by_us(self.encode(DEJAVU), "office سلام 123", "--bidi"), runs)

    def test_a_file_that_was_edited_or_cut_down_still_shapes(self):
        source = self.encode(DEJAVU)
        cli("edit", source, "--set", "font.family=" + "x" * 100, "-o", self.tmp / "edited.gguf")
        cli("get", source, "--match", "^(table|metrics)", "-o", self.tmp / "tables.gguf")
        for name in ("edited.gguf", "tables.gguf"):
            self.assertEqual(by_us(self.tmp / name, LATIN), by_harfbuzz(DEJAVU, LATIN))


class WayBack(FontCase):
    def test_a_font_comes_back_with_its_own_tables(self):
        for path in (DEJAVU, CANTARELL, INTER, NOTO / "NotoSansArabic-Regular.ttf"):
            self.decode(self.encode(path))
            ours, theirs = TTFont(self.path).reader, TTFont(path).reader
            self.assertEqual(set(ours.keys()), set(theirs.keys()) - {"DSIG"})
            self.assertEqual([tag for tag in ours.tables if ours[tag] != theirs[tag] and tag != "head"], [])
            self.assertEqual(self.report["missing"], [])

    def test_a_subset_is_sound_and_gives_its_glyphs(self):
        cli("get", self.encode(DEJAVU), "--match", "U.004[12]|metrics", "-o", self.tmp / "subset.gguf")
        cli("check", self.tmp / "subset.gguf")
        self.assertEqual(
            [chr(c) for c in self.decode(self.tmp / "subset.gguf").getBestCmap() if chr(c).isalpha() and c < 128],
            ["A", "B"],
        )

    def test_damage_is_no_success(self):
        source = self.encode(DEJAVU)
        start = next(t["abs_off"] for t in cli_json("ls", source) if t["name"] == "table.glyf")
        whole = source.read_bytes()
        source.write_bytes(whole[:start])
        self.assertIn("gives no font", cli("font", "decode", source, "-o", self.tmp / "a.ttf", status=1).stderr)
        source.write_bytes(whole[:start] + b"damage" + whole[start + 6 :])
        cli("font", "decode", source, "-o", self.tmp / "a.ttf", status=1)
        self.assert_same_glyphs(TTFont(self.tmp / "a.ttf"), TTFont(DEJAVU), tolerance=1)

    def test_the_keys_give_the_names_and_the_licence(self):
        (self.tmp / "licence").write_text("Free, für alle. " * 3000)
        source = self.encode(DEJAVU, "--license", self.tmp / "licence")
        cli("edit", source, "--set", "font.family=Mine", "-o", self.tmp / "edited.gguf")
        names = self.decode(self.tmp / "edited.gguf")["name"]
        self.assertEqual(names.getBestFamilyName(), "Mine")
        self.assertEqual(names.getDebugName(13), ("Free, für alle. " * 3000)[:32767])
        self.assertEqual(names.getDebugName(0), TTFont(DEJAVU)["name"].getDebugName(0))
        self.assertIn("cut short", self.report["missing"][0])

    def test_without_its_outline_table_a_font_is_built_from_the_tensors(self):
        for path, tolerance in ((NOTO / "NotoSansDevanagari-Regular.ttf", 0.5), (CANTARELL, 1)):
            cli(
                "get", self.encode(path), "--all", "--exclude", "table.(glyf|CFF)", "-o", self.tmp / "g.gguf", "--force"
            )
            font, original = self.decode(self.tmp / "g.gguf"), TTFont(path)
            self.assertEqual(font.getBestCmap(), original.getBestCmap())
            self.assert_same_glyphs(font, original, tolerance)
            self.assertEqual(by_harfbuzz(self.path, LINES[path][0]), by_harfbuzz(path, LINES[path][0]))
            self.assertIn("Hinting", self.report["missing"][-1])

    @unittest.skipUnless(SHARED.exists(), "the reference encoder is not here")
    def test_a_file_of_the_reference_gives_no_wrong_glyph_and_lists_the_rest(self):
        for path in (DEJAVU, NOTO / "NotoSans-Regular.ttf", DATA / "font/0xProto-Regular.ttf"):
            run(*reference_font_encoder(path, self.tmp / "theirs.gguf", self.tmp, shaping=False))
            font, original = self.decode(self.tmp / "theirs.gguf"), TTFont(path)
            self.assertEqual(original.getBestCmap().keys() - font.getBestCmap(), set(self.report["missing_codepoints"]))
            self.assert_same_glyphs(font, original)
            self.assertIn(0xE9, font.getBestCmap())
            self.assertEqual(font["name"].getDebugName(4), original["name"].getDebugName(4))
            self.assertIn("Kerning", " ".join(self.report["missing"]))


class Sources(FontCase):
    def test_an_instance_has_its_outlines_its_shaping_and_its_names(self):
        self.encode(INTER)
        self.assertRegex(self.said, "--instance: .*Black")
        source = self.encode(INTER, "--instance", "black")
        font = self.decode(source)
        expected = by_harfbuzz(INTER, LATIN, "--variations=wght=900")
        self.assertEqual(by_us(source, LATIN), expected)
        self.assertEqual(by_harfbuzz(self.path, LATIN), expected)
        self.assertNotIn("fvar", font)
        self.assertEqual((font["name"].getBestSubFamilyName(), font["OS/2"].usWeightClass), ("Black", 900))
        self.assert_same_glyphs(font, instantiateVariableFont(TTFont(INTER), {"wght": 900}), tolerance=2)

    def test_an_instance_may_lie_below_zero(self):
        path = INTER.with_name("Inter.var.ttf")
        source = self.encode(path, "--instance", "Bold Italic")
        self.assertEqual(by_us(source, LATIN), by_harfbuzz(path, LATIN, "--variations=wght=700,slnt=-10"))
        expected = points_of(TTFont(path).getGlyphSet(location={"wght": 700, "slnt": -10}), "uni0049")
        found = points_of(self.decode(source).getGlyphSet(), "uni0049")
        self.assertAlmostEqual(max(found)[0], max(expected)[0], delta=1)

    def test_woff_and_woff2_come_back(self):
        path = NOTO / "NotoSansThai-Regular.ttf"
        for flavour in ("woff", "woff2"):
            packed = TTFont(path)
            packed.flavor = flavour
            self.assert_same_glyphs(self.decode(self.encode(packed)), TTFont(path))

    def test_an_unknown_encoding_keeps_ascii_and_says_so(self):
        table = CmapSubtable.newSubtable(6)
        table.platformID, table.platEncID, table.language, table.cmap = 1, 4, 0, {0x41: "one", 0xC7: "two"}
        font = small_font()
        font["cmap"].tables = [table]
        self.assertEqual(cli_json("meta", self.encode(font))["font.codepoint_labels"], ["U+0041", "U+F0C7"])
        self.assertIn("cannot be converted", self.said)

    def test_an_instance_of_cubic_outlines(self):
        font = self.decode(self.encode(small_font(is_variable_cff=True), "--instance", "Black"))
        self.assertIn((300, 0), points_of(font.getGlyphSet(), font.getBestCmap()[0x41]))

    def test_a_face_is_chosen_by_number_or_name(self):
        collection = TTCollection()
        collection.fonts = [small_font(), small_font(style="Bold Italic"), small_font("Other")]
        self.encode(collection)
        self.assertIn("--face: 0 Sample Regular, 1 Sample Bold Italic, 2 Other Regular", self.said)
        for face in ("1", "Sample Bold Italic", "sample-bolditalic", "bold italic"):
            self.assertEqual(cli_json("meta", self.encode(collection, "--face", face))["font.style"], "Bold Italic")
        refused = cli("font", "encode", self.tmp / "source.ttf", "-o", self.tmp / "x", "--face", "Regular", status=None)
        self.assertIn("Several faces", refused.stderr)

    def test_type_1_keeps_its_names_and_outlines(self):
        original = T1Font(TYPE_1)
        keys = cli_json("meta", self.encode(TYPE_1))
        info = original["FontInfo"]
        self.assertEqual((keys["font.weight"], keys["font.postscript_name"]), (700, original["FontName"]))
        self.assertEqual((keys["font.author"], keys["font.version"]), (info["Notice"], info["version"]))
        font = self.decode(self.tmp / "f.gguf")
        for name in ("A", "g", "eacute", "fi"):
            self.assertEqual(points_of(font.getGlyphSet(), name), points_of(original.getGlyphSet(), name))
        self.assertEqual(font["post"].underlinePosition, info["UnderlinePosition"])
        self.assertIn("font encode", cli("info", TYPE_1, status=1).stderr)

    def test_other_encodings_become_unicode(self):
        cases = [(1, 0, 6, "mac_roman", "Ä†"), (1, 7, 6, "mac_cyrillic", "Жя"), (3, 2, 4, "shift_jis", "ｱ漢")]
        cases += [(3, 3, 4, "gbk", "A汉"), (3, 4, 4, "big5", "A漢"), (3, 5, 4, "euc_kr", "A한")]
        for platform, encoding, form, codec, text in cases:
            table = CmapSubtable.newSubtable(form)
            table.platformID, table.platEncID, table.language = platform, encoding, 0
            table.cmap = {int.from_bytes(c.encode(codec), "big"): n for c, n in zip(text, ["one", "two"], strict=True)}
            font = small_font()
            font["cmap"].tables = [table]
            source = self.encode(font)
            self.assertEqual([glyph[1] for glyph in by_us(source, text)], [601, 602], codec)
            self.assertEqual(set(self.decode(source).getBestCmap()), set(map(ord, text)), codec)


unittest.main()
