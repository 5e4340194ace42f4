"""Where the game is being played: what its host chose, and whether it is in a frame."""

from typing import NamedTuple

from golf.engine.rules import EASY, Rules


class Site(NamedTuple):
    rules: Rules = EASY
    """A newcomer's."""
    framed: bool = False
    """Whether it stands inside another page."""
