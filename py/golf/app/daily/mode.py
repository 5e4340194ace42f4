"""The daily deal, as a mode."""

from datetime import date

from golf.analysis.graded import DAILY_LEVELS, daily_deal
from golf.app import phrases as say
from golf.app.daily.play import daily_rules, is_daily, parse_day, play_daily, play_today
from golf.app.daily.state import Daily
from golf.app.kernel import wording
from golf.app.kernel.commands import Step, keeps_dialog
from golf.app.kernel.jobs import Job
from golf.app.kernel.mode import Ending, Heading, MenuTile, Mode
from golf.app.kernel.session import Session, call
from golf.app.model.hand import GoodNews, Hand
from golf.app.model.marks import Mark, Marks
from golf.app.table.deals import take_up
from golf.app.table.links import Query
from golf.app.tour.play import play_tour
from golf.engine.rules import Rules

_GRACE = 60 * 60
"""A daily deal opened just before midnight is on time if play begins within this many seconds."""


class DailyMode(Mode[Daily]):
    saved_as = link_name = "daily"
    value_type = Daily

    def name(self) -> str:
        return wording.daily_name(self.played_for.day)

    def heading(self, hand: Hand, plain: Heading) -> Heading:
        """A daily that was saved by an earlier release has other cards, of no known level."""
        day = self.played_for.day
        is_graded = self.game.deal == daily_deal(day, self.game.rules)
        level = say.DAILY_LEVELS[DAILY_LEVELS[day.weekday()]] if is_graded else None
        terms = wording.dotted(wording.day_name(day), level, wording.unusual_terms(hand))
        return Heading(say.DAILY_DEAL, terms, call(open_calendar))

    def ending(self, hand: Hand, plain: Ending, today: date) -> Ending:
        """Share comes first, and the streak is the news unless this is a first win.

        The way on is today's deal if that is waiting, or else the Tour for those who play it.
        """
        dailies = self.records.dailies
        streak = dailies.streak(today) if dailies.has(self.played_for.day) else 0
        is_first_win = hand.notes.news == (GoodNews.FIRST_WIN, 0)
        news = say.DAYS_IN_A_ROW(streak) if streak > 1 and not is_first_win else plain.news
        onward = Step(say.NEXT_HOLE, call(play_tour)) if self.records.tour.stars else plain.onward
        if self.played_for.day < today and not dailies.has(today):
            onward = Step(say.TODAYS_DEAL, call(play_today))
        return plain._replace(news=news, onward=onward, before=plain.after + plain.before, after=())

    def links(self) -> dict[str, str | None]:
        day = self.played_for.day
        return super().links() | {f"?daily={day}": None, "?daily": day.isoformat()}

    def first_marks(self, session: Session) -> Marks:
        clock, stamp, day = session.clock, session.hand.stamp, self.played_for.day
        just_opened = abs(clock.now() - stamp) < _GRACE and clock.date_at(stamp) == day
        started_again = any(
            is_daily(other, day, self.game.rules) and Mark.LATE not in other.marks
            for other in self.records.unfinished
        )
        on_time = day >= session.today or just_opened or started_again
        return frozenset() if on_time else frozenset({Mark.LATE})

    @staticmethod
    def follow(session: Session, query: Query, rules: Rules | None) -> Job:
        day = parse_day(query["daily"], session.today)
        if not take_up(session, rules, lambda hand: is_daily(hand, day)):
            play_daily(session, day, rules or daily_rules(session))
        return None

    @staticmethod
    def menu_tile(session: Session) -> MenuTile:
        dailies, today = session.records.dailies, session.today
        streak, is_done = dailies.streak(today), dailies.has(today)
        progress = wording.dotted(
            say.DONE_FOR_TODAY if is_done else say.WAITING_TODAY,
            say.DAYS_IN_A_ROW(streak) if streak > 1 else None,
        )
        command = call(open_calendar if is_done else play_today)
        return MenuTile("daily", say.DAILY_DEAL, progress, command, is_door=True)


@keeps_dialog
def open_calendar(session: Session) -> None:
    from golf.app.daily.calendar import open_month  # spares the start

    open_month(session, session.today)
