"""A hole of a round, as a way to play."""

from datetime import date

from golf.app import phrases as say
from golf.app.kernel import wording
from golf.app.kernel.commands import Do, Open
from golf.app.kernel.jobs import Job
from golf.app.kernel.session import Session
from golf.app.kernel.way import Ending, Heading, Links, Step, Way
from golf.app.model.dealing import HOLES
from golf.app.model.round import Round
from golf.app.model.venue import Scoring
from golf.app.plural import whole
from golf.app.rounds.links import linked_course
from golf.app.rounds.match import head_start, opponent_match, so_far
from golf.app.rounds.play import play_course
from golf.app.table.links import Query
from golf.engine.rules import Rules


class RoundHole(Way):
    @property
    def played(self) -> Round:
        played = self.records.round_of(self.hand)
        assert played
        return played

    @property
    def number(self) -> int:
        assert self.hand.hole
        return self.hand.hole.number

    def heading(self) -> Heading:
        played, number = self.played, self.number
        par = say.PAR_IS.format(par=played.pars[number - 1])
        return Heading(
            say.HOLE_OF_COURSE.format(hole=number, course=played.course),
            say.HOLE_OF.format(hole=number, holes=played.holes),
            wording.dotted(par, self.state(), say.NO_UNDO if self.hand.no_undo else None),
            Open.SCORECARD,
            "" if self.hand.over else self._line(),
        )

    def state(self) -> str:
        """How the round stands, in a few words."""
        played = self.played
        if played.takes_handicap:
            rules = wording.rules_name(played.rules)
            return wording.against_par(played.to_par) if played.scores else rules
        name, lead = wording.character(played.opponent).within, played.lead
        if lead is None or not played.scores:
            return say.AGAINST.format(name=name)
        phrase = say.AHEAD_OF if lead > 0 else say.BEHIND if lead else say.LEVEL_WITH
        return phrase.format(name=name, n=abs(lead))

    def ending(self, today: date) -> Ending:
        ending, played = super().ending(today), self.played
        title = ending.title if self.hand.game.position.cards_left else say.CLEARED
        standing = wording.against_par(played.to_par)
        detail = so_far(played)
        if played.complete:
            title = opponent_match(played).removesuffix(say.FULL_STOP) or say.ROUND_OVER
            given = say.HEAD_START(played.head_start) if played.head_start else ""
            detail = f"{wording.sentence(wording.capitalised(standing))} {given}".strip()
        elif not played.takes_handicap:
            detail = opponent_match(played)
        return ending._replace(
            title=title,
            detail=detail,
            news="" if played.complete and played.head_start else ending.news,
            before=(),
            after=ending.after if played.complete else (Step(say.SCORECARD, Open.SCORECARD),),
            triumph=played.won,
        )

    def next_step(self) -> Step:
        if self.played.complete:
            return Step(say.SCORECARD, Open.SCORECARD)
        return Step(say.NEXT_HOLE, Do.NEXT_HOLE)

    def links(self) -> Links:
        links, played = super().links(), self.played
        if (played.holes, played.scoring) == (HOLES, Scoring.STANDARD):
            return links._replace(resuming=links.resuming | {f"?course={played.course}": None})
        return links

    @staticmethod
    def follow(session: Session, query: Query, rules: Rules | None) -> Job:
        venue = linked_course(query, rules or session.chosen_rules)
        played = session.records.round_of(session.hand)
        if played and played.venue == venue._replace(rules=rules or played.rules):
            return None
        return play_course(session, venue, in_any_rules=rules is None)

    def _line(self) -> str:
        played = self.played
        if self.number == len(played.scores):
            return say.SCORECARD_KEEPS.format(n=whole(played.scores[-1].strokes))
        if self.hand.game.moves or played.scores:
            return ""
        return f"{say.ABOUT_SCORING[played.scoring]} {head_start(played)}".strip()
