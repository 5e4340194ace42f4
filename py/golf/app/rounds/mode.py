"""A hole of a round, as a mode. Without its round, a hole is played as a single deal."""

from datetime import date

from golf.analysis.work import Work
from golf.app import phrases as say
from golf.app.kernel import wording
from golf.app.kernel.commands import Step, keeps_dialog
from golf.app.kernel.jobs import Job
from golf.app.kernel.mode import Ending, Heading, MenuTile, Mode
from golf.app.kernel.screen import Cue
from golf.app.kernel.session import Session, call
from golf.app.model.contest import Contest
from golf.app.model.dealing import HOLES
from golf.app.model.hand import GoodNews, Hand
from golf.app.model.log import Log
from golf.app.model.round import Round
from golf.app.plural import whole
from golf.app.rounds.play import linked_round, play_round, resume_round
from golf.app.rounds.state import RoundHole, next_hole_of, round_on_table, with_hole_scored
from golf.app.table.links import Query
from golf.engine.rules import Rules


class RoundMode(Mode[RoundHole]):
    saved_as, link_name = "hole", "course"
    value_type = RoundHole

    @property
    def round(self) -> Round | None:
        return self.played_for.round_in(self.records)

    def name(self) -> str:
        hole = self.played_for
        if not hole.round_number:
            return super().name()
        return say.HOLE_OF_ROUND.format(hole=hole.number, number=hole.round_number)

    def heading(self, hand: Hand, plain: Heading) -> Heading:
        if (played := self.round) is None:
            return plain
        number, rules = self.played_for.number, wording.rules_name(played.rules)
        terms = wording.dotted(
            say.PAR_IS.format(par=played.pars[number - 1]),
            wording.against_par(played.to_par) if played.scores else rules,
            say.NO_UNDO if hand.no_undo else None,
        )
        title = say.HOLE_OF.format(hole=number, holes=played.holes)
        return Heading(title, terms, call(open_scorecard, played.key), self._line(hand, played))

    def ending(self, hand: Hand, plain: Ending, today: date) -> Ending:
        if (played := self.round) is None:
            return plain
        scorecard = Step(say.SCORECARD, call(open_scorecard, played.key))
        if played.complete:
            return plain._replace(
                title=wording.capitalised(wording.against_par(played.to_par)),
                detail=_handicap_line(hand),
                onward=scorecard,
                before=(),
                triumph=played.to_par < 0,
            )
        return plain._replace(
            title=plain.title if self.game.position.cards_left else say.CLEARED,
            detail=wording.round_so_far(played),
            onward=Step(say.NEXT_HOLE, call(resume_round, played.key)),
            before=(),
            after=(scorecard,),
        )

    def good_news(self, log: Log) -> Work[tuple[GoodNews, int] | None]:
        from golf.app.model.statistics import best_rounds  # spares the start

        yield
        played = self.round
        if not (played and played.complete and best_rounds([played])):
            return None
        earlier = best_rounds([each for each in log if each.id != played.id])
        is_best = played.to_par < earlier.get(played.holes, played.to_par)
        return (GoodNews.ROUND, played.to_par) if is_best else None

    def shows_handicap(self) -> bool:
        return bool(self.round and self.round.complete)

    def has_more_to_play(self) -> bool:
        return bool(self.round and not self.round.complete)

    def contest(self) -> Contest:
        return (self.round and self.round.contest) or super().contest()

    def links(self) -> dict[str, str | None]:
        has_all_holes = self.round and self.round.holes == HOLES
        link = {f"?course={self.played_for.round_number}": None} if has_all_holes else {}
        return super().links() | link

    def after_ending(self, session: Session) -> None:
        """Only a hole's first ending is scored."""
        played = self.round
        if played and next_hole_of(played) == self.played_for:
            now = session.clock.now()
            session.keep(with_hole_scored(session.records, played, session.hand, now))
            if (after := round_on_table(session.records)) and after.complete and after.to_par < 0:
                session.screen.speak("", Cue.TRIUMPH)

    @staticmethod
    def follow(session: Session, query: Query, rules: Rules | None) -> Job:
        contest = linked_round(query, rules or session.chosen_rules)
        played = round_on_table(session.records)
        if played and played.contest == contest._replace(rules=rules or played.rules):
            return None
        return play_round(session, contest, in_any_rules=rules is None)

    @staticmethod
    def menu_tile(session: Session) -> MenuTile:
        return MenuTile("flag", say.ROUNDS, say.THREE_OR_NINE, call(open_rounds))

    def _line(self, hand: Hand, played: Round) -> str:
        if hand.over:
            return ""
        if self.played_for.number == len(played.scores):
            return say.SCORECARD_KEEPS.format(n=whole(played.scores[-1].strokes))
        return "" if hand.game.moves or played.scores else say.ABOUT_ROUNDS


def _handicap_line(hand: Hand) -> str:
    if hand.notes.handicap is not None:
        return say.YOUR_HANDICAP.format(n=hand.notes.handicap)
    return say.NO_HANDICAP if hand.fully_noted else ""


@keeps_dialog
def open_rounds(session: Session) -> None:
    from golf.app.rounds import setup  # spares the start

    setup.open_rounds(session)


@keeps_dialog
def open_scorecard(session: Session, key: str) -> None:
    from golf.app.rounds import scorecard  # spares the start

    scorecard.open_scorecard(session, key)
