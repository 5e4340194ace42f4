"""Finds hard puzzles, rates them, and adds them to the ends of the lists.

python -m bench.puzzle_finder [--hard N]

Links and saves know a puzzle by its place, so it never changes one that is already listed.
"""

import argparse
from functools import cache
from itertools import count, islice
from pathlib import Path
from random import Random

from bench.players.dice import seeded
from bench.players.foresight import way_to_traps
from bench.players.table import links_for, shuffled
from bench.solvers import FITTED, Turn, first_turn
from golf.analysis import puzzles
from golf.analysis.puzzle_proof import prove
from golf.analysis.rating import chance
from golf.analysis.refutation import refute
from golf.analysis.work import finish
from golf.engine.game import Game
from golf.engine.position import DRAW, PICKS
from golf.engine.rules import RULES, Rules

HARD = 1600
FIRST_ADDED = {"easy": 1025, "hard": 1090, "classic": 1097}
"""The number of the first puzzle that this finder added to each list."""
_FEWEST_CARDS, _MOST_CARDS = 8, 16
"""A person sees through a smaller table, however it fools the solvers, and tires of a larger."""
_MOST_CHAINS = 30
"""In the first turn."""
_TRIES, _ANCHOR_EVERY = 30, 20
_RATINGS = range(0, 3000, puzzles.RATING_STEP)


def solved_shares(turn: Turn, dice: Random) -> list[float]:
    wins = [sum(solver.solves(turn, dice) for _ in range(_TRIES)) for solver in FITTED]
    # A quarter of a try each way keeps a rating finite.
    return [(each + 0.25) / (_TRIES + 0.5) for each in wins]


@cache
def skills() -> list[int]:
    """Rate each solver by a sample of the first puzzles, so that new ones join their scale."""
    anchors = [
        puzzle
        for rules in RULES.values()
        for puzzle in puzzles.puzzles(rules)[: FIRST_ADDED[rules.name] - 1 : _ANCHOR_EVERY]
    ]
    shares = [solved_shares(first_turn(each.game), Random(each.deal)) for each in anchors]

    def skill(solved: float) -> int:
        return min(_RATINGS, key=lambda n: abs(sum(chance(n, p.rating) for p in anchors) - solved))

    return [skill(sum(of_solver)) for of_solver in zip(*shares, strict=True)]


def rating(turn: Turn, dice: Random) -> int:
    """Return the rating at which the solvers would be expected to do as well as they did."""
    solved = sum(solved_shares(turn, dice))
    return min(_RATINGS, key=lambda n: abs(sum(chance(skill, n) for skill in skills()) - solved))


def decisions(turn: Turn) -> int:
    """Count the turns with a chain that runs out and is wrong, on the winning line with fewest."""
    if not turn.cards:
        return 0
    has_trap = any(each.runs_out and each.depth is not None for each in turn.options)
    right = (each.picks for each in turn.options if each.depth is None)
    return has_trap + min(decisions(turn.after(picks)) for picks in right)


def _strands_a_card(game: Game) -> bool:
    """Whether the first turn's trap can be shown on a card, as a success explains it."""
    proof = finish(prove(game.position))
    trap = proof.trap(game.position)
    return bool(trap and finish(refute(proof, game.position.after(trap))).stranded)


def _hard_puzzle(number: int, rules: Rules) -> tuple[Game, int] | None:
    deal = shuffled(number, links_for(rules))
    moves = way_to_traps(deal, seeded(number), _MOST_CARDS)
    if not len(moves):
        return None
    game = Game(number, rules, "".join((PICKS + DRAW)[move] for move in moves))
    turn = first_turn(game)
    fits = puzzles.pack(game).bit_length() <= 8 * puzzles.MOVE_BYTES
    is_fair = turn.cards >= _FEWEST_CARDS and len(turn.options) <= _MOST_CHAINS
    if not (fits and is_fair and decisions(turn) >= 2):
        return None
    rated = rating(turn, Random(number))
    return (game, rated) if rated >= HARD and _strands_a_card(game) else None


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m bench.puzzle_finder", description=__doc__)
    parser.add_argument("--hard", type=int, default=300, help="how many each list should have")
    wanted = parser.parse_args().hard
    print(f"The solvers are rated {skills()}", flush=True)
    for rules in RULES.values():
        listed = puzzles.puzzles(rules)
        missing = FIRST_ADDED[rules.name] - 1 + wanted - len(listed)
        rated = [(each.game, each.rating) for each in listed]
        file = Path(puzzles.__file__).with_name(puzzles.file_name(rules))
        found = filter(None, (_hard_puzzle(deal, rules) for deal in count(listed[-1].deal + 1)))
        for game, points in islice(found, max(0, missing)):
            rated.append((game, points))
            print(f"{rules.name} {len(rated)}: deal {game.deal}, rated {points}", flush=True)
        file.write_bytes(puzzles.written(rated))


if __name__ == "__main__":
    main()
