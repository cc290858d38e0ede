#include <tensorscope/model/quantizer_habits.h>

#include <algorithm>
#include <cassert>

namespace tensorscope {

namespace {

bool isOneOf(std::string_view name, std::initializer_list<std::string_view> names) {
    return std::ranges::find(names, name) != names.end();
}

/// A tensor is copied if its name holds `part`. A leading ^ ties that to the start of the name.
struct Exemption {
    std::string_view part;
    /// Empty for all.
    std::string_view architecture = {};

    bool covers(std::string_view modelArchitecture, std::string_view name) const {
        if (!architecture.empty() && architecture != modelArchitecture)
            return false;
        return part.starts_with('^') ? name.starts_with(part.substr(1)) : name.find(part) != std::string_view::npos;
    }
};

// clang-format off
constexpr Exemption exemptions[] = {
    // Norms, routers and small tables
    {"_norm.weight"}, {"ffn_gate_inp.weight"}, {"ffn_gate_tid2eid.weight"}, {"engram_gate.weight"},
    {"^position_embd.weight"}, {"^token_types.weight"}, {"attn_rel_b.weight"}, {"altup"}, {"laurel"},
    {"per_layer_model_proj"}, {"indexer.k_proj.weight"}, {"indexer.q_proj.weight"},
    // Convolutions
    {"ssm_conv1d"}, {"shortconv.conv.weight"}, {"conv2d_spatial.weight"}, {"^a.conv1d."}, {"conv_dw"},
    // RWKV's low-rank mixers
    {"time_mix_first.weight"}, {"time_mix_lerp_fused.weight"}, {"time_mix_decay_w1.weight"},
    {"time_mix_decay_w2.weight"}, {"time_mix_w0.weight"}, {"time_mix_w1.weight"}, {"time_mix_w2.weight"},
    {"time_mix_v0.weight"}, {"time_mix_v1.weight"}, {"time_mix_v2.weight"}, {"time_mix_a0.weight"},
    {"time_mix_a1.weight"}, {"time_mix_a2.weight"}, {"time_mix_g1.weight"}, {"time_mix_g2.weight"},
    // Encoders of pictures and sound
    {".position_embd"}, {".rel_pos"}, {".patch_embd"}, {".patch_merger"}, {"sam.pos_embd"}, {"sam.neck."},
    {"sam.net_"}, {"^a.gen.wav.quant."}, {"a.rvq.codebook"}, {"mm.a.code_embd"},
    // Single architectures
    {"hc_", "glm5-next"}, {"indexer.attn_q_b", "glm5-next"}, {"indexer.attn_k", "glm5-next"},
    {"indexer.proj", "glm5-next"}, {"indexer_compressor_gate", "glm5-next"}, {"indexer_compressor_ape", "glm5-next"},
    {"ssm_f_a.weight", "glm5-next"}, {"ssm_f_b.weight", "glm5-next"}, {"ssm_g_a.weight", "glm5-next"},
    {"ssm_g_b.weight", "glm5-next"}, {"ssm_beta.weight", "glm5-next"}, {"attn_kv_a_mqa.weight", "glm5-next"},
    {"attn_k_b.weight", "glm5-next"}, {"attn_v_b.weight", "glm5-next"},
    {"_conv.weight", "inkling2"}, {"_clip.weight", "inkling2"}, {"_res_query.weight", "inkling2"},
    {"attn_rel_bias.weight", "inkling2"}, {".loop_", "inkling2"},
    {"_conv.weight", "inkling2_loop"}, {"_clip.weight", "inkling2_loop"}, {"_res_query.weight", "inkling2_loop"},
    {"attn_rel_bias.weight", "inkling2_loop"}, {".loop_", "inkling2_loop"},
    {"indexer.attn_q_b", "kimi-k31"}, {"indexer.attn_k", "kimi-k31"}, {"indexer.proj", "kimi-k31"},
    {"attn_gate.weight", "limite"}, {"attn_ve_gate.weight", "limite"}, {"mudd_", "limite"},
    {"^depth_mem_", "metis16"}, {"^cont_", "metis16"}, {"stream_embd", "metis16"}, {"attn_pass_lora", "metis16"},
    {"ffn_exp_embd", "metis16"}, {"hc_", "metis16"},
    {"^decision.", "vllm-decision2"}, {"hc_", "xing4_0"}, {"ffn_router_", "zaya1"}, {"cca_conv_grp", "zaya1"},
};

// clang-format on

/// The type of about as many bits whose blocks hold 32 weights. Empty if there is none.
std::string_view smallBlockTypeOfLlama(std::string_view wanted) {
    if (isOneOf(wanted, {"IQ1_S", "IQ1_M", "IQ2_XXS", "IQ2_XS", "IQ2_S", "IQ3_XXS", "IQ3_S", "IQ4_XS"}))
        return "IQ4_NL";
    if (isOneOf(wanted, {"Q2_0", "Q2_K", "Q3_K", "TQ1_0", "TQ2_0"}))
        return "Q4_0";
    if (wanted == "Q4_K")
        return "Q5_0";
    if (wanted == "Q5_K")
        return "Q5_1";
    if (wanted == "Q6_K")
        return "Q8_0";
    return {};
}

std::string_view smallBlockTypeOfIk(const TensorType& wanted) {
    constexpr uint32_t smallBlock = 32;
    if (wanted.blockElements <= smallBlock)
        return {};
    if (isOneOf(wanted.name, {"Q4_K", "Q4_K_R4", "IQ4_K", "IQ4_K_R4", "IQ5_KS", "IQ5_KS_R4"}))
        return "Q5_0";
    if (isOneOf(wanted.name, {"Q5_K", "Q5_K_R4", "IQ5_K", "IQ5_K_R4"}))
        return "Q6_0";
    return wanted.bitsPerWeight() > 6 ? "Q8_0" : "IQ4_NL";
}

} // namespace

bool isCopiedByQuantizer(std::string_view architecture, const Tensor& tensor) {
    const bool hasSeveralRows = tensor.elements > tensor.rowWidth();
    if (!hasSeveralRows || !tensor.name.ends_with("weight"))
        return true;
    return std::ranges::any_of(exemptions,
                               [&](const Exemption& exemption) { return exemption.covers(architecture, tensor.name); });
}

FallbackType fallbackFor(const Tensor& tensor, const TensorType& wanted, Dialect program) {
    const std::string_view name =
        program == Dialect::Ik ? smallBlockTypeOfIk(wanted) : smallBlockTypeOfLlama(wanted.name);
    if (name.empty())
        return {.type = typeNamed("F16"), .isInAllBuilds = false};
    const TensorType* type = typeNamed(name);
    assert(type);
    return {.type = storedBytes(*type, tensor.dims) ? type : typeNamed("F16")};
}

bool isQuantizerTarget(const TensorType& type) {
    return !isOneOf(type.name, {"Q8_1", "Q8_K", "F8_E4M3", "I8", "I16", "I32", "I64", "F64"});
}

bool asksForImatrix(const TensorType& type) {
    return isOneOf(type.name, {"IQ1_S", "IQ1_M", "IQ2_XXS", "IQ2_XS", "IQ2_S", "IQ3_XXS"});
}

bool cannotEncodeWithoutImatrix(const TensorType& type) {
    return isOneOf(type.name, {"IQ1_S", "IQ2_XXS", "IQ2_XS"});
}

bool isTokenEmbedding(std::string_view tensorName) {
    return isOneOf(tensorName, {"token_embd.weight", "per_layer_token_embd.weight"});
}

} // namespace tensorscope
