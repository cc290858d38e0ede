#include <tensorscope/font/detail/font_layout.h>
#include <tensorscope/font/detail/glyph_parts.h>
#include <tensorscope/quant/unaligned.h>

namespace tensorscope {

namespace {

/// Null if the tensor was not read.
const QByteArray* bytesIn(const TensorContents& contents, TensorIndex index) {
    const auto isBefore = [&](const auto& content) { return content.first < index; };
    const auto found = std::partition_point(contents.begin(), contents.end(), isBefore);
    if (found == contents.end() || found->first != index)
        return nullptr;
    return &found->second;
}

template <class T>
std::vector<T> decode(const QByteArray& bytes, const Shard& shard) {
    std::vector<T> values(bytes.size() / sizeof(T));
    const bool bigEndian = shard.bigEndian;
    for (size_t i = 0; i < values.size(); ++i) {
        const char* at = bytes.constData() + i * sizeof(T);
        values[i] = bigEndian ? loadBig<T>(at) : loadLittle<T>(at);
    }
    return values;
}

/// Whether the ends put each point into exactly one contour.
bool coverAllPoints(const std::vector<int32_t>& contourEnds, size_t points) {
    if (contourEnds.empty())
        return points == 0;
    const bool ascend =
        std::adjacent_find(contourEnds.begin(), contourEnds.end(), std::greater_equal()) == contourEnds.end();
    return ascend && contourEnds.front() >= 0 && contourEnds.back() == int64_t(points) - 1;
}

bool isPointKind(int32_t flag) {
    return flag >= int32_t(PointKind::Quadratic) && flag <= int32_t(PointKind::Cubic);
}

/// Whether each cubic control is one of two between on-curve points, as `pathOf` takes for granted.
bool areCubicsPaired(std::span<const OutlinePoint> contour) {
    const size_t count = contour.size();
    const auto kindAt = [&](size_t i) { return contour[i % count].kind; };
    const auto startsPair = [&](size_t first) {
        return kindAt(first + count - 1) == PointKind::OnCurve && kindAt(first) == PointKind::Cubic &&
               kindAt(first + 1) == PointKind::Cubic && kindAt(first + 2) == PointKind::OnCurve;
    };
    for (size_t i = 0; i < count; ++i) {
        // A contour is a ring, so the last point comes before the first.
        const size_t previous = i + count - 1;
        if (kindAt(i) == PointKind::Cubic && !startsPair(i) && !startsPair(previous))
            return false;
    }
    return true;
}

} // namespace

void GlyphParts::complain(const QString& message) {
    if (m_damage.isEmpty())
        m_damage = message;
}

template <class T>
std::vector<T> GlyphParts::numbers(std::optional<TensorIndex> index, std::string_view type, uint64_t width) {
    if (!index)
        return {};
    const Tensor& tensor = m_checkpoint.tensors[*index];
    if (tensor.typeName() != type) {
        complain(fillIn(Tr::tr("%1 has the type %2 instead of %3."), tensor.name, tensor.typeLabel(), type));
        return {};
    }
    const bool hasRightRows = width == fontLayout::listWidth || tensor.rowWidth() == width;
    if (tensor.dims.size() > 2 || !hasRightRows) {
        complain(fillIn(Tr::tr("%1 has the wrong shape, %2."), tensor.name, formatShape(tensor.dims)));
        return {};
    }
    const QByteArray* bytes = bytesIn(m_contents, *index);
    if (!bytes) {
        complain(fillIn(Tr::tr("%1 is cut off, overlaps another tensor or is too large."), tensor.name));
        return {};
    }
    return decode<T>(*bytes, m_checkpoint.shards[tensor.shard]);
}

std::vector<int32_t> GlyphParts::integers(std::optional<TensorIndex> index, uint64_t width) {
    return numbers<int32_t>(index, "I32", width);
}

std::vector<float> GlyphParts::floats(std::optional<TensorIndex> index, uint64_t width) {
    return numbers<float>(index, "F32", width);
}

Outline GlyphParts::outline(const FontFile::Entry& entry) {
    using fontLayout::pointWidth;
    const std::vector<int32_t> coordinates = integers(entry.tensors[FontFile::Points], pointWidth);
    const std::vector<int32_t> flags = integers(entry.tensors[FontFile::Flags], fontLayout::listWidth);
    Outline result{.contourEnds = integers(entry.tensors[FontFile::Contours], fontLayout::listWidth)};

    if (flags.size() * pointWidth != coordinates.size())
        complain(fillIn(Tr::tr("There are %1 points but %2 flags."), coordinates.size() / pointWidth, flags.size()));
    if (!coverAllPoints(result.contourEnds, flags.size()))
        complain(fillIn(Tr::tr("The contour ends do not rise to the last of the %1 points."), flags.size()));
    if (!std::all_of(flags.begin(), flags.end(), isPointKind))
        complain(Tr::tr("A point has a flag other than 0, 1 or 2."));
    if (!m_damage.isEmpty())
        return {};

    for (size_t i = 0; i < flags.size(); ++i) {
        const int32_t* row = &coordinates[i * pointWidth];
        result.points.push_back({.x = row[0], .y = row[1], .kind = PointKind(flags[i])});
    }
    for (size_t contour = 0; contour < result.contourEnds.size(); ++contour)
        if (!areCubicsPaired(result.contour(contour)))
            complain(Tr::tr("Cubic controls do not come in pairs between on-curve points."));
    return result;
}

std::vector<Component> GlyphParts::components(const FontFile::Entry& entry) {
    using fontLayout::componentWidth;
    using fontLayout::transformWidth;
    const std::vector<int32_t> references = integers(entry.tensors[FontFile::Composite], componentWidth);
    const std::vector<float> transforms = floats(entry.tensors[FontFile::Transforms], transformWidth);
    std::vector<Component> result;
    for (size_t i = 0; i < references.size() / componentWidth; ++i) {
        const int32_t* row = &references[i * componentWidth];
        Component component{.glyphId = row[0], .x = row[1], .y = row[2]};
        // Transforms are stored only if one of them is not the identity.
        if (i < transforms.size() / transformWidth)
            std::copy_n(&transforms[i * transformWidth], transformWidth, component.transform.begin());
        result.push_back(component);
    }
    return result;
}

GlyphBitmap GlyphParts::bitmap(const FontFile::Entry& entry) {
    const std::optional<TensorIndex> index = entry.tensors[FontFile::Bitmap];
    GlyphBitmap result{.coverage = floats(index, fontLayout::listWidth)};
    if (result.coverage.empty())
        return result;
    result.width = int(m_checkpoint.tensors[*index].rowWidth());
    result.height = int(result.coverage.size()) / result.width;
    return result;
}

} // namespace tensorscope
