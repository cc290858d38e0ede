#!/usr/bin/env python3
"""Runs clang-tidy on every C++ source of the repository: tidy.py BUILD_FOLDER

Most of clang-tidy's time goes into the headers of Qt and the standard library. So the sources of a target
are checked as one unit, which reads those headers once.
"""

import json
import os
import re
import shlex
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent

# clang cannot read GCC's precompiled headers, and compiler warnings are the build's to enforce.
FLAGS_LEFT_OUT = re.compile(r" -Winvalid-pch -include \S+| -fno-semantic-interposition| -Werror(?= )| -o \S+ -c \S+$")

# A program has one main, Highway includes a file once for each instruction set, and misc-unused-using-decls looks at
# the main file alone.
NEEDS_OWN_UNIT = re.compile(r"^int main\(|foreach_target\.h|^using [\w:]+;", re.MULTILINE)


@dataclass(frozen=True)
class Recipe:
    """How a source is compiled. File-local names are unique within a target, but not across targets."""

    target: str
    flags: tuple[str, ...]


@dataclass
class Unit:
    recipe: Recipe
    sources: list[Path]


def tracked_sources() -> list[Path]:
    names = subprocess.check_output(["git", "ls-files", "*.cpp"], cwd=ROOT, text=True).splitlines()
    # windows/check-syntax checks the others.
    return [ROOT / name for name in names if not name.endswith("_windows.cpp")]


def recipes_in(build: Path) -> dict[Path, Recipe]:
    recipes = {}
    for entry in json.loads((build / "compile_commands.json").read_text()):
        command = entry["command"]
        target = re.findall(r" -o \S*CMakeFiles/([^/]+)\.dir/", command)[0]
        words = shlex.split(FLAGS_LEFT_OUT.sub("", command))
        recipes[Path(entry["file"]).resolve()] = Recipe(target, tuple(words[1:]))
    return recipes


def units_of(sources: list[Path], recipes: dict[Path, Recipe]) -> list[Unit]:
    alone = []
    shared: dict[Recipe, Unit] = {}
    for source in sources:
        if source not in recipes:
            sys.exit(f"{source} is in no target, so clang-tidy cannot check it.")
        recipe = recipes[source]
        if NEEDS_OWN_UNIT.search(source.read_text()):
            alone.append(Unit(recipe, [source]))
        else:
            shared.setdefault(recipe, Unit(recipe, [])).sources.append(source)
    # The largest go first, so that no core is left with a long one at the end.
    return sorted([*shared.values(), *alone], key=lambda unit: -len(unit.sources))


def passes(unit: Unit, joined: Path) -> bool:
    """`joined` is where the file that includes the unit's sources is written, if it has several."""
    checked = unit.sources[0]
    if len(unit.sources) > 1:
        includes = [f'#include "{source}" // NOLINT(bugprone-suspicious-include)\n' for source in unit.sources]
        joined.write_text("".join(includes))
        checked = joined
    # Version 22 is the first to skip system headers, where older ones spend most of their time.
    command = ["clang-tidy-22", "--quiet", f"--config-file={ROOT / '.clang-tidy'}", str(checked)]
    command += ["--", *unit.recipe.flags]
    outcome = subprocess.run(command, stdout=subprocess.PIPE, stderr=subprocess.STDOUT, text=True, check=False)
    if outcome.returncode != 0:
        print(outcome.stdout, flush=True)
    return outcome.returncode == 0


def main() -> int:
    build = Path(sys.argv[1]).resolve()
    sources = tracked_sources()
    units = units_of(sources, recipes_in(build))
    folder = build / "tidy"
    folder.mkdir(exist_ok=True)
    joined_files = [folder / f"unit{index}.cpp" for index in range(len(units))]
    with ThreadPoolExecutor(os.cpu_count()) as pool:
        failed = list(pool.map(passes, units, joined_files)).count(False)
    print(f"clang-tidy: {len(sources)} sources in {len(units)} units, of which {failed} failed")
    return 1 if failed else 0


if __name__ == "__main__":
    sys.exit(main())
