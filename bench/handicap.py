"""Whether the handicap ranks players of known strength, and how many games it needs to settle.

python -m bench.handicap [--deals N] [--first DEAL] [--rules R ...] [--jobs N]
"""

import argparse
from collections.abc import Callable, Sequence
from itertools import pairwise
from math import sqrt
from random import Random
from statistics import fmean, stdev
from typing import NamedTuple, TypeAlias

import golf
from golf.analysis.evidence import obvious_chain
from golf.analysis.grading import grade
from golf.analysis.handicap import FEWEST_GAMES, HOLES, RECENT_GAMES, handicap
from golf.analysis.opponents import LADDER
from golf.analysis.work import finish
from golf.cli.batch import cores, in_order
from golf.engine.position import DRAW
from golf.engine.rules import RULES, Rules

Player: TypeAlias = Callable[[golf.Game, Random], str]
"""Chooses a turn's picks."""

COUNTS = (FEWEST_GAMES, RECENT_GAMES)
TRIALS = 4000


class Played(NamedTuple):
    strokes: int
    lost: float
    rules: Rules


def careful(share_with_caddie: float) -> Player:
    """Make a player who finds the caddie's play in this share of turns, or else the obvious one."""

    def picks(game: golf.Game, dice: Random) -> str:
        if dice.random() < share_with_caddie:
            return finish(LADDER["caddie"].turn(game.position)).removesuffix(DRAW)
        return obvious_chain(game.position)

    return picks


def leftmost(game: golf.Game, dice: Random) -> str:
    return game.picks[0] + leftmost(game.play(game.picks[0]), dice) if game.picks else ""


PLAYERS: dict[str, Player] = {
    "The caddie": careful(1),
    "The caddie in 2 turns of 3": careful(2 / 3),
    "The caddie in 1 turn of 3": careful(1 / 3),
    "The longest chain": careful(0),
    "The leftmost card": leftmost,
}
"""Strongest first."""


def played_by_all(start: golf.Game) -> list[Played]:
    results = []
    for name, player in PLAYERS.items():
        game, dice = start, Random(f"{name} {start.deal}")
        while game.status is golf.Status.PLAYING:
            game = game.play(player(game, dice))
            if DRAW in game.legal_moves:
                game = game.play(DRAW)
        grades = finish(grade(start.position, game.moves))
        results.append(Played(game.strokes, grades.lost, start.position.rules))
    return results


def over_nine(values: Sequence[float]) -> str:
    return f"{HOLES * fmean(values):.1f} ± {HOLES * stdev(values) / sqrt(len(values)):.1f}"


def trials(games: Sequence[Played], count: int, dice: Random) -> tuple[list[float], list[float]]:
    """Draw `count` of a player's games many times, and give each draw's handicap and score."""
    draws = [dice.choices(games, k=count) for _ in range(TRIALS)]
    handicaps = [handicap([(game.rules, game.lost) for game in drawn]) or 0.0 for drawn in draws]
    return handicaps, [sum(game.strokes for game in drawn) for drawn in draws]


def ranked_rightly(figures: Sequence[Sequence[float]]) -> float:
    """Find how often a player's figure is below the next weaker player's. A tie counts a half."""
    return fmean(
        0.5 if stronger == weaker else stronger < weaker
        for neighbours in pairwise(figures)
        for stronger, weaker in zip(*neighbours, strict=True)
    )


def report(by_player: Sequence[Sequence[Played]]) -> None:
    for name, games in zip(PLAYERS, by_player, strict=True):
        behind = [own.strokes - its.strokes for own, its in zip(games, by_player[0], strict=True)]
        lost = [game.lost for game in games]
        figure = fmean(trials(games, RECENT_GAMES, Random(1))[0])
        print(
            f"  {name}: handicap {figure:.1f}; choices lose {over_nine(lost)}, "
            f"behind the caddie by {over_nine(behind)}"
        )
    dice = Random(1)
    for count in COUNTS:
        handicaps, scores = zip(*(trials(games, count, dice) for games in by_player), strict=True)
        spread = stdev(handicaps[list(PLAYERS).index("The longest chain")])
        print(
            f"  {count} games: ranked rightly {ranked_rightly(handicaps):.0%} by handicap, "
            f"{ranked_rightly(scores):.0%} by score; the longest chain's handicap ± {spread:.1f}",
            flush=True,
        )


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m bench.handicap", description=__doc__)
    parser.add_argument("--deals", type=int, default=60)
    parser.add_argument("--first", type=int, default=1_000_001)
    parser.add_argument("--rules", choices=RULES, nargs="+", default=list(RULES))
    parser.add_argument("--jobs", type=int, default=cores())
    options = parser.parse_args()
    for rules in options.rules:
        print(f"{rules}, {options.deals:,} deals:")
        starts = (golf.deal(options.first + offset, rules) for offset in range(options.deals))
        with in_order(played_by_all, starts, options.jobs) as results:
            report(list(zip(*results, strict=True)))


if __name__ == "__main__":
    main()
