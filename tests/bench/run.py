#!/usr/bin/env python3
"""Runs each peer beside Tensorscope and prints the ratios of docs/performance.md.

usage: tests/bench/run.py [NAME...]    after `packaging/bootstrap test` and `packaging/bootstrap peers`
"""

import csv
import json
import os
import re
import shutil
import socket
import statistics
import struct
import subprocess
import sys
import tempfile
import time
from pathlib import Path

sys.path.append(str(Path(__file__).resolve().parents[1] / "support"))
from harness import (
    BUILD,
    CJK_FONT,
    CLI,
    DATA,
    SHARED,
    cli,
    cli_json,
    isolate,
    reference_font_encoder,
    require,
    run,
    served,
    standin,
)

require(SHARED, CJK_FONT, "curl", "aria2c", "nginx", "node", "/usr/bin/time", python_peers=True)
import layout_model
import numpy as np
from fontTools.ttLib import TTFont
from memory import bench_fit, bench_memory
from mending import bench_repair, bench_verify

BENCH = BUILD / "bin/tensorscope-bench"
GLM = "layouts/GLM-5.2-GGUF"


def timed(*words, rounds=3, before=lambda: None):
    """The fastest run's seconds, and the largest resident size in MB."""
    times, sizes = [], []
    for _ in range(rounds):
        before()
        start = time.perf_counter()
        result = run("/usr/bin/time", "-f", "%M", *words)
        times.append(time.perf_counter() - start)
        sizes.append(int(result.stderr.split()[-1]) * 1024 / 1e6)
    return min(times), max(sizes)


def cold():
    shutil.rmtree(os.environ["XDG_CACHE_HOME"], ignore_errors=True)


def in_process(label, *words):
    print(f"{label}{run(BENCH, *words).stdout}", end="")


def write_model(path, tensors, keys=()):
    shard = layout_model.Shard(
        [layout_model.string("general.architecture", "bench"), *keys],
        [{"name": n, "dims": d, "type": t, "nbytes": layout_model.tensor_bytes(t, d)} for n, d, t in tensors],
    )
    with open(path, "wb") as file:
        file.writelines(shard.read(0, shard.size))
        os.fsync(file.fileno())
    return path


def experts(path, layers, kind):
    return write_model(path, [(f"blk.{i}.ffn_up_exps.weight", [4096, 1024, 32], kind) for i in range(layers)])


def bench_map(tmp):
    for shard_gb in (49, 9):
        with standin("--latency-ms", 50, "--rate-mb", 50, "--shard-gb", shard_gb) as hub:
            count = len(cli_json("files", GLM)[0]["files"])
            words = [f"{hub}/{GLM}/resolve/main/UD-Q2_K_XL/GLM-5.2-UD-Q2_K_XL", count, tmp / "map.json"]
            ours, _ = timed(CLI, "map", *words, before=cold)
            moved = served(hub) / 3e6
            theirs, _ = timed(sys.executable, SHARED / "reference/tensor_map.py", *words, rounds=1)
            ratio = f"tensor_map.py {theirs:.2f} s: {theirs / ours:.1f}x"
            print(f"map {count} shards: {ours:.2f} s, {moved:.1f} MB; {ratio}")
    with standin("--latency-ms", 50):
        one, _ = timed(CLI, "info", f"{GLM}:Q8_0", rounds=5, before=cold)
        both, _ = timed(CLI, "diff", f"{GLM}:Q8_0", f"{GLM}:UD-Q2_K_XL", rounds=5, before=cold)
        print(f"diff of 25 shards: {both:.2f} s; opening the larger {one:.2f} s: {both / one:.2f} times as long")


def bench_header(tmp):
    for size in (154_880, 1_548_800):
        path = write_model(tmp / "vocabulary.gguf", [], layout_model.vocabulary(size))
        resident = timed(CLI, "info", path)[1]
        in_process(f"{path.stat().st_size / 1e6:.0f} MB header (info {resident:.0f} MB resident): ", "header", path)
    for count in (10_000, 100_000, 1_000_000):
        names = [f"blk.{i // 100}.ffn_part_{i % 100}.weight" for i in range(count)]
        path = write_model(tmp / "many.gguf", [(n, [32, 1], ("Q4_0", "Q8_0")[hash(n) % 2]) for n in names])
        label = f"{count:,} tensors (info {timed(CLI, 'info', path)[1]:.0f} MB resident): "
        in_process(label, "header", path, *(["alone"] if count > 10_000 else []))
        if count == 100_000:
            in_process("  in the window: ", "window", path)


def bench_download(tmp):
    def clear():
        (tmp / "out").unlink(missing_ok=True)
        os.sync()

    with standin("--rate-mb", 20) as hub:
        words = ["get", f"{GLM}:UD-Q2_K_XL", "--name", "output.weight", "-o", tmp / "out"]
        size = cli_json(*words, "--dry-run")["bytes"]
        headers = served(hub)
        ours, resident = timed(CLI, *words, rounds=1)
        extra = (served(hub) - headers) / size - 1
        url = f"{hub}/{GLM}/resolve/main/UD-Q2_K_XL/GLM-5.2-UD-Q2_K_XL-00002-of-00007.gguf"
        theirs = timed("curl", "-sL", "-r", f"0-{size // 10}", url, "-o", tmp / "out", rounds=1)[0] * 10
        print(f"20 MB/s a connection: {size / ours / 1e6:.0f} MB/s, {resident:.0f} MB resident, ", end="")
        print(f"{extra:+.2%} bytes; curl {size / theirs / 1e6:.0f} MB/s: {theirs / ours:.1f}x")

    size = experts(tmp / "model.gguf", 14, "Q4_K").stat().st_size
    with socket.create_server(("127.0.0.1", 0)) as probe:
        port = probe.getsockname()[1]
    tmp.chmod(0o755)
    (tmp / "nginx.conf").write_text(
        f"daemon off; pid {tmp}/pid; events {{}} http {{ access_log off; sendfile on;"
        f" server {{ listen 127.0.0.1:{port}; root {tmp}; }} }}"
    )
    url = f"http://127.0.0.1:{port}/model.gguf"
    peers = {"curl": f"curl -s {url} -o {tmp}/out", "aria2c": f"aria2c -q -x8 -s8 {url} -d {tmp} -o out"}
    with subprocess.Popen(["nginx", "-e", "stderr", "-c", tmp / "nginx.conf"]) as nginx:
        try:
            time.sleep(0.5)
            ours, resident = timed(CLI, "get", url, "--all", "-o", tmp / "out", before=clear)
            print(f"nginx, {size / 1e9:.1f} GB, flushed: {size / ours / 1e6:.0f} MB/s, {resident:.0f} MB resident")
            for name, command in peers.items():
                for state, ending in (("in the page cache", ""), ("flushed", f" && sync -d {tmp}/out")):
                    theirs, _ = timed("sh", "-c", command + ending, before=clear)
                    print(f"  {name}, {state}: {size / theirs / 1e6:.0f} MB/s: {theirs / ours:.2f}x")
        finally:
            nginx.terminate()


def bench_values(tmp):
    in_process("", "decoders", DATA / "quants/all-types.gguf")
    model = experts(tmp / "large.gguf", 28, "Q4_K")
    (one, _), (two, resident) = (timed(CLI, "stats", model, "--threads", n) for n in (1, 2))
    same = cli_json("stats", model, "--threads", 1) == cli_json("stats", model, "--threads", 2)
    print(f"stats of {model.stat().st_size / 1e9:.1f} GB: {two:.2f} s, {resident:.0f} MB resident; ", end="")
    print(f"one thread {one:.2f} s: {one / two:.2f}x; same digits: {same}")

    a, b = experts(tmp / "a.gguf", 1, "Q8_0"), experts(tmp / "b.gguf", 1, "Q4_K")
    ours, _ = timed(CLI, "diff", a, b, "--values")
    theirs, _ = timed(sys.executable, Path(__file__).with_name("numpy_diff.py"), a, b, rounds=1)
    print(f"numeric diff of 134 M weights: {ours:.2f} s; gguf-py and numpy {theirs:.2f} s: {theirs / ours:.0f}x")


def bench_fork(tmp):
    """Beside the build that TENSORSCOPE_IK_LIBRARY names, or else beside the figures of another machine."""
    with open(DATA / "quants/fork-types.tsv") as table:
        facts = {row["name"]: row for row in csv.DictReader(table, delimiter="\t")}
    is_beside = "TENSORSCOPE_IK_LIBRARY" in os.environ
    peer = "ik_llama.cpp" if is_beside else "ik_llama.cpp's listed figure"
    ratios_in_use = []
    for line in run(BENCH, "fork", DATA / "quants/fork-types.gguf").stdout.splitlines():
        name, ours, measured = line.split()
        fact = facts[name.split(".")[0].upper()]
        theirs = float(measured if is_beside else fact["to_float_gvalues_per_s"].replace("-", "0"))
        beside = f", {peer} {theirs:5.2f}: {float(ours) / theirs:4.1f}x" if theirs else ""
        print(f"decode {fact['name']:10} {float(ours):5.1f} G values/s{beside}")
        if int(fact["recipes"]) or int(fact["layout_tensors"]):
            ratios_in_use.append(float(ours) / theirs)
    mean, least = statistics.geometric_mean(ratios_in_use), min(ratios_in_use)
    print(f"the {len(ratios_in_use)} types in use: geometric mean {mean:.1f}x, least {least:.2f}x")


def bench_font(tmp):
    TTFont(CJK_FONT, fontNumber=0).save(tmp / "cjk.ttf")
    ours = timed(CLI, "font", "encode", tmp / "cjk.ttf", "-o", tmp / "ours.gguf", "--force")
    theirs = timed(*reference_font_encoder(tmp / "cjk.ttf", tmp / "theirs.gguf", tmp), rounds=1)
    print("font encode: {:.2f} s, {:.0f} MB; reference {:.1f} s, {:.0f} MB: ".format(*ours, *theirs), end="")
    print(f"{theirs[0] / ours[0]:.1f}x")
    in_process("  ", "window", tmp / "ours.gguf")
    line = "天地玄黄，宇宙洪荒。Tensorscope"
    ours = timed(CLI, "font", "shape", tmp / "ours.gguf", line)[0]
    theirs = timed("hb-shape", tmp / "cjk.ttf", line)[0]
    print(f"font shape: {ours * 1000:.0f} ms; hb-shape {theirs * 1000:.0f} ms: {theirs / ours:.2f}x")
    with standin("--repo", f"fonts/cjk={tmp}") as hub:
        cli("font", "shape", f"{hub}/fonts/cjk/resolve/main/ours.gguf", line)
        print(
            f"  remote: {served(hub) / 1e6:.1f} MB, {served(hub) / (tmp / 'ours.gguf').stat().st_size:.1%} of the file"
        )


def bench_pack(tmp):
    random = np.random.default_rng(0)
    payloads = {
        "trit5": random.integers(0, 243, 20_000_000, "u1"),
        "f16": random.random(100_000_000, "f4").astype("f2"),
    }
    for dtype, payload in payloads.items():
        step = payload.nbytes // 10
        entry = {"shape": [2500, 4000], "dtype": dtype, "scale": 0.5, "bytes": step}
        tensors = [dict(entry, name=f"t{i}", offset=i * step) for i in range(10)]
        header = json.dumps({"version": 1, "tensors": tensors}).encode().ljust(4088)
        (tmp / "m.tpack").write_bytes(b"TCP1" + struct.pack("<I", len(header)) + header + payload.tobytes())
        script = (
            f"import {{parsePack}} from '{SHARED}/reference/pack_loader.mjs'; import fs from 'fs';"
            f"const file = fs.readFileSync('{tmp}/m.tpack').buffer, start = performance.now();"
            "parsePack(file); console.log((performance.now() - start) / 1000)"
        )
        theirs = min(float(run("node", "--input-type=module", "-e", script).stdout) for _ in range(2))
        ours = float(run(BENCH, "pack", tmp / "m.tpack").stdout)
        print(f"{dtype}, 100 M: {ours * 1000:.0f} ms; pack_loader.mjs {theirs * 1000:.0f} ms: {theirs / ours:.1f}x")

    for i in range(1000):
        (tmp / f"models/{i}").mkdir(parents=True)
        (tmp / f"models/{i}/model-Q4_K_M.gguf").touch()
    assert len([m for m in json.loads(cli("local", tmp / "models", "--json").stdout) if m["store"] == "models"]) == 1000
    in_process("listing 1,000 local models: ", "window", tmp / "models")


def growth_commands(tmp, count):
    """Commands whose job has `count` tensors, rules or cache entries, or a tenth as many output files."""
    names = [f"model.layers.{i // 300}.mlp.experts.{i % 300}.up_proj.weight" for i in range(count)]
    mixed = write_model(tmp / "mixed.gguf", [(n, [32, 1], ("Q4_0", "Q8_0")[hash(n) % 2]) for n in names])
    plain = write_model(tmp / "plain.gguf", [(n, [32, 1], "F16") for n in names])
    few = write_model(tmp / "few.gguf", [(n, [32, 1], "F16") for n in names[: count // 10]])
    patterns = [f"^{re.escape(name)}$" for name in names]
    (tmp / "rules.txt").write_text("".join(f"{pattern}=q8_0\n" for pattern in patterns))
    grouped = [re.sub(r"(\d+)", r"(\1)", pattern) for pattern in patterns]
    (tmp / "groups.txt").write_text("".join(f"{pattern}=q8_0\n" for pattern in grouped))
    takes = [{"source": str(mixed), "match": pattern} for pattern in patterns]
    plan = {"format": "tensorscope-plan", "version": 1, "kind": "splice", "source": str(plain), "takes": takes}
    (tmp / "plan.json").write_text(json.dumps(plan))
    answers = Path(os.environ["XDG_CACHE_HOME"], "tensorscope/v1/answers")
    answers.mkdir(parents=True, exist_ok=True)
    for i in range(count):
        (answers / f"{i:032x}").write_text("tensorscope-cache 1\nlabel\n")
    return {
        "ls": ["ls", mixed, "--json"],
        "ls as a regex": ["ls", mixed, "--type", "Q4_0", "--format", "regex"],
        "map": ["map", mixed, "-o", tmp / "out/map.json"],
        "check": ["check", mixed],
        "stats": ["stats", mixed],
        "diff --values": ["diff", plain, mixed, "--values"],
        "recipe": ["recipe", mixed],
        "recipe --import": ["recipe", plain, "--import", tmp / "rules.txt"],
        "recipe --import, with groups": ["recipe", plain, "--import", tmp / "groups.txt"],
        "get": ["get", mixed, "--type", "Q4_0", "-o", tmp / "out/subset.gguf"],
        "get, a file each": ["get", few, "--all", "--format", "npy", "-o", tmp / "out/arrays"],
        "splice, a rule each": ["run", tmp / "plan.json", "-o", tmp / "out/hybrid.gguf"],
        "cache list": ["cache", "list"],
        "info with a full cache": ["info", f"{GLM}:UD-Q2_K_XL"],
    }


def bench_growth(tmp):
    def clear():
        shutil.rmtree(tmp / "out", ignore_errors=True)
        (tmp / "out").mkdir()

    seconds = {}
    with standin():
        for count in (10_000, 100_000):
            for name, words in growth_commands(tmp, count).items():
                seconds.setdefault(name, []).append(timed(CLI, *words, rounds=5, before=clear)[0])
    for name, (small, large) in seconds.items():
        print(f"{name}: {small:.2f} s at 10,000, {large:.2f} s at 100,000: {large / small:.1f} times as long")


def bench_tokens(tmp):
    in_process("260,000 tokens: ", "window", write_model(tmp / "vocabulary.gguf", [], layout_model.vocabulary(260_000)))


def bench_mix(_tmp):
    in_process("", "mix")


BENCHMARKS = [bench_map, bench_header, bench_download, bench_values, bench_fork, bench_font, bench_pack, bench_growth]
BENCHMARKS += [bench_fit, bench_memory, bench_mix, bench_verify, bench_repair, bench_tokens]
for benchmark in BENCHMARKS:
    if len(sys.argv) == 1 or benchmark.__name__.removeprefix("bench_") in sys.argv:
        with tempfile.TemporaryDirectory() as folder:
            isolate(folder)
            benchmark(Path(folder))
            sys.stdout.flush()
