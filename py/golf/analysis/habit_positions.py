"""Positions in which to practise a habit, found in random deals."""

from collections.abc import Iterator
from itertools import islice

from golf.analysis.blame import blame
from golf.analysis.evidence import obvious_chain
from golf.analysis.grading import grade_turn
from golf.analysis.habits import favourite, plays, taught, without
from golf.analysis.sight import Sight
from golf.analysis.work import Work
from golf.engine.errors import BadInputError
from golf.engine.game import Game
from golf.engine.position import DRAW, Position
from golf.engine.rules import Rules

LONGEST_ANSWER = 4
"""The most picks that a newcomer is asked to find."""
_MOST_CHAINS = 10
"""More than this are too many for a newcomer to compare, and slow to grade."""
_CLEAR_MARGIN = 0.5
"""In the habits' points, of which a card taken is worth about 0.75."""


def find_position(numbers: Iterator[int], rules: Rules, habit: str) -> Work[Game]:
    """Play these deals by the obvious chain, until one comes to a turn that teaches the habit."""
    for number in numbers:
        game = Game(number, rules)
        while DRAW in game.position.legal_moves:
            yield
            if (yield from _teaches(game.position, habit)):
                return game
            game = game.play(obvious_chain(game.position))
            if DRAW in game.position.legal_moves:
                game = game.play(DRAW)
    raise BadInputError("None of those deals has a position to practise.")


def _teaches(position: Position, habit: str) -> Work[bool]:
    """Whether a player who lacks this habit slips here, for that reason."""
    sight, weights = Sight.of(position), taught(position.rules)
    options = list(islice(plays(sight), _MOST_CHAINS + 1))
    if len(options) > _MOST_CHAINS:
        return False
    model, tempting = favourite(options, weights), favourite(options, without(weights, habit))
    # The habits rule out most positions far sooner than the caddie could.
    clear = tempting.points(weights) - model.points(weights) >= _CLEAR_MARGIN
    if len(model.picks) > LONGEST_ANSWER:
        return False
    if not (clear and (why := blame(sight, model.picks, tempting.picks)) and why.habit == habit):
        return False
    turn = yield from grade_turn(position, tempting.picks)
    return turn.slip and turn.habit == habit and len(turn.best) <= LONGEST_ANSWER
