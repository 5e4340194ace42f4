"""The project as others get it: from git, as a wheel, and on Netlify."""

import os
import re
import shutil
import subprocess
import sys
import tomllib
from pathlib import Path
from urllib.request import urlopen

import pytest

from golf.cli.hosting import Hosting
from golf.cli.site import DEFAULT_CDN, site_files

pytestmark = pytest.mark.slow

PROJECT = Path(__file__).parents[2]


def run(*command, **options):
    done = subprocess.run(command, capture_output=True, text=True, **options)
    assert done.returncode == 0, done.stderr
    return done.stdout


def files_in(folder):
    paths = (path for path in folder.rglob("[!.]*") if path.is_file())
    return {path.relative_to(folder).as_posix(): path.read_bytes() for path in paths}


@pytest.fixture
def clone(tmp_path):
    """The work tree as a new repository, without anything that git ignores."""
    clone = tmp_path / "clone"
    for name in run("git", "ls-files", "-co", "--exclude-standard", cwd=PROJECT).splitlines():
        if (PROJECT / name).exists():
            (clone / name).parent.mkdir(parents=True, exist_ok=True)
            shutil.copy(PROJECT / name, clone / name)
    author = ["-c", "user.name=Test", "-c", "user.email=test@example.com"]
    for step in (["init"], ["add", "."], [*author, "commit", "--no-gpg-sign", "-m", "Copy"]):
        run("git", *step, cwd=clone)
    return clone


def test_a_wheel_made_from_a_git_url_works_anywhere_without_node(clone, tmp_path):
    run(sys.executable, "-m", "pip", "wheel", f"git+{clone.as_uri()}", cwd=tmp_path)
    shutil.rmtree(clone)
    run(sys.executable, "-m", "venv", "env", cwd=tmp_path)
    bare = {"cwd": tmp_path, "env": {"PATH": str(tmp_path / "env/bin")}}
    run("pip", "install", "--no-index", next(tmp_path.glob("*.whl")), **bare)

    version = "from importlib.metadata import version; print('golf', version('golf-solitaire'))"
    assert run("golf", "--version", **bare) == run("python", "-c", version, **bare)
    assert run("golf", "deal", "1", **bare).startswith("Talon: 8H 2C")
    assert run("python", "-c", "import golf; print(golf.deal(1).waste)", **bare) == "TH\n"
    drawn = run(
        "python", "-c", "import golf; print(golf.review(golf.deal())._repr_html_())", **bare
    )
    assert "data:image/svg+xml" in drawn
    run("golf", "build", "own", "--no-cdn", "--title=Ours", "--embed=https://a.example", **bare)
    assert files_in(tmp_path / "own") == site_files(
        Hosting(title="Ours", embed=("https://a.example",))
    )
    assert list(tmp_path.glob("env/lib/*/site-packages/golf/py.typed"))
    run("golf", "build", "out", "--no-cdn", **bare)
    assert files_in(tmp_path / "out") == site_files(Hosting())
    serve = ["golf", "serve", "--port", "0", "--no-open"]
    with subprocess.Popen(serve, stdout=subprocess.PIPE, text=True, **bare) as server:
        try:
            with urlopen(re.search(r"http\S+", server.stdout.readline())[0]) as page:
                assert page.read() == site_files(Hosting())["index.html"]
        finally:
            server.terminate()


def test_netlifys_command_builds_the_site_that_is_tested(clone):
    build = tomllib.loads((clone / "netlify.toml").read_text())["build"]
    netlify = os.environ | {"CONTEXT": "production", "URL": "https://golf.example"}
    run(*build["command"].split(), cwd=clone, env=netlify)
    assert files_in(clone / build["publish"]) == site_files(
        Hosting(DEFAULT_CDN, "https://golf.example/")
    )


def test_a_failed_download_gets_one_line(clone, tmp_path):
    offline = os.environ | {"npm_config_offline": "true", "npm_config_cache": str(tmp_path / "npm")}
    command = [sys.executable, "-m", "tools.site"]
    done = subprocess.run(command, cwd=clone, env=offline, capture_output=True, text=True)
    assert done.returncode == 1
    assert re.fullmatch(r"Pyodide and PyScript could not be downloaded \(.+\)\.\n", done.stderr)
