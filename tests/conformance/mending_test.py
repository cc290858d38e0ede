"""Edits in place, repairs and readable tokens, judged by llama.cpp, gguf-py and the Hub's own client."""

import ast
import os
import shutil
import sys
import unittest
from pathlib import Path

from harness import DATA, LLAMA, SHARED, Case, cli, cli_json, perplexity, require, run, served, standin

require(SHARED, LLAMA, python_peers=True)
import gguf  # noqa: E402

MOE = DATA / "tiny-moe"
BASE = MOE / "tiny-moe-Q8_0.gguf"
DOWNLOAD = "import sys, huggingface_hub; print(huggingface_hub.hf_hub_download('owner/repo', sys.argv[1]))"


def token_ids(model, text):
    words = [LLAMA / "llama-tokenize", "-m", model, "-p", text, "--ids", "--no-bos", "--log-disable"]
    return ast.literal_eval(run(*words).stdout.strip())


class InPlace(Case):
    def test_every_kind_of_padding_loads(self):
        model = Path(shutil.copyfile(BASE, self.tmp / "m.gguf"))
        expected = perplexity(BASE)
        spare = cli_json("edit", model, "--remove", "tokenizer.chat_template", "--set", "general.name=", "--in-place")
        paddings = set()
        for left in (spare["spare_bytes"], 39, 38, 32, 31, 0):
            cli("edit", model, "--set", "general.name=" + "n" * (spare["spare_bytes"] - left), "--in-place")
            padding = gguf.GGUFReader(model).fields.get("tensorscope.padding")
            paddings.add(padding.types[0].name if padding else None)
            self.assertEqual(perplexity(model), expected)
        self.assertEqual(paddings, {"STRING", "UINT8", None})

    def test_a_split_model_loads_with_its_new_token(self):
        first = sorted(shutil.copytree(MOE / "split", self.tmp / "split", copy_function=shutil.copyfile).glob("*"))[0]
        first.parent.chmod(0o755)
        before = perplexity(first)
        cli("edit", first, "--remove", "tokenizer.chat_template", "--in-place")
        self.assertEqual(perplexity(first), before)
        cli("edit", first, "--set", "tokenizer.ggml.bos_token_id=</s>", "--in-place")
        listed = run(LLAMA / "llama-tokenize", "-m", first, "-p", "a", "--ids", "--log-disable").stdout
        self.assertEqual(ast.literal_eval(listed.strip())[0], 2)


class HubCache(Case):
    def download(self):
        environment = dict(os.environ, HF_HOME=str(self.tmp / "hf"), HF_HUB_DISABLE_XET="1")
        return Path(run(sys.executable, "-c", DOWNLOAD, "m.gguf", env=environment).stdout.strip())

    def test_the_client_uses_what_was_repaired_and_updated(self):
        published = self.tmp / "repo/m.gguf"
        published.parent.mkdir()
        shutil.copyfile(BASE, published)
        with standin("--repo", f"owner/repo={published.parent}") as hub:
            link = self.download()
            cli("verify", link)
            link.resolve().chmod(0o644)
            os.truncate(link, link.stat().st_size - 50_000)
            self.assertEqual(cli_json("repair", link)["download_bytes"], 50_000)
            before = served(hub)
            self.assertEqual(self.download().read_bytes(), BASE.read_bytes())
            self.assertEqual(served(hub), before)

        cli("edit", BASE, "--set", "general.name=" + "n" * 500, "-o", published, "--force")
        with standin("--repo", f"owner/repo={published.parent}") as hub:
            self.assertTrue(cli_json("repair", link)["verified"])
            self.assertEqual(self.download().read_bytes(), published.read_bytes())
            self.assertLess(served(hub), published.stat().st_size / 10)


class Tokens(Case):
    def test_readable_tokens_spell_the_text_that_llama_cpp_split(self):
        text = "Grüße,  naïve\tworld!\n\n“quoted” <b> 123"
        for name, prefix in (("gpt-2", ""), ("llama-spm", " ")):
            model = DATA / f"vocab/ggml-vocab-{name}.gguf"
            tokens = cli_json("tokens", model)["tokens"]
            spelt = b"".join(as_bytes(tokens[number]["text"]) for number in token_ids(model, text))
            self.assertEqual(spelt.decode(), prefix + text)
            self.assertEqual([problem["kind"] for problem in cli_json("check", model)["problems"]], ["no-weights"])


def as_bytes(text):
    head, *named = text.split("<0x")
    return head.encode() + b"".join(bytes.fromhex(part[:2]) + part[3:].encode() for part in named)


unittest.main()
