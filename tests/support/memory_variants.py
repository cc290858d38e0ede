"""Headers of further architectures, made by changing real ones, for llama.cpp to judge."""

import os
import re
from dataclasses import dataclass

import gguf
import numpy as np
from harness import cli_json
from memory_oracle import sparse_model


@dataclass
class Header:
    """Keys without their architecture, and for each tensor its dimensions and type."""

    keys: dict
    tensors: dict

    def without(self, pattern):
        self.tensors = {name: tensor for name, tensor in self.tensors.items() if not re.search(pattern, name)}
        return self

    def with_keys(self, keys):
        self.keys |= keys
        return self

    def layer(self, number, as_number):
        start = f"blk.{number}."
        return {
            name.replace(start, f"blk.{as_number}."): tensor
            for name, tensor in self.tensors.items()
            if name.startswith(start)
        }


def read_header(name, folder):
    path = sparse_model(name, folder)
    keys = cli_json("meta", path)
    start = keys["general.architecture"] + "."
    own_keys = {key.removeprefix(start): value for key, value in keys.items() if key.startswith(start)}
    return Header(own_keys, {tensor["name"]: (tensor["dims"], tensor["type"]) for tensor in cli_json("ls", path)})


def write_header(path, architecture, header):
    writer = gguf.GGUFWriter(path, architecture)
    adders = {bool: writer.add_bool, int: writer.add_uint32, float: writer.add_float32, str: writer.add_string}
    for key, value in header.keys.items():
        adders.get(type(value), writer.add_array)(f"{architecture}.{key}", value)
    writer.add_tokenizer_model("none")
    data_bytes = 0
    for name, (dims, type_name) in header.tensors.items():
        kind = gguf.GGMLQuantizationType[type_name]
        block_values, block_bytes = gguf.GGML_QUANT_SIZES[kind]
        size = int(np.prod(dims)) // block_values * block_bytes
        writer.add_tensor_info(name, dims[::-1], np.float32, size, kind)
        data_bytes += size + 32
    writer.write_header_to_file()
    writer.write_kv_data_to_file()
    writer.write_ti_data_to_file()
    writer.close()
    os.truncate(path, path.stat().st_size + data_bytes + 32)
    return path


def gemma2(read):
    return "gemma2", read("Gemma-3-27B").without("attn_[qk]_norm")


def llama_with_an_ignored_window(read):
    return "llama", read("Llama-3.1-8B").with_keys({"attention.sliding_window": 1024})


def cohere2(read):
    keys = {"attention.sliding_window": 4096, "logit_scale": 0.25, "attention.layer_norm_epsilon": 1e-5}
    return "cohere2", read("Llama-3.1-8B").without(r"ffn_norm|rope_freqs|^output\.").with_keys(keys)


def smallthinker(read):
    keys = {"attention.sliding_window": 1024, "expert_gating_func": 1}
    return "smallthinker", read("Qwen3-30B-A3B").without("attn_[qk]_norm").with_keys(keys)


def llama4(read):
    header = read("Qwen3-30B-A3B").without("attn_[qk]_norm").with_keys({"interleave_moe_layer_step": 1})
    for name, (dims, kind) in list(header.tensors.items()):
        if "_exps" in name:
            header.tensors[name.replace("_exps", "_shexp")] = (dims[:2], kind)
    return "llama4", header


def lfm2_with_a_window(read):
    return "lfm2", read("LFM2-1.2B").with_keys({"attention.sliding_window": 1000})


def qwen35moe_with_prediction(read):
    header = read("Qwen3.5-35B-A3B").with_keys({"block_count": 41, "nextn_predict_layers": 1})
    width = header.keys["embedding_length"]
    # With few experts, a server can really load it.
    header.keys["expert_count"] = 8
    for name, (dims, _) in header.tensors.items():
        if re.search(r"_exps\.|ffn_gate_inp\.", name):
            dims[-1] = 8
    header.tensors |= header.layer(39, 40)
    header.tensors["blk.40.nextn.eh_proj.weight"] = ([2 * width, width], "Q8_0")
    for norm in ("enorm", "hnorm"):
        header.tensors[f"blk.40.nextn.{norm}.weight"] = ([width], "F32")
    return "qwen35moe", header


def granite_hybrid(read):
    header, mamba = read("Llama-3.1-8B"), read("Mamba-Codestral-7B")
    heads = [8 if layer % 10 == 5 else 0 for layer in range(32)]
    header.with_keys({key: value for key, value in mamba.keys.items() if key.startswith("ssm.")})
    header.with_keys({"attention.head_count_kv": heads}).without("rope_freqs")
    for layer in (layer for layer, count in enumerate(heads) if count == 0):
        header.without(rf"^blk\.{layer}\.attn_(q|k|v|output)\.").tensors |= mamba.layer(layer, layer)
    return "granitehybrid", header


VARIANTS = {
    "gemma2": gemma2,
    "llama-window": llama_with_an_ignored_window,
    "cohere2": cohere2,
    "smallthinker": smallthinker,
    "llama4": llama4,
    "lfm2-window": lfm2_with_a_window,
    "qwen35moe-mtp": qwen35moe_with_prediction,
    "granitehybrid": granite_hybrid,
}


def write_variant(name, folder):
    return write_header(folder / f"{name}.gguf", *VARIANTS[name](lambda base: read_header(base, folder)))


def write_projector(path, text_width):
    """Of the shape of Gemma 3's, with two layers."""
    width, hidden = 1152, 4304
    keys = {"projector_type": "gemma3", "has_vision_encoder": True, "use_gelu": True}
    sizes = {"image_size": 896, "patch_size": 14, "embedding_length": width, "feed_forward_length": hidden}
    sizes |= {"projection_dim": text_width, "block_count": 2, "attention.head_count": 16}
    sizes |= {"attention.layer_norm_epsilon": 1e-6, "image_mean": [0.5] * 3, "image_std": [0.5] * 3}
    keys |= {f"vision.{key}": value for key, value in sizes.items()}
    shapes = {"mm.input_projection": [text_width, width], "mm.soft_emb_norm": [width], "v.post_ln": [width]}
    shapes |= {"v.patch_embd": [14, 14, 3, width], "v.position_embd": [width, 4096]}
    for layer in range(2):
        shapes |= {f"v.blk.{layer}.attn_{part}": [width, width] for part in ("q", "k", "v", "out")}
        shapes |= {f"v.blk.{layer}.ln1": [width], f"v.blk.{layer}.ln2": [width]}
        shapes |= {f"v.blk.{layer}.ffn_up": [width, hidden], f"v.blk.{layer}.ffn_down": [hidden, width]}
    return write_header(path, "clip", Header(keys, {f"{name}.weight": (dims, "F32") for name, dims in shapes.items()}))
