#!/usr/bin/env python3
"""Keeps the Qt Linguist catalogues in step with the source.

usage: translations/catalogues.py update    adds new texts and drops old ones
       translations/catalogues.py check     fails on a missing text or a mismatched placeholder
"""

import re
import subprocess
import sys
import tempfile
from collections.abc import Iterator
from pathlib import Path
from xml.etree import ElementTree

FOLDER = Path(__file__).resolve().parent
LUPDATE = "/usr/lib/qt6/bin/lupdate"
PLURAL_FORMS = {"en": 2, "de": 2, "ja": 1, "zh_CN": 1}


def extract(catalogue: Path, *options: str) -> None:
    sources = [str(FOLDER.parent / name) for name in ("lib", "app")]
    common = ["-silent", "-no-obsolete", "-locations", "none", "-extensions", "cpp,h"]
    # lupdate warns that it cannot see Tr's declaration, and finds every text all the same.
    subprocess.run([LUPDATE, *common, *options, *sources, "-ts", str(catalogue)], check=True, capture_output=True)


def messages(catalogue: Path) -> dict[str, ElementTree.Element]:
    return {message.findtext("source", ""): message for message in ElementTree.parse(catalogue).iter("message")}


def placeholders(text: str) -> list[str]:
    return sorted(re.findall(r"%L?[n1-9]", text))


def faults(language: str, sources: dict[str, ElementTree.Element]) -> Iterator[str]:
    translated = messages(FOLDER / f"tensorscope_{language}.ts")
    for source in translated.keys() - sources.keys():
        yield f"no longer in the source: {source}"
    for source, message in sources.items():
        is_plural = message.get("numerus") == "yes"
        if language == "en" and not is_plural:
            continue
        translation = translated[source].find("translation") if source in translated else None
        if translation is None or translation.get("type") == "unfinished":
            yield f"not translated: {source}"
            continue
        forms = [form.text or "" for form in translation] if is_plural else [translation.text or ""]
        if len(forms) != (PLURAL_FORMS[language] if is_plural else 1) or not all(forms):
            yield f"a form is missing: {source}"
        if any(placeholders(form) != placeholders(source) for form in forms):
            yield f"placeholders differ: {source}"


def check() -> int:
    with tempfile.TemporaryDirectory() as folder:
        extract(Path(folder) / "sources.ts")
        sources = messages(Path(folder) / "sources.ts")
    found = [f"{language}: {fault}" for language in PLURAL_FORMS for fault in faults(language, sources)]
    print("\n".join(found) or f"{len(sources)} texts are translated into every language")
    return 1 if found or not sources else 0


def update() -> int:
    for language in PLURAL_FORMS:
        only_plurals = ["-pluralonly"] if language == "en" else []
        extract(FOLDER / f"tensorscope_{language}.ts", "-target-language", language, *only_plurals)
    return 0


if __name__ == "__main__":
    commands = {"check": check, "update": update}
    sys.exit(commands[sys.argv[1]]() if len(sys.argv) == 2 and sys.argv[1] in commands else __doc__)
