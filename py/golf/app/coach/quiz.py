"""The one screen for a position to solve: a puzzle, or a slip to try again."""

from dataclasses import dataclass, replace

from golf.analysis.work import Work, finish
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
    noted: str | None = None
    """What came of the first try, once that is over."""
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
            link=self.task.link,
        )

    def move(self, session: Session, move: str) -> Job:
        """A draw ends the turn, and so does a pick after which nothing fits."""
        if self.verdict:
            if self.verdict.right and (onward := self.task.playing_on(self.shown)):
                return onward.move(session, move)
            session.screen.speak(f"{say.TURN_IS_OVER} {wording.sentence(self._title())}")
            return None
        is_a_move = move != DRAW or self.task.is_played_out
        if is_a_move and not allowed(session, self.shown, move):
            return None
        quiz = self if move == DRAW else replace(self, picks=self.picks + move)
        session.screen.study(quiz)
        if move != DRAW:
            session.screen.speak(wording.last_move(quiz.shown), Cue.PICK)
        if move != DRAW and quiz.shown.position.picks:
            return None
        judging = quiz._judge(session, draws=move == DRAW)
        # A proof is quick, and the next tap mustn't cut it short.
        return finish(judging) if self.task.is_played_out else judging

    def step(self, session: Session, by: int) -> None:
        if by > 0 or not (self.picks or self.verdict):
            raise GolfError(say.NOTHING_TO_REDO if by > 0 else say.NOTHING_TO_UNDO)
        quiz = replace(self, picks="" if self.verdict else self.picks[:-1], verdict=None)
        session.screen.study(quiz)
        session.screen.speak(f"{say.UNDONE} {wording.state(quiz.shown)}", Cue.UNDO)

    def show(self, session: Session) -> None:
        session.screen.study(self)
        session.jobs.start(Lane.AHEAD, self.task.think_ahead(self.turn.position))

    def reveal(self, session: Session) -> None:
        if verdict := self.verdict:
            back = self.task.after_answer(self.came_from, solved=False)
            shown = replace(self, picks="", verdict=None, answer=verdict, came_from=back)
            session.screen.study(shown)
            session.screen.speak(verdict.why_answer.text, Cue.UNDO)

    def _judge(self, session: Session, *, draws: bool) -> Work[None]:
        verdict = yield from self.task.judge(self.turn.position, self.picks)
        if verdict.right and self.task.is_played_out and self.shown.position.cards_left:
            if draws:
                onward = replace(self, turn=self.shown.play(DRAW), picks="", answer=None)
                onward.show(session)
                session.screen.speak(wording.last_move(onward.turn), Cue.DRAW)
            return
        judged = replace(self, verdict=verdict)
        if verdict.right:
            back = self.task.after_answer(self.came_from, solved=not self.answer)
            judged = replace(judged, came_from=back)
        if self.noted is None:
            judged = replace(judged, noted=self.task.note(session, right=verdict.right) or "")
        session.screen.study(judged)
        speech = f"{wording.sentence(judged._title())} {verdict.why.text} {judged.noted}"
        session.screen.speak(speech, Cue.RIGHT if verdict.right else Cue.REFUSE)

    def _title(self) -> str:
        return say.SOLVED if self.verdict and self.verdict.right else say.NOT_QUITE

    def _panel(self, why: Reason) -> Markup:
        verdict, position = self.verdict, self.turn.position
        story: list[Markup | None] = [tag("h2", self.task.question(), id="panel-title")]
        story += [tip(self.task.habit)] if self.task.habit and not why.text else []
        steps = [] if self.task.is_played_out else [self._stopping()]
        if verdict:
            style = "h2.right" if verdict.right else "h2.slip"
            noted = tag("small", f" {self.noted}") if self.noted else None
            story = [tag(style, self._title(), noted, id="panel-title")]
            story += [plays(position, verdict.turn, reveal=verdict.right)] if verdict.turn else []
            retry = Step(say.TRY_AGAIN, call(self.step, -1)), Step(say.SHOW_ME, call(self.reveal))
            steps = [*self.task.steps()] if verdict.right else [*retry, *self.task.steps()[:1]]
        story += [prose(why.text) if why.text else None]
        story += [_to_come(self.shown.position, why)]
        actions = (
            button("button.primary" if verdict and not number else "button", *step)
            for number, step in enumerate(steps)
        )
        return tag(
            "div.quiz", tag("div.story", story, tabindex=0), buttons(actions) if steps else None
        )

    def _stopping(self) -> Step:
        return Step(say.STOP_HERE if self.picks else say.JUST_DRAW, call(self.move, DRAW))


def set_task(session: Session, task: Task, came_from: Study | None = None) -> None:
    Quiz(task, task.start, came_from=came_from).show(session)
    advice = say.HABITS[task.habit].sentence if task.habit else ""
    session.screen.speak(f"{task.question()} {advice} {wording.table(task.start)}")


def _to_come(position: Position, why: Reason) -> Markup | None:
    """The cards are sorted by rank, so that their real order stays hidden."""
    if not (position.stock and position.cards_left):
        return None
    cards = (chip(card, marked=card in why.cards) for card in sorted(position.stock))
    return tag("p.to-come", tag("span", say.TO_COME), cards)
