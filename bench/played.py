"""The caddie's games, kept in a file so that other benchmarks need not play them again."""

import json
from pathlib import Path
from typing import NamedTuple

from golf.analysis.calibration import Guess


class Played(NamedTuple):
    deal: int
    rules: str
    strokes: int
    guesses: list[Guess]
    """One for each turn."""

    def save(self, file: Path) -> None:
        with file.open("a") as lines:
            print(json.dumps(self), file=lines)


def read_played(file: Path, rules: str) -> list[Played]:
    """The saved games of one rule set, each deal once, in order."""
    games = {
        deal: Played(deal, name, strokes, [Guess(*guess) for guess in guesses])
        for deal, name, strokes, guesses in map(json.loads, file.read_text().splitlines())
        if name == rules
    }
    return sorted(games.values())
