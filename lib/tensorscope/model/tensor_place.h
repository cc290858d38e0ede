#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

namespace tensorscope {

/// Where a name puts its tensor, read from the name's structure alone. The views point into the name.
struct TensorPlace {
    /// What precedes the layer number: "blk", "v.blk", "model.layers". Empty outside a stack. Of nested stacks it is
    /// the innermost, as in "up_blocks.0.attentions.1.transformer_blocks".
    std::string_view stack;
    std::optional<uint32_t> layer;
    /// The text before and after the layer number. Outside a stack, `before` is the whole name.
    std::string_view before;
    std::string_view after;
    /// The rest of the name, without ".weight" and without an expert's number.
    std::string role;
    /// For formats that store each expert as its own tensor.
    std::optional<uint32_t> expert;
};

TensorPlace placeOf(std::string_view name);

} // namespace tensorscope
