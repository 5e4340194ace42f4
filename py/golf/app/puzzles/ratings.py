"""A player's rating and run of right answers, from their first tries."""

from functools import lru_cache
from typing import NamedTuple

from golf.analysis.puzzles import Puzzle, puzzles
from golf.analysis.rating import SUITS_BY, Rating
from golf.app.model.tries import first_tries
from golf.engine.rules import Rules

_AMONG = 8
"""The next puzzle is one of this many that suit best."""


class RatingHistory(NamedTuple):
    ratings: tuple[int, ...]
    """At first, and after each try."""
    run: int


@lru_cache(maxsize=2)
def rating_history(tries: str) -> RatingHistory:
    rating, run = Rating(), 0
    ratings = [round(rating.value)]
    for each in first_tries(tries):
        rating, run = rating.after(each.rating, right=bool(each.right)), (run + 1) * each.right
        ratings.append(round(rating.value))
    return RatingHistory(tuple(ratings), run)


def suitable(tries: str, rules: Rules) -> list[Puzzle]:
    """None comes twice until all have been tried."""
    tried = {each.number for each in first_tries(tries) if each.rules == rules.code}
    fresh = [each for each in puzzles(rules) if each.number not in tried] or puzzles(rules)
    wanted = rating_history(tries).ratings[-1] - SUITS_BY
    return sorted(fresh, key=lambda each: abs(each.rating - wanted))[:_AMONG]
