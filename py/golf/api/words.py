"""Games, chances and tables in words, for a terminal or a notebook."""

from collections.abc import Sequence

from golf.analysis.grading import Grades, Turn
from golf.api.game import Game
from golf.api.habits import HABITS
from golf.engine.position import Status

TURN_HEADINGS = ("Turn", "Waste", "Played", "Caddie", "Lost", "Win lost")


def cards(count: int) -> str:
    return "1 card" if count == 1 else f"{count} cards"


def percent(chance: float) -> str:
    """Round a chance, but never to a certainty that it isn't."""
    if 0 < chance < 0.01:
        return "under 1%"
    return "over 99%" if 0.99 < chance < 1 else f"{chance:.0%}"


def turn_row(game: Game, number: int, turn: Turn) -> tuple[str, ...]:
    """What stands under TURN_HEADINGS."""
    before = game.rewound(turn.index)
    played, best = (chain(before, picks) or "draw" for picks in (turn.played, turn.best))
    return str(number), str(before.waste), played, best, f"{turn.lost:.1f}", percent(turn.win_lost)


def habit_name(turn: Turn) -> str:
    return HABITS[turn.habit].name if turn.habit else ""


def outcome(game: Game) -> str:
    if game.status is Status.WON:
        return "won"
    return f"{'unfinished, ' if game.status is Status.PLAYING else ''}{cards(game.strokes)} left"


def account(game: Game, grades: Grades) -> str:
    lost = f"{grades.lost:.1f} lost by choices"
    luck = f"{'-' if grades.luck < 0 else '+'} {abs(grades.luck):.1f} luck"
    if game.status is Status.PLAYING:
        return f"Strokes so far: {lost} {luck}"
    return f"Strokes: {grades.strokes} = {grades.expected:.1f} expected + {lost} {luck}"


def chain(game: Game, picks: str) -> str:
    """Write picks with the cards that they take: "41 (9D TS)"."""
    taken = game.play(picks).position.waste[len(game.position.waste) :]
    return f"{picks} ({' '.join(map(str, taken))})" if picks else ""


def aligned(rows: Sequence[Sequence[str]]) -> str:
    widths = [max(map(len, column)) for column in zip(*rows, strict=True)]
    return "\n".join("  ".join(map(str.ljust, row, widths)).rstrip() for row in rows)
