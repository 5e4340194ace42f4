"""A hole of a Tour match, as a way to play. It is a round's hole, on which par doesn't count."""

from datetime import date

from golf.app import phrases as say
from golf.app.kernel import wording
from golf.app.kernel.commands import Open
from golf.app.kernel.session import Session
from golf.app.kernel.way import Door, Ending, Heading, Step
from golf.app.rounds.way import RoundHole
from golf.app.tour.match import hole_name, on_the_tee, way_on, wins_the_tour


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
        ending, played = self.beneath.ending(today), self.played
        ending = ending._replace(news="", after=(Step(say.SCORECARD, Open.SCORECARD),))
        if wins_the_tour(played):
            puzzles = Step(say.PUZZLES, Open.PUZZLES)
            return ending._replace(title=say.TOUR_WON, detail="", before=(puzzles,), after=())
        return ending._replace(detail="") if played.complete else ending

    def next_step(self) -> Step:
        return way_on(self.played) if self.played.complete else super().next_step()

    @staticmethod
    def door(session: Session) -> Door:
        return Door("flag", say.ROUNDS_AND_TOUR, say.AGAINST_THE_GAME, Open.MATCHES)
