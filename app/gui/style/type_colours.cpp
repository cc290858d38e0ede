#include "gui/style/type_colours.h"

#include <algorithm>
#include <cmath>

namespace tensorscope::gui {
namespace {

// Hue follows bits per weight. Lightness was then optimized to keep neighbours apart under simulated protanopia and
// deuteranopia.
constexpr std::pair<std::string_view, QRgb> named[] = {
    {"Q1_0", 0x974FAE},    {"IQ1_S", 0x8B2B74},   {"TQ1_0", 0xEA6AB8},  {"IQ1_KT", 0xC96197}, {"IQ1_M", 0xB53D80},
    {"IQ2_XXS", 0xFD7690}, {"TQ2_0", 0xD95468},   {"IQ2_KT", 0xA12B41}, {"IQ2_KS", 0xFFA3A6}, {"Q2_0", 0xAB3207},
    {"IQ2_XS", 0xE4601D},  {"IQ2_K", 0xAF5C51},   {"IQ2_S", 0xFF865B},  {"Q2_K", 0xAE5900},   {"IQ2_KL", 0xCE7F5B},
    {"IQ3_XXS", 0xF8B678}, {"IQ3_KT", 0xFFBA1E},  {"IQ3_KS", 0xC99B00}, {"IQ3_K", 0xF3E32E},  {"IQ3_S", 0xF1E07E},
    {"Q3_K", 0xC5B800},    {"IQ4_KSS", 0x97D075}, {"IQ4_KT", 0x719000}, {"IQ4_KS", 0xA5F790}, {"IQ4_XS", 0x25B875},
    {"MXFP4", 0x8EE8A7},   {"IQ4_K", 0x00FED3},   {"IQ4_NL", 0x118D5E}, {"NVFP4", 0x7DEBCE},  {"Q4_0", 0x20A589},
    {"Q4_K", 0x00D8B1},    {"Q4_1", 0x00B4B7},    {"IQ5_KS", 0x00C8DA}, {"IQ5_K", 0x00A2C4},  {"Q5_0", 0x0089A1},
    {"Q5_K", 0x00E3FF},    {"Q5_1", 0x0096DB},    {"Q6_0", 0x3695FF},   {"Q6_K", 0x72B0FF},   {"IQ6_K", 0x2E76CE},
    {"Q8_0", 0x5A43A3}};

QColor along(std::initializer_list<QRgb> stops, double position) {
    const double scaled = (position > 0 ? std::min(position, 1.0) : 0) * double(stops.size() - 1);
    const size_t stop = std::min(size_t(scaled), stops.size() - 2);
    return blend(QColor(stops.begin()[stop]), QColor(stops.begin()[stop + 1]), scaled - double(stop));
}

} // namespace

QColor typeColour(const TensorType* type, const Theme& theme) {
    if (!type)
        return blend(theme.base, theme.error, 0.35);
    if (type->bitsPerWeight() >= 32)
        return blend(theme.base, theme.muted, type->name == "F32" ? 0.22 : 0.45);
    if (type->bitsPerWeight() >= 16)
        return type->name == "F16" ? QColor(0xA9A3D9) : QColor(0x7C7F9E);
    // A type with interleaved rows is named after the type that it repacks.
    const std::string_view base = type->name.substr(0, type->name.rfind("_R"));
    const auto distance = [&](const auto& entry) {
        return entry.first == base ? -1 : std::abs(typeNamed(entry.first)->bitsPerWeight() - type->bitsPerWeight());
    };
    const auto* nearest = std::min_element(std::begin(named), std::end(named),
                                           [&](const auto& a, const auto& b) { return distance(a) < distance(b); });
    return nearest->first == type->name ? QColor(nearest->second) : blend(QColor(nearest->second), Qt::white, 0.25);
}

QColor sequentialColour(double position) {
    return along({0x3B2A78, 0x3A5FA8, 0x1F93A3, 0x3DBA85, 0xA8D45A, 0xF9E25B}, position);
}

QColor divergingColour(double position, const Theme& theme) {
    const double unit = (position + 1) / 2;
    return theme.isDark ? along({0x9AD4FF, 0x2F78C4, 0x2A2D35, 0xCE5F2A, 0xFFC894}, unit)
                        : along({0x174A94, 0x62A5DB, 0xF0F1F3, 0xF09A5A, 0xA8280F}, unit);
}

} // namespace tensorscope::gui
