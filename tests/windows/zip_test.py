"""Uses the portable zip under Wine as a user would, beside the Linux build. Needs the loopback Hub of ../shared."""

import hashlib
import http.server
import json
import os
import shutil
import ssl
import subprocess
import tempfile
import threading
import time
import unittest
import xml.etree.ElementTree
import zipfile
from functools import partial
from pathlib import Path

from harness import DATA, ROOT, SHARED, Case, cli, cli_json, require, run, served, standin

require(SHARED, "wine", "openssl")

MODEL = "layouts/GLM-5.2-GGUF:UD-Q2_K_XL"
TENSORS = ["--match", r"blk\.(4|70)\.attn_(q_b|output)\."]


def on_drive(path):
    return "Z:" + str(path).replace("/", "\\")


def hash_of(path):
    return hashlib.sha256(path.read_bytes()).hexdigest()


class Zip(Case):
    @classmethod
    def setUpClass(cls):
        folder = Path(tempfile.mkdtemp(prefix="Meine Programme für Modelle "))
        cls.addClassCleanup(shutil.rmtree, folder)
        with zipfile.ZipFile(max(ROOT.glob("build/windows/*.zip"), key=os.path.getmtime)) as archive:
            archive.extractall(folder)
        (cls.unpacked,) = folder.iterdir()
        # Without the build's WINEPATH, so that only the zip's own libraries are found.
        os.environ.pop("WINEPATH", None)
        os.environ.update(WINEPREFIX=str(ROOT / "build/wine"), WINEDEBUG="-all", LC_ALL="C.UTF-8")

    def apart(self):
        """The environment for the Linux build, whose cache must not answer for the other."""
        return dict(os.environ, XDG_CACHE_HOME=str(self.tmp / "linux-cache"))

    def command(self, *words, program="tensorscope-cli.exe"):
        return ["wine", self.unpacked / program, *(on_drive(w) if isinstance(w, Path) else w for w in words)]

    def test_each_library_has_its_licence(self):
        versions = (self.unpacked / "licenses/VERSIONS.txt").read_text().splitlines()
        self.assertTrue(any(line.startswith("qt6-base ") for line in versions))
        for line in versions:
            self.assertTrue(list((self.unpacked / "licenses").glob(line.split()[0] + "*")), line)

    def test_the_large_layout_opens_as_on_linux(self):
        with standin():
            listed = json.loads(run(*self.command("ls", MODEL, "--json")).stdout)
            self.assertEqual(listed, cli_json("ls", MODEL, env=self.apart()))
        self.assertEqual(round(sum(tensor["nbytes"] for tensor in listed) / 1e9), 269)

    def test_a_killed_download_resumes_to_the_hash_that_linux_gets(self):
        ours, theirs = self.tmp / "模型 ü/part.gguf", self.tmp / "linux/part.gguf"
        command = self.command("get", MODEL, *TENSORS, "--workers", "2", "-o", ours)
        with standin("--rate-mb", 30) as hub:
            cli("get", MODEL, *TENSORS, "-o", theirs, env=self.apart())
            size = theirs.stat().st_size
            run(*self.command("info", MODEL))
            start = served(hub)
            with subprocess.Popen(command) as download:
                while served(hub) - start < 0.7 * size and download.poll() is None:
                    time.sleep(0.02)
                download.kill()
            self.assertFalse(ours.exists())
            start = served(hub)
            run(*command)
            self.assertLess(served(hub) - start, 0.7 * size)
        self.assertEqual(hash_of(ours), hash_of(theirs))
        self.assertEqual(list(ours.parent.iterdir()), [ours])

    def test_a_heatmap_is_exported(self):
        with standin():
            for name in ("für.svg", "für.png"):
                run(*self.command(MODEL, "--export-heatmap", self.tmp / name, program="tensorscope.exe"))
        self.assertIn("ffn_up_exps", "".join(xml.etree.ElementTree.parse(self.tmp / "für.svg").getroot().itertext()))
        self.assertEqual((self.tmp / "für.png").read_bytes()[1:4], b"PNG")

    def test_https_works_with_a_trusted_certificate_only(self):
        key, certificate = self.tmp / "key.pem", self.tmp / "certificate.pem"
        subject = ["-subj", "/CN=localhost", "-addext", "subjectAltName=DNS:localhost"]
        run("openssl", "req", "-x509", "-newkey", "rsa:2048", "-nodes", "-keyout", key, "-out", certificate, *subject)
        tls = ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER)
        tls.load_cert_chain(certificate, key)
        model = min(DATA.glob("tiny-moe/*.gguf"))
        files = partial(http.server.SimpleHTTPRequestHandler, directory=model.parent)
        with http.server.ThreadingHTTPServer(("127.0.0.1", 0), files) as server:
            server.socket = tls.wrap_socket(server.socket, server_side=True)
            threading.Thread(target=server.serve_forever).start()
            try:
                command = self.command("fetch", f"https://localhost:{server.server_port}/{model.name}", "-o", self.tmp)
                self.assertIn("certificate", run(*command, status=1).stderr)
                run(*command, env=dict(os.environ, SSL_CERT_FILE=on_drive(certificate)))
            finally:
                server.shutdown()
        self.assertEqual(hash_of(self.tmp / model.name), hash_of(model))


unittest.main()
