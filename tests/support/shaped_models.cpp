#include "support/shaped_models.h"

#include "support/sandbox.h"

namespace tensorscope::test {

ShapedModel& ShapedModel::add(const QString& name, const std::vector<uint64_t>& dims, std::string_view typeName) {
    constexpr uint64_t alignment = 32;
    const TensorType& type = *typeNamed(typeName);
    m_builder.entry(name.toUtf8(), dims, type.id, m_offset);
    double bits = type.bitsPerWeight();
    for (const uint64_t size : dims)
        bits *= double(size);
    m_offset += (uint64_t(bits / 8) + alignment - 1) / alignment * alignment;
    return *this;
}

CheckpointPtr ShapedModel::open() const {
    auto model = std::make_shared<Checkpoint>(*modelOf(m_builder.build()));
    model->problems.clear();
    for (Tensor& tensor : model->tensors)
        tensor.integrity = Integrity::Whole;
    return model;
}

ShapedModel shapedMoe(int layers, std::string_view expertType) {
    ShapedModel model;
    model.add("output.weight", {6144, 150'000}, "Q6_K").add("output_norm.weight", {6144}, "F32");
    model.add("token_embd.weight", {6144, 150'000}, "Q4_K");
    for (int layer = 0; layer < layers; ++layer) {
        const auto nameOf = [layer](const char* role) { return fillIn("blk.%1.%2", layer, role); };
        for (const char* role : {"attn_k_b", "attn_kv_a_mqa", "attn_output", "attn_q_a", "attn_q_b", "attn_v_b"})
            model.add(nameOf(role) + ".weight", {6144, 2048}, "Q8_0");
        for (const char* role :
             {"attn_kv_a_norm.weight", "attn_norm.weight", "attn_output.bias", "attn_q_a_norm.weight",
              "exp_probs_b.bias", "ffn_norm.weight", "post_attention_norm.weight", "post_ffw_norm.weight"})
            model.add(nameOf(role), {6144}, "F32");
        for (const char* role : {"ffn_down", "ffn_gate", "ffn_up"}) {
            model.add(nameOf(role) + "_exps.weight", {6144, 2048, 256}, expertType);
            model.add(nameOf(role) + "_shexp.weight", {6144, 2048}, "Q5_K");
        }
    }
    return model;
}

} // namespace tensorscope::test
