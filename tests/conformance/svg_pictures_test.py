"""Has librsvg draw an exported SVG, and holds the result to the PNG that Qt drew."""

import unittest

from harness import BUILD, DATA, SHARED, Case, require, run

require(SHARED, "rsvg-convert", python_peers=True)
import numpy  # noqa: E402
from PIL import Image  # noqa: E402


def coarse(path):
    """At a quarter of the size, where the renderers' different smoothing of edges and letters matters little."""
    return numpy.asarray(Image.open(path).convert("RGB").reduce(8), dtype=float)


class Pictures(Case):
    def test_an_svg_looks_like_the_png(self):
        first, second, *_ = sorted(DATA.glob("tiny-moe/*Q*.gguf"))
        for words in ([first], [first, second, "--colour", "error", "--theme", "dark"], [first, second, "--table"]):
            with self.subTest(words):
                for name in ("ours.svg", "ours.png"):
                    run(BUILD / "bin/tensorscope", *words, "--export-heatmap", self.tmp / name, "--force")
                run("rsvg-convert", "--zoom", 2, "--output", self.tmp / "theirs.png", self.tmp / "ours.svg")
                difference = numpy.abs(coarse(self.tmp / "ours.png") - coarse(self.tmp / "theirs.png"))
                self.assertLess(difference.mean(), 1.5)
                self.assertLess(difference.max(), 64)


unittest.main()
