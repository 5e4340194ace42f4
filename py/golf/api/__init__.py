"""What `import golf` offers: plain blocking calls. It is never sent to the browser."""

from golf.analysis.grading import Grades, Outlook, Turn
from golf.api.answers import Hint, Solution, hint, review, solve
from golf.api.comparison import Comparison, compare
from golf.api.game import Game, deal, gentle_deals, read_board, write_board
from golf.api.habits import HABITS, Habit, leaks
from golf.api.players import PLAYERS, Strategy, selfplay
from golf.api.score import Score
from golf.api.table import Table
from golf.engine.cards import Card
from golf.engine.errors import BadInputError, GolfError, IllegalMoveError
from golf.engine.position import Status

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
    "Outlook",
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
    "leaks",
    "read_board",
    "review",
    "selfplay",
    "solve",
    "write_board",
]
