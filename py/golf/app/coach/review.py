"""The review: a finished game on the table, turn by turn, beside what the caddie would do."""

from dataclasses import dataclass, replace
from functools import cached_property

from golf.analysis.grading import Grades, Turn
from golf.analysis.work import Work
from golf.app import phrases as say
from golf.app.coach.chart import outlook_chart
from golf.app.coach.figures import about_as_good, checked_grades
from golf.app.coach.memory import caddie_game, solution
from golf.app.coach.plays import find_better, plays, same_play
from golf.app.coach.quiz import Quiz, set_task
from golf.app.coach.reasons import Reason, explained
from golf.app.coach.summary import Summary, handicap_line, play_and_luck, summary_panel
from golf.app.coach.task import BestPlay, Verdict
from golf.app.coach.try_out import TryOut
from golf.app.coach.watching import watch
from golf.app.kernel import wording
from golf.app.kernel.commands import Step, keeps_dialog
from golf.app.kernel.jobs import Job
from golf.app.kernel.markup import Markup, button, buttons, joined, prose, tag
from golf.app.kernel.scene import Scene, View
from golf.app.kernel.session import Session, Study, call
from golf.app.model.log import results_of
from golf.app.model.statistics import losses
from golf.app.table.controls import done
from golf.app.table.links import Watch, replayed, watch_link
from golf.engine.errors import GolfError
from golf.engine.game import Game
from golf.engine.position import DRAW, Position

_SUMMARY = -1


def review(session: Session, game: Game | None = None) -> Work[None]:
    """Review a game from the log, or else the one on the table."""
    if game and not game.moves:
        raise GolfError(say.MOVES_NOT_KEPT)
    return open_review(session, game or session.hand.game)


def open_review(
    session: Session, game: Game, at: int | None = None, tried: str | None = None
) -> Work[None]:
    """It opens on its summary, unless a step is given. A try-out from there may be given too."""
    if game.position.legal_moves:
        raise GolfError(say.FINISH_FIRST)
    session.screen.note_opening(watch_link(Watch(game, at, review=True, tried=tried)))
    try:
        whole = yield from _review_of(session, game)
    finally:
        # This also runs when another command takes the place of the work.
        session.screen.note_opening("")
    whole.go_to(session, _SUMMARY if at is None else at)
    if tried is not None and at is not None and at < len(whole.grades.turns):
        try_out = replace(whole, at=at).try_out()
        session.screen.study(replace(try_out, game=replayed(try_out.game, tried)))


def _review_of(session: Session, game: Game) -> Work["Review"]:
    grades = yield from checked_grades(game)
    best = yield from solution(game.rewound(0).position)
    caddie = (yield from caddie_game(game)).position.cards_left
    log = yield from session.save.read_log()
    counts = losses([*results_of(game, log)])
    summary = Summary(caddie, best.fewest_left, handicap_line(log) if counts else "")
    return Review(game, grades, replace(game, moves=best.moves), summary)


@dataclass(frozen=True)
class Review(Study):
    game: Game
    grades: Grades
    best_game: Game
    """The best play of this deal, for someone who knew the order of the stock."""
    summary: Summary
    at: int = _SUMMARY
    """The turn that is about to be played. One past the last is the end of the game."""
    revealed: frozenset[int] = frozenset()
    solved: frozenset[int] = frozenset()
    """The revealed slips whose better play the player found."""
    running: bool = False
    came_from: Study | None = None

    @property
    def slips(self) -> list[int]:
        return [at for at, turn in enumerate(self.grades.turns) if turn.slip]

    @property
    def turn(self) -> Turn | None:
        return self.grades.turns[self.at] if 0 <= self.at < len(self.grades.turns) else None

    @property
    def shown(self) -> Game:
        if self.at == _SUMMARY:
            return self.game.rewound(0)
        return self.game.rewound(self.turn.index) if self.turn else self.game

    @property
    def hides_answer(self) -> bool:
        return self.at in self.slips and self.at not in self.revealed

    @cached_property
    def answer(self) -> Reason:
        """The caddie's play and why it is better. It is empty if the player's was about as good."""
        if (turn := self.turn) is None or about_as_good(turn):
            return Reason("")
        return explained(self.shown.position, turn.best, turn.played)

    @property
    def _link(self) -> Watch:
        return Watch(self.game, None if self.at == _SUMMARY else self.at, review=True)

    def revealing(self, *, solved: bool = False) -> "Review":
        found = self.solved | {self.at} if solved else self.solved
        return replace(self, revealed=self.revealed | {self.at}, solved=found, running=False)

    def scene(self, session: Session) -> Scene:
        plan = ""
        if turn := self.turn:
            plan = (turn.best if self.at in self.revealed else turn.played) or DRAW
        slips = say.SLIPS(len(self.slips)) if self.slips else say.NO_SLIPS
        return Scene(
            self.shown,
            View.REVIEW,
            say.REVIEW,
            wording.dotted(wording.outcome(self.game), slips),
            can_undo=self.at > _SUMMARY,
            can_redo=self.at < len(self.grades.turns),
            plan=plan,
            plan_slipped=self.hides_answer,
            evidence=() if self.hides_answer else self.answer.cards,
            slip_before=any(at < self.at for at in self.slips),
            slip_after=any(at > self.at for at in self.slips),
            panel=self._panel(),
            commands={
                "previous_slip": call(self.previous_slip),
                "next_slip": call(self.next_slip),
                "play_pause": call(self.play_pause),
            },
            auto_step=call(self.auto_step) if self.running else None,
            link=watch_link(self._link),
        )

    def move(self, session: Session, move: str) -> Job:
        """Touching the cards begins a try: at the better play if there is one to find."""
        if self.at == len(self.grades.turns):
            raise GolfError(say.END_OF_GAME)
        if not self.hides_answer:
            return replace(self, at=max(0, self.at)).try_out().move(session, move)
        task = self._task()
        return Quiz(task, self.shown, came_from=task.review).move(session, move)

    def step(self, session: Session, by: int) -> None:
        if not _SUMMARY <= self.at + by <= len(self.grades.turns):
            raise GolfError(say.START_OF_GAME if by < 0 else say.END_OF_GAME)
        self.go_to(session, self.at + by)

    def go_to(self, session: Session, step: int, running: bool = False) -> None:
        end = len(self.grades.turns)
        at = max(_SUMMARY, min(step, end))
        # Running, it stops at a slip, which is worth a look.
        replace(self, at=at, running=running and at < end and at not in self.slips).show(session)

    def show(self, session: Session) -> None:
        session.screen.study(self)
        if self.at == _SUMMARY:
            session.screen.speak(play_and_luck(self.grades))
            return
        session.screen.speak(
            f"{wording.sentence(self._heading())} {self._spoken_plays()} {self._comment()}"
        )

    def next_slip(self, session: Session) -> None:
        later = [at for at in self.slips if at > self.at]
        if not later:
            raise GolfError(say.NO_LATER_SLIP)
        self.go_to(session, later[0])

    def previous_slip(self, session: Session) -> None:
        earlier = [at for at in self.slips if at < self.at]
        if not earlier:
            raise GolfError(say.NO_EARLIER_SLIP)
        self.go_to(session, earlier[-1])

    def play_pause(self, session: Session) -> None:
        at = max(0, self.at) % len(self.grades.turns)
        session.screen.study(replace(self, at=at, running=not self.running))

    @keeps_dialog
    def auto_step(self, session: Session) -> None:
        if self.running:
            self.go_to(session, self.at + 1, running=True)

    def reveal(self, session: Session) -> None:
        self._task().note(session, right=False)
        self.revealing().show(session)

    def try_again(self, session: Session) -> None:
        if self.turn:
            task = self._task()
            set_task(session, task, came_from=task.review)

    def play_from_here(self, session: Session) -> None:
        if self.turn:
            session.screen.study(self.try_out())
            session.screen.speak(f"{say.TRYING_OUT} {wording.table(self.shown)}")

    def watch_best(self, session: Session) -> None:
        session.screen.study(replace(self, running=False))
        watch(session, say.BEST_GAME, self.best_game)

    def try_out(self) -> TryOut:
        back = replace(self, running=False)
        return TryOut(self.shown, self.shown, wording.outcome(self.game), back, self._link)

    def _task(self) -> "_TryAgain":
        back = Step(say.BACK_TO_THE_REVIEW, call(done))
        return _TryAgain(self.shown, onward=back, review=replace(self, running=False))

    def _panel(self) -> Markup:
        if self.at == _SUMMARY:
            return summary_panel(
                self.game, self.grades, self.summary, call(self.watch_best), call(self.next_slip)
            )
        turn = self.turn
        story = tag(
            "div.story",
            outlook_chart(
                self.grades, self.at, self._heading(), lambda step: call(self.go_to, step)
            ),
            tag("h2.slip" if self.at in self.slips else "h2", self._heading(), id="panel-title"),
            plays(self.shown.position, turn, reveal=not self.hides_answer) if turn else None,
            prose(self._comment()),
        )
        actions = []
        if self.hides_answer:
            actions = [
                button("button.primary", say.TRY_AGAIN, call(self.try_again), id="try-again"),
                button("button", say.SHOW_ME, call(self.reveal), id="reveal"),
            ]
        elif turn:
            actions.append(
                button("button", say.PLAY_FROM_HERE, call(self.play_from_here), id="from-here")
            )
        return tag("div.review", joined(story, buttons(actions) if actions else None))

    def _heading(self) -> str:
        if self.turn is None:
            return say.THE_END.format(score=wording.outcome(self.game))
        if self.turn.slip:
            return say.TURN_SLIP.format(turn=self.at + 1)
        return say.TURN_OF.format(turn=self.at + 1, turns=len(self.grades.turns))

    def _spoken_plays(self) -> str:
        if (turn := self.turn) is None:
            return ""
        mine = wording.play_name(self.shown.position, turn.played, beside=turn.best)
        best = wording.play_name(self.shown.position, turn.best, beside=turn.played)
        if self.hides_answer or same_play(self.shown.position, turn):
            return say.YOU_PLAYED.format(play=mine)
        return say.BOTH_PLAYED.format(play=mine, best=best)

    def _comment(self) -> str:
        if (turn := self.turn) is None:
            return play_and_luck(self.grades)
        if self.hides_answer:
            return find_better(self.answer)
        position = self.shown.position
        if same_play(position, turn):
            return say.AS_THE_CADDIE if position.picks else say.NOTHING_FITTED
        if self.at in self.solved:
            return f"{say.SOLVED} {self.answer.text}"
        return self.answer.text or say.AS_GOOD_AS_CADDIE


@dataclass(frozen=True, kw_only=True)
class _TryAgain(BestPlay):
    review: Review

    def heading(self, session: Session) -> tuple[str, str]:
        return say.TRY_AGAIN, say.NOT_COUNTED

    @property
    def link(self) -> str:
        return watch_link(Watch(self.review.game, self.review.at, review=True))

    def judge(self, position: Position, picks: str) -> Work[Verdict]:
        """Whatever is tried, the clue and the answer are those of the slip in the game."""
        verdict, answer = (yield from super().judge(position, picks)), self.review.answer
        if not verdict.right:
            return verdict._replace(why=Reason(find_better(answer)), why_answer=answer)
        is_the_caddies = verdict.turn is not None and same_play(position, verdict.turn)
        why = answer if is_the_caddies else Reason(say.AS_GOOD_AS_CADDIE)
        if position.after(picks).legal_moves:
            why = why._replace(text=f"{why.text} {say.PLAY_ON}")
        return verdict._replace(why=why)

    def after_answer(self, came_from: Study | None, *, solved: bool) -> Study:
        return self.review.revealing(solved=solved)

    def playing_on(self, game: Game) -> Study:
        return replace(self.review.revealing(solved=True).try_out(), game=game)
