"""What is written down after a game. Unless play was very fast, coach/ahead.py has thought it."""

from dataclasses import replace

from golf.analysis.work import Work
from golf.app.coach.debrief import find_best, find_feats, grade_game, grade_rival, let_caddie_play
from golf.app.kernel.jobs import Job
from golf.app.kernel.session import Session
from golf.app.model.round import Round
from golf.app.rounds.chores import fix_handicaps, let_opponent_play


def chores(session: Session) -> Work[None]:
    keeper = session.keeper
    # Another game may end during any step, so it goes round until nothing is left to do.
    while True:
        while chore := _next_chore(session):
            yield from chore
        if not session.records.unfiled:
            return
        yield from fix_handicaps(session)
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
            return find_best(session, hand.game)
        if hand.debrief.grade is None:
            return grade_game(session, hand.game)
        if hand.debrief.caddie is None:
            return let_caddie_play(session, hand.game)
        if rival and hand.debrief.rival_grade is None:
            return grade_rival(session, hand, replace(hand.game, moves=rival.games[0]))
    for entry in (*records.unfiled, *records.rounds):
        if isinstance(entry, Round):
            for hole, score in enumerate(entry.scores, 1):
                if score.theirs is None:
                    return let_opponent_play(session, entry.opponent, entry.game(hole))
        elif entry.ended and entry.best is None:
            return find_best(session, entry.game)
        elif entry.awaits_grade:
            return (let_caddie_play if entry.grade else grade_game)(session, entry.game)
    return find_feats(session, hand) if hand.over and not hand.debriefed else None
