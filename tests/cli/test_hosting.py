"""A host's name for the game, its rules, its link home and who may frame it."""

import json
import os
import subprocess
import sys
from html.parser import HTMLParser
from pathlib import Path

import pytest

from golf.cli.main import main
from golf.cli.site import DEFAULT_CDN

PROJECT = Path(__file__).parents[2]
TITLES = [
    "Tom & <b>Jo's</b> Golf",
    '"Quoted" \\ `$HOME` $(x) </script><!--',
    "⛳ 👩\u200d💻 {deal} ${home}",
    "W" * 200,
]


class Page(HTMLParser):
    def __init__(self, path):
        super().__init__()
        self.texts, self.nodes = {}, []
        self.feed(path.read_text(encoding="utf-8"))

    def handle_starttag(self, tag, attributes):
        self.nodes.append({"tag": tag} | dict(attributes))

    def handle_data(self, text):
        if text.strip():
            self.texts.setdefault(self.nodes[-1].get("id") or self.nodes[-1]["tag"], text)

    def find(self, **wanted):
        return [node for node in self.nodes if wanted.items() <= node.items()]


def build(out, *options):
    assert main(["build", str(out), *options]) == 0
    return out


@pytest.mark.parametrize("title", TITLES)
def test_a_title_is_text_wherever_it_goes(tmp_path, title):
    out = build(tmp_path, "--title", title)
    manifest = json.loads((out / "manifest.webmanifest").read_bytes())
    assert manifest["name"] == manifest["short_name"] == title
    for page in (Page(out / "index.html"), Page(out / "fullscreen.html")):
        assert page.texts["title"] == page.texts["h1"] == title
        assert page.find(property="og:title")[0]["content"] == title
        assert json.loads(page.texts["host"])["title"] == title
        assert json.loads(page.texts["given"])["opening"]["title"] == title


def test_with_no_choices_there_is_no_link_home_and_no_framing(tmp_path):
    out = build(tmp_path)
    assert Page(out / "index.html").find(**{"class": "link home", "hidden": None})
    assert [path for path in out.rglob("*.html") if "${" in path.read_text("utf-8")] == []
    assert "@@" not in (out / "index.html").read_text()
    headers = (out / "_headers").read_text()
    assert "frame-ancestors 'none'\n" in headers
    assert "X-Frame-Options: DENY" in headers


def test_each_origin_may_frame_it_and_no_other(tmp_path):
    origins = ("HTTPS://Blog.example/", "http://[::1]:8000", "https://bücher.example")
    headers = (build(tmp_path, *(f"--embed={each}" for each in origins)) / "_headers").read_text()
    assert (
        "frame-ancestors https://blog.example http://[::1]:8000 https://xn--bcher-kva.example\n"
        in headers
    )
    assert "X-Frame-Options" not in headers


@pytest.mark.parametrize(
    ("option", "values", "cause"),
    [
        ("--title", ["", " \n", "\u200b"], "empty"),
        ("--title", ["a\x1b[2J", "a\udcff"], "isn’t text"),
        ("--rules", ["nope"], "not a rule set"),
        ("--language", ["", "xx", "../de"], "choose from en, ar, de"),
        (
            "--home",
            ["", "javascript:alert(1)", "example.org", "//a.example", "https://", "https://a b"],
            "not an http or https address",
        ),
        ("--home", ["https://me:secret@a.example"], "name and password"),
        (
            "--embed",
            [
                *("", "*", "'self'", "a.example", "https://*.a.example", "https://a.example/blog"),
                *("https://a.example?", "https://a.example;script-src", "https://a.example,b"),
                *("https://a.example https://b.example", "https://a.example\nX: y"),
                *("https://me@a.example", "https://a.example:99999", "https://a..example"),
            ],
            "not an origin",
        ),
    ],
)
def test_a_bad_choice_gets_one_line_and_writes_nothing(tmp_path, capsys, option, values, cause):
    for value in values:
        for command in (["build", str(tmp_path / "out")], ["serve", "--port=0", "--no-open"]):
            assert main([*command, f"{option}={value}"]) == 2, value
            [line] = capsys.readouterr().err.splitlines()
            assert cause in line
    assert list(tmp_path.iterdir()) == []


def make_site(folder, variables):
    """Runs Netlify's command in this folder, on the site that is already built."""
    (folder / "py").symlink_to(PROJECT / "py")
    make = ["make", "-f", PROJECT / "Makefile", "--old-file=built", f"PYTHON={sys.executable}"]
    environment = variables | {"PATH": os.environ["PATH"]}
    return subprocess.run(
        [*make, "site"], cwd=folder, env=environment, capture_output=True, text=True
    )


@pytest.mark.parametrize(
    ("variables", "cdn"),
    [
        ({}, DEFAULT_CDN),
        ({"GOLF_NO_CDN": "", "GOLF_CDN": ""}, DEFAULT_CDN),
        ({"GOLF_NO_CDN": "1"}, None),
        ({"GOLF_CDN": "https://cdn.example/pyodide/"}, "https://cdn.example/pyodide/"),
    ],
)
def test_on_netlify_a_variable_changes_the_cdn_or_does_without(tmp_path, variables, cdn):
    assert make_site(tmp_path, variables).returncode == 0
    assert json.loads(Page(tmp_path / "site/index.html").texts["site"])["cdn"] == cdn


def test_on_netlify_both_a_cdn_and_none_fail_the_build(tmp_path):
    done = make_site(tmp_path, {"GOLF_NO_CDN": "1", "GOLF_CDN": "https://cdn.example/"})
    assert done.returncode != 0
    assert "not allowed with" in done.stderr


def test_on_netlify_the_choices_come_from_the_environment(tmp_path):
    choices = {
        "GOLF_TITLE": TITLES[1],
        "GOLF_RULES": "Hard",
        "GOLF_LANGUAGE": "fr",
        "GOLF_HOME": "https://a.example/?b=1&c=2#d",
        "GOLF_EMBED": "https://a.example https://b.example",
    }
    assert make_site(tmp_path, choices).returncode == 0
    page = Page(tmp_path / "site/index.html")
    assert page.texts["title"] == TITLES[1]
    assert json.loads(page.texts["given"])["opening"]["rules"] == "hard"
    assert page.find(tag="html", lang="fr")
    assert page.find(href=choices["GOLF_HOME"])
    assert f"frame-ancestors {choices['GOLF_EMBED']}\n" in (tmp_path / "site/_headers").read_text()


@pytest.mark.parametrize("top", ["en", "ar"])
def test_every_language_has_its_pages_and_the_hosts_is_at_the_top(tmp_path, top):
    out = build(tmp_path, "--language", top, "--url", "https://golf.example/")
    codes = ["en", "de", "es", "fr", "pt", "ru", "ja", "ar"]
    folders = {code: "" if code == top else f"{code}/" for code in codes} | {"x-default": ""}
    for folder, code in [("", top), *((f"{code}/", code) for code in codes)]:
        for name, short in (("index.html", ""), ("fullscreen.html", "fullscreen.html")):
            page = Page(out / folder / name)
            assert page.find(tag="html", lang=code, dir="rtl" if code == "ar" else "ltr")
            assert {link["hreflang"]: link["href"] for link in page.find(rel="alternate")} == {
                each: f"https://golf.example/{place}{short}" for each, place in folders.items()
            }
            large = json.loads(page.texts["site"])["large"].values()
            assert all((out / folder / file["url"]).is_file() for file in large)
    assert not (out / "en-XA").exists()


@pytest.mark.parametrize("page", ["", "index.html", "fullscreen.html"])
def test_an_address_may_end_in_a_pages_name(tmp_path, page):
    out = build(tmp_path, "--url", f"https://golf.example/play/{page}")
    preview = Page(out / "index.html").find(property="og:image")[0]["content"]
    assert preview == "https://golf.example/play/icons/preview.png"


def test_new_choices_are_a_new_version_for_a_browser_that_has_the_old(tmp_path):
    choices = [(), ("--embed=https://a.example",), ("--title=Ours",), ("--language=de",)]
    workers = {(build(tmp_path, *options) / "fr/sw.js").read_bytes() for options in choices}
    assert len(workers) == len(choices)
