"""The figures that the coach shows, worked out exactly wherever that is within reach.

Late in a game one draw can decide a lot, and the caddie's estimate can be two cards out. That is
good enough to choose a play quickly, but not to give as its odds.
"""

from golf.analysis.endings import exact, is_ending
from golf.analysis.grading import Turn
from golf.analysis.outlook import Outlook
from golf.analysis.sight import Sight
from golf.analysis.work import Work
from golf.app.coach.memory import remembering
from golf.engine.position import Position

_AFFORDABLE = 400_000
"""Ten times the ending that the caddie works out while it chooses a play."""
_VALUES_KEPT = 100

_exact = remembering(exact, _VALUES_KEPT)


def closer_look(stop: Position, estimate: Outlook) -> Work[Outlook]:
    """Return the exact outlook for a turn that ends here, or else the estimate."""
    sight = Sight.of(stop)
    if estimate.is_exact or not is_ending(sight, _AFFORDABLE):
        return estimate
    value = yield from _exact(sight)
    return Outlook(value.win_chance, value.strokes, is_exact=True)


def about_as_good(turn: Turn) -> bool:
    """Whether the play is at most half-way to being a slip."""
    return turn.gravity <= 0.5
