#include <tensorscope/font/detail/composite_recovery.h>

#include <map>
#include <set>

namespace tensorscope {

namespace {

using Box = std::array<int64_t, 4>;

Box placedBox(const Glyph& part, const Component& component) {
    const auto [left, bottom, right, top] = part.box;
    return {int64_t(left) + component.x, int64_t(bottom) + component.y, int64_t(right) + component.x,
            int64_t(top) + component.y};
}

/// Each part must also reach an edge of the box, or it could be any glyph that is small enough.
bool fillBox(const std::vector<const Glyph*>& parts, const Glyph& composite) {
    std::array<bool, 4> isReached{};
    for (size_t i = 0; i < parts.size(); ++i) {
        const Box box = placedBox(*parts[i], composite.components[i]);
        const auto [left, bottom, right, top] = composite.box;
        if (box[0] < left || box[1] < bottom || box[2] > right || box[3] > top)
            return false;
        bool reachesAny = false;
        for (size_t edge = 0; edge < box.size(); ++edge) {
            reachesAny = reachesAny || box[edge] == composite.box[edge];
            isReached[edge] = isReached[edge] || box[edge] == composite.box[edge];
        }
        if (!reachesAny)
            return false;
    }
    return std::ranges::count(isReached, false) == 0;
}

QList<uint> decompositionOf(char32_t character, QString::NormalizationForm form = QString::NormalizationForm_D) {
    return QString::fromUcs4(&character, 1).normalized(form).toUcs4();
}

/// That an id stands for a glyph.
struct Evidence {
    int votes = 0;
    /// Only at an edge of some composite's box does a part show that it is not a moved copy of the right one.
    bool reachesSide = false;
    bool reachesTopOrBottom = false;
};

class Recovery {
public:
    explicit Recovery(const std::vector<Glyph>& glyphs) {
        // Glyphs with one outline count as one.
        std::map<std::array<int32_t, 4>, std::vector<const Glyph*>> byBox;
        for (const Glyph& glyph : glyphs) {
            if (glyph.outline.points.empty() || !glyph.isMapped)
                continue;
            std::vector<const Glyph*>& alike = byBox[glyph.box];
            const auto same = std::ranges::find(alike, glyph.outline, &Glyph::outline);
            const Glyph* shape = same == alike.end() ? alike.emplace_back(&glyph) : *same;
            m_shapesOf.emplace(glyph.codepoint, shape);
            // A spacing accent, such as ´, stands for a space and the mark.
            const QList<uint> parts = decompositionOf(glyph.codepoint, QString::NormalizationForm_KD);
            if (parts.size() == 2 && parts.front() == ' ')
                m_shapesOf.emplace(parts.back(), shape);
            if (const auto other = lookalikes().find(glyph.codepoint); other != lookalikes().end())
                m_shapesOf.emplace(other->second, shape);
        }
    }

    /// Counts which glyph each of the composite's ids stands for, if exactly one choice fits.
    void learnFrom(const Glyph& composite) {
        const QList<uint> characters = decompositionOf(composite.codepoint);
        if (characters.size() != 2 || composite.components.size() != 2)
            return;
        std::set<std::vector<const Glyph*>> fitting;
        for (const Glyph* base : shapesOf(characters.front()))
            for (const Glyph* accent : shapesOf(characters.back()))
                for (const std::vector<const Glyph*>& parts : {std::vector{base, accent}, {accent, base}})
                    if (fillBox(parts, composite))
                        fitting.insert(parts);
        for (size_t part = 0; fitting.size() == 1 && part < composite.components.size(); ++part) {
            const Glyph* shape = fitting.begin()->at(part);
            const Box box = placedBox(*shape, composite.components[part]);
            Evidence& evidence = m_evidence[{composite.components[part].glyphId, shape}];
            ++evidence.votes;
            evidence.reachesSide = evidence.reachesSide || box[0] == composite.box[0] || box[2] == composite.box[2];
            evidence.reachesTopOrBottom =
                evidence.reachesTopOrBottom || box[1] == composite.box[1] || box[3] == composite.box[3];
        }
    }

    /// A variant of a letter may have the letter's box, so an id and a glyph must each be the other's clear first
    /// choice.
    void settleIds() {
        for (const auto& claim : m_evidence) {
            const auto isRival = [&](const auto& other) {
                const bool sharesOne =
                    (other.first.first == claim.first.first) != (other.first.second == claim.first.second);
                return sharesOne && 2 * other.second.votes > claim.second.votes;
            };
            if (claim.second.reachesSide && claim.second.reachesTopOrBottom &&
                std::ranges::none_of(m_evidence, isRival))
                m_glyphOfId.insert(claim.first);
        }
    }

    /// Empty unless all its parts are known.
    Outline outlineOf(const Glyph& composite) const {
        std::vector<const Glyph*> parts;
        for (const Component& component : composite.components) {
            const auto known = m_glyphOfId.find(component.glyphId);
            if (known == m_glyphOfId.end())
                return {};
            parts.push_back(known->second);
        }
        // A lone part may be mirrored or turned within its box, as that of a closing bracket is.
        if (parts.size() < 2 || decompositionOf(composite.codepoint).size() < 2 || !fillBox(parts, composite))
            return {};
        Outline outline;
        for (size_t i = 0; i < parts.size(); ++i) {
            for (const int32_t end : parts[i]->outline.contourEnds)
                outline.contourEnds.push_back(end + int32_t(outline.points.size()));
            const auto moved = [](int64_t place, int32_t by) { return int32_t(place + by); };
            for (const OutlinePoint& point : parts[i]->outline.points)
                outline.points.push_back({.x = moved(point.x, composite.components[i].x),
                                          .y = moved(point.y, composite.components[i].y),
                                          .kind = point.kind});
        }
        return outline;
    }

private:
    /// What fonts build letters from, by the character that Unicode decomposes them into.
    static const std::map<char32_t, char32_t>& lookalikes() {
        static const std::map<char32_t, char32_t> pairs = {
            {U'ı', U'i'}, {U'ȷ', U'j'}, {U'`', U'\u0300'}, {U'ˆ', U'\u0302'}, {U'ˇ', U'\u030C'}};
        return pairs;
    }

    std::vector<const Glyph*> shapesOf(char32_t character) const {
        std::vector<const Glyph*> shapes;
        for (auto [each, end] = m_shapesOf.equal_range(character); each != end; ++each)
            shapes.push_back(each->second);
        return shapes;
    }

    std::multimap<char32_t, const Glyph*> m_shapesOf;
    std::map<std::pair<int32_t, const Glyph*>, Evidence> m_evidence;
    std::map<int32_t, const Glyph*> m_glyphOfId;
};

} // namespace

size_t recoverComposites(std::vector<Glyph>& glyphs) {
    if (std::ranges::none_of(glyphs, &Glyph::lacksOutline))
        return 0;
    Recovery recovery(glyphs);
    for (const Glyph& glyph : glyphs)
        if (glyph.lacksOutline())
            recovery.learnFrom(glyph);
    recovery.settleIds();
    size_t recovered = 0;
    for (Glyph& glyph : glyphs) {
        if (!glyph.lacksOutline() || !glyph.damage.isEmpty())
            continue;
        glyph.outline = recovery.outlineOf(glyph);
        recovered += size_t(!glyph.lacksOutline());
    }
    return recovered;
}

} // namespace tensorscope
