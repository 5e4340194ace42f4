"""`golf serve`: the site from memory, on loopback. No request ever reaches the file system."""

import errno
import sys
import webbrowser
from http import HTTPStatus
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from pathlib import PurePosixPath
from threading import Thread
from typing import Any
from zlib import crc32

from golf.cli.headers import HeaderRules, header_rules, headers_for
from golf.cli.hosting import Hosting
from golf.cli.site import site_files
from golf.engine.errors import GolfError

# A browser keeps saves by address, so the port is never changed unasked.
DEFAULT_PORT = 8018
# The types that every host knows. The others are in headers.py.
_TYPES = {
    ".css": "text/css; charset=utf-8",
    ".html": "text/html; charset=utf-8",
    ".ico": "image/x-icon",
    ".js": "text/javascript; charset=utf-8",
    ".json": "application/json",
    ".png": "image/png",
    ".svg": "image/svg+xml",
    ".txt": "text/plain; charset=utf-8",
}


class SiteHandler(BaseHTTPRequestHandler):
    server: "SiteServer"
    protocol_version = "HTTP/1.1"
    disable_nagle_algorithm = True

    def do_GET(self) -> None:
        path = self.path.partition("?")[0]
        name = path.removeprefix("/") + ("index.html" if path.endswith("/") else "")
        content = self.server.files.get(name)
        if f"{name}/index.html" in self.server.files:
            folder = self.path.replace(path, f"{path}/", 1)
            self.answer(HTTPStatus.MOVED_PERMANENTLY, {"Location": folder}, b"")
            return
        if content is None:
            self.answer(HTTPStatus.NOT_FOUND, {"Content-Type": _TYPES[".txt"]}, b"Not found\n")
            return
        headers = {
            "Content-Type": _TYPES.get(PurePosixPath(name).suffix, "application/octet-stream"),
            "Cache-Control": "no-cache",
            "ETag": f'"{crc32(content):08x}"',
        } | headers_for(path, self.server.rules)
        unchanged = self.headers["If-None-Match"] == headers["ETag"]
        self.answer(HTTPStatus.NOT_MODIFIED if unchanged else HTTPStatus.OK, headers, content)

    def do_HEAD(self) -> None:
        self.do_GET()

    def answer(self, status: HTTPStatus, headers: dict[str, str], content: bytes) -> None:
        self.send_response(status)
        for name, value in (headers | {"Content-Length": str(len(content))}).items():
            self.send_header(name, value)
        self.end_headers()
        if self.command == "GET" and status != HTTPStatus.NOT_MODIFIED:
            self.wfile.write(content)

    def log_message(self, format: str, *args: Any) -> None:
        pass


class SiteServer(ThreadingHTTPServer):
    request_queue_size = 64
    # On Windows this option would let two servers share a port.
    allow_reuse_address = sys.platform != "win32"

    def __init__(
        self,
        port: int,
        files: dict[str, bytes],
        rules: HeaderRules,
        handler: type[SiteHandler] = SiteHandler,
    ) -> None:
        self.files, self.rules = files, rules
        super().__init__(("127.0.0.1", port), handler)

    @property
    def address(self) -> str:
        return f"http://127.0.0.1:{self.server_port}/"

    def handle_error(self, request: Any, client_address: Any) -> None:
        if not isinstance(sys.exception(), ConnectionError):
            super().handle_error(request, client_address)


def serve(port: int | None, open_browser: bool, hosting: Hosting) -> None:
    port = DEFAULT_PORT if port is None else port
    files, rules = site_files(hosting), header_rules(hosting)
    try:
        server = SiteServer(port, files, rules)
    except OSError as error:
        cause = "it is in use" if error.errno == errno.EADDRINUSE else error.strerror
        raise GolfError(f"Can’t serve on port {port}: {cause}. Try another --port.") from None
    with server:
        print(f"Golf Solitaire is at {server.address} (Ctrl-C stops it)", flush=True)
        if open_browser:
            # A text browser would hold this thread, waiting for a page that isn't served yet.
            Thread(target=webbrowser.open, args=[server.address], daemon=True).start()
        server.serve_forever()
