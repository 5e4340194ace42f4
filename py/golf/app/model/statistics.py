"""What the log adds up to. A win is a win: help matters only to the handicap."""

from bisect import bisect_left
from collections.abc import Iterable
from dataclasses import dataclass, field

from golf.analysis.work import Work
from golf.app.model.kinds import ORDINARY
from golf.app.model.log import Log, with_second_goes
from golf.app.model.result import Result
from golf.app.model.round import Round
from golf.engine.position import TABLEAU
from golf.engine.rules import Rules

BARS = (0, 2, 5, 9, 15, TABLEAU)
"""The most cards left in each bar of the histogram."""
_PER_SLICE = 200


@dataclass
class Tally:
    games: int = 0
    unaided_wins: int = 0
    best_stars: dict[int, int] = field(default_factory=dict)
    """By deal, since winning the same cards again earns nothing."""
    histogram: list[int] = field(default_factory=lambda: [0] * len(BARS))
    """Of the games that ended."""
    longest_chain: int = 0
    streak: int = 0
    best_streak: int = 0

    @property
    def wins(self) -> int:
        return self.histogram[0]

    @property
    def stars(self) -> int:
        return sum(self.best_stars.values())

    @property
    def given_up(self) -> int:
        return self.games - sum(self.histogram)

    def add(self, game: Result) -> None:
        self.games += 1
        self.longest_chain = max(self.longest_chain, game.chain)
        self.histogram[bisect_left(BARS, game.strokes)] += game.ended
        if stars := game.stars:
            self.best_stars[game.deal] = max(stars, self.best_stars.get(game.deal, 0))
        if game.won:
            self.streak += 1
            self.best_streak = max(self.best_streak, self.streak)
            self.unaided_wins += not game.helped
        else:
            self.streak = 0


def tally(played: Iterable[Result]) -> Work[Tally]:
    found = Tally()
    for game in played:
        found.add(game)
        if found.games % _PER_SLICE == 0:
            yield
    return found


def best_rounds(log: Log) -> dict[int, int]:
    """Return the best score against par for each length of round."""
    rounds = (each for each in log if isinstance(each, Round))
    comparable = (each for each in rounds if each.number and not each.old.is_traditional)
    worst_first = sorted(comparable, key=lambda each: each.to_par, reverse=True)
    return {each.holes: each.to_par for each in worst_first}


def losses(log: Log) -> list[tuple[Rules, float]]:
    """What choices lost in each game that counts for the handicap, oldest first."""
    counted = {
        (each.id, each.deal): (each.rules, each.lost)
        for each in with_second_goes(log)
        if each.lost is not None and not each.helped and each.kind in (*ORDINARY, None)
    }
    return list(counted.values())
