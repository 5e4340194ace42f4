"""What the player has chosen."""

from dataclasses import dataclass, replace
from typing import Any

from golf.app import phrases as say
from golf.app.model.dealing import HOLES, ROUND_LENGTHS
from golf.app.model.rival import clean_name
from golf.app.model.venue import Scoring
from golf.app.quoting import quoted
from golf.engine.errors import BadInputError
from golf.engine.rules import EASY, RULES

CHOICES = {
    "rules": tuple(RULES),
    "deals": ("gentle", "winnable", "any"),
    "holes": tuple(map(str, ROUND_LENGTHS)),
    "scoring": tuple(each.value for each in Scoring),
    "opponent": tuple(say.OPPONENTS),
    "theme": ("green", "blue", "wine", "slate"),
    "scheme": ("auto", "light", "dark"),
    "back": ("argyle", "tartan", "dimples"),
    "speed": ("slow", "normal", "fast", "off"),
}
DEAL_TERMS = ("rules", "deals")
"""The settings that can change the cards on the table."""


@dataclass(frozen=True)
class Settings:
    # These three are for the next deal. A begun game keeps the ones it began with.
    rules: str = EASY.name
    """Those of the game on the table, unless others have been chosen since."""
    no_undo: bool = False
    deals: str = "gentle"

    # These three are for the next round.
    holes: str = str(HOLES)
    scoring: str = Scoring.STANDARD.value
    opponent: str = "caddie"

    theme: str = "green"
    scheme: str = "auto"
    back: str = "argyle"
    speed: str = "normal"
    coach: bool = True
    large_print: bool = False
    four_colour: bool = False
    left_handed: bool = False
    mark_playable: bool = False
    stock_strip: bool = False
    timer: bool = False
    sound: bool = False
    shortcuts: bool = True
    taught: bool = False
    name: str = ""
    """What a challenge calls the player."""

    def changed(self, name: str, value: Any) -> "Settings":
        if name not in vars(self):
            raise BadInputError(say.FAULT_NO_SETTING.format(name=quoted(name)))
        allowed = name not in CHOICES or value in CHOICES[name]
        if not allowed or type(value) is not type(vars(self)[name]):
            raise BadInputError(say.FAULT_SETTING.format(name=name, value=quoted(str(value))))
        if name == "name":
            value = clean_name(value)
        return replace(self, **{name: value})
