"""The benchmarks of memory plans: their speed, and how they hold on flag sets and machines drawn at random."""

import statistics
import subprocess
import time
from concurrent.futures import ThreadPoolExecutor

from harness import BUILD, CLI, cli_json, run
from memory_cases import random_flag_sets, random_machines
from memory_oracle import Oracle, gpu_weights, in_mebibytes, measured_cases, predicted, sparse_model

SEED = 2027


def bench_fit(tmp):
    oracle, model = Oracle(tmp), sparse_model("DeepSeek-V3.1", tmp)
    print(run(BUILD / "bin/tensorscope-bench", "fit", model).stdout, end="")
    ours = [CLI, "fit", model, "--vram", "24G,24G", "--ram", "512G", "--context", "32k"], None
    theirs = oracle.fit_command(model, 2, 32_768), oracle.environment(2, 24_576)
    seconds = [[], []]
    for _ in range(7):
        for times, (words, environment) in zip(seconds, (ours, theirs), strict=True):
            start = time.perf_counter()
            subprocess.run(map(str, words), env=environment, capture_output=True, check=True)
            times.append(time.perf_counter() - start)
    our_time, their_time = map(statistics.median, seconds)
    print(f"two cards: {our_time * 1000:.0f} ms; llama-fit-params {their_time:.2f} s: {their_time / our_time:.0f}x")


def report_predictions(label, pairs):
    """Each pair has our devices and the peer's, in MiB."""
    parts = [(name, ours[name], theirs[name]) for ours, theirs in pairs for name in theirs]
    worst = max(abs(ours[part] - theirs[part]) for _, ours, theirs in parts for part in (0, 1))
    compute = [(ours[2], theirs[2]) for name, ours, theirs in parts if name != "Host"]
    near = sum(abs(ours - theirs) <= max(128, theirs / 4) for ours, theirs in compute)
    median = statistics.median(abs(ours - theirs) / max(theirs, 1) for ours, theirs in compute)
    errors = [ours - theirs for ours, theirs in compute]
    print(f"{len(pairs)} {label}: weights and context within {worst:.2f} MiB; ", end="")
    print(
        f"GPU compute {near} of {len(compute)} near, median {median:.1%}, {min(errors):+.0f} to {max(errors):+.0f} MiB"
    )


def report_choices(oracle, models):
    def replay(case):
        name, cards, card, context = case
        machine = ["--vram", f"{cards}x{card}M", "--ram", "1T", "--backend", "vulkan", "--context", context]
        ours = oracle.allocation(models[name], cli_json("fit", models[name], *machine)["arguments"])
        try:
            theirs = oracle.allocation(models[name], oracle.own_fit(models[name], cards, card, context))
        except AssertionError:
            theirs = None
        return case, ours, theirs

    def least_free(devices, card):
        return min((card - sum(parts) for name, parts in devices.items() if name != "Host"), default=card)

    results = list(ThreadPoolExecutor(2).map(replay, random_machines(list(models), 192, SEED)))
    free = min(least_free(ours, case[2]) for case, ours, _ in results)
    # Where the peer aborts or overfills a card, there is nothing to compare with.
    sound = [(case, ours, theirs) for case, ours, theirs in results if theirs and least_free(theirs, case[2]) >= 0]
    shares = sorted((gpu_weights(ours) / max(gpu_weights(theirs), 1), case) for case, ours, theirs in sound)
    median = statistics.median(share for share, _ in shares)
    print(f"{len(results)} machines: at least {free} MiB free on each card; the peer fits {len(sound)}, ", end="")
    print(f"and we place a median {median:.1%} of its GPU weights")
    for share, case in shares:
        if share < 0.9:
            print(f"  only {share:.0%}: {case}")


def bench_memory(tmp):
    oracle = Oracle(tmp)
    models = {name: sparse_model(name, tmp) for name in measured_cases()}
    measured = [
        (in_mebibytes(predicted(models[name], case["args"])), {d: [*v.values()] for d, v in case["devices"].items()})
        for name, model in measured_cases().items()
        for case in model["cases"]
    ]
    report_predictions("measured cases", measured)

    def compare(case):
        name, flags = case
        return in_mebibytes(predicted(models[name], flags)), oracle.allocation(models[name], flags)

    drawn = list(ThreadPoolExecutor(2).map(compare, random_flag_sets(list(models), 480, SEED)))
    report_predictions("random flag sets", drawn)
    report_choices(oracle, models)
