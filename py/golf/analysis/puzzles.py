"""Practice positions, found in random deals."""

from collections.abc import Iterator
from itertools import islice

from golf.analysis.blame import blame
from golf.analysis.evidence import obvious_chain
from golf.analysis.grading import grade_turn
from golf.analysis.habits import favourite, plays, taught, without
from golf.analysis.plays import chains, layout_after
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


def find_puzzle(numbers: Iterator[int], rules: Rules, habit: str | None = None) -> Work[Game]:
    """Play these deals by the obvious chain, until one comes to a turn that is a puzzle."""
    for number in numbers:
        game = Game(number, rules)
        while DRAW in game.position.legal_moves:
            yield
            position = game.position
            if (yield from (_teaches(position, habit) if habit else _is_puzzle(position))):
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


def _is_puzzle(position: Position) -> Work[bool]:
    """Whether every play but one is a slip, and that one's length doesn't give it away."""
    found = list(islice(chains(position), _MOST_CHAINS + 1))
    whole = {layout_after(position, chain.picks) for chain in found if chain.runs_out}
    if len(found) > _MOST_CHAINS or len(whole) < 2:
        return False
    # The longest are the likeliest to be nearly as good, so they rule a position out soonest.
    longest = sorted((chain.picks for chain in found), key=len, reverse=True)
    first = yield from grade_turn(position, longest[0])
    answer = layout_after(position, first.best)
    others = [play for play in longest if layout_after(position, play) != answer]
    if not 1 <= len(first.best) <= min(LONGEST_ANSWER, len(others[0])):
        return False
    for play in others:
        turn = first if play == first.played else (yield from grade_turn(position, play))
        if not turn.slip:
            return False
    return True
