"""What scripts for release 1.0 rely on: the fields of --json, the exit statuses, the commands and the flags."""

import json
import math
import re
import shlex
import shutil
import statistics
import struct
import time
import unittest
from datetime import datetime

from harness import CLI, cli, cli_json, run
from specimen_case import EXPERTS, F16, Q8_0, RELEASE_1_0, HubCase
from specimen_hub import COMMIT, DOWNLOADS, LIKES
from specimen_models import float_tensor, gguf, ternary_pack, weights

WINDOW = CLI.with_name("tensorscope")
ARCHITECTURE = {"general.architecture": "llama"}
QUANTIZED = [name for name, tensor in Q8_0.tensors.items() if tensor.type == "Q8_0"]


class FieldsCase(HubCase):
    def setUp(self):
        super().setUp()
        self.write("f16.gguf", F16.content)
        self.write("q8_0.gguf", Q8_0.content)

    def write(self, name, content):
        path = self.tmp / name
        path.parent.mkdir(exist_ok=True)
        path.write_bytes(content)

    def write_model(self, name, *tensors, metadata=ARCHITECTURE):
        self.write(name, gguf(metadata, tensors).content)

    def assert_has(self, found, expected, where="output"):
        """Objects may have more fields than expected. A type in place of a value stands for any value of that type."""
        if isinstance(expected, type):
            self.assertIs(type(found), expected, where)
        elif isinstance(expected, dict):
            self.assertIsInstance(found, dict, where)
            for key, value in expected.items():
                self.assertIn(key, found, where)
                self.assert_has(found[key], value, f"{where}.{key}")
        elif isinstance(expected, list):
            self.assertIsInstance(found, list, where)
            self.assertEqual(len(found), len(expected), f"{where}: {found}")
            for position, value in enumerate(expected):
                self.assert_has(found[position], value, f"{where}[{position}]")
        elif isinstance(expected, float):
            self.assertIn(type(found), (int, float), where)
            self.assertAlmostEqual(found, expected, places=6, msg=where)
        else:
            self.assertEqual((type(found), found), (type(expected), expected), where)


def unknown_type_model():
    """One tensor whose type id, 999, no release knows."""
    model = gguf(ARCHITECTURE, [weights("odd.weight", [32], "F16")])
    type_and_offset = struct.pack("<QIQ", 32, 1, 0)
    return model.content.replace(type_and_offset, struct.pack("<QIQ", 32, 999, 0))


def safetensors_model():
    header = json.dumps({"w": {"dtype": "F32", "shape": [2, 3], "data_offsets": [0, 24]}}).encode().ljust(96)
    return struct.pack("<Q", len(header)) + header + struct.pack("<6f", 1, 2, 3, 4, 5, 6)


class Info(FieldsCase):
    def test_a_model_on_the_hub(self):
        expected = {
            "format": "gguf",
            "name": "Tiny",
            "architecture": "llama",
            "tensor_count": 7,
            "parameters": 1056,
            "bytes": 1310,
            "bits_per_weight": 8 * 1310 / 1056,
            "shards": 1,
            "commit": COMMIT,
            "types": {
                "Q8_0": {"tensors": 5, "parameters": 992, "bytes": 1054},
                "F32": {"tensors": 2, "parameters": 64, "bytes": 256},
            },
            "problems": [],
        }
        self.assert_has(cli_json("info", "specimens/tiny:Q8_0"), expected)

    def test_what_a_file_lacks_is_null(self):
        self.write("m.safetensors", safetensors_model())
        expected = {"format": "safetensors", "name": "m", "architecture": None, "commit": None}
        self.assert_has(cli_json("info", "m.safetensors"), expected)

    def test_a_pack_names_its_format(self):
        self.write("m.tpack", ternary_pack())
        self.assert_has(cli_json("info", "m.tpack"), {"format": "tpack", "parameters": 10})

    def test_a_problem_has_a_severity_and_a_message(self):
        self.write("cut.gguf", F16.content[:-100])
        self.assert_has(cli_json("info", "cut.gguf")["problems"][0], {"severity": "error", "message": str})


class Ls(FieldsCase):
    def test_tensors_inside_and_outside_a_stack(self):
        embedding = {"name": "token_embd.weight", "dims": [32, 3], "type": "Q8_0", "off": 0, "abs_off": 768}
        embedding |= {"nbytes": 102, "shard": 1, "layer": None, "role": "token_embd"}
        experts = {"name": EXPERTS[1], "dims": [32, 3, 4], "type": "Q8_0", "off": 992, "abs_off": 1760}
        experts |= {"nbytes": 408, "shard": 1, "layer": 1, "role": "ffn_up_exps"}
        self.assert_has(cli_json("ls", "q8_0.gguf", "--match", "embd", "--name", EXPERTS[1]), [embedding, experts])

    def test_an_unknown_type_has_its_id_and_no_size(self):
        self.write("odd.gguf", unknown_type_model())
        self.assert_has(cli_json("ls", "odd.gguf"), [{"type": "?", "type_id": 999, "nbytes": None}])

    def test_dims_are_fastest_first_for_safetensors_too(self):
        self.write("m.safetensors", safetensors_model())
        self.assert_has(cli_json("ls", "m.safetensors"), [{"name": "w", "dims": [3, 2], "abs_off": 104}])

    def test_a_ternary_tensor_has_its_scale(self):
        self.write("m.tpack", ternary_pack())
        self.assert_has(cli_json("ls", "m.tpack"), [{"type": "trit5", "dims": [5, 2], "nbytes": 2, "scale": 0.5}])

    def test_a_regex_matches_just_the_selection(self):
        pattern = cli("ls", "q8_0.gguf", "--match", "_exps", "--format", "regex").stdout.strip()
        self.assertEqual([name for name in Q8_0.tensors if re.search(pattern, name)], EXPERTS)

    def test_an_offload_argument_sends_just_the_selection_to_the_cpu(self):
        flag, rule = shlex.split(cli("ls", "q8_0.gguf", "--match", "_exps", "--format", "offload").stdout)
        pattern, device = rule.split("=")
        self.assertEqual((flag, device), ("-ot", "CPU"))
        self.assertEqual([name for name in Q8_0.tensors if re.search(pattern, name)], EXPERTS)


class Meta(FieldsCase):
    def test_all_keys(self):
        self.assert_has(cli_json("meta", "f16.gguf"), F16.metadata)

    def test_one_key(self):
        self.assertEqual(cli_json("meta", "f16.gguf", "llama.block_count"), {"llama.block_count": 2})

    def test_integers_are_exact_and_arrays_whole(self):
        metadata = {"huge": 2**64 - 1, "flag": True, "long": list(range(100))}
        self.write_model("m.gguf", metadata=metadata)
        self.assert_has(cli_json("meta", "m.gguf"), metadata)

    def test_numbers_that_json_lacks_are_strings(self):
        self.write_model("m.gguf", metadata={"odd": [math.nan, math.inf, -math.inf]})
        self.assert_has(cli_json("meta", "m.gguf"), {"odd": ["nan", "inf", "-inf"]})

    def test_the_output_is_ascii(self):
        self.assertIn("\\u00e9", cli("meta", "f16.gguf", "--json").stdout.lower())


class Transfers(FieldsCase):
    def assert_wrote(self, found, output, tensors, parameters, stored, downloaded):
        expected = {
            "tensors": tensors,
            "bytes": stored,
            "download_bytes": downloaded,
            "file_bytes": (self.tmp / output).stat().st_size,
            "bits_per_weight": 8 * stored / parameters,
            "files": [output],
        }
        self.assert_has(found, expected)

    def test_get(self):
        found = cli_json("get", "specimens/tiny:Q8_0", "--match", "_exps", "-o", "out.gguf")
        self.assert_wrote(found, "out.gguf", tensors=2, parameters=768, stored=816, downloaded=816)

    def test_splice(self):
        found = cli_json("splice", "f16.gguf", "--take", "specimens/tiny:Q8_0", "_exps", "-o", "out.gguf")
        self.assert_wrote(found, "out.gguf", tensors=7, parameters=1056, stored=1520, downloaded=816)

    def test_edit(self):
        found = cli_json("edit", "f16.gguf", "--set", "general.name=Other", "-o", "out.gguf")
        self.assert_wrote(found, "out.gguf", tensors=7, parameters=1056, stored=2240, downloaded=0)

    def test_run(self):
        cli("get", "specimens/tiny:Q8_0", "--match", "_exps", "-o", "out.gguf", "--save-plan", "plan.json", "--dry-run")
        found = cli_json("run", "plan.json")
        self.assert_wrote(found, "out.gguf", tensors=2, parameters=768, stored=816, downloaded=816)

    def test_a_dry_run_gives_the_figures_of_the_real_one(self):
        words = ["get", "specimens/tiny:Q8_0", "--all", "-o", "out.gguf"]
        found = cli_json(*words, "--dry-run")
        cli(*words)
        self.assert_wrote(found, "out.gguf", tensors=7, parameters=1056, stored=1310, downloaded=1310)

    def test_fetch(self):
        self.assert_has(cli_json("fetch", "specimens/tiny:F16", "-o", "out"), ["out/tiny-F16.gguf"])


def moments(values):
    return {
        "count": len(values),
        "min": min(values),
        "max": max(values),
        "mean": statistics.fmean(values),
        "std": statistics.pstdev(values),
        "zeros": values.count(0),
        "nans": 0,
        "infs": 0,
    }


class Stats(FieldsCase):
    def test_a_stacked_tensor_has_figures_for_each_expert(self):
        tensor = Q8_0.tensors[EXPERTS[0]]
        experts = [{"expert": expert, **moments(tensor.expert_values(expert))} for expert in range(4)]
        expected = {"name": tensor.name, **moments(tensor.values), "experts": experts}
        self.assert_has(cli_json("stats", "q8_0.gguf", "--name", tensor.name), [expected])

    def test_the_figures_cover_the_finite_values(self):
        self.write_model("m.gguf", float_tensor("w", [5], [0, 4, math.nan, math.inf, -math.inf]))
        expected = {"count": 5, "min": 0.0, "max": 4.0, "mean": 2.0, "std": 2.0, "zeros": 1, "nans": 1, "infs": 2}
        self.assert_has(cli_json("stats", "m.gguf"), [expected | {"experts": []}])

    def test_without_finite_values_the_figures_are_null(self):
        self.write_model("m.gguf", float_tensor("w", [1], [math.nan]))
        self.assert_has(cli_json("stats", "m.gguf"), [{"min": None, "max": None, "mean": None, "std": None}])


class Check(FieldsCase):
    def test_a_sound_model_has_no_problems(self):
        self.assert_has(cli_json("check", "q8_0.gguf", "--values"), {"problems": []})

    def test_a_problem_names_its_tensor_and_expert(self):
        self.write_model("m.gguf", float_tensor(EXPERTS[0], [2, 1, 3], [1, 2, 3, 4, math.nan, 6]))
        problem = {"severity": "error", "message": str, "tensor": EXPERTS[0], "expert": 2}
        self.assert_has(cli_json("check", "m.gguf", "--values", status=1), {"problems": [problem]})

    def test_a_right_hash_is_a_note(self):
        found = cli_json("check", "specimens/tiny:F16", "--sha256")
        self.assert_has(found, {"problems": [{"severity": "note", "message": str}]})

    def test_an_unknown_hash_is_a_warning(self):
        found = cli_json("check", "f16.gguf", "--sha256")
        self.assert_has(found, {"problems": [{"severity": "warning", "message": str}]})


def differences(a, b):
    pairs = list(zip(a, b, strict=True))
    return {
        "rmse": math.dist(a, b) / math.sqrt(len(a)),
        "relative_error": math.dist(a, b) / math.hypot(*a),
        "max_error": max(abs(x - y) for x, y in pairs),
        "cosine": sum(x * y for x, y in pairs) / (math.hypot(*a) * math.hypot(*b)),
        "non_finite": 0,
    }


class Diff(FieldsCase):
    def test_headers(self):
        changed = [
            {
                "name": name,
                "type_a": "F16",
                "type_b": "Q8_0",
                "nbytes_a": len(F16.tensors[name].data),
                "nbytes_b": len(Q8_0.tensors[name].data),
                "dims_a": F16.tensors[name].dims,
                "dims_b": Q8_0.tensors[name].dims,
            }
            for name in QUANTIZED
        ]
        experts = [{"bytes": 1536, "bits_per_weight": 16.0}, {"bytes": 816, "bits_per_weight": 8.5}]
        expected = {
            "changed": changed,
            "only_a": [],
            "only_b": [],
            "metadata": {"general.file_type": {"a": 1, "b": 7}},
            "models": ["F16", "Q8_0"],
            "roles": {"ffn_up_exps": experts, "attn_q": list, "attn_norm": list, "token_embd": list},
        }
        self.assert_has(cli_json("diff", "specimens/tiny:F16", "specimens/tiny:Q8_0"), expected)

    def test_what_only_one_side_has(self):
        self.write_model("a.gguf", weights("old", [32], "F32"), metadata={"gone": 1})
        self.write_model("b.gguf", weights("new", [32], "F32"), metadata={"come": "here"})
        metadata = {"gone": {"a": 1, "b": None}, "come": {"a": None, "b": "here"}}
        self.assert_has(
            cli_json("diff", "a.gguf", "b.gguf"), {"only_a": ["old"], "only_b": ["new"], "metadata": metadata}
        )

    def test_values(self):
        a = F16.tensors[EXPERTS[1]]
        b = Q8_0.tensors[EXPERTS[1]]
        experts = [{"expert": n, **differences(a.expert_values(n), b.expert_values(n))} for n in range(4)]
        expected = {"name": a.name, **differences(a.values, b.values), "sampled": False, "experts": experts}
        self.assert_has(cli_json("diff", "f16.gguf", "q8_0.gguf", "--values")["changed"][-1], expected)

    def test_a_sample_says_that_it_is_one(self):
        self.write_model("a.gguf", weights("w", [32, 256], "F16"))
        self.write_model("b.gguf", weights("w", [32, 256], "Q8_0"))
        found = cli_json("diff", "a.gguf", "b.gguf", "--values", "--sample")
        self.assert_has(found, {"changed": [{"name": "w", "sampled": True, "rmse": float}]})


class Recipe(FieldsCase):
    def test_an_export_has_a_text_and_a_command(self):
        self.assert_has(cli_json("recipe", "q8_0.gguf"), {"text": str, "command": str, "warnings": []})

    def test_the_rules_of_each_format_give_the_types_back(self):
        types = {name: tensor.type for name, tensor in Q8_0.tensors.items()}
        for recipe_format in ["llama-quantize", "custom-q", "tool-suite"]:
            with self.subTest(recipe_format):
                self.write("recipe.txt", cli_json("recipe", "q8_0.gguf", "--format", recipe_format)["text"].encode())
                self.assertEqual(cli_json("recipe", "f16.gguf", "--import", "recipe.txt")["types"], types)

    def test_an_import(self):
        self.write("recipe.txt", b"_exps=q8_0\nmatches_nothing=q8_0\n")
        expected = {
            "bytes": 1520,
            "bits_per_weight": 8 * 1520 / 1056,
            "types": {name: "Q8_0" if name in EXPERTS else tensor.type for name, tensor in F16.tensors.items()},
            "unmatched": [name for name in F16.tensors if name not in EXPERTS],
            "warnings": [str],
        }
        self.assert_has(cli_json("recipe", "f16.gguf", "--import", "recipe.txt"), expected)


class Font(FieldsCase):
    def test_encode(self):
        found = cli_json("font", "encode", RELEASE_1_0 / "font.ttf", "-o", "font.gguf")
        # The field counts the file's tensors, of which format 3 has more than the 24 of format 2.
        tensors = cli_json("info", "font.gguf")["tensor_count"]
        self.assert_has(found, {"glyphs": 4, "tensors": tensors, "bytes": (self.tmp / "font.gguf").stat().st_size})

    def test_glyph(self):
        cli("font", "encode", RELEASE_1_0 / "font.ttf", "--size", 10, "-o", "font.gguf")
        letter = [[100, 0, 1], [100, 500, 1], [300, 700, 0], [500, 500, 1], [500, 0, 1]]
        accent = [[250, 700, 1], [350, 800, 1], [350, 700, 1]]
        expected = {
            "codepoint": 0xC1,
            "label": "U+00C1",
            "name": "Aacute",
            "advance": 600,
            "lsb": 100,
            "bbox": [100, 0, 500, 800],
            "outline_stored": True,
            "contours": [letter, accent],
            "components": [[1, 0, 0], [2, 250, 700]],
            "bitmap": {"width": 4, "height": 8, "left": 1, "top": 8},
        }
        self.assert_has(cli_json("font", "glyph", "font.gguf", "U+00C1"), expected)


class Browsing(FieldsCase):
    def test_search(self):
        self.assert_has(cli_json("search", "tiny"), [{"id": "specimens/tiny", "downloads": DOWNLOADS, "likes": LIKES}])

    def test_the_files_of_a_repository(self):
        expected = [
            {
                "name": name,
                "kind": "model",
                "bytes": size,
                "address": f"{self.hub.endpoint}/specimens/tiny/resolve/main/tiny-{name}.gguf",
                "files": [{"path": f"tiny-{name}.gguf", "size": size}],
            }
            for name, size in [("Q8_0", len(Q8_0.content)), ("F16", len(F16.content))]
        ]
        self.assert_has(cli_json("files", "specimens/tiny"), expected)

    def test_the_files_of_a_manifest(self):
        url = f"{self.hub.endpoint}/specimens/tiny/resolve/main/tiny-F16.gguf"
        model = {"id": "tiny", "label": "A tiny model", "url": url, "bytes": 3008, "precision": "f16", "params": "1K"}
        self.write("manifest.json", json.dumps({"models": [model]}).encode())
        expected = {
            "name": "tiny",
            "kind": "model",
            "bytes": 3008,
            "address": url,
            "label": "A tiny model",
            "precision": "f16",
            "params": "1K",
            "cached": False,
            "files": [{"path": "tiny-F16.gguf", "size": 3008}],
        }
        self.assert_has(cli_json("files", "manifest.json"), [expected])

    def test_local(self):
        self.write("shelf/mine.gguf", F16.content)
        # The machine may have models of its own.
        found = [model for model in cli_json("local", self.tmp / "shelf") if model["store"] == "shelf"]
        expected = {"name": "mine", "kind": "model", "bytes": 3008, "path": str(self.tmp / "shelf/mine.gguf")}
        self.assert_has(found, [expected])


class Cache(FieldsCase):
    def setUp(self):
        super().setUp()
        [copy] = cli_json("fetch", "specimens/tiny:F16")
        self.copy = self.tmp / copy

    def test_list(self):
        found = [entry for entry in cli_json("cache", "list") if entry["kind"] == "model"]
        expected = {"name": "specimens/tiny/tiny-F16.gguf", "bytes": 3008, "path": str(self.copy.parent)}
        self.assert_has(found, [expected | {"last_used": str}])

    def test_the_last_use_is_a_time_in_utc(self):
        last_used = datetime.strptime(cli_json("cache", "list")[0]["last_used"], "%Y-%m-%dT%H:%M:%S%z")
        self.assertAlmostEqual(last_used.timestamp(), time.time(), delta=600)

    def test_clear(self):
        listed = sum(entry["bytes"] for entry in cli_json("cache", "list"))
        self.assert_has(cli_json("cache", "clear"), {"freed_bytes": listed})


class ExitStatuses(FieldsCase):
    def assert_status(self, expected, *lines, program=CLI):
        for line in lines:
            with self.subTest(line):
                self.assertEqual(run(program, *line.split(), status=None).returncode, expected)

    def test_done_is_0_also_with_warnings(self):
        self.write("odd.gguf", unknown_type_model())
        self.assert_status(0, "info f16.gguf", "info odd.gguf", "check f16.gguf --sha256", "diff f16.gguf q8_0.gguf")

    def test_a_failure_is_1(self):
        self.write("text.gguf", b"This is no model.")
        self.assert_status(
            1,
            "info ./absent.gguf",
            "info text.gguf",
            "info specimens/absent",
            "info specimens/tiny",
            "meta f16.gguf absent.key",
            "get f16.gguf --match absent -o out.gguf",
            "get f16.gguf --all -o q8_0.gguf",
        )

    def test_an_error_that_check_finds_is_1(self):
        self.write("cut.gguf", F16.content[:-100])
        self.assert_status(1, "check cut.gguf")

    def test_wrong_usage_is_2(self):
        self.assert_status(
            2,
            "",
            "no-such-command",
            "info",
            "info f16.gguf --no-such-flag",
            "ls f16.gguf --match (",
            "ls f16.gguf --layers x",
            "get f16.gguf -o out.gguf",
            "get f16.gguf --all",
            "get f16.gguf --all --format no-such-format -o out",
        )

    def test_a_failure_of_the_window_is_1(self):
        self.assert_status(1, "./absent.gguf --export-heatmap out.png", program=WINDOW)

    def test_wrong_usage_of_the_window_is_2(self):
        self.assert_status(
            2, "--export-heatmap out.png", "f16.gguf --export-heatmap out.png --colour x", program=WINDOW
        )


SELECTION = ["--match _exps", "--name token_embd.weight", "--type F16,F32", "--layers 0,1-1", "--exclude norm", "--all"]
EXPERT_RANGE = ["--experts 0-1"]
OUTPUT = ["-o out/o", "--output out/o", "-o out/o --force"]
NETWORK = ["--workers 2", "--limit-rate 20M"]
THREADS = ["--threads 2"]

# Each command of 1.0 in a form that works, and the flags that may be added to it.
COMMANDS = {
    "info f16.gguf": [],
    "ls f16.gguf": [*SELECTION, *EXPERT_RANGE, "--csv", "--format regex", "--format offload"],
    "meta f16.gguf": ["general.name"],
    "map f16.gguf -o out/o": ["--force"],
    "map f16.gguf --output out/o": [],
    "map sharded 1 out/o": [],
    "get f16.gguf --dry-run --all": [*OUTPUT],
    "get f16.gguf -o out/o --match _exps": [
        *SELECTION,
        *EXPERT_RANGE,
        *NETWORK,
        "--format gguf",
        "--format raw",
        "--format npy",
        "--format safetensors",
        "--keep-trits",
        "--save-plan out/plan.json",
    ],
    "splice f16.gguf --dry-run": [*OUTPUT],
    "splice f16.gguf -o out/o": [
        *NETWORK,
        "--take q8_0.gguf _exps --take q8_0.gguf attn_q",
        "--add-missing",
        "--split-size 48G",
        "--split-size 48GiB",
        "--save-plan out/plan.json",
    ],
    "edit f16.gguf --set a=b --dry-run": [*OUTPUT],
    "edit f16.gguf --set a=b -o out/o": [
        *NETWORK,
        "--set n:u32=1",
        "--set list:f32[]=[1.5]",
        "--set-file c=recipe.txt",
        "--remove general.name",
    ],
    "run plan.json": [*OUTPUT, *NETWORK, "--dry-run"],
    "stats f16.gguf": [*SELECTION, *EXPERT_RANGE, *THREADS],
    "check specimens/tiny:F16": [*THREADS, "--values", "--sha256"],
    "diff f16.gguf q8_0.gguf": [*THREADS, "--values", "--values --sample", "--csv", "--markdown", "f16.gguf"],
    "diff specimens/tiny": [],
    "recipe q8_0.gguf": [
        *OUTPUT,
        "--format llama-quantize",
        "--format custom-q",
        "--format tool-suite",
        "--import recipe.txt",
    ],
    "font encode font.ttf -o out/o": [
        "--force",
        "--size 8",
        "--face 0",
        "--license recipe.txt",
        "--licence recipe.txt",
    ],
    "font encode font.ttf --output out/o": [],
    "font glyph font.gguf U+00C1": [*OUTPUT, "--source-font font.ttf"],
    "search tiny": ["model", "--limit 5", "--any-format"],
    "files specimens/tiny": ["--revision v1"],
    "fetch specimens/tiny:F16": [*OUTPUT, *NETWORK],
    "local": ["out"],
    "cache list": [],
    "cache clear": [],
}

WINDOW_FLAGS = [
    "--colour type",
    "--colour bpw",
    "--colour bytes",
    "--color bpw",
    "--size-by-bytes",
    "--theme light",
    "--theme dark",
    "--force",
    "q8_0.gguf",
]


class CommandsAndFlags(FieldsCase):
    def assert_works(self, program, line):
        shutil.rmtree(self.tmp / "out", ignore_errors=True)
        (self.tmp / "out").mkdir()
        with self.subTest(line):
            result = run(program, *line.split(), status=None)
            self.assertEqual(result.returncode, 0, result.stderr)

    def test_every_command_takes_each_of_its_flags(self):
        self.write("sharded-00001-of-00001.gguf", F16.content)
        self.write("recipe.txt", b"_exps=q8_0\n")
        shutil.copy(RELEASE_1_0 / "font.ttf", self.tmp)
        shutil.copy(RELEASE_1_0 / "font.gguf", self.tmp)
        cli("get", "f16.gguf", "--all", "-o", "out/o", "--save-plan", "plan.json", "--dry-run")
        for command, flags in COMMANDS.items():
            for flag in ["", "--json", "--help", "-h", *flags]:
                self.assert_works(CLI, f"{command} {flag}")

    def test_both_programs_give_help(self):
        for program in [CLI, WINDOW]:
            self.assert_works(program, "--help")
            self.assert_works(program, "-h")

    def test_both_programs_give_their_name_and_version(self):
        for program in [CLI, WINDOW]:
            self.assertRegex(run(program, "--version").stdout, rf"^{program.name} \d+\.\d+")

    def test_the_window_takes_each_of_its_flags(self):
        for flag in WINDOW_FLAGS:
            self.assert_works(WINDOW, f"--export-heatmap out/o.png f16.gguf {flag}")

    def test_the_window_exports_the_format_that_the_name_says(self):
        run(WINDOW, "f16.gguf", "--export-heatmap", "heatmap.png")
        run(WINDOW, "f16.gguf", "--export-heatmap", "heatmap.svg")
        self.assertEqual((self.tmp / "heatmap.png").read_bytes()[:4], b"\x89PNG")
        self.assertIn("<svg", (self.tmp / "heatmap.svg").read_text())


unittest.main()
