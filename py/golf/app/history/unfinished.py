"""What is waiting to be played: challenges, rounds and games."""

from golf.app import phrases as say
from golf.app.daily.way import game_name
from golf.app.kernel import wording
from golf.app.kernel.commands import Do
from golf.app.kernel.markup import Markup, icon_button, item, tag
from golf.app.kernel.session import Session
from golf.app.kernel.sheet import Content, Sheet, titled
from golf.app.model.challenge import Challenge
from golf.app.model.hand import Hand
from golf.app.model.round import Round
from golf.app.records.records import Records
from golf.app.rounds.match import course_name
from golf.app.tour.match import hole_name
from golf.app.ways import way_of


class Unfinished(Sheet):
    def content(self, session: Session) -> Content:
        items = unfinished_items(session.records)
        return titled(
            say.UNFINISHED, tag("div.items", items) if items else tag("p", say.NO_UNFINISHED)
        )


def unfinished_items(records: Records) -> list[Markup]:
    """Challenges first, and then the rest, latest first.

    Each thing has one row: a challenge stands for its game or round, and a round for its hole.
    """
    challenges = [each for each in records.challenges if each.waits]

    def is_listed(game: Hand | Round) -> bool:
        return any(each.is_against(game.venue, game.rival) for each in challenges)

    on_table = records.round_of(records.table)
    rounds = [each for each in records.rounds if not each.complete]
    stamped = [
        (each.stamp, _round(each))
        for each in rounds
        if each is not on_table and not is_listed(each)
    ]
    stamped += [
        (hand.stamp, _game(hand, records))
        for hand in records.unfinished
        if not is_listed(hand) and not _is_next_hole(hand, records)
    ]
    waiting = [_challenge(each) for each in challenges if each != records.challenge_in_play]
    return waiting + [row for _, row in sorted(stamped, reverse=True)]


def _is_next_hole(hand: Hand, records: Records) -> bool:
    """Whether this is the game that its round's own row goes on with."""
    its_hole = (each for each in records.hands if each.hole == hand.hole)
    return records.round_of(hand) is not None and hand is next(its_hole)


def _challenge(challenge: Challenge) -> Markup:
    assert challenge.rival
    name = challenge.rival.name
    title = say.CHALLENGE_FROM.format(name=name) if name else say.AGAINST_A_FRIEND
    about = wording.dotted(venue_name(challenge), wording.rules_name(challenge.venue.rules))
    label = say.DISMISS_CHALLENGE.format(challenge=title)
    dismiss = icon_button("close", label, Do.DISMISS_CHALLENGE(challenge.key))
    return tag("div.item-row", item(title, about, Do.OPEN_CHALLENGE(challenge.key)), dismiss)


def venue_name(challenge: Challenge) -> str:
    venue = challenge.venue
    return course_name(venue) if venue.is_course else game_name(venue.number, challenge.daily)


def _round(played: Round) -> Markup:
    hole = len(played.scores) + 1
    name = say.HOLE_OF_COURSE.format(hole=hole, course=played.course)
    standing = wording.against_par(played.to_par)
    if played.stage:
        name, standing = hole_name(played, hole), say.TOUR
    about = wording.dotted(wording.rules_name(played.rules), standing)
    return item(name, about, Do.RESUME_ROUND(played.key))


def _game(hand: Hand, records: Records) -> Markup:
    about = wording.dotted(
        say.GIVEN_UP if hand.given_up else None,
        wording.rules_name(hand.game.rules),
        say.CARDS_LEFT(hand.game.position.cards_left),
    )
    return item(way_of(records, hand).heading().name, about, Do.RESUME(hand.key))
