"""The moves that were made before Python had started. Each is made once, in its own game."""

from typing import NamedTuple

from golf.analysis.work import finish
from golf.app.kernel.session import Session
from golf.app.model.hand import Hand
from golf.app.model.log import results
from golf.app.table import deals, play
from golf.app.table.links import Query
from golf.app.tour.state import opening_hand
from golf.engine.game import Game


class EarlyGame(NamedTuple):
    """What was played on the table while Python was loading."""

    query: Query
    """The query of the address that it was played at."""
    found: Game
    """The game as the table showed it."""
    moves: str
    since: int = 0
    """The save's latest stamp before it was played."""

    @property
    def goal(self) -> str:
        return self.found.moves + self.moves

    def in_step(self, hand: Hand) -> bool:
        """Whether the hand is this game, with none, some or all of the early moves made."""
        moves = hand.game.moves
        behind = moves.startswith(self.found.moves) and self.goal.startswith(moves)
        ahead = not hand.over and (moves + hand.undone).startswith(self.goal)
        return hand.game.rewound(0) == self.found.rewound(0) and (behind or ahead)


def is_already_logged(session: Session, early: EarlyGame) -> bool:
    """Whether another tab has made these moves, and has gone on to the game's end."""
    in_hand = any(map(early.in_step, session.records.hands))
    if in_hand or not session.save.has_played(early.found.deal):
        return False
    # A second go may begin just as the first did. So from a fresh deal, all the moves must match.
    return any(
        result.ended
        and result.stamp > early.since
        and result.game.rewound(len(early.found.moves)) == early.found
        and (
            result.moves.startswith(early.goal) if early.found.moves else result.moves == early.goal
        )
        for result in results(finish(session.save.read_log()))
    )


def catch_up(session: Session, early: EarlyGame) -> None:
    """Make the early moves through the engine, but none that another tab has already made."""
    if not early.moves and (session.records.stamp or session.hand.begun):
        return
    hand = next(filter(early.in_step, session.records.hands), None)
    if hand is not session.hand:
        deals.switch(session, hand or _dealt_early(session, early.found.rewound(0)))
    done = session.hand.game.moves
    if hand and not done.startswith(early.found.moves):
        # Another tab has made them, and has undone them since.
        return
    for move in early.goal[len(done) :]:
        if move not in session.hand.game.position.legal_moves:
            break
        play.move(session, move)


def _dealt_early(session: Session, start: Game) -> Hand:
    hand = deals.asked_for(session, start.deal, start.rules)
    if start == (opening := opening_hand(start.rules)).game:
        return hand.in_the_mode_of(opening)
    if session.hand.game.rewound(0) == start:
        # The game on the table went another way, so this is a second try in the same mode.
        return hand.in_the_mode_of(session.hand)
    return hand
