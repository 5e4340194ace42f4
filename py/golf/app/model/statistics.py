"""What the log adds up to, for one rule set and one kind of deal."""

from bisect import bisect_left
from collections import deque
from dataclasses import dataclass, field
from itertools import product

from golf.analysis.handicap import RECENT_GAMES, handicap
from golf.analysis.work import Work
from golf.app.model.kinds import ORDINARY, Kind
from golf.app.model.log import Log, with_second_goes
from golf.app.model.marks import Mark
from golf.app.model.result import Result
from golf.app.model.round import Round
from golf.app.model.rounding import half_up
from golf.app.model.venue import Scoring
from golf.engine.position import TABLEAU
from golf.engine.rules import RULES, Rules

BARS = (0, 2, 4, 6, 9, 12, 15, TABLEAU)
"""The most strokes in each bar of the histogram."""
_TREND_GAMES = 40
_PER_SLICE = 400


@dataclass
class Tally:
    games: int = 0
    given_up: int = 0
    strokes: int = 0
    """In all, of the games that ended."""
    histogram: list[int] = field(default_factory=lambda: [0] * len(BARS))
    longest_chain: int = 0
    most_spare: int | None = None
    best_rounds: dict[tuple[int, Scoring], int] = field(default_factory=dict)
    """Against par, by their holes and their scoring."""

    @property
    def wins(self) -> int:
        return self.histogram[0]

    @property
    def ended(self) -> int:
        return self.games - self.given_up

    def add(self, result: Result) -> None:
        self.games += 1
        self.longest_chain = max(self.longest_chain, result.chain)
        if not result.ended:
            self.given_up += 1
            return
        self.strokes += result.strokes
        self.histogram[bisect_left(BARS, result.strokes)] += 1
        if result.spare is not None:
            self.most_spare = max(self.most_spare or 0, result.spare)

    def add_round(self, played: Round) -> None:
        terms = played.holes, played.scoring
        self.best_rounds[terms] = min(played.to_par, self.best_rounds.get(terms, played.to_par))


@dataclass
class Statistics:
    rules: Rules
    kind: Kind
    kinds_played: set[Kind] = field(default_factory=set)
    unhelped: Tally = field(default_factory=Tally)
    helped: Tally = field(default_factory=Tally)
    streak: int = 0
    best_streak: int = 0
    beat_caddie: int = 0
    tied_caddie: int = 0
    lost_to_caddie: int = 0
    losses: list[float] = field(default_factory=list)
    """The strokes lost in each graded game without help, oldest first."""
    lowest_handicap: float | None = None
    recent: deque[Result] = field(default_factory=lambda: deque(maxlen=RECENT_GAMES))
    """The latest games without help that have their moves, of any kind, oldest first."""

    @property
    def handicap(self) -> float | None:
        return handicap(self.losses[-RECENT_GAMES:])

    @property
    def trend(self) -> list[float]:
        """The handicap after each of the latest games."""
        ends = range(max(0, len(self.losses) - _TREND_GAMES) + 1, len(self.losses) + 1)
        figures = (handicap(self.losses[max(0, end - RECENT_GAMES) : end]) for end in ends)
        return [figure for figure in figures if figure is not None]

    def add(self, result: Result) -> None:
        self.kinds_played.add(self.kind if self.kind in result.kinds else result.kinds[-1])
        if self.kind in result.kinds:
            self._count(result)
        if result.helped or not result.ended:
            return
        if result.moves:
            self.recent.append(result)
        is_alike = self.kind in result.kinds or (self.kind in ORDINARY and result.kind in ORDINARY)
        if result.grade and is_alike:
            self.losses.append(result.grade.lost)
            figures = (self.handicap, self.lowest_handicap)
            self.lowest_handicap = min((f for f in figures if f is not None), default=None)

    def _count(self, result: Result) -> None:
        (self.helped if result.helped else self.unhelped).add(result)
        if Mark.REPEAT not in result.marks:
            won = result.ended and not result.strokes and not result.helped
            self.streak = self.streak + 1 if won else 0
            self.best_streak = max(self.best_streak, self.streak)
        if result.ended and not result.helped and result.caddie is not None:
            self.beat_caddie += result.strokes < result.caddie
            self.tied_caddie += result.strokes == result.caddie
            self.lost_to_caddie += result.strokes > result.caddie


def statistics(log: Log, rules: Rules, kind: Kind) -> Work[Statistics]:
    found, ended = Statistics(rules, kind), set()
    for number, (logged, entry) in enumerate(zip(log, with_second_goes(log), strict=True)):
        if number % _PER_SLICE == 0:
            yield
        if entry.rules.name != rules.name:
            continue
        if isinstance(entry, Round):
            if kind in ORDINARY and not entry.stage:
                (found.helped if entry.helped else found.unhelped).add_round(entry)
            continue
        # A game that is taken back and ended again is still one game, and its first ending stands.
        if not (Mark.REPEAT in logged.marks and (entry.id, entry.deal) in ended):
            found.add(entry)
        ended.add((entry.id, entry.deal))
    return found


def handicap_strokes(log: Log, rules: Rules) -> Work[int | None]:
    """The player's handicap in these rules, or failing that in any, to the nearest stroke.

    One from chosen deals stands in until there is one from ordinary ones.
    """
    kinds = Kind.ANY, Kind.GENTLE, Kind.TOUR
    for kind, each in product(kinds, dict.fromkeys((rules, *RULES.values()))):
        if (handicap := (yield from statistics(log, each, kind)).handicap) is not None:
            return half_up(handicap)
    return None
