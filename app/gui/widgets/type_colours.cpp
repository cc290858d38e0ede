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
};

// Hue follows bits per weight. Lightness was then optimized to keep neighbours apart under simulated protanopia and
// deuteranopia.
constexpr NamedColour namedColours[] = {
    {"Q1_0", 0x944EAB},    {"IQ1_S", 0x902077},   {"TQ1_0", 0xDF6FB2},  {"IQ1_KT", 0xD05799}, {"IQ1_M", 0xB33A7B},
    {"IQ2_XXS", 0xFB7994}, {"TQ2_0", 0xD25C74},   {"IQ2_KT", 0xAA1209}, {"IQ2_KS", 0xFE9EA5}, {"Q2_0", 0x9A3D44},
    {"IQ2_XS", 0xE6571C},  {"IQ2_K", 0xAE5752},   {"IQ2_S", 0xFF8254},  {"Q2_K", 0xBE4400},   {"IQ2_KL", 0xCE795B},
    {"IQ3_XXS", 0xFFB27C}, {"IQ3_KT", 0xFFB421},  {"IQ3_KS", 0xD3900B}, {"IQ3_K", 0xFFD804},  {"IQ3_S", 0xFADC7F},
    {"Q3_K", 0xF4A200},    {"IQ4_KSS", 0xA9D17C}, {"IQ4_KT", 0x6B8F08}, {"IQ4_KS", 0x98FA91}, {"IQ4_XS", 0x68B077},
    {"MXFP4", 0x87D055},   {"IQ4_K", 0x9DEAD2},   {"IQ4_NL", 0x46937D}, {"NVFP4", 0x80F3B9},  {"Q4_0", 0x038B4E},
    {"Q4_K", 0x61D3B3},    {"Q4_1", 0x33AFB4},    {"IQ5_KS", 0x27C4DA}, {"IQ5_K", 0x009EC2},  {"Q5_0", 0x1386A3},
    {"Q5_K", 0x64D8FC},    {"Q5_1", 0x54AFE9},    {"Q6_0", 0x5AA4FF},   {"Q6_K", 0x4C88E2},   {"IQ6_K", 0x366CC3},
    {"Q8_0", 0x5F3FA5}};

constexpr QRgb f16Colour = 0xA9A3D9;
constexpr QRgb other16BitColour = 0x7C7F9E;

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
        return blend(theme.base, theme.muted, 0.22);
    if (type->bitsPerWeight() >= 32)
        return blend(theme.base, theme.muted, 0.45);
    if (type->name == "F16")
        return QColor(f16Colour);
    if (type->bitsPerWeight() >= 16)
        return QColor(other16BitColour);

    const NamedColour& entry = entryFor(*type);
    if (entry.typeName == type->name)
        return QColor(entry.colour);
    // A borrowed colour is paler, so that the two types can be told apart.
    return blend(QColor(entry.colour), Qt::white, 0.25);
}

QColor sequentialColour(double position) {
    return colourAlong(sequentialStops, position);
}

QColor divergingColour(double position, const Theme& theme) {
    const double fromZeroToOne = (position + 1) / 2;
    return colourAlong(theme.isDark ? divergingStopsOnDark : divergingStopsOnLight, fromZeroToOne);
}

} // namespace tensorscope::gui
