"""How well the grades agree with exact values, and how long a game's take in this Python.

python -m bench.grades
"""

from statistics import mean, quantiles
from time import process_time
from typing import NamedTuple

from bench.recorded import RecordedGame, recorded_games
from golf.analysis.grading import grade
from golf.analysis.work import finish
from golf.engine.rules import RULES

BLAMED = 0.5
"""A turn that is graded this many strokes or more is shown to the player as a slip."""
BLUNDER, HARMLESS = 1.0, 0.1
"""The exact losses from which a turn should be blamed, and under which it should not."""


class Loss(NamedTuple):
    graded: float
    exact: float


def losses(game: RecordedGame) -> list[Loss]:
    turns = finish(grade(game.start, game.moves)).turns
    return [Loss(turn.lost, exact.regret) for turn, exact in zip(turns, game.strokes, strict=True)]


def agreement(turns: list[Loss]) -> str:
    found = [turn.graded >= BLAMED for turn in turns if turn.exact >= BLUNDER]
    unfair = [turn.exact < HARMLESS for turn in turns if turn.graded >= BLAMED]
    return (
        f"{mean(found):.1%} of {len(found)} blunders are blamed; "
        f"{mean(unfair):.1%} of {len(unfair)} blamed turns are harmless."
    )


def main() -> None:
    by_rules: dict[str, list[Loss]] = {name: [] for name in RULES}
    seconds = []
    for game in recorded_games():
        started = process_time()
        by_rules[game.start.rules.name] += losses(game)
        seconds.append(process_time() - started)
    for name, turns in by_rules.items():
        print(f"{name}: {agreement(turns)}")
    print(f"all: {agreement([turn for turns in by_rules.values() for turn in turns])}")
    print(
        f"Grading one of {len(seconds)} games: {1000 * quantiles(seconds, n=20)[-1]:.0f} ms "
        f"at the 95th percentile, {1000 * max(seconds):.0f} ms at worst."
    )


if __name__ == "__main__":
    main()
