#!/usr/bin/env python3
"""Fails on an include that runs against the layers' arrows, or whose path is not the file's real one.

usage: packaging/check_layers.py [PROJECT_FOLDER]
"""

import re
import sys
from collections.abc import Iterator
from pathlib import Path

LIBRARY = "lib/tensorscope"
WINDOW = "app/gui"

# What each layer uses directly. It may also include whatever those use.
USES = {
    f"{LIBRARY}/quant": [],
    f"{LIBRARY}/core": [f"{LIBRARY}/quant"],
    f"{LIBRARY}/io": [f"{LIBRARY}/core"],
    f"{LIBRARY}/model": [f"{LIBRARY}/core"],
    f"{LIBRARY}/formats": [f"{LIBRARY}/io", f"{LIBRARY}/model"],
    f"{LIBRARY}/analysis": [f"{LIBRARY}/formats"],
    f"{LIBRARY}/planning": [f"{LIBRARY}/analysis"],
    f"{LIBRARY}/transfer": [f"{LIBRARY}/planning"],
    f"{LIBRARY}/mending": [f"{LIBRARY}/transfer"],
    f"{LIBRARY}/font": [f"{LIBRARY}/formats"],
    "app/cli": [f"{LIBRARY}/mending", f"{LIBRARY}/font"],
    f"{WINDOW}/widgets": [f"{LIBRARY}/mending", f"{LIBRARY}/font"],
    f"{WINDOW}/document": [f"{WINDOW}/widgets"],
    f"{WINDOW}/views": [f"{WINDOW}/document"],
    f"{WINDOW}/shell": [f"{WINDOW}/views"],
    WINDOW: [f"{WINDOW}/shell"],
}

INCLUDE = re.compile(r'\s*#\s*include\s*(?:<(?P<library>tensorscope/[^>]+)>|"(?P<program>[^"]+)")')


def layer_of(path: Path) -> str | None:
    """The innermost layer that holds the file."""
    for folder in path.parents:
        if folder.as_posix() in USES:
            return folder.as_posix()
    return None


def reach_of(layer: str) -> set[str]:
    reach = {layer}
    for used in USES[layer]:
        reach |= reach_of(used)
    return reach


def view_of(path: Path) -> str | None:
    """The folder of the view that holds the file."""
    views = Path(WINDOW, "views")
    if not path.parent.is_relative_to(views) or path.parent == views:
        return None
    return path.relative_to(views).parts[0]


def is_internal(path: Path) -> bool:
    return "detail" in path.parts


def may_use_internals(path: Path) -> bool:
    is_installed = path.suffix == ".h" and not is_internal(path)
    return path.is_relative_to(LIBRARY) and not is_installed


def objection(root: Path, source: Path, layer: str, included: Path) -> str | None:
    if ".." in included.parts or not (root / included).is_file():
        return "no file has that path below lib or app"
    if layer_of(included) not in reach_of(layer):
        return f"{layer} may not use {layer_of(included)}"
    if view_of(source) and view_of(included) not in (None, view_of(source)):
        return "views meet only through their document"
    if is_internal(included) and not may_use_internals(source):
        return "it is not installed"
    return None


def faults_in(root: Path, source: Path) -> Iterator[str]:
    layer = layer_of(source)
    if layer is None:
        yield f"{source}: it is in no layer"
        return
    for number, line in enumerate((root / source).read_text(encoding="utf-8").splitlines(), start=1):
        match = INCLUDE.match(line)
        if not match:
            continue
        included = Path("lib", match["library"]) if match["library"] else Path("app", match["program"])
        if reason := objection(root, source, layer, included):
            yield f"{source}:{number}: {included}: {reason}"


def check(root: Path) -> int:
    files = [path for folder in ("lib", "app") for path in sorted((root / folder).rglob("*"))]
    sources = [path.relative_to(root) for path in files if path.suffix in (".h", ".cpp")]
    faults = [fault for source in sources for fault in faults_in(root, source)]
    print("\n".join(faults) or f"{len(sources)} files keep to their layers")
    return 1 if faults or not sources else 0


if __name__ == "__main__":
    sys.exit(check(Path(sys.argv[1]) if len(sys.argv) > 1 else Path(__file__).resolve().parent.parent))
