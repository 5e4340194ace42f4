"""The history: every game and round, by date, a page at a time."""

from dataclasses import dataclass
from datetime import date
from itertools import groupby

from golf.analysis.work import Work
from golf.app import phrases as say
from golf.app.daily.way import game_name
from golf.app.history.scorecard import round_again, round_name
from golf.app.kernel import wording
from golf.app.kernel.commands import Command, Do, Open
from golf.app.kernel.markup import (
    Markup,
    button,
    buttons,
    captioned,
    icon,
    icon_button,
    item,
    joined,
    tag,
)
from golf.app.kernel.session import Session
from golf.app.kernel.sheet import Content, Sheet, open_when_ready, titled
from golf.app.model.friends import finish_of
from golf.app.model.log import Entry, games
from golf.app.model.people import ME
from golf.app.model.result import Result
from golf.app.model.round import Round
from golf.app.records.records import Records
from golf.app.rounds.match import opponent_match
from golf.app.standings.places import everyone_on, places
from golf.app.standings.tables import who_leads
from golf.engine.game import Game
from golf.engine.rules import Rules

PER_PAGE = 50

Holes = dict[tuple[Rules, int], tuple[int, int]]
"""The hole and the course of each deal that has been part of a round."""


def open_history(session: Session, page: int = 0) -> Work[None]:
    return open_when_ready(session, say.HISTORY, lambda: _history(session, page))


def _history(session: Session, page: int) -> Work[Sheet]:
    log = yield from session.keeper.read_log()
    rows: list[Entry] = [*games(log), *(each for each in log if isinstance(each, Round))]
    yield
    rows.sort(key=lambda row: row.stamp)
    last_page = max(0, len(rows) - 1) // PER_PAGE
    page = min(page, last_page)
    rounds = (each for each in (*rows, *session.records.rounds) if isinstance(each, Round))
    holes = {
        (each.rules, each.game(hole).deal): (hole, each.course)
        for each in rounds
        for hole in range(1, each.holes + 1)
        if each.course
    }
    return History(rows[::-1][page * PER_PAGE :][:PER_PAGE], page, page < last_page, holes)


@dataclass(frozen=True)
class History(Sheet):
    rows: list[Entry]
    """Latest first."""
    page: int
    has_earlier: bool
    holes: Holes

    @property
    def view(self) -> object:
        return History, self.page

    def content(self, session: Session) -> Content:
        if not self.rows:
            return titled(say.HISTORY, tag("p", say.NO_HISTORY))
        clock = session.clock
        days = groupby(
            self.rows, lambda row: clock.date_at(min(row.stamp - row.ahead, clock.now()))
        )
        turns = [
            button("button", say.LATER_GAMES, Open.HISTORY(self.page - 1)) if self.page else None,
            button("button", say.EARLIER_GAMES, Open.HISTORY(self.page + 1))
            if self.has_earlier
            else None,
        ]
        return titled(
            say.HISTORY,
            (_day(day, list(rows), session.records, self.holes) for day, rows in days),
            buttons(turns) if any(turns) else None,
        )


def _day(day: date, rows: list[Entry], records: Records, holes: Holes) -> Markup:
    items = (
        _round(row, records) if isinstance(row, Round) else _game(row, records, holes)
        for row in rows
    )
    listed = (tag("li.item-row", each) for each in items)
    return joined(tag("h3", wording.full_date(day)), tag("ul.history", listed))


def _game(result: Result, records: Records, holes: Holes) -> Markup:
    name = game_name(result.deal, result.daily)
    if place := holes.get((result.rules, result.deal)):
        name = say.HOLE_OF_COURSE.format(hole=place[0], course=place[1])
    time = wording.time(result.seconds) if result.seconds and result.ended else None
    opens: Command | None = None
    title, play = say.GIVEN_UP, None
    if result.ended:
        title = f"{wording.score(result.strokes, result.spare or 0)} {'★' * result.stars}".strip()
        play = _against_friends(result, records)
        opens = Do.REVIEW(result.game) if result.moves else None
    elif hand := next((each for each in records.hands if each.id == result.id), None):
        opens, play = Do.RESUME(hand.key), say.GO_BACK_TO_IT
    about = wording.dotted(
        name, wording.rules_name(result.rules), time, play, wording.help_taken(result.marks)
    )
    start = Game(result.deal, result.rules)
    again = Do.DAILY_AGAIN(result.daily, start) if result.daily else Do.PLAY_AGAIN(start)
    return _with_again(title, about, opens, again, name)


def _round(played: Round, records: Records) -> Markup:
    name, rules = round_name(played), wording.rules_name(played.rules)
    title = say.A_ROUND.format(standing=wording.against_par(played.to_par))
    match = opponent_match(played).removesuffix(say.FULL_STOP)
    about = wording.dotted(name, rules, _against_friends(played, records) or match)
    opens = Open.SCORECARD(played.key) if played.scores else None
    return _with_again(title, about, opens, round_again(played), name)


def _against_friends(entry: Entry, records: Records) -> str | None:
    """If this is the finish that stands on a board."""
    friends, finish = records.friends, finish_of(entry)
    board = friends.board(entry.venue)
    if not (board and finish and ME in board.finishes and friends.others_on(board)):
        return None
    if board.finishes[ME].games != finish.games:
        return None
    return who_leads(friends, board, places(friends, board, everyone_on(friends, board)))


def _with_again(title: str, about: str, opens: Command | None, again: Command, name: str) -> Markup:
    face = (
        item(title, about, opens, icon("later"))
        if opens
        else tag("p.item", captioned(title, about))
    )
    return joined(face, icon_button("reset", say.PLAY_AGAIN.format(game=name), again))
