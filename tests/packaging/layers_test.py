"""The check of the layers' arrows, on small trees that break one rule each."""

import subprocess
import sys
import tempfile
import unittest
from pathlib import Path

from harness import ROOT

HEADERS = [
    "lib/tensorscope/core/a.h",
    "lib/tensorscope/core/detail/b.h",
    "lib/tensorscope/io/c.h",
    "app/cli/d.h",
    "app/gui/document/e.h",
    "app/gui/views/one/f.h",
    "app/gui/shell/g.h",
]


def check(source, line):
    with tempfile.TemporaryDirectory() as folder:
        for name, text in {**dict.fromkeys(HEADERS, ""), source: line}.items():
            Path(folder, name).parent.mkdir(parents=True, exist_ok=True)
            Path(folder, name).write_text(text)
        command = [sys.executable, ROOT / "packaging/check_layers.py", folder]
        return subprocess.run(command, capture_output=True, text=True)


class Layers(unittest.TestCase):
    def test_includes_along_the_arrows_pass(self):
        for source, line in [
            ("lib/tensorscope/io/x.h", "#include <tensorscope/core/a.h>"),
            ("lib/tensorscope/transfer/x.h", "#include <tensorscope/core/a.h>"),
            ("lib/tensorscope/core/x.cpp", "#include <tensorscope/core/detail/b.h>"),
            ("app/cli/x.cpp", '#include "cli/d.h"'),
            ("app/gui/views/one/x.cpp", '#include "gui/document/e.h"'),
            ("app/gui/views/one/inner/x.cpp", '#include "gui/views/one/f.h"'),
            ("app/gui/views/list.cpp", '#include "gui/views/one/f.h"'),
        ]:
            with self.subTest(source):
                self.assertEqual(check(source, line).returncode, 0)

    def test_each_breach_fails_and_names_its_file(self):
        for source, line in [
            ("lib/tensorscope/core/upward.cpp", "#include <tensorscope/io/c.h>"),
            ("lib/tensorscope/model/sideways.cpp", "  # include <tensorscope/io/c.h>"),
            ("lib/tensorscope/core/roundabout.cpp", "#include <tensorscope/core/../io/c.h>"),
            ("lib/tensorscope/core/relative.cpp", '#include "a.h"'),
            ("lib/tensorscope/core/installed.h", "#include <tensorscope/core/detail/b.h>"),
            ("lib/tensorscope/stray/unlisted.cpp", ""),
            ("app/cli/internal.cpp", "#include <tensorscope/core/detail/b.h>"),
            ("app/gui/other_program.cpp", '#include "cli/d.h"'),
            ("app/gui/widgets/knowing.cpp", '#include "gui/document/e.h"'),
            ("app/gui/document/knowing.cpp", '#include "gui/views/one/f.h"'),
            ("app/gui/views/one/upward.cpp", '#include "gui/shell/g.h"'),
            ("app/gui/views/two/sideways.cpp", '#include "gui/views/one/f.h"'),
        ]:
            with self.subTest(source):
                result = check(source, line)
                self.assertEqual(result.returncode, 1)
                self.assertTrue(result.stdout.startswith(source), result.stdout)


unittest.main()
