#include "gui/widgets/type_colours.h"

#include <algorithm>
#include <cassert>
#include <cmath>
#include <span>
#include <string_view>

namespace tensorscope::gui {
namespace {

struct NamedColour {
    std::string_view typeName;
    QRgb colour;
    /// For a fork's type, the one of llama.cpp that it stands beside.
    std::string_view equal = {};
};

// From the fewest bits to the most. Lightness rises from plum to yellow, which colour-blind readers see too; four bits
// are green, five and six blue, and eight pale, as those tensors are seldom the bulk. The test `palette` keeps
// neighbours apart under simulated protanopia and deuteranopia.
// clang-format off
constexpr NamedColour namedColours[] = {
    {"Q1_0", 0x4A1A69}, {"IQ1_S", 0x752575}, {"TQ1_0", 0x8D3886}, {"IQ1_M", 0x9B2362}, {"IQ2_XXS", 0xC63053},
    {"TQ2_0", 0xCE4A6A}, {"Q2_0", 0xCF4636}, {"IQ2_XS", 0xDB4F2F}, {"IQ2_S", 0xEF7754}, {"Q2_K", 0xF79022},
    {"IQ3_XXS", 0xF9AE53}, {"IQ3_S", 0xFCD27A}, {"Q3_K", 0xF7E051}, {"IQ4_XS", 0xBEE8A0}, {"MXFP4", 0x8AC649},
    {"IQ4_NL", 0x86CBA0}, {"NVFP4", 0x5DB36A}, {"Q4_0", 0x379466}, {"Q4_K", 0x42BAA4}, {"Q4_1", 0x24877F},
    {"Q5_0", 0x66BECD}, {"Q5_K", 0x3498BB}, {"Q5_1", 0x1A6996}, {"Q6_K", 0x6196DB}, {"Q8_0", 0xB9BFED},
    {"IQ1_KT", 0xA744A5, "IQ1_M"}, {"IQ2_KT", 0xE2647F, "IQ2_XXS"}, {"IQ2_KS", 0xA42638, "IQ2_XXS"},
    {"IQ2_K", 0xBF442C, "IQ2_XS"}, {"IQ2_KL", 0xD57626, "Q2_K"}, {"IQ3_KT", 0xE19737, "IQ3_XXS"},
    {"IQ3_KS", 0xFCC28B, "IQ3_XXS"}, {"IQ3_K", 0xE5C23E, "IQ3_S"}, {"IQ4_KSS", 0xE0F195, "IQ4_XS"},
    {"IQ4_KT", 0xADC269, "IQ4_XS"}, {"IQ4_KS", 0x7DAF67, "IQ4_XS"}, {"IQ4_K", 0x9CEACE, "Q4_K"},
    {"IQ5_KS", 0x4FA8BE, "Q5_K"}, {"IQ5_K", 0x21728A, "Q5_K"}, {"Q6_0", 0x82B1E6, "Q6_K"},
    {"IQ6_K", 0x4A78C4, "Q6_K"},
};
// clang-format on

// The same course without the steps between neighbours, at 1, 1.5, 2 and so on up to 8 bits.
constexpr QRgb stopsByBits[] = {0x4A1A69, 0x722171, 0xC63053, 0xF17956, 0xFBAF52, 0xF7E051, 0xB6DE93, 0x41B6A2,
                                0x33A3AD, 0x2B90B3, 0x4793C8, 0x6196DB, 0x7EA3E0, 0x9AB0E6, 0xB5BCEB};

constexpr QRgb f16Colour = 0xD9D0DF;
constexpr QRgb other16BitColour = 0xB4BAC4;

// From violet through green to yellow.
constexpr QRgb sequentialStops[] = {0x3B2A78, 0x3A5FA8, 0x1F93A3, 0x3DBA85, 0xA8D45A, 0xF9E25B};
// From blue through the background to orange.
constexpr QRgb divergingStopsOnDark[] = {0x9AD4FF, 0x2F78C4, 0x2A2D35, 0xCE5F2A, 0xFFC894};
constexpr QRgb divergingStopsOnLight[] = {0x174A94, 0x62A5DB, 0xF0F1F3, 0xF09A5A, 0xA8280F};

/// The colour at a position from 0 to 1 among evenly spaced stops.
QColor colourAlong(std::span<const QRgb> stops, double position) {
    assert(stops.size() >= 2);
    // Not std::clamp, which would let a NaN through.
    const double clamped = position > 0 ? std::min(position, 1.0) : 0;
    const double inStops = clamped * double(stops.size() - 1);
    const size_t before = std::min(size_t(inStops), stops.size() - 2);
    return blend(QColor(stops[before]), QColor(stops[before + 1]), inStops - double(before));
}

double distanceInBits(const NamedColour& entry, const TensorType& type) {
    const TensorType* named = typeNamed(entry.typeName);
    assert(named);
    return std::abs(named->bitsPerWeight() - type.bitsPerWeight());
}

/// The type's own entry, or that of the type that it repacks, or else the nearest in bits per weight.
const NamedColour& entryFor(const TensorType& type) {
    // A type with interleaved rows is named after the type that it repacks, as in Q4_K_R4.
    const std::string_view plainName = type.name.substr(0, type.name.rfind("_R"));
    for (const NamedColour& entry : namedColours)
        if (entry.typeName == plainName)
            return entry;
    const auto isNearer = [&](const NamedColour& a, const NamedColour& b) {
        return distanceInBits(a, type) < distanceInBits(b, type);
    };
    return *std::min_element(std::begin(namedColours), std::end(namedColours), isNearer);
}

} // namespace

QColor typeColour(const TensorType* type, const Theme& theme) {
    if (!type)
        return blend(theme.base, theme.error, 0.35);
    if (type->name == "F32")
        return theme.isDark ? QColor(0x8B909B) : QColor(0xE7E9ED);
    if (type->bitsPerWeight() >= 32)
        return theme.isDark ? QColor(0xA69C8F) : QColor(0xD8D2C6);
    if (type->name == "F16")
        return QColor(f16Colour);
    if (type->bitsPerWeight() >= 16)
        return QColor(other16BitColour);

    const NamedColour& entry = entryFor(*type);
    if (entry.typeName == type->name)
        return QColor(entry.colour);
    // A borrowed colour is paler, so that the two types can be told apart.
    return blend(QColor(entry.colour), QColor(0xE7E9ED), 0.38);
}

const TensorType* upstreamEqualOf(const TensorType& type) {
    const NamedColour& entry = entryFor(type);
    return typeNamed(entry.equal.empty() ? entry.typeName : entry.equal);
}

QColor bitsColour(double bits) {
    constexpr double fewest = 1;
    constexpr double most = 8;
    if (bits > most)
        return blend(QColor(std::end(stopsByBits)[-1]), QColor(f16Colour), std::min(1.0, bits / most - 1));
    return colourAlong(stopsByBits, (bits - fewest) / (most - fewest));
}

QColor sequentialColour(double position) {
    return colourAlong(sequentialStops, position);
}

QColor divergingColour(double position, const Theme& theme) {
    const double fromZeroToOne = (position + 1) / 2;
    return colourAlong(theme.isDark ? divergingStopsOnDark : divergingStopsOnLight, fromZeroToOne);
}

} // namespace tensorscope::gui
