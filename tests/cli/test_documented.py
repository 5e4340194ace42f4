"""Every golf command and flag that the docs show is run, as `python -m golf.cli`."""

import re
from pathlib import Path
from urllib.request import urlopen

import pytest

import golf
from tests.cli.processes import started

PROJECT = Path(__file__).parents[2]
PAGES = [PROJECT / "README.md", *sorted(PROJECT.glob("docs/*.md"))]
FLAG = r"--[a-z][a-z-]*"
CHOICES = (
    "--title Ours --rules hard --language de --home https://a.example --embed https://a.example"
)
# Each command line, and something that it prints.
RUNS = {
    "--version": f"golf {golf.__version__}\n",
    "deal 1": "Talon: 8H",
    "solve --rules hard --moves d4 --json --jobs 1 1": '"fewest_left": 6',
    "selfplay --rules hard --moves d4 --json --jobs 1 --player habits 1": '"left": ',
    "hint --rules hard --moves d4 --json --jobs 1 1": '"win_chance": ',
    "review --rules hard --moves d4 --json 1": '"played": "4"',
    f"build out --cdn https://cdn.example/ --url https://golf.example/ {CHOICES}": "out",
    "build out --no-cdn": "out",
}
SERVE = f"serve --port 0 --no-open {CHOICES}"


def code_in(page):
    """Each line of a fenced block, and each span between backticks."""
    parts = page.read_text(encoding="utf-8").split("```")
    lines = [line for block in parts[1::2] for line in block.splitlines()]
    return lines + [span for prose in parts[::2] for span in re.findall(r"`([^`]+)`", prose)]


def uses(arguments):
    """The command of a command line, and that command with each of its flags."""
    command = re.match(r"[a-z]*", arguments)[0]
    return {(command, flag) for flag in ["", *re.findall(FLAG, arguments)]}


def test_every_command_and_flag_in_the_docs_is_one_that_is_run_here():
    code = [each for page in PAGES for each in code_in(page)]
    calls = [re.match(r"(?:\$ )?(?:golf|python -m golf\.cli) +(.+)", each) for each in code]
    shown = {use for call in calls if call for use in uses(call[1])}
    shown_alone = {flag[0] for each in code if (flag := re.match(FLAG, each))}
    run = {use for arguments in [*RUNS, SERVE] for use in uses(arguments)}
    assert shown - run == set()
    assert shown_alone - {flag for _, flag in run} == set()
    assert {command for command, _ in shown} == {command for command, _ in run}


@pytest.mark.parametrize("arguments", RUNS)
def test_a_documented_command_does_its_work(arguments, tmp_path):
    process = started(*arguments.split(), cwd=tmp_path, text=True)
    output, errors = process.communicate()
    assert (process.returncode, errors) == (0, "")
    assert RUNS[arguments] in output


def test_serve_takes_its_documented_flags():
    with started(*SERVE.split(), text=True) as server:
        try:
            with urlopen(re.search(r"http\S+", server.stdout.readline())[0]) as page:
                assert b"<title>Ours</title>" in page.read()
        finally:
            server.terminate()
