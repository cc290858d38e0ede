"""A recipe's preview beside what llama-quantize does with the same command."""

import re
import shlex
import unittest

from harness import LLAMA, Case, cli_json, require, run

require(LLAMA, python_peers=True)

import numpy as np  # noqa: E402
import tiny_models  # noqa: E402

QUANTIZE = LLAMA / "llama-quantize"


def presets():
    usage = run(QUANTIZE, "--help", status=None).stdout
    return re.findall(r"^ *(?:\d+ +or +)?([A-Z][A-Z0-9_]+) +:", usage, re.MULTILINE)


def write_imatrix(model, path):
    tensors = {}
    for name, dims in model.tensors.items():
        if name.startswith("blk.") and len(dims) > 1:
            matrices = dims[2] if len(dims) > 2 else 1
            tensors |= {f"{name}.in_sum2": (dims[0], matrices), f"{name}.counts": (1, matrices)}
    keys = {"general.type": "imatrix", "imatrix.datasets": ["none"], "imatrix.chunk_count": 1, "imatrix.chunk_size": 8}
    return tiny_models.Model("", keys, tensors, dict.fromkeys(tensors, np.float32)).write(path)


class Quantizer(Case):
    def preview(self, model, arguments):
        script = self.tmp / "quantize.sh"
        script.write_text(shlex.join(map(str, ["llama-quantize", *arguments])))
        return cli_json("recipe", model, "--import", script)

    def assert_same_plan(self, model, flags, preset):
        arguments = [*flags, model, self.tmp / "out.gguf", preset]
        log = run(QUANTIZE, "--dry-run", *arguments).stderr
        lines = re.findall(r"^\[ *\d+/ *\d+\] (\S+) .*type = +(\w+), size = [^(\n]*(?:\((\w+)\))?", log, re.MULTILINE)
        planned = {name: (new or old).upper() for name, old, new in lines}
        ours = self.preview(model, arguments)["types"]
        differences = {name: (ours[name], planned.get(name)) for name in ours if ours[name] != planned.get(name)}
        self.assertEqual(differences, {})

    def test_every_preset_on_every_kind_of_model(self):
        wide = {"width": 256, "hidden": 256}
        models = {
            "dense": tiny_models.llama(17, **wide),
            "shared heads": tiny_models.llama(9, shared_heads=1, **wide).changed({"output.weight": None}),
            "eight experts": tiny_models.llama(9, experts=8, **wide),
            "four experts": tiny_models.llama(9, experts=4, **wide),
            "narrow rows": tiny_models.llama(8, width=128, hidden=384),
            "70B": tiny_models.llama(80, **wide),
            "falcon": tiny_models.falcon(17, **wide),
        }
        names = presets()
        self.assertGreater(len(names), 30)
        for kind, model in models.items():
            path = model.write(self.tmp / "model.gguf")
            imatrix = ["--imatrix", write_imatrix(model, self.tmp / "imatrix.gguf")]
            for preset in names:
                for flags in [imatrix, []] if kind == "dense" else [imatrix]:
                    with self.subTest(kind, preset=preset, imatrix=bool(flags)):
                        self.assert_same_plan(path, flags, preset)

    def test_rules_and_flags(self):
        extras = {"blk.0.ssm_conv1d.weight": (256, 4), "position_embd.weight": (256, 4), "blk.1.table": (256, 4)}
        extras |= {"blk.1.one_row.weight": (256, 1), "blk.2.odd.weight": (48, 4), "blk.2.laurel_l.weight": (256, 4)}
        model = tiny_models.llama(9, width=256, hidden=96, experts=4).changed(extras)
        path = model.write(self.tmp / "model.gguf")
        (self.tmp / "rules.txt").write_text("ffn_up=q3_k attn_k=Q5_1\nATTN_Q=iq4_xs\n")
        for line in [
            "--tensor-type .*=q4_k Q8_0",
            "--tensor-type .*=q2_k Q6_K",
            "--tensor-type .*=iq3_s Q5_K_M",
            "--tensor-type .*=tq2_0 Q5_K_M",
            r"--tensor-type blk\.[0-3]\.attn_v=q8_0 --tensor-type attn_v=q3_k q4_k",
            r"--tensor-type blk\.[0-3]\.attn_v=q8_0 --tensor-type blk\.\D\.ffn_down=bf16 15",
            "--tensor-type-file RULES Q3_K_M",
            "--token-embedding-type q8_0 --output-tensor-type q5_k --tensor-type .*=q4_k Q4_K_M",
            "--leave-output-tensor --tensor-type output=q4_k Q4_K_S",
            "--pure --tensor-type attn=q4_k F16",
            "--tensor-type attn=q4_k BF16",
            "--tensor-type attn=q4_k COPY",
        ]:
            *flags, preset = line.replace("RULES", str(self.tmp / "rules.txt")).split()
            with self.subTest(line):
                self.assert_same_plan(path, flags, preset)

    def test_the_size_is_that_of_the_written_tensors(self):
        path = tiny_models.llama(3, width=256, hidden=96).write(self.tmp / "model.gguf")
        for flags in (["--tensor-type", "ffn=q5_k"], ["--pure", "--tensor-type", "ffn=q5_k"]):
            arguments = [*flags, path, self.tmp / "out.gguf", "Q4_0"]
            run(QUANTIZE, *arguments)
            written = cli_json("ls", self.tmp / "out.gguf")
            preview = self.preview(path, arguments)
            self.assertEqual(preview["types"], {tensor["name"]: tensor["type"] for tensor in written})
            self.assertEqual(preview["bytes"], sum(tensor["nbytes"] for tensor in written))

    def test_a_warning_says_when_it_stops(self):
        model = tiny_models.llama(1, width=256, hidden=48)
        path = model.write(self.tmp / "model.gguf")
        imatrix = str(write_imatrix(model, self.tmp / "imatrix.gguf"))
        for line, stops in [
            ("--tensor-type attn_k=q4_k", False),
            ("--tensor-type attn_k=iq2_xs", True),
            ("--imatrix IMATRIX --tensor-type attn_k=iq2_xs", False),
            ("--imatrix IMATRIX --tensor-type token_embd=iq2_xxs", True),
            ("--imatrix IMATRIX --output-tensor-type iq1_s", True),
            ("--tensor-type token_embd=iq3_xxs", False),
            ("--tensor-type (?<!shared_)attn_k=q4_k", True),
            ("--tensor-type (?i)attn_k=q4_k", True),
            ("--tensor-type attn_(?=k)=q4_k", True),
            ("--tensor-type attn_(?!q|o)(?:k|v)=q4_k", False),
            ("--tensor-type ffn_down=q8_0", True),
            ("--tensor-type attn_k=q8_0,attn_v=q8_0", True),
            ("--tensor-type attn_k=q8_K", True),
        ]:
            with self.subTest(line):
                arguments = [*line.replace("IMATRIX", imatrix).split(), path, self.tmp / "out.gguf", "Q6_K"]
                self.assertEqual(run(QUANTIZE, *arguments, status=None).returncode != 0, stops)
                warnings = " ".join(self.preview(path, arguments)["warnings"])
                self.assertEqual(bool(re.search("stops|refuses", warnings)), stops, warnings)


unittest.main()
