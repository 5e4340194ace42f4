"""What is written down about a game that has ended: its grade, and what it is measured against.

Each step looks at the records afresh, since they may have changed while it thought.
"""

from collections.abc import Callable
from dataclasses import replace

from golf.analysis.work import Work
from golf.app import phrases as say
from golf.app.coach.feats import feats
from golf.app.coach.habits import to_learn, well_kept
from golf.app.coach.memory import caddie_game, grades_of, solution, summary
from golf.app.kernel.session import Session
from golf.app.model.drills import Drill
from golf.app.model.hand import Hand
from golf.app.model.log import Entry
from golf.app.model.result import Result
from golf.app.records.records import Records
from golf.app.table.verdict import spoken_debrief
from golf.engine.game import Game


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


def grade_game(session: Session, game: Game) -> Work[None]:
    grades = yield from grades_of(game)
    kept = (yield from well_kept(session.hand, grades)) if session.hand.game == game else None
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
        debrief = hand.debrief._replace(grade=grade, kept=kept, lesson=to_learn(grades))
        records = records.with_table(replace(hand, debrief=debrief))
        _remark(session, spoken_debrief(debrief, grades.strokes))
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
        if records.round_of(hand) is None:
            _remark(session, say.CADDIE_TOOK(strokes))
    session.keep(records)


def grade_rival(session: Session, hand: Hand, theirs: Game) -> Work[None]:
    grades = yield from grades_of(theirs)
    if (now := session.hand).game == hand.game:
        debrief = now.debrief._replace(rival_grade=summary(grades))
        session.keep_hand(replace(now, debrief=debrief))


def find_feats(session: Session, hand: Hand) -> Work[None]:
    log = yield from session.keeper.read_log()
    found = yield from feats(log, hand, session.records.round_of(hand))
    if (now := session.hand).game == hand.game:
        session.keep_hand(replace(now, debrief=now.debrief._replace(feats=found)))


def _remark(session: Session, text: str) -> None:
    """The Tour's endings leave these out, so a screen reader does too."""
    if session.records.settings.coach and not session.records.stage_of(session.hand):
        session.screen.speak(text)


def _each_entry(records: Records, change: Callable[[Entry], Entry]) -> Records:
    return replace(records, unfiled=tuple(map(change, records.unfiled)))
