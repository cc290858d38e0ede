"""Fonts against fontTools and the reference encoder; values against numpy and safetensors."""

import unittest
from pathlib import Path

from harness import CJK_FONT, DATA, SHARED, Case, cli, cli_json, reference_font_encoder, require, run

require(SHARED, CJK_FONT, python_peers=True)
import gguf  # noqa: E402
import numpy as np  # noqa: E402
import safetensors.numpy  # noqa: E402
from fontTools.ttLib import TTFont  # noqa: E402

DEJAVU = Path("/usr/share/fonts/truetype/dejavu/DejaVuSans.ttf")
PROTO = DATA / "font/0xProto-Regular.ttf"


def tensors_of(path):
    data = np.fromfile(path, np.uint8)
    kinds = {"I8": np.int8, "I32": np.int32, "F32": np.float32}
    return {
        t["name"]: data[t["abs_off"] :][: t["nbytes"]].view(kinds[t["type"]]).reshape(t["dims"][::-1])
        for t in cli_json("ls", path)
    }


class Fonts(Case):
    def encode(self, font):
        cli("font", "encode", font, "-o", self.tmp / "ours.gguf", "--force")
        return tensors_of(self.tmp / "ours.gguf")

    def test_outlines_equal_fonttools(self):
        for path in (PROTO, DEJAVU, CJK_FONT, DATA / "font/0xProto-Regular.woff2"):
            ours, font = self.encode(path), TTFont(path, fontNumber=0)
            self.assertEqual(len(ours["metrics.lsb"]), len(font.getBestCmap()))
            for code, name in font.getBestCmap().items() if "glyf" in font else []:
                glyph, label = font["glyf"][name], f"outline.U+{code:04X}"
                points, ends, flags = glyph.getCoordinates(font["glyf"])
                self.assertEqual(len(ours.get(f"{label}.flags", [])), len(flags), label)
                if len(flags):
                    exact = np.array(points.array).reshape(-1, 2)
                    self.assertLessEqual(np.abs(ours[f"{label}.points"] - exact).max(), 0.501, label)
                    self.assertEqual(ours[f"{label}.flags"].tolist(), [flag & 1 for flag in flags])
                    self.assertEqual(ours[f"{label}.contours"].tolist(), ends)

    def test_we_write_all_that_the_reference_does(self):
        for path in (PROTO, DEJAVU):
            ours = self.encode(path)
            run(*reference_font_encoder(path, self.tmp / "theirs.gguf", self.tmp, shaping=False))
            theirs = tensors_of(self.tmp / "theirs.gguf")
            exact = [name for name in theirs if not name.startswith("bitmap.")]
            self.assertEqual([name for name in exact if not np.array_equal(ours[name], theirs[name])], [])
            self.assertEqual(theirs.keys() - ours.keys(), set())
            own_keys = cli_json("meta", self.tmp / "ours.gguf")
            for key, value in cli_json("meta", self.tmp / "theirs.gguf").items():
                self.assertEqual(own_keys[key], value, key)

    def test_reference_composites_resolve_from_their_font(self):
        words = ["font", "glyph", DATA / "font/DejaVuSans-Latin-F32.gguf", "é"]
        self.assertEqual(cli_json(*words)["contours"], [])
        self.assertEqual(len(cli_json(*words, "--source-font", DEJAVU)["contours"]), 3)


class Values(Case):
    def test_statistics_and_differences_equal_numpy(self):
        paths = [DATA / f"tiny-moe/tiny-moe-{quant}.gguf" for quant in ("Q4_K_M", "IQ2_XS")]
        a, b = (
            {t.name: gguf.dequantize(t.data, t.tensor_type).astype(np.float64) for t in gguf.GGUFReader(path).tensors}
            for path in paths
        )
        for found in cli_json("stats", paths[0]):
            x = a[found["name"]]
            np.testing.assert_allclose(
                [found[key] for key in ("count", "min", "max", "mean", "std", "zeros")],
                [x.size, x.min(), x.max(), x.mean(), x.std(), (x == 0).sum()],
                rtol=1e-9,
            )
        changed = cli_json("diff", *paths, "--values")["changed"]
        self.assertGreater(len(changed), 10)
        for found in changed:
            x, y = a[found["name"]].ravel(), b[found["name"]].ravel()
            expected = [np.sqrt(np.mean((x - y) ** 2)), x @ y / np.linalg.norm(x) / np.linalg.norm(y)]
            np.testing.assert_allclose([found["rmse"], found["cosine"]], expected, rtol=1e-9)

    def test_safetensors_both_ways(self):
        kinds = ["f2", "f4", "f8", "i1", "i2", "i4", "i8", "u1", "u2", "u4", "u8", "?"]
        arrays = {kind: (np.random.default_rng(1).random((3, 5, 2)) * 100).astype(kind) for kind in kinds}
        arrays |= {"scalar": np.array(2.5, "f4"), "empty": np.zeros((0, 3), "f2")}
        safetensors.numpy.save_file(arrays, self.tmp / "in.safetensors")
        cli("get", self.tmp / "in.safetensors", "--all", "--format", "safetensors", "-o", self.tmp / "out.safetensors")
        cli("get", self.tmp / "in.safetensors", "--all", "--format", "npy", "-o", self.tmp)
        written = safetensors.numpy.load_file(self.tmp / "out.safetensors")
        for name, array in arrays.items():
            expected = array.astype("f4") if np.can_cast(array.dtype, "f4") else array
            for found in (written[name], np.load(self.tmp / f"{name.replace('?', '%3F')}.npy")):
                np.testing.assert_array_equal(found, expected, strict=True)


unittest.main()
