"""The statistics: one view of all games, with a split for those who ask."""

from dataclasses import dataclass
from datetime import date
from itertools import pairwise

from golf.analysis.work import Work
from golf.app import phrases as say
from golf.app.coach.summary import handicap_line
from golf.app.history.charts import bar_chart, trend_chart
from golf.app.history.finished import open_history
from golf.app.kernel import wording
from golf.app.kernel.commands import keeps_dialog
from golf.app.kernel.markup import Markup, button, figures, folded, icon, item, joined, tabs, tag
from golf.app.kernel.session import Content, Session, Sheet, call
from golf.app.kernel.sheet import open_when_ready, titled
from golf.app.model.dealing import HOLES
from golf.app.model.log import games
from golf.app.model.statistics import BARS, Tally, best_rounds, tally
from golf.app.plural import whole
from golf.app.puzzles.ratings import rating_history
from golf.app.transfer.clearing import ask_about_clearing, bring_back
from golf.app.transfer.exporting import export_damaged

_ALL = "all"
_RATINGS_CHARTED = 60


@keeps_dialog
def open_statistics(session: Session, rules: str = _ALL) -> None:
    open_when_ready(session, say.STATISTICS, lambda: _statistics(session, rules))


def _statistics(session: Session, rules: str) -> Work[Sheet]:
    log = yield from session.save.read_log()
    played = games(log)
    yield
    found = yield from tally(played)
    chosen = (each for each in played if each.rules.name == rules)
    cleared = session.save.bin.look(session.today)
    return StatisticsSheet(
        found,
        found if rules == _ALL else (yield from tally(chosen)),
        rules,
        handicap_line(log),
        best_rounds([each for each in log if rules in (_ALL, each.rules.name)]),
        len(session.save.pages.unreadable_lines()),
        sorted({each.day for each in cleared}),
    )


@dataclass(frozen=True)
class StatisticsSheet(Sheet):
    whole: Tally
    part: Tally
    """The tally of the games in these rules."""
    rules: str
    handicap: str
    best_rounds: dict[int, int]
    unreadable: int
    cleared: list[date]
    """The days of the clearings that can be undone."""

    def content(self, session: Session) -> Content:
        found, later = self.whole, icon("later")
        damaged = (
            tag("p", say.RESULTS_DAMAGED(self.unreadable)),
            button("button", say.EXPORT_DAMAGED, call(export_damaged)),
        )
        return titled(
            say.STATISTICS,
            map(_way_back, self.cleared),
            figures(
                (say.GAMES, whole(found.games)),
                (say.WINS, whole(found.wins)),
                (say.ALL_STARS, whole(found.stars)),
            ),
            figures(
                (say.STREAK, found.streak),
                (say.DAY_STREAK, session.records.dailies.streak(session.today)),
                (say.UNAIDED_WINS, whole(found.unaided_wins)),
            ),
            _rating(session.records.puzzles),
            item(say.HISTORY, "", call(open_history), later),
            folded(say.MORE_FIGURES, "more-figures", self._more()),
            damaged if self.unreadable else None,
        )

    def _more(self) -> Markup:
        rules = {_ALL: say.ALL} | say.RULE_NAMES
        by_rules = ((name, words, call(open_statistics, name)) for name, words in rules.items())
        rows = (tag("tr", tag("th", name, scope="row"), tag("td", n)) for name, n in self._rows())
        return joined(
            tabs(say.RULES, self.rules, by_rules),
            tag("table.tallies", rows),
            self._histogram(),
            tag("h3", say.HANDICAP),
            tag("p", self.handicap),
            tag("p.note", say.ABOUT_HANDICAP),
            button("button", say.CLEAR_STATISTICS, call(ask_about_clearing, call(open_statistics))),
        )

    def _rows(self) -> list[tuple[str, str]]:
        part = self.part
        share = wording.percent(part.wins / part.games) if part.games else say.NOT_YET
        rows = [
            (say.GAMES, whole(part.games)),
            (say.WINS, say.WINS_AND_SHARE.format(wins=whole(part.wins), share=share)),
            (say.GAMES_GIVEN_UP, whole(part.given_up)),
            (say.BEST_STREAK, whole(part.best_streak)),
            (say.LONGEST_CHAIN, whole(part.longest_chain)),
        ]
        for holes, to_par in sorted(self.best_rounds.items(), reverse=True):
            short = say.BEST_ROUND_OF.format(terms=say.HOLES(holes))
            rows.append((say.BEST_ROUND if holes == HOLES else short, wording.against_par(to_par)))
        return rows

    def _histogram(self) -> Markup | None:
        counts = self.part.histogram
        if not any(counts):
            return None
        bars = [
            "0",
            *(f"{low + 1}–{high}" for low, high in pairwise(BARS[:-1])),
            f"{BARS[-2] + 1}+",
        ]
        spoken = wording.listed(
            f"{bar}{say.COLON} {n}" for bar, n in zip(bars, counts, strict=True)
        )
        return joined(tag("h3", say.CARDS_LEFT_HEADING), bar_chart(bars, counts, spoken))


def _way_back(day: date) -> Markup:
    return button("button", say.BRING_BACK.format(day=wording.day_name(day)), call(bring_back, day))


def _rating(tries: str) -> Markup | None:
    history = rating_history(tries)
    ratings = history.ratings[-_RATINGS_CHARTED:]
    if len(ratings) < 2:
        return None
    name = say.PUZZLE_RATING_PROVISIONAL if history.is_provisional else say.PUZZLE_RATING
    spoken = say.RATING_TREND.format(figures=wording.listed(map(str, ratings[-10:])))
    return tag("div.rating", figures((name, ratings[-1])), trend_chart(ratings, spoken))
