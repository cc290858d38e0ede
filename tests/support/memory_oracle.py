"""llama.cpp as the judge of memory plans: `llama-fit-params` on a software Vulkan device that passes for large GPUs."""

import json
import os
import platform
import re
import shutil
from pathlib import Path

from harness import DATA, LLAMA, SHARED, cli, run

MIB = 1 << 20
HEADERS = DATA / "memory"
DRIVER = Path(f"/usr/share/vulkan/icd.d/lvp_icd.{platform.machine()}.json")
NEEDS = (SHARED, LLAMA, DRIVER, Path("/usr/include/vulkan/vulkan.h"), "gcc")


def measured_cases():
    return json.loads((HEADERS / "expected.json").read_text())


def sparse_model(name, folder):
    """A real header, in a file of the real size that takes no disk."""
    path = folder / f"{name}.gguf"
    if not path.exists():
        shutil.copyfile(HEADERS / f"{name}.header", path)
        os.truncate(path, measured_cases()[name]["file_bytes"])
    return path


def predicted(model, flags):
    return json.loads(cli("fit", model, "--json", "--", *flags).stdout)


def in_mebibytes(plan):
    """Our devices as the peer prints them: weights, context and compute by name."""
    return {d["name"]: [d[part] / MIB for part in ("weights", "context", "compute")] for d in plan["devices"]}


def gpu_weights(devices):
    return sum(parts[0] for name, parts in devices.items() if name != "Host")


class Oracle:
    def __init__(self, folder):
        self.mock = folder / "gpu_like.so"
        run("gcc", "-shared", "-fPIC", SHARED / "tools/gpu_like.c", "-o", self.mock, "-ldl")

    def environment(self, cards, card_mebibytes=None):
        sizes = ("FORCE_MAX_BUFFER_SIZE", "FORCE_MAX_ALLOCATION_SIZE", "SUBALLOCATION_BLOCK_SIZE")
        variables = {f"GGML_VK_{name}": str(1 << 40) for name in sizes}
        variables.update(VK_ICD_FILENAMES=str(DRIVER), LD_PRELOAD=str(self.mock))
        variables.update(GGML_VK_VISIBLE_DEVICES=",".join("0" * cards))
        if card_mebibytes:
            variables.update(MOCK_VRAM_MIB=str(card_mebibytes))
        return {**os.environ, **variables}

    def allocation(self, model, flags):
        """What those flags allocate, in whole MiB rounded down."""
        cards = 1 + max([int(number) for number in re.findall(r"Vulkan(\d+)", " ".join(map(str, flags)))], default=0)
        words = [LLAMA / "llama-fit-params", "-m", model, "--fit-print", "on", "--no-repack", *flags]
        lines = run(*words, env=self.environment(cards)).stdout.splitlines()
        return {name: [int(part) for part in parts] for name, *parts in map(str.split, lines)}

    def fit_command(self, model, cards, context):
        devices = ",".join(f"Vulkan{card}" for card in range(cards))
        return [LLAMA / "llama-fit-params", "-m", model, "--no-repack", "-dev", devices, "-fa", "on", "-c", context]

    def own_fit(self, model, cards, card_mebibytes, context):
        """The flags that the peer chooses for itself."""
        words = self.fit_command(model, cards, context)
        chosen = run(*words, env=self.environment(cards, card_mebibytes)).stdout.split()
        return [*words[words.index("-dev") :], *(word.strip('"') for word in chosen)]
