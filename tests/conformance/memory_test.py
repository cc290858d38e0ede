"""Memory plans, replayed through llama.cpp."""

import json
import re
import subprocess
import unittest
from itertools import takewhile

from harness import LLAMA, Case, cli_json, require
from memory_cases import random_flag_sets, random_machines
from memory_oracle import HEADERS, NEEDS, Oracle, gpu_weights, in_mebibytes, measured_cases, predicted, sparse_model

require(*NEEDS, python_peers=True)

from memory_variants import VARIANTS, write_projector, write_variant

NAMES = list(measured_cases())


def server_log(*flags):
    """What a real llama-server says until it has allocated everything."""
    words = [LLAMA / "llama-server", "-dev", "none", "--no-repack", "--fit", "off", "-v", *flags]
    command = [str(word) for word in [*words, "--host", "127.0.0.1", "--port", 0]]
    with subprocess.Popen(command, stderr=subprocess.STDOUT, stdout=subprocess.PIPE, text=True) as server:
        try:
            return "".join(takewhile(lambda line: "initializing slots" not in line, server.stdout))
        finally:
            server.kill()


def logged_mebibytes(log, what):
    return sum(map(float, re.findall(rf"{what} += +([\d.]+) MiB", log)))


class Memory(Case):
    def setUp(self):
        super().setUp()
        self.oracle = Oracle(self.tmp)

    def assert_same_allocation(self, plan, theirs):
        ours = in_mebibytes(plan)
        self.assertEqual(list(ours), list(theirs))
        for device, (weights, context, _) in theirs.items():
            self.assertAlmostEqual(ours[device][0], weights, delta=1)
            self.assertAlmostEqual(ours[device][1], context, delta=1)

    def replay_choice(self, name, cards, context, *options):
        """Gives what llama.cpp allocates for our placement, which must overfill no card."""
        model = sparse_model(name, self.tmp)
        machine = ["--vram", ",".join(f"{card}M" for card in cards), "--ram", "1T", "--backend", "vulkan"]
        plan = cli_json("fit", model, *machine, "--context", context, *options)
        self.assertTrue(plan["fits"])
        self.assertLess(len(" ".join(plan["arguments"])), 300)
        theirs = self.oracle.allocation(model, plan["arguments"])
        self.assert_same_allocation(plan, theirs)
        for number, card in enumerate(cards):
            self.assertLess(sum(theirs.get(f"Vulkan{number}", [])), card)
        return theirs

    def test_flag_sets_that_no_rule_was_fitted_to(self):
        for name, flags in random_flag_sets(NAMES, 48, seed=15):
            with self.subTest(name, flags=" ".join(flags)):
                model = sparse_model(name, self.tmp)
                self.assert_same_allocation(predicted(model, flags), self.oracle.allocation(model, flags))

    def test_chosen_placements_hold_as_much_as_the_peers_own(self):
        for fit in json.loads((HEADERS / "peer-fits.json").read_text()):
            cards = [fit["vram_mib_each"]] * (len(fit["devices"]) - 1)
            context = fit["args"][fit["args"].index("-c") + 1]
            with self.subTest(fit["model"], cards=cards, context=context):
                peers = sum(parts["model"] for device, parts in fit["devices"].items() if device != "Host")
                self.assertGreater(gpu_weights(self.replay_choice(fit["model"], cards, context)), 0.9 * peers)

    def test_chosen_placements_overfill_no_card_even_without_a_margin(self):
        for number, (name, count, card, context) in enumerate(random_machines(NAMES, 32, seed=15)):
            cards = [card + 4096 * position for position in range(count)]
            options = ["--margin", 0, "--cache-type", ("f16", "q8_0", "q4_0")[number % 3]]
            with self.subTest(name, cards=cards, context=context):
                self.replay_choice(name, cards, context, *options)

    def test_layers_that_share_a_cache_are_divided_where_llama_cpp_does_not_abort(self):
        for cards in ([2560], [3072], [3584], [3072, 3072], [4096, 2560], [2304] * 3, [24_576] * 2):
            with self.subTest(cards=cards):
                self.replay_choice("Gemma-4-E4B", cards, 16_384)

    def test_architectures_that_were_not_measured(self):
        flag_sets = (
            ["-dev", "Vulkan0,Vulkan1", "-ngl", 20, "-ts", "2,1", "-c", 20_000, "-np", 2, "-fa", "on"],
            ["-dev", "Vulkan0", "-ngl", 999, "-c", 9000, "-ub", 1024, "-fa", "off"],
        )
        for name in VARIANTS:
            model = write_variant(name, self.tmp)
            for flags in flag_sets:
                with self.subTest(name, flags=flags):
                    plan = predicted(model, flags)
                    self.assertFalse(plan["guess"])
                    self.assert_same_allocation(plan, self.oracle.allocation(model, flags))

    def test_a_servers_own_defaults_and_its_drafts(self):
        windowed, hybrid = write_variant("lfm2-window", self.tmp), write_variant("qwen35moe-mtp", self.tmp)
        draft = sparse_model("LFM2-1.2B", self.tmp)
        for model, flags in (
            (windowed, ["-c", 20_000]),
            (windowed, ["-c", 20_000, "-np", 2, "-kvu"]),
            (windowed, ["-c", 8192, "-np", 2, "-md", draft, "-devd", "none", "-ctkd", "q8_0"]),
            (hybrid, ["-c", 8192, "-np", 1, "--spec-type", "draft-mtp", "--spec-draft-n-max", 3]),
        ):
            with self.subTest(model.name, flags=flags):
                ours = in_mebibytes(predicted(model, ["llama-server", "-dev", "none", *flags]))
                log = server_log("-m", model, "--no-warmup", *flags)
                self.assertAlmostEqual(ours["Host"][1], logged_mebibytes(log, "(?:KV|RS) buffer size"), delta=1)

    def test_a_projectors_buffer(self):
        model, projector = sparse_model("LFM2-1.2B", self.tmp), write_projector(self.tmp / "mmproj.gguf", 2048)
        for attention in ("on", "off"):
            flags = ["-c", 512, "-fa", attention, "--mmproj", projector]
            ours = in_mebibytes(predicted(model, ["-dev", "none", *flags]))["CUDA0"][2]
            log = server_log("-m", model, "--no-mmproj-offload", *flags)
            self.assertAlmostEqual(ours / logged_mebibytes(log, "alloc_compute_meta:.* size"), 1, delta=0.05)


unittest.main()
