"""`play`: serves the site to this computer alone."""

import errno
import gzip
import webbrowser
from contextlib import suppress
from hashlib import sha256
from http import HTTPStatus
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from io import BufferedIOBase
from pathlib import PurePosixPath
from threading import Thread
from typing import Any
from urllib.parse import urlsplit

from gin.cli.site.build import Site, site_files
from gin.errors import CommandError

# Spelled out, since the system's own table often lacks or mistakes the ones that Python needs.
_TYPES = {
    ".css": "text/css",
    ".html": "text/html; charset=utf-8",
    ".js": "text/javascript",
    ".json": "application/json",
    ".mjs": "text/javascript",
    ".png": "image/png",
    ".svg": "image/svg+xml",
    ".txt": "text/plain; charset=utf-8",
    ".wasm": "application/wasm",
    ".webmanifest": "application/manifest+json",
}
_TEXT = (".css", ".html", ".js", ".json", ".svg", ".txt", ".webmanifest")


class SiteServer(ThreadingHTTPServer):
    request_queue_size = 64  # A browser opens several connections at once.

    def __init__(self, site: Site, port: int) -> None:
        super().__init__(("127.0.0.1", port), _Handler)
        self.site = site
        self.url = f"http://127.0.0.1:{self.server_port}/"

    def send(self, path: str, body: bytes, connection: BufferedIOBase) -> None:
        """Every file leaves through here, so that a benchmark can count it and slow it down."""
        connection.write(body)


class _Handler(BaseHTTPRequestHandler):
    server: SiteServer
    protocol_version = "HTTP/1.1"
    disable_nagle_algorithm = True

    def handle(self) -> None:
        with suppress(ConnectionError):  # A tab was closed or reloaded.
            super().handle()

    def do_GET(self) -> None:
        path = urlsplit(self.path).path
        path = (f"{path}index.html" if path.endswith("/") else path).removeprefix("/")
        content = self.server.site.get(path)
        if content is None:
            self.send_error(HTTPStatus.NOT_FOUND)
            return
        compressed = path.endswith(_TEXT) and "gzip" in self.headers.get("Accept-Encoding", "")
        tag = f'"{sha256(content).hexdigest()}{"-gzip" if compressed else ""}"'
        unchanged = self.headers["If-None-Match"] == tag
        self.send_response(HTTPStatus.NOT_MODIFIED if unchanged else HTTPStatus.OK)
        self.send_header("ETag", tag)
        self.send_header("Cache-Control", "no-cache")
        self.send_header("Vary", "Accept-Encoding")
        if unchanged:
            self.end_headers()
            return
        if compressed:
            content = gzip.compress(content, 6)
            self.send_header("Content-Encoding", "gzip")
        kind = _TYPES.get(PurePosixPath(path).suffix, "application/octet-stream")
        self.send_header("Content-Type", kind)
        self.send_header("Content-Length", str(len(content)))
        self.end_headers()
        if self.command == "GET":
            self.server.send(path, content, self.wfile)

    def do_HEAD(self) -> None:
        self.do_GET()

    def log_message(self, format: str, *args: Any) -> None:
        """A player has no use for a request log."""


def play(port: int, open_browser: bool) -> None:
    try:
        server = SiteServer({}, port)
    except OSError as error:
        if error.errno != errno.EADDRINUSE:
            raise
        raise CommandError(
            f"port {port} is busy: if the game is already running, open http://127.0.0.1:{port}/; "
            "otherwise choose another with --port (each port has its own saves)"
        ) from None
    with server:
        server.site = site_files()
        print(f"Gin Rummy is at {server.url} (Ctrl+C stops it)", flush=True)
        if open_browser:  # Some browsers block until they exit.
            Thread(target=webbrowser.open, args=[server.url], daemon=True).start()
        server.serve_forever()
