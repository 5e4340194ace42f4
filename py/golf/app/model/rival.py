"""A friend's finished games, to be played against."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from golf.app import phrases as say
from golf.app.model.marks import Marks
from golf.app.model.venue import Scoring
from golf.engine.deals import deal
from golf.engine.errors import BadInputError, GolfError
from golf.engine.position import Status
from golf.engine.rules import Rules

LONGEST_NAME = 16
BETWEEN_GAMES = "-"
_JOINERS = "\u200c\u200d"
"""They are invisible, but are part of how Persian is spelt and how an emoji is made."""


class Rival(NamedTuple):
    name: str
    """May be empty."""
    games: tuple[str, ...]
    """The moves of one game, or of each hole."""
    marks: Marks = frozenset()
    """The help that their link owns up to."""

    @property
    def called(self) -> str:
        return self.name or say.A_FRIEND

    @property
    def strokes(self) -> tuple[int, ...]:
        return strokes_of(self.games)

    @property
    def written(self) -> str:
        return BETWEEN_GAMES.join(self.games)


def strokes_of(games: Iterable[str]) -> tuple[int, ...]:
    return tuple(map(Scoring.STANDARD.of, games))


def clean_name(text: str) -> str:
    """One short line, with nothing invisible in it but the joiners within a word."""
    line = " ".join(text[:200].split())
    visible = "".join(letter for letter in line if letter.isprintable() or letter in _JOINERS)
    words = (word.strip(_JOINERS) for word in visible.split())
    return " ".join(filter(None, words))[:LONGEST_NAME].rstrip(f" {_JOINERS}")


def read_rival(
    name: str, written: str, deals: Sequence[int], rules: Rules, marks: Marks = frozenset()
) -> Rival:
    """The rival, once each game has been played through to its end on its deal."""
    games = tuple(written.split(BETWEEN_GAMES))
    if len(games) > len(deals):
        raise BadInputError(say.RIVAL_TOO_MANY_GAMES)
    for number, moves in zip(deals, games, strict=False):
        try:
            status = deal(number, rules).after(moves).status
        except GolfError:
            raise BadInputError(say.RIVAL_ILLEGAL) from None
        if status is Status.PLAYING:
            raise BadInputError(say.RIVAL_CUT)
    if len(games) < len(deals):
        raise BadInputError(say.RIVAL_CUT)
    return Rival(clean_name(name), games, marks)
