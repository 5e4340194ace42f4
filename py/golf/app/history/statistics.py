"""The statistics."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from datetime import date
from itertools import pairwise

from golf.analysis.handicap import FEWEST_GAMES
from golf.analysis.work import Work
from golf.app import phrases as say
from golf.app.coach.leak import Diagnosis, diagnosis
from golf.app.history.charts import bar_chart, trend_chart
from golf.app.history.leak import leak_box
from golf.app.kernel import wording
from golf.app.kernel.commands import Do, Open
from golf.app.kernel.jobs import Job
from golf.app.kernel.markup import (
    Markup,
    button,
    captioned,
    figures,
    icon,
    item,
    joined,
    rule_tabs,
    tabs,
    tag,
)
from golf.app.kernel.session import Session
from golf.app.kernel.sheet import Content, Sheet, open_when_ready, titled
from golf.app.model.kinds import Kind
from golf.app.model.log import Log
from golf.app.model.result import Result
from golf.app.model.statistics import BARS, Statistics, Tally, statistics
from golf.app.plural import whole
from golf.app.rounds.match import unusual_terms
from golf.engine.rules import Rules

_TREND_GAMES = 10


def open_statistics(session: Session, rules: Rules | None = None, kind: Kind | None = None) -> Job:
    """It opens on the table's rules, and on the kind that was played last."""
    shown = rules or session.hand.game.rules
    return open_when_ready(session, say.STATISTICS, lambda: _statistics(session, shown, kind))


def _statistics(session: Session, rules: Rules, kind: Kind | None) -> Work[Sheet]:
    log = yield from session.keeper.read_log()
    chosen = Kind(session.records.settings.deals)
    found = yield from statistics(log, rules, kind or _played_last(log, rules, chosen))
    unreadable = yield from session.keeper.pages.unreadable_lines()
    cleared = session.keeper.bin.look(session.today)
    return StatisticsSheet(
        found, len(unreadable), cleared and cleared.day, session.records.settings.coach
    )


def _played_last(log: Log, rules: Rules, chosen: Kind) -> Kind:
    latest = (each for each in reversed(log) if isinstance(each, Result) and each.rules == rules)
    kinds = next((each.kinds for each in latest), (chosen,))
    return chosen if chosen in kinds else kinds[-1]


def _share_won(tally: Tally) -> str:
    return wording.percent(tally.wins / tally.games) if tally.games else say.NOT_YET


def _wins(tally: Tally) -> str:
    return (
        say.WINS_AND_SHARE.format(wins=whole(tally.wins), share=_share_won(tally))
        if tally.games
        else "0"
    )


def _rows(tally: Tally) -> dict[str, str]:
    average = wording.tenths(tally.strokes / tally.ended) if tally.ended else say.NOT_YET
    return {
        say.GAMES: whole(tally.games),
        say.WINS: _wins(tally),
        say.GAMES_GIVEN_UP: whole(tally.given_up),
        say.AVERAGE_STROKES: average,
        say.LONGEST_CHAIN: str(tally.longest_chain or say.NOT_YET),
    }


@dataclass(frozen=True)
class StatisticsSheet(Sheet):
    statistics: Statistics
    unreadable: int
    cleared: date | None
    """The day of a clearing that can be undone."""
    looking: bool
    """Whether the leak is still to be found, which can take seconds."""
    leak: Diagnosis | None = None

    def completed(self) -> Work[Sheet] | None:
        return self._with_leak() if self.looking else None

    def _with_leak(self) -> Work[Sheet]:
        return replace(self, looking=False, leak=(yield from diagnosis(self.statistics)))

    def content(self, session: Session) -> Content:
        """The wins, the handicap and one thing to do. The other figures wait to be asked for."""
        found, coached = self.statistics, session.records.settings.coach
        damaged = (
            tag("p", say.RESULTS_DAMAGED(self.unreadable)),
            button("button", say.EXPORT_DAMAGED, Do.EXPORT_DAMAGED),
        )
        return titled(
            say.STATISTICS,
            rule_tabs(found.rules, Open.STATISTICS),
            self._kinds(),
            self._way_back(),
            figures(
                (say.WINS, whole(found.unhelped.wins + found.helped.wins)),
                (say.WON_UNHELPED, _share_won(found.unhelped)),
                (say.STREAK, found.streak),
            ),
            self._handicap(),
            leak_box(found, self.leak, looking=self.looking) if coached else None,
            item(say.HISTORY, say.ABOUT_HISTORY, Open.HISTORY, icon("later")),
            self._more_figures(session.records.dailies.streak(session.today)),
            damaged if self.unreadable else None,
        )

    def _more_figures(self, daily_streak: int) -> Markup:
        found = self.statistics
        more = (
            self._histogram(),
            self._details(),
            figures(
                (say.BEAT_CADDIE, whole(found.beat_caddie)),
                (say.TIED_CADDIE, whole(found.tied_caddie)),
                (say.LOST_TO_CADDIE, whole(found.lost_to_caddie)),
            ),
            tag("p", say.DAILY_STREAK(daily_streak)) if daily_streak else None,
            tag("p.note", say.HOW_COUNTED),
            button("button", say.CLEAR_STATISTICS, Open.CLEAR),
        )
        summary = tag("summary.item", captioned(say.MORE_FIGURES), icon("later"))
        return tag("details.more", summary, tag("div", more), id="more-figures")

    def _kinds(self) -> Markup | None:
        """Someone who has only ever played one kind isn't asked to choose."""
        found = self.statistics
        kinds = [kind for kind in Kind if kind is found.kind or kind in found.kinds_played]
        choices = ((kind, say.KINDS[kind], Open.STATISTICS(found.rules, kind)) for kind in kinds)
        return tabs(say.KIND_OF_DEAL, found.kind, choices) if len(kinds) > 1 else None

    def _way_back(self) -> Markup | None:
        if self.cleared is None:
            return None
        return button(
            "button", say.BRING_BACK.format(day=wording.day_name(self.cleared)), Do.BRING_BACK
        )

    def _handicap(self) -> Markup:
        handicap, trend = self.statistics.handicap, self.statistics.trend
        if handicap is None:
            figure = say.NOT_YET
            needs = say.HANDICAP_NEEDS(FEWEST_GAMES - len(self.statistics.losses))
            about = f"{say.ABOUT_HANDICAP} {needs}"
        else:
            figure, change = wording.tenths(handicap), handicap - trend[-_TREND_GAMES:][0]
            moved = say.HANDICAP_DOWN if change < 0 else say.HANDICAP_UP
            lately = moved.format(by=wording.tenths(abs(change))) if abs(change) >= 0.1 else ""
            about = f"{say.ABOUT_HANDICAP} {lately}"
        spoken = say.HANDICAP_TREND.format(figures=wording.listed(map(wording.tenths, trend)))
        return tag(
            "div.handicap",
            figures((say.HANDICAP, figure)),
            trend_chart(trend, spoken) if len(trend) > 1 else None,
            tag("p.note", about),
        )

    def _histogram(self) -> Markup | None:
        tallies = self.statistics.unhelped, self.statistics.helped
        counts = [sum(pair) for pair in zip(*(each.histogram for each in tallies), strict=True)]
        if not any(counts):
            return None
        names = [
            "0",
            *(f"{low + 1}–{high}" for low, high in pairwise(BARS[:-1])),
            f"{BARS[-2] + 1}+",
        ]
        spoken = wording.listed(
            f"{name}{say.COLON} {count}" for name, count in zip(names, counts, strict=True)
        )
        return joined(tag("h3", say.GAMES_BY_STROKES), bar_chart(names, counts, spoken))

    def _details(self) -> Markup:
        tallies = self.statistics.unhelped, self.statistics.helped
        heads = (tag("th", name, scope="col") for name in (say.ON_YOUR_OWN, say.WITH_HELP))
        columns = [_rows(tally) for tally in tallies]
        rows = (
            tag("tr", tag("th", name, scope="row"), (tag("td", each[name]) for each in columns))
            for name in columns[0]
        )
        streak = (
            tag("th", say.BEST_STREAK, scope="row"),
            tag("td", self.statistics.best_streak),
            tag("td", say.NOT_YET),
        )
        return tag(
            "table.tallies",
            tag("tr", tag("td"), heads),
            rows,
            tag("tr", streak),
            self._best_rounds(tallies),
        )

    def _best_rounds(self, tallies: tuple[Tally, Tally]) -> Iterator[Markup]:
        for each in sorted({*tallies[0].best_rounds, *tallies[1].best_rounds}, reverse=True):
            terms = wording.listed(unusual_terms(*each))
            name = say.BEST_ROUND_OF.format(terms=terms) if terms else say.BEST_ROUND
            bests = (tally.best_rounds.get(each) for tally in tallies)
            cells = (say.NOT_YET if best is None else wording.to_par(best) for best in bests)
            yield tag("tr", tag("th", name, scope="row"), (tag("td", cell) for cell in cells))
