"""Servers and browsers for the page's benchmarks."""

import os
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from functools import cache
from http import HTTPStatus
from pathlib import Path
from tempfile import TemporaryDirectory
from threading import Lock, Thread
from time import sleep

import brotli
from playwright.sync_api import Page, Playwright

from golf.cli.headers import header_rules
from golf.cli.hosting import Hosting
from golf.cli.serve import SiteHandler, SiteServer
from golf.cli.site import site_files
from tools.browsers import CHROMIUM_FLAGS, find
from tools.site import MODULES

SLOW = 4
LANGUAGE = os.environ.get("GOLF_LANGUAGE", "en")
BYTES_A_SECOND, DELAY = 1_600_000 / 8, 0.15
_PACKET = 4096
PROBE, PACE = (Path(__file__).with_name(name) for name in ("probe.js", "pace.js"))
_STOCK_PAGE = b"""<!doctype html><meta charset="utf-8"><link rel="icon" href="data:,">
<script type="module" src="static/core.js"></script>
<script type="py" config='{"interpreter": "static/pyodide.mjs"}'>
from pyscript import document
document.documentElement.setAttribute("data-ready", "")
</script>"""


class Host(SiteServer):
    def __init__(self, files: dict[str, bytes], *, stock: bool) -> None:
        caching = [rule for rule in header_rules(Hosting()) if rule[0] != "/*"]
        super().__init__(0, files, caching if stock else header_rules(Hosting()), _Counting)
        self.sent: list[bytes] = []
        self.link: Lock | None = None

    def slow_down(self) -> None:
        """From now on, answer with Brotli through one slow link. A worker's requests share it."""
        for content in self.files.values():
            _compressed(content)
        self.link = Lock()


@cache
def _compressed(content: bytes) -> bytes:
    return bytes(brotli.compress(content, quality=5))


class _Counting(SiteHandler):
    server: Host

    def answer(self, status: HTTPStatus, headers: dict[str, str], content: bytes) -> None:
        if status == HTTPStatus.OK:
            self.server.sent.append(content)
        if not (link := self.server.link):
            return super().answer(status, headers, content)
        sleep(DELAY)
        body = _compressed(content) if status == HTTPStatus.OK else b""
        self.send_response(status)
        sizes = {"Content-Length": str(len(body))} | ({"Content-Encoding": "br"} if body else {})
        for name, value in (headers | sizes).items():
            self.send_header(name, value)
        self.end_headers()
        for start in range(0, len(body), _PACKET):
            packet = body[start : start + _PACKET]
            with link:
                sleep(len(packet) / BYTES_A_SECOND)
            self.wfile.write(packet)
        return None


@contextmanager
def hosted(files: dict[str, bytes] | None = None) -> Iterator[Host]:
    """Our site, or these files with the same caching."""
    with Host(files or site_files(Hosting(language=LANGUAGE)), stock=files is not None) as host:
        Thread(target=host.serve_forever, daemon=True).start()
        yield host
        host.shutdown()


def stock_files() -> dict[str, bytes]:
    """An empty page with PyScript and Pyodide as they are shipped."""
    paths = [*(MODULES / "pyodide").iterdir(), *(MODULES / "@pyscript/core/dist").iterdir()]
    return {f"static/{path.name}": path.read_bytes() for path in paths} | {
        "index.html": _STOCK_PAGE
    }


def files_in(site: Path) -> dict[str, bytes]:
    """A folder that `golf build --no-cdn` wrote."""
    paths = filter(Path.is_file, site.rglob("*"))
    return {path.relative_to(site).as_posix(): path.read_bytes() for path in paths}


@contextmanager
def phone(playwright: Playwright, *scripts: Path, flags: Sequence[str] = ()) -> Iterator[Page]:
    """A new profile on disk: a private window's cache is too small for the runtime."""
    with TemporaryDirectory() as profile:
        context = playwright.chromium.launch_persistent_context(
            profile,
            executable_path=find("chromium"),
            args=[*CHROMIUM_FLAGS, *flags],
            viewport={"width": 390, "height": 844},
            has_touch=True,
            locale=LANGUAGE,
        )
        context.set_default_timeout(600_000)
        for script in (PROBE, *scripts):
            context.add_init_script(path=script)
        yield context.pages[0]
        context.close()


def throttle(page: Page, rate: int) -> None:
    page.context.new_cdp_session(page).send("Emulation.setCPUThrottlingRate", {"rate": rate})


def visit(page: Page, address: str) -> float:
    """Milliseconds until the page takes input."""
    page.goto(address, wait_until="commit")
    return float(page.evaluate("probe.ready"))


def settle(page: Page, attribute: str = "data-offline") -> None:
    page.wait_for_selector(f"html[{attribute}]", state="attached")
    page.wait_for_timeout(1000)


def p95(values: Sequence[float]) -> float:
    return sorted(values)[int(len(values) * 0.95)]
