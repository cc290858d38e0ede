"""The full-size layouts and every fault of the loopback Hub."""

import os
import sys
import unittest
from collections import Counter
from pathlib import Path

from harness import DATA, SHARED, Case, cli, cli_json, require, run, served, standin, stored_bytes

require(SHARED)
import hub_standin  # noqa: E402
import layout_model  # noqa: E402

GLM = "layouts/GLM-5.2-GGUF"
SHARDS = "UD-Q2_K_XL/GLM-5.2-UD-Q2_K_XL"


class Layouts(Case):
    def test_every_layout_opens_and_has_a_short_recipe(self):
        with standin("--page-size", 5):
            for layout in sorted(DATA.glob("layouts/*.tsv")):
                for column in layout_model.columns(layout):
                    source = f"layouts/{layout.stem}-GGUF:{column}"
                    shards = layout_model.build(layout, column).values()
                    expected = [dict(t, shard=i + 1) for i, shard in enumerate(shards) for t in shard.tensors]
                    listed = cli_json("ls", source)
                    self.assertEqual([{key: t[key] for key in expected[0]} for t in listed], expected)
                    rules = cli("recipe", source, "--format", "tool-suite", "-o", self.tmp / "r.recipe", "--force")
                    self.assertNotIn("warning", rules.stderr)
                    kinds = Counter((t["role"], t["type"]) for t in listed)
                    self.assertEqual(len((self.tmp / "r.recipe").read_text().split()), len(kinds))

    def test_map_equals_the_reference(self):
        with standin() as hub:
            base = f"{hub}/{GLM}/resolve/main/{SHARDS}"
            run(sys.executable, SHARED / "reference/tensor_map.py", base, 7, self.tmp / "theirs.json")
            cli("map", base, 7, self.tmp / "ours.json")
            self.assertEqual((self.tmp / "ours.json").read_text(), (self.tmp / "theirs.json").read_text())
            cli("get", self.tmp / "theirs.json", "--name", "output_norm.weight", "-o", self.tmp / "norm.gguf")
        self.assertEqual(cli_json("info", self.tmp / "theirs.json")["tensor_count"], 1524)

    def test_a_published_recipe_gives_its_layout(self):
        with standin():
            recipe = DATA / "recipes/GLM-4.7-Flash-MIX34.recipe"
            types = cli_json("recipe", "layouts/GLM-4.7-Flash-GGUF:MIX60", "--import", recipe)["types"]
        rows = layout_model.read_table(DATA / "layouts/GLM-4.7-Flash.tsv")
        self.assertEqual(types, {row["name"]: row["MIX34"] for row in rows})


class Faults(Case):
    def test_each_fault_ends_exact_or_clean(self):
        for fault in hub_standin.FAULTS:
            for route in (f"{GLM}/resolve/main", f"plain/{GLM}"):
                with self.subTest(fault=fault, route=route), standin("--fault", fault) as hub:
                    self.start_afresh(hub)
                    out = self.tmp / "out/a.gguf"
                    source = f"{hub}/{route}/{SHARDS}-00003-of-00007.gguf"
                    words = ["get", source, "--match", r"blk\.(4|70)\.attn_q_a\.", "-o", out]
                    result = cli(*words, status=None)
                    self.assertEqual(served(hub, "token_leaks"), 0)
                    if fault == "ignore-range" or (fault.startswith("replace") and route.startswith("plain")):
                        self.assertRegex(result.stderr, "ignores Range" if fault == "ignore-range" else "changed")
                        self.assertEqual((result.returncode, out.exists()), (1, False))
                        self.assertLess(served(hub), 300e6)
                        if fault != "ignore-range":
                            self.assert_a_second_run_keeps_no_old_bytes(words)
                        continue
                    self.assertEqual(result.returncode, 0, result.stderr)
                    expected = {t["name"]: b"".join(layout_model.payload(t)) for t in cli_json("ls", out)}
                    self.assertTrue(len(expected) == 2 and stored_bytes(out) == expected)

    def assert_a_second_run_keeps_no_old_bytes(self, words):
        *command, out = words
        fresh = self.tmp / "fresh.gguf"
        cli(*command, out)
        cli(*command, fresh)
        self.assertTrue(stored_bytes(out) == stored_bytes(fresh))
        self.assertEqual(list(out.parent.iterdir()), [out])

    def start_afresh(self, hub):
        self.setUp()
        os.environ.update(HF_ENDPOINT=hub, HF_TOKEN=hub_standin.TOKEN)

    def test_fetch_saves_shards_as_published(self):
        with standin("--fault", "cut", "--fault", "expire"):
            paths = cli_json("fetch", "samples/tiny-moe:tiny-moe-Q4_K_M-00002-of-00004.gguf", "-o", self.tmp)
        published = sorted(DATA.glob("tiny-moe/split/*"))
        self.assertEqual([Path(path).read_bytes() for path in paths], [path.read_bytes() for path in published])


unittest.main()
