"""What is written down about a game that has ended: its grade, and what it is measured against.

Each step looks at the records afresh, since they may have changed while it thought.
"""

from collections.abc import Callable
from dataclasses import replace

from golf.analysis.work import Work
from golf.app.coach.feats import feat
from golf.app.coach.memory import caddie_game, grades_of, solution, summary
from golf.app.kernel.session import Session
from golf.app.model.drills import Drill
from golf.app.model.hand import Hand
from golf.app.model.log import Entry
from golf.app.model.result import Result
from golf.app.records.records import Records
from golf.app.ways import way_of
from golf.engine.game import Game
from golf.engine.position import stars


def find_best(session: Session, game: Game) -> Work[None]:
    best = (yield from solution(game.rewound(0).position)).fewest_left
    session.keep(_with_best(session.records, game, best))


def _with_best(records: Records, game: Game, best: int) -> Records:
    """With the best possible score of a deal written wherever it is missing."""

    def with_best(entry: Entry) -> Entry:
        if isinstance(entry, Result) and entry.game.is_same_deal(game):
            return entry._replace(best=min(best, entry.strokes))
        return entry

    if records.table.game.is_same_deal(game):
        records = records.with_table(replace(records.table, best=best))
    return _each_entry(records, with_best)


def find_most_stars(session: Session, game: Game) -> Work[None]:
    start = game.rewound(0).position
    # The solver stops at the first draw that can win, so its win has the most to spare.
    end = start.after((yield from solution(start)).moves)
    if (hand := session.hand).game == game:
        most = stars(end.cards_left, end.spare)
        session.keep_hand(replace(hand, debrief=hand.debrief._replace(most_stars=most)))


def grade_game(session: Session, game: Game) -> Work[None]:
    grades = yield from grades_of(game)
    grade, records = summary(grades), session.records

    def lacks_grade(entry: Entry) -> bool:
        return isinstance(entry, Result) and entry.game == game and entry.grade is None

    worst = max(grades.turns, key=lambda turn: turn.gravity)
    if worst.slip and any(map(lacks_grade, records.unfiled)):
        records = replace(records, drills=records.drills.adding(Drill(game.rewound(worst.index))))
    records = _each_entry(
        records,
        lambda e: e._replace(grade=grade) if isinstance(e, Result) and lacks_grade(e) else e,
    )
    if (hand := records.table).game == game:
        records = records.with_table(replace(hand, debrief=hand.debrief._replace(grade=grade)))
    session.keep(records)


def let_caddie_play(session: Session, game: Game) -> Work[None]:
    strokes = (yield from caddie_game(game)).position.cards_left

    def with_caddie(entry: Entry) -> Entry:
        if isinstance(entry, Result) and entry.caddie is None and entry.game.is_same_deal(game):
            return entry._replace(caddie=strokes)
        return entry

    records = _each_entry(session.records, with_caddie)
    hand = records.table
    if hand.over and hand.debrief.caddie is None and hand.game.is_same_deal(game):
        records = records.with_table(replace(hand, debrief=hand.debrief._replace(caddie=strokes)))
    session.keep(records)


def find_feat(session: Session, hand: Hand) -> Work[None]:
    found = yield from feat(
        (yield from session.keeper.read_log()), hand, session.records.round_of(hand)
    )
    if (now := session.hand).game == hand.game:
        session.keep_hand(replace(now, debrief=now.debrief._replace(feat=found)))
        session.screen.speak(way_of(session.records).ending(session.today).news)


def _each_entry(records: Records, change: Callable[[Entry], Entry]) -> Records:
    return replace(records, unfiled=tuple(map(change, records.unfiled)))
