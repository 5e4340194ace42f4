"""The figures that the coach shows, worked out exactly wherever that is within reach.

Late in a game one draw can decide a lot, and the caddie's estimate can be two cards out. That is
good enough to choose a play quickly, but not to show to the player beside a play that it faults.
"""

from dataclasses import replace

from golf.analysis.endings import exact, is_ending
from golf.analysis.grading import Grades, Turn
from golf.analysis.outlook import Outlook
from golf.analysis.sight import Sight
from golf.analysis.work import Work
from golf.app.coach.memory import grades_of, remembering
from golf.engine.game import Game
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


def checked_turn(position: Position, turn: Turn) -> Work[Turn]:
    """Take a closer look at a turn that seems poor, which may turn out not to be."""
    if about_as_good(turn):
        return turn
    played = yield from closer_look(position.after(turn.played), turn.played_outlook)
    best = yield from closer_look(position.after(turn.best), turn.best_outlook)
    lost = max(0.0, played.strokes - best.strokes)
    return replace(turn, lost=lost, played_outlook=played, best_outlook=best)


def checked_grades(game: Game) -> Work[Grades]:
    """Grade a finished game, and check each turn that seems poor."""
    grades, turns = (yield from grades_of(game)), []
    for turn in grades.turns:
        checked = yield from checked_turn(game.rewound(turn.index).position, turn)
        turns.append(checked)
        yield
    expected, lost = turns[0].best_outlook.strokes, sum(turn.lost for turn in turns)
    return Grades(grades.strokes, expected, lost, grades.strokes - expected - lost, tuple(turns))
