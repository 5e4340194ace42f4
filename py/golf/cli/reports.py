"""What `golf solve`, `selfplay`, `hint` and `review` say of one deal, to programs and to people."""

from dataclasses import dataclass

from golf import api
from golf.api.words import cards
from golf.cli.holes import Hole
from golf.cli.words import hint_text, review_text

_TURN_KEYS = ("played", "best", "lost", "luck", "win_lost", "slip", "habit")


@dataclass(frozen=True)
class Report:
    fields: dict[str, object]
    text: str
    strokes: int | None = None
    """The score, if it counts towards a summary."""


def solve(hole: Hole) -> Report:
    best = api.solve(hole.game)
    fields = {"winnable": best.winnable, "fewest_left": best.fewest_left, "moves": best.moves}
    left = best.fewest_left
    outcome = f"not winnable, {cards(left)} left at best" if left else "winnable"
    return _report(hole, fields, f"{outcome}. Moves: {best.moves or 'none'}", left)


def selfplay(hole: Hole, player: str) -> Report:
    end = api.selfplay(hole.game, player)
    moves = end.moves.removeprefix(hole.game.moves)
    outcome = f"{cards(end.strokes)} left" if end.strokes else "won"
    fields = {"left": end.strokes, "moves": moves}
    return _report(hole, fields, f"{outcome}. Moves: {moves or 'none'}", end.strokes)


def hint(hole: Hole) -> Report:
    advice = api.hint(hole.game)
    fields = {
        "moves": advice.moves,
        "win_chance": advice.win_chance,
        "expected_strokes": advice.expected_strokes,
    }
    return _report(hole, fields, hint_text(hole.game, advice))


def review(hole: Hole) -> Report:
    grades = api.review(hole.game)
    fields = {
        "strokes": grades.strokes,
        "expected": grades.expected,
        "lost": grades.lost,
        "luck": grades.luck,
        "turns": [{key: getattr(turn, key) for key in _TURN_KEYS} for turn in grades.turns],
    }
    return _report(hole, fields, review_text(hole.game, grades))


def _report(hole: Hole, fields: dict[str, object], text: str, strokes: int | None = None) -> Report:
    names: dict[str, object] = {"deal": hole.name, "rules": hole.game.rules}
    return Report(names | fields, f"{hole.title}: {text}", strokes)
