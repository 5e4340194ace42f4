"""What is written down after a game. Unless play was very fast, coach/ahead.py has thought it."""

from golf.analysis.work import Work
from golf.app.coach.debrief import (
    find_best,
    find_feat,
    find_most_stars,
    grade_game,
    let_caddie_play,
)
from golf.app.kernel.jobs import Job
from golf.app.kernel.session import Session
from golf.app.model.round import Round
from golf.app.rounds.chores import let_opponent_play


def chores(session: Session) -> Work[None]:
    keeper = session.keeper
    # Another game may end during any step, so it goes round until nothing is left to do.
    while True:
        while chore := _next_chore(session):
            yield from chore
        if not session.records.unfiled:
            return
        pages = keeper.store.page_count
        keeper.file()
        if keeper.store.page_count == pages:
            return
        # This is done so seldom that a clock which is briefly wrong won't cause it.
        keeper.bin.drop_expired(session.today)
        yield from keeper.pages.drop_old_moves()


def _next_chore(session: Session) -> Job:
    """The most pressing: what the ending on the table is waiting for, then the log."""
    records, hand = session.records, session.hand
    if hand.over:
        if hand.debrief.feat is None:
            return find_feat(session, hand)
        if hand.debrief.most_stars is None:
            return find_most_stars(session, hand.game)
        if hand.best is None:
            return find_best(session, hand.game)
        if hand.debrief.grade is None:
            return grade_game(session, hand.game)
        if hand.debrief.caddie is None:
            return let_caddie_play(session, hand.game)
    for entry in (*records.unfiled, *records.rounds):
        if isinstance(entry, Round):
            for hole, score in enumerate(entry.scores, 1):
                if score.theirs is None:
                    return let_opponent_play(session, entry.opponent, entry.game(hole))
        elif entry.ended and entry.best is None:
            return find_best(session, entry.game)
        elif entry.awaits_grade:
            return (let_caddie_play if entry.grade else grade_game)(session, entry.game)
    return None
