"""The installed product: its files, the library's package, the window, and the commands in the manual."""

import re
import unittest

from harness import BUILD, CLI, ROOT, Case, cli, require, run

require("xvfb-run", "xdotool", "appstreamcli", "desktop-file-validate")


class Installed(Case):
    def setUp(self):
        super().setUp()
        self.prefix = self.tmp / "prefix"
        run("cmake", "--install", BUILD, "--prefix", self.prefix)
        self.font = self.tmp / "font.gguf"
        cli("font", "encode", "/usr/share/fonts/truetype/dejavu/DejaVuSans.ttf", "-o", self.font, "--size", 8)

    def test_desktop_data_validates(self):
        run("desktop-file-validate", *self.prefix.glob("share/applications/*"))
        run("appstreamcli", "validate", "--no-net", *self.prefix.glob("share/metainfo/*"))

    def test_the_example_builds_against_the_package(self):
        run("cmake", "-S", ROOT / "docs/example", "-B", self.tmp / "b", "-GNinja", f"-DCMAKE_PREFIX_PATH={self.prefix}")
        run("cmake", "--build", self.tmp / "b")
        self.assertIn("bitmap.U+0041 F32", run(self.tmp / "b/list-tensors", self.font).stdout)

    def test_the_window_opens_a_model(self):
        script = '"$0" "$1" & timeout 60 xdotool search --sync --name "DejaVu Sans"; found=$?; kill $!; exit $found'
        run("xvfb-run", "-a", "sh", "-c", script, self.prefix / "bin/tensorscope", self.font)

    def test_a_shortcut_works_from_a_text_field_on_x11(self):
        # Only there does a field claim Ctrl+E for itself.
        script = """
            "$0" "$1" &
            window=$(timeout 60 xdotool search --sync --onlyvisible --name "DejaVu Sans")
            xdotool windowfocus --sync "$window" sleep 0.5 key ctrl+2 ctrl+f ctrl+e
            timeout 60 xdotool search --sync --onlyvisible --name "^Export"; found=$?
            kill $!; exit $found
        """
        run("xvfb-run", "-a", "sh", "-c", script, self.prefix / "bin/tensorscope", self.font)

    def test_every_flag_is_documented_and_completed(self):
        def commands(*words):
            text = cli(*words, "--help").stdout
            below = re.findall(r"^  ([a-z]+) ", text.partition("Commands:")[2], re.M)
            return {words: set(re.findall(r"(?<!\w)--[a-z][a-z0-9-]+", text))} | {
                key: flags for name in below for key, flags in commands(*words, name).items()
            }

        manual = (ROOT / "docs/command-line.md").read_text()
        page = (ROOT / "packaging/linux/tensorscope-cli.1").read_text().replace("\\-", "-")
        for words, flags in commands().items():
            for text in (manual, page):
                self.assertEqual([word for word in (*words, *flags) if word not in text], [], words)
        completion = self.prefix / "share/bash-completion/completions/tensorscope-cli"
        script = f'. {completion}; COMP_WORDS=({CLI} get --ex); COMP_CWORD=2; _tensorscope; echo "${{COMPREPLY[@]}}"'
        self.assertEqual(run("bash", "-c", script).stdout.split(), ["--exclude", "--experts"])


unittest.main()
