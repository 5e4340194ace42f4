"""A run: unrated puzzles that get harder with each one solved, until three have been missed."""

from dataclasses import dataclass, replace
from typing import NamedTuple

from golf.analysis.puzzle_proof import prove
from golf.analysis.puzzles import Puzzle
from golf.analysis.work import Work
from golf.app import phrases as say
from golf.app.kernel import wording
from golf.app.kernel.commands import Step, keeps_dialog
from golf.app.kernel.device import SendLink
from golf.app.kernel.markup import button, figures
from golf.app.kernel.session import Content, Session, call
from golf.app.kernel.sheet import open_sheet, titled
from golf.app.model.tries import UNRATED
from golf.app.puzzles.ratings import choose
from golf.app.puzzles.solving import SureWin, first_try_in, open_puzzle
from golf.app.table.links import Query
from golf.app.table.sending import Sending
from golf.engine.rules import Rules

LIVES = 3
_FIRST_RATING, _HARDER_BY = 600, 125
"""The first is among the easiest, and eight right answers lead to the hard ones."""
_SQUARES = str.maketrans({"1": "\N{LARGE GREEN SQUARE}", "0": "\N{LARGE RED SQUARE}"})


class Run(NamedTuple):
    rules: Rules
    results: str = ""
    """A 1 for each puzzle that was solved at the first try, and a 0 for each that was missed."""

    @property
    def solved(self) -> int:
        return self.results.count("1")

    @property
    def lives(self) -> int:
        return max(0, LIVES - self.results.count("0"))


@dataclass(frozen=True, kw_only=True)
class InRun(SureWin):
    earlier: str
    """The results before this puzzle."""

    @property
    def run(self) -> Run:
        latest = "" if self.first_try is None else f"{self.first_try:d}"
        return Run(self.start.rules, self.earlier + latest)

    @property
    def link(self) -> str:
        return f"{super().link}&run={self.earlier}"

    def heading(self, session: Session) -> tuple[str, str]:
        run = self.run
        rules = wording.rules_name(run.rules)
        lives = say.LIVES_LEFT(run.lives) if run.lives else say.RUN_IS_OVER
        return say.PUZZLE_RUN, wording.dotted(rules, say.SOLVED_IS.format(n=run.solved), lives)

    def steps(self) -> tuple[Step, ...]:
        if self.run.lives:
            return (Step(say.NEXT, call(_go_on, self.run)),)
        return (Step(say.YOUR_RESULT, call(show_result, self.run)),)

    def note(self, session: Session, *, right: bool) -> None:
        self.keep_try(session, UNRATED, right=right)
        best = max(session.records.best_run, self.run.solved)
        session.keep(replace(session.records, best_run=best))


def start_run(session: Session, rules: Rules) -> Work[None]:
    return _go_on(session, Run(rules))


def _go_on(session: Session, run: Run) -> Work[None]:
    wanted = _FIRST_RATING + _HARDER_BY * run.solved
    puzzle = choose(session.records.puzzles, run.rules, wanted, session.dice)
    return show_in_run(session, puzzle, {"run": run.results})


def show_in_run(session: Session, puzzle: Puzzle, query: Query) -> Work[None]:
    game, earlier = puzzle.game, "".join(each for each in query["run"] if each in "01")
    proof = yield from prove(game.position)
    task = InRun(game, puzzle=puzzle, proof=proof, first_try=first_try_in(query), earlier=earlier)
    open_puzzle(session, task, query)


@keeps_dialog
def show_result(session: Session, run: Run) -> None:
    open_sheet(session, RunResult(run))


@dataclass(frozen=True)
class RunResult(Sending):
    run: Run

    def content(self, session: Session) -> Content:
        return titled(
            say.PUZZLE_RUN,
            figures((say.THIS_RUN, self.run.solved), (say.BEST_RUN, session.records.best_run)),
            self.ways_to_send(session),
            button("button", say.ANOTHER_RUN, call(start_run, self.run.rules)),
        )

    def message(self, session: Session) -> SendLink:
        rules, results = self.run
        heading = wording.dotted(say.NAME, say.PUZZLE_RUN, say.SOLVED_IS.format(n=self.run.solved))
        link = f"{session.device.address}?run=new&rules={rules.name}"
        return SendLink(f"{heading}\n{results.translate(_SQUARES)}", link)
