"""What a position asks of the player, and how a turn is judged. coach/quiz.py puts it on show."""

from abc import ABC, abstractmethod
from dataclasses import dataclass, replace
from typing import NamedTuple

from golf.analysis.evidence import alternative
from golf.analysis.grading import Turn, grade_turn
from golf.analysis.plays import chains
from golf.analysis.work import Work
from golf.app import phrases as say
from golf.app.coach.figures import about_as_good, checked_turn
from golf.app.coach.memory import recall
from golf.app.coach.plays import find_better
from golf.app.coach.reasons import Reason, explained
from golf.app.kernel import wording
from golf.app.kernel.commands import Step
from golf.app.kernel.session import Session, Study
from golf.app.model.drills import Drill
from golf.app.table.links import deal_link
from golf.engine.game import Game
from golf.engine.position import Position


class Verdict(NamedTuple):
    right: bool
    why: Reason
    """For a wrong turn, this doesn't give the answer away."""
    answer: str = ""
    """The picks of a right turn."""
    why_answer: Reason = Reason("")
    turn: Turn | None = None
    """With the odds of both plays, if the caddie judged it."""
    aside: str = ""
    """A quiet line under the reason."""


@dataclass(frozen=True)
class Task(ABC):
    start: Game
    """At the start of a turn."""
    habit: str | None = None
    """The one that is being practised."""

    @abstractmethod
    def heading(self, session: Session) -> tuple[str, str]: ...

    @abstractmethod
    def question(self) -> str: ...

    @abstractmethod
    def judge(self, position: Position, picks: str) -> Work[Verdict]: ...

    @abstractmethod
    def steps(self) -> tuple[Step, ...]:
        """Return the buttons that lead on from this task."""

    @property
    @abstractmethod
    def link(self) -> str: ...

    def note(self, session: Session, *, right: bool) -> None:
        """Record how the first try went. A position that was missed today still comes back."""
        drills = session.records.drills
        drill = next((each for each in drills.waiting if each.game == self.start), None)
        if drill and drill.missed != session.today:
            after = drills.without(self.start) if right else drills.adding(self.missed(session))
            session.keep(replace(session.records, drills=after))

    def think_ahead(self, position: Position) -> Work[None]:
        """Judge each play while the player thinks, the longest first. `judge` remembers."""
        for picks in sorted((chain.picks for chain in chains(position)), key=len, reverse=True):
            yield from self.judge(position, picks)

    def missed(self, session: Session) -> Drill:
        return Drill(self.start, session.today)

    def after_answer(self, came_from: Study | None, *, solved: bool) -> Study | None:
        """Return the study to go back to, now that the player has found or seen the answer."""
        return came_from

    def playing_on(self, game: Game) -> Study | None:
        """What a move leads to once it has been got right."""
        return None


@dataclass(frozen=True, kw_only=True)
class BestPlay(Task):
    """One turn, judged by the caddie's odds."""

    onward: Step
    """The button that follows a right answer."""

    def heading(self, session: Session) -> tuple[str, str]:
        return say.PUZZLES, wording.dotted(say.UNRATED, wording.rules_name(self.start.rules))

    def question(self) -> str:
        return say.FIND_THE_PLAY

    def steps(self) -> tuple[Step, ...]:
        return (self.onward,)

    @property
    def link(self) -> str:
        return f"{deal_link(self.start)}&practise={self.habit or ''}&moves={self.start.moves}"

    def judge(self, position: Position, picks: str) -> Work[Verdict]:
        turn = yield from checked_turn(position, (yield from grade_turn(position, picks, recall)))
        if not about_as_good(turn):
            answer = explained(position, turn.best, picks)
            return Verdict(False, Reason(find_better(answer)), turn.best, answer, turn)
        # A right answer is set beside the obvious play.
        other, why = alternative(position, picks), Reason("")
        if other is not None:
            obvious = yield from grade_turn(position, other, recall)
            why = explained(position, picks, other) if obvious.gravity > turn.gravity else why
        return Verdict(True, why, picks, why, turn)
