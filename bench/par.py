"""How the allowance puts a careful player over par and the caddie at or under it.

python -m bench.par [--rounds N] [--first DEAL] [--jobs N] [--games FILE]
"""

import argparse
from math import sqrt
from pathlib import Path
from statistics import mean, stdev

from bench.played import read_played
from bench.players import longest
from bench.players.table import links_for, shuffled
from golf.analysis.caddie import play_out
from golf.analysis.profiles import PROFILES
from golf.analysis.solver import fewest_left
from golf.analysis.work import finish
from golf.app.model.dealing import HOLES
from golf.cli.batch import cores, in_order
from golf.engine.game import Game
from golf.engine.rules import RULES


def above_best(hole: tuple[Game, int | None]) -> tuple[int, int]:
    """The caddie's and the careful player's strokes above the best possible.

    A hole is a new game, with the caddie's strokes if they are already known.
    """
    game, caddie = hole
    start = game.position
    if caddie is None:
        caddie = start.after(finish(play_out(start))).cards_left
    best = finish(fewest_left(start))
    careful = longest.play(shuffled(game.deal, links_for(game.rules))).strokes
    return caddie - best, careful - best


def rounds_against_par(holes: list[int], allowance: int) -> str:
    rounds = [sum(holes[at : at + HOLES]) - HOLES * allowance for at in range(0, len(holes), HOLES)]
    return (
        f"{mean(holes):.2f} above the best a hole; "
        f"{mean(rounds):+.1f} ± {stdev(rounds) / sqrt(len(rounds)):.1f} a round, "
        f"at or under par in {mean(total <= 0 for total in rounds):.0%}"
    )


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m bench.par", description=__doc__)
    parser.add_argument("--rounds", type=int, default=44)
    parser.add_argument("--first", type=int, default=1_000_001)
    parser.add_argument("--jobs", type=int, default=cores())
    parser.add_argument("--games", type=Path, help="games saved by bench.caddie")
    options = parser.parse_args()
    numbers = range(options.first, options.first + HOLES * options.rounds)
    for rules in RULES.values():
        saved = read_played(options.games, rules.name) if options.games else []
        known = {game.deal: game.strokes for game in saved}
        holes = ((Game(number, rules), known.get(number)) for number in numbers)
        with in_order(above_best, holes, options.jobs) as results:
            caddie, careful = map(list, zip(*results, strict=True))
        allowance = round((mean(caddie) + mean(careful)) / 2)
        print(
            f"{rules.name}: allowance {allowance} (the game uses {PROFILES[rules.name].allowance})"
        )
        print("  caddie:", rounds_against_par(caddie, allowance))
        print("  longest chain:", rounds_against_par(careful, allowance), flush=True)


if __name__ == "__main__":
    main()
