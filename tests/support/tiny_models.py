"""Small models that llama.cpp loads and runs, written by gguf-py, to be changed and given to it."""

from dataclasses import dataclass, field

import gguf
import numpy as np

TYPES = gguf.GGUFValueType
SPECIAL_TOKENS = ["<unk>", "<s>", "</s>"]
TOKENS = [*SPECIAL_TOKENS, *(f"<0x{byte:02X}>" for byte in range(256)), "▁a"]


@dataclass
class Typed:
    """A value that is not to have the usual type of its kind."""

    value: object
    type: gguf.GGUFValueType


@dataclass
class Model:
    """A key that starts with a dot follows the architecture. Dimensions are fastest first."""

    architecture: str
    keys: dict = field(default_factory=dict)
    tensors: dict = field(default_factory=dict)
    dtypes: dict = field(default_factory=dict)

    def changed(self, changes):
        """A name with a tuple is a tensor, and None removes a key or all tensors that start so."""
        keys, tensors, dtypes = dict(self.keys), dict(self.tensors), dict(self.dtypes)
        for name, value in changes.items():
            if value is None:
                assert name in keys or any(tensor.startswith(name) for tensor in tensors), name
                keys.pop(name, None)
                tensors = {tensor: dims for tensor, dims in tensors.items() if not tensor.startswith(name)}
            elif isinstance(value, tuple):
                tensors[name] = value
            elif isinstance(value, type):
                dtypes[name] = value
            else:
                keys[name] = value
        return Model(keys.pop("general.architecture", self.architecture), keys, tensors, dtypes)

    def write(self, path):
        writer = gguf.GGUFWriter(path, self.architecture)
        for name, value in self.keys.items():
            key = self.architecture + name if name.startswith(".") else name
            if isinstance(value, Typed):
                writer.add_key_value(key, value.value, value.type)
            elif isinstance(value, list):
                writer.add_array(key, value)
            else:
                usual = {int: TYPES.UINT32, float: TYPES.FLOAT32, str: TYPES.STRING, bool: TYPES.BOOL}
                writer.add_key_value(key, value, usual[type(value)])
        for name, dims in self.tensors.items():
            is_small = len(dims) == 1 or "gate_inp" in name
            writer.add_tensor(
                name, np.full(dims[::-1], 0.01, self.dtypes.get(name, np.float32 if is_small else np.float16))
            )
        writer.write_header_to_file()
        writer.write_kv_data_to_file()
        writer.write_tensors_to_file()
        writer.close()
        return path


def llama(layers=2, width=64, hidden=96, heads=4, shared_heads=2, experts=0):
    keys = {".block_count": layers, ".context_length": 64, ".embedding_length": width, ".feed_forward_length": hidden}
    keys |= {".attention.head_count": heads, ".attention.head_count_kv": shared_heads}
    keys |= {".attention.layer_norm_rms_epsilon": 1e-5, "tokenizer.ggml.model": "llama"}
    keys |= {"tokenizer.ggml.tokens": TOKENS, "tokenizer.ggml.scores": [0.0] * len(TOKENS)}
    keys |= {"tokenizer.ggml.token_type": [2, 3, 3, *[6] * 256, 1]}
    keys |= {"tokenizer.ggml.bos_token_id": 1, "tokenizer.ggml.eos_token_id": 2}
    narrow = width // heads * shared_heads
    layer = {"attn_norm": (width,), "attn_q": (width, width), "attn_k": (width, narrow), "attn_v": (width, narrow)}
    layer |= {"attn_output": (width, width), "ffn_norm": (width,)}
    network = {"ffn_gate": (width, hidden), "ffn_up": (width, hidden), "ffn_down": (hidden, width)}
    if experts:
        keys |= {".expert_count": experts, ".expert_used_count": 2}
        network = {f"{name}_exps": (*dims, experts) for name, dims in network.items()}
        network["ffn_gate_inp"] = (width, experts)
    tensors = {"token_embd": (width, len(TOKENS)), "output_norm": (width,), "output": (width, len(TOKENS))}
    for number in range(layers):
        tensors |= {f"blk.{number}.{name}": dims for name, dims in (layer | network).items()}
    return Model("llama", keys, {f"{name}.weight": dims for name, dims in tensors.items()})


def in_each_layer(model, tensors):
    layers = range(model.keys[".block_count"])
    return model.changed({f"blk.{n}.{name}": dims for n in layers for name, dims in tensors.items()})


def qwen3():
    model = in_each_layer(llama(), {"attn_q_norm.weight": (16,), "attn_k_norm.weight": (16,)})
    return model.changed({"general.architecture": "qwen3"})


def gemma2():
    model = in_each_layer(llama(), {"post_attention_norm.weight": (64,), "post_ffw_norm.weight": (64,)})
    return model.changed({"general.architecture": "gemma2", "output.weight": None})


def falcon(layers=2, width=64, hidden=96):
    model = llama(layers, width, hidden, shared_heads=4)
    model = in_each_layer(model, dict.fromkeys(["attn_q.", "attn_k.", "attn_v.", "ffn_gate.", "ffn_norm."]))
    model = in_each_layer(model, {"attn_qkv.weight": (width, 3 * width), "attn_norm.bias": (width,)})
    keys = {"general.architecture": "falcon", ".attention.layer_norm_epsilon": 1e-5}
    keys[".attention.layer_norm_rms_epsilon"] = None
    return model.changed({"output_norm.bias": (width,), **keys})


def lora(width=64, rank=4):
    keys = {"general.type": "adapter", "adapter.type": "lora", "adapter.lora.alpha": 8.0}
    factors = {"blk.0.attn_q.weight.lora_a": (width, rank), "blk.0.attn_q.weight.lora_b": (rank, width)}
    return Model("llama", keys, factors)
