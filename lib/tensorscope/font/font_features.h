#pragma once

#include <tensorscope/core/text.h>

namespace tensorscope {

/// An OpenType feature of a font.
struct FontFeature {
    /// As in "liga".
    std::string tag;

    /// Whether HarfBuzz applies it unasked, in the scripts that have a use for it.
    bool isOnByDefault() const;
    /// "Ligatures". Empty for one that is seldom switched.
    QString title() const;
};

} // namespace tensorscope
