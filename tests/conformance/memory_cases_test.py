"""Our memory figures beside those that were measured of llama.cpp, for sixteen real architectures."""

import unittest

from harness import SHARED, Case, require
from memory_oracle import in_mebibytes, measured_cases, predicted, sparse_model

require(SHARED)


class MeasuredCases(Case):
    def test_weights_and_context_are_exact_and_compute_is_near(self):
        near = []
        for name, model in measured_cases().items():
            for case in model["cases"]:
                with self.subTest(name, flags=" ".join(case["args"])):
                    plan = predicted(sparse_model(name, self.tmp), case["args"])
                    self.assertFalse(plan["guess"])
                    ours = in_mebibytes(plan)
                    self.assertEqual(list(ours), list(case["devices"]))
                    for device, theirs in case["devices"].items():
                        weights, context, compute = ours[device]
                        self.assertAlmostEqual(weights, theirs["model"], delta=1)
                        self.assertAlmostEqual(context, theirs["context"], delta=1)
                        if device != "Host":
                            near.append(abs(compute - theirs["compute"]) <= max(128, theirs["compute"] / 4))
        self.assertGreater(len(near), 150)
        self.assertGreater(sum(near) / len(near), 0.95)


unittest.main()
