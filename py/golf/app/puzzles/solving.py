"""A puzzle on the table. Any turn that keeps the win sure is right, and play goes on."""

from dataclasses import dataclass, replace

from golf.analysis.puzzle_proof import Proof
from golf.analysis.puzzles import Puzzle
from golf.analysis.work import Work
from golf.app import phrases as say
from golf.app.coach.quiz import Quiz
from golf.app.coach.reasons import Reason
from golf.app.coach.task import Task, Verdict
from golf.app.kernel import wording
from golf.app.kernel.commands import Step, keeps_dialog
from golf.app.kernel.jobs import Lane
from golf.app.kernel.scene import Scene
from golf.app.kernel.screen import Cue
from golf.app.kernel.session import Session, call
from golf.app.model.drills import Drill
from golf.app.model.tries import FirstTry, all_tries
from golf.app.puzzles.explaining import trap_avoided, why_wrong
from golf.app.puzzles.sharing import puzzle_link
from golf.app.table.links import Query, replayed
from golf.app.table.play import allowed
from golf.engine.position import DRAW, Position


@dataclass(frozen=True, kw_only=True)
class SureWin(Task):
    """What a rated puzzle and a puzzle of a run have in common."""

    puzzle: Puzzle
    proof: Proof
    first_try: bool | None = None
    """Whether it was right, once it is over."""

    def question(self) -> str:
        return say.PUZZLE_TASK

    @property
    def link(self) -> str:
        first = "" if self.first_try is None else f"&first={self.first_try:d}"
        return puzzle_link(self.start.rules, self.puzzle.number) + first

    def judge(self, position: Position, picks: str) -> Work[Verdict]:
        end = position.after(picks)
        if self.proof.cannot_go_wrong(end):
            why = yield from trap_avoided(self.proof, self.start.position)
        else:
            why = yield from why_wrong(self.proof, end)
        return self.quick_verdict(position, picks)._replace(why=why)

    def quick_verdict(self, position: Position, picks: str) -> Verdict:
        """Return the verdict on picks that solve or fail the puzzle, without its reason."""
        if self.proof.cannot_go_wrong(position.after(picks)):
            return Verdict(True, Reason(""), aside=say.PUZZLE_IS_RATED.format(n=self.puzzle.rating))
        answer = self.proof.best_play(position)
        name = wording.play_name(position, answer, beside=picks)
        return Verdict(False, Reason(""), answer, Reason(say.KEEPS_IT_SURE.format(play=name)))

    def missed(self, session: Session) -> Drill:
        return Drill(self.start, session.today, self.puzzle.number)

    def keep_try(self, session: Session, rating: int, *, right: bool) -> None:
        """Save the try, so that the puzzle isn't served again. A missed one comes back."""
        puzzle, stamp, records = self.puzzle, session.take_stamp(), session.records
        attempt = FirstTry(stamp, puzzle.rules.code, puzzle.number, rating, int(right))
        tries = all_tries(records.puzzles, str(attempt))
        drills = records.drills if right else records.drills.adding(self.missed(session))
        session.keep(replace(records, puzzles=tries, drills=drills))

    def outcome(self, session: Session) -> str:
        """Return the few words that stand beside the verdict on the first try."""
        return ""


@dataclass(frozen=True)
class Solving(Quiz):
    task: SureWin

    @property
    def is_finishing(self) -> bool:
        """Whether it is solved, and the cards that are left are going by themselves."""
        return bool(self.verdict and self.verdict.right and self.shown.position.cards_left)

    def scene(self, session: Session) -> Scene:
        moves = self.shown.moves.removeprefix(self.task.start.moves)
        # A draw that gives up the win isn't made, but a reload has to come to the same verdict.
        moves += DRAW if self.verdict and not self.verdict.right else ""
        link = self.task.link + (f"&tried={moves}" if moves else "")
        link += "&shown" if self.answer else ""
        auto_step = call(_finish_a_move) if self.is_finishing else None
        return super().scene(session)._replace(link=link, auto_step=auto_step)

    def show(self, session: Session) -> None:
        """The reason is background work, so that the verdict's frame doesn't wait for it."""
        session.screen.study(self)
        session.jobs.start(Lane.AHEAD, _explain(session, self) if self.verdict else None)

    def move(self, session: Session, move: str) -> None:
        if self.is_finishing:
            self.go_on(session, move)
        elif self.verdict:
            super().move(session, move)
        elif allowed(session, self.shown, move):
            self._play(session, move)

    def _play(self, session: Session, move: str) -> None:
        after = self.after(move)
        session.screen.study(after)
        if after.shown != self.shown:
            cue = Cue.DRAW if move == DRAW else Cue.PICK
            session.screen.speak(wording.last_move(after.shown), cue)
        if after.verdict:
            after._conclude(session, after.verdict)

    def go_on(self, session: Session, move: str) -> None:
        """Make a move of a solved puzzle, unless it would pass up a card."""
        if move in (self.shown.position.picks or DRAW):
            session.screen.study(replace(self, picks=self.picks + move))
            session.screen.speak("", Cue.DRAW if move == DRAW else Cue.PICK)

    def step(self, session: Session, by: int) -> None:
        if by < 0 and self.verdict and self.verdict.right:
            self.go_to(session, 0)
        else:
            super().step(session, by)

    def steps_before_verdict(self) -> list[Step]:
        return []

    def after(self, move: str) -> "Solving":
        """A draw ends the turn, and so does a pick after which nothing fits."""
        proof = self.task.proof
        after = self if move == DRAW else replace(self, picks=self.picks + move)
        stop = after.shown.position
        is_wrong = (move == DRAW or not stop.picks) and not proof.is_sure(stop)
        if move == DRAW and not is_wrong:
            after = replace(self, turn=self.shown.play(DRAW), picks="", answer=None)
        if is_wrong or proof.cannot_go_wrong(after.shown.position):
            return replace(after, verdict=self.task.quick_verdict(after.turn.position, after.picks))
        return after

    def _conclude(self, session: Session, verdict: Verdict) -> None:
        judged = self
        if self.task.first_try is None:
            task = replace(self.task, first_try=verdict.right)
            task.note(session, right=verdict.right)
            judged = replace(self, task=task, outcome=task.outcome(session))
        judged.show(session)
        judged.announce(session, verdict)


def first_try_in(query: Query) -> bool | None:
    return {"1": True, "0": False}.get(query.get("first", ""))


def open_puzzle(session: Session, task: SureWin, query: Query) -> None:
    """Show the puzzle after the link's moves, for which nothing is recorded."""
    solving, moves = Solving(task, task.start), query.get("tried", "").lower()
    for made, move in enumerate(moves, 1):
        if not solving.verdict:
            replayed(task.start, moves[:made])
            solving = solving.after(move)
    # Show me comes only after a miss, so a link can't give away the answer to a rated try.
    if "shown" in query and task.first_try is not None and not solving.verdict:
        position = solving.turn.position
        solving = replace(solving, answer=task.quick_verdict(position, task.proof.trap(position)))
    while solving.is_finishing:
        solving = replace(solving, picks=solving.picks + solving.shown.position.legal_moves[0])
    if solving.verdict and solving.verdict.right == task.first_try:
        solving = replace(solving, outcome=task.outcome(session))
    solving.introduce(session)


@keeps_dialog
def _finish_a_move(session: Session) -> None:
    solving = session.screen.shown.study
    if isinstance(solving, Solving) and solving.is_finishing:
        solving.go_on(session, solving.shown.position.legal_moves[0])


def _explain(session: Session, judged: Solving) -> Work[None]:
    """Add the reason to a verdict that is already on show."""
    verdict = yield from judged.task.judge(judged.turn.position, judged.picks)
    now = session.screen.shown.study
    if isinstance(now, Solving) and now.verdict is judged.verdict:
        session.screen.study(replace(now, verdict=verdict))
        session.screen.speak(verdict.why.text)
