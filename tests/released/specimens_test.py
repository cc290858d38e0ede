"""What release 1.0 stored still opens, runs and resumes."""

import json
import lzma
import os
import struct
import time
import unittest
from dataclasses import replace

from harness import cli, cli_json, stored_bytes
from specimen_case import EXPERTS, F16, Q8_0, RELEASE_1_0, HubCase
from specimen_hub import BYTES_BEFORE_THE_KILL, COMMIT, WRITTEN_ENDPOINT
from specimen_models import gguf, large, repository, weights

LETTER_A = [[100, 0, 1], [100, 500, 1], [300, 700, 0], [500, 500, 1], [500, 0, 1]]


def listed(source, field):
    return {tensor["name"]: tensor[field] for tensor in cli_json("ls", source)}


def expert_bytes(tensor, experts):
    return b"".join(tensor.expert_data(expert) for expert in experts)


class Font(HubCase):
    font = RELEASE_1_0 / "font.gguf"

    def glyph(self, label):
        return cli_json("font", "glyph", self.font, label)

    def test_a_simple_glyph_has_its_points(self):
        self.assertEqual(self.glyph("U+0041")["contours"], [LETTER_A])

    def test_a_glyph_has_its_metrics(self):
        glyph = self.glyph("U+0041")
        self.assertEqual((glyph["advance"], glyph["lsb"], glyph["bbox"]), (600, 100, [100, 0, 500, 700]))

    def test_a_composite_has_its_components_and_their_outlines(self):
        glyph = self.glyph("U+00C1")
        self.assertEqual(glyph["components"], [[1, 0, 0], [2, 250, 700]])
        self.assertEqual(glyph["contours"], [LETTER_A, [[250, 700, 1], [350, 800, 1], [350, 700, 1]]])

    def test_a_scaled_composite_has_its_scaled_outline(self):
        halved = [[x // 2, y // 2, kind] for x, y, kind in LETTER_A]
        self.assertEqual(self.glyph("U+0061")["contours"], [halved])

    def test_a_bitmap_has_its_size_and_origin(self):
        bitmap = self.glyph("U+00C1")["bitmap"]
        self.assertEqual([bitmap[field] for field in ("width", "height", "left", "top")], [4, 8, 1, 8])

    def test_a_bitmap_has_its_coverage(self):
        # The accent is a triangle that fills half of one pixel.
        [statistics] = cli_json("stats", self.font, "--name", "bitmap.U+00B4")
        self.assertAlmostEqual(statistics["mean"], 127 / 255)

    def test_the_font_has_no_problems(self):
        self.assertEqual(cli_json("check", self.font, "--values")["problems"], [])


class TensorMap(HubCase):
    def setUp(self):
        super().setUp()
        self.copy_localized(RELEASE_1_0 / "map.json", "map.json")

    def test_it_lists_the_tensors_without_a_download(self):
        self.assertEqual(listed("map.json", "dims"), {name: tensor.dims for name, tensor in Q8_0.tensors.items()})
        self.assertEqual(self.hub.bytes_sent, 0)

    def test_it_has_the_metadata(self):
        self.assertEqual(cli_json("meta", "map.json"), Q8_0.metadata)

    def test_it_leads_to_the_weights(self):
        cli("get", "map.json", "--match", "_exps", "-o", "got.gguf")
        self.assertEqual(stored_bytes(self.tmp / "got.gguf"), Q8_0.stored(*EXPERTS))

    def test_a_new_map_has_the_same_frozen_shape(self):
        cli("map", "specimens/tiny:Q8_0", "-o", "new.json")
        self.assertEqual(
            json.loads((self.tmp / "new.json").read_text()), json.loads((self.tmp / "map.json").read_text())
        )


class Plans(HubCase):
    def run_plan(self, name):
        self.copy_localized(RELEASE_1_0 / "plans" / name, name)
        cli("run", name)

    def test_a_get_plan_keeps_its_selection_and_experts(self):
        self.run_plan("get.json")
        name = "blk.1.ffn_up_exps.weight"
        self.assertEqual(stored_bytes(self.tmp / "got.gguf"), {name: expert_bytes(F16.tensors[name], [2, 3])})

    def test_a_get_plan_keeps_its_names_and_format(self):
        self.run_plan("get-raw.json")
        written = {path.name: path.read_bytes() for path in (self.tmp / "raw").iterdir()}
        self.assertEqual(written, {"token_embd.weight.bin": Q8_0.tensors["token_embd.weight"].data})

    def test_a_splice_plan_keeps_its_takes_and_shard_size(self):
        self.run_plan("splice.json")
        shards = sorted(self.tmp.glob("spliced-*-of-*.gguf"))
        self.assertEqual(stored_bytes(shards[0]), F16.stored() | Q8_0.stored(*EXPERTS))
        self.assertLessEqual(max(shard.stat().st_size for shard in shards), 2000)

    def test_a_splice_plan_keeps_adding_missing_tensors(self):
        extra = weights("blk.2.ffn_up_exps.weight", [32, 3, 4], "Q8_0")
        donor = gguf(Q8_0.metadata, [*Q8_0.tensors.values(), extra])
        self.hub.repositories["specimens/tiny"]["tiny-Q8_0.gguf"] = donor.content
        self.run_plan("splice.json")
        [first_shard] = self.tmp.glob("spliced-00001-of-*.gguf")
        self.assertEqual(stored_bytes(first_shard)[extra.name], extra.data)


class PlansOfJobs(HubCase):
    """Only the window loads a job, but the plan inside it runs on the command line too."""

    def run_plan(self, kind):
        jobs = [json.loads(self.localized(job)) for job in (RELEASE_1_0 / "config/tensorscope/jobs").iterdir()]
        [plan] = [job["plan"] for job in jobs if job["plan"]["kind"] == kind]
        (self.tmp / "plan.json").write_text(json.dumps(plan))
        cli("run", "plan.json")

    def test_a_get_job_writes_its_tensors(self):
        self.run_plan("get")
        self.assertEqual(stored_bytes(self.tmp / "Downloads/tiny-F16-subset.gguf"), F16.stored(*EXPERTS))

    def test_a_splice_job_writes_its_hybrid(self):
        self.run_plan("splice")
        self.assertEqual(
            stored_bytes(self.tmp / "Downloads/tiny-F16-hybrid.gguf"), F16.stored() | Q8_0.stored(*EXPERTS)
        )

    def test_an_edit_job_removes_one_key_and_adds_another(self):
        self.run_plan("edit")
        edited = self.tmp / "Downloads/tiny-F16-edited.gguf"
        metadata = cli_json("meta", edited)
        self.assertNotIn("llama.rope.freq_base", metadata)
        self.assertEqual(metadata["llama.context_length"], 512)
        self.assertEqual(stored_bytes(edited), F16.stored())

    def test_a_fetch_job_saves_the_file_as_published(self):
        self.run_plan("fetch")
        self.assertEqual((self.tmp / "Downloads/tiny-Q8_0.gguf").read_bytes(), Q8_0.content)


class Journals(HubCase):
    CHUNK_BYTES = 256 * 1024

    @classmethod
    def setUpClass(cls):
        cls.f16 = large("F16")
        cls.q8_0 = large("Q8_0")
        cls.files = repository("large", large)

    def setUp(self):
        super().setUp()
        self.hub.repositories["specimens/large"] = self.files
        # With the headers in the cache, all that the Hub sends from here on is weights.
        cli("info", "specimens/large:F16")
        cli("info", "specimens/large:Q8_0")
        self.hub.bytes_sent = 0

    def restore(self, name):
        self.copy_folder(RELEASE_1_0 / "journals" / name, "out")
        [packed] = (self.tmp / "out").glob("*.xz")
        packed.with_suffix("").write_bytes(lzma.decompress(packed.read_bytes()))
        packed.unlink()

    def assert_only_the_rest_was_sent(self, contents):
        missing = sum(map(len, contents)) - BYTES_BEFORE_THE_KILL
        # The chunk that the kill interrupted is fetched again.
        self.assertLessEqual(self.hub.bytes_sent, missing + self.CHUNK_BYTES)

    def test_a_get_resumes(self):
        self.restore("get")
        cli("get", "specimens/large:F16", "--match", "_exps", "-o", "out/subset.gguf")
        expected = self.f16.stored(*EXPERTS)
        self.assertTrue(stored_bytes(self.tmp / "out/subset.gguf") == expected, "the tensors differ")
        self.assert_only_the_rest_was_sent(expected.values())
        self.assertEqual(os.listdir("out"), ["subset.gguf"])

    def test_a_fetch_resumes(self):
        self.restore("fetch")
        cli("fetch", "specimens/large:F16", "-o", "out")
        self.assertTrue((self.tmp / "out/large-F16.gguf").read_bytes() == self.f16.content, "the files differ")
        self.assert_only_the_rest_was_sent([self.f16.content])
        self.assertEqual(os.listdir("out"), ["large-F16.gguf"])

    def test_a_splice_whose_donor_holds_most_of_the_weights_resumes(self):
        self.restore("splice")
        cli("splice", "specimens/large:F16", "--take", "specimens/large:Q8_0", "_exps", "-o", "out/hybrid.gguf")
        expected = self.f16.stored() | self.q8_0.stored(*EXPERTS)
        self.assertTrue(stored_bytes(self.tmp / "out/hybrid.gguf") == expected, "the tensors differ")
        self.assert_only_the_rest_was_sent(expected.values())
        self.assertEqual(os.listdir("out"), ["hybrid.gguf"])


class Settings(HubCase):
    """HF_ENDPOINT always hides the endpoint here, so library_user/io.cpp checks that one, with every other value."""

    def setUp(self):
        super().setUp()
        self.copy_localized(RELEASE_1_0 / "config/tensorscope/settings.json", "config/tensorscope/settings.json")

    def serve_file_of(self, size):
        self.hub.repositories["specimens/padded"] = {"padded.gguf": F16.content.ljust(size, b"\1")}

    def test_the_model_folders_are_searched(self):
        (self.tmp / "models").mkdir()
        (self.tmp / "models/mine.gguf").write_bytes(F16.content)
        self.assertIn(str(self.tmp / "models/mine.gguf"), [model["path"] for model in cli_json("local")])

    def test_the_language_is_german(self):
        # The decimal comma shows it, whatever the wording.
        self.assertIn("8,50", cli("ls", "specimens/tiny:Q8_0").stdout)

    def test_a_model_within_the_cache_limit_is_cached(self):
        self.serve_file_of(9_900_000)
        [path] = cli_json("fetch", "specimens/padded", "--limit-rate", "1G")
        self.assertEqual(os.path.getsize(path), 9_900_000)

    def test_a_model_over_the_cache_limit_is_refused(self):
        self.serve_file_of(10_100_000)
        self.assertEqual(cli("fetch", "specimens/padded", status=None).returncode, 1)

    def test_the_speed_limit_slows_a_download(self):
        self.serve_file_of(3_000_000)
        start = time.monotonic()
        cli("fetch", "specimens/padded", "-o", "out")
        # 2 MB a second makes it 1.5 s. The margin allows for a first burst.
        self.assertGreater(time.monotonic() - start, 1.0)


class OfflineCache(HubCase):
    """The cache has the header of tiny:Q8_0 and all of tiny:F16."""

    def setUp(self):
        super().setUp()
        self.copy_folder(RELEASE_1_0 / "cache", "cache")
        # Answers are keyed by their link, so the endpoint must be spelled as it was. Offline, it is never contacted.
        os.environ["HF_ENDPOINT"] = WRITTEN_ENDPOINT
        os.environ["HF_HUB_OFFLINE"] = "1"

    def test_every_entry_is_listed(self):
        kinds = sorted(entry["kind"] for entry in cli_json("cache", "list"))
        self.assertEqual(kinds, ["answer"] * 5 + ["header", "model"])

    def test_a_repository_is_listed(self):
        sizes = {entry["name"]: entry["bytes"] for entry in cli_json("files", "specimens/tiny")}
        self.assertEqual(sizes, {"F16": len(F16.content), "Q8_0": len(Q8_0.content)})

    def test_a_model_opens_from_its_header(self):
        types = {name: tensor.type for name, tensor in Q8_0.tensors.items()}
        self.assertEqual(listed("specimens/tiny:Q8_0", "type"), types)

    def test_a_model_opens_at_its_commit(self):
        self.assertEqual(cli_json("info", f"hf://specimens/tiny@{COMMIT}/tiny-Q8_0.gguf")["commit"], COMMIT)

    def test_a_whole_model_is_fetched(self):
        [path] = cli_json("fetch", "specimens/tiny:F16")
        self.assertEqual((self.tmp / path).read_bytes(), F16.content)

    def test_a_whole_model_gives_its_weights(self):
        cli("get", "specimens/tiny:F16", "--all", "-o", "got.gguf")
        self.assertEqual(stored_bytes(self.tmp / "got.gguf"), F16.stored())

    def test_clearing_removes_every_entry(self):
        cli("cache", "clear")
        self.assertEqual(cli_json("cache", "list"), [])


class CacheWithAnotherEndpoint(HubCase):
    """Headers and whole models are keyed by their content, so they serve any endpoint."""

    def setUp(self):
        super().setUp()
        self.copy_folder(RELEASE_1_0 / "cache", "cache")

    def test_a_header_is_not_downloaded_again(self):
        self.assertEqual(cli_json("meta", "specimens/tiny:Q8_0"), Q8_0.metadata)
        self.assertEqual(self.hub.bytes_sent, 0)

    def test_a_whole_model_is_not_downloaded_again(self):
        [path] = cli_json("fetch", "specimens/tiny:F16")
        self.assertEqual((self.tmp / path).read_bytes(), F16.content)
        self.assertEqual(self.hub.bytes_sent, 0)


class Subset(HubCase):
    subset = RELEASE_1_0 / "subset.gguf"
    names = ("blk.1.attn_norm.weight", "blk.1.attn_q.weight", "blk.1.ffn_up_exps.weight")

    def test_it_has_its_tensors(self):
        self.assertEqual(stored_bytes(self.subset), Q8_0.stored(*self.names))

    def test_it_is_a_donor(self):
        cli("splice", "specimens/tiny:F16", "--take", self.subset, r"^blk\.1\.", "-o", "hybrid.gguf")
        self.assertEqual(stored_bytes(self.tmp / "hybrid.gguf"), F16.stored() | Q8_0.stored(*self.names))

    def test_as_a_donor_it_stands_for_the_model_it_was_cut_from(self):
        cli("splice", "specimens/tiny:F16", "--take", self.subset, r"^blk\.1\.", "-o", "hybrid.gguf")
        metadata = cli_json("meta", "hybrid.gguf")
        self.assertEqual(metadata["tensorscope.sources"][1], "specimens/tiny/tiny-Q8_0.gguf")
        self.assertEqual(metadata["tensorscope.commits"][1], COMMIT)


class ExpertSlice(HubCase):
    slice = RELEASE_1_0 / "experts.gguf"

    def test_it_has_the_bytes_of_its_experts(self):
        expected = {name: expert_bytes(Q8_0.tensors[name], [1, 3]) for name in EXPERTS}
        self.assertEqual(stored_bytes(self.slice), expected)

    def test_it_has_the_numbers_of_its_experts(self):
        metadata = cli_json("meta", self.slice)
        self.assertEqual([metadata[f"tensorscope.experts.{name}"] for name in EXPERTS], [[1, 3], [1, 3]])

    def test_as_a_donor_it_replaces_only_its_own_experts(self):
        donor = Q8_0.tensors[EXPERTS[0]]
        base = replace(weights("other weights", donor.dims, "Q8_0"), name=donor.name)
        (self.tmp / "base.gguf").write_bytes(gguf(Q8_0.metadata, [base]).content)
        cli("splice", "base.gguf", "--take", self.slice, r"^blk\.0\.", "-o", "hybrid.gguf")
        expected = base.expert_data(0) + donor.expert_data(1) + base.expert_data(2) + donor.expert_data(3)
        self.assertEqual(stored_bytes(self.tmp / "hybrid.gguf"), {donor.name: expected})


class Hybrid(HubCase):
    hybrid = RELEASE_1_0 / "hybrid.gguf"

    def test_it_has_the_tensors_of_both_sources(self):
        self.assertEqual(stored_bytes(self.hybrid), F16.stored() | Q8_0.stored(*EXPERTS))

    def test_it_tells_where_each_tensor_is_from(self):
        metadata = cli_json("meta", self.hybrid)
        sources = ["specimens/tiny/tiny-F16.gguf", "specimens/tiny/tiny-Q8_0.gguf"]
        self.assertEqual(metadata["tensorscope.sources"], sources)
        self.assertEqual(metadata["tensorscope.commits"], [COMMIT, COMMIT])
        self.assertEqual(metadata["tensorscope.tensor_sources"], [0, 0, 0, 1, 0, 0, 1])

    def test_its_values_decode(self):
        values = Q8_0.tensors[EXPERTS[0]].values
        cli("get", self.hybrid, "--name", EXPERTS[0], "--format", "npy", "-o", "arrays")
        array = (self.tmp / f"arrays/{EXPERTS[0]}.npy").read_bytes()
        self.assertEqual(array[-4 * len(values) :], struct.pack(f"<{len(values)}f", *values))

    def test_it_is_a_base(self):
        cli("splice", self.hybrid, "--take", "specimens/tiny:F16", "_exps", "-o", "restored.gguf")
        self.assertEqual(stored_bytes(self.tmp / "restored.gguf"), F16.stored())


unittest.main()
