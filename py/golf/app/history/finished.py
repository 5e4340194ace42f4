"""The history: every game, round and head-to-head, by date, a page at a time."""

from dataclasses import dataclass
from datetime import date
from itertools import groupby

from golf.analysis.work import Work
from golf.app import phrases as say
from golf.app.daily.way import game_name
from golf.app.history.scorecard import round_again, round_name
from golf.app.history.unfinished import venue_name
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
from golf.app.model.challenge import Challenge
from golf.app.model.log import Entry, with_second_goes
from golf.app.model.result import Result
from golf.app.model.round import Round
from golf.app.records.records import Records
from golf.app.rounds.match import opponent_match, rival_match, standing
from golf.app.tour.match import outcome
from golf.engine.game import Game

PER_PAGE = 50

Row = Entry | Challenge


def open_history(session: Session, page: int = 0) -> Work[None]:
    return open_when_ready(session, say.HISTORY, lambda: _history(session, page))


def _history(session: Session, page: int) -> Work[Sheet]:
    log = yield from session.keeper.read_log()
    rows: list[Row] = list(with_second_goes(log))
    yield
    # A round's own row has its match.
    in_rounds = {(each.attempt, each.rival) for each in log if isinstance(each, Round)}
    matches = (each for each in session.records.challenges if each.lead is not None)
    rows += (each for each in matches if (each.own, each.rival) not in in_rounds)
    rows.sort(key=lambda row: row.stamp)
    last_page = max(0, len(rows) - 1) // PER_PAGE
    page = min(page, last_page)
    return History(rows[::-1][page * PER_PAGE :][:PER_PAGE], page, page < last_page)


@dataclass(frozen=True)
class History(Sheet):
    rows: list[Row]
    """Latest first."""
    page: int
    has_earlier: bool

    @property
    def view(self) -> object:
        return History, self.page

    def content(self, session: Session) -> Content:
        if not self.rows:
            return titled(say.HISTORY, tag("p", say.NO_HISTORY))
        clock = session.clock
        # A stamp lies ahead if the device's clock once did.
        days = groupby(self.rows, lambda row: clock.date_at(min(row.stamp, clock.now())))
        turns = [
            button("button", say.LATER_GAMES, Open.HISTORY(self.page - 1)) if self.page else None,
            button("button", say.EARLIER_GAMES, Open.HISTORY(self.page + 1))
            if self.has_earlier
            else None,
        ]
        return titled(
            say.HISTORY,
            (_day(day, list(rows), session.records) for day, rows in days),
            buttons(turns) if any(turns) else None,
        )


def _day(day: date, rows: list[Row], records: Records) -> Markup:
    items = (tag("li.item-row", _row(row, records)) for row in rows)
    return joined(tag("h3", wording.full_date(day)), tag("ul.history", items))


def _row(row: Row, records: Records) -> Markup:
    if isinstance(row, Challenge):
        return _match(row)
    return _round(row) if isinstance(row, Round) else _game(row, records)


def _game(result: Result, records: Records) -> Markup:
    name = game_name(result.deal, result.daily)
    opens: Command | None = None
    title, play = say.GIVEN_UP, None
    if result.ended:
        title, play = wording.score(result.strokes), _play(result)
        opens = Do.REVIEW(result.game) if result.moves else None
    elif hand := next((each for each in records.hands if each.id == result.id), None):
        opens, play = Do.RESUME(hand.key), say.GO_BACK_TO_IT
    about = wording.dotted(
        name, wording.rules_name(result.rules), play, wording.help_taken(result.marks)
    )
    start = Game(result.deal, result.rules)
    again = Do.DAILY_AGAIN(result.daily, start) if result.daily else Do.PLAY_AGAIN(start)
    return _with_again(title, about, opens, again, name)


def _play(result: Result) -> str | None:
    if (grade := result.grade) is None:
        return None
    if grade.is_costly or grade.slips is None:
        return say.LOST_BY_CHOICE.format(strokes=wording.tenths(grade.lost))
    return say.SLIPS(grade.slips) if grade.slips else say.WELL_PLAYED


def _round(played: Round) -> Markup:
    name, rules = round_name(played), wording.rules_name(played.rules)
    title = say.A_ROUND.format(standing=wording.against_par(played.to_par))
    match = None if played.takes_handicap else opponent_match(played)
    if played.stage:
        title, match = outcome(played), None
    about = wording.dotted(
        name, rules, wording.help_taken(played.marks), match, rival_match(played)
    )
    opens = Open.SCORECARD(played.key) if played.scores else None
    return _with_again(title, about, opens, round_again(played), name)


def _match(challenge: Challenge) -> Markup:
    assert challenge.rival and challenge.own
    title = standing(challenge.lead or 0, challenge.rival.name or say.A_FRIEND_WITHIN, final=True)
    about = wording.dotted(
        venue_name(challenge),
        wording.rules_name(challenge.venue.rules),
        wording.help_taken(challenge.own.marks),
    )
    return item(title, about, Do.OPEN_CHALLENGE(challenge.key), icon("later"))


def _with_again(title: str, about: str, opens: Command | None, again: Command, name: str) -> Markup:
    face = (
        item(title, about, opens, icon("later"))
        if opens
        else tag("p.item", captioned(title, about))
    )
    return joined(face, icon_button("reset", say.PLAY_AGAIN.format(game=name), again))
