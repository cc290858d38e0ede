#include <tensorscope/font/glyph_search.h>
#include <tensorscope/font/unicode_blocks.h>

namespace tensorscope {

namespace {

bool isMentioned(const FontFile::Entry& entry, const QString& text, QLatin1String partOfName) {
    if (QLatin1String(entry.name.data(), std::ssize(entry.name)).contains(partOfName, Qt::CaseInsensitive))
        return true;
    // The letters of a name are not meant as characters.
    constexpr char32_t lastAscii = 0x7F;
    return entry.codepoint > lastAscii && text.contains(QString::fromUcs4(&entry.codepoint, 1));
}

} // namespace

std::vector<size_t> searchGlyphs(const FontFile& font, const QString& text, std::optional<int> block) {
    std::vector<size_t> found;
    const size_t none = font.glyphCount();
    const size_t exact = text.isEmpty() ? none : font.find(text).value_or(none);
    if (exact != none)
        found.push_back(exact);
    if (parseCodepoint(text))
        return found;

    const QByteArray partOfName = text.trimmed().toUtf8();
    for (size_t i = 0; i < font.glyphCount(); ++i) {
        const FontFile::Entry& entry = font.entry(i);
        if (i == exact || (block && (entry.isMapped ? unicodeBlockOf(entry.codepoint) : unmappedBlock) != *block))
            continue;
        if (text.isEmpty() || isMentioned(entry, text, QLatin1String(partOfName)))
            found.push_back(i);
    }
    return found;
}

} // namespace tensorscope
