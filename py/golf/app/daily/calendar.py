"""The calendar: today's deal, the streak, and a month of past days."""

from dataclasses import dataclass
from datetime import date, timedelta

from golf.analysis.work import Work
from golf.app import phrases as say
from golf.app.kernel import wording
from golf.app.kernel.commands import PlayDaily, ShowCalendar
from golf.app.kernel.markup import Markup, button, figures, icon, joined, rule_tabs, tag
from golf.app.kernel.session import Session
from golf.app.kernel.sheet import Sheet, open_when_ready
from golf.app.model.dealing import FIRST_DAILY
from golf.app.model.streak import Dailies, dailies
from golf.engine.rules import Rules

_DAY = timedelta(days=1)


def open_calendar(session: Session, month: date, rules: Rules) -> Work[None]:
    """`month` is any day in it."""
    return open_when_ready(session, Calendar.title, _calendar(session, month.replace(day=1), rules))


def _calendar(session: Session, first: date, rules: Rules) -> Work[Sheet]:
    log = yield from session.keeper.read_log()
    return Calendar(first, rules, dailies(log, rules, session.today))


@dataclass(frozen=True)
class Calendar(Sheet):
    title = say.DAILY_DEAL
    first: date
    rules: Rules
    dailies: Dailies

    def body(self, session: Session) -> Markup:
        first, today = self.first, session.date_now()
        after = (first + 31 * _DAY).replace(day=1)
        days = [first + n * _DAY for n in range(-first.weekday(), (after - first).days)]
        weeks = (
            tag("tr", (tag("td", self._day(day, today)) for day in days[start : start + 7]))
            for start in range(0, len(days), 7)
        )
        weekdays = (tag("th", name[:2], scope="col", abbr=name) for name in say.WEEKDAYS)
        play = say.PLAY_TODAY_AGAIN if today in self.dailies.finished else say.PLAY_TODAY
        month = say.MONTH_AND_YEAR.format(month=say.MONTHS[first.month - 1], year=first.year)
        return joined(
            button("button.primary", play, PlayDaily(today, self.rules)),
            rule_tabs(self.rules, lambda rules: ShowCalendar(first, rules)),
            figures(
                (say.DAY_STREAK, self.dailies.streak), (say.BEST_STREAK, self.dailies.best_streak)
            ),
            tag(
                "div.month",
                self._turn("earlier", say.EARLIER_MONTH, first - _DAY, first > FIRST_DAILY),
                tag("h3", month, id="month"),
                self._turn("later", say.LATER_MONTH, after, after <= today),
            ),
            tag("table.calendar", tag("tr", weekdays), weeks, aria_labelledby="month"),
            tag("p.note", say.ABOUT_DAILY),
        )

    def _turn(self, way: str, label: str, day: date, possible: bool) -> Markup:
        return button(
            "button",
            icon(way),
            ShowCalendar(day, self.rules),
            aria_label=label,
            id=f"month-{way}",
            disabled=not possible,
            data_repeats=True,
        )

    def _day(self, day: date, today: date) -> Markup | None:
        if day < self.first:
            return None
        result, on_time = self.dailies.finished.get(day), day in self.dailies.on_time
        spoken, figure = wording.day_name(day), None
        if result:
            how = wording.help_taken(result.marks), "" if on_time else say.PLAYED_LATE
            spoken = ", ".join(filter(None, (spoken, wording.score(result.strokes), *how)))
            figure = tag("small", f"({result.strokes})" if result.helped else result.strokes)
        face = tag("span", day.day, figure, aria_hidden="true")
        return button(
            "day.on-time" if on_time else "day",
            (face, tag("span.unseen", spoken)),
            PlayDaily(day, self.rules),
            aria_current="date" if day == today else None,
            disabled=day > today,
        )
