"""The history: every game, round and head-to-head, by date, a page at a time."""

from dataclasses import dataclass
from datetime import date
from itertools import groupby

from golf.analysis.work import Work
from golf.app import phrases as say
from golf.app.kernel import wording
from golf.app.kernel.commands import (
    Command,
    OpenChallenge,
    PlayAgain,
    Resume,
    ReviewGame,
    ShowHistory,
    ShowRound,
)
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
from golf.app.kernel.sheet import Sheet, open_when_ready
from golf.app.model.challenge import Challenge
from golf.app.model.log import with_second_goes
from golf.app.model.records import Entry, Records
from golf.app.model.result import Result
from golf.app.model.round import Round
from golf.app.rounds.scorecard import play_again
from golf.app.table.match import opponent_match, rival_match, standing
from golf.app.table.stages import outcome

PER_PAGE = 50

Row = Entry | Challenge


def open_history(session: Session, page: int = 0) -> Work[None]:
    return open_when_ready(session, History.title, lambda: _history(session, page))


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
    title = say.HISTORY
    rows: list[Row]
    """Latest first."""
    page: int
    has_earlier: bool

    @property
    def view(self) -> object:
        return History, self.page

    def body(self, session: Session) -> Markup:
        if not self.rows:
            return tag("p", say.NO_HISTORY)
        clock = session.clock
        # A stamp lies ahead if the device's clock once did.
        days = groupby(self.rows, lambda row: clock.date_at(min(row.stamp, clock.now())))
        turns = [
            button("button", say.LATER_GAMES, ShowHistory(self.page - 1)) if self.page else None,
            button("button", say.EARLIER_GAMES, ShowHistory(self.page + 1))
            if self.has_earlier
            else None,
        ]
        return joined(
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
    name = say.DEAL_NUMBER.format(deal=result.deal)
    if result.daily:
        name = say.DAILY_OF.format(day=wording.day_name(result.daily))
    opens: Command | None = None
    title, play = say.GIVEN_UP, None
    if result.ended:
        title, play = wording.score(result.strokes), _play(result)
        opens = ReviewGame(result.deal, result.rules, result.moves) if result.moves else None
    elif hand := next((each for each in records.hands if each.id == result.id), None):
        opens, play = Resume(hand.path), say.GO_BACK_TO_IT
    about = wording.dotted(
        name, wording.rules_name(result.rules), play, wording.help_taken(result.marks)
    )
    again = PlayAgain(result.rules, result.deal, result.daily)
    return _with_again(title, about, opens, again, name)


def _play(result: Result) -> str | None:
    if (grade := result.grade) is None:
        return None
    if grade.is_costly or grade.slips is None:
        return say.LOST_BY_CHOICE.format(strokes=wording.tenths(grade.lost))
    return say.SLIPS(grade.slips) if grade.slips else say.WELL_PLAYED


def _round(played: Round) -> Markup:
    name, rules = wording.round_name(played), wording.rules_name(played.rules)
    title = say.A_ROUND.format(standing=wording.against_par(played.to_par))
    match = None if played.takes_handicap else opponent_match(played)
    if played.stage:
        title, match = outcome(played), None
    about = wording.dotted(
        name, rules, wording.help_taken(played.marks), match, rival_match(played)
    )
    opens = ShowRound(played.path) if played.scores else None
    return _with_again(title, about, opens, play_again(played), name)


def _match(challenge: Challenge) -> Markup:
    assert challenge.rival and challenge.own
    title = standing(challenge.lead or 0, challenge.rival.name or say.A_FRIEND_WITHIN, final=True)
    about = wording.dotted(
        wording.venue_name(challenge),
        wording.rules_name(challenge.venue.rules),
        wording.help_taken(challenge.own.marks),
    )
    return item(title, about, OpenChallenge(challenge.key), icon("later"))


def _with_again(title: str, about: str, opens: Command | None, again: Command, name: str) -> Markup:
    face = (
        item(title, about, opens, icon("later"))
        if opens
        else tag("p.item", captioned(title, about))
    )
    return joined(face, icon_button("reset", say.PLAY_AGAIN.format(game=name), again))
