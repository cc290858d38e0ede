"""What we write, given to llama.cpp's own tools."""

import hashlib
import unittest

from harness import DATA, LLAMA, SHARED, Case, cli, cli_json, perplexity, require, run, standin, stored_bytes

require(SHARED, LLAMA)
MOE = DATA / "tiny-moe"
BASE = MOE / "tiny-moe-Q8_0.gguf"


class Llama(Case):
    def test_hybrids_run_whole_and_split(self):
        with standin():
            take = ["splice", BASE, "--take", "samples/tiny-moe:IQ2_XS", "_exps"]
            cli(*take, "-o", self.tmp / "whole.gguf")
            cli(*take, "-o", self.tmp / "split.gguf", "--split-size", "500K")
        donor = stored_bytes(MOE / "tiny-moe-IQ2_XS.gguf")
        expected = {name: donor[name] if "_exps" in name else data for name, data in stored_bytes(BASE).items()}
        hybrids = [self.tmp / "whole.gguf", next(self.tmp.glob("split-00001-*"))]
        self.assertTrue(all(stored_bytes(hybrid) == expected for hybrid in hybrids))
        self.assertEqual(perplexity(hybrids[0]), perplexity(hybrids[1]))
        self.assertNotEqual(perplexity(hybrids[0]), perplexity(BASE))

    def test_mixes_run_at_the_size_asked(self):
        with standin():
            cli("mix", "samples/tiny-moe", "--size", "2500000", "-o", self.tmp / "remote.gguf")
        cli("mix", MOE, "--size", "1500000", "-o", self.tmp / "local.gguf")
        for name, size in (("remote.gguf", 2_500_000), ("local.gguf", 1_500_000)):
            self.assertTrue(0.99 * size <= (self.tmp / name).stat().st_size <= size)
            self.assertAlmostEqual(perplexity(self.tmp / name) / perplexity(BASE), 1, delta=0.2)

    def test_both_imatrix_formats_of_a_dull_text_agree(self):
        # One token over and over keeps to the same experts. Under 16 tokens, llama-imatrix skips the dense weights.
        text = self.tmp / "text.txt"
        text.write_text("a" * 200)
        found = []
        for name, kind in (("new.bin", "gguf"), ("old.bin", "dat")):
            options = ["-f", text, "-c", 16, "-b", 16, "--chunks", 1, "--no-ppl", "--output-format", kind]
            run(LLAMA / "llama-imatrix", "-m", BASE, "-o", self.tmp / name, *options)
            found.append({entry["name"]: entry for entry in cli_json("imatrix", self.tmp / name)["tensors"]})
        new, old = found
        self.assertTrue(any(entry["uncovered"] for entry in new.values()))
        self.assertEqual(new.keys(), old.keys())
        for name, entry in new.items():
            self.assertEqual(entry["uncovered"], old[name]["uncovered"])
            if entry["experts"] == 1:
                self.assertAlmostEqual(entry["mean"] / old[name]["mean"], 1, places=4)

    def test_splicing_with_itself_and_editing_change_nothing(self):
        split = next(MOE.glob("split/*-00003-*"))
        cli("splice", split, "--take", split, "attn", "-o", self.tmp / "self.gguf")
        cli("edit", self.tmp / "self.gguf", "--set", "general.name=Other", "-o", self.tmp / "edited.gguf")
        self.assertEqual(perplexity(self.tmp / "edited.gguf"), perplexity(MOE / "tiny-moe-Q4_K_M.gguf"))

    def test_recipes_reproduce_every_tensor(self):
        for quant in ("Q4_K_M", "IQ2_XS"):
            model = MOE / f"tiny-moe-{quant}.gguf"
            recipe, again = self.tmp / f"{quant}.txt", self.tmp / f"{quant}.gguf"
            recipe.write_text(cli("recipe", model, "--format", "llama-quantize").stdout)
            options = ["--imatrix", MOE / "imatrix.gguf", "--tensor-type-file", recipe]
            run(LLAMA / "llama-quantize", *options, MOE / "tiny-moe-F16.gguf", again, "Q8_0")
            self.assertTrue(len(stored_bytes(again)) == 33 and stored_bytes(again) == stored_bytes(model))

    def test_gguf_hash_reads_subsets_and_fonts(self):
        with standin():
            selection = ["--layers", 5, "--match", "_exps|norm", "--experts", "0,9"]
            cli("get", "layouts/GLM-5.2-GGUF:UD-Q2_K_XL", *selection, "-o", self.tmp / "subset.gguf")
        cli("font", "encode", DATA / "font/0xProto-Regular.otf", "-o", self.tmp / "font.gguf")
        for name, tensor in (("subset.gguf", "blk.5.ffn_up_exps.weight"), ("font.gguf", "bitmap.U+0041")):
            digest = hashlib.sha256(stored_bytes(self.tmp / name)[tensor]).hexdigest()
            self.assertIn(digest, run(LLAMA / "llama-gguf-hash", "--sha256", self.tmp / name).stdout)


unittest.main()
