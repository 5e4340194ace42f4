"""The turns of a game in which there was a choice, as the habits see them."""

from collections.abc import Callable
from typing import NamedTuple

from golf.analysis.habits import Play, plays
from golf.analysis.sight import Sight
from golf.analysis.work import Work
from golf.engine.position import DRAW, Position

_PLAYS_PER_SLICE = 25


class Decision(NamedTuple):
    position: Position
    """At the start of the turn."""
    moves_before: int
    played: Play
    options: list[Play]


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
