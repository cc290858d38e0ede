"""The models that the specimens were made from.

Journals and cache entries name these files by their SHA-256, so none of their bytes may change. Add new ones instead.
"""

import json
import math
import struct
import zlib
from dataclasses import dataclass

ALIGNMENT = 32
TYPE_IDS = {"F32": 0, "F16": 1, "Q8_0": 8}
FILE_TYPES = {"F16": 1, "Q8_0": 7}
Q8_0_BLOCK = 32
# A prime, so that bytes written a chunk or a row off their place differ from the right ones. It also compresses well.
PERIOD = 251


@dataclass(frozen=True)
class Tensor:
    name: str
    dims: list
    type: str
    values: list
    data: bytes

    def expert_data(self, expert):
        size = len(self.data) // self.dims[2]
        return self.data[expert * size : (expert + 1) * size]

    def expert_values(self, expert):
        count = len(self.values) // self.dims[2]
        return self.values[expert * count : (expert + 1) * count]


@dataclass(frozen=True)
class Model:
    metadata: dict
    tensors: dict
    data_start: int
    content: bytes

    def stored(self, *names):
        """The bytes of these tensors, or of all, by name."""
        return {name: self.tensors[name].data for name in names or self.tensors}


def float_tensor(name, dims, values):
    return Tensor(name, dims, "F32", values, struct.pack(f"<{len(values)}f", *values))


def weights(name, dims, type_name):
    """Values that depend on the name and the position. Q8_0 has them with one bit less."""
    start = zlib.crc32(name.encode())
    steps = [(start + position) % PERIOD - PERIOD // 2 for position in range(math.prod(dims))]
    if type_name == "Q8_0":
        codes = [step // 2 for step in steps]
        blocks = [codes[first : first + Q8_0_BLOCK] for first in range(0, len(codes), Q8_0_BLOCK)]
        data = b"".join(struct.pack(f"<e{Q8_0_BLOCK}b", 1 / 32, *block) for block in blocks)
        return Tensor(name, dims, type_name, [code / 32 for code in codes], data)
    values = [step / 64 for step in steps]
    if type_name == "F16":
        return Tensor(name, dims, type_name, values, struct.pack(f"<{len(values)}e", *values))
    return float_tensor(name, dims, values)


def padded(data):
    return data + bytes(-len(data) % ALIGNMENT)


def encode_string(text):
    return struct.pack("<Q", len(text.encode())) + text.encode()


def encode_value(value):
    """The GGUF type id and the bytes of a metadata value."""
    if isinstance(value, bool):
        return 7, struct.pack("<?", value)
    if isinstance(value, int):
        return (4, struct.pack("<I", value)) if value < 2**32 else (10, struct.pack("<Q", value))
    if isinstance(value, float):
        return 6, struct.pack("<f", value)
    if isinstance(value, str):
        return 8, encode_string(value)
    items = [encode_value(item) for item in value]
    return 9, struct.pack("<IQ", items[0][0], len(items)) + b"".join(data for _, data in items)


def gguf(metadata, tensors):
    header = b"GGUF" + struct.pack("<IQQ", 3, len(tensors), len(metadata))
    for key, value in metadata.items():
        type_id, encoded = encode_value(value)
        header += encode_string(key) + struct.pack("<I", type_id) + encoded
    data = b""
    for tensor in tensors:
        header += encode_string(tensor.name)
        header += struct.pack(f"<I{len(tensor.dims)}Q", len(tensor.dims), *tensor.dims)
        header += struct.pack("<IQ", TYPE_IDS[tensor.type], len(data))
        data += padded(tensor.data)
    return Model(metadata, {tensor.name: tensor for tensor in tensors}, len(padded(header)), padded(header) + data)


def mixture_of_experts(name, type_name, width, rows):
    """Two layers of four experts, which hold most of the weights."""
    metadata = {
        "general.architecture": "llama",
        "general.name": name,
        "general.file_type": FILE_TYPES[type_name],
        "llama.block_count": 2,
        "llama.expert_count": 4,
        "llama.rope.freq_base": 10000.0,
        "tokenizer.ggml.tokens": ["a", "b", "é"],
    }
    tensors = [weights("token_embd.weight", [width, rows], type_name)]
    for layer in range(2):
        tensors.append(weights(f"blk.{layer}.attn_norm.weight", [width], "F32"))
        tensors.append(weights(f"blk.{layer}.attn_q.weight", [width, 2], type_name))
        tensors.append(weights(f"blk.{layer}.ffn_up_exps.weight", [width, rows, 4], type_name))
    return gguf(metadata, tensors)


def tiny(type_name):
    """About 3 kB."""
    return mixture_of_experts("Tiny", type_name, width=32, rows=3)


def large(type_name):
    """2.4 MB as F16, so that a download has several chunks."""
    return mixture_of_experts("Large", type_name, width=256, rows=512)


def ternary_pack():
    """One tensor, `w`, of ten trits at a scale of 0.5: five of -1, then five of +1."""
    entry = {"name": "w", "dtype": "trit5", "shape": [2, 5], "offset": 0, "bytes": 2, "scale": 0.5}
    header = json.dumps({"version": 1, "config": {"n_layer": 1}, "tensors": [entry]}).encode().ljust(192)
    return b"TCP1" + struct.pack("<I", len(header)) + header + bytes([0, 242])


def repository(name, build):
    """The files of a repository that has a model in both types."""
    return {f"{name}-{type_name}.gguf": build(type_name).content for type_name in FILE_TYPES}
