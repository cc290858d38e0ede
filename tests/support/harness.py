"""What the conformance tests and benchmarks share: the programs, the peers and the reference material."""

import json
import os
import re
import shutil
import subprocess
import sys
import tempfile
import unittest
import urllib.request
from contextlib import contextmanager
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
BUILD = Path(os.environ.get("TENSORSCOPE_BUILD", ROOT / "build/release"))
PEERS = Path(os.environ.get("TENSORSCOPE_PEERS", ROOT / "build/peers"))
SHARED = ROOT.parent / "shared"
DATA = SHARED / "data"
CLI = BUILD / "bin/tensorscope-cli"
LLAMA = PEERS / "llama/bin"
CJK_FONT = Path("/usr/share/fonts/truetype/wqy/wqy-microhei.ttc")
SKIPPED = 77

sys.dont_write_bytecode = True
sys.path.append(str(SHARED / "tools"))


def require(*needs, python_peers=False):
    """Ends the script as skipped unless these paths and programs exist. May restart it under the peers' Python."""
    python = PEERS / "python/bin/python"
    for need in [*needs, *([python] if python_peers else [])]:
        if not (need.exists() if isinstance(need, Path) else shutil.which(need)):
            print(f"skipped: {need} is not here")
            sys.exit(SKIPPED)
    if python_peers and Path(sys.prefix).resolve() != python.parents[1].resolve():
        os.execv(python, [str(python), *sys.argv])


def run(*words, status=0, **options):
    result = subprocess.run([str(word) for word in words], capture_output=True, text=True, check=False, **options)
    if status is not None and result.returncode != status:
        raise AssertionError(f"{words} ended with {result.returncode}:\n{result.stdout[-2000:]}{result.stderr[-2000:]}")
    return result


def cli(*words, **options):
    return run(CLI, *words, **options)


def cli_json(*words, **options):
    return json.loads(cli(*words, "--json", **options).stdout)


def isolate(folder):
    """Keeps the machine's settings, caches and tokens out of reach."""
    for name in [name for name in os.environ if name.startswith(("HF_", "HUGGING"))]:
        del os.environ[name]
    os.environ.update(
        XDG_CACHE_HOME=f"{folder}/cache",
        XDG_CONFIG_HOME=f"{folder}/config",
        XDG_DATA_HOME=f"{folder}/data",
        XDG_RUNTIME_DIR=str(folder),
        HF_ENDPOINT="http://127.0.0.1:1",
        TENSORSCOPE_LANGUAGE="en",
        PYTHONDONTWRITEBYTECODE="1",
    )


@contextmanager
def standin(*options):
    """The loopback Hub as HF_ENDPOINT. Gives its address."""
    command = [sys.executable, SHARED / "tools/hub_standin.py", *map(str, options)]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as server:
        try:
            os.environ["HF_ENDPOINT"] = server.stdout.readline().strip()
            yield os.environ["HF_ENDPOINT"]
        finally:
            server.kill()


def served(hub, counter="bytes"):
    with urllib.request.urlopen(f"{hub}/_stats") as reply:
        return json.load(reply).get(counter, 0)


def stored_bytes(path):
    """Each tensor's bytes in a local model, by name."""
    shards = sorted(path.parent.glob(path.name.replace("-00001-of-", "-?????-of-")))
    contents = [shard.read_bytes() for shard in shards]
    return {t["name"]: contents[t["shard"] - 1][t["abs_off"] :][: t["nbytes"]] for t in cli_json("ls", path)}


def perplexity(model):
    text = DATA / "tiny-moe/text.txt"
    # llama.cpp logs from a thread that it does not wait for, so on a busy machine a good run can lack its last lines.
    for _ in range(40):
        result = run(LLAMA / "llama-perplexity", "-m", model, "-f", text, "-c", 128, "--chunks", 3, "-t", 1)
        if found := re.search(r"PPL = ([\d.]+)", result.stdout + result.stderr):
            return float(found[1])
    raise AssertionError(f"No perplexity was printed:\n{result.stderr[-2000:]}")


def reference_font_encoder(font, output, folder, shaping=True):
    """A copy of the reference encoder with its two paths set."""
    text = (SHARED / "reference/font_encoder.py").read_text()
    # Pillow's text shaping fails on some of DejaVu's characters, and draws circles around lone marks.
    lines = (text if shaping else text.replace("ttf_path, RENDER_PX", "ttf_path, RENDER_PX, layout_engine=0")).split(
        "\n"
    )
    paths = {"    ttf_path": font, "    out_path": output}
    script = folder / "font_encoder.py"
    script.write_text("\n".join(f"{n[:12]} = {str(paths[n[:12]])!r}" if n[:12] in paths else n for n in lines))
    return [sys.executable, script]


class Case(unittest.TestCase):
    maxDiff = 2000

    def setUp(self):
        folder = tempfile.TemporaryDirectory()
        self.addCleanup(folder.cleanup)
        self.tmp = Path(folder.name)
        isolate(self.tmp)
