#pragma once

#include "support/gguf_builder.h"

// Models with the shapes of large ones. They have headers, and no weights.
namespace tensorscope::test {

class ShapedModel {
public:
    ShapedModel& add(const QString& name, const std::vector<uint64_t>& dims, std::string_view typeName);

    /// Its tensors count as whole.
    CheckpointPtr open() const;

private:
    GgufBuilder m_builder = GgufBuilder().text("general.architecture", "made-up").text("general.name", "Shaped");
    uint64_t m_offset = 0;
};

/// With latent attention, a shared expert and eight norms and biases in each layer, and its tensors in the order of the
/// alphabet. The three tensors of the routed experts hold nearly all of its bytes.
ShapedModel shapedMoe(int layers, std::string_view expertType = "IQ2_XS");

} // namespace tensorscope::test
