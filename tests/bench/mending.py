"""The speed of `verify` beside other hashers, and what each kind of repair downloads."""

import os
import shutil
import time
from pathlib import Path

import layout_model
from harness import CLI, LLAMA, cli, cli_json, run, served, standin

LAYERS = 48


def fastest(*words):
    times = []
    for _ in range(3):
        start = time.perf_counter()
        run(*words)
        times.append(time.perf_counter() - start)
    return min(times)


def write_model(path, rows, name="bench", requantized=()):
    """With the header of a real vocabulary's size."""
    tensors = []
    for layer in range(LAYERS):
        kind, dims = "Q4_0" if layer in requantized else "Q8_0", [4096, rows]
        nbytes = layout_model.tensor_bytes(kind, dims)
        tensors.append({"name": f"blk.{layer}.ffn_up.weight", "dims": dims, "type": kind, "nbytes": nbytes})
    keys = [layout_model.string("general.name", name), *layout_model.vocabulary(154_880)]
    shard = layout_model.Shard(keys, tensors)
    path.parent.mkdir(exist_ok=True)
    with open(path, "wb") as file:
        file.writelines(shard.read(0, shard.size))
        os.fsync(file.fileno())


def bench_verify(tmp):
    write_model(tmp / "whole/m.gguf", 9000)
    cli("splice", tmp / "whole/m.gguf", "--split-size", "250M", "-o", tmp / "split/m.gguf")
    with standin("--repo", f"o/whole={tmp}/whole", "--repo", f"o/split={tmp}/split"):
        for name in ("whole", "split"):
            files = sorted((tmp / name).iterdir())
            gigabytes = sum(file.stat().st_size for file in files) / 1e9
            ours = gigabytes / fastest(CLI, "verify", files[0], "--from", f"o/{name}")
            print(f"verify {gigabytes:.1f} GB in {len(files)} file(s): {ours:.2f} GB/s")
            for peer in (["sha256sum"], [LLAMA / "openssl", "dgst", "-sha256"]):
                theirs = gigabytes / fastest(*peer, *files)
                print(f"  {Path(peer[0]).name} {theirs:.2f} GB/s: {ours / theirs:.2f}x")


def overwrite(path, share, data):
    with open(path, "r+b") as file:
        file.seek(int(path.stat().st_size * share))
        file.write(data)


def flip_bit(path, share):
    with open(path, "rb") as file:
        file.seek(int(path.stat().st_size * share))
        overwrite(path, share, bytes([file.read(1)[0] ^ 1]))


def bench_repair(tmp):
    rows = 2400
    published, local = tmp / "repo/m.gguf", tmp / "local/m.gguf"
    write_model(published, rows)
    size = published.stat().st_size
    cases = {
        "a flipped bit in our download": lambda: flip_bit(local, 0.6),
        "cut short by a tenth": lambda: os.truncate(local, size * 9 // 10),
        "a megabyte of zeros": lambda: overwrite(local, 0.6, bytes(1_000_000)),
        "NaN scales": lambda: overwrite(local, 0.6, b"\xff" * 1000),
        "a new header": lambda: write_model(local, rows, name="older " * 20),
        "3 of 48 tensors requantized": lambda: write_model(local, rows, requantized=(3, 20, 21)),
        "a flipped bit at 60%, no record": lambda: flip_bit(local, 0.6),
    }
    with standin("--repo", f"o/repo={published.parent}", "--latency-ms", 50, "--rate-mb", 20) as hub:
        start = time.perf_counter()
        cli("fetch", "o/repo", "-o", local.parent)
        whole = time.perf_counter() - start
        print(f"downloading all {size / 1e6:.0f} MB: {whole:.2f} s")
        for name, spoil in cases.items():
            spoil()
            before, start = served(hub), time.perf_counter()
            assert cli_json("repair", local, "--from", "o/repo")["verified"]
            seconds, moved = time.perf_counter() - start, served(hub) - before
            print(f"{name}: {moved / 1e6:.2f} MB, {moved / size:.2%}, {seconds:.2f} s: {whole / seconds:.1f}x")
            shutil.rmtree(os.environ["XDG_DATA_HOME"])
