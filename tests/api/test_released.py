"""What the first release offered to programs keeps working."""

import json
from inspect import signature
from pathlib import Path
from pkgutil import resolve_name

import pytest

from golf.cli.main import main
from golf.engine.rules import EASY, HARD, Rules

_, *PARAGRAPHS = (Path(__file__).parents[1] / "data/released-names.txt").read_text().split("\n\n")
NAMES = {module: names for module, *names in map(str.split, PARAGRAPHS)}


@pytest.mark.parametrize("module", NAMES)
def test_released_names_can_be_imported_and_called_as_before(module):
    for entry in NAMES[module]:
        name, is_callable, listed = entry.removesuffix(")").partition("(")
        found = resolve_name(f"{module}:{name}")
        if is_callable:
            parameters = listed.split(",") if listed else []
            bound = signature(found).bind(*parameters)
            assert list(bound.arguments) == parameters, entry


@pytest.mark.parametrize(
    ("command", "flags"),
    [
        ("serve", "--port N, --no-open"),
        ("build", "OUT, --cdn URL, --no-cdn"),
        ("deal", "N"),
        ("solve", "DEAL, --rules R, --json, --jobs N"),
        ("selfplay", "DEAL, --rules R, --json, --jobs N"),
    ],
)
def test_released_flags_are_still_offered(command, flags, capsys):
    with pytest.raises(SystemExit):
        main([command, "--help"])
    offered = capsys.readouterr().out
    assert [flag for flag in flags.split(", ") if f"\n  {flag} " not in offered] == []


@pytest.mark.parametrize(
    ("command", "keys"),
    [
        ("solve", {"deal": int, "rules": str, "winnable": bool, "fewest_left": int, "moves": str}),
        ("selfplay", {"deal": int, "rules": str, "left": int, "moves": str}),
    ],
)
def test_released_json_keys_keep_their_types(command, keys, capsys):
    main([command, "--json", "1"])
    result = json.loads(capsys.readouterr().out)
    assert {key: type(result[key]) for key in keys} == keys


def test_rules_with_the_same_fields_as_the_first_release_had_are_equal():
    same = Rules("hard", HARD.summary, HARD.on_ace, HARD.on_king)
    assert (same, hash(same)) == (HARD, hash(HARD))
    assert Rules("hard", HARD.summary, HARD.on_ace, HARD.on_king, "h") == HARD != EASY
