"""Has a real PowerShell run the commands that are written for it."""

import json
import os
import sys
import unittest

from harness import DATA, PEERS, SHARED, Case, cli_json, require, run

POWERSHELL = PEERS / "powershell"
require(SHARED, POWERSHELL / "bin/pwsh")


class PowerShell(Case):
    def arguments_from(self, command):
        """What a program of the command's first word gets."""
        program = self.tmp / command.split()[0]
        program.write_text(f"#!{sys.executable}\nimport json, sys\nprint(json.dumps(sys.argv[1:]))\n")
        program.chmod(0o755)
        script = self.tmp / "command.ps1"
        script.write_text(command)
        environment = dict(
            os.environ,
            PATH=f"{self.tmp}:{os.environ['PATH']}",
            DOTNET_ROOT=str(POWERSHELL / "lib/dotnet"),
            POWERSHELL_TELEMETRY_OPTOUT="1",
            POWERSHELL_UPDATECHECK="Off",
        )
        return json.loads(run(POWERSHELL / "bin/pwsh", "-NoProfile", "-File", script, env=environment).stdout)

    def test_a_name_arrives_as_it_is(self):
        os.environ["SHELL"] = "pwsh"
        model = min(DATA.glob("tiny-moe/*.gguf"))
        for name in ["a b", "it's", "it\u2019s", 'a"b', "$HOME", "$(ls)", "`n", "a;b&c|d", "@a", "a,b", "-x.y", "#{0}"]:
            with self.subTest(name):
                command = cli_json("recipe", model, f"--output={name}", cwd=self.tmp)["command"]
                self.assertIn(name, [os.path.basename(word) for word in self.arguments_from(command)])


unittest.main()
