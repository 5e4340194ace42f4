"""The history: every game and round, by date, a page at a time."""

from dataclasses import dataclass
from datetime import date
from itertools import groupby

from golf.analysis.work import Work
from golf.app import phrases as say
from golf.app.coach.review import review
from golf.app.friends.words import who_leads
from golf.app.kernel import wording
from golf.app.kernel.commands import Command, keeps_dialog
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
from golf.app.kernel.mode import mode_of
from golf.app.kernel.row import Row
from golf.app.kernel.session import Content, Session, Sheet, call
from golf.app.kernel.sheet import open_when_ready, titled
from golf.app.model.friends import finish_of
from golf.app.model.log import Entry, games
from golf.app.model.people import ME
from golf.app.model.result import Result
from golf.app.model.round import Round
from golf.app.records.records import Records
from golf.app.rounds.rows import with_their_holes
from golf.app.rounds.scorecard import finished_row
from golf.app.table.deals import play_again, resume

PER_PAGE = 50


@keeps_dialog
def open_history(session: Session, page: int = 0) -> None:
    open_when_ready(session, say.HISTORY, lambda: _history(session, page))


def _history(session: Session, page: int) -> Work[Sheet]:
    log = yield from session.save.read_log()
    rounds = [each for each in log if isinstance(each, Round)]
    rows: list[Entry] = [*games(log), *rounds]
    yield
    rows.sort(key=lambda row: row.stamp)
    last_page = max(0, len(rows) - 1) // PER_PAGE
    page = min(page, last_page)
    on_page = rows[::-1][page * PER_PAGE :][:PER_PAGE]
    named = with_their_holes(on_page, (*rounds, *session.records.rounds))
    return History(list(named), page, page < last_page)


@dataclass(frozen=True)
class History(Sheet):
    rows: list[Entry]
    """Latest first."""
    page: int
    has_earlier: bool

    @property
    def identity(self) -> object:
        return History, self.page

    def content(self, session: Session) -> Content:
        if not self.rows:
            return titled(say.HISTORY, tag("p", say.NO_HISTORY))
        clock = session.clock
        days = groupby(
            self.rows, lambda row: clock.date_at(min(row.stamp - row.ahead, clock.now()))
        )
        turns = [
            button("button", say.LATER_GAMES, call(open_history, self.page - 1))
            if self.page
            else None,
            button("button", say.EARLIER_GAMES, call(open_history, self.page + 1))
            if self.has_earlier
            else None,
        ]
        return titled(
            say.HISTORY,
            (_day(day, list(rows), session.records) for day, rows in days),
            buttons(turns) if any(turns) else None,
        )


def _day(day: date, entries: list[Entry], records: Records) -> Markup:
    def row(entry: Entry) -> Row:
        friends = _against_friends(entry, records)
        if isinstance(entry, Round):
            return finished_row(entry, friends)
        return _game(entry, friends, records)

    listed = (tag("li.item-row", _as_markup(row(each))) for each in entries)
    return joined(tag("h3", wording.full_date(day)), tag("ul.history", listed))


def _game(result: Result, friends: str | None, records: Records) -> Row:
    name = mode_of(records, result).name()
    time = wording.time(result.seconds) if result.seconds and result.ended else None
    opens: Command | None = None
    title, remark = say.GIVEN_UP, friends
    if result.ended:
        title = f"{wording.score(result.strokes, result.spare or 0)} {'★' * result.stars}".strip()
        opens = call(review, result.game) if result.moves else None
    elif hand := next((each for each in records.hands if each.id == result.id), None):
        opens, remark = call(resume, hand.key), say.GO_BACK_TO_IT
    about = wording.dotted(
        name, wording.rules_name(result.rules), time, remark, wording.help_taken(result.marks)
    )
    return Row(name, title, about, opens, call(play_again, result))


def _against_friends(entry: Entry, records: Records) -> str | None:
    """Say who leads, if this is the finish that stands on a leaderboard."""
    leaderboard, finish = records.friends.leaderboard(entry.contest), finish_of(entry)
    own = leaderboard and leaderboard.finishes.get(ME)
    if not (leaderboard and own and finish and own.games == finish.games):
        return None
    return who_leads(records.friends.group(leaderboard.group), leaderboard)


def _as_markup(row: Row) -> Markup:
    face = tag("p.item", captioned(row.title, row.about))
    if row.opens:
        face = item(row.title, row.about, row.opens, icon("later"))
    again = row.again and icon_button("reset", say.PLAY_AGAIN.format(game=row.name), row.again)
    return joined(face, again)
