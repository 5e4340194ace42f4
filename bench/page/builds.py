"""This build beside others: the download, the start and the first move."""

import os
import shutil
import subprocess
import sys
from contextlib import ExitStack
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory

import brotli
from playwright.sync_api import Playwright

from bench.page.rig import files_in, hosted, phone, settle, visit
from bench.page.start import timed_first_move
from golf.cli.hosting import Hosting
from golf.cli.site import Files, site_files
from tools import PROJECT

ROUNDS = 13
WITHOUT = {
    "nothing": [],
    "the skipping of PyScript's prelude": [
        ("js/loading/interpreter.js", ".then(withoutPrelude)", ""),
        ("tools/pack.py", "names = set[str]()", 'names = {"pathlib.Path"}'),
    ],
    "hollow modules": [("patches/library.py", "for name in HOLLOW:", "for name in HOLLOW[:1]:")],
    "lighter bytecode": [("tools/pack.py", "  lighten(node)", "  pass")],
    "the pause in collecting": [("patches/importer.py", "    gc.disable()", "")],
}
"""By what it lacks: each file to change, some of its text, and what replaces that."""


def beside(playwright: Playwright) -> None:
    """The other is the folder in GOLF_BESIDE."""
    if not (other := os.environ.get("GOLF_BESIDE")):
        print("  Nothing to compare with: set GOLF_BESIDE to a built site.")
        return
    sites = {other: files_in(Path(other)), "this build": site_files(Hosting())}
    _compare(playwright, sites)
    moves: dict[str, list[float]] = {name: [] for name in sites}
    with phone(playwright) as page:
        for _ in range(ROUNDS):
            for name, files in sites.items():
                with hosted(files) as host:
                    host.slow_down()
                    moves[name].append(timed_first_move(page.context, host.address))
    _report("the first move", "ms", moves)


def patches(playwright: Playwright) -> None:
    """What it would cost to do without each."""
    sites = {}
    with TemporaryDirectory() as folder:
        copy = Path(folder, "project")
        shutil.copytree(PROJECT, copy, symlinks=True, ignore=shutil.ignore_patterns(".*v", ".git"))
        for number, (name, changes) in enumerate(WITHOUT.items()):
            for path, text, instead in changes:
                whole = (PROJECT / path).read_text(encoding="utf-8")
                assert text in whole, f"{path} has changed"
                (copy / path).write_text(whole.replace(text, instead), encoding="utf-8")
            sites[f"without {name}"] = _built(copy, Path(folder, str(number)))
            for path, *_ in changes:
                shutil.copy(PROJECT / path, copy / path)
    _compare(playwright, sites)


def _built(project: Path, out: Path) -> Files:
    for step in (["tools.site"], ["golf.cli", "build", str(out), "--no-cdn"]):
        command, environment = [sys.executable, "-m", *step], os.environ | {"PYTHONPATH": "py"}
        subprocess.run(command, cwd=project, env=environment, check=True, stdout=subprocess.DEVNULL)
    return files_in(out)


def _compare(playwright: Playwright, sites: dict[str, Files]) -> None:
    sizes: dict[str, list[float]] = {}
    starts: dict[str, list[float]] = {name: [] for name in sites}
    with ExitStack() as stack:
        page = stack.enter_context(phone(playwright))
        hosts = {name: stack.enter_context(hosted(files)) for name, files in sites.items()}
        for name, host in hosts.items():
            visit(page, host.address)
            settle(page)
            sizes[name] = [sum(len(brotli.compress(body, quality=5)) for body in host.sent)]
        page.goto("about:blank")
        # No visit is long enough for the browser to keep compiled code, so all start alike.
        for _ in range(ROUNDS):
            for name, host in hosts.items():
                with page.context.new_page() as tab:
                    starts[name].append(visit(tab, host.address))
    _report("the download", "bytes", sizes)
    _report("a return visit's start", "ms", starts)


def _report(what: str, unit: str, figures: dict[str, list[float]]) -> None:
    first, *_ = figures.values()
    for name, each in figures.items():
        ratio = median(ours / theirs for ours, theirs in zip(each, first, strict=True))
        print(f"  {what}, {name}: {median(each):,.0f} {unit}: {ratio:.3f}")
