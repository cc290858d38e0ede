// Printed by packaging/loader_facts.py. The names, types and shapes are those of llama.cpp (MIT).
#include <tensorscope/model/detail/loader_tables.h>

namespace tensorscope {

namespace {

// clang-format off
constexpr ArchitectureRow architectures[] = {
    {"afmoe",
     ".attention.layer_norm_rms_epsilon .expert_feed_forward_length .expert_shared_count",
     ".attention.sliding_window .expert_gating_func .expert_weights_norm .expert_weights_scale "
     ".leading_dense_block_count .rope.freq_base_swa",
     "output_norm:E token_embd:EV",
     "attn_gate:EQ attn_k:EK attn_k_norm:H attn_norm:E attn_output:QE attn_q:EQ attn_q_norm:H attn_v:EW ffn_norm:E "
     "post_attention_norm:E post_ffw_norm:E",
     "exp_probs_b.bias:X ffn_down_exps:GEX ffn_gate_exps:EGX ffn_gate_inp:EX ffn_up_exps:EGX | ffn_down:FE "
     "ffn_gate:EF ffn_up:EF | ffn_down_shexp:?E ffn_gate_shexp:E? ffn_up_shexp:E?",
     "attn_k.bias:K attn_q.bias:Q attn_qkv:EU attn_qkv.bias attn_v.bias:W output:EV"},
    {"apertus",
     ".attention.layer_norm_rms_epsilon xielu.alpha_n xielu.alpha_p xielu.beta xielu.eps",
     "",
     "output:EV output_norm:E token_embd:EV",
     "attn_k:EW attn_k_norm:H attn_norm:E attn_output:QE attn_q:EQ attn_q_norm:H attn_v:EW ffn_down:FE ffn_norm:E "
     "ffn_up:EF",
     "",
     "attn_k.bias:W attn_k_norm.bias:H attn_output.bias:E attn_q.bias:Q attn_q_norm.bias:H attn_qkv:E? "
     "attn_qkv.bias attn_v.bias:W rope_factors_long:R rope_factors_short:R rope_freqs:R"},
    {"arcee",
     ".attention.layer_norm_rms_epsilon",
     "",
     "output_norm:E token_embd:EV",
     "attn_k:EK attn_norm:E attn_output:QE attn_q:EQ attn_v:EW ffn_down:FE ffn_norm:E ffn_up:EF",
     "",
     "attn_k.bias:K attn_q.bias:Q attn_qkv:EU attn_qkv.bias attn_v.bias:W output:EV rope_freqs:R"},
    {"arctic",
     ".attention.layer_norm_rms_epsilon",
     "",
     "output_norm:E token_embd:EV",
     "attn_k:EW attn_norm:E attn_output:EE attn_q:EE attn_v:EW ffn_down:EE ffn_down_exps:FEX ffn_gate:EE "
     "ffn_gate_inp:EX ffn_norm:E ffn_norm_exps:E ffn_up:EE ffn_up_exps:EFX",
     "",
     "attn_k.bias:W attn_q.bias:E attn_qkv:E? attn_qkv.bias attn_v.bias:W ffn_gate_exps:EFX output:EV"},
    {"arwkv7",
     ".attention.decay_lora_rank .attention.iclr_lora_rank .attention.value_residual_mix_lora_rank .wkv.head_size",
     ".attention.gate_lora_rank .attention.layer_norm_epsilon .attention.layer_norm_rms_epsilon .token_shift_count",
     "output:EV output_norm:E token_embd:EV",
     "attn_norm:E ffn_down:FE ffn_gate:EF ffn_norm:E ffn_up:EF time_mix_a0:E time_mix_a1:E? time_mix_a2:?E "
     "time_mix_k_a time_mix_k_k time_mix_key:?E time_mix_output:E? time_mix_r_k time_mix_receptance:?E "
     "time_mix_value:?E time_mix_w0:E time_mix_w1:E? time_mix_w2:?E",
     "",
     "time_mix_g1:E? time_mix_g2:?E time_mix_lerp_fused:E??? time_mix_ln:E time_mix_ln.bias:E time_mix_v0:E "
     "time_mix_v1:E? time_mix_v2:?E"},
    {"baichuan",
     ".attention.layer_norm_rms_epsilon",
     "",
     "output:EV output_norm:E token_embd:EV",
     "attn_k:EW attn_norm:E attn_output:EE attn_q:EE attn_v:EW ffn_down:FE ffn_gate:EF ffn_norm:E ffn_up:EF",
     "",
     "attn_k.bias:W attn_q.bias:E attn_qkv:E? attn_qkv.bias attn_v.bias:W"},
    {"bailingmoe",
     ".attention.layer_norm_rms_epsilon .expert_feed_forward_length .expert_shared_count",
     ".expert_weights_norm .expert_weights_scale .leading_dense_block_count",
     "output:EV output_norm:E token_embd:EV",
     "attn_k:E? attn_norm:E attn_output:?E attn_q:E? attn_v:E? ffn_down_exps:GEX ffn_down_shexp:?E "
     "ffn_gate_exps:EGX ffn_gate_inp:EX ffn_gate_shexp:E? ffn_norm:E ffn_up_exps:EGX ffn_up_shexp:E?",
     "",
     "attn_k.bias attn_q.bias attn_qkv:E? attn_qkv.bias attn_v.bias"},
    {"bailingmoe2",
     ".attention.layer_norm_rms_epsilon .expert_feed_forward_length .expert_gating_func .expert_shared_count",
     ".expert_shared_feed_forward_length .expert_weights_norm .expert_weights_scale .leading_dense_block_count",
     "output:EV output_norm:E token_embd:EV",
     "attn_k_norm:H attn_norm:E attn_output:QE attn_q_norm:H attn_qkv:ET ffn_norm:E",
     "ffn_down:FE ffn_gate:EF ffn_up:EF | ffn_down_exps:GEX ffn_down_shexp:?E ffn_gate_exps:EGX ffn_gate_inp:EX "
     "ffn_gate_shexp:E? ffn_up_exps:EGX ffn_up_shexp:E? | layer_output_norm:E nextn.eh_proj:?E nextn.enorm:E "
     "nextn.hnorm:E",
     "exp_probs_b.bias:X nextn.embed_tokens:EV nextn.shared_head_head:EV nextn.shared_head_norm:E"},
    {"bailingmoe3",
     ".attention.key_length_mla .attention.kv_lora_rank .attention.layer_norm_rms_epsilon "
     ".attention.value_length_mla .expert_feed_forward_length .expert_gating_func .expert_shared_count "
     ".kda.gate_lower_bound .kda.head_dim .leading_dense_block_count .ssm.conv_kernel",
     ".attention.q_lora_rank .expert_shared_feed_forward_length .expert_weights_norm .expert_weights_scale "
     ".kda.safe_gate .rope.dimension_sections .swiglu_clamp_exp .swiglu_clamp_shexp",
     "output_norm:E token_embd:EV",
     "attn_norm:E ffn_norm:E",
     "attn_k:E? attn_v:E? ssm_a ssm_beta:E? ssm_conv1d_k ssm_conv1d_q ssm_conv1d_v ssm_dt.bias ssm_f_a:E? "
     "ssm_g_a:E? ssm_norm | ffn_down:FE ffn_gate:EF ffn_up:EF | layer_output_norm:E nextn.eh_proj:?E nextn.enorm:E "
     "nextn.hnorm:E",
     "attn_gate:E? attn_k.bias attn_k_b attn_kv_a_mqa:E? attn_kv_a_norm attn_output:?E attn_q:E? attn_q.bias "
     "attn_q_a:E? attn_q_a_norm attn_q_b attn_qkv:E? attn_qkv.bias attn_v.bias attn_v_b exp_probs_b.bias:X "
     "ffn_down_exps:?EX ffn_down_shexp:?E ffn_gate_exps:E?X ffn_gate_inp:EX ffn_gate_shexp:E? ffn_up_exps:E?X "
     "ffn_up_shexp:E? output:EV"},
    {"beam",
     ".attention.layer_norm_rms_epsilon .attention.sliding_window .attention.sliding_window_pattern "
     ".expert_feed_forward_length .expert_weights_norm .expert_weights_scale .leading_dense_block_count",
     ".attention.temperature_length .attention.temperature_scale .expert_gating_func .final_logit_softcapping "
     ".rope.freq_base_swa",
     "output_norm:E token_embd:EV",
     "attn_gate:EQ attn_gate.bias attn_k:EK attn_k_norm:H attn_norm:E attn_output:QE attn_q:EQ attn_q_norm:H "
     "attn_v:EW ffn_norm:E post_attention_norm:E post_ffw_norm:E",
     "exp_probs_b.bias:X ffn_down_exps:?EX ffn_gate_exps:E?X ffn_gate_inp:EX ffn_up_exps:E?X | ffn_down:FE "
     "ffn_gate:EF ffn_up:EF",
     "attn_k.bias:K attn_q.bias:Q attn_qkv:EU attn_qkv.bias attn_v.bias:W output:EV"},
    {"bert",
     ".attention.layer_norm_epsilon",
     "",
     "token_embd:EV",
     "attn_k:EW attn_output:EE attn_output_norm:E attn_output_norm.bias:E attn_q:EE attn_v:EW layer_output_norm:E "
     "layer_output_norm.bias:E",
     "",
     "attn_k.bias:W attn_output.bias:E attn_q.bias:E attn_qkv:E? attn_qkv.bias attn_v.bias:W cls:EE cls.bias:E "
     "cls.output:E? cls.output.bias ffn_down:FE ffn_down.bias:E ffn_down_exps:FEX ffn_gate:EF ffn_gate_inp:EX "
     "ffn_up:EF ffn_up.bias:F ffn_up_exps:EFX position_embd:EC token_embd_norm token_embd_norm.bias token_types:E?"},
    {"bitnet",
     ".attention.layer_norm_rms_epsilon",
     "",
     "output_norm:E token_embd:EV",
     "attn_k:EW attn_norm:E attn_output:EE attn_q:EE attn_sub_norm:E attn_v:EW ffn_down:FE ffn_gate:EF ffn_norm:E "
     "ffn_sub_norm:F ffn_up:EF",
     "",
     "attn_k.scale attn_output.scale attn_q.scale attn_v.scale ffn_down.scale ffn_gate.scale ffn_up.scale"},
    {"bloom",
     ".attention.layer_norm_epsilon",
     "",
     "output_norm:E output_norm.bias:E token_embd:EV",
     "attn_norm:E attn_norm.bias:E attn_output:EE attn_output.bias:E attn_qkv:ET attn_qkv.bias:T ffn_down:FE "
     "ffn_down.bias:E ffn_norm:E ffn_norm.bias:E ffn_up:EF ffn_up.bias:F",
     "",
     "output:EV token_embd_norm token_embd_norm.bias"},
    {"chameleon",
     ".attention.layer_norm_rms_epsilon",
     ".swin_norm",
     "output_norm:E token_embd:EV",
     "attn_k:EW attn_k_norm:H? attn_norm:E attn_output:EE attn_q:EE attn_q_norm:H? attn_v:EW ffn_down:FE "
     "ffn_gate:EF ffn_norm:E ffn_up:EF",
     "",
     "attn_k.bias:W attn_k_norm.bias:H? attn_q.bias:E attn_q_norm.bias:H? attn_qkv:E? attn_qkv.bias attn_v.bias:W "
     "output:EV"},
    {"chatglm",
     ".attention.layer_norm_rms_epsilon",
     "",
     "output_norm:E token_embd:EV",
     "attn_k:EK attn_norm:E attn_output:EE attn_q:EQ attn_v:EW ffn_down:FE ffn_norm:E ffn_up:E?",
     "",
     "attn_k.bias:K attn_q.bias:Q attn_qkv:EU attn_qkv.bias attn_v.bias:W output:EV"},
    {"clef",
     ".attention.layer_norm_epsilon .decision.block_count .decision.head_count .decision.routing_block_count",
     "",
     "decision.proj_global:E? decision.proj_memory decision.proj_option_context:E? decision.proj_option_lexical:E? "
     "decision.proj_option_question:E? decision.proj_question:E? decision.scales decision.scorer "
     "decision.scorer.bias decision.scorer_out decision.scorer_out.bias token_types",
     "",
     "",
     "attn_gate attn_gate.bias attn_k attn_k.bias attn_k_norm attn_k_norm.bias attn_norm attn_norm.bias "
     "attn_output attn_output.bias attn_q attn_q.bias attn_q_norm attn_q_norm.bias attn_qkv attn_qkv.bias "
     "attn_qkv_gate attn_qkv_gate.bias attn_v attn_v.bias cls.output cls.output.bias dec.blk.#.attn_k "
     "dec.blk.#.attn_k.bias dec.blk.#.attn_norm dec.blk.#.attn_norm.bias dec.blk.#.attn_o dec.blk.#.attn_o.bias "
     "dec.blk.#.attn_q dec.blk.#.attn_q.bias dec.blk.#.attn_v dec.blk.#.attn_v.bias dec.blk.#.cross_attn_k "
     "dec.blk.#.cross_attn_k.bias dec.blk.#.cross_attn_norm dec.blk.#.cross_attn_norm.bias "
     "dec.blk.#.cross_attn_norm_kv dec.blk.#.cross_attn_norm_kv.bias dec.blk.#.cross_attn_o "
     "dec.blk.#.cross_attn_o.bias dec.blk.#.cross_attn_q dec.blk.#.cross_attn_q.bias dec.blk.#.cross_attn_v "
     "dec.blk.#.cross_attn_v.bias dec.blk.#.ffn_down dec.blk.#.ffn_down.bias dec.blk.#.ffn_norm "
     "dec.blk.#.ffn_norm.bias dec.blk.#.ffn_up dec.blk.#.ffn_up.bias decision.field_norm decision.field_norm.bias "
     "decision.hidden_norm decision.hidden_norm.bias decision.option_norm decision.option_norm.bias "
     "decision.option_summary_norm decision.option_summary_norm.bias decision.proj_memory.bias ffn_down "
     "ffn_down.bias ffn_gate ffn_gate.bias ffn_up ffn_up.bias nextn.eh_proj nextn.eh_proj.bias nextn.embed_tokens "
     "nextn.embed_tokens.bias nextn.enorm nextn.enorm.bias nextn.hnorm nextn.hnorm.bias nextn.shared_head_head "
     "nextn.shared_head_head.bias nextn.shared_head_norm nextn.shared_head_norm.bias output output.bias "
     "output_norm output_norm.bias post_attention_norm post_attention_norm.bias ssm_a ssm_a.bias ssm_alpha "
     "ssm_alpha.bias ssm_beta ssm_beta.bias ssm_beta_alpha ssm_beta_alpha.bias ssm_conv1d ssm_conv1d.bias ssm_dt "
     "ssm_dt.bias ssm_norm ssm_norm.bias ssm_out ssm_out.bias token_embd token_embd.bias"},
    {"clip",
     "",
     "",
     "",
     "",
     "",
     ""},
    {"clover_moe",
     ".attention.layer_norm_rms_epsilon .expert_feed_forward_length .expert_shared_count .ssm.conv_kernel "
     ".ssm.group_count .ssm.inner_size .ssm.state_size .ssm.time_step_rank",
     ".attention.recurrent_layers .expert_shared_feed_forward_length .full_attention_interval",
     "output_norm:E token_embd:EV",
     "attn_norm:E ffn_down_exps:?EX ffn_gate_exps:E?X ffn_gate_inp:EX ffn_up_exps:E?X post_attention_norm:E",
     "attn_gate:E? ssm_a ssm_alpha:E? ssm_beta:E? ssm_conv1d ssm_dt.bias ssm_norm ssm_out:?E | attn_k:EK "
     "attn_k_norm:H attn_output:QE attn_q:E? attn_q_norm:H attn_v:EW | ffn_down_shexp:?E ffn_gate_inp_shexp:E "
     "ffn_gate_shexp:E? ffn_up_shexp:E?",
     "attn_k.bias:K attn_q.bias attn_qkv:E? attn_qkv.bias attn_v.bias:W ffn_gate_up_exps:E?X output:EV"},
    {"codeshell",
     ".attention.layer_norm_epsilon",
     "",
     "output:EV output_norm:E output_norm.bias:E",
     "attn_k:EW attn_norm:E attn_norm.bias:E attn_output:EE attn_output.bias:E attn_q:EE attn_v:EW ffn_down:FE "
     "ffn_down.bias:E ffn_norm:E ffn_norm.bias:E ffn_up:EF ffn_up.bias:F",
     "",
     "attn_k.bias:W attn_q.bias:E attn_qkv:E? attn_qkv.bias attn_v.bias:W token_embd:EV"},
    {"cogvlm",
     ".attention.layer_norm_rms_epsilon",
     "",
     "output_norm:E token_embd:EV",
     "attn_norm:E attn_output:QE attn_qkv:E? ffn_down:FE ffn_gate:EF ffn_norm:E ffn_up:EF vis_attn_output:QE "
     "vis_attn_qkv:E? vis_down:FE vis_gate:EF vis_up:EF",
     "",
     "output:EV rope_freqs:R"},
    {"cohere2",
     ".attention.layer_norm_epsilon .attention.sliding_window .logit_scale",
     ".rope.freq_base_swa",
     "output_norm:E token_embd:EV",
     "attn_k:EW attn_norm:E attn_output:EE attn_q:EE attn_v:EW ffn_down:FE ffn_gate:EF ffn_up:EF",
     "",
     "attn_k.bias:W attn_q.bias:E attn_qkv:E? attn_qkv.bias attn_v.bias:W"},
    {"cohere2moe",
     ".attention.sliding_window .expert_feed_forward_length .leading_dense_block_count .logit_scale",
     ".attention.layer_norm_epsilon .attention.layer_norm_rms_epsilon .expert_gating_func .expert_shared_count "
     ".expert_shared_feed_forward_length .expert_weights_norm .expert_weights_scale .rope.freq_base_swa",
     "output_norm:E token_embd:EV",
     "",
     "ffn_down:FE ffn_gate:EF ffn_up:EF | nextn.eh_proj:?E nextn.enorm:E nextn.hnorm:E",
     "attn_k:EW attn_k.bias:W attn_norm:E attn_output:QE attn_q:EQ attn_q.bias:Q attn_qkv:E? attn_qkv.bias "
     "attn_v:EW attn_v.bias:W ffn_down_exps:GEX ffn_down_shexp:?E ffn_gate_exps:EGX ffn_gate_inp:EX "
     "ffn_gate_shexp:E? ffn_gate_up_exps:E?X ffn_up_exps:EGX ffn_up_shexp:E? nextn.embed_tokens:EV "
     "nextn.shared_head_head:EV nextn.shared_head_norm:E output:EV"},
    {"command-r",
     ".attention.layer_norm_epsilon",
     ".logit_scale",
     "output_norm:E token_embd:EV",
     "attn_k:EW attn_norm:E attn_output:EE attn_q:EE attn_v:EW ffn_down:FE ffn_gate:EF ffn_up:EF",
     "attn_k_norm:H? attn_q_norm:H?",
     "attn_k.bias:W attn_q.bias:E attn_qkv:E? attn_qkv.bias attn_v.bias:W"},
    {"dbrx",
     ".attention.clamp_kqv .attention.layer_norm_epsilon",
     "",
     "output:EV output_norm:E token_embd:EV",
     "attn_norm:E attn_output:EE attn_output_norm:E attn_qkv:ET ffn_down_exps:FEX ffn_gate_exps:EFX "
     "ffn_gate_inp:EX ffn_up_exps:EFX",
     "",
     ""},
    {"deci",
     ".attention.layer_norm_rms_epsilon",
     "",
     "output_norm:E token_embd:EV",
     "",
     "attn_k:E? attn_q:E? attn_v:E? | ffn_down:?E ffn_gate:E? ffn_up:E?",
     "attn_k.bias attn_norm:E attn_output:?E attn_output.bias:E attn_q.bias attn_qkv:E? attn_qkv.bias attn_v.bias "
     "ffn_down.bias:E ffn_gate.bias ffn_norm:E ffn_up.bias output:EV rope_factors_long:R rope_factors_short:R "
     "rope_freqs:R"},
    {"deepseek",
     ".attention.layer_norm_rms_epsilon .expert_feed_forward_length .expert_shared_count",
     ".expert_weights_scale .leading_dense_block_count",
     "output_norm:E token_embd:EV",
     "attn_k:EW attn_norm:E attn_output:EE attn_q:EE attn_v:EW ffn_norm:E",
     "ffn_down:FE ffn_gate:EF ffn_up:EF | ffn_down_exps:GEX ffn_down_shexp:?E ffn_gate_exps:EGX ffn_gate_inp:EX "
     "ffn_gate_shexp:E? ffn_up_exps:EGX ffn_up_shexp:E?",
     "attn_k.bias:W attn_q.bias:E attn_qkv:E? attn_qkv.bias attn_v.bias:W output:EV"},
    {"deepseek2",
     ".attention.kv_lora_rank .attention.layer_norm_rms_epsilon .expert_feed_forward_length .expert_shared_count",
     ".attention.key_length_mla .attention.q_lora_rank .attention.temperature_length .attention.temperature_scale "
     ".attention.value_length_mla .expert_gating_func .expert_weights_norm .expert_weights_scale "
     ".leading_dense_block_count .rope.scaling.yarn_log_multiplier .vocab_size",
     "output_norm:E token_embd:EV",
     "attn_kv_a_mqa:E? attn_kv_a_norm attn_norm:E attn_output:?E ffn_norm:E",
     "attn_k_b attn_v_b | attn_q_a:E? attn_q_b | ffn_down:FE ffn_gate:EF ffn_up:EF | ffn_down_exps:GEX "
     "ffn_down_shexp:?E ffn_gate_exps:EGX ffn_gate_inp:EX ffn_gate_shexp:E? ffn_up_exps:EGX ffn_up_shexp:E?",
     "attn_kv_b attn_q:E? attn_q_a_norm exp_probs_b.bias:X ffn_gate_up_exps:E?X nextn.eh_proj:?E "
     "nextn.embed_tokens:EV nextn.enorm:E nextn.hnorm:E nextn.shared_head_head:EV nextn.shared_head_norm:E "
     "output:EV"},
    {"deepseek2-ocr",
     ".attention.layer_norm_rms_epsilon .expert_feed_forward_length .expert_shared_count",
     ".expert_gating_func .expert_weights_norm .expert_weights_scale .leading_dense_block_count",
     "output_norm:E token_embd:EV",
     "attn_k:EE attn_norm:E attn_output:EE attn_q:EE attn_v:EE ffn_norm:E",
     "ffn_down:FE ffn_gate:EF ffn_up:EF | ffn_down_exps:GEX ffn_down_shexp:?E ffn_gate_exps:EGX ffn_gate_inp:EX "
     "ffn_gate_shexp:E? ffn_up_exps:EGX ffn_up_shexp:E?",
     "attn_k.bias:E attn_q.bias:E attn_qkv:E? attn_qkv.bias attn_v.bias:E exp_probs_b.bias:X ffn_gate_up_exps:E?X "
     "output:EV"},
    {"deepseek32",
     ".attention.indexer.head_count .attention.indexer.key_length .attention.indexer.top_k .attention.kv_lora_rank "
     ".attention.layer_norm_rms_epsilon .attention.q_lora_rank .expert_feed_forward_length .expert_gating_func "
     ".expert_shared_count",
     ".attention.key_length_mla .attention.value_length_mla .expert_weights_norm .expert_weights_scale "
     ".leading_dense_block_count .rope.dimension_sections .rope.scaling.yarn_log_multiplier",
     "output_norm:E token_embd:EV",
     "attn_k_b attn_kv_a_mqa:E? attn_kv_a_norm attn_norm:E attn_output:?E attn_q_a:E? attn_q_a_norm attn_q_b "
     "attn_v_b ffn_norm:E indexer.attn_k:E? indexer.attn_q_b indexer.k_norm indexer.k_norm.bias indexer.proj:E?",
     "ffn_down:FE ffn_gate:EF ffn_up:EF | ffn_down_exps:GEX ffn_down_shexp:?E ffn_gate_exps:EGX ffn_gate_inp:EX "
     "ffn_gate_shexp:E? ffn_up_exps:EGX ffn_up_shexp:E? | nextn.eh_proj:?E nextn.enorm:E nextn.hnorm:E",
     "exp_probs_b.bias:X nextn.embed_tokens:EV nextn.shared_head_head:EV nextn.shared_head_norm:E output:EV"},
    {"deepseek4",
     ".attention.compress_ratios .attention.compress_rope_freq_base .attention.indexer.head_count "
     ".attention.indexer.key_length .attention.indexer.top_k .attention.layer_norm_rms_epsilon "
     ".attention.output_group_count .attention.output_lora_rank .attention.q_lora_rank .attention.sliding_window "
     ".expert_feed_forward_length .expert_gating_func .expert_shared_count .expert_weights_norm "
     ".expert_weights_scale .hash_layer_count .hyper_connection.count .hyper_connection.epsilon "
     ".hyper_connection.sinkhorn_iterations .swiglu_clamp_exp",
     ".swiglu_clamp_shexp",
     "output:EV output_hc_base output_hc_fn output_hc_scale output_norm:E token_embd:EV",
     "attn_kv:E? attn_kv_a_norm attn_norm:E attn_output_b:?E attn_q_a:E? attn_q_a_norm attn_q_b attn_sinks "
     "ffn_down_exps:GEX ffn_down_shexp:?E ffn_gate_exps:EGX ffn_gate_inp:EX ffn_gate_shexp:E? ffn_norm:E "
     "ffn_up_exps:EGX ffn_up_shexp:E? hc_attn_base hc_attn_fn hc_attn_scale hc_ffn_base hc_ffn_fn hc_ffn_scale",
     "attn_compressor_ape attn_compressor_gate:E? attn_compressor_kv:E? attn_compressor_norm | indexer.attn_q_b "
     "indexer.proj:E? indexer_compressor_ape indexer_compressor_gate:E? indexer_compressor_kv:E? "
     "indexer_compressor_norm | nextn.eh_proj:?E nextn.enorm:E nextn.hnorm:E",
     "attn_output_a exp_probs_b.bias:X exp_probs_b_vl.bias:X ffn_gate_tid2eid:?V nextn.embed_tokens:EV "
     "nextn.shared_head_head:EV nextn.shared_head_norm:E"},
    {"deepseek41",
     ".attention.indexer.source_layers .attention.kv_source_layers",
     ".attention.indexer.candidate_block_size .attention.indexer.candidate_source_layer "
     ".attention.indexer.candidate_top_k_blocks .embedding_length_per_layer_input .engram.pad_token_id "
     ".engram.token_map .ple.head_offsets .ple.head_vocab_sizes .ple.heads_per_ngram .ple.layer_multipliers "
     ".ple.layers .ple.ngram_size",
     "output:EV output_norm:E token_embd:EV",
     "attn_kv:E? attn_kv_a_norm attn_norm:E attn_output_b:?E attn_q_a:E? attn_q_a_norm attn_q_b attn_sinks "
     "exp_probs_b.bias:X ffn_down_exps:GEX ffn_down_shexp:?E ffn_gate_exps:EGX ffn_gate_inp:EX ffn_gate_shexp:E? "
     "ffn_norm:E ffn_up_exps:EGX ffn_up_shexp:E? hc_attn_base hc_attn_fn hc_attn_scale hc_ffn_base hc_ffn_fn "
     "hc_ffn_scale",
     "attn_compressor_kv:E? attn_compressor_norm indexer.attn_k indexer.k_norm | engram_gate:E? engram_kv | "
     "indexer.attn_q_b indexer.proj:E?",
     "attn_compressor_gate:E? attn_output_a exp_probs_b_vl.bias:X per_layer_token_embd per_layer_token_embd.bias"},
    {"dflash",
     ".attention.layer_norm_rms_epsilon",
     ".attention.kv_lora_rank .attention.rope_pattern .attention.scale .attention.sliding_window "
     ".attention.sliding_window_pattern .attention.value_scale .block_size .conv_group_size .conv_kernel_size "
     ".embedding_scale .final_logit_softcapping .hidden_activation .hyper_connection.count .logit_scale "
     ".rope.dimension_sections .selector_rank .selector_top_k .target_layers lilicorr.hidden_size",
     "enc.output_norm:E fc:?E output_norm:E",
     "",
     "",
     "attn_k attn_k.bias attn_k_norm attn_k_norm.bias attn_norm attn_norm.bias attn_output attn_output.bias attn_q "
     "attn_q.bias attn_q_norm attn_q_norm.bias attn_sinks attn_sinks.bias attn_v attn_v.bias d2t fc.input_scale "
     "fc.scale ffn_down ffn_down.bias ffn_gate ffn_gate.bias ffn_norm ffn_norm.bias ffn_up ffn_up.bias "
     "layer_output_scale layer_output_scale.bias output:E? post_attention_norm post_attention_norm.bias "
     "post_ffw_norm post_ffw_norm.bias rope_freqs rope_freqs.bias token_embd:EV"},
    {"domynedge",
     ".attention.layer_norm_rms_epsilon .attention.rope_pattern .attention.sliding_window "
     ".attention.sliding_window_pattern .rope.dimension_count_swa",
     "",
     "output_norm:E token_embd:EV",
     "attn_k:E? attn_k_norm attn_norm:E attn_output:?E attn_q:E? attn_v:E? ffn_down:FE ffn_gate:EF ffn_norm:E "
     "ffn_up:EF post_attention_norm:E post_ffw_norm:E",
     "",
     "attn_k.bias attn_q.bias attn_qkv:E? attn_qkv.bias attn_v.bias output:EV"},
    {"dots1",
     ".attention.layer_norm_rms_epsilon .expert_feed_forward_length .expert_shared_count",
     ".expert_gating_func .expert_weights_norm .expert_weights_scale .leading_dense_block_count",
     "output:EV output_norm:E token_embd:EV",
     "attn_k:EQ attn_k_norm:H attn_norm:E attn_output:QE attn_q:EQ attn_q_norm:H attn_v:EQ ffn_norm:E",
     "ffn_down:FE ffn_gate:EF ffn_up:EF | ffn_down_exps:GEX ffn_down_shexp:?E ffn_gate_exps:EGX ffn_gate_inp:EX "
     "ffn_gate_shexp:E? ffn_up_exps:EGX ffn_up_shexp:E?",
     "attn_k.bias:Q attn_q.bias:Q attn_qkv:E? attn_qkv.bias attn_v.bias:Q exp_probs_b.bias:X"},
    {"dots3note",
     ".attention.indexer.head_count .attention.indexer.key_length .attention.indexer.top_k "
     ".attention.indexer.types .attention.key_length_mla .attention.key_length_mla_swa .attention.kv_lora_rank "
     ".attention.kv_lora_rank_swa .attention.layer_norm_rms_epsilon .attention.q_lora_rank "
     ".attention.sliding_window .attention.sliding_window_pattern .attention.value_length_mla "
     ".attention.value_length_mla_swa .expert_feed_forward_length .expert_gating_func .expert_shared_count "
     ".leading_dense_block_count .rope.freq_base_swa",
     ".expert_weights_norm .expert_weights_scale",
     "output_norm:E token_embd:EV",
     "",
     "",
     "attn_gate:E? attn_k_b attn_k_norm attn_kv_a_mqa:E? attn_kv_a_norm attn_norm:E attn_output:?E attn_q_a:E? "
     "attn_q_a_norm attn_q_b attn_v_b exp_probs_b.bias:X ffn_down:FE ffn_down_exps:GEX ffn_down_shexp:?E "
     "ffn_gate:EF ffn_gate_exps:EGX ffn_gate_inp:EX ffn_gate_shexp:E? ffn_norm:E ffn_up:EF ffn_up_exps:EGX "
     "ffn_up_shexp:E? indexer.attn_k:E? indexer.attn_q_b indexer.k_norm indexer.k_norm.bias indexer.proj:E? "
     "nextn.eh_proj:?E nextn.embed_tokens:EV nextn.enorm:E nextn.hnorm:E nextn.shared_head_norm:E output:EV"},
    {"dream",
     ".attention.layer_norm_rms_epsilon",
     "",
     "output_norm:E token_embd:EV",
     "attn_k:EW attn_norm:E attn_output:EE attn_q:EE attn_v:EW ffn_down:FE ffn_gate:EF ffn_norm:E ffn_up:EF",
     "",
     "attn_k.bias:W attn_q.bias:E attn_qkv:E? attn_qkv.bias attn_v.bias:W output:EV output.bias:V"},
    {"eagle3",
     ".attention.layer_norm_rms_epsilon .target_hidden_size",
     ".norm_before_fc .norm_before_residual .target_layers",
     "fc:?E output_norm:E",
     "attn_k:?K attn_norm:E attn_norm_2:E attn_output:QE attn_q:?Q attn_v:?W ffn_down:FE ffn_gate:EF ffn_norm:E "
     "ffn_up:EF",
     "",
     "d2t enc.output_norm output:E? rope_freqs:R token_embd token_embd.bias"},
    {"ernie4_5",
     ".attention.layer_norm_rms_epsilon",
     ".expert_feed_forward_length .expert_shared_feed_forward_length .interleave_moe_layer_step "
     ".leading_dense_block_count .rope.dimension_sections",
     "output_norm:E token_embd:EV",
     "attn_k:EW attn_norm:E attn_output:QE attn_q:EQ attn_v:EW ffn_norm:E",
     "ffn_down:FE ffn_gate:EF ffn_up:EF | ffn_down_exps:GEX ffn_gate_inp:EX ffn_up_exps:EGX | ffn_down_shexp:?E "
     "ffn_gate_shexp:E? ffn_up_shexp:E?",
     "attn_k.bias:W attn_output.bias:E attn_q.bias:Q attn_qkv:E? attn_qkv.bias attn_v.bias:W exp_probs_b.bias:X "
     "ffn_gate_exps:EGX output:EV"},
    {"ernie4_5-moe",
     ".attention.layer_norm_rms_epsilon",
     ".expert_feed_forward_length .expert_shared_feed_forward_length .interleave_moe_layer_step "
     ".leading_dense_block_count .rope.dimension_sections",
     "output_norm:E token_embd:EV",
     "attn_k:EW attn_norm:E attn_output:QE attn_q:EQ attn_v:EW ffn_norm:E",
     "ffn_down:FE ffn_gate:EF ffn_up:EF | ffn_down_exps:GEX ffn_gate_inp:EX ffn_up_exps:EGX | ffn_down_shexp:?E "
     "ffn_gate_shexp:E? ffn_up_shexp:E?",
     "attn_k.bias:W attn_output.bias:E attn_q.bias:Q attn_qkv:E? attn_qkv.bias attn_v.bias:W exp_probs_b.bias:X "
     "ffn_gate_exps:EGX output:EV"},
    {"eurobert",
     ".attention.layer_norm_rms_epsilon",
     "",
     "output_norm:E token_embd:EV",
     "attn_k:EW attn_norm:E attn_output:EE attn_q:EE attn_v:EW ffn_down:FE ffn_gate:EF ffn_norm:E ffn_up:EF",
     "",
     "attn_k.bias:W attn_q.bias:E attn_qkv:E? attn_qkv.bias attn_v.bias:W"},
    {"exaone",
     ".attention.layer_norm_rms_epsilon",
     "",
     "output_norm:E token_embd:EV",
     "attn_k:EK attn_norm:E attn_output:QE attn_q:EQ attn_v:EW ffn_down:FE ffn_gate:EF ffn_norm:E ffn_up:EF",
     "",
     "attn_k.bias:K attn_q.bias:Q attn_qkv:EU attn_qkv.bias attn_v.bias:W output:EV rope_freqs:R"},
    {"exaone-moe",
     ".attention.layer_norm_rms_epsilon .attention.sliding_window .expert_feed_forward_length .expert_gating_func",
     ".expert_shared_count .expert_shared_feed_forward_length .expert_weights_norm .expert_weights_scale "
     ".leading_dense_block_count .rope.freq_base_swa",
     "output:EV output_norm:E token_embd:EV",
     "attn_k:E? attn_k_norm:H attn_norm:E attn_output:?E attn_q:E? attn_q_norm:H attn_v:E? ffn_norm:E",
     "ffn_down:FE ffn_gate:EF ffn_up:EF | ffn_down_exps:GEX ffn_down_shexp:?E ffn_gate_exps:EGX ffn_gate_inp:EX "
     "ffn_gate_shexp:E? ffn_up_exps:EGX ffn_up_shexp:E? | nextn.eh_proj:?E nextn.enorm:E nextn.hnorm:E",
     "attn_k.bias attn_q.bias attn_qkv:E? attn_qkv.bias attn_v.bias exp_probs_b.bias:X nextn.embed_tokens:EV "
     "nextn.shared_head_head:EV nextn.shared_head_norm:E rope_freqs:R"},
    {"exaone4",
     ".attention.layer_norm_rms_epsilon",
     ".attention.sliding_window .rope.freq_base_swa",
     "output_norm:E token_embd:EV",
     "attn_k:EK attn_k_norm:H attn_output:EE attn_q:EQ attn_q_norm:H attn_v:EW ffn_down:FE ffn_gate:EF ffn_up:EF "
     "post_attention_norm:E post_ffw_norm:E",
     "",
     "attn_k.bias:K attn_q.bias:Q attn_qkv:EU attn_qkv.bias attn_v.bias:W nextn.eh_proj:?E nextn.enorm:E "
     "nextn.hnorm:E nextn.shared_head_norm:E output:EV rope_freqs:R"},
    {"falcon",
     ".attention.layer_norm_epsilon",
     "",
     "output_norm:E output_norm.bias:E token_embd:EV",
     "attn_norm:E attn_norm.bias:E attn_output:EE attn_qkv:ET ffn_down:FE ffn_up:EF",
     "",
     "attn_norm_2:E attn_norm_2.bias:E output:EV"},
    {"falcon-h1",
     ".attention.layer_norm_rms_epsilon .ssm.conv_kernel .ssm.group_count .ssm.inner_size .ssm.state_size "
     ".ssm.time_step_rank",
     "",
     "output_norm token_embd:?V",
     "attn_k attn_norm attn_output attn_q attn_v ffn_down ffn_gate ffn_norm ffn_up ssm_a ssm_conv1d ssm_d "
     "ssm_dt.bias ssm_in ssm_out",
     "",
     "attn_k.bias attn_output.bias attn_q.bias attn_qkv attn_qkv.bias attn_v.bias ffn_down.bias ffn_gate.bias "
     "ffn_up.bias output:?V rope_freqs:R ssm_conv1d.bias ssm_norm"},
    {"flint",
     ".attention.layer_norm_rms_epsilon .attention.rope_pattern .attention.sliding_window "
     ".attention.sliding_window_pattern .expert_feed_forward_length .expert_gating_func .expert_shared_count "
     ".expert_shared_feed_forward_length .expert_weights_norm .leading_dense_block_count",
     ".expert_weights_scale",
     "output:EV output_norm:E token_embd:EV",
     "attn_k:EK attn_k_norm:H attn_norm:E attn_output:QE attn_q:EQ attn_q_norm:H attn_sinks attn_v:EW ffn_norm:E",
     "ffn_down:FE ffn_gate:EF ffn_up:EF | ffn_down_exps:GEX ffn_down_shexp:?E ffn_gate_exps:EGX ffn_gate_inp:EX "
     "ffn_gate_shexp:E? ffn_up_exps:EGX ffn_up_shexp:E?",
     "attn_k.bias:K attn_q.bias:Q attn_qkv:EU attn_qkv.bias attn_v.bias:W exp_probs_b.bias:X"},
    {"gemma",
     ".attention.layer_norm_rms_epsilon",
     "",
     "output_norm:E token_embd:EV",
     "attn_k:EK attn_norm:E attn_output:QE attn_q:EQ attn_v:EW ffn_down:FE ffn_gate:EF ffn_norm:E ffn_up:EF",
     "",
     "attn_k.bias:K attn_q.bias:Q attn_qkv:EU attn_qkv.bias attn_v.bias:W"},
    {"gemma-embedding",
     ".attention.layer_norm_rms_epsilon .attention.sliding_window",
     ".dense_2_feat_in .dense_2_feat_out .dense_3_feat_in .dense_3_feat_out .rope.freq_base_swa",
     "output_norm:E token_embd:EV",
     "attn_k:EK attn_k_norm:H attn_norm:E attn_output:QE attn_q:EQ attn_q_norm:H attn_v:EW ffn_down:FE ffn_gate:EF "
     "ffn_norm:E ffn_up:EF post_attention_norm:E post_ffw_norm:E",
     "",
     "attn_k.bias:K attn_q.bias:Q attn_qkv:EU attn_qkv.bias attn_v.bias:W dense_2:E? dense_3:?E output:EV"},
    {"gemma-embedding2",
     ".attention.layer_norm_rms_epsilon .attention.sliding_window .embedding_length_per_layer_input",
     ".rope.freq_base_swa",
     "output:E? output_norm:E token_embd:EV",
     "attn_k:E? attn_k_norm attn_norm:E attn_output:?E attn_q:E? attn_q_norm attn_v:E? ffn_down:FE ffn_gate:EF "
     "ffn_norm:E ffn_up:EF inp_gate:E? layer_output_scale post_attention_norm:E post_ffw_norm:E post_norm:E "
     "proj:?E",
     "",
     "per_layer_model_proj per_layer_model_proj.bias per_layer_proj_norm per_layer_proj_norm.bias"},
    {"gemma2",
     ".attention.layer_norm_rms_epsilon",
     ".attention.sliding_window .attn_logit_softcapping .final_logit_softcapping .rope.freq_base_swa",
     "output_norm:E token_embd:EV",
     "attn_k:EK attn_norm:E attn_output:QE attn_q:EQ attn_v:EW ffn_down:FE ffn_gate:EF ffn_norm:E ffn_up:EF "
     "post_attention_norm:E post_ffw_norm:E",
     "",
     "attn_k.bias:K attn_q.bias:Q attn_qkv:EU attn_qkv.bias attn_v.bias:W"},
    {"gemma3",
     ".attention.layer_norm_rms_epsilon",
     ".attention.sliding_window .final_logit_softcapping .rope.freq_base_swa",
     "output_norm:E token_embd:EV",
     "attn_k:EK attn_k_norm:H attn_norm:E attn_output:QE attn_q:EQ attn_q_norm:H attn_v:EW ffn_down:FE ffn_gate:EF "
     "ffn_norm:E ffn_up:EF post_attention_norm:E post_ffw_norm:E",
     "",
     "attn_k.bias:K attn_q.bias:Q attn_qkv:EU attn_qkv.bias attn_v.bias:W dense_2:E? dense_3:?E output:EV"},
    {"gemma3n",
     ".attention.layer_norm_rms_epsilon .attention.sliding_window",
     ".rope.freq_base_swa",
     "altup_proj:EE? altup_unembd_proj:EE? output_norm:E per_layer_token_embd:?V token_embd:EV",
     "altup_correct_coef altup_correct_scale:E altup_predict_coef altup_router:E? altup_router_norm:E attn_k:EK "
     "attn_k_norm:H attn_norm:E attn_output:QE attn_q:EQ attn_q_norm:H attn_v:EW ffn_down:FE ffn_gate:EF "
     "ffn_norm:E ffn_up:EF inp_gate:E? laurel_l:E? laurel_post_norm:E laurel_r:?E post_attention_norm:E "
     "post_ffw_norm:E post_norm:E proj:?E",
     "",
     "attn_k.bias:K attn_q.bias:Q attn_qkv:EU attn_qkv.bias attn_v.bias:W output:EV per_layer_model_proj "
     "per_layer_model_proj.bias per_layer_proj_norm per_layer_proj_norm.bias"},
    {"gemma4",
     ".attention.key_length_swa .attention.layer_norm_rms_epsilon .attention.sliding_window "
     ".attention.sliding_window_pattern .attention.value_length_swa .embedding_length_per_layer_input",
     ".attention.shared_kv_layers .expert_feed_forward_length .final_logit_softcapping .rope.freq_base_swa",
     "output_norm:E token_embd:EV",
     "attn_norm:E attn_output:?E attn_q_norm ffn_down:?E ffn_gate:E? ffn_norm:E ffn_up:E? post_attention_norm:E "
     "post_ffw_norm:E",
     "ffn_down_exps:GEX ffn_gate_inp.scale:E post_ffw_norm_1:E post_ffw_norm_2:E pre_ffw_norm_2:E | "
     "ffn_gate_exps:EGX ffn_up_exps:EGX | inp_gate:E? post_norm:E proj:?E",
     "attn_k:E? attn_k_norm attn_q:E? attn_qkv:E? attn_v:E? ffn_gate_inp:EX ffn_gate_up_exps:E?X "
     "layer_output_scale output:EV per_layer_model_proj per_layer_model_proj.bias per_layer_proj_norm "
     "per_layer_proj_norm.bias per_layer_token_embd:?V rope_freqs"},
    {"gemma4-assistant",
     ".attention.key_length_swa .attention.layer_norm_rms_epsilon .attention.sliding_window "
     ".attention.sliding_window_pattern .attention.value_length_swa",
     ".attention.shared_kv_layers .rope.freq_base_swa",
     "nextn.post_projection:E? output_norm:E token_embd:EV",
     "",
     "attn_norm:E attn_output:?E attn_q:E? attn_q_norm ffn_down:?E ffn_gate:E? ffn_norm:E ffn_up:E? "
     "layer_output_scale post_attention_norm:E post_ffw_norm:E",
     "masked_embd_centroids masked_embd_ordering nextn.pre_projection:?E rope_freqs"},
    {"glm-dsa",
     ".attention.indexer.head_count .attention.indexer.key_length .attention.indexer.top_k .attention.kv_lora_rank "
     ".attention.layer_norm_rms_epsilon .attention.q_lora_rank .expert_feed_forward_length .expert_shared_count",
     ".attention.key_length_mla .attention.value_length_mla .expert_gating_func .expert_weights_norm "
     ".expert_weights_scale .leading_dense_block_count .rope.dimension_sections",
     "output_norm:E token_embd:EV",
     "attn_k_b attn_kv_a_mqa:E? attn_kv_a_norm attn_norm:E attn_output:?E attn_q_a:E? attn_q_a_norm attn_q_b "
     "attn_v_b ffn_norm:E",
     "ffn_down:FE ffn_gate:EF ffn_up:EF | ffn_down_exps:GEX ffn_down_shexp:?E ffn_gate_exps:EGX ffn_gate_inp:EX "
     "ffn_gate_shexp:E? ffn_up_exps:EGX ffn_up_shexp:E? | nextn.eh_proj:?E nextn.enorm:E nextn.hnorm:E",
     "exp_probs_b.bias:X indexer.attn_k:E? indexer.attn_q_b indexer.k_norm indexer.k_norm.bias indexer.proj:E? "
     "nextn.embed_tokens:EV nextn.shared_head_head:EV nextn.shared_head_norm:E output:EV"},
    {"glm4",
     ".attention.layer_norm_rms_epsilon",
     ".rope.dimension_sections",
     "output_norm:E token_embd:EV",
     "attn_k:EK attn_norm:E attn_output:QE attn_q:EQ attn_v:EW ffn_down:FE ffn_norm:E ffn_up:E? "
     "post_attention_norm:E post_ffw_norm:E",
     "nextn.eh_proj:?E nextn.enorm:E nextn.hnorm:E",
     "attn_k.bias:K attn_q.bias:Q attn_qkv:EU attn_qkv.bias attn_v.bias:W nextn.embed_tokens:EV "
     "nextn.shared_head_head:EV nextn.shared_head_norm:E output:EV"},
    {"glm4moe",
     ".attention.layer_norm_rms_epsilon .expert_feed_forward_length .expert_shared_count",
     ".expert_gating_func .expert_weights_norm .expert_weights_scale .leading_dense_block_count "
     ".rope.dimension_sections",
     "output_norm:E token_embd:EV",
     "attn_k:EK attn_norm:E attn_output:QE attn_q:EQ attn_v:EW post_attention_norm:E",
     "exp_probs_b.bias:X ffn_down_exps:GEX ffn_gate_exps:EGX ffn_gate_inp:EX ffn_up_exps:EGX | ffn_down:FE "
     "ffn_gate:EF ffn_up:EF | ffn_down_shexp:?E ffn_gate_shexp:E? ffn_up_shexp:E? | nextn.eh_proj:?E nextn.enorm:E "
     "nextn.hnorm:E",
     "attn_k.bias:K attn_k_norm:H attn_q.bias:Q attn_q_norm:H attn_qkv:EU attn_qkv.bias attn_v.bias:W "
     "nextn.embed_tokens:EV nextn.shared_head_head:EV nextn.shared_head_norm:E output:EV"},
    {"glm5-next",
     ".attention.indexer.head_count .attention.indexer.key_length .attention.indexer.kpool "
     ".attention.indexer.top_k .attention.key_length_mla .attention.kv_lora_rank .attention.layer_norm_rms_epsilon "
     ".attention.q_lora_rank .attention.value_length_mla .expert_feed_forward_length .expert_shared_count "
     ".hyper_connection.count .hyper_connection.epsilon .hyper_connection.sinkhorn_iterations .kda.head_dim "
     ".ssm.conv_kernel",
     ".attention.indexer.kpool_select_tail .attention.indexer.types .attention.layer_norm_epsilon "
     ".expert_gating_func .expert_weights_norm .expert_weights_scale .kda.gate_lower_bound "
     ".leading_dense_block_count .swiglu_clamp_exp .swiglu_clamp_shexp",
     "output output_norm token_embd",
     "attn_norm ffn_norm",
     "attn_k attn_q attn_v ssm_a ssm_beta ssm_dt.bias ssm_f_a ssm_f_b ssm_g_a ssm_g_b ssm_norm | attn_k_b "
     "attn_kv_a_mqa attn_kv_a_norm attn_q_a attn_q_a_norm attn_q_b attn_v_b | exp_probs_b.bias ffn_down_exps "
     "ffn_down_shexp ffn_gate_exps ffn_gate_inp ffn_gate_shexp ffn_up_exps ffn_up_shexp | ffn_down ffn_gate ffn_up "
     "| hc_attn_base hc_attn_fn hc_attn_scale hc_ffn_base hc_ffn_fn hc_ffn_scale | nextn.eh_proj nextn.enorm "
     "nextn.hnorm",
     "attn_k.bias attn_output attn_q.bias attn_qkv attn_qkv.bias attn_v.bias indexer.attn_k indexer.attn_q_b "
     "indexer.k_norm indexer.k_norm.bias indexer.proj indexer_compressor_ape indexer_compressor_gate "
     "nextn.embed_tokens nextn.shared_head_head nextn.shared_head_norm ssm_conv1d_k ssm_conv1d_k.bias ssm_conv1d_q "
     "ssm_conv1d_q.bias ssm_conv1d_v ssm_conv1d_v.bias"},
    {"gpt-oss",
     ".attention.layer_norm_rms_epsilon .attention.sliding_window .expert_feed_forward_length",
     ".rope.freq_base_swa",
     "output:EV output_norm:E token_embd:EV",
     "attn_k:E? attn_norm:E attn_output:?E attn_output.bias:E attn_q:E? attn_sinks attn_v:E? ffn_down_exps:GEX "
     "ffn_down_exps.bias:EX ffn_gate_exps:EGX ffn_gate_exps.bias:GX ffn_gate_inp:EX ffn_gate_inp.bias:X "
     "ffn_up_exps:EGX ffn_up_exps.bias:GX post_attention_norm:E",
     "",
     "attn_k.bias attn_q.bias attn_qkv:E? attn_qkv.bias attn_v.bias"},
    {"gpt2",
     ".attention.layer_norm_epsilon",
     "",
     "output_norm:E output_norm.bias:E position_embd:EC token_embd:EV",
     "attn_norm:E attn_norm.bias:E attn_output:EE attn_output.bias:E attn_qkv:ET attn_qkv.bias:T ffn_down:FE "
     "ffn_down.bias:E ffn_norm:E ffn_norm.bias:E ffn_up:EF ffn_up.bias:F",
     "",
     "output:EV output.bias:V"},
    {"gptneox",
     ".attention.layer_norm_epsilon .use_parallel_residual",
     "",
     "output:EV output_norm:E output_norm.bias:E token_embd:EV",
     "attn_norm:E attn_norm.bias:E attn_output:EE attn_output.bias:E attn_qkv:ET attn_qkv.bias:T ffn_down:FE "
     "ffn_down.bias:E ffn_norm:E ffn_norm.bias:E ffn_up:EF ffn_up.bias:F",
     "",
     ""},
    {"granite",
     ".attention.layer_norm_rms_epsilon .logit_scale",
     ".attention.scale .embedding_scale .expert_shared_feed_forward_length .residual_scale .rope.scaling.finetuned",
     "output_norm:E token_embd:EV",
     "attn_k:EK attn_norm:E attn_output:QE attn_q:EQ attn_v:EW ffn_norm:E",
     "ffn_down:FE ffn_gate:EF ffn_up:EF | ffn_down_exps:FEX ffn_gate_inp:EX ffn_up_exps:EFX | ffn_down_shexp:?E "
     "ffn_gate_shexp:E? ffn_up_shexp:E?",
     "attn_k.bias:K attn_output.bias:E attn_q.bias:Q attn_qkv:EU attn_qkv.bias attn_v.bias:W ffn_down.bias:E "
     "ffn_gate.bias:F ffn_gate_exps:EFX ffn_up.bias:F output:EV rope_factors_long:R rope_factors_short:R "
     "rope_freqs:R"},
    {"granite_swa",
     ".attention.layer_norm_rms_epsilon .attention.sliding_window .attention.sliding_window_pattern .logit_scale",
     ".attention.rope_pattern .attention.scale .deepstack_mapping .embedding_scale .expert_count "
     ".expert_shared_feed_forward_length .expert_used_count .residual_scale",
     "output_norm:E token_embd:EV",
     "attn_k:EK attn_norm:E attn_output:QE attn_q:EQ attn_sinks attn_v:EW ffn_norm:E",
     "ffn_down:FE ffn_gate:EF ffn_up:EF | ffn_down_exps:FEX ffn_gate_exps:EFX ffn_gate_inp:EX ffn_up_exps:EFX | "
     "ffn_down_shexp:?E ffn_up_shexp:E?",
     "attn_k.bias:K attn_output.bias:E attn_q.bias:Q attn_qkv:EU attn_qkv.bias attn_v.bias:W ffn_down.bias:E "
     "ffn_gate.bias:F ffn_gate_up_exps:E?X ffn_up.bias:F output:EV rope_factors_long:R rope_factors_short:R "
     "rope_freqs:R"},
    {"granitehybrid",
     ".attention.layer_norm_rms_epsilon .ssm.conv_kernel .ssm.group_count .ssm.inner_size .ssm.state_size "
     ".ssm.time_step_rank",
     ".attention.scale .embedding_scale .expert_shared_feed_forward_length .logit_scale .residual_scale "
     ".rope.scaling.finetuned",
     "output_norm:E token_embd:EV",
     "attn_norm:E",
     "attn_k:E? attn_output:?E attn_q:E? attn_v:E? | ffn_down:FE ffn_gate:EF ffn_up:EF | ffn_down_exps:FEX "
     "ffn_gate_inp:EX ffn_up_exps:EFX | ffn_down_shexp:?E ffn_gate_shexp:E? ffn_up_shexp:E? | ssm_a ssm_conv1d "
     "ssm_d ssm_dt.bias ssm_in:E? ssm_norm ssm_out:?E",
     "attn_k.bias attn_output.bias:E attn_q.bias attn_qkv:E? attn_qkv.bias attn_v.bias ffn_down.bias:E "
     "ffn_gate.bias:F ffn_gate_exps:EFX ffn_norm:E ffn_up.bias:F output:EV rope_freqs:R ssm_conv1d.bias"},
    {"granitemoe",
     ".attention.layer_norm_rms_epsilon .logit_scale",
     ".attention.scale .embedding_scale .expert_shared_feed_forward_length .residual_scale",
     "output_norm:E token_embd:EV",
     "attn_k:EK attn_norm:E attn_output:QE attn_q:EQ attn_v:EW ffn_norm:E",
     "ffn_down:FE ffn_gate:EF ffn_up:EF | ffn_down_exps:FEX ffn_gate_inp:EX ffn_up_exps:EFX | ffn_down_shexp:?E "
     "ffn_gate_shexp:E? ffn_up_shexp:E?",
     "attn_k.bias:K attn_output.bias:E attn_q.bias:Q attn_qkv:EU attn_qkv.bias attn_v.bias:W ffn_down.bias:E "
     "ffn_gate.bias:F ffn_gate_exps:EFX ffn_up.bias:F output:EV rope_factors_long:R rope_factors_short:R "
     "rope_freqs:R"},
    {"graniteswitch",
     ".adapters.count .adapters.lora_rank .adapters.token_ids_activate .adapters.token_ids_substitute "
     ".attention.layer_norm_rms_epsilon .logit_scale",
     ".adapters.router_gain .attention.scale .embedding_scale .expert_shared_feed_forward_length .residual_scale "
     ".rope.scaling.finetuned",
     "output_norm token_embd",
     "attn_k.lora_a attn_k.lora_b attn_norm attn_output attn_output.lora_a attn_output.lora_b attn_q.lora_a "
     "attn_q.lora_b attn_qkv attn_v.lora_a attn_v.lora_b ffn_down ffn_down.lora_a ffn_down.lora_b ffn_gate "
     "ffn_gate.lora_a ffn_gate.lora_b ffn_norm ffn_up ffn_up.lora_a ffn_up.lora_b",
     "",
     "output"},
    {"grok",
     ".attention.layer_norm_rms_epsilon",
     ".attention.output_scale .attention.temperature_length .attn_logit_softcapping .embedding_scale "
     ".expert_feed_forward_length .final_logit_softcapping .logit_scale .rope.scaling.yarn_attn_factor "
     ".rope.scaling.yarn_beta_fast .rope.scaling.yarn_beta_slow .rope.scaling.yarn_ext_factor "
     ".router_logit_softcapping",
     "output_norm:E token_embd:EV",
     "attn_k:EW attn_norm:E attn_output:EE attn_output_norm:E attn_q:EE attn_v:EW ffn_down_exps:GEX "
     "ffn_gate_inp:EX ffn_norm:E ffn_up_exps:EGX",
     "",
     "attn_k.bias:W attn_q.bias:E attn_qkv:E? attn_qkv.bias attn_v.bias:W ffn_down:FE ffn_gate:EF "
     "ffn_gate_exps:EGX ffn_up:EF layer_output_norm:E output:EV post_ffw_norm:E"},
    {"grovemoe",
     ".attention.layer_norm_rms_epsilon .expert_feed_forward_length .expert_group_scale .experts_per_group",
     ".expert_chunk_feed_forward_length",
     "output_norm:E token_embd:EV",
     "attn_k:EW attn_k_norm:H attn_norm:E attn_output:QE attn_q:EQ attn_q_norm:H attn_v:EW ffn_down_chexps:?E? "
     "ffn_down_exps:GEX ffn_gate_chexps:E?? ffn_gate_exps:EGX ffn_gate_inp:EX ffn_norm:E ffn_up_chexps:E?? "
     "ffn_up_exps:EGX",
     "",
     "attn_k.bias:W attn_q.bias:Q attn_qkv:E? attn_qkv.bias attn_v.bias:W output:EV"},
    {"hrm_text",
     ".attention.layer_norm_rms_epsilon .hrm.h_cycles .hrm.l_cycles .hrm.layers_per_stack",
     ".embedding_scale .hrm.prefix_lm",
     "token_embd:EV",
     "",
     "attn_k:EK attn_q:EQ attn_v:EW",
     "attn_gate attn_gate.bias attn_k.bias:K attn_output attn_output.bias attn_q.bias:Q attn_qkv:EU attn_qkv.bias "
     "attn_v.bias:W ffn_down ffn_down.bias ffn_gate ffn_gate.bias ffn_up ffn_up.bias hrm.z_l_init "
     "hrm.z_l_init.bias output:EV"},
    {"hunyuan-dense",
     ".attention.layer_norm_rms_epsilon",
     ".rope.dimension_sections",
     "output_norm:E token_embd:EV",
     "attn_k:EK attn_k_norm:H attn_norm:E attn_output:QE attn_q:EQ attn_q_norm:H attn_v:EW ffn_down:FE ffn_gate:EF "
     "ffn_norm:E ffn_up:EF",
     "",
     "attn_k.bias:K attn_q.bias:Q attn_qkv:EU attn_qkv.bias attn_v.bias:W output:EV"},
    {"hunyuan-moe",
     ".attention.layer_norm_rms_epsilon .expert_feed_forward_length",
     ".expert_shared_feed_forward_length",
     "output_norm:E token_embd:EV",
     "attn_k:EK attn_k_norm:H attn_norm:E attn_output:QE attn_q:EQ attn_q_norm:H attn_v:EW ffn_down_exps:FEX "
     "ffn_down_shexp:?E ffn_gate_exps:EFX ffn_gate_inp:EX ffn_gate_shexp:E? ffn_norm:E ffn_up_exps:EFX "
     "ffn_up_shexp:E?",
     "",
     "attn_k.bias:K attn_q.bias:Q attn_qkv:EU attn_qkv.bias attn_v.bias:W output:EV"},
    {"hunyuan_vl",
     ".attention.layer_norm_rms_epsilon",
     ".rope.dimension_sections",
     "output_norm:E token_embd:EV",
     "attn_k:EK attn_k_norm:H attn_norm:E attn_output:QE attn_q:EQ attn_q_norm:H attn_v:EW ffn_down:FE ffn_gate:EF "
     "ffn_norm:E ffn_up:EF",
     "",
     "attn_k.bias:K attn_q.bias:Q attn_qkv:EU attn_qkv.bias attn_v.bias:W output:EV"},
    {"hy_v3",
     ".attention.layer_norm_rms_epsilon .expert_feed_forward_length",
     ".expert_gating_func .expert_shared_feed_forward_length .expert_weights_norm .expert_weights_scale",
     "output_norm:E token_embd:EV",
     "",
     "attn_k:EK attn_k_norm:H attn_norm:E attn_output:QE attn_q:EQ attn_q_norm:H attn_v:EW ffn_norm:E",
     "attn_k.bias:K attn_q.bias:Q attn_qkv:EU attn_qkv.bias attn_v.bias:W exp_probs_b:X ffn_down:FE "
     "ffn_down_exps:GEX ffn_down_shexp:?E ffn_gate:EF ffn_gate_exps:EGX ffn_gate_inp:EX ffn_gate_shexp:E? "
     "ffn_gate_up_exps:E?X ffn_up:EF ffn_up_exps:EGX ffn_up_shexp:E? nextn.eh_proj:?E nextn.embed_tokens:EV "
     "nextn.enorm:E nextn.hnorm:E nextn.shared_head_head:EV nextn.shared_head_norm:E output:EV"},
    {"hy_v4",
     ".attention.key_length_mla .attention.kv_lora_rank .attention.layer_norm_rms_epsilon .attention.q_lora_rank "
     ".attention.value_length_mla .expert_feed_forward_length .expert_shared_count .hyper_connection.count "
     ".hyper_connection.epsilon .hyper_connection.magnitude",
     ".attention.indexer.head_count .attention.indexer.key_length .attention.indexer.top_k "
     ".attention.indexer.types .expert_gating_func .expert_weights_norm .expert_weights_scale "
     ".leading_dense_block_count .swiglu_clamp_exp",
     "output:EV output_hc_base output_hc_fn output_hc_scale output_norm:E token_embd:EV",
     "attn_gate:E? attn_k_b attn_kv_a_mqa:E? attn_kv_a_norm attn_norm:E attn_output:?E attn_q_a:E? attn_q_a_norm "
     "attn_q_b attn_sinks attn_v_b ffn_norm:E hc_attn_base hc_attn_fn hc_attn_scale hc_ffn_base hc_ffn_fn "
     "hc_ffn_scale",
     "ffn_down:FE ffn_gate:EF ffn_up:EF | ffn_down_exps:GEX ffn_down_shexp:?E ffn_gate_exps:EGX ffn_gate_inp:EX "
     "ffn_gate_shexp:E? ffn_up_exps:EGX ffn_up_shexp:E? | indexer.attn_k:E? indexer.attn_q_b indexer.k_norm "
     "indexer.k_norm.bias indexer.proj:E?",
     "exp_probs_b.bias:X"},
    {"inkling2",
     ".activation.situ_beta .activation.situ_linear_beta .attention.layer_norm_rms_epsilon "
     ".attention.log_scale_alpha .attention.log_scale_floor .attention.qk_clip .attention.relative_clip "
     ".attention.relative_extent .attention.relative_length .attention.sliding_window "
     ".attention.sliding_window_pattern .attn_res.block_size .expert_feed_forward_length .shortconv.l_cache "
     ".vocab_size .vocab_size_unpadded",
     ".expert_weights_scale .final_logit_softcapping",
     "output:E? output_norm:E output_res_query:E token_embd:E?",
     "",
     "attn_gate:E? attn_k:E? attn_k_conv attn_output:?E attn_post_conv:?E attn_q:E? attn_q_clip attn_rel:E? "
     "attn_rel_bias attn_rel_clip attn_sink_proj:E? attn_v:E? attn_v_conv ffn_down_exps:?EX ffn_gate_inp:EX "
     "ffn_gate_up_exps:E?X ffn_norm:E ffn_post_conv:?E ffn_res_query:E | attn_k_conv_proj:E? attn_k_inp_norm:E "
     "attn_q_inp_norm:E attn_v_conv_proj:E? attn_v_inp_norm:E",
     "attn_norm:E attn_res_query:E? exp_probs_b.bias:X token_embd_norm token_embd_norm.bias"},
    {"inkling2_loop",
     ".loop.count .loop.end .loop.gate_rank .loop.start",
     ".loop.varying",
     "",
     "",
     "",
     "attn_gate attn_gate.bias attn_k attn_k.bias attn_k_conv attn_k_conv.bias attn_k_conv_proj "
     "attn_k_conv_proj.bias attn_k_inp_norm attn_k_inp_norm.bias attn_norm attn_norm.bias attn_output "
     "attn_output.bias attn_post_conv attn_post_conv.bias attn_q attn_q.bias attn_q_clip attn_q_clip.bias "
     "attn_q_inp_norm attn_q_inp_norm.bias attn_rel attn_rel.bias attn_rel_bias attn_rel_bias.bias attn_rel_clip "
     "attn_rel_clip.bias attn_res_query attn_res_query.bias attn_sink_proj attn_sink_proj.bias attn_v attn_v.bias "
     "attn_v_conv attn_v_conv.bias attn_v_conv_proj attn_v_conv_proj.bias attn_v_inp_norm attn_v_inp_norm.bias "
     "exp_probs_b exp_probs_b.bias ffn_down_exps ffn_down_exps.bias ffn_gate_inp ffn_gate_inp.bias "
     "ffn_gate_up_exps ffn_gate_up_exps.bias ffn_norm ffn_norm.bias ffn_post_conv ffn_post_conv.bias ffn_res_query "
     "ffn_res_query.bias loop_ffn_ctrl_down loop_ffn_ctrl_down.bias loop_ffn_ctrl_forget loop_ffn_ctrl_forget.bias "
     "loop_ffn_ctrl_gain loop_ffn_ctrl_gain.bias loop_k_ctrl_down loop_k_ctrl_down.bias loop_k_ctrl_forget "
     "loop_k_ctrl_forget.bias loop_k_ctrl_gain loop_k_ctrl_gain.bias loop_msg_query loop_q_ctrl_down "
     "loop_q_ctrl_down.bias loop_q_ctrl_forget loop_q_ctrl_forget.bias loop_q_ctrl_gain loop_q_ctrl_gain.bias "
     "loop_v_ctrl_down loop_v_ctrl_down.bias loop_v_ctrl_forget loop_v_ctrl_forget.bias loop_v_ctrl_gain "
     "loop_v_ctrl_gain.bias output output.bias output_norm output_norm.bias output_res_query output_res_query.bias "
     "token_embd token_embd.bias token_embd_norm token_embd_norm.bias"},
    {"internlm2",
     ".attention.layer_norm_rms_epsilon",
     "",
     "output:EV output_norm:E token_embd:EV",
     "attn_k:EW attn_norm:E attn_output:EE attn_q:EE attn_v:EW ffn_down:FE ffn_gate:EF ffn_norm:E ffn_up:EF",
     "",
     "attn_k.bias:W attn_q.bias:E attn_qkv:E? attn_qkv.bias attn_v.bias:W"},
    {"jais",
     ".attention.layer_norm_epsilon",
     ".attention.max_alibi_bias",
     "output:EV output_norm:E output_norm.bias:E token_embd:EV",
     "attn_norm:E attn_norm.bias:E attn_output:EE attn_output.bias:E attn_qkv:ET attn_qkv.bias:T ffn_down:FE "
     "ffn_down.bias:E ffn_gate:EF ffn_gate.bias:F ffn_norm:E ffn_norm.bias:E ffn_up:EF ffn_up.bias:F",
     "",
     ""},
    {"jais2",
     ".attention.layer_norm_epsilon",
     "",
     "output_norm:E output_norm.bias:E token_embd:EV",
     "attn_k:EK attn_norm:E attn_norm.bias:E attn_output:QE attn_output.bias:E attn_q:EQ attn_v:EW ffn_down:FE "
     "ffn_down.bias:E ffn_norm:E ffn_norm.bias:E ffn_up:EF ffn_up.bias:F",
     "",
     "attn_k.bias attn_q.bias attn_qkv:EU attn_qkv.bias attn_v.bias output:EV"},
    {"jamba",
     ".attention.layer_norm_rms_epsilon .ssm.conv_kernel .ssm.inner_size .ssm.state_size .ssm.time_step_rank",
     "",
     "output_norm:E token_embd:EV",
     "attn_norm:E ffn_norm:E",
     "attn_k:E? attn_output:EE attn_q:EE attn_v:E? | ffn_down:FE ffn_gate:EF ffn_up:EF | ffn_down_exps:FEX "
     "ffn_gate_exps:EFX ffn_up_exps:EFX | ssm_a ssm_b_norm ssm_c_norm ssm_conv1d ssm_conv1d.bias ssm_d ssm_dt "
     "ssm_dt.bias ssm_dt_norm ssm_in:E? ssm_out:?E ssm_x",
     "attn_k.bias attn_q.bias:E attn_qkv:E? attn_qkv.bias attn_v.bias ffn_gate_inp:EX output:EV"},
    {"jina-bert-v2",
     ".attention.layer_norm_epsilon",
     "",
     "token_embd:EV token_types:E?",
     "attn_k:EW attn_output:EE attn_output.bias:E attn_output_norm:E attn_output_norm.bias:E attn_q:EE attn_v:EW "
     "ffn_down:FE ffn_down.bias:E layer_output_norm:E layer_output_norm.bias:E",
     "",
     "attn_k.bias:W attn_k_norm:E attn_k_norm.bias:E attn_norm_2:E attn_norm_2.bias:E attn_q.bias:E attn_q_norm:E "
     "attn_q_norm.bias:E attn_qkv:E? attn_qkv.bias attn_v.bias:W cls:E? cls.bias ffn_gate:EF ffn_up ffn_up.bias "
     "token_embd_norm token_embd_norm.bias"},
    {"jina-bert-v3",
     ".attention.layer_norm_epsilon",
     "",
     "token_embd:EV",
     "attn_k:EW attn_output:EE attn_output_norm:E attn_output_norm.bias:E attn_q:EE attn_v:EW layer_output_norm:E "
     "layer_output_norm.bias:E",
     "",
     "attn_k.bias:W attn_output.bias:E attn_q.bias:E attn_qkv:E? attn_qkv.bias attn_v.bias:W cls:EE cls.bias:E "
     "cls.output:E? cls.output.bias ffn_down:FE ffn_down.bias:E ffn_down_exps:FEX ffn_gate:EF ffn_gate_inp:EX "
     "ffn_up:EF ffn_up.bias:F ffn_up_exps:EFX position_embd:EC token_embd_norm token_embd_norm.bias token_types:E?"},
    {"k2-horizon",
     ".attention.layer_norm_rms_epsilon",
     ".attention.group_norm_groups .attention.value_expert_count .attention.value_expert_used_count "
     ".expert_feed_forward_length .expert_gating_func .expert_shared_count .expert_shared_feed_forward_length "
     ".expert_weights_norm .expert_weights_scale .leading_dense_block_count .moe_every_n_layers "
     ".rope.scaling.yarn_beta_fast .rope.scaling.yarn_beta_slow",
     "output_norm:E token_embd:EV",
     "attn_k:EK attn_norm:E attn_output:OE attn_q:EQ ffn_norm:E",
     "attn_v_exps:EW? attn_v_gate:E? | ffn_down:FE ffn_gate:EF ffn_up:EF | ffn_down_exps:?EX ffn_gate_exps:E?X "
     "ffn_gate_inp:EX ffn_up_exps:E?X | ffn_down_shexp:?E ffn_gate_shexp:E? ffn_up_shexp:E?",
     "attn_gate:EO attn_k_norm:H? attn_q_norm:H? attn_v:EW attn_v_gate.bias exp_probs_b.bias:X output:EV"},
    {"kimi-k3",
     ".activation.situ_beta .activation.situ_linear_beta .attention.key_length_mla .attention.kv_lora_rank "
     ".attention.layer_norm_rms_epsilon .attention.value_length_mla .attn_res.block_size "
     ".expert_feed_forward_length .expert_gating_func .expert_shared_count .kda.head_dim .ssm.conv_kernel",
     ".attention.q_lora_rank .expert_latent_length .expert_weights_norm .expert_weights_scale "
     ".kda.gate_lower_bound .leading_dense_block_count",
     "output output_norm token_embd",
     "attn_norm ffn_norm",
     "attn_k attn_v ssm_a ssm_beta ssm_dt.bias ssm_f_a ssm_f_b ssm_g ssm_norm | attn_k_b attn_v_b | attn_kv_a_mqa "
     "attn_kv_a_norm | attn_q_a attn_q_b | attn_res_score ffn_res_score | exp_probs_b.bias ffn_down_exps "
     "ffn_gate_exps ffn_gate_inp ffn_up_exps | ffn_down ffn_gate ffn_up | ffn_routed_down ffn_routed_up",
     "attn_gate attn_k.bias attn_kv_b attn_output attn_q attn_q.bias attn_q_a_norm attn_qkv attn_qkv.bias "
     "attn_v.bias ffn_down_shexp ffn_gate_shexp ffn_routed_norm ffn_up_shexp output_res_score ssm_conv1d_k "
     "ssm_conv1d_k.bias ssm_conv1d_q ssm_conv1d_q.bias ssm_conv1d_v ssm_conv1d_v.bias"},
    {"kimi-k31",
     ".activation.situ_beta .activation.situ_linear_beta .attention.indexer.head_count "
     ".attention.indexer.key_length .attention.indexer.top_k .attention.key_length_mla .attention.kv_lora_rank "
     ".attention.layer_norm_rms_epsilon .attention.value_length_mla .attn_res.block_size "
     ".expert_feed_forward_length .expert_gating_func .expert_shared_count .kda.head_dim .ssm.conv_kernel",
     ".attention.indexer.types .attention.layer_norm_epsilon .attention.q_lora_rank .expert_latent_length "
     ".expert_weights_norm .expert_weights_scale .kda.gate_lower_bound .leading_dense_block_count",
     "output output_norm token_embd",
     "attn_norm ffn_norm",
     "attn_k attn_v ssm_a ssm_beta ssm_dt.bias ssm_f_a ssm_f_b ssm_g ssm_norm | attn_k_b attn_v_b | attn_kv_a_mqa "
     "attn_kv_a_norm | attn_q_a attn_q_b | attn_res_score ffn_res_score | exp_probs_b.bias ffn_down_exps "
     "ffn_gate_exps ffn_gate_inp ffn_up_exps | ffn_down ffn_gate ffn_up | ffn_routed_down ffn_routed_up | "
     "indexer.attn_k indexer.attn_q_b indexer.k_norm indexer.k_norm.bias indexer.proj",
     "attn_gate attn_k.bias attn_kv_b attn_output attn_q attn_q.bias attn_q_a_norm attn_qkv attn_qkv.bias "
     "attn_v.bias ffn_down_shexp ffn_gate_shexp ffn_routed_norm ffn_up_shexp output_res_score ssm_conv1d_k "
     "ssm_conv1d_k.bias ssm_conv1d_q ssm_conv1d_q.bias ssm_conv1d_v ssm_conv1d_v.bias"},
    {"kimi-linear",
     ".attention.key_length_mla .attention.kv_lora_rank .attention.layer_norm_rms_epsilon "
     ".attention.value_length_mla .expert_feed_forward_length .expert_gating_func .expert_shared_count "
     ".kda.head_dim .ssm.conv_kernel",
     ".expert_weights_scale .leading_dense_block_count",
     "output:EV output_norm:E token_embd:EV",
     "attn_norm:E ffn_norm:E",
     "attn_k:E? attn_v:E? ssm_beta:E? ssm_dt.bias ssm_f_a:E? ssm_f_b ssm_g_a:E? ssm_g_b ssm_norm | attn_k_b "
     "attn_v_b | attn_kv_a_mqa:E? attn_kv_a_norm | attn_q_a:E? attn_q_b | exp_probs_b.bias:X ffn_down_exps:GEX "
     "ffn_gate_exps:EGX ffn_gate_inp:EX ffn_up_exps:EGX | ffn_down:FE ffn_gate:EF ffn_up:EF",
     "attn_k.bias attn_kv_b attn_output:?E attn_q:E? attn_q.bias attn_q_a_norm attn_qkv:E? attn_qkv.bias "
     "attn_v.bias ffn_down_shexp:?E ffn_gate_shexp:E? ffn_up_shexp:E? ssm_a ssm_conv1d_k ssm_conv1d_q ssm_conv1d_v"},
    {"kokoro",
     ".attention.layer_norm_epsilon",
     "",
     "position_embd token_embd:EV",
     "",
     "attn_k:EW attn_output:EE attn_output.bias:E attn_output_norm:E attn_output_norm.bias:E attn_q:EE attn_v:EW "
     "ffn_down:FE ffn_down.bias:E ffn_up:EF ffn_up.bias:F layer_output_norm:E layer_output_norm.bias:E",
     "attn_k.bias:W attn_q.bias:E attn_qkv:E? attn_qkv.bias attn_v.bias:W position_embd.bias token_embd_norm "
     "token_embd_norm.bias token_embd_proj token_embd_proj.bias"},
    {"kolibri1",
     ".attention.layer_norm_rms_epsilon .attention.sliding_window .attention.sliding_window_pattern "
     ".expert_feed_forward_length .expert_gating_func .expert_shared_count .expert_shared_feed_forward_length "
     ".expert_weights_norm",
     "",
     "output:EV output_norm:E token_embd:EV",
     "attn_k:EK attn_k_norm:H attn_norm:E attn_output:QE attn_q:EQ attn_q_norm:H attn_v:EW exp_probs_b.bias:X "
     "ffn_down_exps:GEX ffn_down_shexp:?E ffn_gate_exps:EGX ffn_gate_inp:EX ffn_gate_shexp:E? ffn_norm:E "
     "ffn_up_exps:EGX ffn_up_shexp:E? post_attention_norm:E post_ffw_norm:E",
     "",
     "attn_k.bias:K attn_q.bias:Q attn_qkv:EU attn_qkv.bias attn_v.bias:W"},
    {"laguna",
     ".attention.layer_norm_rms_epsilon .expert_feed_forward_length .leading_dense_block_count",
     ".attention.sliding_window .expert_gating_func .expert_shared_count .expert_shared_feed_forward_length "
     ".expert_weights_norm .expert_weights_scale .rope.dimension_count_swa .rope.freq_base_swa "
     ".rope.scaling.yarn_beta_fast .rope.scaling.yarn_beta_slow",
     "output_norm:E token_embd:EV",
     "attn_gate attn_k:E? attn_k_norm:H attn_norm:E attn_output:?E attn_q:E? attn_q_norm:H attn_v:E? ffn_norm:E",
     "exp_probs_b.bias:X ffn_down_exps:GEX ffn_down_shexp:?E ffn_gate_exps:EGX ffn_gate_inp:EX ffn_gate_shexp:E? "
     "ffn_up_exps:EGX ffn_up_shexp:E? | ffn_down:FE ffn_gate:EF ffn_up:EF",
     "attn_gate.bias attn_k.bias attn_q.bias attn_qkv:E? attn_qkv.bias attn_v.bias output:EV"},
    {"lfm2",
     ".attention.layer_norm_rms_epsilon .shortconv.l_cache",
     ".attention.sliding_window",
     "token_embd:EV token_embd_norm:E",
     "",
     "attn_k:E? attn_k_norm:H attn_q:EE attn_q_norm:H attn_v:E? | exp_probs_b.bias:X ffn_down_exps:?EX "
     "ffn_gate_exps:E?X ffn_gate_inp:EX ffn_up_exps:E?X | shortconv.conv:?E shortconv.in_proj:E? "
     "shortconv.out_proj:EE",
     "attn_k.bias attn_norm:E attn_norm.bias:E attn_output:EE attn_output.bias:E attn_q.bias:E attn_qkv:E? "
     "attn_qkv.bias attn_v.bias cls:EE cls.bias:E cls.norm:E cls.norm.bias:E cls.output:E? cls.output.bias "
     "dense_2:E? dense_2.bias ffn_down:?E ffn_down.bias:E ffn_gate:EF ffn_norm:E ffn_norm.bias:E ffn_up:E? "
     "ffn_up.bias output:EV token_types:E?"},
    {"lfm2moe",
     ".attention.layer_norm_rms_epsilon .expert_feed_forward_length .expert_gating_func .shortconv.l_cache",
     ".leading_dense_block_count",
     "token_embd:EV token_embd_norm:E",
     "attn_norm:E ffn_norm:E",
     "attn_k:E? attn_k_norm:H attn_output:EE attn_q:EE attn_q_norm:H attn_v:E? | exp_probs_b.bias:X "
     "ffn_down_exps:?EX ffn_gate_exps:E?X ffn_gate_inp:EX ffn_up_exps:E?X | ffn_down:FE ffn_gate:EF ffn_up:EF | "
     "shortconv.conv:?E shortconv.in_proj:E? shortconv.out_proj:EE",
     "attn_k.bias attn_q.bias:E attn_qkv:E? attn_qkv.bias attn_v.bias dense_2:E? dense_2.bias output:EV"},
    {"lfm3",
     ".attention.layer_norm_rms_epsilon .attention.sliding_window .attention.sliding_window_pattern "
     ".rope.freq_base_swa .shortconv.l_cache",
     "",
     "output_norm:E token_embd:EV",
     "attn_norm:E ffn_down:FE ffn_gate:EF ffn_norm:E ffn_up:EF",
     "attn_gate:E? attn_k:E? attn_k_norm:H attn_output:?E attn_q:E? attn_q_norm:H attn_v:E? | shortconv.conv:?E "
     "shortconv.in_proj:E? shortconv.out_proj:EE",
     "attn_k.bias attn_q.bias attn_qkv:E? attn_qkv.bias attn_v.bias output:EV post_attention_norm:E "
     "post_ffw_norm:E rope_freqs"},
    {"limite",
     ".attention.layer_norm_rms_epsilon .attention.scale .attention.sliding_window",
     ".attention.xsa_epsilon .final_logit_sigmoid_capping .mudd.feed_forward_length .mudd.tap_count "
     ".mudd.tap_indices",
     "token_embd:EV value_embd:WV",
     "attn_k:EK attn_output:QE attn_q:EQ attn_resid_scale attn_v:EW ffn_down:FE ffn_gate:EF ffn_resid_scale "
     "ffn_up:EF",
     "mudd_down:E? mudd_up mudd_up.bias",
     "attn_gate:E? attn_k.bias:K attn_q.bias:Q attn_qkv:EU attn_qkv.bias attn_v.bias:W attn_ve_gate:E? "
     "attn_xsa_alpha output:EV"},
    {"llada",
     ".attention.layer_norm_rms_epsilon",
     "",
     "output_norm:E token_embd:EV",
     "attn_k:EK attn_norm:E attn_output:QE attn_q:EQ attn_v:EW ffn_down:FE ffn_gate:EF ffn_norm:E ffn_up:EF",
     "",
     "attn_k.bias:K attn_output.bias:E attn_q.bias:Q attn_qkv:EU attn_qkv.bias attn_v.bias:W ffn_down.bias:E "
     "ffn_gate.bias:F ffn_up.bias:F output:EV rope_freqs:R"},
    {"llada-moe",
     ".attention.layer_norm_rms_epsilon",
     ".expert_feed_forward_length",
     "output:EV output_norm:E token_embd:EV",
     "attn_k:EW attn_k_norm:H attn_norm:E attn_output:EE attn_q:EE attn_q_norm:H attn_v:EW ffn_down_exps:GEX "
     "ffn_gate_exps:EGX ffn_gate_inp:EX ffn_norm:E ffn_up_exps:EGX",
     "",
     "attn_k.bias:W attn_q.bias:E attn_qkv:E? attn_qkv.bias attn_v.bias:W"},
    {"llama",
     ".attention.layer_norm_rms_epsilon",
     ".vocab_size",
     "output_norm:E token_embd:EV",
     "attn_k:EK attn_norm:E attn_output:QE attn_q:EQ attn_v:EW ffn_norm:E",
     "ffn_down:FE ffn_gate:EF ffn_up:EF | ffn_down_exps:FEX ffn_gate_inp:EX ffn_up_exps:EFX | ffn_down_shexp:?E "
     "ffn_gate_shexp:E? ffn_up_shexp:E?",
     "attn_k.bias:K attn_output.bias:E attn_q.bias:Q attn_qkv:EU attn_qkv.bias attn_v.bias:W ffn_down.bias:E "
     "ffn_gate.bias:F ffn_gate_exps:EFX ffn_up.bias:F output:EV rope_factors_long:R rope_factors_short:R "
     "rope_freqs:R"},
    {"llama-embed",
     ".attention.layer_norm_rms_epsilon",
     ".vocab_size",
     "output_norm:E token_embd:EV",
     "attn_k:EK attn_norm:E attn_output:QE attn_q:EQ attn_v:EW ffn_norm:E",
     "ffn_down:FE ffn_gate:EF ffn_up:EF | ffn_down_exps:FEX ffn_gate_inp:EX ffn_up_exps:EFX | ffn_down_shexp:?E "
     "ffn_gate_shexp:E? ffn_up_shexp:E?",
     "attn_k.bias:K attn_output.bias:E attn_q.bias:Q attn_qkv:EU attn_qkv.bias attn_v.bias:W ffn_down.bias:E "
     "ffn_gate.bias:F ffn_gate_exps:EFX ffn_up.bias:F output:EV rope_factors_long:R rope_factors_short:R "
     "rope_freqs:R"},
    {"llama4",
     ".attention.layer_norm_rms_epsilon .expert_feed_forward_length .interleave_moe_layer_step",
     ".attention.sliding_window .rope.freq_base_swa",
     "output_norm:E token_embd:EV",
     "attn_k:EK attn_norm:E attn_output:QE attn_q:EQ attn_v:EW ffn_norm:E",
     "ffn_down:FE ffn_gate:EF ffn_up:EF | ffn_down_exps:GEX ffn_down_shexp:?E ffn_gate_exps:EGX ffn_gate_inp:EX "
     "ffn_gate_shexp:E? ffn_up_exps:EGX ffn_up_shexp:E?",
     "attn_k.bias:K attn_q.bias:Q attn_qkv:EU attn_qkv.bias attn_v.bias:W output:EV rope_freqs:R"},
    {"maincoder",
     ".attention.layer_norm_rms_epsilon",
     "",
     "output_norm:E token_embd:EV",
     "attn_k:EW attn_k_norm:H attn_norm:E attn_output:QE attn_q:EQ attn_q_norm:H attn_v:EW ffn_down:FE ffn_gate:EF "
     "ffn_norm:E ffn_up:EF",
     "",
     "attn_k.bias:W attn_q.bias:Q attn_qkv:E? attn_qkv.bias attn_v.bias:W output:EV"},
    {"maion-coder",
     ".attention.layer_norm_rms_epsilon .attention.sliding_window .attention.sliding_window_pattern "
     ".expert_feed_forward_length .interleave_moe_layer_step .moe_latent_size",
     "",
     "output:EV output_norm:E token_embd:EV",
     "attn_k:EK attn_k_norm:H attn_norm:E attn_output:QE attn_q:EQ attn_q_norm:H attn_v:EW ffn_norm:E "
     "post_attention_norm:E post_ffw_norm:E",
     "ffn_down:FE ffn_gate:EF ffn_up:EF | ffn_down_exps:??X ffn_gate_exps:??X ffn_gate_inp:EX ffn_latent_down:E? "
     "ffn_latent_up:?E ffn_up_exps:??X",
     "attn_k.bias:K attn_q.bias:Q attn_qkv:EU attn_qkv.bias attn_v.bias:W"},
    {"mamba",
     ".attention.layer_norm_rms_epsilon .ssm.conv_kernel .ssm.inner_size .ssm.state_size .ssm.time_step_rank",
     ".ssm.dt_b_c_rms",
     "output_norm:E token_embd:EV",
     "attn_norm:E ssm_a ssm_conv1d ssm_conv1d.bias ssm_d ssm_dt ssm_dt.bias ssm_in:E? ssm_out:?E ssm_x",
     "",
     "output:EV"},
    {"mamba2",
     ".attention.layer_norm_rms_epsilon .ssm.conv_kernel .ssm.group_count .ssm.inner_size .ssm.state_size "
     ".ssm.time_step_rank",
     "",
     "output_norm:E token_embd:EV",
     "attn_norm:E ssm_a ssm_conv1d ssm_conv1d.bias ssm_d ssm_dt.bias ssm_in:E? ssm_norm ssm_out:?E",
     "",
     "output:EV"},
    {"maple",
     ".attention.layer_norm_rms_epsilon .attention.sliding_window .attention.sliding_window_pattern "
     ".expert_feed_forward_length .swiglu_clamp_exp",
     ".rope.freq_base_swa",
     "output:EV output_norm:E token_embd:EV",
     "attn_k:E? attn_k_norm attn_norm:E attn_output:?E attn_q:E? attn_q_norm attn_v:E? ffn_down_exps:GEX "
     "ffn_gate_exps:EGX ffn_gate_inp:EX ffn_norm:E ffn_up_exps:EGX",
     "",
     "attn_k.bias attn_q.bias attn_qkv:E? attn_qkv.bias attn_v.bias"},
    {"mellum",
     ".attention.layer_norm_rms_epsilon .expert_feed_forward_length",
     ".attention.sliding_window .expert_gating_func .expert_weights_norm .rope.freq_base_swa",
     "output:EV output_norm:E token_embd:EV",
     "",
     "attn_k:EW attn_k_norm:H attn_norm:E attn_output:QE attn_q:EQ attn_q_norm:H attn_v:EW ffn_down_exps:GEX "
     "ffn_gate_exps:EGX ffn_gate_inp:EX ffn_norm:E ffn_up_exps:EGX",
     "attn_k.bias:W attn_q.bias:Q attn_qkv:E? attn_qkv.bias attn_v.bias:W nextn.eh_proj:?E nextn.enorm:E "
     "nextn.hnorm:E nextn.shared_head_norm:E"},
    {"metis16",
     ".attention.layer_norm_rms_epsilon .attention.pass_lora_rank .expert_feed_forward_length "
     ".expert_shared_feed_forward_length .hyper_connection.count .metis.continuation_logit_limit "
     ".metis.memory_length .metis.pass_count .metis.route_length .moe_latent_size .ssm.conv_kernel "
     ".ssm.group_count .ssm.inner_size .ssm.norm_epsilon .ssm.state_size .ssm.time_step_rank",
     "",
     "cont_hidden.bias cont_hidden_diff:E? cont_hidden_retr:E? cont_hidden_route cont_hidden_state:E? cont_output "
     "cont_output.bias depth_mem_entry_bias depth_mem_key depth_mem_key.bias depth_mem_meta_write depth_mem_out:?E "
     "depth_mem_out.bias:E depth_mem_query:E? depth_mem_query.bias depth_mem_route.bias depth_mem_route_diff:E? "
     "depth_mem_route_hist depth_mem_route_retr:E? depth_mem_route_state:E? depth_mem_state_write:E? "
     "depth_mem_stream_gate:E? depth_mem_stream_gate.bias depth_mem_value depth_mem_value.bias output_norm:E "
     "stream_embd:?E token_embd:EV",
     "",
     "attn_norm:E exp_probs_b.bias:X ffn_down_exps:??X ffn_down_shexp ffn_exp_embd:?X ffn_gate_inp:?X "
     "ffn_gate_inp.bias:X ffn_gate_shexp ffn_gate_up_exps:??X ffn_latent_down:E? ffn_latent_up:?E ffn_norm:E "
     "ffn_up_shexp hc_attn_mix hc_attn_read hc_attn_write hc_ffn_mix hc_ffn_read hc_ffn_write | attn_output:?E "
     "attn_pass_gate attn_pass_lora_down:E? attn_pass_lora_up attn_qkv:E? | ssm_a ssm_conv1d ssm_conv1d.bias ssm_d "
     "ssm_dt.bias ssm_in:E? ssm_norm ssm_out:?E",
     "output:EV"},
    {"mimo2",
     ".attention.layer_norm_rms_epsilon .attention.sliding_window .attention.sliding_window_pattern "
     ".expert_feed_forward_length",
     ".attention.value_scale .rope.freq_base_swa",
     "output:EV output_norm:E token_embd:EV",
     "",
     "",
     "attn_k:E? attn_k.bias attn_norm:E attn_output:?E attn_q:E? attn_q.bias attn_qkv:E? attn_qkv.bias attn_sinks "
     "attn_v:E? attn_v.bias exp_probs_b.bias:X ffn_down:FE ffn_down_exps:GEX ffn_gate:EF ffn_gate_exps:EGX "
     "ffn_gate_inp:EX ffn_norm:E ffn_up:EF ffn_up_exps:EGX layer_output_norm:E nextn.eh_proj:?E "
     "nextn.embed_tokens:EV nextn.enorm:E nextn.hnorm:E nextn.shared_head_head:EV nextn.shared_head_norm:E"},
    {"minicpm",
     ".attention.layer_norm_rms_epsilon",
     ".embedding_scale .logit_scale .residual_scale",
     "output_norm:E token_embd:EV",
     "attn_k:EK attn_norm:E attn_output:QE attn_q:EQ attn_v:EW ffn_norm:E",
     "ffn_down:FE ffn_gate:EF ffn_up:EF | ffn_down_exps:FEX ffn_gate_inp:EX ffn_up_exps:EFX | ffn_down_shexp:?E "
     "ffn_gate_shexp:E? ffn_up_shexp:E?",
     "attn_k.bias:K attn_output.bias:E attn_q.bias:Q attn_qkv:EU attn_qkv.bias attn_v.bias:W ffn_down.bias:E "
     "ffn_gate.bias:F ffn_gate_exps:EFX ffn_up.bias:F output:EV rope_factors_long:R rope_factors_short:R "
     "rope_freqs:R"},
    {"minicpm3",
     ".attention.kv_lora_rank .attention.layer_norm_rms_epsilon .attention.q_lora_rank",
     "",
     "output_norm:E token_embd:EV",
     "attn_kv_a_mqa:E? attn_kv_a_norm attn_kv_b attn_norm:E attn_output:?E attn_q_a:E? attn_q_a_norm attn_q_b:?Q "
     "ffn_down:FE ffn_gate:EF ffn_norm:E ffn_up:EF",
     "",
     "output:EV rope_factors_long rope_factors_short"},
    {"minimax-01",
     ".attention.layer_norm_rms_epsilon .residual_scale",
     ".attention.recurrent_layers .full_attention_interval",
     "output_norm token_embd",
     "attn_norm attn_output ffn_down_exps ffn_gate_inp ffn_norm ffn_up_exps",
     "attn_gate attn_norm_2 | attn_k attn_q attn_v",
     "attn_k.bias attn_q.bias attn_qkv attn_qkv.bias attn_v.bias ffn_gate_exps output"},
    {"minimax-m2",
     ".attention.layer_norm_rms_epsilon .expert_feed_forward_length",
     ".expert_gating_func",
     "output:EV output_norm:E token_embd:EV",
     "attn_k:EW attn_k_norm:K attn_norm:E attn_output:QE attn_q:EQ attn_q_norm:Q attn_v:EW exp_probs_b.bias:X "
     "ffn_down_exps:FEX ffn_gate_exps:EFX ffn_gate_inp:EX ffn_norm:E ffn_up_exps:EFX",
     "",
     "attn_k.bias:W attn_q.bias:Q attn_qkv:E? attn_qkv.bias attn_v.bias:W"},
    {"minimax-m3",
     ".attention.indexer.block_size .attention.indexer.head_count .attention.indexer.key_length "
     ".attention.indexer.local_blocks .attention.indexer.top_k .attention.layer_norm_rms_epsilon "
     ".expert_feed_forward_length .expert_gating_func .expert_shared_count",
     ".attention.indexer.types .expert_weights_norm .expert_weights_scale .leading_dense_block_count",
     "output:EV output_norm:E token_embd:EV",
     "attn_k:EW attn_k_norm:H attn_norm:E attn_output:QE attn_q:EQ attn_q_norm:H attn_v:EW ffn_norm:E",
     "exp_probs_b.bias:X ffn_down_exps:GEX ffn_down_shexp:?E ffn_gate_exps:EGX ffn_gate_inp:EX ffn_gate_shexp:E? "
     "ffn_up_exps:EGX ffn_up_shexp:E? | ffn_down:FE ffn_gate:EF ffn_up:EF | indexer.k_norm indexer.k_proj:E? "
     "indexer.q_norm indexer.q_proj:E?",
     "attn_k.bias:W attn_q.bias:Q attn_qkv:E? attn_qkv.bias attn_v.bias:W"},
    {"mistral-large4",
     ".attention.indexer.head_count .attention.indexer.key_length .attention.indexer.top_k "
     ".attention.key_length_mla .attention.kv_lora_rank .attention.layer_norm_epsilon "
     ".attention.layer_norm_rms_epsilon .attention.value_length_mla .expert_feed_forward_length "
     ".expert_gating_func .expert_shared_count",
     ".attention.indexer.types .attention.kv_source_map .attention.q_lora_rank .attention.rope_pattern "
     ".expert_weights_norm .expert_weights_scale .final_logit_softcapping .leading_dense_block_count "
     ".rope.scaling.yarn_log_multiplier",
     "output:EV output_norm:E token_embd:EV",
     "attn_k_b attn_norm:E attn_output:?E attn_q:E? attn_ssmax attn_ssmax.bias attn_v_b ffn_norm:E",
     "attn_kv_a_mqa:E? attn_kv_a_norm | ffn_down:FE ffn_gate:EF ffn_up:EF | ffn_down_exps:GEX ffn_down_shexp:?E "
     "ffn_gate_exps:EGX ffn_gate_inp:EX ffn_gate_shexp:E? ffn_up_exps:EGX ffn_up_shexp:E? | indexer.attn_k:E? "
     "indexer.attn_q_b:E? indexer.k_norm indexer.k_norm.bias indexer.proj:E? indexer.q_norm:E "
     "indexer.q_norm.bias:E indexer.ssmax indexer.ssmax.bias",
     "rope_freqs:R"},
    {"mistral3",
     ".attention.layer_norm_rms_epsilon",
     ".attention.temperature_scale .rope.scaling.yarn_beta_fast .rope.scaling.yarn_beta_slow "
     ".rope.scaling.yarn_log_multiplier",
     "output_norm:E token_embd:EV",
     "attn_k:EK attn_norm:E attn_output:QE attn_q:EQ attn_v:EW ffn_norm:E",
     "ffn_down:FE ffn_gate:EF ffn_up:EF | ffn_down_exps:FEX ffn_gate_inp:EX ffn_up_exps:EFX | ffn_down_shexp:?E "
     "ffn_gate_shexp:E? ffn_up_shexp:E?",
     "attn_k.bias:K attn_output.bias:E attn_q.bias:Q attn_qkv:EU attn_qkv.bias attn_v.bias:W ffn_down.bias:E "
     "ffn_gate.bias:F ffn_gate_exps:EFX ffn_norm_ada_down ffn_norm_ada_down.bias ffn_norm_ada_up:?E ffn_up.bias:F "
     "output:EV rope_factors_long:R rope_factors_short:R rope_freqs:R"},
    {"mistral4",
     ".attention.kv_lora_rank .attention.layer_norm_rms_epsilon .expert_feed_forward_length .expert_shared_count",
     ".attention.key_length_mla .attention.q_lora_rank .attention.temperature_length .attention.temperature_scale "
     ".attention.value_length_mla .expert_gating_func .expert_weights_norm .expert_weights_scale "
     ".leading_dense_block_count .rope.scaling.yarn_log_multiplier .vocab_size",
     "output_norm:E token_embd:EV",
     "attn_kv_a_mqa:E? attn_kv_a_norm attn_norm:E attn_output:?E ffn_norm:E",
     "attn_k_b attn_v_b | attn_q_a:E? attn_q_b | ffn_down:FE ffn_gate:EF ffn_up:EF | ffn_down_exps:GEX "
     "ffn_down_shexp:?E ffn_gate_exps:EGX ffn_gate_inp:EX ffn_gate_shexp:E? ffn_up_exps:EGX ffn_up_shexp:E?",
     "attn_kv_b attn_q:E? attn_q_a_norm exp_probs_b.bias:X ffn_gate_up_exps:E?X nextn.eh_proj:?E "
     "nextn.embed_tokens:EV nextn.enorm:E nextn.hnorm:E nextn.shared_head_head:EV nextn.shared_head_norm:E "
     "output:EV"},
    {"modern-bert",
     ".attention.layer_norm_epsilon",
     ".attention.sliding_window .rope.freq_base_swa",
     "",
     "",
     "",
     "attn_norm:E attn_norm.bias:E attn_output:EE attn_output.bias:E attn_qkv:E? attn_qkv.bias cls:EE cls.bias:E "
     "cls.norm:E cls.norm.bias:E cls.output:E? cls.output.bias ffn_down:?E ffn_down.bias:E ffn_norm:E "
     "ffn_norm.bias:E ffn_up:E? ffn_up.bias output_norm:E token_embd:EV token_embd_norm token_embd_norm.bias "
     "token_types:E?"},
    {"moshi",
     ".attention.layer_norm_rms_epsilon .attention.sliding_window",
     "",
     "output output_norm:E token_embd:EV",
     "attn_k:EW attn_norm:E attn_output:EE attn_q:EE attn_v:EW ffn_down:FE ffn_gate:EF ffn_norm:E ffn_up:EF",
     "",
     "attn_k.bias:W attn_q.bias:E attn_qkv:E? attn_qkv.bias attn_v.bias:W output.bias"},
    {"mpt",
     ".attention.layer_norm_epsilon",
     ".attention.clamp_kqv .attention.max_alibi_bias",
     "output_norm:E token_embd:EV",
     "attn_norm:E attn_output:EE attn_qkv:ET ffn_down:FE ffn_norm:E ffn_up:EF",
     "",
     "attn_k_norm:E attn_k_norm.bias:E attn_norm.bias:E attn_output.bias:E attn_q_norm:E attn_q_norm.bias:E "
     "attn_qkv.bias:T ffn.act.scales:F ffn_down.bias:E ffn_norm.bias:E ffn_up.bias:F output:EV output_norm.bias:E "
     "position_embd:EC"},
    {"muse-glimmer",
     ".attention.layer_norm_rms_epsilon .attention.sliding_window .logit_scale",
     ".final_logit_softcapping .rope.freq_base_swa",
     "output:EV output_norm:E token_embd:EV",
     "attn_gate:EQ attn_k:EK attn_k_norm:H attn_norm:E attn_output:QE attn_q:EQ attn_q_norm:H attn_v:EW "
     "ffn_down:FE ffn_gate:EF ffn_norm:E ffn_up:EF post_attention_norm:E post_ffw_norm:E",
     "",
     "attn_k.bias:K attn_q.bias:Q attn_qkv:EU attn_qkv.bias attn_v.bias:W"},
    {"muse-spark",
     ".attention.layer_norm_rms_epsilon .attention.sliding_window .attention.sliding_window_pattern "
     ".expert_gating_func .expert_weights_norm .expert_weights_scale .final_logit_softcapping .logit_scale "
     ".moe_latent_size .post_norm_epsilon .rope.freq_base_swa",
     ".expert_feed_forward_length",
     "output:EV output_norm:E token_embd:EV",
     "attn_gate:EQ attn_k:EK attn_k_norm:H attn_norm:E attn_output:QE attn_q:EQ attn_q_norm:H attn_resid_alpha:E "
     "attn_resid_beta:E attn_v:EW exp_probs_b.bias:X ffn_down_exps:G?X ffn_gate_exps:?GX ffn_gate_inp:EX "
     "ffn_latent_down:E? ffn_latent_up:?E ffn_norm:E ffn_post_exp_norm ffn_pre_exp_norm ffn_resid_alpha:E "
     "ffn_resid_beta:E ffn_up_exps:?GX post_ffw_norm:E",
     "",
     "attn_k.bias:K attn_q.bias:Q attn_qkv:EU attn_qkv.bias attn_v.bias:W"},
    {"nanbeige",
     ".attention.layer_norm_rms_epsilon",
     ".num_loops .skip_loop_final_norm",
     "output_norm token_embd",
     "",
     "attn_k attn_norm attn_output attn_q attn_v ffn_down ffn_gate ffn_norm ffn_up",
     "attn_k.bias attn_q.bias attn_qkv attn_qkv.bias attn_v.bias output rope_freqs"},
    {"nemotron",
     ".attention.layer_norm_epsilon",
     "",
     "output:EV output_norm:E output_norm.bias:E token_embd:EV",
     "attn_k:EW attn_norm:E attn_norm.bias:E attn_output:?E attn_q:E? attn_v:EW ffn_down:FE ffn_norm:E "
     "ffn_norm.bias:E ffn_up:EF",
     "",
     "attn_k.bias:W attn_output.bias:E attn_q.bias attn_qkv:E? attn_qkv.bias attn_v.bias:W ffn_down.bias:E "
     "ffn_up.bias:F"},
    {"nemotron_h",
     ".ssm.conv_kernel .ssm.group_count .ssm.inner_size .ssm.state_size .ssm.time_step_rank",
     ".attention.layer_norm_rms_epsilon .expert_feed_forward_length .expert_shared_count "
     ".expert_shared_feed_forward_length .expert_weights_norm .expert_weights_scale .moe_latent_size",
     "output_norm:E token_embd:EV",
     "attn_norm:E",
     "ffn_down:?E ffn_up:E? | ssm_a ssm_conv1d ssm_d ssm_dt.bias ssm_in:E? ssm_norm ssm_out:?E",
     "attn_k:E? attn_k.bias attn_output:?E attn_output.bias:E attn_q:E? attn_q.bias attn_qkv:E? attn_qkv.bias "
     "attn_v:E? attn_v.bias exp_probs_b.bias ffn_down.bias:E ffn_down_exps ffn_down_exps.input_scale:X "
     "ffn_down_exps.scale:X ffn_down_shexp:?E ffn_down_shexp.input_scale ffn_down_shexp.scale ffn_gate_inp "
     "ffn_gate_inp.bias ffn_latent_down:E? ffn_latent_up:?E ffn_up.bias ffn_up_exps ffn_up_exps.input_scale:X "
     "ffn_up_exps.scale:X ffn_up_shexp:E? ffn_up_shexp.input_scale ffn_up_shexp.scale nextn.eh_proj:?E "
     "nextn.enorm:E nextn.hnorm:E nextn.shared_head_norm:E output:EV post_attention_norm:E ssm_conv1d.bias"},
    {"nemotron_h_moe",
     ".ssm.conv_kernel .ssm.group_count .ssm.inner_size .ssm.state_size .ssm.time_step_rank",
     ".attention.layer_norm_rms_epsilon .expert_feed_forward_length .expert_shared_count "
     ".expert_shared_feed_forward_length .expert_weights_norm .expert_weights_scale .moe_latent_size",
     "output_norm:E token_embd:EV",
     "attn_norm:E",
     "ffn_down:?E ffn_up:E? | ssm_a ssm_conv1d ssm_d ssm_dt.bias ssm_in:E? ssm_norm ssm_out:?E",
     "attn_k:E? attn_k.bias attn_output:?E attn_output.bias:E attn_q:E? attn_q.bias attn_qkv:E? attn_qkv.bias "
     "attn_v:E? attn_v.bias exp_probs_b.bias ffn_down.bias:E ffn_down_exps ffn_down_exps.input_scale:X "
     "ffn_down_exps.scale:X ffn_down_shexp:?E ffn_down_shexp.input_scale ffn_down_shexp.scale ffn_gate_inp "
     "ffn_gate_inp.bias ffn_latent_down:E? ffn_latent_up:?E ffn_up.bias ffn_up_exps ffn_up_exps.input_scale:X "
     "ffn_up_exps.scale:X ffn_up_shexp:E? ffn_up_shexp.input_scale ffn_up_shexp.scale nextn.eh_proj:?E "
     "nextn.enorm:E nextn.hnorm:E nextn.shared_head_norm:E output:EV post_attention_norm:E ssm_conv1d.bias"},
    {"neo-bert",
     ".attention.layer_norm_rms_epsilon",
     "",
     "enc.output_norm:E token_embd:EV",
     "attn_norm:E attn_output:EE attn_qkv:ET ffn_down:FE ffn_norm:E ffn_up:E?",
     "",
     "cls:EE cls.bias:E cls.output:E? cls.output.bias"},
    {"nomic-bert",
     ".attention.layer_norm_epsilon",
     "",
     "token_embd:EV",
     "attn_k:EW attn_output:EE attn_output_norm:E attn_output_norm.bias:E attn_q:EE attn_v:EW layer_output_norm:E "
     "layer_output_norm.bias:E",
     "",
     "attn_k.bias:W attn_output.bias:E attn_q.bias:E attn_qkv:E? attn_qkv.bias attn_v.bias:W cls:EE cls.bias:E "
     "cls.output:E? cls.output.bias ffn_down:FE ffn_down.bias:E ffn_down_exps:FEX ffn_gate:EF ffn_gate_inp:EX "
     "ffn_up:EF ffn_up.bias:F ffn_up_exps:EFX position_embd:EC token_embd_norm token_embd_norm.bias token_types:E?"},
    {"nomic-bert-moe",
     ".attention.layer_norm_epsilon .moe_every_n_layers",
     "",
     "token_embd:EV",
     "attn_k:EW attn_output:EE attn_output_norm:E attn_output_norm.bias:E attn_q:EE attn_v:EW layer_output_norm:E "
     "layer_output_norm.bias:E",
     "ffn_down:FE ffn_up:EF | ffn_down_exps:FEX ffn_gate_inp:EX ffn_up_exps:EFX",
     "attn_k.bias:W attn_output.bias:E attn_q.bias:E attn_qkv:E? attn_qkv.bias attn_v.bias:W cls:EE cls.bias:E "
     "cls.output:E? cls.output.bias ffn_down.bias:E ffn_gate:EF ffn_up.bias:F position_embd:EC token_embd_norm "
     "token_embd_norm.bias token_types:E?"},
    {"olmo",
     ".attention.layer_norm_epsilon",
     ".attention.clamp_kqv",
     "token_embd:EV",
     "attn_k:EW attn_output:EE attn_q:EE attn_v:EW ffn_down:FE ffn_gate:EF ffn_up:EF",
     "",
     "attn_k.bias:W attn_q.bias:E attn_qkv:E? attn_qkv.bias attn_v.bias:W output:EV"},
    {"olmo2",
     ".attention.layer_norm_rms_epsilon",
     ".attention.sliding_window .rope.freq_base_swa",
     "output:EV output_norm:E token_embd:EV",
     "attn_k:EW attn_k_norm attn_output:EE attn_q:EE attn_q_norm:E attn_v:EW ffn_down:FE ffn_gate:EF ffn_up:EF "
     "post_attention_norm:E post_ffw_norm:E",
     "",
     "attn_k.bias:W attn_q.bias:E attn_qkv:E? attn_qkv.bias attn_v.bias:W"},
    {"olmoe",
     ".attention.layer_norm_rms_epsilon",
     "",
     "output:EV output_norm:E token_embd:EV",
     "attn_k:EW attn_k_norm:E attn_norm:E attn_output:EE attn_q:EE attn_q_norm:E attn_v:EW ffn_down_exps:FEX "
     "ffn_gate_exps:EFX ffn_gate_inp:EX ffn_norm:E ffn_up_exps:EFX",
     "",
     "attn_k.bias:W attn_q.bias:E attn_qkv:E? attn_qkv.bias attn_v.bias:W"},
    {"openelm",
     ".attention.layer_norm_rms_epsilon",
     "",
     "output_norm:E token_embd:EV",
     "attn_k_norm:H attn_norm:E attn_output:?E attn_q_norm:H attn_qkv:E? ffn_down:?E ffn_gate:E? ffn_norm:E "
     "ffn_up:E?",
     "",
     ""},
    {"orion",
     ".attention.layer_norm_epsilon",
     "",
     "output:EV output_norm:E output_norm.bias:E token_embd:EV",
     "attn_k:EW attn_norm:E attn_norm.bias:E attn_output:EE attn_q:EE attn_v:EW ffn_down:FE ffn_gate:EF ffn_norm:E "
     "ffn_norm.bias:E ffn_up:EF",
     "",
     "attn_k.bias:W attn_q.bias:E attn_qkv:E? attn_qkv.bias attn_v.bias:W"},
    {"paddleocr",
     ".attention.layer_norm_rms_epsilon",
     ".expert_feed_forward_length .expert_shared_feed_forward_length .interleave_moe_layer_step "
     ".leading_dense_block_count .rope.dimension_sections",
     "output_norm:E token_embd:EV",
     "attn_k:EW attn_norm:E attn_output:QE attn_q:EQ attn_v:EW ffn_norm:E",
     "ffn_down:FE ffn_gate:EF ffn_up:EF | ffn_down_exps:GEX ffn_gate_inp:EX ffn_up_exps:EGX | ffn_down_shexp:?E "
     "ffn_gate_shexp:E? ffn_up_shexp:E?",
     "attn_k.bias:W attn_output.bias:E attn_q.bias:Q attn_qkv:E? attn_qkv.bias attn_v.bias:W exp_probs_b.bias:X "
     "ffn_gate_exps:EGX output:EV"},
    {"pangu-embedded",
     ".attention.layer_norm_rms_epsilon",
     "",
     "output_norm:E token_embd:EV",
     "attn_k:EK attn_norm:E attn_output:QE attn_output.bias:E attn_q:EQ attn_v:EW ffn_down:FE ffn_gate:EF "
     "ffn_norm:E ffn_up:EF",
     "",
     "attn_k.bias:K attn_q.bias:Q attn_qkv:EU attn_qkv.bias attn_v.bias:W output:EV rope_factors_long:R "
     "rope_factors_short:R rope_freqs:R"},
    {"phi2",
     ".attention.layer_norm_epsilon",
     "",
     "output:EV output.bias:V output_norm:E output_norm.bias:E token_embd:EV",
     "attn_k:EW attn_norm:E attn_norm.bias:E attn_output:EE attn_output.bias:E attn_q:EE attn_v:EW ffn_down:FE "
     "ffn_down.bias:E ffn_up:EF ffn_up.bias:F",
     "",
     "attn_k.bias:W attn_q.bias:E attn_qkv:E? attn_qkv.bias attn_v.bias:W"},
    {"phi3",
     ".attention.layer_norm_rms_epsilon",
     ".attention.sliding_window",
     "output_norm:E token_embd:EV",
     "attn_norm:E attn_output:EE ffn_down:FE ffn_norm:E ffn_up:E?",
     "",
     "attn_k:EW attn_k.bias:W attn_q:EE attn_q.bias:E attn_qkv:E? attn_qkv.bias attn_v:EW attn_v.bias:W output:EV "
     "rope_factors_long:R rope_factors_short:R"},
    {"phimoe",
     ".attention.layer_norm_rms_epsilon",
     "",
     "output:EV output.bias:V output_norm:E output_norm.bias:E token_embd:EV",
     "attn_k:EW attn_norm:E attn_norm.bias:E attn_output:EE attn_output.bias:E attn_q:EE attn_v:EW "
     "ffn_down_exps:FEX ffn_gate_exps:EFX ffn_gate_inp:EX ffn_norm:E ffn_norm.bias:E ffn_up_exps:EFX",
     "",
     "attn_k.bias:W attn_q.bias:E attn_qkv:E? attn_qkv.bias attn_v.bias:W rope_factors_long rope_factors_short"},
    {"plamo",
     ".attention.layer_norm_rms_epsilon",
     "",
     "output:EV output_norm:E token_embd:EV",
     "attn_k:EW attn_norm:E attn_output:EE attn_q:EE attn_v:EW ffn_down:FE ffn_gate:EF ffn_up:EF",
     "",
     "attn_k.bias:W attn_q.bias:E attn_qkv:E? attn_qkv.bias attn_v.bias:W"},
    {"plamo2",
     ".attention.layer_norm_rms_epsilon .ssm.conv_kernel .ssm.group_count .ssm.inner_size .ssm.state_size "
     ".ssm.time_step_rank",
     "",
     "output_norm:E token_embd:EV",
     "attn_norm:E ffn_down:FE ffn_norm:E ffn_up:E? post_attention_norm:E post_ffw_norm:E",
     "attn_k_norm attn_output:?E attn_q_norm attn_qkv:E? | ssm_a ssm_b_norm ssm_c_norm ssm_conv1d ssm_d ssm_dt "
     "ssm_dt.bias ssm_dt_norm ssm_in:E? ssm_out:?E ssm_x",
     "output:EV"},
    {"plamo3",
     ".attention.layer_norm_rms_epsilon",
     ".attention.sliding_window .rope.freq_base_swa",
     "output_norm:E token_embd:EV",
     "attn_k_norm attn_norm:E attn_output:?E attn_q_norm attn_qkv:E? ffn_down:?E ffn_norm:E ffn_up:E? "
     "post_attention_norm:E post_ffw_norm:E",
     "",
     "output:EV"},
    {"plm",
     ".attention.kv_lora_rank .attention.layer_norm_rms_epsilon",
     "",
     "output_norm:E token_embd:EV",
     "attn_kv_a_mqa:E? attn_kv_a_norm attn_kv_b attn_norm:E attn_output:?E attn_q:EQ ffn_down:FE ffn_norm:E "
     "ffn_up:EF",
     "",
     ""},
    {"pockettts",
     ".attention.layer_norm_epsilon",
     "",
     "output_norm:E output_norm.bias:E token_embd:EV",
     "attn_norm:E attn_norm.bias:E attn_output:EE ffn_down:FE ffn_norm:E ffn_norm.bias:E ffn_up:EF",
     "",
     "attn_k:EW attn_k.bias:W attn_q:EE attn_q.bias:E attn_qkv:E? attn_qkv.bias attn_v:EW attn_v.bias:W"},
    {"qwen",
     ".attention.layer_norm_rms_epsilon",
     "",
     "output:EV output_norm:E token_embd:EV",
     "attn_norm:E attn_output:EE attn_qkv:E? attn_qkv.bias ffn_down:?E ffn_gate:E? ffn_norm:E ffn_up:E?",
     "",
     ""},
    {"qwen2",
     ".attention.layer_norm_rms_epsilon",
     "",
     "output_norm:E token_embd:EV",
     "attn_k:EW attn_norm:E attn_output:EE attn_q:EE attn_v:EW ffn_down:FE ffn_gate:EF ffn_norm:E ffn_up:EF",
     "",
     "attn_k.bias:W attn_q.bias:E attn_qkv:E? attn_qkv.bias attn_v.bias:W output:EV output.bias:V"},
    {"qwen2moe",
     ".attention.layer_norm_rms_epsilon",
     ".expert_feed_forward_length .expert_shared_feed_forward_length",
     "output:EV output_norm:E token_embd:EV",
     "attn_k:EW attn_norm:E attn_output:EE attn_q:EE attn_v:EW ffn_down_exps:GEX ffn_down_shexp:?E "
     "ffn_gate_exps:EGX ffn_gate_inp:EX ffn_gate_inp_shexp:E ffn_gate_shexp:E? ffn_norm:E ffn_up_exps:EGX "
     "ffn_up_shexp:E?",
     "",
     "attn_k.bias:W attn_q.bias:E attn_qkv:E? attn_qkv.bias attn_v.bias:W"},
    {"qwen2vl",
     ".rope.dimension_sections",
     "",
     "output_norm:E token_embd:EV",
     "attn_k:EW attn_norm:E attn_output:EE attn_q:EE attn_v:EW ffn_down:FE ffn_gate:EF ffn_norm:E ffn_up:EF",
     "",
     "attn_k.bias:W attn_q.bias:E attn_qkv:E? attn_qkv.bias attn_v.bias:W output:EV output.bias:V"},
    {"qwen3",
     ".attention.layer_norm_rms_epsilon",
     "",
     "output_norm:E token_embd:EV",
     "attn_k:EW attn_k_norm:H attn_norm:E attn_output:QE attn_q:EQ attn_q_norm:H attn_v:EW ffn_down:FE ffn_gate:EF "
     "ffn_norm:E ffn_up:EF",
     "",
     "attn_k.bias:W attn_q.bias:Q attn_qkv:E? attn_qkv.bias attn_v.bias:W cls.output:E? dense_2:E? dense_2.bias "
     "output:EV"},
    {"qwen35",
     ".attention.layer_norm_rms_epsilon .rope.dimension_sections .ssm.conv_kernel .ssm.group_count .ssm.inner_size "
     ".ssm.state_size .ssm.time_step_rank",
     ".full_attention_interval",
     "output_norm:E token_embd:EV",
     "",
     "ssm_a ssm_conv1d ssm_dt.bias ssm_norm ssm_out:?E",
     "attn_gate:E? attn_k:EK attn_k.bias:K attn_k_norm:H attn_norm:E attn_output:QE attn_q:E? attn_q.bias "
     "attn_q_norm:H attn_qkv:E? attn_qkv.bias attn_qkv_gate:E? attn_v:EW attn_v.bias:W cls.output:E? "
     "cls.output.bias ffn_down:FE ffn_gate:EF ffn_up:EF nextn.eh_proj:?E nextn.embed_tokens:EV nextn.enorm:E "
     "nextn.hnorm:E nextn.shared_head_head:EV nextn.shared_head_norm:E output:EV post_attention_norm:E "
     "ssm_alpha:E? ssm_beta:E? ssm_beta_alpha:E?"},
    {"qwen35moe",
     ".attention.layer_norm_rms_epsilon .rope.dimension_sections .ssm.conv_kernel .ssm.group_count .ssm.inner_size "
     ".ssm.state_size .ssm.time_step_rank",
     ".expert_feed_forward_length .expert_shared_feed_forward_length .full_attention_interval",
     "output_norm:E token_embd:EV",
     "",
     "ssm_a ssm_alpha:E? ssm_beta:E? ssm_conv1d ssm_dt.bias ssm_norm ssm_out:?E",
     "attn_gate:E? attn_k:EK attn_k.bias:K attn_k_norm:H attn_norm:E attn_output:QE attn_q:E? attn_q.bias "
     "attn_q_norm:H attn_qkv:E? attn_qkv.bias attn_v:EW attn_v.bias:W ffn_down_exps:GEX ffn_down_shexp:?E "
     "ffn_gate_exps:EGX ffn_gate_inp:EX ffn_gate_inp_shexp:E ffn_gate_shexp:E? ffn_gate_up_exps:E?X "
     "ffn_up_exps:EGX ffn_up_shexp:E? nextn.eh_proj:?E nextn.embed_tokens:EV nextn.enorm:E nextn.hnorm:E "
     "nextn.shared_head_head:EV nextn.shared_head_norm:E output:EV post_attention_norm:E"},
    {"qwen3moe",
     ".attention.layer_norm_rms_epsilon",
     ".expert_feed_forward_length",
     "output_norm:E token_embd:EV",
     "attn_k:EW attn_k_norm:H attn_norm:E attn_output:QE attn_q:EQ attn_q_norm:H attn_v:EW ffn_down_exps:GEX "
     "ffn_gate_exps:EGX ffn_gate_inp:EX ffn_norm:E ffn_up_exps:EGX",
     "",
     "attn_k.bias:W attn_q.bias:Q attn_qkv:E? attn_qkv.bias attn_v.bias:W output:EV"},
    {"qwen3next",
     ".attention.layer_norm_rms_epsilon .ssm.conv_kernel .ssm.group_count .ssm.inner_size .ssm.state_size "
     ".ssm.time_step_rank",
     ".expert_feed_forward_length .expert_shared_feed_forward_length .full_attention_interval",
     "output_norm:E token_embd:EV",
     "",
     "attn_k:EK attn_k_norm:H attn_output:QE attn_q:E? attn_q_norm:H attn_v:EW | ssm_a ssm_ba:E? ssm_conv1d "
     "ssm_dt.bias ssm_norm ssm_out:?E",
     "attn_gate:E? attn_k.bias:K attn_norm:E attn_q.bias attn_qkv:E? attn_qkv.bias attn_v.bias:W ffn_down_exps:GEX "
     "ffn_down_shexp:?E ffn_gate_exps:EGX ffn_gate_inp:EX ffn_gate_inp_shexp:E ffn_gate_shexp:E? "
     "ffn_gate_up_exps:E?X ffn_up_exps:EGX ffn_up_shexp:E? nextn.eh_proj:?E nextn.embed_tokens:EV nextn.enorm:E "
     "nextn.hnorm:E nextn.shared_head_head:EV nextn.shared_head_norm:E output:EV post_attention_norm:E ssm_in:E?"},
    {"qwen3tts",
     ".attention.layer_norm_rms_epsilon .rope.dimension_sections",
     ".n_deepstack_layers",
     "output_norm:E token_embd:EV",
     "attn_k:EW attn_k_norm:H attn_norm:E attn_output:QE attn_q:EQ attn_q_norm:H attn_v:EW ffn_down:FE ffn_gate:EF "
     "ffn_norm:E ffn_up:EF",
     "",
     "attn_k.bias:W attn_q.bias:Q attn_qkv:E? attn_qkv.bias attn_v.bias:W cls.output:E? output output.bias"},
    {"qwen3vl",
     ".attention.layer_norm_rms_epsilon .rope.dimension_sections",
     ".n_deepstack_layers",
     "output_norm:E token_embd:EV",
     "attn_k:EW attn_k_norm:H attn_norm:E attn_output:QE attn_q:EQ attn_q_norm:H attn_v:EW ffn_down:FE ffn_gate:EF "
     "ffn_norm:E ffn_up:EF",
     "",
     "attn_k.bias:W attn_q.bias:Q attn_qkv:E? attn_qkv.bias attn_v.bias:W cls.output:E? output output.bias"},
    {"qwen3vlmoe",
     ".attention.layer_norm_rms_epsilon .rope.dimension_sections",
     ".expert_feed_forward_length .n_deepstack_layers",
     "output_norm:E token_embd:EV",
     "attn_k:EW attn_k_norm:H attn_norm:E attn_output:QE attn_q:EQ attn_q_norm:H attn_v:EW ffn_down_exps:GEX "
     "ffn_gate_exps:EGX ffn_gate_inp:EX ffn_norm:E ffn_up_exps:EGX",
     "",
     "attn_k.bias:W attn_q.bias:Q attn_qkv:E? attn_qkv.bias attn_v.bias:W output:EV"},
    {"qwen4exp",
     ".attention.indexer.head_count .attention.indexer.key_length .attention.indexer.top_k "
     ".attention.layer_norm_rms_epsilon .hyper_connection.count .hyper_connection.low_rank "
     ".rope.dimension_sections .ssm.conv_kernel .ssm.group_count .ssm.inner_size .ssm.state_size "
     ".ssm.time_step_rank",
     ".attention.compress_ratios .attention.recurrent_layers .embedding_length_per_layer_input "
     ".expert_feed_forward_length .expert_shared_feed_forward_length .full_attention_interval .ple.conv_kernel "
     ".ple.eos_token_id .ple.head_offsets .ple.head_vocab_sizes .ple.heads_per_ngram .ple.image_token_id "
     ".ple.layer_multipliers .ple.layers .ple.ngram_size",
     "",
     "",
     "",
     "attn_gate attn_gate.bias attn_k:EK attn_k.bias:K attn_k_norm:H attn_output:QE attn_q:E? attn_q.bias "
     "attn_q_norm:H attn_qkv attn_qkv.bias attn_qkv_gate attn_qkv_gate.bias attn_v:EW attn_v.bias:W "
     "ffn_down_exps:GEX ffn_down_shexp:?E ffn_gate_exps:EGX ffn_gate_inp:EX ffn_gate_inp_shexp:E ffn_gate_shexp:E? "
     "ffn_gate_up_exps:E?X ffn_up_exps:EGX ffn_up_shexp:E? hc_attn_down hc_attn_down.bias hc_attn_down_inject "
     "hc_attn_down_inject.bias hc_attn_inject hc_attn_inject.bias hc_attn_norm hc_attn_norm.bias hc_attn_up "
     "hc_ffn_down hc_ffn_down.bias hc_ffn_down_inject hc_ffn_down_inject.bias hc_ffn_inject hc_ffn_inject.bias "
     "hc_ffn_norm:E? hc_ffn_up indexer.k_norm indexer.k_proj:E? indexer.q_norm indexer.q_proj:E? nextn.eh_proj:?E "
     "nextn.enorm:E nextn.hc_head_down nextn.hc_head_norm:E? nextn.hc_head_up nextn.hnorm:E? output:EV "
     "output_hc_down output_hc_norm:E? output_hc_up per_layer_token_embd per_layer_token_embd.bias "
     "per_layer_token_embd.scale ple_conv1d ple_key:E? ple_norm_conv:E? ple_norm_key:E? ple_norm_query:E? "
     "ple_value:EE ssm_a ssm_alpha ssm_alpha.bias ssm_beta ssm_beta.bias ssm_beta_alpha ssm_beta_alpha.bias "
     "ssm_conv1d ssm_dt.bias ssm_norm ssm_out:?E token_embd:EV"},
    {"refact",
     ".attention.layer_norm_rms_epsilon",
     "",
     "output_norm:E token_embd:EV",
     "attn_k:EK attn_norm:E attn_output:QE attn_q:EQ attn_v:EW ffn_norm:E",
     "ffn_down:FE ffn_gate:EF ffn_up:EF | ffn_down_exps:FEX ffn_gate_inp:EX ffn_up_exps:EFX | ffn_down_shexp:?E "
     "ffn_gate_shexp:E? ffn_up_shexp:E?",
     "attn_k.bias:K attn_output.bias:E attn_q.bias:Q attn_qkv:EU attn_qkv.bias attn_v.bias:W ffn_down.bias:E "
     "ffn_gate.bias:F ffn_gate_exps:EFX ffn_up.bias:F output:EV rope_factors_long:R rope_factors_short:R "
     "rope_freqs:R"},
    {"ricursive",
     ".attention.layer_norm_rms_epsilon .attention.sliding_window",
     ".attention.rope_pattern .attention.sliding_window_pattern .embedding_scale .rope.freq_base_swa .swiglu_clamp",
     "output_norm:E token_embd:EV",
     "attn_k:EK attn_k_norm:H attn_norm:E attn_output:?E attn_q:E? attn_q_norm:H attn_v:EW ffn_down:FE ffn_gate:EF "
     "ffn_norm:E ffn_up:EF post_attention_norm:E post_ffw_norm:E",
     "",
     "attn_gate:E? attn_vres_lambda output:EV"},
    {"rnd1",
     ".attention.layer_norm_rms_epsilon",
     ".expert_feed_forward_length",
     "output_norm:E token_embd:EV",
     "attn_k:EW attn_k_norm:H attn_norm:E attn_output:QE attn_q:EQ attn_q_norm:H attn_v:EW ffn_down_exps:GEX "
     "ffn_gate_exps:EGX ffn_gate_inp:EX ffn_norm:E ffn_up_exps:EGX",
     "",
     "attn_k.bias:W attn_q.bias:Q attn_qkv:E? attn_qkv.bias attn_v.bias:W output:EV"},
    {"rwkv6",
     ".time_decay_extra_dim .time_mix_extra_dim .wkv.head_size",
     ".attention.layer_norm_epsilon .attention.layer_norm_rms_epsilon .rescale_every_n_layers .token_shift_count",
     "output:EV output_norm:E output_norm.bias:E token_embd:EV",
     "attn_norm:E attn_norm.bias:E attn_norm_2:E attn_norm_2.bias:E channel_mix_key:E? channel_mix_lerp_k:E?? "
     "channel_mix_lerp_r:E?? channel_mix_receptance:EE channel_mix_value:?E time_mix_decay:E time_mix_decay_w1:E? "
     "time_mix_decay_w2 time_mix_first time_mix_gate:?E time_mix_key:?E time_mix_lerp_x:E?? time_mix_ln:E "
     "time_mix_ln.bias:E time_mix_output:E? time_mix_receptance:?E time_mix_value:?E time_mix_w1:E? "
     "time_mix_w2:?E?",
     "",
     "time_mix_lerp_fused:E??? time_mix_lerp_g:E?? time_mix_lerp_k:E?? time_mix_lerp_r:E?? time_mix_lerp_v:E?? "
     "time_mix_lerp_w:E?? token_embd_norm token_embd_norm.bias"},
    {"rwkv6qwen2",
     ".time_decay_extra_dim .time_mix_extra_dim .wkv.head_size",
     ".attention.layer_norm_epsilon .attention.layer_norm_rms_epsilon .rescale_every_n_layers .token_shift_count",
     "output:EV output_norm:E token_embd:EV",
     "attn_norm:E ffn_down:FE ffn_gate:EF ffn_norm:E ffn_up:EF time_mix_decay:E time_mix_decay_w1:E? "
     "time_mix_decay_w2 time_mix_gate:?E time_mix_key:E? time_mix_lerp_fused:E??? time_mix_lerp_x:E?? "
     "time_mix_output:E? time_mix_receptance:?E time_mix_value:E? time_mix_w1:E? time_mix_w2:?E?",
     "",
     "output_norm.bias:E time_mix_first time_mix_key.bias time_mix_receptance.bias time_mix_value.bias"},
    {"rwkv7",
     ".attention.decay_lora_rank .attention.iclr_lora_rank .attention.value_residual_mix_lora_rank .wkv.head_size",
     ".attention.gate_lora_rank .attention.layer_norm_epsilon .attention.layer_norm_rms_epsilon .token_shift_count",
     "output:EV output_norm:E output_norm.bias:E token_embd:EV",
     "attn_norm:E attn_norm.bias:E attn_norm_2:E attn_norm_2.bias:E channel_mix_key:E? channel_mix_lerp_k:E?? "
     "channel_mix_value:?E time_mix_a0:E time_mix_a1:E? time_mix_a2:?E time_mix_g1:E? time_mix_g2:?E time_mix_k_a "
     "time_mix_k_k time_mix_key:?E time_mix_lerp_fused:E??? time_mix_ln:E time_mix_ln.bias:E time_mix_output:E? "
     "time_mix_r_k time_mix_receptance:?E time_mix_value:?E time_mix_w0:E time_mix_w1:E? time_mix_w2:?E",
     "",
     "time_mix_v0:E time_mix_v1:E? time_mix_v2:?E token_embd_norm token_embd_norm.bias"},
    {"seed_oss",
     ".attention.layer_norm_rms_epsilon",
     "",
     "output_norm:E token_embd:EV",
     "attn_k:E? attn_norm:E attn_output:?E attn_q:E? attn_v:E? ffn_down:FE ffn_gate:EF ffn_up:EF "
     "post_attention_norm:E",
     "",
     "attn_k.bias attn_q.bias attn_qkv:E? attn_qkv.bias attn_v.bias output:EV"},
    {"sensenova_u1",
     ".attention.layer_norm_rms_epsilon .rope.freq_base_spatial",
     "",
     "output_norm:E token_embd:EV",
     "attn_k:EW attn_k_norm:H attn_norm:E attn_output:QE attn_q:EQ attn_q_norm:H attn_v:EW ffn_down:FE ffn_gate:EF "
     "ffn_norm:E ffn_up:EF",
     "",
     "attn_k.bias:W attn_q.bias:Q attn_qkv:E? attn_qkv.bias attn_v.bias:W output:EV"},
    {"smallthinker",
     ".attention.layer_norm_rms_epsilon",
     ".attention.sliding_window .expert_feed_forward_length .expert_gating_func .rope.freq_base_swa",
     "output_norm:E token_embd:EV",
     "attn_k:EW attn_norm:E attn_output:QE attn_q:EQ attn_v:EW ffn_down_exps:GEX ffn_gate_exps:EGX ffn_gate_inp:EX "
     "ffn_norm:E ffn_up_exps:EGX",
     "",
     "attn_k.bias:W attn_q.bias:Q attn_qkv:E? attn_qkv.bias attn_v.bias:W output:EV"},
    {"smollm3",
     ".attention.layer_norm_rms_epsilon",
     "",
     "output_norm:E token_embd:EV",
     "attn_k:EK attn_norm:E attn_output:QE attn_q:EQ attn_v:EW ffn_down:FE ffn_gate:EF ffn_norm:E ffn_up:EF",
     "",
     "attn_k.bias:K attn_q.bias:Q attn_qkv:EU attn_qkv.bias attn_v.bias:W output:EV"},
    {"spark2_5",
     ".attention.layer_norm_rms_epsilon .attention.sliding_window .attention.sliding_window_pattern",
     ".rope.freq_base_swa",
     "output_norm:E token_embd:EV",
     "attn_gate:E? attn_k:E? attn_norm:E attn_output:?E attn_q:E? attn_v:E? ffn_down:FE ffn_gate:EF ffn_norm:E "
     "ffn_up:EF",
     "",
     "attn_k.bias attn_q.bias attn_qkv:E? attn_qkv.bias attn_v.bias output:EV"},
    {"stablelm",
     ".attention.layer_norm_epsilon",
     "",
     "output:EV output_norm:E output_norm.bias:E token_embd:EV",
     "attn_k:EW attn_norm:E attn_norm.bias:E attn_output:EE attn_q:EE attn_v:EW ffn_down:FE ffn_gate:EF ffn_up:EF",
     "",
     "attn_k.bias:W attn_k_norm:H? attn_q.bias:E attn_q_norm:H? attn_qkv:E? attn_qkv.bias attn_v.bias:W ffn_norm:E "
     "ffn_norm.bias:E"},
    {"starcoder",
     ".attention.layer_norm_epsilon",
     "",
     "output_norm:E output_norm.bias:E position_embd:EC token_embd:EV",
     "attn_norm:E attn_norm.bias:E attn_output:EE attn_output.bias:E attn_qkv:ET attn_qkv.bias:T ffn_down:FE "
     "ffn_down.bias:E ffn_norm:E ffn_norm.bias:E ffn_up:EF ffn_up.bias:F",
     "",
     "output:EV"},
    {"starcoder2",
     ".attention.layer_norm_epsilon",
     "",
     "output_norm:E output_norm.bias:E token_embd:EV",
     "attn_k:EW attn_norm:E attn_norm.bias:E attn_output:EE attn_output.bias:E attn_q:EE attn_v:EW ffn_down:FE "
     "ffn_down.bias:E ffn_norm:E ffn_norm.bias:E ffn_up:EF ffn_up.bias:F",
     "",
     "attn_k.bias:W attn_q.bias:E attn_qkv:E? attn_qkv.bias attn_v.bias:W output:EV"},
    {"step35",
     ".attention.layer_norm_rms_epsilon .attention.sliding_window .attention.sliding_window_pattern "
     ".expert_feed_forward_length",
     ".expert_gating_func .expert_shared_feed_forward_length .expert_weights_norm .expert_weights_scale "
     ".rope.freq_base_swa .swiglu_clamp_exp .swiglu_clamp_shexp",
     "output:EV output_norm:E token_embd:EV",
     "",
     "",
     "attn_gate:E? attn_k:E? attn_k.bias attn_k_norm:H attn_norm:E attn_output:?E attn_q:E? attn_q.bias "
     "attn_q_norm:H attn_qkv:E? attn_qkv.bias attn_v:E? attn_v.bias exp_probs_b.bias:X ffn_down:FE "
     "ffn_down_exps:GEX ffn_down_shexp:?E ffn_gate:EF ffn_gate_exps:EGX ffn_gate_inp:EX ffn_gate_shexp:E? "
     "ffn_norm:E ffn_up:EF ffn_up_exps:EGX ffn_up_shexp:E? nextn.eh_proj:?E nextn.embed_tokens:EV nextn.enorm:E "
     "nextn.hnorm:E nextn.shared_head_head:EV nextn.shared_head_norm:E rope_factors_long rope_factors_short "
     "rope_freqs"},
    {"t5",
     ".attention.layer_norm_rms_epsilon .attention.relative_buckets_count",
     ".decoder_block_count .decoder_start_token_id",
     "dec.output_norm:E enc.output_norm:E token_embd:EV",
     "",
     "",
     "dec.blk.#.attn_k:EK dec.blk.#.attn_norm:E dec.blk.#.attn_o:WE dec.blk.#.attn_q:EK dec.blk.#.attn_rel_b "
     "dec.blk.#.attn_v:EW dec.blk.#.cross_attn_k:EK dec.blk.#.cross_attn_norm:E dec.blk.#.cross_attn_o:WE "
     "dec.blk.#.cross_attn_q:EK dec.blk.#.cross_attn_rel_b dec.blk.#.cross_attn_v:EW dec.blk.#.ffn_down:FE "
     "dec.blk.#.ffn_gate:EF dec.blk.#.ffn_norm:E dec.blk.#.ffn_up:EF enc.blk.#.attn_k:EK enc.blk.#.attn_norm:E "
     "enc.blk.#.attn_o:WE enc.blk.#.attn_q:EK enc.blk.#.attn_rel_b enc.blk.#.attn_v:EW enc.blk.#.ffn_down:FE "
     "enc.blk.#.ffn_gate:EF enc.blk.#.ffn_norm:E enc.blk.#.ffn_up:EF output:EV"},
    {"t5encoder",
     ".attention.layer_norm_rms_epsilon .attention.relative_buckets_count",
     "",
     "enc.output_norm:E token_embd:EV",
     "",
     "",
     "enc.blk.#.attn_k:EK enc.blk.#.attn_norm:E enc.blk.#.attn_o:WE enc.blk.#.attn_q:EK enc.blk.#.attn_rel_b "
     "enc.blk.#.attn_v:EW enc.blk.#.ffn_down:FE enc.blk.#.ffn_gate:EF enc.blk.#.ffn_norm:E enc.blk.#.ffn_up:EF "
     "output:EV"},
    {"talkie",
     ".attention.layer_norm_rms_epsilon .logit_scale",
     "",
     "output:EV token_embd:EV",
     "attn_k:EW attn_output:QE attn_q:EQ attn_q_norm attn_v:EW ffn_down:FE ffn_gate:EF ffn_up:EF "
     "layer_output_scale",
     "",
     "attn_k.bias:W attn_q.bias:Q attn_qkv:E? attn_qkv.bias attn_v.bias:W"},
    {"tiny-voca",
     ".attention.layer_norm_epsilon",
     "",
     "output_norm:E output_norm.bias:E token_embd:EV",
     "attn_k:EW attn_norm:E attn_norm.bias:E attn_output:EE attn_output.bias:E attn_q:EE attn_v:EW ffn_down:FE "
     "ffn_down.bias:E ffn_norm:E ffn_norm.bias:E ffn_up:EF ffn_up.bias:F ssm_conv1d:?E ssm_conv1d.bias:E",
     "",
     "attn_k.bias:W attn_q.bias:E attn_qkv:E? attn_qkv.bias attn_v.bias:W"},
    {"vllm-decision2",
     ".attention.layer_norm_epsilon",
     "",
     "decision.key decision.option_mlp:E? decision.option_mlp.bias decision.option_norm:E "
     "decision.option_norm.bias:E decision.query:E? decision.query_mlp:E? decision.query_norm:E "
     "decision.query_norm.bias:E decision.scorer_out",
     "",
     "",
     "attn_k attn_k.bias attn_k_norm attn_k_norm.bias attn_norm attn_norm.bias attn_output attn_output.bias attn_q "
     "attn_q.bias attn_q_norm attn_q_norm.bias attn_qkv attn_qkv.bias attn_v attn_v.bias cls.output "
     "cls.output.bias decision.key.bias dense_2 dense_2.bias ffn_down ffn_down.bias ffn_gate ffn_gate.bias "
     "ffn_norm ffn_norm.bias ffn_up ffn_up.bias output output.bias output_norm output_norm.bias token_embd "
     "token_embd.bias"},
    {"wavtokenizer-dec",
     ".attention.group_norm_epsilon .attention.group_norm_groups .attention.layer_norm_epsilon",
     "",
     "output output.bias output_norm output_norm.bias token_embd:?V",
     "",
     "",
     "conv1d conv1d.bias convnext.#.dw convnext.#.dw.bias convnext.#.gamma convnext.#.norm convnext.#.norm.bias "
     "convnext.#.pw1:?F convnext.#.pw1.bias:F convnext.#.pw2:F? convnext.#.pw2.bias posnet.#.attn_k "
     "posnet.#.attn_k.bias posnet.#.attn_norm posnet.#.attn_norm.bias posnet.#.attn_output "
     "posnet.#.attn_output.bias posnet.#.attn_q posnet.#.attn_q.bias posnet.#.attn_v posnet.#.attn_v.bias "
     "posnet.#.conv1 posnet.#.conv1.bias posnet.#.conv2 posnet.#.conv2.bias posnet.#.norm1 posnet.#.norm1.bias "
     "posnet.#.norm2 posnet.#.norm2.bias token_embd_norm token_embd_norm.bias"},
    {"xing4_0",
     ".attention.kv_lora_rank .attention.layer_norm_rms_epsilon .attention.q_lora_rank .expert_feed_forward_length "
     ".expert_shared_count .hyper_connection.count .hyper_connection.epsilon .hyper_connection.sinkhorn_iterations",
     ".attention.key_length_mla .attention.value_length_mla .expert_gating_func .expert_weights_norm "
     ".expert_weights_scale .leading_dense_block_count .rope.scaling.yarn_log_multiplier .vocab_size",
     "output_norm:E token_embd:EV",
     "attn_k_b attn_kv_a_mqa:E? attn_kv_a_norm attn_norm:E attn_output:?E attn_q_a:E? attn_q_a_norm attn_q_b "
     "attn_v_b ffn_norm:E",
     "ffn_down:FE ffn_gate:EF ffn_up:EF | ffn_down_exps:GEX ffn_down_shexp:?E ffn_gate_exps:EGX ffn_gate_inp:EX "
     "ffn_gate_shexp:E? ffn_up_exps:EGX ffn_up_shexp:E? | hc_attn_base hc_attn_fn hc_attn_scale hc_ffn_base "
     "hc_ffn_fn hc_ffn_scale | nextn.eh_proj:?E nextn.enorm:E nextn.hnorm:E",
     "exp_probs_b.bias:X ffn_gate_up_exps:E?X nextn.embed_tokens:EV nextn.shared_head_head:EV "
     "nextn.shared_head_norm:E output:EV"},
    {"xverse",
     ".attention.layer_norm_rms_epsilon",
     "",
     "output:EV output_norm:E token_embd:EV",
     "attn_k:EW attn_norm:E attn_output:EE attn_q:EE attn_v:EW ffn_down:FE ffn_gate:EF ffn_norm:E ffn_up:EF",
     "",
     "attn_k.bias:W attn_q.bias:E attn_qkv:E? attn_qkv.bias attn_v.bias:W"},
    {"zaya1",
     ".attention.layer_norm_rms_epsilon .expert_feed_forward_length .router_hidden_size .ssm.conv_kernel",
     "",
     "output_norm:E token_embd:EV",
     "attn_k:E? attn_norm:E attn_output:?E attn_q:E? attn_res_scale_hs:E attn_resid_scale:E "
     "attn_resid_scale.bias:E attn_v:EW cca_conv_grp cca_conv_grp.bias cca_temp exp_probs_b.bias ffn_down_exps:GEX "
     "ffn_gate_inp:E? ffn_gate_inp.bias ffn_gate_up_exps:E?X ffn_norm:E ffn_res_scale_hs:E ffn_resid_scale:E "
     "ffn_resid_scale.bias:E ffn_router_fc1 ffn_router_fc1.bias ffn_router_fc2 ffn_router_fc2.bias ffn_router_norm "
     "ffn_router_out ssm_conv1d ssm_conv1d.bias",
     "",
     "attn_k.bias attn_q.bias attn_qkv:E? attn_qkv.bias attn_v.bias:W ffn_router_eda output:EV res_scale_in "
     "res_scale_in.bias"},
    {"zonos3",
     ".attention.layer_norm_rms_epsilon .expert_feed_forward_length .leading_dense_block_count .moe_latent_size "
     ".ssm.conv_kernel .ssm.group_count .ssm.inner_size .ssm.state_size .ssm.time_step_rank",
     ".attention.recurrent_layers .full_attention_interval",
     "output_norm:E output_res_score:E token_embd:EV",
     "attn_norm:E attn_res_score:E ffn_norm:E ffn_res_score:E",
     "attn_k:EK attn_output:QE attn_q:EQ attn_q_norm:H? attn_v:EW | exp_probs_b.bias:X ffn_down_exps:G?X "
     "ffn_gate_exps:?GX ffn_gate_inp:EX ffn_latent_down:E? ffn_latent_up:?E ffn_up_exps:?GX | ffn_down:FE "
     "ffn_gate:EF ffn_up:EF | ssm_a ssm_alpha:E? ssm_beta:E? ssm_conv1d ssm_dt.bias ssm_norm ssm_out:?E",
     "attn_gate:E? attn_k.bias:K attn_q.bias:Q attn_qkv:E? attn_qkv.bias attn_v.bias:W"},
};

constexpr KeyRow keys[] = {
    {".activation.situ_beta", ValueType::Float32, false, false},
    {".activation.situ_linear_beta", ValueType::Float32, false, false},
    {".adapters.count", ValueType::UInt32, false, false},
    {".adapters.lora_rank", ValueType::UInt32, false, false},
    {".adapters.router_gain", ValueType::Float32, false, false},
    {".altup.active_idx", ValueType::UInt32, false, false},
    {".altup.num_inputs", ValueType::UInt32, false, false},
    {".attention.causal", ValueType::Bool, true, false},
    {".attention.clamp_kqv", ValueType::Float32, false, false},
    {".attention.compress_rope_freq_base", ValueType::Float32, false, false},
    {".attention.decay_lora_rank", ValueType::UInt32, false, false},
    {".attention.gate_lora_rank", ValueType::UInt32, false, false},
    {".attention.group_norm_epsilon", ValueType::Float32, false, false},
    {".attention.group_norm_groups", ValueType::UInt32, false, false},
    {".attention.head_count", ValueType::UInt32, true, true},
    {".attention.head_count_kv", ValueType::UInt32, true, true},
    {".attention.iclr_lora_rank", ValueType::UInt32, false, false},
    {".attention.indexer.block_size", ValueType::UInt32, false, false},
    {".attention.indexer.candidate_block_size", ValueType::UInt32, false, false},
    {".attention.indexer.candidate_source_layer", ValueType::Int32, false, false},
    {".attention.indexer.candidate_top_k_blocks", ValueType::UInt32, false, false},
    {".attention.indexer.head_count", ValueType::UInt32, false, false},
    {".attention.indexer.key_length", ValueType::UInt32, false, false},
    {".attention.indexer.kpool", ValueType::UInt32, false, false},
    {".attention.indexer.kpool_select_tail", ValueType::Bool, false, false},
    {".attention.indexer.local_blocks", ValueType::UInt32, false, false},
    {".attention.indexer.top_k", ValueType::UInt32, false, false},
    {".attention.key_length", ValueType::UInt32, true, false},
    {".attention.key_length_mla", ValueType::UInt32, false, false},
    {".attention.key_length_mla_swa", ValueType::UInt32, false, false},
    {".attention.key_length_swa", ValueType::UInt32, true, false},
    {".attention.kv_lora_rank", ValueType::UInt32, false, false},
    {".attention.kv_lora_rank_swa", ValueType::UInt32, false, false},
    {".attention.layer_norm_epsilon", ValueType::Float32, false, false},
    {".attention.layer_norm_rms_epsilon", ValueType::Float32, false, false},
    {".attention.log_scale_alpha", ValueType::Float32, false, false},
    {".attention.log_scale_floor", ValueType::UInt32, false, false},
    {".attention.max_alibi_bias", ValueType::Float32, false, false},
    {".attention.output_group_count", ValueType::UInt32, false, false},
    {".attention.output_lora_rank", ValueType::UInt32, false, false},
    {".attention.output_scale", ValueType::Float32, false, false},
    {".attention.pass_lora_rank", ValueType::UInt32, false, false},
    {".attention.q_lora_rank", ValueType::UInt32, false, false},
    {".attention.qk_clip", ValueType::Float32, false, false},
    {".attention.relative_buckets_count", ValueType::UInt32, false, false},
    {".attention.relative_clip", ValueType::Float32, false, false},
    {".attention.relative_extent", ValueType::UInt32, false, false},
    {".attention.relative_length", ValueType::UInt32, false, false},
    {".attention.scale", ValueType::Float32, false, false},
    {".attention.shared_kv_layers", ValueType::UInt32, false, false},
    {".attention.sliding_window", ValueType::UInt32, false, false},
    {".attention.sliding_window_pattern", ValueType::UInt32, false, true},
    {".attention.temperature_length", ValueType::UInt32, false, false},
    {".attention.temperature_scale", ValueType::Float32, false, false},
    {".attention.value_expert_count", ValueType::UInt32, false, false},
    {".attention.value_expert_used_count", ValueType::UInt32, false, false},
    {".attention.value_length", ValueType::UInt32, true, false},
    {".attention.value_length_mla", ValueType::UInt32, false, false},
    {".attention.value_length_mla_swa", ValueType::UInt32, false, false},
    {".attention.value_length_swa", ValueType::UInt32, true, false},
    {".attention.value_residual_mix_lora_rank", ValueType::UInt32, false, false},
    {".attention.value_scale", ValueType::Float32, false, false},
    {".attention.xsa_epsilon", ValueType::Float32, false, false},
    {".attn_logit_softcapping", ValueType::Float32, false, false},
    {".attn_res.block_size", ValueType::UInt32, false, false},
    {".block_count", ValueType::UInt32, true, false},
    {".block_size", ValueType::UInt32, false, false},
    {".classifier.activation", ValueType::String, true, false},
    {".classifier.pooling_type", ValueType::UInt32, true, false},
    {".classifier_free_guidance", ValueType::Bool, true, false},
    {".context_length", ValueType::UInt32, true, false},
    {".conv_group_size", ValueType::UInt32, false, false},
    {".conv_kernel_size", ValueType::UInt32, false, false},
    {".convnext.block_count", ValueType::UInt32, true, false},
    {".convnext.embedding_length", ValueType::UInt32, true, false},
    {".decision.block_count", ValueType::UInt32, false, false},
    {".decision.head_count", ValueType::UInt32, false, false},
    {".decision.max_head_tokens", ValueType::UInt32, false, false},
    {".decision.routing_block_count", ValueType::UInt32, false, false},
    {".decision.type", ValueType::String, false, false},
    {".decoder_block_count", ValueType::UInt32, false, false},
    {".decoder_start_token_id", ValueType::UInt32, false, false},
    {".embedding_length", ValueType::UInt32, true, false},
    {".embedding_length_out", ValueType::UInt32, true, false},
    {".embedding_length_per_layer_input", ValueType::UInt32, false, false},
    {".embedding_scale", ValueType::Float32, false, false},
    {".engram.pad_token_id", ValueType::UInt32, false, false},
    {".expert_chunk_feed_forward_length", ValueType::UInt32, false, false},
    {".expert_count", ValueType::UInt32, true, false},
    {".expert_feed_forward_length", ValueType::UInt32, false, true},
    {".expert_gating_func", ValueType::UInt32, false, false},
    {".expert_group_count", ValueType::UInt32, true, false},
    {".expert_group_scale", ValueType::Float32, false, false},
    {".expert_group_used_count", ValueType::UInt32, true, false},
    {".expert_latent_length", ValueType::UInt32, false, false},
    {".expert_shared_count", ValueType::UInt32, false, false},
    {".expert_shared_feed_forward_length", ValueType::UInt32, false, false},
    {".expert_used_count", ValueType::UInt32, true, true},
    {".expert_weights_norm", ValueType::Bool, false, false},
    {".expert_weights_scale", ValueType::Float32, false, false},
    {".experts_per_group", ValueType::UInt32, false, false},
    {".features_length", ValueType::UInt32, true, false},
    {".feed_forward_length", ValueType::UInt32, true, true},
    {".final_logit_softcapping", ValueType::Float32, false, false},
    {".full_attention_interval", ValueType::UInt32, false, false},
    {".has_confidence_head", ValueType::Bool, false, false},
    {".hash_layer_count", ValueType::UInt32, false, false},
    {".hidden_activation", ValueType::String, false, false},
    {".hrm.h_cycles", ValueType::UInt32, false, false},
    {".hrm.l_cycles", ValueType::UInt32, false, false},
    {".hrm.layers_per_stack", ValueType::UInt32, false, false},
    {".hrm.prefix_lm", ValueType::Bool, false, false},
    {".hyper_connection.count", ValueType::UInt32, false, false},
    {".hyper_connection.epsilon", ValueType::Float32, false, false},
    {".hyper_connection.low_rank", ValueType::UInt32, false, false},
    {".hyper_connection.magnitude", ValueType::Float32, false, false},
    {".hyper_connection.single_pass", ValueType::Bool, false, false},
    {".hyper_connection.sinkhorn_iterations", ValueType::UInt32, false, false},
    {".interleave_moe_layer_step", ValueType::UInt32, false, false},
    {".kda.gate_lower_bound", ValueType::Float32, false, false},
    {".kda.head_dim", ValueType::UInt32, false, false},
    {".kda.safe_gate", ValueType::Bool, false, false},
    {".leading_dense_block_count", ValueType::UInt32, false, false},
    {".logit_scale", ValueType::Float32, false, false},
    {".loop.count", ValueType::UInt32, false, false},
    {".loop.end", ValueType::UInt32, false, false},
    {".loop.gate_rank", ValueType::UInt32, false, false},
    {".loop.start", ValueType::UInt32, false, false},
    {".loop.varying", ValueType::Bool, false, false},
    {".metis.continuation_logit_limit", ValueType::Float32, false, false},
    {".metis.memory_length", ValueType::UInt32, false, false},
    {".metis.pass_count", ValueType::UInt32, false, false},
    {".metis.route_length", ValueType::UInt32, false, false},
    {".moe_every_n_layers", ValueType::UInt32, false, false},
    {".moe_latent_size", ValueType::UInt32, false, false},
    {".mudd.feed_forward_length", ValueType::UInt32, false, false},
    {".mudd.tap_count", ValueType::UInt32, false, false},
    {".n_deepstack_layers", ValueType::UInt32, false, false},
    {".nextn_predict_layers", ValueType::UInt32, false, false},
    {".norm_before_fc", ValueType::Bool, false, false},
    {".norm_before_residual", ValueType::Bool, false, false},
    {".num_loops", ValueType::UInt32, false, false},
    {".ple.conv_kernel", ValueType::UInt32, false, false},
    {".ple.eos_token_id", ValueType::UInt32, false, false},
    {".ple.heads_per_ngram", ValueType::UInt32, false, false},
    {".ple.image_token_id", ValueType::UInt32, false, false},
    {".ple.ngram_size", ValueType::UInt32, false, false},
    {".pooling_type", ValueType::UInt32, true, false},
    {".posnet.block_count", ValueType::UInt32, true, false},
    {".posnet.embedding_length", ValueType::UInt32, true, false},
    {".post_norm_epsilon", ValueType::Float32, false, false},
    {".realtime_delay_tokens", ValueType::UInt32, false, false},
    {".rescale_every_n_layers", ValueType::UInt32, false, false},
    {".residual_scale", ValueType::Float32, false, false},
    {".rope.dimension_count", ValueType::UInt32, true, false},
    {".rope.dimension_count_swa", ValueType::UInt32, true, false},
    {".rope.freq_base", ValueType::Float32, true, false},
    {".rope.freq_base_spatial", ValueType::Float32, false, false},
    {".rope.freq_base_swa", ValueType::Float32, false, false},
    {".rope.scaling.alpha", ValueType::Float32, true, false},
    {".rope.scaling.attn_factor", ValueType::Float32, true, false},
    {".rope.scaling.factor", ValueType::Float32, true, false},
    {".rope.scaling.finetuned", ValueType::Bool, true, false},
    {".rope.scaling.original_context_length", ValueType::UInt32, true, false},
    {".rope.scaling.type", ValueType::String, true, false},
    {".rope.scaling.yarn_attn_factor", ValueType::Float32, false, false},
    {".rope.scaling.yarn_beta_fast", ValueType::Float32, false, false},
    {".rope.scaling.yarn_beta_slow", ValueType::Float32, false, false},
    {".rope.scaling.yarn_ext_factor", ValueType::Float32, false, false},
    {".rope.scaling.yarn_log_multiplier", ValueType::Float32, false, false},
    {".rope.scaling.yarn_truncate", ValueType::Bool, false, false},
    {".rope.section_order", ValueType::String, true, false},
    {".router_hidden_size", ValueType::UInt32, false, false},
    {".router_logit_softcapping", ValueType::Float32, false, false},
    {".sample_from_anchor", ValueType::Bool, false, false},
    {".selector_rank", ValueType::UInt32, false, false},
    {".selector_top_k", ValueType::UInt32, false, false},
    {".shortconv.l_cache", ValueType::UInt32, false, false},
    {".skip_loop_final_norm", ValueType::Bool, false, false},
    {".ssm.conv_kernel", ValueType::UInt32, false, false},
    {".ssm.dt_b_c_rms", ValueType::Bool, false, false},
    {".ssm.group_count", ValueType::UInt32, false, false},
    {".ssm.inner_size", ValueType::UInt32, false, false},
    {".ssm.norm_epsilon", ValueType::Float32, false, false},
    {".ssm.state_size", ValueType::UInt32, false, false},
    {".ssm.time_step_rank", ValueType::UInt32, false, false},
    {".swin_norm", ValueType::Bool, false, false},
    {".target_hidden_size", ValueType::UInt32, false, false},
    {".tensor_data_layout", ValueType::String, false, false},
    {".time_decay_extra_dim", ValueType::UInt32, false, false},
    {".time_mix_extra_dim", ValueType::UInt32, false, false},
    {".token_shift_count", ValueType::UInt32, false, false},
    {".use_parallel_residual", ValueType::Bool, false, false},
    {".vocab_size", ValueType::UInt32, true, false},
    {".vocab_size_unpadded", ValueType::UInt32, false, false},
    {".wkv.head_size", ValueType::UInt32, false, false},
    {"clip.audio.attention.head_count", ValueType::UInt32, true, false},
    {"clip.audio.attention.head_count_kv", ValueType::UInt32, true, false},
    {"clip.audio.attention.head_dim", ValueType::UInt32, true, false},
    {"clip.audio.attention.layer_norm_epsilon", ValueType::Float32, true, false},
    {"clip.audio.block_count", ValueType::UInt32, true, false},
    {"clip.audio.chunk_size", ValueType::UInt32, true, false},
    {"clip.audio.conv_kernel_size", ValueType::UInt32, true, false},
    {"clip.audio.embedding_length", ValueType::UInt32, true, false},
    {"clip.audio.feed_forward_length", ValueType::UInt32, true, false},
    {"clip.audio.local_block_count", ValueType::UInt32, true, false},
    {"clip.audio.local_group_size", ValueType::UInt32, true, false},
    {"clip.audio.max_pos_emb", ValueType::UInt32, true, false},
    {"clip.audio.num_mel_bins", ValueType::UInt32, true, false},
    {"clip.audio.projection_dim", ValueType::UInt32, true, false},
    {"clip.audio.projector.downsample_rate", ValueType::UInt32, true, false},
    {"clip.audio.projector.head_count", ValueType::UInt32, true, false},
    {"clip.audio.projector.stack_factor", ValueType::UInt32, true, false},
    {"clip.audio.projector.window_size", ValueType::UInt32, true, false},
    {"clip.audio.projector_type", ValueType::String, true, false},
    {"clip.audio.rope_dims", ValueType::UInt32, true, false},
    {"clip.audio.rvq.num_quantizers", ValueType::UInt32, true, false},
    {"clip.audio.spk.block_count", ValueType::UInt32, true, false},
    {"clip.audio.spk.head_count", ValueType::UInt32, true, false},
    {"clip.audio.subsampling_factor", ValueType::UInt32, true, false},
    {"clip.audio.window_size", ValueType::UInt32, true, false},
    {"clip.gen.audio.attention.head_count", ValueType::UInt32, true, false},
    {"clip.gen.audio.attention.head_count_kv", ValueType::UInt32, true, false},
    {"clip.gen.audio.attention.layer_norm_epsilon", ValueType::Float32, true, false},
    {"clip.gen.audio.block_count", ValueType::UInt32, true, false},
    {"clip.gen.audio.default_voice", ValueType::String, true, false},
    {"clip.gen.audio.embedding_length", ValueType::UInt32, true, false},
    {"clip.gen.audio.feed_forward_length", ValueType::UInt32, true, false},
    {"clip.gen.audio.model_variant", ValueType::String, true, false},
    {"clip.gen.audio.projection_dim", ValueType::UInt32, true, false},
    {"clip.gen.audio.projector_type", ValueType::String, true, false},
    {"clip.gen.audio.sampling.penalty_last_n", ValueType::Int32, true, false},
    {"clip.gen.audio.sampling.penalty_repeat", ValueType::Float32, true, false},
    {"clip.gen.audio.sampling.temp", ValueType::Float32, true, false},
    {"clip.gen.audio.sampling.top_k", ValueType::Int32, true, false},
    {"clip.has_audio_encoder", ValueType::Bool, true, false},
    {"clip.has_gen_audio_encoder", ValueType::Bool, true, false},
    {"clip.has_vision_encoder", ValueType::Bool, true, false},
    {"clip.projector_type", ValueType::String, true, false},
    {"clip.use_gelu", ValueType::Bool, true, false},
    {"clip.use_silu", ValueType::Bool, true, false},
    {"clip.vision.attention.head_count", ValueType::UInt32, true, false},
    {"clip.vision.attention.head_count_kv", ValueType::UInt32, true, false},
    {"clip.vision.attention.head_dim", ValueType::UInt32, true, false},
    {"clip.vision.attention.layer_norm_epsilon", ValueType::Float32, true, false},
    {"clip.vision.block_count", ValueType::UInt32, true, false},
    {"clip.vision.embedding_length", ValueType::UInt32, true, false},
    {"clip.vision.expert_used_count", ValueType::UInt32, true, false},
    {"clip.vision.feed_forward_length", ValueType::UInt32, true, false},
    {"clip.vision.image_max_pixels", ValueType::UInt32, true, false},
    {"clip.vision.image_min_pixels", ValueType::UInt32, true, false},
    {"clip.vision.image_resize_algo", ValueType::String, true, false},
    {"clip.vision.image_size", ValueType::UInt32, true, false},
    {"clip.vision.max_slice_nums", ValueType::UInt32, true, false},
    {"clip.vision.n_wa_pattern", ValueType::UInt32, true, false},
    {"clip.vision.patch_size", ValueType::UInt32, true, false},
    {"clip.vision.preproc_image_size", ValueType::UInt32, true, false},
    {"clip.vision.preproc_max_pixels_tolerance", ValueType::Float32, true, false},
    {"clip.vision.preproc_max_tiles", ValueType::UInt32, true, false},
    {"clip.vision.preproc_min_tiles", ValueType::UInt32, true, false},
    {"clip.vision.preproc_tile_size", ValueType::UInt32, true, false},
    {"clip.vision.projection_dim", ValueType::UInt32, true, false},
    {"clip.vision.projector.query_side", ValueType::UInt32, true, false},
    {"clip.vision.projector.scale_factor", ValueType::UInt32, true, false},
    {"clip.vision.projector.window_side", ValueType::UInt32, true, false},
    {"clip.vision.projector_type", ValueType::String, true, false},
    {"clip.vision.sam.block_count", ValueType::UInt32, true, false},
    {"clip.vision.sam.embedding_length", ValueType::UInt32, true, false},
    {"clip.vision.sam.head_count", ValueType::UInt32, true, false},
    {"clip.vision.spatial_merge_size", ValueType::UInt32, true, false},
    {"clip.vision.swiglu_clamp", ValueType::Float32, true, false},
    {"clip.vision.window_size", ValueType::UInt32, true, false},
    {"diffusion.shift_logits", ValueType::Bool, false, false},
    {"general.alignment", ValueType::UInt32, false, false},
    {"general.architecture", ValueType::String, true, false},
    {"general.author", ValueType::String, false, false},
    {"general.base_model.count", ValueType::UInt32, false, false},
    {"general.basename", ValueType::String, false, false},
    {"general.dataset.count", ValueType::UInt32, false, false},
    {"general.description", ValueType::String, false, false},
    {"general.doi", ValueType::String, false, false},
    {"general.file_type", ValueType::UInt32, true, false},
    {"general.finetune", ValueType::String, false, false},
    {"general.license", ValueType::String, false, false},
    {"general.license.link", ValueType::String, false, false},
    {"general.license.name", ValueType::String, false, false},
    {"general.name", ValueType::String, true, false},
    {"general.organization", ValueType::String, false, false},
    {"general.quantization_version", ValueType::UInt32, false, false},
    {"general.quantized_by", ValueType::String, false, false},
    {"general.repo_url", ValueType::String, false, false},
    {"general.sampling.min_p", ValueType::Float32, false, false},
    {"general.sampling.mirostat", ValueType::Int32, false, false},
    {"general.sampling.mirostat_eta", ValueType::Float32, false, false},
    {"general.sampling.mirostat_tau", ValueType::Float32, false, false},
    {"general.sampling.penalty_last_n", ValueType::Int32, false, false},
    {"general.sampling.penalty_repeat", ValueType::Float32, false, false},
    {"general.sampling.sequence", ValueType::String, false, false},
    {"general.sampling.temp", ValueType::Float32, false, false},
    {"general.sampling.top_k", ValueType::Int32, false, false},
    {"general.sampling.top_p", ValueType::Float32, false, false},
    {"general.sampling.xtc_probability", ValueType::Float32, false, false},
    {"general.sampling.xtc_threshold", ValueType::Float32, false, false},
    {"general.size_label", ValueType::String, false, false},
    {"general.source.doi", ValueType::String, false, false},
    {"general.source.repo_url", ValueType::String, false, false},
    {"general.source.url", ValueType::String, false, false},
    {"general.source.uuid", ValueType::String, false, false},
    {"general.type", ValueType::String, false, false},
    {"general.url", ValueType::String, false, false},
    {"general.uuid", ValueType::String, false, false},
    {"general.version", ValueType::String, false, false},
    {"lilicorr.candidate_topk", ValueType::UInt32, false, false},
    {"lilicorr.factor_dim", ValueType::UInt32, false, false},
    {"lilicorr.hidden_size", ValueType::UInt32, false, false},
    {"lilicorr.logit_scale", ValueType::Float32, false, false},
    {"lilicorr.mlp_hidden_size", ValueType::UInt32, false, false},
    {"lilicorr.num_heads", ValueType::UInt32, false, false},
    {"lilicorr.num_layers", ValueType::UInt32, false, false},
    {"lilicorr.vector_eps", ValueType::Float32, false, false},
    {"prism.hadamard.axis", ValueType::String, true, false},
    {"prism.hadamard.block_size", ValueType::UInt32, true, false},
    {"prism.hadamard.gdn_v_grouped", ValueType::Bool, true, false},
    {"prism.hadamard.sign_mode", ValueType::String, true, false},
    {"prism.hadamard.tied_output", ValueType::Bool, true, false},
    {"prism.hadamard.transform", ValueType::String, true, false},
    {"prism.hadamard.version", ValueType::UInt32, true, false},
    {"tokenizer.ggml.add_bos_token", ValueType::Bool, true, false},
    {"tokenizer.ggml.add_eos_token", ValueType::Bool, true, false},
    {"tokenizer.ggml.add_sep_token", ValueType::Bool, true, false},
    {"tokenizer.ggml.add_space_prefix", ValueType::Bool, true, false},
    {"tokenizer.ggml.bos_token_id", ValueType::UInt32, true, false},
    {"tokenizer.ggml.clean_spaces", ValueType::Bool, true, false},
    {"tokenizer.ggml.dna_auto_tags", ValueType::Bool, true, false},
    {"tokenizer.ggml.eom_token_id", ValueType::UInt32, true, false},
    {"tokenizer.ggml.eos_token_id", ValueType::UInt32, true, false},
    {"tokenizer.ggml.eot_token_id", ValueType::UInt32, true, false},
    {"tokenizer.ggml.mask_token_id", ValueType::UInt32, true, false},
    {"tokenizer.ggml.metaspace.prepend_scheme", ValueType::String, true, false},
    {"tokenizer.ggml.model", ValueType::String, true, false},
    {"tokenizer.ggml.normalizer.lowercase", ValueType::Bool, true, false},
    {"tokenizer.ggml.normalizer.nfc", ValueType::Bool, true, false},
    {"tokenizer.ggml.normalizer.strip_accents", ValueType::Bool, true, false},
    {"tokenizer.ggml.padding_token_id", ValueType::UInt32, true, false},
    {"tokenizer.ggml.pre", ValueType::String, true, false},
    {"tokenizer.ggml.remove_extra_whitespaces", ValueType::Bool, true, false},
    {"tokenizer.ggml.seperator_token_id", ValueType::UInt32, true, false},
    {"tokenizer.ggml.token_type_count", ValueType::UInt32, true, false},
    {"tokenizer.ggml.unknown_token_id", ValueType::UInt32, true, false},
};

constexpr std::string_view tokenizers =
    "bert gemma4 gpt2 hybriddna llama no_vocab none plamo2 plamo3 rwkv t5 test whitespace";
constexpr std::string_view preTokenizers =
    "a.x-4.0 afmoe bailingmoe bailingmoe2 bloom chameleon chatglm-bpe codeshell cohere2moe command-r dbrx "
    "deepseek-coder deepseek-llm deepseek-r1-qwen deepseek-v3 default domyn-edge domyn-small exaone exaone-moe "
    "exaone4 f2llmv2 falcon falcon-h1 falcon3 flint gemma4 gigachat glm4 glm5 gpt-2 gpt-4o gpt3-finnish "
    "granite-docling granite-embed-multi-311m granite-embed-multi-97m grok-2 hunyuan hunyuan-dense hy_v4 inkling2 "
    "jais jais-2 jina-de jina-es jina-v1-en jina-v2-code jina-v2-de jina-v2-es jina-v5-nano joyai-llm k2-horizon "
    "kanana2 kimi-k2 kormo laguna lfm2 llada-moe llama-bpe llama-v3 llama3 llama4 megrez mellum mellum2 midm-2.0 "
    "minerva-7b minicpm5 minimax-m2 mmbert modern-bert mpt nemotron-3.5-embed olmo phi-2 pixtral poro-chat qwen2 "
    "qwen35 refact roberta-bpe sarvam-moe seed-coder smaug-bpe smollm solar-open soprano spark2_5 stablelm2 "
    "starcoder superbpe talkie tekken tekken-num3 tiny_aya trillion ufakzeka viking whitespace youtu zonos3";
// clang-format on

} // namespace

LoaderTables loaderTables() {
    return {"2026-12", architectures, keys, tokenizers, preTokenizers};
}

} // namespace tensorscope
