"""A program written for the library of release 1.0 still builds against the installed package, and works."""

import os
import unittest
from pathlib import Path

from harness import BUILD, run
from specimen_case import F16, RELEASE_1_0, HubCase
from specimen_models import ternary_pack

SOURCES = Path(__file__).resolve().parent / "library_user"
LAYERS = ["quant", "core", "io", "formats", "analysis", "transfer", "font"]


class LibraryUser(HubCase):
    def installed_prefix(self):
        """TENSORSCOPE_PREFIX names a release that is installed already."""
        if prefix := os.environ.get("TENSORSCOPE_PREFIX"):
            return prefix
        run("cmake", "--install", BUILD, "--prefix", self.tmp / "prefix")
        return self.tmp / "prefix"

    def test_it_builds_and_passes_the_checks_of_every_layer(self):
        run("cmake", "-S", SOURCES, "-B", "build", "-GNinja", f"-DCMAKE_PREFIX_PATH={self.installed_prefix()}")
        run("cmake", "--build", "build", "--parallel", 1)

        self.copy_folder(RELEASE_1_0, "1.0")
        (self.tmp / "f16.gguf").write_bytes(F16.content)
        (self.tmp / "m.tpack").write_bytes(ternary_pack())
        # The program expects to find no display.
        os.environ.pop("DISPLAY", None)
        os.environ.pop("WAYLAND_DISPLAY", None)
        result = run("build/library-user", status=None)
        self.assertEqual(result.returncode, 0, result.stderr)
        self.assertEqual(result.stdout.split(), LAYERS)


unittest.main()
