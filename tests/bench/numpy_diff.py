"""The numeric comparison as one would write it with gguf-py: the peer of `diff --values`."""

import sys

import gguf
import numpy as np

for a, b in zip(*(gguf.GGUFReader(path).tensors for path in sys.argv[1:3]), strict=True):
    for stored_a, stored_b in zip(a.data, b.data, strict=True):
        x, y = gguf.dequantize(stored_a, a.tensor_type).ravel(), gguf.dequantize(stored_b, b.tensor_type).ravel()
        error, norm = np.linalg.norm(x - y), np.linalg.norm(x)
        print(a.name, error / np.sqrt(x.size), error / norm, np.abs(x - y).max(), x @ y / norm / np.linalg.norm(y))
