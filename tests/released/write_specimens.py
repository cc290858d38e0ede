"""Writes one specimen of each stored format with a release's own programs.

Usage: write_specimens.py FOLDER_OF_THE_PROGRAMS NEW_FOLDER

Needs fontTools, Xvfb and xdotool. The clicks are at the places that the window of 1.0 has on a screen of SCREEN.
"""

import json
import lzma
import os
import shutil
import subprocess
import sys
import time
from contextlib import contextmanager
from pathlib import Path

from fontTools.fontBuilder import FontBuilder
from fontTools.pens.ttGlyphPen import TTGlyphPen

from specimen_hub import BYTES_BEFORE_THE_KILL, WRITTEN_ENDPOINT, WRITTEN_FOLDER, WRITTEN_PORT, Hub
from specimen_models import large, repository, tiny

SCREEN = "1440x900x24"
PATIENCE_SECONDS = 30
WORK = Path(WRITTEN_FOLDER)
CONFIG = WORK / "config/tensorscope"
CACHE = WORK / "cache/tensorscope"
# Nothing else is inherited, so no token, proxy or path of this machine can reach a specimen.
ENVIRONMENT = {
    "PATH": os.environ["PATH"],
    "LANG": "C.UTF-8",
    "HOME": str(WORK),
    "XDG_CONFIG_HOME": str(CONFIG.parent),
    "XDG_CACHE_HOME": str(CACHE.parent),
    "XDG_RUNTIME_DIR": str(WORK),
    "HF_ENDPOINT": WRITTEN_ENDPOINT,
}


def draw_font(path):
    """A letter with a curve, an accent, a composite of both, and a composite that shrinks the letter."""
    pen = TTGlyphPen(None)
    pen.moveTo((100, 0))
    pen.lineTo((100, 500))
    pen.qCurveTo((300, 700), (500, 500))
    pen.lineTo((500, 0))
    pen.closePath()
    glyphs = {".notdef": TTGlyphPen(None).glyph(), "A": pen.glyph()}

    pen = TTGlyphPen(None)
    pen.moveTo((0, 0))
    pen.lineTo((100, 100))
    pen.lineTo((100, 0))
    pen.closePath()
    glyphs["acute"] = pen.glyph()

    pen = TTGlyphPen(glyphs)
    pen.addComponent("A", (1, 0, 0, 1, 0, 0))
    pen.addComponent("acute", (1, 0, 0, 1, 250, 700))
    glyphs["Aacute"] = pen.glyph()

    pen = TTGlyphPen(glyphs)
    pen.addComponent("A", (0.5, 0, 0, 0.5, 0, 0))
    glyphs["a"] = pen.glyph()

    font = FontBuilder(unitsPerEm=1000)
    font.setupGlyphOrder(list(glyphs))
    font.setupCharacterMap({0x41: "A", 0x61: "a", 0xB4: "acute", 0xC1: "Aacute"})
    font.setupGlyf(glyphs)
    font.setupHorizontalMetrics(
        {".notdef": (600, 0), "A": (600, 100), "acute": (200, 0), "Aacute": (600, 100), "a": (300, 50)}
    )
    font.setupHorizontalHeader(ascent=800, descent=-200, lineGap=90)
    font.setupNameTable({"familyName": "Specimen", "styleName": "Regular", "licenseDescription": "MIT"})
    font.setupOS2()
    font.setupPost()
    font.save(path)


class Window:
    """Types and clicks in the running window."""

    def __init__(self, environment):
        self.environment = environment

    def xdotool(self, *words):
        subprocess.run(["xdotool", *map(str, words)], env=self.environment, check=True, timeout=PATIENCE_SECONDS)
        # The window shows no sign from outside that it has caught up.
        time.sleep(0.7)

    def focus(self, title):
        """Without a window manager, nothing gets the keys by itself."""
        self.xdotool("search", "--sync", "--onlyvisible", "--name", title, "windowfocus", "--sync")

    def focus_main(self):
        self.focus("Tensorscope$")

    def press(self, *keys):
        self.xdotool("key", *keys)

    def type(self, text):
        self.xdotool("type", text)

    def click(self, x, y):
        self.xdotool("mousemove", x, y, "click", 1)

    def fill(self, x, y, text):
        self.click(x, y)
        self.press("ctrl+a")
        self.type(text)

    def select_tensors(self, pattern):
        self.press("ctrl+f")
        self.type(pattern)
        self.press("Return")


class Writer:
    def __init__(self, programs, specimens, hub, display):
        self.programs = programs
        self.specimens = specimens
        self.hub = hub
        self.environment = ENVIRONMENT | {"DISPLAY": display}

    def start(self, program, *words):
        return subprocess.Popen([self.programs / program, *words], env=self.environment, cwd=WORK)

    def cli(self, *words):
        subprocess.run([self.programs / "tensorscope-cli", *words], env=self.environment, cwd=WORK, check=True)

    def keep(self, path, place):
        target = self.specimens / place
        target.parent.mkdir(parents=True, exist_ok=True)
        shutil.move(path, target)

    def write_cache(self):
        """Comes first, so that the cache holds nothing else."""
        self.cli("info", "specimens/tiny:Q8_0")
        self.cli("fetch", "specimens/tiny:F16")
        self.keep(CACHE, "cache/tensorscope")

    def write_files(self):
        draw_font(WORK / "font.ttf")
        self.cli("font", "encode", "font.ttf", "--size", "10", "-o", "font.gguf")
        self.cli("map", "specimens/tiny:Q8_0", "-o", "map.json")
        self.cli("get", "specimens/tiny:Q8_0", "--layers", "1", "-o", "subset.gguf")
        self.cli("get", "specimens/tiny:Q8_0", "--match", "_exps", "--experts", "1,3", "-o", "experts.gguf")
        self.cli("splice", "specimens/tiny:F16", "--take", "specimens/tiny:Q8_0", "_exps", "-o", "hybrid.gguf")
        for name in ["font.ttf", "font.gguf", "map.json", "subset.gguf", "experts.gguf", "hybrid.gguf"]:
            self.keep(WORK / name, name)

    def write_plan(self, name, output, *words):
        self.cli(*words, "-o", WORK / output, "--dry-run", "--save-plan", name)
        self.keep(WORK / name, f"plans/{name}")

    def write_plans(self):
        narrowed = ["--match", "^blk", "--type", "F16", "--layers", "1", "--exclude", "attn_q", "--experts", "2-3"]
        self.write_plan("get.json", "got.gguf", "get", "specimens/tiny:F16", *narrowed)
        named = ["--name", "token_embd.weight", "--format", "raw"]
        self.write_plan("get-raw.json", "raw", "get", "specimens/tiny:Q8_0", *named)
        takes = ["--take", "specimens/tiny:Q8_0", "_exps", "--add-missing", "--split-size", "2000"]
        self.write_plan("splice.json", "spliced.gguf", "splice", "specimens/tiny:F16", *takes)

    def write_journal(self, name, *words):
        """Kills the command in the middle of a chunk. With one worker, all the chunks before it are recorded."""
        self.hub.stall_after(BYTES_BEFORE_THE_KILL)
        (WORK / name).mkdir()
        with self.start("tensorscope-cli", *words, "--workers", "1") as download:
            stalled = self.hub.stalled.wait(PATIENCE_SECONDS)
            download.kill()
        assert stalled, f"{words} never reached the point to be killed at"
        self.hub.stall_after(None)
        for partial in list((WORK / name).glob("*.tensorscope-part")):
            partial.with_name(partial.name + ".xz").write_bytes(lzma.compress(partial.read_bytes()))
            partial.unlink()
        self.keep(WORK / name, f"journals/{name}")

    def write_journals(self):
        # With the headers in the cache, all the bytes before the kill are weights.
        self.cli("info", "specimens/large:F16")
        self.cli("info", "specimens/large:Q8_0")
        self.write_journal("get", "get", "specimens/large:F16", "--match", "_exps", "-o", "get/subset.gguf")
        self.write_journal("fetch", "fetch", "specimens/large:F16", "-o", "fetch")
        take = ["--take", "specimens/large:Q8_0", "_exps"]
        self.write_journal("splice", "splice", "specimens/large:F16", *take, "-o", "splice/hybrid.gguf")

    @contextmanager
    def window(self, source):
        with self.start("tensorscope", source) as program:
            try:
                window = Window(self.environment)
                window.focus_main()
                yield window, program
            finally:
                program.kill()

    def start_job(self, window, dialog, kind):
        """A job is stored until it is done, so the Hub keeps it from finishing."""
        window.focus(dialog)
        self.hub.stall_after(0)
        window.press("Return")
        assert self.hub.stalled.wait(PATIENCE_SECONDS), f"the {kind} job did not start"
        self.hub.stall_after(None)
        [job] = (CONFIG / "jobs").iterdir()
        assert json.loads(job.read_text())["plan"]["kind"] == kind
        self.keep(job, f"config/tensorscope/jobs/{job.name}")

    def write_get_job(self):
        # An output that exists makes a job that replaces it.
        (WORK / "Downloads").mkdir()
        (WORK / "Downloads/tiny-F16-subset.gguf").touch()
        with self.window("specimens/tiny:F16") as (window, _):
            window.select_tensors("_exps")
            window.press("ctrl+d")
            self.start_job(window, "Download Tensors", "get")

    def write_splice_job(self):
        with self.window("specimens/tiny:F16") as (window, _):
            window.select_tensors("_exps")
            window.press("ctrl+h")
            window.fill(400, 138, "specimens/tiny:Q8_0")  # Add a donor
            window.press("Return")
            window.click(1392, 880)  # Build
            self.start_job(window, "Build Hybrid", "splice")

    def write_edit_job(self):
        with self.window("specimens/tiny:F16") as (window, _):
            window.press("ctrl+2")
            window.click(300, 308)  # llama.rope.freq_base
            window.click(1330, 138)  # Remove
            window.click(848, 180)  # Add key, which the notice of the change has moved down
            window.focus("Add key")
            window.type("llama.context_length:u32=512")
            window.press("Return")
            window.focus_main()
            window.click(1390, 138)  # Save as
            self.start_job(window, "Save Edited Model", "edit")

    def write_fetch_job(self):
        with self.window("specimens/tiny") as (window, _):
            window.click(350, 135)  # Download
            self.start_job(window, "Download Model", "fetch")

    def write_settings(self):
        """Every setting differs from its default, so that one which is no longer read shows."""
        (CONFIG / "settings.json").unlink()
        with self.window("specimens/tiny:F16") as (window, program):
            window.press("alt+v")
            window.press("Up", "Right", "Up", "Return")  # Theme, Dark
            window.focus_main()
            window.press("ctrl+comma")
            window.focus("Settings")
            window.fill(710, 263, f"{WORK}/saved")
            window.fill(710, 298, "3")  # Connections
            window.fill(710, 330, "2")  # Speed limit
            window.press("Tab")
            window.type("Deutsch")
            window.fill(710, 470, f"{WORK}/models")
            window.click(477, 218)  # Hub
            window.fill(730, 263, WRITTEN_ENDPOINT)
            window.fill(730, 380, "http://127.0.0.1:1")  # Proxy
            window.click(531, 218)  # Cache
            window.fill(510, 265, "0.01")
            window.click(993, 590)  # Save
            window.focus_main()
            # Only quitting stores the window's geometry.
            window.press("ctrl+q")
            program.wait(PATIENCE_SECONDS)
        self.keep(CONFIG / "settings.json", "config/tensorscope/settings.json")


@contextmanager
def virtual_display():
    command = ["Xvfb", "-displayfd", "1", "-nolisten", "tcp", "-noreset", "-screen", "0", SCREEN]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as server:
        try:
            yield ":" + server.stdout.readline().strip()
        finally:
            server.terminate()


def main(programs, specimens):
    # Fails if the folder exists: a release's specimens are never written again.
    specimens.mkdir()
    repositories = {"specimens/tiny": repository("tiny", tiny), "specimens/large": repository("large", large)}
    hub = Hub(repositories, WRITTEN_PORT)
    hub.start()
    WORK.mkdir(mode=0o700)
    try:
        with virtual_display() as display:
            writer = Writer(programs, specimens, hub, display)
            writer.write_cache()
            writer.write_files()
            writer.write_plans()
            writer.write_journals()
            writer.write_get_job()
            writer.write_splice_job()
            writer.write_edit_job()
            writer.write_fetch_job()
            writer.write_settings()
    finally:
        hub.stop()
        shutil.rmtree(WORK)


if __name__ == "__main__":
    if len(sys.argv) != 3:
        sys.exit(__doc__)
    main(Path(sys.argv[1]).resolve(), Path(sys.argv[2]).resolve())
