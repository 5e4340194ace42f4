"""Times the verdict on every wrong first turn of every puzzle, and the reason for every success.

python -m bench.verdicts
"""

from collections.abc import Iterator
from statistics import median
from time import process_time
from typing import NamedTuple, TypeVar

from golf.analysis.plays import chains
from golf.analysis.puzzle_proof import prove
from golf.analysis.puzzles import Puzzle, puzzles
from golf.analysis.work import Work
from golf.app.kernel.session import call
from golf.app.puzzles.explaining import trap_avoided, why_wrong
from golf.app.puzzles.play import Single, next_puzzle
from golf.app.puzzles.solving import Solving
from golf.engine.position import DRAW
from golf.engine.rules import RULES

T = TypeVar("T")


class Timing(NamedTuple):
    """Of one wrong turn, in seconds of the processor's time."""

    puzzle: Puzzle
    moves: str
    opening: float
    verdict: float
    """The slowest of the turn's moves."""
    reason: float
    success: float
    """Finding the sentence that a success would get."""
    longest_step: float


def _timed(work: Work[T], steps: list[float]) -> tuple[T, float]:
    """Do the work, adding the time of each step to `steps`. Return its answer and its time."""
    first = len(steps)
    while True:
        start = process_time()
        try:
            next(work)
        except StopIteration as done:
            steps.append(process_time() - start)
            return done.value, sum(steps[first:])
        steps.append(process_time() - start)


def timings(puzzle: Puzzle) -> Iterator[Timing]:
    game, steps = puzzle.game, list[float]()
    proof, opening = _timed(prove(game.position), steps)
    _, success = _timed(trap_avoided(proof, game.position), steps)
    another = call(next_puzzle, puzzle.rules)
    task = Single(game, puzzle=puzzle, proof=proof, another=another, is_rated=True)
    for picks, runs_out in chains(game.position):
        if proof.is_sure(stop := game.position.after(picks)):
            continue
        solving, moves, verdict = Solving(task, game), picks + ("" if runs_out else DRAW), 0.0
        for made, move in enumerate(moves, 1):
            start = process_time()
            solving = solving.after(move)
            verdict = max(verdict, process_time() - start)
            if solving.verdict:
                moves = moves[:made]
                break
        # A turn can be solved before the player has had the chance to stop too soon.
        if solving.verdict and not solving.verdict.right:
            _, reason = _timed(why_wrong(proof, stop), steps)
            yield Timing(puzzle, moves, opening, verdict, reason, success, max(steps))


def all_timings() -> list[Timing]:
    return [each for rules in RULES.values() for p in puzzles(rules) for each in timings(p)]


def main() -> None:
    found = all_timings()
    print(f"{len(found):,} wrong first turns of {len({each.puzzle for each in found}):,} puzzles")
    for name in Timing._fields[2:]:
        times = [1000 * getattr(each, name) for each in found]
        worst = found[times.index(max(times))].puzzle
        print(
            f"  {name}: median {median(times):.1f} ms, the slowest {max(times):.0f} ms "
            f"({worst.rules.name} {worst.number})"
        )


if __name__ == "__main__":
    main()
