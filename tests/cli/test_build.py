import os
import subprocess
import sys
from html.parser import HTMLParser
from pathlib import Path

import pytest

from golf.cli import build as writer
from golf.cli.build import RECORD, STAGING
from golf.cli.hosting import Hosting, parse_address, parse_cdn
from golf.engine.errors import GolfError
from tests.cli.processes import files_up_to, started

PROJECT = Path(__file__).parents[2]


def build(out, cdn, address=None):
    cdn = None if cdn is None else parse_cdn(cdn)
    writer.build(out, Hosting(cdn, None if address is None else parse_address(address)))


def contents(folder):
    return {path: path.is_file() and path.read_bytes() for path in folder.rglob("*")}


def previews(page):
    found = {}

    class Reader(HTMLParser):
        def handle_starttag(self, tag, attributes):
            values = dict(attributes)
            found[values.get("property")] = values.get("content")

    Reader().feed(page.read_text())
    assert "og:url" not in found, "a site that followed it would lose a challenge"
    return found["og:image"]


def test_the_cdn_is_written_into_both_pages(tmp_path):
    build(tmp_path, "https://cdn.example/pyodide")
    for page in ("index.html", "fullscreen.html"):
        assert b'"cdn": "https://cdn.example/pyodide/"' in (tmp_path / page).read_bytes()


def test_a_folder_that_it_did_not_write_is_left_alone(tmp_path):
    (tmp_path / "index.html").write_text("mine")
    with pytest.raises(GolfError, match="golf didn’t write"):
        build(tmp_path, None)
    assert [path.read_text() for path in tmp_path.iterdir()] == ["mine"]


def test_a_second_build_removes_only_what_the_first_wrote(tmp_path):
    out = tmp_path / "site"
    build(out, None)
    for path in (out / "CNAME", out / "stale.js", tmp_path / "outside"):
        path.write_text("x")
    with (out / RECORD).open("a") as record:
        record.write("\nstale.js\n../outside")
    build(out, None)
    assert not (out / "stale.js").exists()
    assert (out / "CNAME").exists()
    assert (tmp_path / "outside").exists()


@pytest.mark.parametrize("out", ["file", "file/site"])
def test_an_unwritable_folder_gets_one_line(tmp_path, out):
    (tmp_path / "file").write_text("x")
    with pytest.raises(GolfError, match=r"^Can’t write to .*\.$"):
        build(tmp_path / out, None)


@pytest.mark.parametrize("cdn", ["", "pyodide/", "javascript:1", "http://[", "https://"])
def test_a_cdn_must_be_a_web_address(tmp_path, cdn):
    with pytest.raises(GolfError, match="not the http or https address"):
        build(tmp_path, cdn)


def test_a_build_that_fails_leaves_the_earlier_one_whole(tmp_path):
    build(tmp_path, None)
    before = contents(tmp_path)
    with started("build", str(tmp_path), prepare=files_up_to(1_000_000)) as process:
        assert process.stderr.read().decode().endswith(": File too large.\n")
    assert process.returncode == 2
    assert contents(tmp_path) == before


def test_a_first_build_that_was_killed_can_be_run_again(tmp_path):
    (tmp_path / STAGING).mkdir()
    (tmp_path / STAGING / "index.html").write_text("<!doc")
    build(tmp_path, None)
    assert "</html>" in (tmp_path / "index.html").read_text()
    assert not (tmp_path / STAGING).exists()


@pytest.mark.parametrize(
    ("address", "folder"),
    [
        ("https://golf.example", "https://golf.example/"),
        ("https://example.org/golf/index.html", "https://example.org/golf/"),
        ('http://example.org:81/a&amp;"<b>{}/', 'http://example.org:81/a&amp;"<b>{}/'),
    ],
)
def test_link_previews_get_absolute_addresses(tmp_path, address, folder):
    build(tmp_path, None, address)
    for page in ("index.html", "fullscreen.html"):
        assert previews(tmp_path / page) == folder + "icons/preview.png"


@pytest.mark.parametrize(
    ("address", "cause"),
    [
        ("", "not the http or https address"),
        ("golf.example", "not the http or https address"),
        ("ftp://golf.example", "not the http or https address"),
        ("https://golf.example:port", "not the http or https address"),
        ("https://golf.example/?deal=1", "no ? or #"),
        ("https://golf.example/#top", "no ? or #"),
        ("https://golf\n.example", "not the http or https address"),
        ("https://me:secret@golf.example", "leave out the name and password"),
    ],
)
def test_a_bad_site_address_is_refused_before_anything_is_written(tmp_path, address, cause):
    with pytest.raises(GolfError) as error:
        build(tmp_path, None, address)
    assert cause in str(error.value)
    assert contents(tmp_path) == {}


BOTH = {"URL": "https://golf.example", "DEPLOY_PRIME_URL": "https://preview.example"}


@pytest.mark.parametrize(
    ("environment", "address"),
    [
        ({}, ""),
        ({"URL": "https://golf.example"}, "https://golf.example/"),
        (BOTH | {"CONTEXT": "production"}, "https://golf.example/"),
        (BOTH | {"CONTEXT": "deploy-preview"}, "https://preview.example/"),
    ],
)
def test_on_netlify_the_address_is_the_deploys_own(tmp_path, environment, address):
    (tmp_path / "py").symlink_to(PROJECT / "py")
    make = ["make", "-f", PROJECT / "Makefile", "--old-file=built", f"PYTHON={sys.executable}"]
    environment = environment | {"PATH": os.environ["PATH"]}
    subprocess.run([*make, "site"], cwd=tmp_path, env=environment, check=True)
    assert previews(tmp_path / "site/index.html") == address + "icons/preview.png"
