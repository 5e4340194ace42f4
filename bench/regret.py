"""How far the caddie falls short of the best play that never sees the stock's order.

python -m bench.regret [--deals N] [--rules R ...]

A game's regret is the sum, over its turns, of the best exact value less the one chosen. The deals
and orders are those of the recorded games, whose own values are checked on the way.
"""

import argparse
from collections.abc import Sequence
from math import sqrt
from statistics import mean, stdev

from bench.exact import FEWEST_STROKES, MOST_WINS, Goal, values
from bench.recorded import RecordedGame, Values, recorded_games, turns_of
from golf.analysis.caddie import play_out
from golf.analysis.plays import chains
from golf.analysis.work import finish
from golf.engine.position import Position
from golf.engine.rules import RULES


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


def whole_games(recorded: list[RecordedGame], goal: Goal) -> tuple[float, float]:
    """The caddie's mean regret on one deal, and our largest difference from the record."""
    orders = dict.fromkeys(game.start for game in recorded)
    played = [(start, finish(play_out(start))) for start in orders]
    valued = turn_values([*played, *((game.start, game.moves) for game in recorded)], goal)
    difference = max(
        abs(abs(ours) - theirs)
        for game, turns in zip(recorded, valued[len(played) :], strict=True)
        for pairs in zip(turns, game.win if goal == MOST_WINS else game.strokes, strict=True)
        for ours, theirs in zip(*pairs, strict=True)
    )
    return mean(map(_regret, valued[: len(played)])), difference


def _regret(turns: list[Values]) -> float:
    return sum(turn.regret for turn in turns)


def _with_error(samples: Sequence[float]) -> str:
    error = f" ± {stdev(samples) / sqrt(len(samples)):.3f}" if len(samples) > 1 else ""
    return f"{mean(samples):.3f}{error}"


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m bench.regret", description=__doc__)
    parser.add_argument("--deals", type=int, default=8)
    parser.add_argument("--rules", choices=RULES, nargs="+", default=list(RULES))
    options = parser.parse_args()
    games = recorded_games()
    deals = sorted({game.deal for game in games})[: options.deals]
    for name in options.rules:
        of_rules = [game for game in games if game.start.rules.name == name]
        for words, goal in ("strokes", FEWEST_STROKES), ("chance of winning", MOST_WINS):
            by_deal = [whole_games([g for g in of_rules if g.deal == n], goal) for n in deals]
            regrets, differences = zip(*by_deal, strict=True)
            print(
                f"{name}, {words}: a regret of {_with_error(regrets)} over {len(deals)} deals. "
                f"The recorded values differ by at most {max(differences):.5f}.",
                flush=True,
            )


if __name__ == "__main__":
    main()
