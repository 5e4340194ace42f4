"""The one screen for a position to solve: a puzzle, or a slip to try again."""

from dataclasses import dataclass, replace

from golf.analysis.work import Work
from golf.app import phrases as say
from golf.app.coach.plays import chip, plays
from golf.app.coach.reasons import Reason
from golf.app.coach.task import Task, Verdict
from golf.app.kernel import wording
from golf.app.kernel.commands import Step
from golf.app.kernel.jobs import Job, Lane
from golf.app.kernel.markup import Markup, button, buttons, prose, tag, tip
from golf.app.kernel.scene import Scene, View
from golf.app.kernel.screen import Cue
from golf.app.kernel.session import Session, Study, call
from golf.app.table.play import allowed
from golf.engine.errors import GolfError
from golf.engine.game import Game
from golf.engine.position import DRAW, PICKS, Position

_FEW_TO_COME = 6
"""More than these don't fit across a phone at full size."""


@dataclass(frozen=True)
class Quiz(Study):
    is_played = True
    task: Task
    turn: Game
    """At the start of the turn that is being played."""
    picks: str = ""
    verdict: Verdict | None = None
    """On these picks, if they were wrong or have finished the task."""
    answer: Verdict | None = None
    """The verdict on an earlier try at this turn, whose answer the player has asked to see."""
    is_noted: bool = False
    """Whether the first try has been recorded."""
    outcome: str = ""
    """What came of the first try, while its verdict is on show."""
    came_from: Study | None = None

    @property
    def shown(self) -> Game:
        return self.turn.play(self.picks)

    def scene(self, session: Session) -> Scene:
        plan, why = "", self.verdict.why if self.verdict else Reason("")
        if self.answer and not self.verdict and self.answer.answer.startswith(self.picks):
            plan, why = self.answer.answer.removeprefix(self.picks) or DRAW, self.answer.why_answer
        return Scene(
            self.shown,
            View.TRY_OUT,
            *self.task.heading(session),
            can_undo=bool(self.picks or self.verdict),
            can_redo=False,
            plan=plan,
            evidence=why.cards,
            marks_playable=session.records.settings.mark_playable,
            at_once="" if self.verdict else PICKS,
            panel=self._panel(why),
            to_come=_to_come(self.shown.position, why),
            link=self.task.link,
        )

    def move(self, session: Session, move: str) -> Job:
        """A draw ends the turn, and so does a pick after which nothing fits."""
        if self.verdict:
            if self.verdict.right and (onward := self.task.playing_on(self.shown)):
                return onward.move(session, move)
            session.screen.speak(f"{say.TURN_IS_OVER} {wording.sentence(self._title())}")
            return None
        if move != DRAW and not allowed(session, self.shown, move):
            return None
        quiz = self if move == DRAW else replace(self, picks=self.picks + move)
        session.screen.study(quiz)
        if move != DRAW:
            session.screen.speak(wording.last_move(quiz.shown), Cue.PICK)
        if move != DRAW and quiz.shown.position.picks:
            return None
        return quiz._judge(session)

    def step(self, session: Session, by: int) -> None:
        if by > 0 or not (self.picks or self.verdict):
            raise GolfError(say.NOTHING_TO_REDO if by > 0 else say.NOTHING_TO_UNDO)
        quiz = replace(self._unjudged(), picks="" if self.verdict else self.picks[:-1])
        session.screen.study(quiz)
        session.screen.speak(f"{say.UNDONE} {wording.state(quiz.shown)}", Cue.UNDO)

    def go_to(self, session: Session, step: int) -> None:
        """Start again, as Reset asks."""
        replace(self._unjudged(), turn=self.task.start, picks="", answer=None).introduce(session)

    def introduce(self, session: Session) -> None:
        self.show(session)
        advice = say.HABITS[self.task.habit].sentence if self.task.habit else ""
        session.screen.speak(f"{self.task.question()} {advice} {wording.table(self.shown)}")

    def show(self, session: Session) -> None:
        session.screen.study(self)
        session.jobs.start(Lane.AHEAD, self.task.think_ahead(self.turn.position))

    def reveal(self, session: Session) -> None:
        if verdict := self.verdict:
            back = self.task.after_answer(self.came_from, solved=False)
            shown = replace(self._unjudged(), picks="", answer=verdict, came_from=back)
            session.screen.study(shown)
            session.screen.speak(verdict.why_answer.text, Cue.UNDO)

    def announce(self, session: Session, verdict: Verdict) -> None:
        session.screen.study(self)
        words = wording.sentence(self._title()), verdict.why.text, self.outcome, verdict.aside
        cue = Cue.RIGHT if verdict.right else Cue.REFUSE
        session.screen.speak(" ".join(filter(None, words)), cue)

    def steps_before_verdict(self) -> list[Step]:
        return [Step(say.STOP_HERE if self.picks else say.JUST_DRAW, call(self.move, DRAW))]

    def _judge(self, session: Session) -> Work[None]:
        verdict = yield from self.task.judge(self.turn.position, self.picks)
        if not self.is_noted:
            self.task.note(session, right=verdict.right)
        back = self.came_from
        if verdict.right:
            back = self.task.after_answer(back, solved=not self.answer)
        replace(self, verdict=verdict, is_noted=True, came_from=back).announce(session, verdict)

    def _unjudged(self) -> "Quiz":
        return replace(self, verdict=None, outcome="")

    def _title(self) -> str:
        return say.SOLVED if self.verdict and self.verdict.right else say.NOT_QUITE

    def _panel(self, why: Reason) -> Markup:
        verdict, position = self.verdict, self.turn.position
        story: list[Markup | None] = [tag("h2", self.task.question(), id="panel-title")]
        story += [tip(self.task.habit)] if self.task.habit and not why.text else []
        steps = self.steps_before_verdict()
        if verdict:
            style = "h2.right" if verdict.right else "h2.slip"
            noted = tag("small", f" {self.outcome}") if self.outcome else None
            story = [tag(style, self._title(), noted, id="panel-title")]
            story += [plays(position, verdict.turn, reveal=verdict.right)] if verdict.turn else []
            retry = Step(say.TRY_AGAIN, call(self.step, -1)), Step(say.SHOW_ME, call(self.reveal))
            steps = [*self.task.steps()] if verdict.right else [*retry, *self.task.steps()[:1]]
        story += [prose(why.text) if why.text else None]
        story += [tag("p.note", verdict.aside) if verdict and verdict.aside else None]
        actions = (
            button("button.primary" if verdict and not number else "button", *step)
            for number, step in enumerate(steps)
        )
        return tag(
            "div.quiz.judged" if verdict else "div.quiz",
            tag("div.story", story, tabindex=0),
            buttons(actions) if steps else None,
        )


def set_task(session: Session, task: Task, came_from: Study | None = None) -> None:
    Quiz(task, task.start, came_from=came_from).introduce(session)


def _to_come(position: Position, why: Reason) -> Markup:
    """The cards are sorted by rank, so that their real order stays hidden."""
    if not (position.stock and position.cards_left):
        # The row keeps its room, so that the cards stay where they are.
        return tag("p")
    cards = (chip(card, marked=card in why.cards) for card in sorted(position.stock))
    style = "p.many" if len(position.stock) > _FEW_TO_COME else "p"
    return tag(style, tag("span", say.TO_COME), cards)
