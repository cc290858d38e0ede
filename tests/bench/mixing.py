#!/usr/bin/env python3
"""Measures the KL divergence of mixes with llama-perplexity, beside that of the presets of the same sizes.

usage: mixing.py FOLDER [SKIP] [MIX OPTION...]

FOLDER keeps the models, which are downloaded and quantized at the first run. SKIP starts that many characters into the
evaluation text. It needs what the reference material's trained_models.py does.
"""

import statistics
import sys
from pathlib import Path

sys.path.insert(0, str(Path(__file__).resolve().parents[1] / "support"))

import harness

harness.require(harness.SHARED, harness.CLI, harness.LLAMA)

import trained_models

PRESETS = {
    "smollm2": ["IQ4_XS", "Q3_K_M", "Q4_K_S", "Q4_K_M", "Q5_K_M", "Q6_K"],
    "gpt2": ["Q3_K_S", "Q3_K_M", "IQ4_XS", "Q4_K_S", "Q4_K_M", "Q5_K_M", "Q6_K"],
}
# No factor of the mixer was chosen with this model in view.
trained_models.MODELS["distilgpt2"] = "distilbert/distilgpt2"
PRESETS["distilgpt2"] = PRESETS["gpt2"]


def main(root, skip="0", *options):
    ratios = {model: [] for model in PRESETS}
    print("| Model | At the size of | Preset | Mix | Ratio |\n|---|---|---:|---:|---:|")
    for model, presets in PRESETS.items():
        folder, mix = Path(root, model), Path(root, "mix.gguf")
        if not folder.exists():
            trained_models.make(model, folder, harness.LLAMA)
        for preset in presets:
            file = folder / f"{model}-{preset}.gguf"
            harness.cli("mix", folder, "--size", file.stat().st_size, "-o", mix, "--force", *options)
            theirs, ours = (trained_models.kld(folder, each, harness.LLAMA, int(skip)) for each in (file, mix))
            ratios[model].append(ours / theirs)
            print(f"| {model} | {preset} | {theirs:.4f} | {ours:.4f} | {ours / theirs:.2f} |", flush=True)
    ratios["smollm2 and gpt2"] = ratios["smollm2"] + ratios["gpt2"]
    for models, found in ratios.items():
        print(f"{models}: geometric mean {statistics.geometric_mean(found):.2f}, worst {max(found):.2f}")


if __name__ == "__main__":
    if len(sys.argv) < 2:
        sys.exit(__doc__)
    main(*sys.argv[1:])
