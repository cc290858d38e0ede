"""Runs the manual's example commands, with the loopback Hub's small model standing in for `owner/repo`."""

import os
import re
import shutil
import unittest

from harness import BUILD, DATA, ROOT, SHARED, Case, require, run, standin

require(SHARED)


class Manual(Case):
    def test_documented_commands_run(self):
        shutil.copy(DATA / "font/0xProto-Regular.ttf", self.tmp / "font.ttf")
        (self.tmp / "template.jinja").write_text("{{ messages }}")
        pages = [ROOT / "README.md", *sorted(ROOT.glob("docs/*.md"))]
        blocks = [block for page in pages for block in re.findall(r"```sh\n(.*?)```", page.read_text(), re.S)]
        commands = [line for block in blocks for line in block.splitlines() if line.startswith("tensorscope")]
        self.assertGreater(len(commands), 15)
        with standin("--repo", f"owner/repo={DATA}/tiny-moe"):
            environment = dict(os.environ, PATH=f"{BUILD}/bin:{os.environ['PATH']}")
            for command in commands:
                run("bash", "-c", command, cwd=self.tmp, env=environment)


unittest.main()
