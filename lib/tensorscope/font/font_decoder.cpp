#include <tensorscope/font/detail/built_tables.h>
#include <tensorscope/font/detail/freetype.h>
#include <tensorscope/font/detail/sfnt.h>
#include <tensorscope/font/font_decoder.h>

#include <set>

namespace tensorscope {

namespace {

using sfnt::Tables;

bool hasAll(const Tables& tables, std::initializer_list<const char*> tags) {
    return std::ranges::all_of(tags, [&](const char* tag) { return tables.contains(tag); });
}

bool hasOutlines(const Tables& tables) {
    const bool hasShapes = hasAll(tables, {"glyf", "loca"}) || tables.contains("CFF ") || tables.contains("CFF2");
    return hasShapes && hasAll(tables, {"head", "hhea", "hmtx", "maxp"});
}

/// Those that serve the original's outlines, and would be wrong for others.
void dropOutlineTables(Tables& tables) {
    static const std::set<std::string> tags = {"CFF ", "CFF2", "HVAR", "LTSH", "MVAR", "STAT", "VDMX", "VVAR", "avar",
                                               "cvar", "cvt ", "fpgm", "fvar", "glyf", "gvar", "hdmx", "loca", "prep"};
    std::erase_if(tables, [](const auto& table) { return tags.contains(table.first); });
}

class Decoder {
public:
    Decoder(const FontPtr& font, Job& job)
        : m_font(*font), m_job(job), m_stored(CheckpointPtr(font, &font->checkpoint())) {}

    Result<DecodedFont> decode() {
        TS_TRY(readTables());
        const bool rebuildsOutlines = !m_variation.empty() || !hasOutlines(m_tables);
        if (rebuildsOutlines || !hasAll(m_tables, {"OS/2", "cmap", "post"})) {
            TS_ASSIGN(const GlyphSet set, readGlyphSet(m_font, m_result, m_job));
            if (rebuildsOutlines && set.glyphIds.empty())
                return fail(ErrorCode::Damaged,
                            Tr::tr("No character has a usable glyph in this file, so it gives no font."),
                            m_font.checkpoint().address);
            if (rebuildsOutlines)
                TS_TRY(buildOutlines(set));
            m_tables.try_emplace("OS/2", sfnt::os2Table(set, m_font));
            m_tables.try_emplace("post", sfnt::postTable(set, m_font));
            if (!m_tables.contains("cmap") || (rebuildsOutlines && !m_result.missingCharacters.empty()))
                m_tables["cmap"] = sfnt::characterMap(set.glyphIds);
        }
        sfnt::restyle(m_tables["OS/2"], m_font, !m_variation.empty());
        TS_TRY(applyNames());
        listWhatOlderFilesLack();
        m_result.bytes = sfnt::assemble(m_tables);
        m_result.hasCubicOutlines = !m_tables.contains("glyf");
        TS_ASSIGN(const FacePtr face, opened(m_result.bytes));
        m_result.glyphs = uint64_t(face->num_glyphs);
        return std::move(m_result);
    }

private:
    std::string key(std::string_view name) const { return std::string(findString(m_font.checkpoint().metadata, name)); }

    /// The face reads from `file`.
    Result<FacePtr> opened(const QByteArray& file) const {
        TS_ASSIGN(const LibraryPtr library, startFreeType());
        Result<FacePtr> face = openFace(library, file, 0);
        if (!face)
            return fail(ErrorCode::Damaged, Tr::tr("FreeType refuses the font that this file's tables and keys make."),
                        m_font.checkpoint().address);
        return face;
    }

    Status readTables() {
        TS_TRY(m_stored.fetch(m_stored.tags(), m_job.stopToken()));
        for (const std::string& tag : m_stored.tags()) {
            TS_ASSIGN(const QByteArray bytes, m_stored.read(tag, m_job.stopToken()));
            if (!bytes.isEmpty())
                m_tables[tag] = bytes;
        }
        for (const Problem& problem : m_stored.problems()) {
            m_result.missing << problem.message;
            m_result.isOfDamagedFile = m_result.isOfDamagedFile || problem.severity == Severity::Error;
        }
        return {};
    }

    void pinLayoutTables() {
        const std::optional<Tables> pinned = sfnt::staticLayoutTables(m_tables, m_variation);
        if (!pinned) {
            m_result.missing << Tr::tr("Kerning and marks are placed as in the variable font's default instance.");
            return;
        }
        for (const char* tag : {"GDEF", "GPOS", "GSUB"})
            m_tables.erase(tag);
        m_tables.insert(pinned->begin(), pinned->end());
    }

    Status buildOutlines(const GlyphSet& set) {
        if (!m_variation.empty())
            pinLayoutTables();
        if (m_font.formatVersion() >= 3)
            m_result.missing << Tr::tr("Hinting is missing, as the outlines were built anew.");
        dropOutlineTables(m_tables);
        TS_ASSIGN(Tables built,
                  set.isCubic ? sfnt::cubicOutlineTables(set, m_font) : sfnt::quadraticOutlineTables(set));
        built.merge(sfnt::metricTables(set, m_font));
        built.merge(m_tables);
        m_tables = std::move(built);
        return {};
    }

    /// What the keys say, and for the names that every font needs something in place of an empty key.
    std::map<int, QString> namesOfKeys() const {
        const auto text = [&](std::string_view name, const QString& otherwise = {}) {
            return key(name).empty() ? otherwise : fromUtf8(key(name));
        };
        const QString family = text("font.family", text("general.name", "Font"));
        const QString style = text("font.style", "Regular");
        return {{sfnt::Copyright, text("font.author")},
                {sfnt::Family, family},
                {sfnt::Style, style},
                {sfnt::FullName, text("general.name", family + ' ' + style)},
                {sfnt::Version, text("font.version")},
                {sfnt::PostScriptName, text("font.postscript_name", fromUtf8(sfnt::postScriptNameOf(m_font)))},
                {sfnt::VendorUrl, text("font.url")},
                {sfnt::Licence, text("font.license")},
                {sfnt::LicenceUrl, text("font.license_url")}};
    }

    /// A name keeps its translations unless its key says something else: after an edit, or for an instance.
    Status applyNames() {
        std::vector<int> shortened;
        m_tables.try_emplace("name", sfnt::withNames({}, {}, shortened));
        const QByteArray unchanged = sfnt::assemble(m_tables);
        TS_ASSIGN(const FacePtr face, opened(unchanged));
        std::map<int, QString> names = namesOfKeys();
        std::erase_if(names, [&](const auto& name) {
            const std::string stored = entryOfNameTable(face.get(), name.first).value_or("");
            return name.second == fromUtf8(stored) || name.second == fromUtf8(decodeTextFile(stored));
        });
        if (names.empty())
            return {};
        // These would take the place of a changed family or style.
        if (names.contains(sfnt::Family) || names.contains(sfnt::Style) || !m_variation.empty())
            names.insert({{sfnt::TypographicFamily, {}}, {sfnt::TypographicStyle, {}}});
        if (names.contains(sfnt::PostScriptName))
            names[sfnt::UniqueId] = names[sfnt::PostScriptName];
        m_tables["name"] = sfnt::withNames(m_tables["name"], names, shortened);
        if (!shortened.empty())
            m_result.missing << Tr::tr(
                "The licence or another name is cut short, as a font has room for 32,767 characters.");
        return {};
    }

    void listWhatOlderFilesLack() {
        constexpr qsizetype mostNamed = 8;
        QStringList& missing = m_result.missing;
        QStringList labels;
        for (const char32_t character : m_result.missingCharacters)
            labels << fromUtf8(codepointLabel(character));
        if (!labels.isEmpty())
            missing
                << Tr::tr(
                       "%Ln character(s) are missing, as their glyphs are damaged or are composites whose parts are not stored: %1.",
                       nullptr, pluralCount(labels.size()))
                       .arg(formatSome(labels, mostNamed));
        if (m_font.formatVersion() < 3)
            missing << fillIn(
                Tr::tr("Kerning, ligatures and other layout tables, glyphs without a code point, and hinting are "
                       "missing, as format %1 does not store them."),
                m_font.formatVersion());
        if (!m_font.hasVerticalMetrics())
            missing << Tr::tr(
                "The ascender, the descender and the line gap are missing, so the line spacing is an estimate.");
        if (m_font.formatVersion() == 1 && key("font.license").empty())
            missing << Tr::tr("The licence text is missing.");
    }

    const FontFile& m_font;
    Job& m_job;
    const FontTables m_stored;
    const std::vector<AxisValue> m_variation = variationOf(m_font.checkpoint());
    Tables m_tables;
    DecodedFont m_result;
};

} // namespace

Result<DecodedFont> decodeFont(const FontPtr& font, Job& job) {
    return Decoder(font, job).decode();
}

} // namespace tensorscope
