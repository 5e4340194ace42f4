"""One turn to play and have judged: a second go at a slip, or a position to practise."""

from dataclasses import dataclass, replace
from typing import TYPE_CHECKING

from golf.analysis.evidence import alternative
from golf.analysis.grading import Turn, grade_turn
from golf.analysis.work import Work
from golf.app import phrases as say
from golf.app.coach.memory import recall
from golf.app.coach.odds import odds_against
from golf.app.coach.plays import about_as_good, best_was, cost, find_better, plays, same_play
from golf.app.coach.reasons import Reason, other_name, reason
from golf.app.coach.try_out import TryOut
from golf.app.kernel import wording
from golf.app.kernel.commands import Ask, Command, Do
from golf.app.kernel.jobs import Job
from golf.app.kernel.markup import Markup, button, buttons, prose, tag, tip
from golf.app.kernel.scene import Mode, Scene
from golf.app.kernel.screen import Cue
from golf.app.kernel.session import Session
from golf.app.kernel.study import Study
from golf.app.model.drills import A_DAY
from golf.app.table.play import allowed
from golf.engine.errors import GolfError
from golf.engine.game import Game
from golf.engine.position import DRAW, Position

if TYPE_CHECKING:
    from golf.app.coach.review import Review


@dataclass(frozen=True)
class Answer:
    turn: Turn
    reason: Reason

    @property
    def right(self) -> bool:
        return about_as_good(self.turn)


@dataclass(frozen=True)
class Quiz(Study):
    is_played = True
    start: Game
    picks: str = ""
    answer: Answer | None = None
    came_from: Study | None = None
    """The review, if it came from one. Otherwise this is practice."""
    solved: "Review | None" = None
    """That review, with the better play on show."""
    onward: TryOut | None = None
    """How play goes on after a right answer in that review."""
    counted: bool = False
    habit: str | None = None
    """The one that is being practised."""
    another: Command = Do.PRACTISE

    @property
    def shown(self) -> Game:
        """After a miss the cards go back, so that the better play can be seen on them."""
        return self.start if self.answer and not self.answer.right else self.start.play(self.picks)

    def scene(self, session: Session) -> Scene:
        answer = self.answer
        reveals = answer and not answer.right and not self.came_from
        return Scene(
            self.shown,
            Mode.TRY_OUT,
            *self.heading(session),
            can_undo=bool(self.picks or answer),
            can_redo=False,
            plan=(answer.turn.best or DRAW) if answer and reveals else "",
            evidence=answer.reason.cards if answer and (answer.right or reveals) else (),
            marks_playable=session.records.settings.mark_playable,
            panel=self._judged(answer) if answer else self.question(),
            link=self.came_from.scene(session).link if self.came_from else "",
        )

    def heading(self, session: Session) -> tuple[str, str]:
        if self.came_from:
            return say.TRY_AGAIN, say.NOT_COUNTED
        number = session.records.drills.done_on(session.today) + (not self.counted)
        place = say.PRACTICE_OF.format(n=number, of=A_DAY) if number <= A_DAY else say.AN_EXTRA
        return say.PRACTICE, wording.dotted(place, wording.rules_name(self.start.rules))

    def show(self, session: Session) -> None:
        session.screen.study(self)
        advice = f"{say.HABITS[self.habit].sentence} " if self.habit else ""
        session.screen.speak(f"{say.FIND_THE_PLAY} {advice}{wording.table(self.start)}")

    def move(self, session: Session, move: str) -> Job:
        """A draw ends the turn, and so does a pick after which nothing fits."""
        if self.answer and self.answer.right and self.onward:
            return replace(self.onward, game=self.shown).move(session, move)
        if self.answer and (self.answer.right or move == DRAW):
            # The verdict stays: a draw after a turn is only habit.
            session.screen.speak(
                f"{say.TURN_IS_OVER} {wording.sentence(self._verdict(self.answer))}"
            )
            return None
        quiz = replace(self, picks="", answer=None) if self.answer else self
        if move != DRAW:
            if not allowed(session, quiz.shown, move):
                return None
            quiz = replace(quiz, picks=quiz.picks + move)
            session.screen.speak(wording.last_move(quiz.shown), Cue.PICK)
        session.screen.study(quiz)
        return quiz._judge(session) if move == DRAW or not quiz.shown.position.picks else None

    def step(self, session: Session, by: int) -> None:
        if by > 0 or not (self.picks or self.answer):
            raise GolfError(say.NOTHING_TO_REDO if by > 0 else say.NOTHING_TO_UNDO)
        quiz = replace(self, picks="" if self.answer else self.picks[:-1], answer=None)
        session.screen.study(quiz)
        session.screen.speak(f"{say.UNDONE} {wording.state(quiz.shown)}", Cue.UNDO)

    def submit(self, session: Session) -> Job:
        return None if self.answer else self._judge(session)

    def try_again(self, session: Session) -> None:
        replace(self, picks="", answer=None).show(session)

    def reveal(self, session: Session) -> None:
        if self.solved:
            note_revealed(session, self.start)
            self.solved.show(session)

    def _judge(self, session: Session) -> Work[None]:
        position = self.start.position
        turn = yield from grade_turn(position, self.picks, recall)
        answer = Answer(turn, (yield from _explained(position, turn)))
        if not (self.came_from or self.counted):
            drills = session.records.drills.after_answer(
                self.start, right=answer.right, today=session.today
            )
            session.keep(replace(session.records, drills=drills))
        elif self.came_from and answer.right:
            note_revealed(session, self.start)
        came_from = self.solved if answer.right else self.came_from
        judged = replace(self, answer=answer, came_from=came_from, counted=True)
        session.screen.study(judged)
        speech = f"{wording.sentence(judged._verdict(answer))} {judged._comment(answer)}"
        session.screen.speak(speech, Cue.RIGHT if answer.right else Cue.REFUSE)

    def question(self) -> Markup:
        story = (
            tag("h2", say.FIND_THE_PLAY, id="panel-title"),
            tip(self.habit) if self.habit else None,
            tag("p", say.HOW_TO_ANSWER),
        )
        submit = say.STOP_HERE if self.picks else say.JUST_DRAW
        reveal = button("button", say.SHOW_ME, Ask.REVEAL) if self.came_from else None
        actions = buttons(button("button", submit, Ask.SUBMIT, id="submit"), reveal)
        return tag("div.quiz", tag("div.story", story), actions)

    def ways_on(self, answer: Answer) -> list[Markup]:
        if not self.came_from:
            return [button("button.primary", say.ANOTHER, self.another, id="another")]
        if answer.right:
            return [button("button.primary", say.BACK_TO_THE_REVIEW, Do.DONE, id="back")]
        return [
            button("button.primary", say.TRY_AGAIN, Ask.TRY_AGAIN, id="try-again"),
            button("button", say.SHOW_ME, Ask.REVEAL),
        ]

    def footnote(self, answer: Answer) -> Markup | None:
        return None if answer.right or self.came_from else tag("p.note", say.COMES_BACK)

    def _judged(self, answer: Answer) -> Markup:
        story = tag(
            "div.story",
            tag("h2.right" if answer.right else "h2.slip", self._verdict(answer), id="panel-title"),
            plays(self.start.position, answer.turn, reveal=answer.right or not self.came_from),
            prose(self._comment(answer)),
            self.footnote(answer),
        )
        return tag("div.quiz", story, buttons(self.ways_on(answer)))

    def _verdict(self, answer: Answer) -> str:
        if not answer.right:
            return say.NOT_QUITE.format(cost=cost(answer.turn))
        return say.THATS_IT if same_play(self.start.position, answer.turn) else say.JUST_AS_GOOD

    def _comment(self, answer: Answer) -> str:
        if answer.right:
            return answer.reason.text
        if self.came_from:
            return find_better(answer.turn)
        return f"{best_was(self.start.position, answer.turn)} {answer.reason.text}"


def _explained(position: Position, turn: Turn) -> Work[Reason]:
    """What the caddie's play has over a wrong answer, or a right answer over the obvious play."""
    if not about_as_good(turn):
        return reason(position, turn.best, turn.played)
    other = alternative(position, turn.played)
    if other is None:
        return Reason(say.NOTHING_FITTED)
    theirs = yield from grade_turn(position, other, recall)
    if theirs.gravity > turn.gravity:
        return reason(position, turn.played, other)
    name = other_name(position, turn.played, other)
    return Reason(odds_against(turn.played_outlook, theirs.played_outlook, name))


def note_revealed(session: Session, start: Game) -> None:
    """Practice doesn't ask for an answer on the day that it was seen."""
    drills = session.records.drills.revealed(start, session.today)
    if drills != session.records.drills:
        session.keep(replace(session.records, drills=drills))
