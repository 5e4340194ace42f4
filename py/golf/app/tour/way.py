"""A hole of a Tour match, as a way to play. It is a round's hole, on which par doesn't count."""

from datetime import date

from golf.app import phrases as say
from golf.app.kernel import wording
from golf.app.kernel.commands import Open
from golf.app.kernel.markup import Markup, tag, tip
from golf.app.kernel.session import Session
from golf.app.kernel.way import Door, Ending, Heading, Step
from golf.app.model.tour import STAGES
from golf.app.rounds.match import opponent_match
from golf.app.rounds.way import RoundHole
from golf.app.table.ending import feats_in_words, how_it_ended
from golf.app.table.verdict import praise
from golf.app.tour.match import (
    hole_name,
    is_decided,
    is_lost,
    on_the_tee,
    outcome,
    way_on,
    what_to_try,
)
from golf.app.tour.standings import stages_won


class TourHole(RoundHole):
    def heading(self) -> Heading:
        heading, hand = self.beneath.heading(), self.hand
        is_on_tee = not hand.game.moves and self.number > len(self.played.scores)
        return heading._replace(
            name=hole_name(self.played, self.number),
            subtitle=wording.dotted(self.state(), say.NO_UNDO if hand.no_undo else None),
            line=on_the_tee(self.played) if is_on_tee else heading.line,
        )

    def ending(self, today: date) -> Ending:
        played = self.played
        title = wording.score(self.hand.game.position.cards_left)
        detail = " ".join(filter(None, (*how_it_ended(self.hand), opponent_match(played))))
        if is_decided(played):
            name = wording.character(played.opponent).within
            title = outcome(played)
            detail = say.MATCH_TOTALS.format(ours=played.strokes, name=name, theirs=played.theirs)
        return self.beneath.ending(today)._replace(
            title=title,
            detail=detail,
            news=feats_in_words(self.hand, played.scoring),
            verdict="",
            tip=self._tip(),
            last_button=Step(say.SCORECARD, Open.SCORECARD),
        )

    def next_step(self) -> Step:
        return way_on(self.played) if self.played.complete else super().next_step()

    def sets_rules(self) -> bool:
        return False

    @staticmethod
    def door(session: Session) -> Door:
        tour = session.records.tour
        return Door("cup", say.TOUR, stages_won(tour), Open.TOUR, inviting=bool(tour.next))

    def _tip(self) -> Markup | None:
        """A course speaks of its own habit and no other."""
        played, debrief = self.played, self.hand.debrief
        habit = STAGES[played.stage].habit
        if is_lost(played):
            return what_to_try(played, debrief.lesson)
        if habit and habit == debrief.kept:
            return tag("p.feat", praise(habit))
        shown = habit or debrief.lesson
        return tip(shown) if shown and not played.complete else None
