#include <tensorscope/font/detail/font_front.h>
#include <tensorscope/font/detail/harfbuzz.h>
#include <tensorscope/font/detail/sfnt.h>
#include <tensorscope/font/detail/text_runs.h>
#include <tensorscope/font/shaper.h>
#include <tensorscope/formats/open_model.h>

#include <set>

namespace tensorscope {

namespace {

/// A face that reads each table when HarfBuzz asks for it. For one thread.
class TableFace {
public:
    TableFace(const FontTables& tables, std::stop_token stop)
        : m_tables(tables), m_stop(std::move(stop)), m_face(hb_face_create_for_tables(supply, this, nullptr)) {}

    TableFace(const TableFace&) = delete;
    TableFace& operator=(const TableFace&) = delete;

    hb_face_t* get() const { return m_face.get(); }

    /// HarfBuzz goes on without a table that could not be read, so its result counts only if this holds.
    const Status& status() const { return m_status; }

private:
    static hb_blob_t* supply(hb_face_t* /*face*/, hb_tag_t tag, void* self) {
        TableFace& face = *static_cast<TableFace*>(self);
        const Result<QByteArray> bytes = face.m_tables.read(sfnt::textOf(tag), face.m_stop);
        if (!bytes)
            face.m_status = Failure(bytes.error());
        return blobOf(bytes.value_or(QByteArray())).release();
    }

    const FontTables& m_tables;
    std::stop_token m_stop;
    Status m_status;
    hb::unique_ptr<hb_face_t> m_face;
};

std::vector<FontFeature> featuresOf(const TableFace& face, const FontTables& tables) {
    std::set<std::string> tags;
    if (tables.lists("kern"))
        tags.insert("kern");
    for (const hb_tag_t table : {HB_OT_TAG_GSUB, HB_OT_TAG_GPOS}) {
        unsigned count = hb_ot_layout_table_get_feature_tags(face.get(), table, 0, nullptr, nullptr);
        std::vector<hb_tag_t> found(count);
        hb_ot_layout_table_get_feature_tags(face.get(), table, 0, &count, found.data());
        for (const hb_tag_t tag : found)
            tags.insert(sfnt::textOf(tag));
    }
    std::vector<FontFeature> features;
    // Others could not be named in a list of features. Some fonts have " RQD" for what is always on.
    const auto isNameable = [](char c) { return uint8_t(c) < 0x80 && QChar(c).isLetterOrNumber(); };
    for (const std::string& tag : tags)
        if (std::ranges::all_of(tag, isNameable))
            features.push_back({.tag = tag});
    return features;
}

Result<std::vector<hb_feature_t>> parseFeatures(const QStringList& texts) {
    std::vector<hb_feature_t> features;
    for (const QString& text : texts)
        if (!hb_feature_from_string(text.toUtf8().constData(), -1, &features.emplace_back()))
            return fail(ErrorCode::Usage,
                        fillIn(Tr::tr("\"%1\" is not a feature such as smcp, -liga or salt=2."), text));
    return features;
}

void vary(hb_font_t* font, const std::vector<AxisValue>& variation) {
    std::vector<hb_variation_t> settings;
    settings.reserve(variation.size());
    for (const AxisValue& each : variation)
        settings.push_back({.tag = harfbuzzTag(each.axis), .value = each.value});
    if (!settings.empty())
        hb_font_set_variations(font, settings.data(), unsigned(settings.size()));
}

unsigned codePointsIn(const QString& text, int start, int length) {
    return unsigned(QStringView(text).sliced(start, length).toUcs4().size());
}

std::vector<TextRun> runsFor(const QString& text, const ShapingOptions& options) {
    if (options.splitsRuns)
        return runsOfLine(text, options.isRightToLeft);
    return {{.length = int(text.size()), .isRightToLeft = options.isRightToLeft.value_or(startsRightToLeft(text))}};
}

/// The rest of the line is the run's context, so that a letter joins one in another run.
hb::unique_ptr<hb_buffer_t> bufferOf(const QString& text, const TextRun& run, const ShapingOptions& options) {
    hb::unique_ptr<hb_buffer_t> buffer(hb_buffer_create());
    const QList<uint> characters = text.toUcs4();
    hb_buffer_add_utf32(buffer.get(), characters.constData(), int(characters.size()), codePointsIn(text, 0, run.start),
                        int(codePointsIn(text, run.start, run.length)));
    if (options.splitsRuns || options.isRightToLeft)
        hb_buffer_set_direction(buffer.get(), run.isRightToLeft ? HB_DIRECTION_RTL : HB_DIRECTION_LTR);
    hb_buffer_set_language(buffer.get(), hb_language_from_string(options.language.toUtf8().constData(), -1));
    hb_buffer_guess_segment_properties(buffer.get());
    return buffer;
}

void appendGlyphs(hb_buffer_t* buffer, std::vector<ShapedGlyph>& glyphs) {
    unsigned count = 0;
    const hb_glyph_info_t* infos = hb_buffer_get_glyph_infos(buffer, &count);
    const hb_glyph_position_t* positions = hb_buffer_get_glyph_positions(buffer, nullptr);
    for (unsigned i = 0; i < count; ++i)
        glyphs.push_back({.glyph = infos[i].codepoint,
                          .xAdvance = positions[i].x_advance,
                          .xOffset = positions[i].x_offset,
                          .yOffset = positions[i].y_offset,
                          .cluster = infos[i].cluster});
}

QString whyNoTables(const FontFile& font) {
    if (font.formatVersion() >= 3)
        return Tr::tr("The original font had no layout tables, so text is set plainly: without kerning, ligatures or "
                      "joining.");
    return fillIn(Tr::tr("A font GGUF of format %1 has no layout tables, so text is set plainly: without kerning, "
                         "ligatures or joining. Encode the original font again to get them."),
                  font.formatVersion());
}

} // namespace

Shaper::Shaper(const CheckpointPtr& checkpoint)
    : m_tables(std::make_shared<const FontTables>(checkpoint)), m_variation(variationOf(*checkpoint)) {}

Status Shaper::readTables(const std::stop_token& stop) {
    const std::vector<std::string> needed = {"cmap", "head", "hhea", "hmtx", "maxp"};
    std::vector<std::string> usual = {"GDEF", "GPOS", "GSUB", "OS/2", "kern"};
    usual.insert(usual.end(), needed.begin(), needed.end());
    TS_TRY(m_tables->fetch(usual, stop));
    for (const std::string& tag : needed) {
        TS_ASSIGN(const QByteArray table, m_tables->read(tag, stop));
        if (table.isEmpty()) {
            m_whyPlain = fillIn(Tr::tr("The font's table %1 is missing or damaged, so text is set plainly: without "
                                       "kerning, ligatures or joining."),
                                tag);
            return {};
        }
    }
    const TableFace face(*m_tables, stop);
    m_features = featuresOf(face, *m_tables);
    return face.status();
}

Result<ShaperPtr> Shaper::open(const FontPtr& font, const std::stop_token& stop) {
    Shaper shaper(CheckpointPtr(font, &font->checkpoint()));
    shaper.m_font = font;
    if (shaper.m_tables->tags().empty())
        shaper.m_whyPlain = whyNoTables(*font);
    else
        TS_TRY(shaper.readTables(stop));
    return std::make_shared<const Shaper>(std::move(shaper));
}

Result<ShaperPtr> Shaper::open(const Storage& storage, const QString& address, const std::stop_token& stop) {
    TS_ASSIGN(const Target target, findTarget(storage, address, stop));
    TS_ASSIGN(const CatalogEntry entry, target.entry);
    TS_ASSIGN(const SourcePtr source, storage.open(entry.location, stop));
    TS_ASSIGN(const CheckpointPtr front, readFontFront(source, stop));
    if (front && FontFile::isFont(*front)) {
        Shaper shaper(front);
        TS_TRY(shaper.readTables(stop));
        if (shaper.m_whyPlain.isEmpty() && shaper.problems().empty())
            return std::make_shared<const Shaper>(std::move(shaper));
    }
    TS_ASSIGN(const CheckpointPtr listed, openModel(storage, address, stop));
    TS_ASSIGN(const CheckpointPtr whole, withWeights(storage, listed, stop));
    TS_ASSIGN(const FontPtr font, FontFile::open(whole, stop));
    return open(font, stop);
}

std::vector<ShapedGlyph> Shaper::setPlainly(const QString& text, const ShapingOptions& options) const {
    std::vector<ShapedGlyph> glyphs;
    for (const TextRun& run : runsFor(text, options)) {
        const auto first = std::ssize(glyphs);
        uint32_t cluster = codePointsIn(text, 0, run.start);
        for (const char32_t character : QStringView(text).sliced(run.start, run.length).toUcs4()) {
            const std::optional<size_t> index = m_font->find(character);
            const std::optional<size_t> drawn = index ? index : m_font->findId(0);
            glyphs.push_back({.glyph = index ? m_font->entry(*index).id : 0,
                              .xAdvance = drawn ? m_font->advanceOf(*drawn) : m_font->unitsPerEm() / 2,
                              .cluster = cluster++});
        }
        if (run.isRightToLeft)
            std::reverse(glyphs.begin() + first, glyphs.end());
    }
    return glyphs;
}

Result<std::vector<ShapedGlyph>> Shaper::shape(const QString& text, const ShapingOptions& options,
                                               const std::stop_token& stop) const {
    TS_ASSIGN(const std::vector<hb_feature_t> features, parseFeatures(options.features));
    if (!m_whyPlain.isEmpty())
        return setPlainly(text, options);
    const TableFace face(*m_tables, stop);
    const hb::unique_ptr<hb_font_t> font(hb_font_create(face.get()));
    vary(font.get(), m_variation);
    std::vector<ShapedGlyph> glyphs;
    for (const TextRun& run : runsFor(text, options)) {
        const hb::unique_ptr<hb_buffer_t> buffer = bufferOf(text, run, options);
        hb_shape(font.get(), buffer.get(), features.data(), unsigned(features.size()));
        appendGlyphs(buffer.get(), glyphs);
    }
    TS_TRY(face.status());
    return glyphs;
}

} // namespace tensorscope
