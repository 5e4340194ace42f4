"""Splits a score into what the deal was expected to cost, the player's choices, and luck.

A turn is the picks made on one waste card, perhaps none. It is graded from a `Sight`, so the
order of the cards still to come can't change what it lost.
"""

from dataclasses import dataclass, replace

from golf.analysis.blame import blame
from golf.analysis.choices import Choices, Recall
from golf.analysis.outlook import Outlook
from golf.analysis.sight import Sight
from golf.analysis.work import Work
from golf.engine.errors import BadInputError
from golf.engine.position import DRAW, Position

SLIP_STROKES, SLIP_WIN_LOST = 0.45, 0.07
"""Lower ones catch few more costly turns, and blame more harmless ones: see bench/grades.py."""


@dataclass(frozen=True)
class Turn:
    """A player's picks on one waste card, beside the caddie's."""

    index: int
    """How many moves were made before the turn."""
    played: str
    """Picks only, so that drawing at once is the empty string."""
    best: str
    """The caddie's picks."""
    lost: float
    """The strokes by which `played_outlook` is worse than `best_outlook`, or 0 if it isn't."""
    luck: float
    """The strokes that the draw after these picks added to the outlook: positive is unkind."""
    played_outlook: Outlook
    """After the player's picks, before the draw."""
    best_outlook: Outlook
    """After the caddie's picks, before the draw."""
    habit: str | None = None
    """The habit that the turn broke, if it lost anything and one explains why."""

    @property
    def strokes_lost(self) -> float:
        """The same as `lost`."""
        return self.lost

    @property
    def win_lost(self) -> float:
        """The chance of winning that the turn gave up, from 0 to 1."""
        return max(0.0, self.best_outlook.win_chance - self.played_outlook.win_chance)

    @property
    def gravity(self) -> float:
        """How bad the turn was, by the worse of its two losses. From 1 up it is a slip."""
        return max(self.lost / SLIP_STROKES, self.win_lost / SLIP_WIN_LOST)

    @property
    def slip(self) -> bool:
        """Whether it gave up strokes, or a real chance of winning."""
        return self.gravity >= 1


@dataclass(frozen=True)
class Grades:
    """A game's account, in which `expected + lost + luck` is exactly `strokes`."""

    strokes: int
    expected: float
    lost: float
    luck: float
    turns: tuple[Turn, ...]


def grade(start: Position, moves: str, recall: Recall = Choices.of) -> Work[Grades]:
    """Grade each turn of the moves that were played from `start`.

    An unfinished game's last turn is still open, so it is graded as if the caddie finished the
    chain. Its `strokes` are the cards on the table now, and `expected` is what would be there now
    with nothing lost and even luck.
    """
    strokes = start.after(moves).cards_left
    chains = moves.split(DRAW)
    turns: list[Turn] = []
    position, index = start, 0
    for played in chains:
        choices = yield from recall(Sight.of(position))
        last = len(turns) == len(chains) - 1
        finished = (yield from choices.best(played)) if last else played
        turn = yield from _graded(choices, finished)
        if turns:
            turns[-1] = replace(turns[-1], luck=_luck(turns[-1], turn))
        turns.append(replace(turn, index=index, played=played))
        if not last:
            position, index = position.after(played + DRAW), index + len(played + DRAW)
    lost, luck = sum(turn.lost for turn in turns), sum(turn.luck for turn in turns)
    return Grades(strokes, strokes - lost - luck, lost, luck, tuple(turns))


def grade_turn(position: Position, played: str, recall: Recall = Choices.of) -> Work[Turn]:
    """Grade one whole turn, which ends after the picks `played`. Its index and luck are 0."""
    if DRAW in played:
        raise BadInputError("A turn is picks only: leave out the draw.")
    position.after(played)
    choices = yield from recall(Sight.of(position))
    return (yield from _graded(choices, played))


def _graded(choices: Choices, played: str) -> Work[Turn]:
    best = yield from choices.best()
    best_outlook = yield from choices.outlook(best)
    played_outlook = yield from choices.outlook(played)
    lost = max(0.0, played_outlook.strokes - best_outlook.strokes)
    turn = Turn(0, played, best, lost, 0.0, played_outlook, best_outlook)
    blamed = blame(choices.sight, best, played) if turn.gravity else None
    return replace(turn, habit=blamed.habit) if blamed else turn


def _luck(turn: Turn, following: Turn) -> float:
    """The change in the strokes to expect between two turns that the choice doesn't explain."""
    return following.best_outlook.strokes - turn.best_outlook.strokes - turn.lost
