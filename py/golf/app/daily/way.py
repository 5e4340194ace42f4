"""The daily deal, as a way to play."""

from datetime import date

from golf.app import phrases as say
from golf.app.daily.play import daily_rules, play_daily
from golf.app.kernel import wording
from golf.app.kernel.commands import Open
from golf.app.kernel.jobs import Job
from golf.app.kernel.session import Session
from golf.app.kernel.way import Ending, Heading, Links, Way
from golf.app.model.dealing import FIRST_DAILY
from golf.app.model.marks import Mark, Marks
from golf.app.quoting import quoted
from golf.app.table.deals import take_up
from golf.app.table.links import Query
from golf.engine.errors import BadInputError
from golf.engine.rules import Rules

_GRACE = 60 * 60
"""A daily deal opened just before midnight is on time if play begins within this many seconds."""


class Daily(Way):
    @property
    def day(self) -> date:
        assert self.hand.daily
        return self.hand.daily

    def heading(self) -> Heading:
        hand = self.hand
        no_undo = say.NO_UNDO if hand.no_undo else None
        terms = wording.day_name(self.day), wording.rules_name(hand.game.rules), no_undo
        name = game_name(hand.game.deal, self.day)
        return Heading(name, say.DAILY_DEAL, wording.dotted(*terms), Open.CALENDAR)

    def ending(self, today: date) -> Ending:
        ending, dailies = super().ending(today), self.records.dailies
        streak = dailies.streak(today) if dailies.has(self.day) else 0
        is_first_win = ending.news == say.FIRST_WIN
        news = say.DAYS_IN_A_ROW(streak) if streak > 1 and not is_first_win else ending.news
        return ending._replace(news=news, before=ending.after + ending.before, after=())

    def links(self) -> Links:
        by_day = {f"?daily={self.day}": None, "?daily": self.day.isoformat()}
        return Links(daily_link(self.day, self.hand.game.rules), super().links().resuming | by_day)

    def first_marks(self, session: Session) -> Marks:
        clock, stamp, start = session.clock, self.hand.stamp, self.hand.game.rewound(0)
        just_opened = abs(clock.now() - stamp) < _GRACE and clock.date_at(stamp) == self.day
        started_again = any(
            other.daily and other.game.rewound(0) == start and Mark.LATE not in other.marks
            for other in self.records.unfinished
        )
        on_time = self.day >= session.today or just_opened or started_again
        return frozenset() if on_time else frozenset({Mark.LATE})

    @staticmethod
    def follow(session: Session, query: Query, rules: Rules | None) -> Job:
        day = parse_day(query["daily"], session.today)
        if take_up(session, rules, lambda hand: hand.daily == day):
            return None
        return play_daily(session, day, rules or daily_rules(session))


def game_name(number: int, daily: date | None) -> str:
    """A daily deal goes by its day, and any other by its number."""
    if daily:
        return say.DAILY_OF.format(day=wording.day_name(daily))
    return say.DEAL_NUMBER.format(deal=number)


def daily_link(day: date, rules: Rules) -> str:
    return f"?daily={day}&rules={rules.name}"


def parse_day(text: str, today: date, days_ahead: int = 0) -> date:
    try:
        day = date.fromisoformat(text.strip()) if text.strip() else today
    except ValueError:
        raise BadInputError(say.NOT_A_DATE.format(text=quoted(text), example=today)) from None
    if (day - today).days > days_ahead:
        raise BadInputError(say.DAILY_TOO_SOON.format(day=wording.full_date(day)))
    if day < FIRST_DAILY:
        raise BadInputError(say.DAILY_TOO_OLD.format(day=wording.full_date(FIRST_DAILY)))
    return day
