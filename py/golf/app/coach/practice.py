"""Choosing the next position to practise: the player's own slips first, then made-up ones."""

from golf.analysis.puzzles import find_puzzle
from golf.analysis.work import Work
from golf.app.coach.quiz import Quiz
from golf.app.kernel.session import Session
from golf.engine.deals import LAST_DEAL


def practise(session: Session) -> Work[None]:
    game = session.records.drills.due(session.today)
    if game is None:
        numbers = iter(lambda: session.dice(LAST_DEAL), 0)
        game = yield from find_puzzle(numbers, session.next_rules)
    Quiz(game).show(session)
