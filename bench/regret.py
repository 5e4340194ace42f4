"""How far the caddie falls short of the best play that never sees the stock's order.

python -m bench.regret [--deals N] [--orders N] [--rules R ...]

A game's regret is the sum, over its turns, of the best exact value less the one chosen. The deals
are those of the recorded games, whose own values are checked on the way.
"""

import argparse
from collections.abc import Sequence
from dataclasses import replace
from math import sqrt
from random import Random
from statistics import mean, stdev
from typing import NamedTuple

from bench.exact import FEWEST_STROKES, MOST_WINS, Goal, values
from bench.recorded import RecordedGame, Values, recorded_games, turns_of
from golf.analysis.caddie import play_out
from golf.analysis.plays import chains
from golf.analysis.work import finish
from golf.engine.position import STOCK, Position
from golf.engine.rules import RULES

STAGES = {
    "in all": slice(None),
    "with 16 to 11 draws left": slice(6),
    "10 to 4": slice(6, 13),
    "3 or fewer": slice(13, None),
}


def turn_values(games: Sequence[tuple[Position, str]], goal: Goal) -> list[list[Values]]:
    """The exact values of each turn of games whose starts differ only in the stock's order."""
    turns = [turns_of(start, moves) for start, moves in games]
    stops = {
        position: [position.after(chain.picks) for chain in chains(position)]
        for game in turns
        for position, _ in game
    }
    every_stop = [stop for found in stops.values() for stop in found]
    value = dict(zip(every_stop, values(games[0][0], goal, every_stop), strict=True))

    def valued(position: Position, picks: str) -> Values:
        by_layout = {stop.columns: value[stop] for stop in stops[position]}
        return Values(max(by_layout.values()), by_layout[position.after(picks).columns])

    return [[valued(*turn) for turn in game] for game in turns]


class Study(NamedTuple):
    """One deal's figures for one goal."""

    perfect: float
    """What the best fair play can expect."""
    regrets: list[float]
    """The caddie's mean regret in each of the STAGES."""
    difference: float
    """The largest between our values and the recorded ones."""


def study(recorded: list[RecordedGame], goal: Goal, orders: int) -> Study:
    """The caddie plays the deal with its stock in so many orders."""
    start, dice = recorded[0].start, Random(recorded[0].deal)
    starts = (replace(start, stock=tuple(dice.sample(start.stock, STOCK))) for _ in range(orders))
    played = [(each, finish(play_out(each))) for each in starts]
    valued = turn_values([*played, *((game.start, game.moves) for game in recorded)], goal)
    difference = max(
        abs(abs(ours) - theirs)
        for game, turns in zip(recorded, valued[orders:], strict=True)
        for pairs in zip(turns, game.win if goal == MOST_WINS else game.strokes, strict=True)
        for ours, theirs in zip(*pairs, strict=True)
    )
    regrets = [
        mean(sum(turn.regret for turn in turns[stage]) for turns in valued[:orders])
        for stage in STAGES.values()
    ]
    return Study(abs(valued[0][0].best), regrets, difference)


def _with_error(samples: Sequence[float]) -> str:
    error = f" ± {stdev(samples) / sqrt(len(samples)):.3f}" if len(samples) > 1 else ""
    return f"{mean(samples):.3f}{error}"


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m bench.regret", description=__doc__)
    parser.add_argument("--deals", type=int, default=2)
    parser.add_argument("--orders", type=int, default=20)
    parser.add_argument("--rules", choices=RULES, nargs="+", default=list(RULES))
    options = parser.parse_args()
    games = recorded_games()
    deals = sorted({game.deal for game in games})[: options.deals]
    for name in options.rules:
        of_rules = [game for game in games if game.start.rules.name == name]
        for words, goal in ("strokes", FEWEST_STROKES), ("chance of winning", MOST_WINS):
            studies = [
                study([g for g in of_rules if g.deal == n], goal, options.orders) for n in deals
            ]
            perfect, regrets, differences = zip(*studies, strict=True)
            stages = zip(STAGES, zip(*regrets, strict=True), strict=True)
            print(
                f"{name}, {words}, {len(deals)} deals: perfect play {_with_error(perfect)}; regret",
                *(f"{stage} {_with_error(samples)};" for stage, samples in stages),
                f"the recorded values differ by at most {max(differences):.5f}.",
                flush=True,
            )


if __name__ == "__main__":
    main()
