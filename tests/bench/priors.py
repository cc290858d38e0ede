#!/usr/bin/env python3
"""Fits the mixer's priors for role and depth, and checks on each model left out that they carry over.

The per-tensor divergences are by Thireus, GGUF Tool Suite and its contributors. The tables that this prints are those
of lib/tensorscope/planning/mixing/sensitivity.cpp.
"""

import csv
import re
import sys
from pathlib import Path

sys.path.insert(0, str(Path(__file__).resolve().parents[1] / "support"))

import harness

harness.require(harness.DATA / "sensitivity", harness.CLI, python_peers=True)

import numpy as np

ROLES = {
    "query": r"attn_q(_a|_b)?",
    "key": r"attn_k(_b)?",
    "value": r"attn_(v|v_b|kv_a_mqa)",
    "queryKeyValue": r"attn_qkv",
    "attentionGate": r"attn_gate",
    "attentionOutput": r"attn_output|ssm_out",
    "stateRate": r"ssm_(alpha|beta)",
    "denseGate": r"ffn_gate",
    "denseUp": r"ffn_up",
    "denseDown": r"ffn_down",
    "expertsUp": r"ffn_(gate|up)_exps",
    "expertsDown": r"ffn_down_exps",
    "sharedExpert": r"ffn_(gate|up|down)_shexp",
}
# The first layer, the middle and the last. Finer steps did not carry over to a model left out.
KNOTS = [0, 0.5, 1]
# Where the logarithms of each kind stand in a row of features.
ATTENTION = slice(len(ROLES), len(ROLES) + len(KNOTS))
FEED_FORWARD = slice(ATTENTION.stop, ATTENTION.stop + len(KNOTS))
FIRST_OUTPUT, LAST_FEED_FORWARD = FEED_FORWARD.stop, FEED_FORWARD.stop + 1
HEADERS = {"DeepSeek-V3.1-Terminus": "DeepSeek-V3.1", "Qwen3-4B-Instruct-2507": "Qwen3-4B-2507"}


def divergences(path):
    """What each tensor adds to the floor, as a share of what all layers add."""
    header, *rows = csv.reader(path.read_text().splitlines())
    row = next(row for row in rows if row[0] in ("iq1_kt", "iq1_m_r4"))
    values = np.array(row[1:], float)
    found = dict(zip(header[1:], np.maximum(values - np.percentile(values, 3), 0), strict=True))
    # A layer that only drafts tokens changes nothing, which shows as one and the same figure for all its tensors.
    last = f"blk.{max(int(name.split('.')[1]) for name in found if name.startswith('blk.'))}."
    if len({value for name, value in found.items() if name.startswith(last)}) == 1:
        found = {name: value for name, value in found.items() if not name.startswith(last)}
    body = sum(value for name, value in found.items() if name.startswith("blk."))
    return {name: value / body for name, value in found.items()}


def features(shares):
    """For the tensors in layers: their names, and a row of the role, the depth's knot weights, and the edges."""
    names = [name for name in shares if name.startswith("blk.")]
    last = max(int(name.split(".")[1]) for name in names)
    rows = []
    for name in names:
        _, layer, role, _ = name.split(".")
        depth = [np.interp(int(layer) / last, KNOTS, unit) for unit in np.eye(len(KNOTS))]
        nothing = [0] * len(KNOTS)
        roles = [bool(re.fullmatch(pattern, role)) for pattern in ROLES.values()]
        is_feed_forward = role.startswith("ffn")
        first_output = layer == "0" and role.startswith(("ffn_down", "attn_output", "ssm_out"))
        last_feed_forward = int(layer) == last and is_feed_forward and not role.endswith("_exps")
        rows.append(
            roles + (nothing + depth if is_feed_forward else depth + nothing) + [first_output, last_feed_forward]
        )
    return names, np.array(rows, float)


def fit(models):
    """Logarithms by least squares, with a level of its own for each model and equal weight for all."""
    rows, targets = [], []
    for number, shares in enumerate(models):
        names, known = features(shares)
        values = np.array([shares[name] for name in names])
        level = np.tile(np.eye(len(models))[number], (len(names), 1))
        weight = len(names) ** -0.5
        rows.append(weight * np.hstack([known, level]))
        # The figures near the floor are noise.
        targets.append(weight * np.log(values / values.mean() + 0.1))
    rows, targets = np.vstack(rows), np.concatenate(targets)
    ridge = np.full(rows.shape[1], 1e-3)
    ridge[ATTENTION] = ridge[FEED_FORWARD] = 0.5
    logarithms = np.linalg.solve(rows.T @ rows + np.diag(ridge), rows.T @ targets)[: -len(models)]
    # It rests on three tensors of each model, and too much of it costs more than too little.
    logarithms[LAST_FEED_FORWARD] /= 2
    return logarithms


def harm_against_equal_bits(truth, belief, sizes):
    """Error falls fourfold with each bit, so at a given size it is best kept in proportion to size over sensitivity."""
    errors = sizes / belief
    errors /= np.exp(np.average(np.log(errors), weights=sizes))
    return truth @ errors / truth.sum()


def sizes_of(model):
    header = harness.DATA / "memory" / f"{HEADERS.get(model, model)}.header"
    if not header.exists():
        return None
    return {tensor["name"]: float(np.prod(tensor["dims"])) for tensor in harness.cli_json("ls", header)}


def main():
    paths = sorted((harness.DATA / "sensitivity").glob("*.by-tensor.csv"))
    models = {path.name.removesuffix(".by-tensor.csv"): divergences(path) for path in paths}
    factors = np.exp(fit(list(models.values())))
    print(*(f"{role} {factor:.2f}" for role, factor in zip(ROLES, factors, strict=False)), sep="\n")
    print("attention", factors[ATTENTION].round(2), "\nfeed-forward", factors[FEED_FORWARD].round(2))
    print(f"first output {factors[FIRST_OUTPUT]:.2f}\nlast feed-forward {factors[LAST_FEED_FORWARD]:.2f}")
    print("\nLeft out: rank correlation; harm against equal bits with no prior, ours, the truth; head; embedding")
    for model, shares in models.items():
        names, known = features(shares)
        belief = np.exp(known @ fit([other for other in models.values() if other is not shares]))
        truth = np.array([shares[name] for name in names])
        line = f"{model:24}{np.corrcoef(truth.argsort().argsort(), belief.argsort().argsort())[0, 1]:6.2f}"
        sizes = sizes_of(model)
        for guess in (np.ones(len(names)), belief, truth + 1e-9):
            elements = np.array([sizes[name] for name in names]) if sizes else None
            line += f"{harm_against_equal_bits(truth, guess, elements):6.2f}" if sizes else "     -"
        print(line, *(f"{shares.get(name, np.nan):6.2f}" for name in ("output.weight", "token_embd.weight")))


if __name__ == "__main__":
    main()
