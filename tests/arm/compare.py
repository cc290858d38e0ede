"""Holds the kernels on Arm, under qemu, to those on this machine, which other tests hold to ggml."""

import unittest

from harness import BUILD, ROOT, run

ARM = ROOT / "build/arm"


def results_of(*command):
    by_target = {}
    for line in run(*command).stdout.splitlines():
        target, kernel, *values = line.split()
        by_target.setdefault(target, {})[kernel] = values
    return by_target


class Neon(unittest.TestCase):
    maxDiff = None

    @classmethod
    def setUpClass(cls):
        cls.here = results_of(BUILD / "bin/tensorscope-kernels")
        cls.arm = results_of("qemu-aarch64", "-L", "/usr/aarch64-linux-gnu", ARM / "bin/tensorscope-kernels")

    def test_neon_is_among_the_targets(self):
        self.assertIn("NEON", self.arm)

    def test_each_decoder_gives_the_same_bits(self):
        expected = self.here["plain"]
        self.assertTrue(any(kernel.startswith("decode:Q4_K:") for kernel in expected))
        for target, results in self.arm.items():
            with self.subTest(target):
                self.assertEqual({kernel: results[kernel] for kernel in expected}, expected)
        print(f"{len(expected)} types on {', '.join(self.arm)}")

    def test_statistics_agree(self):
        expected = next(results for target, results in self.here.items() if target != "plain")
        found = self.arm["NEON"]
        self.assertEqual(found["counts"], expected["counts"])
        # The order of a sum depends on the width of the vectors.
        for value, wanted in zip(found["sums"], expected["sums"], strict=True):
            self.assertAlmostEqual(float(value) / float(wanted), 1, places=5)


if __name__ == "__main__":
    unittest.main()
