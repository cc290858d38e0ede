#pragma once

#include <algorithm>
#include <array>
#include <cstdint>
#include <optional>
#include <string_view>

namespace tensorscope {

/// What `--cpu-moe` searches for.
constexpr std::string_view expertsPattern = R"(\.ffn_(up|down|gate|gate_up)_(ch|)exps)";

/// A tensor's role without what follows its first dot, which a matrix shares with its bias and its scale.
inline std::string_view stemOfRole(std::string_view role) {
    return role.substr(0, role.find('.'));
}

/// A small number for each stem whose tensors `expertsPattern` finds. Empty for any other.
inline std::optional<uint32_t> expertMatrixOf(std::string_view stem) {
    constexpr std::array<std::string_view, 8> stems = {"ffn_down_exps",    "ffn_up_exps",       "ffn_gate_exps",
                                                       "ffn_gate_up_exps", "ffn_down_chexps",   "ffn_up_chexps",
                                                       "ffn_gate_chexps",  "ffn_gate_up_chexps"};
    const auto found = std::find(stems.begin(), stems.end(), stem);
    if (found == stems.end())
        return std::nullopt;
    return uint32_t(found - stems.begin());
}

} // namespace tensorscope
