"""As much of the Hub's protocol as the specimens need, on loopback."""

import hashlib
import json
import re
import threading
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from urllib.parse import parse_qs, unquote, urlsplit

COMMIT = "0123456789abcdef0123456789abcdef01234567"
ACCOUNT = "reader"
DOWNLOADS = 1200
LIKES = 34

# Where the specimens were written. Tests put their own Hub and folder in place of these texts.
WRITTEN_PORT = 18910
WRITTEN_ENDPOINT = f"http://127.0.0.1:{WRITTEN_PORT}"
WRITTEN_FOLDER = "/tmp/tensorscope-specimens"
# How many bytes of weights an interrupted download had received when it was killed.
BYTES_BEFORE_THE_KILL = 900_000


class Hub(ThreadingHTTPServer):
    """Serves `{"owner/name": {path: bytes}}` from `start` to `stop`."""

    def __init__(self, repositories, port=0):
        super().__init__(("127.0.0.1", port), Handler)
        self.repositories = repositories
        self.endpoint = f"http://127.0.0.1:{self.server_port}"
        # Counts the bytes of files, not of listings.
        self.bytes_sent = 0
        self.stalled = threading.Event()
        self.closed = threading.Event()
        self._last_byte = None
        self._lock = threading.Lock()

    def start(self):
        threading.Thread(target=self.serve_forever, args=[0.01], daemon=True).start()

    def stop(self):
        self.closed.set()
        self.shutdown()
        self.server_close()

    def stall_after(self, count):
        """Sends `count` more bytes, then leaves each download hanging. None lifts the bound."""
        self.stalled.clear()
        self._last_byte = None if count is None else self.bytes_sent + count

    def grant(self, wanted):
        """How many of the wanted bytes may be sent."""
        with self._lock:
            granted = wanted if self._last_byte is None else min(wanted, self._last_byte - self.bytes_sent)
            self.bytes_sent += granted
            return granted


class Handler(BaseHTTPRequestHandler):
    protocol_version = "HTTP/1.1"
    disable_nagle_algorithm = True

    def do_GET(self):
        url = urlsplit(self.path)
        path = unquote(url.path)
        if path == "/api/models":
            self.send_search(parse_qs(url.query)["search"][0])
        elif path == "/api/whoami-v2":
            self.send_json({"name": ACCOUNT})
        elif re.fullmatch(r"/api/models/[^/]+/[^/]+/refs", path):
            self.send_json({"branches": [{"name": "main"}], "tags": [{"name": "v1"}]})
        elif match := re.fullmatch(r"/api/models/([^/]+/[^/]+)/tree/[^/]+", path):
            self.send_listing(match[1])
        elif match := re.fullmatch(r"/([^/]+/[^/]+)/resolve/[^/]+/(.+)", path):
            self.send_file(match[1], match[2])
        else:
            self.send_missing("EntryNotFound")

    do_HEAD = do_GET

    def send_head(self, status, length, headers):
        self.send_response(status)
        for name, value in {"Content-Length": length, **headers}.items():
            self.send_header(name, str(value))
        self.end_headers()

    def send_missing(self, code):
        self.send_head(404, 0, {"X-Error-Code": code})

    def send_json(self, value):
        body = json.dumps(value).encode()
        self.send_head(200, len(body), {"Content-Type": "application/json"})
        self.wfile.write(body)

    def send_search(self, words):
        found = [name for name in self.server.repositories if words in name]
        self.send_json([{"id": name, "downloads": DOWNLOADS, "likes": LIKES} for name in found])

    def send_listing(self, repository):
        files = self.server.repositories.get(repository)
        if files is None:
            self.send_missing("RepoNotFound")
            return
        self.send_json([{"type": "file", "path": path, "size": len(content)} for path, content in files.items()])

    def send_file(self, repository, path):
        content = self.server.repositories.get(repository, {}).get(path)
        if content is None:
            self.send_missing("EntryNotFound")
            return
        etag = f'"{hashlib.sha256(content).hexdigest()}"'
        headers = {"ETag": etag, "X-Linked-ETag": etag, "X-Linked-Size": len(content), "X-Repo-Commit": COMMIT}
        asked = re.fullmatch(r"bytes=(\d+)-(\d+)", self.headers.get("Range", ""))
        body = content
        if asked:
            first = int(asked[1])
            body = content[first : int(asked[2]) + 1]
            headers["Content-Range"] = f"bytes {first}-{first + len(body) - 1}/{len(content)}"
        self.send_head(206 if asked else 200, len(body), headers)
        if self.command == "GET":
            self.send_body(body)

    def send_body(self, body):
        granted = self.server.grant(len(body))
        self.wfile.write(body[:granted])
        if granted < len(body):
            self.server.stalled.set()
            self.server.closed.wait()
            self.close_connection = True

    def log_message(self, *_):
        """Keeps each request out of the tests' output."""
