"""`check` beside the real loaders: it warns of each variation that they refuse, and of none that they take."""

import json
import struct
import unittest

from harness import LLAMA, Case, cli, require, run

require(LLAMA, python_peers=True)

import numpy as np  # noqa: E402
import safetensors  # noqa: E402
import tiny_models  # noqa: E402
from tiny_models import TOKENS, TYPES, Typed  # noqa: E402


def complaints(*words):
    result = cli("check", *words, "--json", status=None)
    if not result.stdout:
        return [result.stderr]
    return [problem["message"] for problem in json.loads(result.stdout)["problems"] if problem["severity"] != "note"]


def variations_of_keys(model):
    for key, value in model.keys.items():
        yield {key: None}
        yield {key: 7 if isinstance(value, str) else "7"}
        if isinstance(value, int) and key.startswith("."):
            yield from ({key: other} for other in (0, value + 1, 2 * value, Typed(value, TYPES.INT64)))


def variations_of_tensors(model):
    for name, dims in model.tensors.items():
        if not name.startswith("blk.0."):
            yield {name: None}
            yield from ({name: (*dims[:i], dims[i] + 32, *dims[i + 1 :])} for i in range(len(dims)))


FURTHER_VARIATIONS = [
    {"general.architecture": "llamma"},
    {"general.name": 3},
    {"blk.1.": None},
    {"blk.2.attn_norm.weight": (64,)},
    {"blk.0.attn_q_norm.weight": (16,)},
    {"blk.0.attn_q.bias": (64,)},
    {"blk.0.attn_q.bias": (32,)},
    {"model.norm.weight": (64,)},
    {"blk.0.attn_q.weight": (64, 64, 2)},
    {"blk.0.attn_norm.weight": np.float16},
    {"blk.0.attn_q.weight": np.float32},
    {".rope.freq_base": 20000.0},
    {".rope.freq_base": 20000},
    {".rope.freq_base": Typed(20000.0, TYPES.FLOAT64)},
    {".rope.dimension_count": 16},
    {".rope.dimension_count": 8},
    {".rope.scaling.type": "linear"},
    {".rope.scaling.type": "dynamic"},
    {".attention.key_length": 32},
    {".attention.value_length": 32},
    {".attention.head_count_kv": [2, 2]},
    {".attention.head_count_kv": [2, 2, 2]},
    {".attention.head_count_kv": [2, 1]},
    {".feed_forward_length": [96, 64]},
    {".expert_used_count": 2},
    {".expert_count": 4, ".expert_used_count": 2},
    {".attention.sliding_window": Typed(8, TYPES.INT32)},
    {"tokenizer.ggml.image_token_id": Typed(8, TYPES.INT32)},
    {"tokenizer.ggml.padding_token_id": Typed(8, TYPES.INT32)},
    {".attention.head_count_kv": 3} | {f"blk.{n}.attn_{part}.weight": (64, 48) for n in (0, 1) for part in "kv"},
    {"rope_freqs.weight": (8,)},
    {"rope_freqs.weight": (16,)},
    {"blk.1.attn_q.weight": None, "blk.1.attn_q": (64, 64)},
    {"blk.1.attn_q.weight": None, "blk.01.attn_q.weight": (64, 64)},
    {"blk.1.ffn_up.weight": np.int8},
    {"tokenizer.ggml.model": "none"},
    {".vocab_size": len(TOKENS)},
    {".own_key": "anything"},
    {"tokenizer.ggml.model": "sentencepiece"},
    {"tokenizer.ggml.model": "gpt2"},
    {"tokenizer.ggml.add_bos_token": 1},
    {"tokenizer.ggml.tokens": [*TOKENS[:-1], TOKENS[5]]},
    {"tokenizer.ggml.tokens": TOKENS[:-1]},
    {"tokenizer.ggml.scores": [0.0] * 10},
    {"tokenizer.ggml.token_type": [1] * 10},
]


class LlamaCpp(Case):
    def runs(self, model, *flags):
        words = [LLAMA / "llama-completion", "-m", model, "-p", "a", "-n", 1, "-t", 1, "-c", 64, "--fit", "off"]
        return run(*words, "-no-cnv", "--no-warmup", *flags, status=None, errors="replace").returncode == 0

    def assert_same_verdicts(self, model, variations):
        self.assertTrue(self.runs(model.write(self.tmp / "sound.gguf")))
        self.assertEqual(complaints(self.tmp / "sound.gguf"), [])
        wrong = []
        for changes in variations:
            path = model.changed(changes).write(self.tmp / "changed.gguf")
            found = complaints(path)
            if self.runs(path) == bool(found):
                wrong.append(f"{str(changes)[:100]}: {found or 'llama.cpp refuses it'}")
        self.assertEqual("\n".join(wrong), "")

    def test_a_dense_model(self):
        model = tiny_models.llama()
        self.assert_same_verdicts(model, [*variations_of_keys(model), *variations_of_tensors(model)])

    def test_further_faults_and_harmless_changes(self):
        self.assert_same_verdicts(tiny_models.llama(), FURTHER_VARIATIONS)

    def test_other_architectures(self):
        for model in (tiny_models.llama(experts=4), tiny_models.qwen3(), tiny_models.gemma2(), tiny_models.falcon()):
            with self.subTest(model.architecture):
                of_sizes = [changes for changes in variations_of_keys(model) if next(iter(changes)).startswith(".")]
                self.assert_same_verdicts(model, [*of_sizes, *variations_of_tensors(model)])

    def test_adapters(self):
        base = tiny_models.llama().write(self.tmp / "base.gguf")
        a, b = tiny_models.lora().tensors
        verdicts = set()
        for changes in [
            {},
            {"general.type": "model"},
            {"adapter.type": None},
            {"general.architecture": "qwen3"},
            {"adapter.lora.alpha": None},
            {b: None},
            {a: (64, 8)},
            {a: (4, 64)},
            {a: (32, 4)},
            {b: (4, 32)},
            {"blk.0.attn_q.weight": (64, 64)},
            {a.replace("blk.0", "blk.5"): (64, 4), b.replace("blk.0", "blk.5"): (4, 64)},
            {"token_embd.weight.lora_a": (4, len(TOKENS)), "token_embd.weight.lora_b": (4, 64)},
        ]:
            with self.subTest(changes):
                path = tiny_models.lora().changed(changes).write(self.tmp / "adapter.gguf")
                applies = self.runs(base, "--lora", path)
                self.assertEqual(not complaints(path, "--base", base), applies)
                verdicts.add(applies)
        self.assertEqual(verdicts, {True, False})

    def test_the_advice_for_a_key_makes_the_model_run(self):
        for changes, setting in [
            ({".rope.freq_base": "20000"}, "llama.rope.freq_base=20000"),
            ({".context_length": None}, "llama.context_length=64"),
            ({".block_count": Typed(2, TYPES.INT64)}, "llama.block_count=2"),
            ({".attention.layer_norm_rms_epsilon": None}, "llama.attention.layer_norm_rms_epsilon=1e-5"),
        ]:
            with self.subTest(setting):
                path = tiny_models.llama().changed(changes).write(self.tmp / "broken.gguf")
                self.assertIn("edit SOURCE --set", complaints(path)[0])
                cli("edit", path, "--set", setting, "-o", self.tmp / "mended.gguf", "--force")
                self.assertTrue(self.runs(self.tmp / "mended.gguf"))

    def test_left_over_split_keys(self):
        model = tiny_models.llama()
        keys = {"split.no": Typed(0, TYPES.UINT16), "split.count": Typed(3, TYPES.UINT16)}
        keys["split.tensors.count"] = Typed(len(model.tensors), TYPES.INT32)
        path = model.changed(keys).write(self.tmp / "merged.gguf")
        self.assertFalse(self.runs(path))
        self.assertIn("splice", complaints(path)[0])
        cli("splice", path, "-o", self.tmp / "whole.gguf")
        self.assertTrue(self.runs(self.tmp / "whole.gguf"))


def entry(start, end, dtype="F16", shape=None, **more):
    return {
        "dtype": dtype,
        "shape": [(end - start) // 2] if shape is None else shape,
        "data_offsets": [start, end],
        **more,
    }


PLAIN = json.dumps({"a": entry(0, 4), "b": entry(4, 8)})
HEADERS = [
    PLAIN,
    PLAIN + "   ",
    " \n" + PLAIN,
    PLAIN + "\0\0",
    PLAIN + "x",
    "\ufeff" + PLAIN,
    PLAIN.replace("[2]", "[2.0]"),
    PLAIN.replace('"b"', '"a"'),
    PLAIN.replace('"dtype": "F16"', '"dtype": "F16", "dtype": "F16"'),
    PLAIN.replace("F16", "f16"),
    PLAIN.replace("F16", "FP16"),
    *map(
        json.dumps,
        [
            {"a": entry(0, 4)},
            {"a": entry(4, 8)},
            {"a": entry(0, 2), "b": entry(4, 8)},
            {"a": entry(0, 6), "b": entry(4, 8)},
            {"a": entry(0, 8), "b": entry(0, 8)},
            {"a": entry(4, 8), "b": entry(0, 4)},
            {"a": entry(0, 10)},
            {"a": entry(0, 8, shape=[3])},
            {"a": entry(0, 8, "F64", [])},
            {"a": entry(0, 8, "F4", [16])},
            {"a": entry(0, 8, "F8_E8M0", [8])},
            {"a": entry(0, 8, "C64", [1])},
            {"a": entry(0, 8, note="more")},
            {"a": entry(0, 8), "empty": entry(8, 8)},
            {"a": entry(0, 8), "empty": entry(4, 4)},
            *({"__metadata__": value, "a": entry(0, 8)} for value in (None, {}, [], "text", {"k": "v"})),
            *({"__metadata__": {"k": value}, "a": entry(0, 8)} for value in (1, True, None, [], {}, float("nan"))),
        ],
    ),
]


class Safetensors(Case):
    def test_headers(self):
        path = self.tmp / "model.safetensors"
        verdicts = set()
        for header in HEADERS:
            with self.subTest(header):
                path.write_bytes(struct.pack("<Q", len(header.encode())) + header.encode() + bytes(8))
                try:
                    safetensors.deserialize(path.read_bytes())
                    refusal = None
                except safetensors.SafetensorError as error:
                    refusal = str(error)
                found = complaints(path)
                self.assertEqual(bool(found), bool(refusal), found or refusal)
                verdicts.add(bool(refusal))
        self.assertEqual(verdicts, {True, False})


unittest.main()
