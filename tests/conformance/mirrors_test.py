"""The Hub as people reach it: through mirrors, proxies and private certificates, and with its own client's cache."""

import hashlib
import json
import os
import ssl
import threading
import time
import unittest
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from urllib.parse import urlsplit

from harness import Case, cli, cli_json, require, run

require("openssl", python_peers=True)

import huggingface_hub  # noqa: E402
import tiny_models  # noqa: E402

COMMIT = "c" * 40
NAME = "m-F16.gguf"


class Mirror(BaseHTTPRequestHandler):
    """Serves one file in any repository, unless `server.interfere` gives another reply."""

    def reply(self, status, headers, body=b""):
        self.send_response(status)
        for name, value in {"Content-Length": len(body), **headers}.items():
            self.send_header(name, str(value))
        self.end_headers()
        if self.command == "GET":
            self.wfile.write(body)

    def answer(self):
        content, path = self.server.content, urlsplit(self.path).path
        digest = hashlib.sha256(content).hexdigest()
        self.server.requests.append(self.path)
        if other := self.server.interfere(self):
            return other
        if not path.startswith(self.server.prefix + "/"):
            return 404, {}
        if "/tree/" in path:
            file = {"type": "file", "path": NAME, "size": len(content), "oid": "0" * 40}
            listing = [file | {"lfs": {"oid": digest, "size": len(content), "pointerSize": 1}}]
            return 200, {"Content-Type": "application/json"}, json.dumps(listing).encode()
        if path.endswith(f"/data/{digest}"):
            first, _, last = self.headers.get("Range", "bytes=0-")[6:].partition("-")
            part = content[int(first) : int(last or len(content)) + 1]
            span = {"Content-Range": f"bytes {first}-{int(first) + len(part) - 1}/{len(content)}"}
            return (206, span, part) if "Range" in self.headers else (200, {}, part)
        if not path.endswith(NAME):
            return 404, {"X-Error-Code": "EntryNotFound"}
        facts = {"X-Repo-Commit": COMMIT, "X-Linked-Etag": f'"{digest}"', "X-Linked-Size": len(content)}
        return 302, {"Location": f"{self.server.prefix}/data/{digest}?signature=1", **facts}

    def do_GET(self):
        self.reply(*self.answer())

    def do_HEAD(self):
        self.reply(*self.answer())

    def log_message(self, *_):
        pass


class Mirrors(Case):
    def setUp(self):
        super().setUp()
        for name in [name for name in os.environ if name.upper().endswith("_PROXY") or name.startswith("SSL_CERT")]:
            del os.environ[name]
        self.content = tiny_models.llama().write(self.tmp / NAME).read_bytes()

    def serve(self, prefix="", interfere=lambda _: None, tls=None):
        server = ThreadingHTTPServer(("127.0.0.1", 0), Mirror)
        if tls:
            server.socket = tls.wrap_socket(server.socket, server_side=True)
        server.content, server.prefix, server.interfere, server.requests = self.content, prefix, interfere, []
        server.url = f"{'https' if tls else 'http'}://127.0.0.1:{server.server_port}{prefix}"
        threading.Thread(target=server.serve_forever, args=[0.01], daemon=True).start()
        self.addCleanup(server.server_close)
        self.addCleanup(server.shutdown)
        os.environ["HF_ENDPOINT"] = server.url
        return server

    def fetch(self, status=0, **variables):
        folder = self.tmp / str(time.monotonic_ns())
        variables["XDG_CACHE_HOME"] = str(folder / "cache")
        result = cli("fetch", "owner/repo", "-o", folder, status=status, env=os.environ | variables)
        if status == 0:
            self.assertEqual((folder / NAME).read_bytes(), self.content)
        return result.stderr

    def test_an_endpoint_with_a_path(self):
        self.serve("/api/huggingfaceml/remote")
        self.fetch()

    def test_a_stale_token_does_not_hide_a_public_repository(self):
        self.serve(interfere=lambda request: "Authorization" in request.headers and (401, {}))
        log = self.fetch(HF_TOKEN="hf_expired")
        self.assertIn("did not accept the token", log)
        self.assertNotIn("hf_expired", log)

    def test_a_mirror_that_redirects_keeps_the_pin_and_its_token(self):
        tokens = []
        hub = self.serve(interfere=lambda request: tokens.append(request.headers["Authorization"]))
        self.serve(interfere=lambda request: (308, {"Location": hub.url + request.path}))
        self.fetch(HF_TOKEN="for-the-mirror")
        self.assertEqual(cli_json("info", "owner/repo")["commit"], COMMIT)
        self.assertEqual(set(tokens), {None})

    def test_a_signed_link_on_the_hubs_own_host_is_kept(self):
        hub = self.serve()
        cli("get", f"hf://owner/repo/{NAME}", "--match", "attn_[qv]", "-o", self.tmp / "some.gguf")
        self.assertEqual(sum("/resolve/" in path and NAME in path for path in hub.requests), 1)

    def test_a_refusal_has_the_servers_reason(self):
        self.serve(interfere=lambda _: (402, {"X-Error-Code": "EgressLimitReached", "X-Error-Message": "Until May"}))
        log = self.fetch(status=1)
        self.assertRegex(log, "allowance.*Until May")
        self.serve(interfere=lambda _: (403, {}))
        self.assertIn("no permission", self.fetch(status=1, HF_TOKEN="hf_narrow"))

    def test_a_slow_mirror_gets_the_time_that_the_variable_gives(self):
        self.serve(interfere=lambda request: time.sleep(1.5 * ("/resolve/" in request.path)))
        self.fetch(HF_HUB_DOWNLOAD_TIMEOUT="1", HF_HUB_ETAG_TIMEOUT="20")

    def test_all_proxy(self):
        proxy = self.serve()
        self.fetch(HF_ENDPOINT="http://hub.invalid", ALL_PROXY=proxy.url)
        self.assertEqual({urlsplit(path).netloc for path in proxy.requests}, {"hub.invalid"})

    def test_private_certificates(self):
        certificate, key = self.tmp / "trusted/own.pem", self.tmp / "key.pem"
        certificate.parent.mkdir()
        subject = ["-subj", "/CN=own", "-addext", "subjectAltName=IP:127.0.0.1"]
        run("openssl", "req", "-x509", "-newkey", "rsa:2048", "-nodes", "-keyout", key, "-out", certificate, *subject)
        tls = ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER)
        tls.load_cert_chain(certificate, key)
        self.serve(tls=tls)
        self.assertIn("SSL_CERT_FILE", self.fetch(status=1))
        self.fetch(SSL_CERT_FILE=str(certificate))
        self.fetch(SSL_CERT_DIR=str(certificate.parent))
        self.assertIn("no certificate", self.fetch(status=1, SSL_CERT_FILE=str(key)))

    def test_what_the_hubs_client_downloaded_is_used(self):
        hub = self.serve()
        os.environ["HF_HUB_CACHE"] = str(self.tmp / "hub")
        huggingface_hub.hf_hub_download("owner/repo", NAME, endpoint=hub.url, cache_dir=self.tmp / "hub", token=False)
        hub.requests.clear()
        self.fetch()
        self.assertFalse([path for path in hub.requests if "/data/" in path])
        hub.requests.clear()
        self.fetch(HF_HUB_OFFLINE="1")
        self.assertEqual(hub.requests, [])


unittest.main()
