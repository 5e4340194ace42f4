import json
import re
import tomllib
from http.client import HTTPConnection
from pathlib import Path
from threading import Thread
from urllib.request import urlopen

import pytest

from golf.cli.headers import header_rules
from golf.cli.hosting import Hosting
from golf.cli.serve import SiteServer, serve
from golf.cli.site import DEFAULT_CDN, site_files
from golf.engine.errors import GolfError
from tests.hosts import Host

PROJECT = Path(__file__).parents[2]


@pytest.fixture(scope="module")
def server():
    with SiteServer(0, site_files(Hosting()), header_rules(Hosting())) as server:
        Thread(target=server.serve_forever, daemon=True).start()
        yield server
        server.shutdown()


def get(server, path):
    connection = HTTPConnection(*server.server_address)
    connection.request("GET", path)
    response = connection.getresponse()
    response.read()
    connection.close()
    return response


def test_the_headers_are_those_that_the_build_writes(server):
    pattern, *lines = server.files["_headers"].decode().split("\n\n")[0].splitlines()
    everywhere = dict(line.strip().split(": ", 1) for line in lines)
    assert pattern == "/*"
    assert everywhere.items() <= dict(get(server, "/?deal=1").getheaders()).items()
    assert "unsafe-inline" not in everywhere["Content-Security-Policy"]
    assert "headers" not in tomllib.loads((PROJECT / "netlify.toml").read_text()), "they would win"


def test_pages_are_checked_at_each_use_and_the_runtime_never(server):
    wasm = get(server, "/" + next(name for name in server.files if name.endswith(".wasm")))
    assert wasm.headers["Content-Type"] == "application/wasm"
    assert "immutable" in wasm.headers["Cache-Control"]
    for path in ("/", "/fullscreen.html", "/sw.js"):
        assert get(server, path).headers["Cache-Control"] == "no-cache"


@pytest.mark.parametrize(
    "path",
    [
        "/../cli/serve.py",
        "/%2e%2e/__init__.py",
        "/static/",
        "/templates/languages.json",
        "/README.md",
    ],
)
def test_nothing_but_the_site_is_served(server, path):
    assert get(server, path).status == 404


def test_it_listens_on_loopback_only(server):
    assert server.server_address[0] == "127.0.0.1"


def test_a_busy_port_gets_one_line(server):
    with pytest.raises(GolfError, match=f"port {server.server_port}: it is in use"):
        serve(server.server_port, open_browser=False, hosting=Hosting())


def test_the_cdn_has_the_pinned_version_and_the_policy_allows_it():
    version = json.loads((PROJECT / "package.json").read_text())["dependencies"]["pyodide"]
    policy = header_rules(Hosting(DEFAULT_CDN))[0][1]["Content-Security-Policy"]
    assert re.search(r"https://[^ ;]+", policy)[0] + f"/pyodide/v{version}/full/" == DEFAULT_CDN


def test_the_icon_that_a_browser_asks_for_unbidden_is_there():
    with Host() as host, urlopen(host.address + "favicon.ico") as answer:
        assert (answer.headers["Content-Type"], answer.read(4)) == ("image/x-icon", b"\0\0\1\0")
