"""What the first release offered to programs keeps working."""

import json

import pytest

from golf.cli.main import main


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
