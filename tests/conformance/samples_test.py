"""The reference material's files against their recorded results."""

import hashlib
import json
import struct
import unittest

from harness import DATA, SHARED, Case, cli, cli_json, require, standin, stored_bytes

require(SHARED)


def npy_values(path):
    data = path.read_bytes()
    return data[10 + struct.unpack_from("<H", data, 8)[0] :]


class Samples(Case):
    def check_odd_file(self, source, expected):
        if expected["outcome"] == "refused":
            said = cli("info", source, status=1).stderr
        else:
            problems = cli_json("info", source)["problems"]
            said = " ".join(p["message"] for p in problems if p["severity"] != "note")
            self.assertEqual(bool(said), expected["outcome"] == "opens-with-warning", said)
            listed = [{key: t[key] for key in expected["tensors"][0]} for t in cli_json("ls", source)]
            self.assertEqual(listed, expected["tensors"])
            self.assertLessEqual(expected["kv"].items(), cli_json("meta", source).items())
        self.assertTrue(any(word in said.lower() for word in expected.get("message_mentions", [""])), said)
        for name, values in expected.get("first_values", {}).items():
            cli("get", source, "--name", name, "--format", "npy", "-o", self.tmp, "--force")
            self.assertEqual(list(struct.unpack_from("<4f", npy_values(self.tmp / f"{name}.npy"))), values)

    def test_odd_files(self):
        with standin() as hub:
            for name, expected in json.loads((DATA / "odd-files/expected.json").read_text()).items():
                for place in (DATA / "odd-files", "hf://samples/odd-files", f"{hub}/plain/samples/odd-files"):
                    with self.subTest(source=f"{place}/{name}"):
                        self.check_odd_file(f"{place}/{name}", expected)

    def test_every_type_decodes_as_ggml_did(self):
        cli("get", DATA / "quants/all-types.gguf", "--all", "--format", "npy", "-o", self.tmp)
        expected = stored_bytes(DATA / "quants/all-types.expected.gguf")
        self.assertGreater(len(expected), 20)
        self.assertEqual([name for name in expected if npy_values(self.tmp / f"{name}.npy") != expected[name]], [])

    def test_packs_decode_to_their_hashes(self):
        for pack, hashes in json.loads((DATA / "tpack/expected-f32-sha256.json").read_text()).items():
            cli("get", DATA / "tpack/models" / pack, "--all", "--format", "npy", "-o", self.tmp / pack)
            found = {name: hashlib.sha256(npy_values(self.tmp / pack / f"{name}.npy")).hexdigest() for name in hashes}
            self.assertEqual(found, hashes)

    def test_sound_files_open_without_complaint(self):
        for path in [*DATA.glob("vocab/*"), *DATA.glob("tiny-moe/**/*.gguf"), *DATA.glob("font/*.gguf")]:
            kinds = [problem["kind"] for problem in cli_json("info", path)["problems"]]
            self.assertEqual(kinds, ["no-weights"] if path.parent.name == "vocab" else [], path)
        tokens = cli_json("meta", DATA / "vocab/ggml-vocab-gpt-2.gguf")["tokenizer.ggml.tokens"]
        self.assertEqual((len(tokens), tokens[-1]), (50257, "<|endoftext|>"))


unittest.main()
