"""How well the caddie plays, and how long its advice takes in this Python.

python -m bench.caddie [--deals N] [--first DEAL] [--rules R ...] [--save FILE]
"""

import argparse
from pathlib import Path
from statistics import quantiles
from time import process_time

from bench.played import Played
from golf.analysis.choices import Choices
from golf.analysis.sight import Sight
from golf.analysis.work import finish
from golf.api.score import Score
from golf.cli.batch import cores, in_order
from golf.engine.game import Game
from golf.engine.position import DRAW, Status
from golf.engine.rules import RULES


def timed_game(game: Game) -> tuple[Played, list[float]]:
    """The game of `golf selfplay`, with the seconds for the hint on each new waste card."""
    position, guesses, seconds = game.position, [], []
    while position.status is Status.PLAYING:
        started = process_time()
        choices = finish(Choices.of(Sight.of(position)))
        picks = finish(choices.best())
        if not finish(choices.outlook(picks)).is_exact:
            guesses.append(finish(choices.guess(picks)))
        seconds.append(process_time() - started)
        position = position.after(picks)
        if DRAW in position.legal_moves:
            position = position.play(DRAW)
    return Played(game.deal, game.rules.name, position.cards_left, guesses), seconds


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m bench.caddie", description=__doc__)
    parser.add_argument("--deals", type=int, default=400)
    parser.add_argument("--first", type=int, default=1_000_001)
    parser.add_argument("--rules", choices=RULES, nargs="+", default=list(RULES))
    parser.add_argument("--jobs", type=int, default=cores())
    parser.add_argument("--save", type=Path, help="add the games to this file")
    options = parser.parse_args()
    for name in options.rules:
        games = [Game(options.first + offset, RULES[name]) for offset in range(options.deals)]
        with in_order(timed_game, games, options.jobs) as results:
            played, seconds = zip(*results, strict=True)
        score, hints = Score(), [each for game in seconds for each in game]
        for game in played:
            score = score.plus(game.strokes)
            if options.save:
                game.save(options.save)
        print(
            f"{name}: {score.deals:,} deals, {score.summary()} "
            f"A hint: {1000 * quantiles(hints, n=20)[-1]:.0f} ms at the 95th percentile, "
            f"{1000 * max(hints):.0f} ms at worst.",
            flush=True,
        )


if __name__ == "__main__":
    main()
