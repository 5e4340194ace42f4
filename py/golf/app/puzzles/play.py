"""A puzzle on the table: any play that keeps the win sure is right."""

from dataclasses import dataclass, replace

from golf.analysis.plays import chains_in
from golf.analysis.proofs import is_sure
from golf.analysis.puzzles import Puzzle, puzzles
from golf.analysis.refutation import Refutation, refute
from golf.analysis.sight import Sight
from golf.analysis.work import Work
from golf.app import conventions
from golf.app import phrases as say
from golf.app.coach.memory import remembering
from golf.app.coach.quiz import set_task
from golf.app.coach.reasons import Reason
from golf.app.coach.task import Task, Verdict
from golf.app.kernel import wording
from golf.app.kernel.commands import Command, Step
from golf.app.kernel.session import Session, call
from golf.app.model.drills import Drill
from golf.app.model.tries import FirstTry, all_tries
from golf.app.model.typed import parse_puzzle
from golf.app.plural import whole
from golf.app.puzzles.ratings import rating_history, suitable
from golf.app.puzzles.sharing import puzzle_link, share_puzzle
from golf.app.table.links import Query
from golf.engine.cards import ACE
from golf.engine.position import Position
from golf.engine.rules import EASY, Rules

_PLAYS_KEPT = 100


@dataclass(frozen=True, kw_only=True)
class SureWin(Task):
    is_played_out = True
    puzzle: Puzzle
    another: Command

    def heading(self, session: Session) -> tuple[str, str]:
        ratings, run = rating_history(session.records.puzzles)
        rating = say.YOUR_RATING.format(n=ratings[-1])
        title = say.PUZZLE_NUMBER.format(n=self.puzzle.number)
        rules = wording.rules_name(self.start.rules)
        return title, wording.dotted(rules, rating, say.IN_A_ROW.format(n=run) if run else None)

    def question(self) -> str:
        return say.PUZZLE_TASK

    @property
    def link(self) -> str:
        return puzzle_link(self.start.rules, self.puzzle.number)

    def steps(self) -> tuple[Step, ...]:
        share = call(share_puzzle, self.start.rules, self.puzzle.number)
        return Step(say.NEXT, self.another), Step(say.SHARE, share)

    def judge(self, position: Position, picks: str) -> Work[Verdict]:
        return _judge(position, picks)

    def missed(self, session: Session) -> Drill:
        return Drill(self.start, session.today, self.puzzle.number)

    def note(self, session: Session, *, right: bool) -> str:
        super().note(session, right=right)
        before, puzzle = session.records.puzzles, self.puzzle
        attempt = FirstTry(session.take_stamp(), puzzle.rules.code, *puzzle[:2], int(right))
        after, drills = all_tries(before, str(attempt)), session.records.drills
        if after == before:
            return say.UNRATED
        drills = drills if right else drills.adding(self.missed(session))
        session.keep(replace(session.records, puzzles=after, drills=drills))
        old, new = rating_history(after).ratings[-2:]
        return (conventions.PLUS if new >= old else "") + whole(new - old)


def next_puzzle(session: Session, rules: Rules) -> None:
    among = suitable(session.records.puzzles, rules)
    show_puzzle(session, among[session.dice(len(among)) - 1], call(next_puzzle, rules))


def show_puzzle(session: Session, puzzle: Puzzle, another: Command) -> None:
    set_task(session, SureWin(puzzle.game, puzzle=puzzle, another=another))


def follow_puzzle(session: Session, query: Query, rules: Rules | None) -> None:
    listed = puzzles(rules or EASY)
    number = parse_puzzle(query["puzzle"], len(listed))
    show_puzzle(session, listed[number - 1], call(next_puzzle, rules or EASY))


def _judge(position: Position, picks: str) -> Work[Verdict]:
    sight = Sight.of(position)
    if (yield from _is_sure(sight.after(picks))):
        return Verdict(True, Reason(""))
    why = _in_words(position.after(picks), (yield from _refute(sight.after(picks))))
    for answer in sorted((chain.picks for chain in chains_in(sight)), key=len, reverse=True):
        if (yield from _is_sure(sight.after(answer))):
            break
    name = wording.play_name(position, answer, beside=picks)
    return Verdict(False, why, answer, Reason(say.KEEPS_IT_SURE.format(play=name)))


_is_sure, _refute = remembering(is_sure, _PLAYS_KEPT), remembering(refute, _PLAYS_KEPT)


def _in_words(position: Position, found: Refutation) -> Reason:
    stock = sorted(position.stock)
    drawn = [stock.pop([card.rank for card in stock].index(rank)) for rank in found.draws]
    draws = wording.listed(say.INDICES[card.rank - ACE] for card in drawn)
    if found.is_guess:
        return Reason(say.REFUTED_BY_GUESS.format(draws=draws), tuple(drawn))
    if found.stranded is None:
        text = say.REFUTED_SOME.format(draws=draws) if drawn else say.LOST_SOME
        return Reason(text, tuple(drawn))
    card = position.columns[found.stranded[0]][found.stranded[1]]
    phrase = say.REFUTED if drawn else say.LOST_ANYWAY
    return Reason(phrase.format(draws=draws, card=wording.the_card(card)), (*drawn, card))
