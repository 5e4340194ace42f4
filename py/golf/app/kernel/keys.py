"""The shortcuts. This one table drives both the keyboard and the list under `?`."""

from typing import NamedTuple

from golf.app import phrases as say
from golf.app.kernel.commands import Command, Do, Open


class Key(NamedTuple):
    meaning: str
    command: Command


def letter_keys() -> dict[str, Key]:
    return {
        "d": Key(say.DRAW, Do.DRAW),
        "u": Key(say.UNDO, Do.UNDO),
        "r": Key(say.REDO, Do.REDO),
        "h": Key(say.HINT, Do.HINT),
        "o": Key(say.KEY_ODDS, Do.ODDS),
        "c": Key(say.CAN_I_WIN, Do.CHECK),
        "g": Key(say.GONE, Open.GONE),
        "n": Key(say.NEW_DEAL, Do.NEW),
        "s": Key(say.KEY_RESET, Do.RESET),
        "t": Key(say.KEY_DESCRIBE, Do.DESCRIBE),
        "m": Key(say.MENU, Open.MENU),
        "?": Key(say.KEY_LIST, Open.KEYS),
    }


def shortcut(key: str) -> Command | None:
    """The command for a key, as js/input/keys.js names it. That script takes the moves' keys."""
    found = letter_keys().get(key)
    return found.command if found else None


def chord(key: str, *, shift: bool) -> Command | None:
    """The command for a key that is pressed with Ctrl or Cmd."""
    if key == "z":
        return Do.REDO if shift else Do.UNDO
    return Do.REDO if key == "y" and not shift else None
