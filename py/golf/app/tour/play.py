"""Putting a hole of the Tour on the table."""

from dataclasses import replace

from golf.analysis.graded import course_deals
from golf.app.kernel.session import Session
from golf.app.model.hand import Hand
from golf.app.model.kinds import Kind
from golf.app.model.tour import list_name
from golf.app.table.deals import asked_for, in_hand, switch
from golf.app.tour.state import TourHole


def play_tour(session: Session) -> None:
    play_course(session, session.records.tour.next_course())


def play_course(session: Session, course: int) -> None:
    play_hole(session, TourHole(course, session.records.tour.next_hole(course)))


def play_hole(session: Session, hole: TourHole) -> None:
    """Go on with the game that was left at this hole, or else deal one."""

    def is_waiting(hand: Hand) -> bool:
        is_here = hand.played_for == hole and hand.game.rules == session.chosen_rules
        return is_here and not hand.given_up and hand.fewest_logged is None

    switch(session, in_hand(session, is_waiting) or fresh_hand(session, hole))


def fresh_hand(session: Session, hole: TourHole) -> Hand:
    """Deal the course's next cards. Those that were only looked at, and then left, come again."""
    rules, tour = session.chosen_rules, session.records.tour
    deals, name = course_deals(hole.course, rules), list_name(hole.course, rules)
    place = tour.dealt.get(name, 0)
    last = deals[place % len(deals)]
    is_passed_over = session.hand.played_for == hole and session.hand.game.deal == last
    if is_passed_over or session.save.has_played(last):
        place += 1
        session.keep(
            replace(session.records, tour=tour._replace(dealt={**tour.dealt, name: place}))
        )
    hand = asked_for(session, deals[place % len(deals)], rules)
    return replace(hand, kind=Kind.TOUR, played_for=hole)
