"""What `import golf` offers: plain blocking calls. It is never sent to the browser."""

from golf.analysis.grading import Grades, Turn
from golf.analysis.outlook import Outlook
from golf.api.answers import Hint, Solution, hint, solve
from golf.api.comparison import Comparison, Ladder, compare, ladder
from golf.api.game import (
    Course,
    Game,
    Puzzle,
    daily,
    deal,
    gentle_deals,
    puzzles,
    read_board,
    tour,
    write_board,
)
from golf.api.grades import Review, review
from golf.api.habits import HABITS, Habit, leaks
from golf.api.players import PLAYERS, Strategy, play_out, selfplay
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
    "Course",
    "Game",
    "GolfError",
    "Grades",
    "Habit",
    "Hint",
    "IllegalMoveError",
    "Ladder",
    "Outlook",
    "Puzzle",
    "Review",
    "Score",
    "Solution",
    "Status",
    "Strategy",
    "Table",
    "Turn",
    "compare",
    "daily",
    "deal",
    "gentle_deals",
    "hint",
    "ladder",
    "leaks",
    "play_out",
    "puzzles",
    "read_board",
    "review",
    "selfplay",
    "solve",
    "tour",
    "write_board",
]
