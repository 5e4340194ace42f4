"""Golf Solitaire: deal it, play it, solve it, and ask the caddie.

>>> import golf
>>> game = golf.deal(1, "hard").play("d4")
>>> game.strokes, golf.solve(game).fewest_left
(34, 6)
"""

from typing import TYPE_CHECKING

__all__ = [
    "HABITS",
    "PLAYERS",
    "BadInputError",
    "Card",
    "Comparison",
    "Game",
    "GolfError",
    "Grades",
    "Habit",
    "Hint",
    "IllegalMoveError",
    "Ladder",
    "Outlook",
    "Review",
    "Score",
    "Solution",
    "Status",
    "Strategy",
    "Table",
    "Turn",
    "compare",
    "deal",
    "gentle_deals",
    "hint",
    "ladder",
    "leaks",
    "play_out",
    "read_board",
    "review",
    "selfplay",
    "solve",
    "write_board",
]

if TYPE_CHECKING:
    from golf.api import (
        HABITS,
        PLAYERS,
        BadInputError,
        Card,
        Comparison,
        Game,
        GolfError,
        Grades,
        Habit,
        Hint,
        IllegalMoveError,
        Ladder,
        Outlook,
        Review,
        Score,
        Solution,
        Status,
        Strategy,
        Table,
        Turn,
        compare,
        deal,
        gentle_deals,
        hint,
        ladder,
        leaks,
        play_out,
        read_board,
        review,
        selfplay,
        solve,
        write_board,
    )
else:
    # The page imports this package at every start and uses none of these, so they load on demand.
    def __getattr__(name: str) -> object:
        if name not in __all__:
            raise AttributeError(f"module 'golf' has no attribute {name!r}")
        import golf.api  # spares the start

        return getattr(golf.api, name)

    def __dir__() -> list[str]:
        return sorted({*globals(), *__all__})
