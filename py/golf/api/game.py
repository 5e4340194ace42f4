"""A game for programs to hold, and the ways to begin one."""

from dataclasses import dataclass, field
from datetime import date, datetime
from functools import cache, cached_property
from numbers import Integral
from random import randint

from golf.analysis import gentle, graded
from golf.analysis import puzzles as sure_wins
from golf.api import notebook
from golf.api.moves import after, parse_moves
from golf.api.table import Table, Visible
from golf.engine import deals, notation
from golf.engine.errors import BadInputError, IllegalMoveError
from golf.engine.position import Position, stars
from golf.engine.rules import Rules, parse_rules


@dataclass(frozen=True, repr=False)
class Game(Visible):
    """A game, which never changes: `play` gives a new one. Begin with `deal` or `read_board`."""

    start: Position
    """The position before the first move."""
    deal: int | None
    """The deal's number, or None for a board."""
    moves: str = ""
    """One character a move: 1 to 7 picks from that column, and d draws."""

    @property
    def table(self) -> Table:
        """What a player can see."""
        return Table(self.position)

    @property
    def stars(self) -> int | None:
        """At an ending, one each for five cards left or fewer, a win, and three to spare."""
        return stars(self.strokes, self.position.spare) if self.is_over else None

    def play(self, moves: str) -> "Game":
        """Make one or more moves.

        Raises IllegalMoveError for a move that the rules forbid, and BadInputError for a
        character that is no move. The message gives the move's number in the game.
        """
        moves = parse_moves(moves)
        position = after(self.position, moves, first=len(self.moves) + 1)
        return Game(position, self.start, self.deal, self.moves + moves)

    def rewound(self, count: int) -> "Game":
        """Go back to just after the first `count` moves. A count of -1 undoes the last move."""
        if not isinstance(count, Integral | None):
            raise BadInputError(f"A count of moves is a whole number, not {type(count).__name__}.")
        return Game(self.start, self.start, self.deal).play(self.moves[:count])

    def undo(self) -> "Game":
        """Take back the last move."""
        if not self.moves:
            raise IllegalMoveError("There is no move to undo.")
        return self.rewound(-1)

    def _repr_html_(self) -> str:
        return notebook.table(self.position, self._heading())

    def __str__(self) -> str:
        return f"{self._heading()}\n{super().__str__()}"

    def __repr__(self) -> str:
        return f"<{self._heading()}>"

    def _heading(self) -> str:
        name = "Board" if self.deal is None else f"Deal {self.deal}"
        played = f" after {self.moves}" if self.moves else ""
        return f"{name} ({self.rules}){played}: {self.status}, {self.strokes} left"


def deal(number: int | None = None, rules: str = "easy") -> Game:
    """Begin a deal in "easy", "hard" or "classic" rules.

    Its number is from 1 to 2,147,483,647. With none, the `random` module picks one.
    """
    if number is None:
        number = randint(1, deals.LAST_DEAL)
    if not isinstance(number, Integral | str):
        raise BadInputError(f"A deal’s number is a whole number, not {type(number).__name__}.")
    if isinstance(number, Integral) and abs(int(number)) > 10**20:
        raise BadInputError(f"There is no such deal: they run from 1 to {deals.LAST_DEAL:,}.")
    number = deals.parse_number(str(number))
    start = deals.deal(number, _rules(rules))
    return Game(start, start, number)


def gentle_deals(rules: str = "easy") -> tuple[int, ...]:
    """Give the numbers of the deals that careful play usually wins in these rules."""
    return gentle.gentle_deals(_rules(rules))


@dataclass(frozen=True)
class Course:
    """One of the Tour's nine courses, in one rule set."""

    name: str
    opponent: str
    """The id, in `PLAYERS`, of the opponent whose home it is."""
    deals: tuple[int, ...] = field(repr=False)
    """The numbers of its deals, in the order in which they are dealt."""


def tour(rules: str = "easy") -> tuple[Course, ...]:
    """Give the Tour's nine courses in these rules, the gentlest first."""
    return tuple(
        Course(course.name, course.opponent, graded.course_deals(number, _rules(rules)))
        for number, course in enumerate(graded.COURSES, 1)
    )


def daily(day: date, rules: str = "easy") -> Game:
    """Begin the daily deal of a date from 2000-01-01 on."""
    # A datetime is a date too, but which day it falls on depends on the time zone.
    if isinstance(day, datetime):
        raise BadInputError("A daily’s day is a datetime.date, not a datetime: use its .date().")
    if not isinstance(day, date):
        raise BadInputError(f"A daily’s day is a datetime.date, not {type(day).__name__}.")
    if day < graded.FIRST_DAY:
        raise BadInputError(f"There is no daily for {day}: they begin on {graded.FIRST_DAY}.")
    return deal(graded.daily_deal(day, _rules(rules)), rules)


@dataclass(frozen=True)
class Puzzle:
    """An ending that can be cleared whatever order the stock is in."""

    number: int
    rating: int
    _listed: sure_wins.Puzzle = field(repr=False)

    @cached_property
    def game(self) -> Game:
        """Played up to its ending only when it is wanted, since a list has over a thousand."""
        return deal(self._listed.deal, self._listed.rules.name).play(self._listed.game.moves)


def puzzles(rules: str = "easy") -> tuple[Puzzle, ...]:
    """Give the puzzles of these rules, in the order of their numbers, which begin at 1."""
    return _puzzles(_rules(rules))


@cache
def _puzzles(rules: Rules) -> tuple[Puzzle, ...]:
    return tuple(Puzzle(each.number, each.rating, each) for each in sure_wins.puzzles(rules))


def read_board(text: str | bytes, rules: str = "easy") -> Game:
    """Begin from board text, or a board file's bytes: a whole deal or a game in progress."""
    if not isinstance(text, str | bytes):
        raise BadInputError(f"A board is text or bytes, not {type(text).__name__}.")
    start = notation.read_board(text, _rules(rules))
    return Game(start, start, None)


def write_board(game: Game) -> str:
    """Write the game as it stands, with the stock in order, as text for `read_board`."""
    if not isinstance(game, Table):
        check_is_game(game)
    return notation.write_board(game.position)


def check_is_game(game: object) -> None:
    """A Table would pass for a game, and give answers about a stock that is merely sorted."""
    if not isinstance(game, Game):
        raise BadInputError(
            f"This needs a game from golf.deal or golf.read_board, not {type(game).__name__}."
        )


def _rules(rules: str | Rules) -> Rules:
    return rules if isinstance(rules, Rules) else parse_rules(str(rules))
