"""How well the caddie plays, and how long its advice takes in this Python.

python -m bench.caddie [--deals N] [--first DEAL] [--rules R ...] [--jobs N]
"""

import argparse
from statistics import quantiles
from time import process_time

from golf.analysis.caddie import turn
from golf.analysis.work import finish
from golf.api.score import Score
from golf.cli.batch import cores, in_order
from golf.engine.game import Game
from golf.engine.position import Status
from golf.engine.rules import RULES


def timed_game(game: Game) -> tuple[int, list[float]]:
    """The strokes of `golf selfplay`, with the seconds for the hint on each new waste card."""
    seconds = []
    while game.position.status is Status.PLAYING:
        started = process_time()
        moves = finish(turn(game.position))
        seconds.append(process_time() - started)
        game = game.play(moves)
    return game.position.cards_left, seconds


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m bench.caddie", description=__doc__)
    parser.add_argument("--deals", type=int, default=2000)
    parser.add_argument("--first", type=int, default=1_000_001)
    parser.add_argument("--rules", choices=RULES, nargs="+", default=list(RULES))
    parser.add_argument("--jobs", type=int, default=cores())
    options = parser.parse_args()
    for name in options.rules:
        games = (Game(options.first + offset, RULES[name]) for offset in range(options.deals))
        score, hints = Score(), []
        with in_order(timed_game, games, options.jobs) as results:
            for strokes, seconds in results:
                score = score.plus(strokes)
                hints += seconds
        print(
            f"{name}: {score.deals:,} deals, {score.summary()} "
            f"A hint: {1000 * quantiles(hints, n=20)[-1]:.0f} ms at the 95th percentile, "
            f"{1000 * max(hints):.0f} ms at worst.",
            flush=True,
        )


if __name__ == "__main__":
    main()
