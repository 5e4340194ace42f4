"""A player's rating, from their first tries, and the puzzle that they should meet next."""

from collections.abc import Callable
from functools import lru_cache
from itertools import islice
from typing import NamedTuple

from golf.analysis.puzzles import Puzzle, puzzles
from golf.analysis.rating import SUITS_BY, Rating
from golf.app.model.tries import UNRATED, first_tries
from golf.engine.rules import RULES, Rules

_AMONG = 8
"""The next puzzle is one of this many that suit best."""
_PROVISIONAL_FOR = 12
_STRETCH = 70
"""A new rating lags behind a strong player, so each right answer in a row asks this much more."""


class RatingHistory(NamedTuple):
    ratings: tuple[int, ...]
    """At first, and after each rated try."""
    in_a_row: int

    @property
    def is_provisional(self) -> bool:
        return len(self.ratings) <= _PROVISIONAL_FOR

    @property
    def wanted(self) -> int:
        """The rating of the puzzle that should come next."""
        stretch = _STRETCH * self.in_a_row if self.is_provisional else 0
        return self.ratings[-1] - SUITS_BY + stretch


@lru_cache(maxsize=2)
def rating_history(tries: str) -> RatingHistory:
    rating, in_a_row = Rating(), 0
    ratings = [round(rating.value)]
    for each in first_tries(tries):
        if each.rating != UNRATED:
            rating = rating.after(each.rating, right=bool(each.right))
            in_a_row = in_a_row + 1 if each.right else 0
            ratings.append(round(rating.value))
    return RatingHistory(tuple(ratings), in_a_row)


def is_tried(tries: str, puzzle: Puzzle) -> bool:
    """Whether the player has tried these very cards, in any rule set."""
    return any(
        each == puzzle or _cards(each) == _cards(puzzle)
        for each in _tried_by_deal(tries).get(puzzle.deal, ())
    )


def choose(tries: str, rules: Rules, wanted: int, dice: Callable[[int], int]) -> Puzzle:
    """Choose a puzzle of about this rating. None comes twice until all have been tried."""
    nearest = sorted(puzzles(rules), key=lambda each: abs(each.rating - wanted))
    fresh = (each for each in nearest if not is_tried(tries, each))
    among = list(islice(fresh, _AMONG)) or nearest[:_AMONG]
    return among[dice(len(among)) - 1]


@lru_cache(maxsize=1)
def _tried_by_deal(tries: str) -> dict[int, list[Puzzle]]:
    """A try that a later release saved may be at a puzzle that isn't listed here."""
    by_code = {rules.code: rules for rules in RULES.values()}
    found: dict[int, list[Puzzle]] = {}
    for each in first_tries(tries):
        listed = puzzles(by_code[each.rules]) if each.rules in by_code else ()
        for puzzle in listed[each.number - 1 : each.number]:
            found.setdefault(puzzle.deal, []).append(puzzle)
    return found


@lru_cache(maxsize=1024)
def _cards(puzzle: Puzzle) -> object:
    position = puzzle.game.position
    return position.columns, position.stock
