#pragma once

#include <algorithm>
#include <initializer_list>
#include <string_view>

namespace tensorscope {

inline bool startsWithAny(std::string_view text, std::initializer_list<std::string_view> magics) {
    return std::any_of(magics.begin(), magics.end(), [&](std::string_view magic) { return text.starts_with(magic); });
}

} // namespace tensorscope
