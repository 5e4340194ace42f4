"""The statistics: one view of all games, with a split for those who ask."""

from dataclasses import dataclass
from datetime import date
from itertools import pairwise

from golf.analysis.work import Work
from golf.app import phrases as say
from golf.app.coach.summary import handicap_line
from golf.app.history.charts import bar_chart, trend_chart
from golf.app.kernel import wording
from golf.app.kernel.commands import Do, Open
from golf.app.kernel.jobs import Job
from golf.app.kernel.markup import Markup, button, figures, folded, icon, item, joined, tabs, tag
from golf.app.kernel.session import Session
from golf.app.kernel.sheet import Content, Sheet, open_when_ready, titled
from golf.app.model.kinds import Kind
from golf.app.model.log import games
from golf.app.model.statistics import BARS, Tally, best_rounds, tally
from golf.app.model.venue import Scoring
from golf.app.plural import whole
from golf.app.puzzles.standing import standing
from golf.app.rounds.match import unusual_terms

_ALL = "all"
_RATINGS_CHARTED = 60


def open_statistics(session: Session, rules: str = _ALL, kind: str = _ALL) -> Job:
    return open_when_ready(session, say.STATISTICS, lambda: _statistics(session, rules, kind))


def _statistics(session: Session, rules: str, kind: str) -> Work[Sheet]:
    log = yield from session.keeper.read_log()
    played = games(log)
    yield
    chosen = (
        g for g in played if rules in (_ALL, g.rules.name) and kind in (_ALL, g.kind or Kind.ANY)
    )
    cleared = session.keeper.bin.look(session.today)
    return StatisticsSheet(
        (yield from tally(played)),
        (yield from tally(chosen)),
        rules,
        kind,
        handicap_line(log),
        best_rounds([each for each in log if rules in (_ALL, each.rules.name)]),
        len((yield from session.keeper.pages.unreadable_lines())),
        sorted({each.day for each in cleared}),
    )


@dataclass(frozen=True)
class StatisticsSheet(Sheet):
    whole: Tally
    part: Tally
    """Of the games in these rules and of this kind."""
    rules: str
    kind: str
    handicap: str
    best_rounds: dict[tuple[int, Scoring], int]
    unreadable: int
    cleared: list[date]
    """The days of the clearings that can be undone."""

    def content(self, session: Session) -> Content:
        found, later = self.whole, icon("later")
        damaged = (
            tag("p", say.RESULTS_DAMAGED(self.unreadable)),
            button("button", say.EXPORT_DAMAGED, Do.EXPORT_DAMAGED),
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
            item(say.HISTORY, "", Open.HISTORY, later),
            folded(say.MORE_FIGURES, "more-figures", self._more()),
            damaged if self.unreadable else None,
        )

    def _more(self) -> Markup:
        rules = {_ALL: say.ALL} | say.RULE_NAMES
        kinds = {_ALL: say.ALL} | say.KINDS
        by_rules = (
            (f"rules-{n}", words, Open.STATISTICS(n, self.kind)) for n, words in rules.items()
        )
        by_kind = (
            (f"kind-{n}", words, Open.STATISTICS(self.rules, n)) for n, words in kinds.items()
        )
        rows = (tag("tr", tag("th", name, scope="row"), tag("td", n)) for name, n in self._rows())
        return joined(
            tabs(say.RULES, f"rules-{self.rules}", by_rules),
            tabs(say.KIND_OF_DEAL, f"kind-{self.kind}", by_kind),
            tag("table.tallies", rows),
            self._histogram(),
            tag("h3", say.HANDICAP),
            tag("p", self.handicap),
            tag("p.note", say.ABOUT_HANDICAP),
            button("button", say.CLEAR_STATISTICS, Open.CLEAR),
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
        for (holes, scoring), to_par in sorted(self.best_rounds.items(), reverse=True):
            terms = wording.listed(unusual_terms(holes, scoring))
            name = say.BEST_ROUND_OF.format(terms=terms) if terms else say.BEST_ROUND
            rows.append((name, wording.against_par(to_par)))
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
    return button("button", say.BRING_BACK.format(day=wording.day_name(day)), Do.BRING_BACK(day))


def _rating(tries: str) -> Markup | None:
    if not tries:
        return None
    ratings = standing(tries).ratings[-_RATINGS_CHARTED:]
    spoken = say.RATING_TREND.format(figures=wording.listed(map(str, ratings[-10:])))
    return tag(
        "div.rating", figures((say.PUZZLE_RATING, ratings[-1])), trend_chart(ratings, spoken)
    )
