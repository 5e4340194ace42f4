"""Each stage's holes and its lesson, as `python -m bench.tour --find` chose them."""

import json
from functools import cache
from typing import Any

from golf.analysis.files import read_file
from golf.app.model.tour import Stage
from golf.engine.game import Game

FILE = "tour.json"


@cache
def _chosen() -> Any:
    return json.loads(read_file(FILE))


def matches(stage: Stage) -> list[tuple[int, ...]]:
    """The deals of each."""
    return [tuple(deals) for deals in _chosen()[stage.id]["matches"]]


def lesson(stage: Stage) -> Game:
    """Stopped at the start of the turn that teaches the stage's habit."""
    chosen = _chosen()[stage.id]
    return Game(chosen["deal"], stage.rules, chosen["moves"])
