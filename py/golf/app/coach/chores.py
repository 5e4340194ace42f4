"""What is written down after a game. Unless play was very fast, ahead.py has done the thinking.

Each step looks at the records afresh, since they may have changed while it thought.
"""

from collections.abc import Callable
from dataclasses import replace

from golf.analysis.work import Work
from golf.app import phrases as say
from golf.app.coach.feats import feats
from golf.app.coach.habits import to_learn, well_kept
from golf.app.coach.memory import caddie_game, grades_of, opponent_game, solution, summary
from golf.app.kernel import wording
from golf.app.kernel.jobs import Job
from golf.app.kernel.screen import Cue
from golf.app.kernel.session import Session
from golf.app.model.drills import Drill
from golf.app.model.hand import Hand
from golf.app.model.records import Entry, Records
from golf.app.model.result import Result
from golf.app.model.round import Round
from golf.app.model.statistics import handicap_strokes
from golf.app.table.match import opponent_match
from golf.app.table.verdict import spoken_debrief
from golf.engine.game import Game


def chores(session: Session) -> Work[None]:
    keeper = session.keeper
    # Another game may end during any step, so it goes round until nothing is left to do.
    while True:
        while chore := _next_chore(session):
            yield from chore
        if not session.records.unfiled:
            return
        yield from _fix_handicaps(session)
        if _next_chore(session):
            continue
        pages = keeper.store.page_count
        keeper.file()
        # This throws away what was cleared too long ago.
        keeper.bin.look(session.today)
        if keeper.store.page_count == pages:
            return
        yield from keeper.pages.drop_old_moves()


def _next_chore(session: Session) -> Job:
    """The most pressing: what the ending on the table is waiting for, then the log."""
    records, hand = session.records, session.hand
    if hand.over:
        rival = records.rival_of(hand)
        if hand.best is None:
            return _find_best(session, hand.game)
        if hand.debrief.grade is None:
            return _grade(session, hand.game)
        if hand.debrief.caddie is None:
            return _let_caddie_play(session, hand.game)
        if rival and hand.debrief.rival_grade is None:
            return _grade_rival(session, hand, replace(hand.game, moves=rival.games[0]))
    for entry in (*records.unfiled, *records.rounds):
        if isinstance(entry, Round):
            for hole, score in enumerate(entry.scores, 1):
                if score.theirs is None:
                    return _let_opponent_play(session, entry.opponent, entry.game(hole))
        elif entry.ended and entry.best is None:
            return _find_best(session, entry.game)
        elif entry.awaits_grade:
            return (_let_caddie_play if entry.grade else _grade)(session, entry.game)
    return _find_feats(session, hand) if hand.over and not hand.debriefed else None


def _find_best(session: Session, game: Game) -> Work[None]:
    best = (yield from solution(game.rewound(0).position)).fewest_left
    session.keep(_with_best(session.records, game, best))


def _with_best(records: Records, game: Game, best: int) -> Records:
    """With the best possible score of a deal written wherever it is missing."""

    def with_best(entry: Entry) -> Entry:
        if isinstance(entry, Result) and _same_deal(entry.game, game):
            return entry._replace(best=min(best, entry.strokes))
        return entry

    if _same_deal(records.table.game, game):
        records = records.with_table(replace(records.table, best=best))
    return _each_entry(records, with_best)


def _grade(session: Session, game: Game) -> Work[None]:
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


def _let_caddie_play(session: Session, game: Game) -> Work[None]:
    strokes = (yield from caddie_game(game)).position.cards_left

    def with_caddie(entry: Entry) -> Entry:
        if isinstance(entry, Result) and entry.caddie is None and _same_deal(entry.game, game):
            return entry._replace(caddie=strokes)
        return entry

    records = _each_entry(session.records, with_caddie)
    hand = records.table
    if hand.over and hand.debrief.caddie is None and _same_deal(hand.game, game):
        records = records.with_table(replace(hand, debrief=hand.debrief._replace(caddie=strokes)))
        if records.round_of(hand) is None:
            _remark(session, say.CADDIE_TOOK(strokes))
    session.keep(records)


def _let_opponent_play(session: Session, opponent: str, game: Game) -> Work[None]:
    moves = (yield from opponent_game(opponent, game)).moves

    def with_their_score(played: Round) -> Round:
        scores = (
            score._replace(theirs=played.scoring.of(moves))
            if score.theirs is None and _same_deal(played.game(hole), game)
            else score
            for hole, score in enumerate(played.scores, 1)
        )
        return played._replace(scores=tuple(scores)) if played.opponent == opponent else played

    before = session.records.round_of(session.hand)
    session.keep(session.records.with_each_round(with_their_score))
    played = session.records.round_of(session.hand)
    if played and played != before:
        strokes = say.STROKES(played.scoring.of(moves))
        took = say.OPPONENT_TOOK.format(name=wording.character(opponent).name, strokes=strokes)
        cue = Cue.UNDER_PAR if played.stage and played.won else None
        session.screen.speak(f"{took} {opponent_match(played)}", cue)


def _grade_rival(session: Session, hand: Hand, theirs: Game) -> Work[None]:
    grades = yield from grades_of(theirs)
    if (now := session.hand).game == hand.game:
        debrief = now.debrief._replace(rival_grade=summary(grades))
        session.keep_hand(replace(now, debrief=debrief))


def _find_feats(session: Session, hand: Hand) -> Work[None]:
    log = yield from session.keeper.read_log()
    found = yield from feats(log, hand, session.records.round_of(hand))
    if (now := session.hand).game == hand.game:
        session.keep_hand(replace(now, debrief=now.debrief._replace(feats=found)))


def _fix_handicaps(session: Session) -> Work[None]:
    """A round that began before the player had a handicap takes their first."""
    for played in session.records.rounds:
        if played.handicap is None and played.takes_handicap:
            log = yield from session.keeper.read_log()
            handicap = yield from handicap_strokes(log, played.rules)
            if handicap is not None:
                session.keep(_with_handicap(session.records, played, handicap))


def _with_handicap(records: Records, played: Round, handicap: int) -> Records:
    def with_handicap(each: Round) -> Round:
        return each._replace(handicap=handicap) if each.id == played.id else each

    return records.with_each_round(with_handicap)


def _remark(session: Session, text: str) -> None:
    """The Tour's endings leave these out, so a screen reader does too."""
    played = session.records.round_of(session.hand)
    if session.records.settings.coach and not (played and played.stage):
        session.screen.speak(text)


def _each_entry(records: Records, change: Callable[[Entry], Entry]) -> Records:
    return replace(records, unfiled=tuple(map(change, records.unfiled)))


def _same_deal(one: Game, other: Game) -> bool:
    return (one.deal, one.rules) == (other.deal, other.rules)
