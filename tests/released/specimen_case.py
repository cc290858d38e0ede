"""What the tests of released behaviour share."""

import os
import shutil
from pathlib import Path

from harness import Case
from specimen_hub import WRITTEN_ENDPOINT, WRITTEN_FOLDER, Hub
from specimen_models import repository, tiny

RELEASE_1_0 = Path(__file__).resolve().parent / "1.0"
F16 = tiny("F16")
Q8_0 = tiny("Q8_0")
EXPERTS = ["blk.0.ffn_up_exps.weight", "blk.1.ffn_up_exps.weight"]


class HubCase(Case):
    """Runs in an empty folder that is also the home folder, with a Hub that serves `specimens/tiny`."""

    def setUp(self):
        super().setUp()
        self.addCleanup(os.chdir, Path.cwd())
        os.chdir(self.tmp)
        self.hub = Hub({"specimens/tiny": repository("tiny", tiny)})
        self.hub.start()
        self.addCleanup(self.hub.stop)
        os.environ["HOME"] = str(self.tmp)
        os.environ["HF_ENDPOINT"] = self.hub.endpoint

    def localized(self, specimen):
        """The text of a specimen, as if it had been written with this test's Hub and folder."""
        text = specimen.read_text()
        return text.replace(WRITTEN_ENDPOINT, self.hub.endpoint).replace(WRITTEN_FOLDER, str(self.tmp))

    def copy_localized(self, specimen, place):
        target = self.tmp / place
        target.parent.mkdir(parents=True, exist_ok=True)
        target.write_text(self.localized(specimen))

    def copy_folder(self, specimen, place):
        shutil.copytree(specimen, self.tmp / place)
