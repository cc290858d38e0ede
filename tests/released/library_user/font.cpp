#include "checks.h"

#include <tensorscope/font/font_encoder.h>
#include <tensorscope/font/font_file.h>
#include <tensorscope/font/glyph.h>
#include <tensorscope/font/source_font.h>
#include <tensorscope/font/unicode_blocks.h>
#include <tensorscope/formats/open_model.h>

using namespace tensorscope;

namespace {

static_assert(FontEncoding::largestSize >= 512);

Outline letterA() {
    using enum PointKind;
    return {{{100, 0, OnCurve}, {100, 500, OnCurve}, {300, 700, Quadratic}, {500, 500, OnCurve}, {500, 0, OnCurve}},
            {4}};
}

FontPtr openFont(const QString& path) {
    return must(FontFile::open(must(openModel(Storage(), path))));
}

Glyph glyphOf(const FontFile& font, char32_t codepoint) {
    return must(font.read(std::array{font.find(codepoint).value()})).front();
}

void charactersAreNamed() {
    CHECK(codepointLabel(U'é') == "U+00E9" && parseCodepoint("0xE9") == U'é');
    CHECK(unicodeName(U'é') == "LATIN SMALL LETTER E WITH ACUTE" && unicodeBlockName(U'ā') == "Latin Extended A");
    CHECK(unicodeBlockOf(U'a') == unicodeBlockOf(U'z') && unicodeBlockOf(U'a') != unicodeBlockOf(U'é'));
}

void outlinesBecomePaths() {
    const Glyph glyph{U'A', "A", 600, 100, {100, 0, 500, 700}, letterA()};
    const std::vector<PathStep> path = pathOf(glyph.outline.contour(0));
    CHECK(path.front().kind == PathStep::Kind::Move && path.back().kind == PathStep::Kind::Line);
    const PathStep& curve = path.at(2);
    const PathPoint control = curve.control;
    CHECK(curve.kind == PathStep::Kind::Quadratic && curve.to.x == 500 && control.x == 300 && control.y == 700);
    CHECK(isClockwise(glyph.outline.points) && glyphSvg(glyph, 800, -200).contains("<path"));

    const std::array<OutlinePoint, 3> loop = {
        {{0, 0, PointKind::OnCurve}, {1, 2, PointKind::Cubic}, {3, 4, PointKind::Cubic}}};
    CHECK(pathOf(loop).at(1).kind == PathStep::Kind::Cubic && pathOf(loop).at(1).secondControl.y == 4);
}

void aFontOfTheReleaseIsListed() {
    const FontPtr font = openFont("./1.0/font.gguf");
    CHECK(FontFile::isFont(font->checkpoint()) && font->entries().size() == 4);
    CHECK(font->unitsPerEm() == 1000 && font->bitmapSize() == 10);
    CHECK(font->hasVerticalMetrics() && font->ascender() == 800 && font->descender() == -200);
    CHECK(font->find(QString("Aacute")) == 3U && !font->find(U'Z'));
    const FontFile::Entry& entry = font->entries().front();
    CHECK(entry.codepoint == U'A' && entry.name == "A" && !entry.tensors[FontFile::Composite]);
    CHECK(font->glyphOfTensor(entry.tensors[FontFile::Bitmap].value()) == 0U && font->tensorsOf(0).size() == 4);
}

void theGlyphsOfTheReleaseAreRead() {
    const FontPtr font = openFont("./1.0/font.gguf");
    const Glyph letter = glyphOf(*font, U'A');
    CHECK(letter.outline == letterA() && letter.name == "A" && letter.damage.isEmpty() && !letter.lacksOutline());
    CHECK(letter.advance == 600 && letter.leftBearing == 100 && letter.box[3] == 700 && letter.shift == 0);
    const GlyphBitmap& bitmap = letter.bitmap;
    CHECK(bitmap.width == 4 && bitmap.height == 6 && bitmap.left == 1 && bitmap.top == 6 &&
          bitmap.coverage.back() == 1);

    const Component accent = glyphOf(*font, U'Á').components.at(1);
    CHECK(accent.glyphId == 2 && accent.x == 250 && accent.y == 700);
    CHECK(glyphOf(*font, U'a').components.at(0).transform == std::array<float, 4>{0.5F, 0, 0, 0.5F});
}

void fontsAreEncoded() {
    Job job;
    const EncodedFont encoded = must(encodeFont({"1.0/font.ttf", "font.gguf", 20, 0, {}, Existing::Refuse}, job));
    CHECK(encoded.glyphs == 4 && encoded.tensors == 24 && encoded.bytes == must(openLocalFile("font.gguf"))->size());
    CHECK(openFont("./font.gguf")->bitmapSize() == 20 && glyphOf(*openFont("./font.gguf"), U'A').outline == letterA());
    CHECK(failedWith(encodeFont(FontEncoding{.font = "1.0/font.ttf", .output = "font.gguf"}, job), ErrorCode::Exists));

    // The machine need not have any font.
    const Result<QString> installed = findSystemFont();
    CHECK(!installed || readFontFile(*installed));
}

void sourceFontsAreRead() {
    const SourceFont font = must(SourceFont::open(must(readFontFile("1.0/font.ttf")), 0));
    CHECK(font.name(1) == "Specimen" && font.unitsPerEm() == 1000 && font.weight() == 400);
    CHECK(font.ascender() == 800 && font.descender() == -200 && font.lineGap() == 90);
    CHECK(!font.isMonospace() && !font.hasCubicOutlines());
    const SourceFont::Mapping mapping = font.mappings().front();
    CHECK(mapping.codepoint == U'A' && mapping.glyphId == 1 && must(font.glyph({U'A', 1})).outline == letterA());

    Glyph composite = must(font.glyph(font.mappings().back()));
    const Outline flattened = std::exchange(composite.outline, {});
    CHECK(composite.lacksOutline() && must(font.resolve(composite)) == flattened);

    const GlyphBitmap original = must(font.render(mapping.glyphId, 10));
    const GlyphBitmap stored = must(renderOutline({.outline = letterA()}, 1000, 10));
    CHECK(must(differenceOf(original, stored)).coverage == std::vector<float>(24));
}

} // namespace

void useFont() {
    charactersAreNamed();
    outlinesBecomePaths();
    aFontOfTheReleaseIsListed();
    theGlyphsOfTheReleaseAreRead();
    fontsAreEncoded();
    sourceFontsAreRead();
}
