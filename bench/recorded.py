"""Games whose turns were valued exactly by a separate program, to check ours against.

There are eight deals in each rule set, each with six orders of its stock. Each order was played
by the longest chain and by a weaker caddie than today's.
"""

import json
from dataclasses import dataclass
from pathlib import Path
from typing import NamedTuple

from golf.engine.notation import read_board
from golf.engine.position import DRAW, Position
from golf.engine.rules import RULES

FILE = Path(__file__).parents[1] / "tests/data/exact-play.jsonl"


class Values(NamedTuple):
    """What a turn's best stop is worth to a perfect fair player, and what the chosen one is."""

    best: float
    chosen: float

    @property
    def regret(self) -> float:
        return abs(self.best - self.chosen)


@dataclass(frozen=True)
class RecordedGame:
    deal: int
    player: str
    start: Position
    moves: str
    win: list[Values]
    """For each turn, the chance of winning for a player who plays only for that."""
    strokes: list[Values]
    """For each turn, the strokes to expect for a player who plays only for those."""


def recorded_games() -> list[RecordedGame]:
    return [
        RecordedGame(
            game["deal"],
            game["player"],
            read_board(game["board"], RULES[game["rules"]]),
            game["moves"],
            [Values(*pair) for pair in game["win"]],
            [Values(*pair) for pair in game["strokes"]],
        )
        for game in map(json.loads, FILE.read_text().splitlines())
    ]


def turns_of(start: Position, moves: str) -> list[tuple[Position, str]]:
    """Each turn's position and picks."""
    first, *later = moves.split(DRAW)
    turns = [(start, first)]
    for picks in later:
        position, played = turns[-1]
        turns.append((position.after(played + DRAW), picks))
    return turns
