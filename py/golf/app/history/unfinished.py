"""What is waiting to be played: friends' boards, rounds and games."""

from datetime import date

from golf.app import phrases as say
from golf.app.kernel import wording
from golf.app.kernel.commands import Do
from golf.app.kernel.markup import Markup, icon_button, item, tag
from golf.app.kernel.session import Session
from golf.app.kernel.sheet import Content, Sheet, titled
from golf.app.model.board import Board
from golf.app.model.friends import Friends
from golf.app.model.hand import Hand, Hole
from golf.app.model.people import ME
from golf.app.model.round import Round
from golf.app.records.records import Records
from golf.app.standings.places import names
from golf.app.standings.tables import board_name
from golf.app.tour.match import hole_name
from golf.app.ways import way_of


class Unfinished(Sheet):
    def content(self, session: Session) -> Content:
        records = session.records
        items = [_row(each, records) for each in waiting(records, session.today)]
        return titled(
            say.UNFINISHED, tag("div.items", items) if items else tag("p", say.NO_UNFINISHED)
        )


def waiting(records: Records, today: date) -> list[Board | Round | Hand]:
    """Boards first, and then the rest, latest first.

    Each thing is there once: a board stands for its game or round, and a round for its hole.
    """
    friends, on_table = records.friends, records.venue_of(records.table)
    hidden = friends.hidden()
    boards = [
        board
        for board in friends.boards
        if ME not in board.finishes and board.finishes.keys() - hidden and not board.dismissed
        if (board.daily or today) >= today
    ]
    listed = {board.venue for board in boards}
    rounds = [each for each in records.rounds if not each.complete]
    holes = {Hole(each.id, len(each.scores) + 1) for each in rounds} - {records.table.hole}
    played = records.round_of(records.table)
    rest: list[Round | Hand] = [r for r in rounds if r is not played and r.venue not in listed]
    for hand in records.unfinished:
        if hand.hole in holes:
            holes.remove(hand.hole)
        elif hand.venue not in listed:
            rest.append(hand)
    rest.sort(key=lambda each: each.stamp, reverse=True)
    return [*(board for board in boards if board.venue != on_table), *rest]


def _row(thing: Board | Round | Hand, records: Records) -> Markup:
    if isinstance(thing, Board):
        return _board(thing, records.friends)
    return _round(thing) if isinstance(thing, Round) else _game(thing, records)


def _board(board: Board, friends: Friends) -> Markup:
    who = wording.listed(sorted(names(friends, friends.others_on(board)).values()))
    title = say.AGAINST.format(name=who)
    dismiss = icon_button("close", say.DISMISS.format(name=title), Do.DISMISS_BOARD(board.venue))
    return tag("div.item-row", item(title, board_name(board), Do.OPEN_BOARD(board.venue)), dismiss)


def _round(played: Round) -> Markup:
    hole = len(played.scores) + 1
    name = say.HOLE_OF_COURSE.format(hole=hole, course=played.course)
    standing = wording.against_par(played.to_par)
    if played.stage:
        name, standing = hole_name(played, hole), say.TOUR
    state = say.GIVEN_UP if played.given_up else None
    about = wording.dotted(state, wording.rules_name(played.rules), standing)
    return item(name, about, Do.RESUME_ROUND(played.key))


def _game(hand: Hand, records: Records) -> Markup:
    about = wording.dotted(
        say.GIVEN_UP if hand.given_up else None,
        wording.rules_name(hand.game.rules),
        say.CARDS_LEFT(hand.game.position.cards_left),
    )
    return item(way_of(records, hand).heading().name, about, Do.RESUME(hand.key))
