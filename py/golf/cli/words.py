"""Hints and reviews in words, for a terminal."""

from collections.abc import Sequence

from golf.api import HABITS, Game, Grades, Hint, Status
from golf.engine.position import DRAW


def cards(count: int) -> str:
    return "1 card" if count == 1 else f"{count} cards"


def percent(chance: float) -> str:
    """Round a chance, but never to a certainty that it isn't."""
    if 0 < chance < 0.01:
        return "under 1%"
    return "over 99%" if 0.99 < chance < 1 else f"{chance:.0%}"


def hint_text(game: Game, hint: Hint) -> str:
    if not hint.moves:
        return f"{_outcome(game)}. The game is over."
    play = "draw" if hint.moves == DRAW else f"play {_chain(game, hint.moves)}"
    return (
        f"{play}. {hint.reason} "
        f"Chance of winning {percent(hint.win_chance)}, "
        f"expected strokes {hint.expected_strokes:.1f}."
    )


def review_text(game: Game, grades: Grades) -> str:
    """Give the account of the score, then each turn in which the caddie would have differed."""
    account = f"{_outcome(game)}.\n{_account(game, grades)}"
    rows = [("Turn", "Waste", "Played", "Caddie", "Lost", "Win lost", "", "Habit")]
    for number, turn in enumerate(grades.turns, 1):
        is_open = game.status is Status.PLAYING and number == len(grades.turns)
        if not (turn.best.startswith(turn.played) if is_open else turn.best == turn.played):
            before = game.rewound(turn.index)
            played, best = (_chain(before, picks) or "draw" for picks in (turn.played, turn.best))
            losses = f"{turn.lost:.1f}", percent(turn.win_lost), "slip" if turn.slip else ""
            habit = HABITS[turn.habit].name if turn.habit else ""
            rows.append((str(number), str(before.waste), played, best, *losses, habit))
    if len(rows) == 1:
        return f"{account}\nThe caddie would have played every turn the same way."
    return f"{account}\n\n{_aligned(rows)}"


def _outcome(game: Game) -> str:
    if game.status is Status.WON:
        return "won"
    return f"{'unfinished, ' if game.status is Status.PLAYING else ''}{cards(game.strokes)} left"


def _account(game: Game, grades: Grades) -> str:
    lost = f"{grades.lost:.1f} lost by choices"
    luck = f"{'-' if grades.luck < 0 else '+'} {abs(grades.luck):.1f} luck"
    if game.status is Status.PLAYING:
        return f"Strokes so far: {lost} {luck}"
    return f"Strokes: {grades.strokes} = {grades.expected:.1f} expected + {lost} {luck}"


def _chain(game: Game, picks: str) -> str:
    """Write picks with the cards that they take: "41 (9D TS)"."""
    taken = game.play(picks).position.waste[len(game.position.waste) :]
    return f"{picks} ({' '.join(map(str, taken))})" if picks else ""


def _aligned(rows: Sequence[Sequence[str]]) -> str:
    widths = [max(map(len, column)) for column in zip(*rows, strict=True)]
    return "\n".join("  ".join(map(str.ljust, row, widths)).rstrip() for row in rows)
