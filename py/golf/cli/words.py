"""What `golf hint` and `golf review` print."""

from golf.api import Game, Grades, Hint, Status, words
from golf.engine.position import DRAW


def hint_text(game: Game, hint: Hint) -> str:
    if not hint.moves:
        return f"{words.outcome(game)}. The game is over."
    play = "draw" if hint.moves == DRAW else f"play {words.chain(game, hint.moves)}"
    chance, strokes = words.percent(hint.win_chance), f"{hint.expected_strokes:.1f}"
    if not hint.is_exact:
        strokes = f"about {strokes}"
        if 0.01 <= hint.win_chance <= 0.99:
            chance = f"about {min(95, max(5, 5 * round(20 * hint.win_chance)))}%"
    return f"{play}. {hint.reason} Chance of winning {chance}, expected strokes {strokes}."


def review_text(game: Game, grades: Grades) -> str:
    """Give the account of the score, then each turn in which the caddie would have differed."""
    account = f"{words.outcome(game)}.\n{words.account(game, grades)}"
    rows: list[tuple[str, ...]] = [(*words.TURN_HEADINGS, "", "Habit")]
    for number, turn in enumerate(grades.turns, 1):
        is_open = game.status is Status.PLAYING and number == len(grades.turns)
        if not (turn.best.startswith(turn.played) if is_open else turn.best == turn.played):
            mark = "slip" if turn.slip else ""
            rows.append((*words.turn_row(game, number, turn), mark, words.habit_name(turn)))
    if len(rows) == 1:
        return f"{account}\nThe caddie would have played every turn the same way."
    return f"{account}\n\n{words.aligned(rows)}"
