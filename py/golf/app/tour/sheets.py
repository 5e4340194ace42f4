"""The Tour's map, and each course's page."""

from golf.app import phrases as say
from golf.app.kernel import wording
from golf.app.kernel.commands import keeps_dialog
from golf.app.kernel.markup import Markup, button, buttons, rule_tabs, tag
from golf.app.kernel.session import Content, Session, Sheet, call
from golf.app.kernel.sheet import open_sheet, titled
from golf.app.model.tour import COURSES, GOLD, HOLES, SILVER, Tour
from golf.app.table.choosers import choosing
from golf.app.tour.pictures import HoleOnCard, Stop, course_card, tour_map
from golf.app.tour.play import play_hole
from golf.app.tour.state import TourHole


@keeps_dialog
def open_map(session: Session) -> None:
    open_sheet(session, MapSheet())


@keeps_dialog
def open_course(session: Session, course: int) -> None:
    open_sheet(session, CourseSheet(course))


class MapSheet(Sheet):
    def content(self, session: Session) -> Content:
        tour, recommended = session.records.tour, session.records.tour.next_course()
        return titled(
            say.TOUR,
            tour_map([_stop(tour, course, course == recommended) for course in COURSES]),
            buttons(_play_button(session, recommended)),
            rule_tabs(session.chosen_rules, lambda each: choosing("rules", each.name)),
        )


class CourseSheet(Sheet):
    def __init__(self, course: int) -> None:
        self.course = course

    def content(self, session: Session) -> Content:
        course, upcoming = self.course, _upcoming_hole(session, self.course)
        holes = [
            HoleOnCard(
                number,
                stars,
                number == upcoming.number,
                wording.dotted(say.HOLE_NUMBER.format(hole=number), say.STARS(stars)),
                call(play_hole, TourHole(course, number)),
            )
            for number, stars in enumerate(session.records.tour.stars_on(course), 1)
        ]
        return titled(
            say.COURSE_NAMES[course - 1],
            course_card(course, say.GREETINGS[course - 1], holes),
            buttons(_play_button(session, course), button("button", say.MAP, call(open_map))),
            tag("p.note", say.ABOUT_PRIZES.format(silver=SILVER, gold=GOLD)),
        )


def _stop(tour: Tour, course: int, is_next: bool) -> Stop:
    name, stars = say.COURSE_NAMES[course - 1], sum(tour.stars_on(course))
    won, metal = tour.holes_won(course), tour.trophy(course)
    progress = say.COURSE_PROGRESS.format(won=won, holes=len(HOLES), stars=stars)
    label = wording.dotted(name, progress, say.TROPHIES[metal] if metal else None)
    return Stop(name, stars, won, metal, is_next, label, call(open_course, course))


def _upcoming_hole(session: Session, course: int) -> TourHole:
    """Return the hole that is in play on this course, or else its next one."""
    hole = session.hand.played_for
    if isinstance(hole, TourHole) and hole.course == course and not session.hand.over:
        return hole
    return TourHole(course, session.records.tour.next_hole(course))


def _play_button(session: Session, course: int) -> Markup:
    hole = _upcoming_hole(session, course)
    return button("button.primary", say.PLAY_HOLE.format(hole=hole.number), call(play_hole, hole))
