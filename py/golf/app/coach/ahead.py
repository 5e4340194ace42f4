"""Thinking in the player's time: all that a hint and the ending will need, the most urgent first.

It leaves its answers in memory.py and changes nothing else, so none of it shows or counts as help.
It begins again after every move, and passes quickly over what is already known.
"""

from golf.analysis.work import Work
from golf.app.coach.hints import hint_for
from golf.app.coach.memory import caddie_game, grades_of, solution
from golf.app.kernel.session import Session


def think_ahead(session: Session) -> Work[None]:
    hand = session.hand
    game = hand.game
    yield from hint_for(hand)
    if not hand.begun:
        # A deal that is only looked at has no ending.
        return
    yield from grades_of(game)
    yield from caddie_game(game)
    yield from solution(game.rewound(0).position)
