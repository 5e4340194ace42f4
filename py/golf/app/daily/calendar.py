"""The calendar: today's deal, the streak, and a month of past days."""

from dataclasses import dataclass
from datetime import date, timedelta

from golf.analysis.graded import daily_deal
from golf.analysis.work import Work
from golf.app import conventions
from golf.app import phrases as say
from golf.app.daily.play import daily_rules, is_daily, play_daily, play_today
from golf.app.daily.state import Daily
from golf.app.friends.standings import open_standings
from golf.app.kernel import wording
from golf.app.kernel.commands import Step, keeps_dialog
from golf.app.kernel.markup import Markup, button, figures, folded, icon, item, rule_tabs, tag
from golf.app.kernel.session import Content, Session, Sheet, call
from golf.app.kernel.sheet import open_when_ready, titled
from golf.app.model.contest import Contest
from golf.app.model.dealing import FIRST_DAILY
from golf.app.model.leaderboard import Leaderboard
from golf.app.model.log import games
from golf.app.model.people import ME
from golf.app.model.result import Result
from golf.engine.errors import GolfError
from golf.engine.rules import Rules

_DAY = timedelta(days=1)


@keeps_dialog
def open_month(session: Session, month: date, rules: Rules | None = None) -> None:
    """`month` is any day in it."""
    first = month.replace(day=1)
    open_when_ready(session, say.DAILY_DEAL, lambda: _calendar(session, first, rules))


def _calendar(session: Session, first: date, rules: Rules | None) -> Work[Sheet]:
    log = yield from session.save.read_log()
    played = [each for each in games(log) if each.streak_day and each.ended]
    if rules is None:
        on_table = session.hand.game.rules if isinstance(session.hand.played_for, Daily) else None
        rules = on_table or daily_rules(session)
    finished: dict[date, Result] = {}
    # A day shows its first result in these rules, or failing that in any.
    for result in sorted(played, key=lambda each: each.rules != rules):
        finished.setdefault(result.streak_day or first, result)
    return Calendar(first, rules, finished)


def _weekday(day: date) -> Markup:
    short, name = conventions.SHORT_WEEKDAYS[day.weekday()], conventions.WEEKDAYS[day.weekday()]
    return tag("th", short, scope="col", abbr=name)


def _paste_field() -> Markup:
    """An app on an iPhone's home screen has its own save, and a tapped link never opens there."""
    field = tag(
        "input", id="link", inputmode="url", autocomplete="off", aria_label=say.PASTE_A_LINK
    )
    form = tag("form.field", field, tag("button.button", say.OPEN), sends=lambda _: call(_refuse))
    return folded(say.PASTE_A_LINK, "paste", form)


@keeps_dialog
def _refuse(session: Session) -> None:
    """A link to the game opens from any field, so only other text gets here."""
    raise GolfError(say.NOT_OUR_LINK)


@dataclass(frozen=True)
class Calendar(Sheet):
    first: date
    rules: Rules
    finished: dict[date, Result]

    def content(self, session: Session) -> Content:
        first, today, dailies = self.first, session.today, session.records.dailies
        after = (first + 31 * _DAY).replace(day=1)
        blanks = (first.weekday() - conventions.FIRST_WEEKDAY) % 7
        days = [first + n * _DAY for n in range(-blanks, (after - first).days)]
        weeks = (
            tag("tr", (tag("td", self._day(day, session)) for day in days[start : start + 7]))
            for start in range(0, len(days), 7)
        )
        weekdays = (_weekday(day) for day in days[:7])
        month = wording.capitalised(conventions.MONTHS[first.month - 1].format(year=first.year))
        return titled(
            say.DAILY_DEAL,
            button("button.primary", self._invitation(session), call(play_today, self.rules)),
            rule_tabs(self.rules, lambda rules: call(open_month, first, rules)),
            figures(
                (say.DAY_STREAK, dailies.streak(today)), (say.BEST_STREAK, dailies.best_streak)
            ),
            self._friends(session),
            _paste_field(),
            tag(
                "div.month",
                self._turn("earlier", say.EARLIER_MONTH, first - _DAY, first > FIRST_DAILY),
                tag("h3", month, id="month"),
                self._turn("later", say.LATER_MONTH, after, after <= today),
            ),
            tag("table.calendar", tag("tr", weekdays), weeks, aria_labelledby="month"),
            tag("p.note", say.ABOUT_DAILY),
        )

    def _friends(self, session: Session) -> Markup | None:
        groups = (g for g in session.records.friends.daily_groups() if g.rules == self.rules)
        if (group := next(groups, None)) is None:
            return None
        today = session.today
        board = Leaderboard(group.id, Contest(self.rules, daily_deal(today, self.rules)), today)
        is_played = (today, ME) in group.stars
        play = None if is_played else Step(say.PLAY_IT, call(play_today, self.rules))
        return item(say.THIS_WEEK, "", call(open_standings, board, play), icon("later"))

    def _invitation(self, session: Session) -> str:
        todays = (
            each for each in session.records.hands if is_daily(each, session.today, self.rules)
        )
        if any(hand.unfinished for hand in todays):
            return say.GO_ON_WITH_TODAY
        result = self.finished.get(session.today)
        return say.PLAY_TODAY_AGAIN if result and result.rules == self.rules else say.PLAY_TODAY

    def _turn(self, way: str, label: str, day: date, possible: bool) -> Markup:
        return button(
            "button",
            icon(way),
            call(open_month, day, self.rules),
            aria_label=label,
            id=f"month-{way}",
            disabled=not possible,
            data_repeats=True,
        )

    def _day(self, day: date, session: Session) -> Markup | None:
        if day < self.first:
            return None
        today, result = session.today, self.finished.get(day)
        on_time = session.records.dailies.has(day)
        spoken, figure = wording.day_name(day), None
        if result:
            rules = "" if result.rules == self.rules else wording.rules_name(result.rules)
            how = rules, "" if on_time else say.PLAYED_LATE
            spoken = wording.listed(
                (spoken, wording.score(result.strokes, result.spare or 0), *how)
            )
            figure = tag("small", "★" * result.stars or "·")
        face = tag("span", day.day, figure, aria_hidden="true")
        return button(
            "day.on-time" if on_time else "day",
            (face, tag("span.unseen", spoken)),
            call(play_daily, day, self.rules),
            aria_current="date" if day == today else None,
            disabled=day > today,
        )
