"""A hole of the Tour, as a mode."""

from dataclasses import replace
from datetime import date

from golf.analysis import graded
from golf.analysis.work import Work
from golf.app import phrases as say
from golf.app.kernel import wording
from golf.app.kernel.commands import keeps_dialog
from golf.app.kernel.jobs import Job
from golf.app.kernel.mode import Ending, Heading, MenuTile, Mode
from golf.app.kernel.scene import Place, Rival
from golf.app.kernel.screen import Message
from golf.app.kernel.session import Session, call
from golf.app.model.contest import left_at_last_draw, score_of
from golf.app.model.hand import GoodNews, Hand
from golf.app.model.log import Log
from golf.app.model.tour import COURSES
from golf.app.model.typed import parse_tour_course
from golf.app.plural import whole
from golf.app.table.links import Query
from golf.app.tour.play import fresh_hand, play_course
from golf.app.tour.state import TourHole
from golf.engine.game import Game
from golf.engine.rules import Rules


class TourMode(Mode[TourHole]):
    saved_as = link_name = "tour"
    value_type = TourHole
    has_own_deals = True

    @property
    def opponent(self) -> str:
        return graded.COURSES[self.played_for.course - 1].opponent

    def name(self) -> str:
        course = say.COURSE_NAMES[self.played_for.course - 1]
        return say.HOLE_OF_COURSE.format(course=course, hole=self.played_for.number)

    def heading(self, hand: Hand, plain: Heading) -> Heading:
        course = self.played_for.course
        terms = wording.dotted(self.name(), wording.unusual_terms(hand))
        is_new_here = self.records.settings.taught and not self.records.tour.holes_won(course)
        greeting = say.GREETINGS[course - 1] if is_new_here and not hand.moved else ""
        return Heading(plain.title, terms, call(open_map), greeting)

    def place(self) -> Place:
        return Place(self.played_for.course, self.played_for.number)

    def rival(self, session: Session) -> Rival | None:
        theirs = session.screen.shown.opponents_game
        if not (theirs and theirs.is_same_deal(self.game)):
            return None
        left = left_at_last_draw(theirs.moves, self.game)
        return Rival(say.OPPONENTS[self.opponent], left, portrait=self.played_for.course)

    def think_ahead(self, session: Session) -> Work[None]:
        session.screen.show_opponent((yield from self._opponents_game()))

    def fresh_hand(self, session: Session) -> Hand:
        return fresh_hand(session, self.played_for)

    def ending(self, hand: Hand, plain: Ending, today: date) -> Ending:
        from golf.app.tour.ending import hole_ending  # spares the start

        return hole_ending(self.records.tour, self.played_for, hand, plain, call(open_map))

    def good_news(self, log: Log) -> Work[tuple[GoodNews, int] | None]:
        theirs = yield from self._opponents_game()
        is_beaten = score_of(self.game.moves) < score_of(theirs.moves)
        return (GoodNews.OPPONENT, 0) if is_beaten else None

    def links(self) -> dict[str, str | None]:
        is_in_play = self.game.position.legal_moves
        return super().links() | ({f"?tour={self.played_for.course}": None} if is_in_play else {})

    def after_ending(self, session: Session) -> None:
        from golf.app.tour.prizes import award_prize  # spares the start

        hole, before = self.played_for, session.records.tour
        after = before.scoring(hole.course, hole.number, session.hand.result(0).stars)
        session.keep(replace(session.records, tour=after))
        award_prize(session, hole.course, before)

    @staticmethod
    def follow(session: Session, query: Query, rules: Rules | None) -> Job:
        course, hand = parse_tour_course(query["tour"]), session.hand
        if rules:
            session.keep_setting("rules", rules.name)
        is_here = isinstance(hand.played_for, TourHole) and hand.played_for.course == course
        if hand.over or not (is_here and rules in (None, hand.game.rules)):
            play_course(session, course)
        return None

    @staticmethod
    def menu_tile(session: Session) -> MenuTile:
        tour = session.records.tour
        stars = sum(sum(tour.stars_on(course)) for course in COURSES)
        name = say.COURSE_NAMES[tour.next_course() - 1]
        progress = wording.dotted(name, f"{whole(stars)}\xa0★" if stars else None)
        return MenuTile("tour", say.TOUR, progress, call(open_map), is_door=True)

    def _opponents_game(self) -> Work[Game]:
        from golf.app.coach.memory import opponent_game  # spares the start

        return opponent_game(self.opponent, self.game)


def offer_tour(session: Session) -> Message | None:
    """Return the line that tells a player of plain Golf about the Tour. It is given only once."""
    records, is_on_it = session.records, isinstance(session.hand.played_for, TourHole)
    if is_on_it or records.tour.stars or records.settings.tour_offered:
        return None
    session.keep_setting("tour_offered", True)
    return Message(say.TOUR_OFFER, say.TRY_IT, call(open_map))


@keeps_dialog
def open_map(session: Session) -> None:
    from golf.app.tour import sheets  # spares the start

    sheets.open_map(session)
