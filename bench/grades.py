"""How well the slips agree with exact values, and how long a game's grades take in this Python.

python -m bench.grades
"""

from itertools import product
from math import sqrt
from statistics import fmean, quantiles
from time import process_time
from typing import NamedTuple

from bench.recorded import RecordedGame, recorded_games
from golf.analysis.grading import SLIP_STROKES, SLIP_WIN_LOST, grade
from golf.analysis.work import finish
from golf.engine.rules import RULES


class Loss(NamedTuple):
    """What a turn gives up: a chance of winning, and strokes."""

    win: float
    strokes: float

    def reaches(self, limits: "Loss") -> bool:
        return self.win >= limits.win or self.strokes >= limits.strokes


IN_FORCE = Loss(SLIP_WIN_LOST, SLIP_STROKES)
COSTLY, HARMLESS = Loss(0.2, 1.0), Loss(0.03, 0.1)
CAUGHT, UNFAIR = 0.9, 0.07
"""The targets: the least share of costly turns that are slips, and the most of harmless slips."""
_WINS, _STROKES = (0.06, 0.07, 0.08, 0.09, 0.1, 0.12), (0.3, 0.35, 0.4, 0.45, 0.5)


class Priced(NamedTuple):
    deal: int
    rules: str
    graded: Loss
    exact: Loss


class Agreement(NamedTuple):
    """Whether each turn that gives up a win is a slip, the same for a stroke, and whether each slip
    is harmless."""

    wins: list[bool]
    strokes: list[bool]
    harmless: list[bool]

    @classmethod
    def of(cls, turns: list[Priced], limits: Loss = IN_FORCE) -> "Agreement":
        judged = [(turn.graded.reaches(limits), turn.exact) for turn in turns]
        return cls(
            [slip for slip, exact in judged if exact.win >= COSTLY.win],
            [slip for slip, exact in judged if exact.strokes >= COSTLY.strokes],
            [not exact.reaches(HARMLESS) for slip, exact in judged if slip],
        )

    @property
    def margin(self) -> float:
        """By how much it meets the target that it comes nearest to missing."""
        wins, strokes, harmless = map(fmean, self)
        return min(wins - CAUGHT, strokes - CAUGHT, UNFAIR - harmless)

    def __str__(self) -> str:
        wins, strokes, harmless = map(_share, self)
        return f"slips are {wins} lost wins and {strokes} lost strokes; {harmless} are harmless"


def priced(game: RecordedGame) -> list[Priced]:
    turns = zip(finish(grade(game.start, game.moves)).turns, game.win, game.strokes, strict=True)
    rules = game.start.rules.name
    return [
        Priced(game.deal, rules, Loss(turn.win_lost, turn.lost), Loss(win.regret, strokes.regret))
        for turn, win, strokes in turns
    ]


def held_out(turns: list[Priced]) -> Agreement:
    """Each deal is scored with the limits that do best on all the others."""
    pooled, choices = Agreement([], [], []), [Loss(*each) for each in product(_WINS, _STROKES)]
    for deal in {turn.deal for turn in turns}:
        others = [turn for turn in turns if turn.deal != deal]
        limits = max(choices, key=lambda each: Agreement.of(others, each).margin)
        scored = Agreement.of([turn for turn in turns if turn.deal == deal], limits)
        for cases, more in zip(pooled, scored, strict=True):
            cases.extend(more)
    return pooled


def _share(cases: list[bool]) -> str:
    share = fmean(cases)
    return f"{share:.1%} ± {sqrt(share * (1 - share) / len(cases)):.1%} of {len(cases)}"


def main() -> None:
    turns, seconds = [], []
    for game in recorded_games():
        started = process_time()
        turns += priced(game)
        seconds.append(process_time() - started)
    for name in RULES:
        print(f"{name}: {Agreement.of([turn for turn in turns if turn.rules == name])}")
    print(f"all: {Agreement.of(turns)}\nheld out: {held_out(turns)}")
    unseen = [turn.graded.strokes == 0 for turn in turns if turn.exact.strokes >= COSTLY.strokes]
    print(f"The caddie sees no loss at all in {_share(unseen)} lost strokes.")
    print(
        f"Grading one of {len(seconds)} games: {1000 * quantiles(seconds, n=20)[-1]:.0f} ms "
        f"at the 95th percentile, {1000 * max(seconds):.0f} ms at worst."
    )


if __name__ == "__main__":
    main()
