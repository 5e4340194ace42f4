"""The turns of a game in which there was a choice, as the habits see them."""

from collections.abc import Callable, Iterable
from typing import NamedTuple

from golf.analysis.habits import Play, Weights, favourite, plays, taught, without
from golf.analysis.sight import Sight
from golf.analysis.work import Work
from golf.engine.position import DRAW, Position

_PLAYS_PER_SLICE = 25
_OFTEN = 2
"""A habit is well kept only in a game that called for it this many times."""


class Decision(NamedTuple):
    position: Position
    """At the start of the turn."""
    moves_before: int
    played: Play
    options: list[Play]

    @property
    def weights(self) -> Weights:
        return taught(self.position.rules)

    def calls_for(self, habit: str) -> bool:
        """Whether a player with the habit plays this turn otherwise than one without."""
        lacking = favourite(self.options, without(self.weights, habit))
        return lacking.measures[habit] > favourite(self.options, self.weights).measures[habit]

    def shortfall(self, habit: str) -> float:
        """By how many of this habit's points the play fell short of the habits' own."""
        model = favourite(self.options, self.weights)
        return self.weights[habit] * (self.played.measures[habit] - model.measures[habit])


def options(position: Position) -> Work[list[Play]]:
    found = []
    for play in plays(Sight.of(position)):
        found.append(play)
        if len(found) % _PLAYS_PER_SLICE == 0:
            yield
    yield
    return found


def decisions(
    start: Position, moves: str, options_in: Callable[[Position], Work[list[Play]]] = options
) -> Work[list[Decision]]:
    """A turn that is still open is left out."""
    found, position, made = [], start, 0
    for picks in moves.split(DRAW):
        end = position.after(picks)
        drew = made + len(picks) < len(moves)
        if position.picks and (drew or not end.legal_moves):
            open_to = yield from options_in(position)
            # Picks in another order can take the same cards, and only one order is listed.
            alike = next(play for play in open_to if sorted(play.picks) == sorted(picks))
            played = Play(picks, not end.picks, alike.measures)
            found.append(Decision(position, made, played, open_to))
        position, made = end.play(DRAW) if drew else end, made + len(picks) + 1
    return found


def best_kept(decided: list[Decision], among: Iterable[str]) -> str | None:
    """The habit that a game called for most, of those that were kept every time."""
    calls = {habit: [each for each in decided if each.calls_for(habit)] for habit in among}
    kept = {
        habit: len(turns)
        for habit, turns in calls.items()
        if len(turns) >= _OFTEN and all(each.shortfall(habit) <= 0 for each in turns)
    }
    return max(kept, key=kept.__getitem__, default=None)
