"""The DEAL arguments: numbers, ranges, board files and standard input."""

import re
import sys
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path

from golf.api.game import Game, deal, read_board
from golf.api.moves import parse_moves
from golf.engine.deals import parse_number
from golf.engine.errors import BadInputError, GolfError, quoted
from golf.engine.notation import MAX_BOARD_BYTES
from golf.engine.position import DRAW

STANDARD_INPUT = "-"
_NUMBERS = re.compile(r"[\d\s#,.'’_+–-]*")
_RANGE = re.compile(r"([^-–]+)[-–]([^-–]+)")
_LONGEST_NAME = 200


@dataclass(frozen=True)
class Hole:
    name: int | str
    """The deal's number, or its file's name."""
    game: Game

    @property
    def title(self) -> str:
        name = f"Deal {self.name}" if isinstance(self.name, int) else self.name
        return f"{name} ({self.game.rules})"

    def after(self, moves: str) -> "Hole":
        try:
            return Hole(self.name, self.game.play(moves))
        except GolfError as error:
            raise BadInputError(f"{self.title}: {error}") from None


class Holes:
    """Checks every argument at once, but deals a range only as it is played."""

    def __init__(self, arguments: Sequence[str], rules: str, moves: str) -> None:
        if arguments.count(STANDARD_INPUT) > 1:
            raise BadInputError("Standard input holds one board: give - only once.")
        self._rules, self._moves = rules, parse_moves(moves)
        self._parts = [_parse(argument, rules) for argument in arguments]
        self.count = sum(len(part) if isinstance(part, range) else 1 for part in self._parts)
        self._check_moves()

    def __iter__(self) -> Iterator[Hole]:
        for part in self._parts:
            yield from self._holes(part)

    def _holes(self, part: range | Hole) -> Iterator[Hole]:
        if isinstance(part, Hole):
            yield part.after(self._moves)
        else:
            yield from (
                Hole(number, deal(number, self._rules)).after(self._moves) for number in part
            )

    def _check_moves(self) -> None:
        # Draws are as legal in one deal as in the next. A pick is illegal in most, so a long range
        # is soon refused.
        only_draws = set(self._moves) <= {DRAW}
        for part in self._parts:
            for _ in self._holes(part):
                if only_draws:
                    break


def _parse(argument: str, rules: str) -> range | Hole:
    if argument == STANDARD_INPUT or not _NUMBERS.fullmatch(argument):
        return _board(argument, rules)
    ends = _RANGE.fullmatch(argument)
    first, last = map(parse_number, ends.groups() if ends else (argument, argument))
    if first > last:
        raise BadInputError(f"The range {quoted(argument)} runs backwards: try {last}-{first}.")
    return range(first, last + 1)


def _board(name: str, rules: str) -> Hole:
    source = "Standard input" if name == STANDARD_INPUT else quoted(name, _LONGEST_NAME)
    try:
        return Hole(name, read_board(_read(name), rules))
    except FileNotFoundError:
        raise BadInputError(f"{source} is not a deal number, a range or a file.") from None
    except OSError as error:
        raise BadInputError(f"{source} can’t be read: {error.strerror}.") from None
    except BadInputError as error:
        raise BadInputError(f"{source}: {error}") from None


def _read(name: str) -> bytes:
    """Just enough to tell that a file is too big, however big it is."""
    if name == STANDARD_INPUT:
        return sys.stdin.buffer.read(MAX_BOARD_BYTES + 1) if sys.stdin else b""
    with Path(name).open("rb") as file:
        return file.read(MAX_BOARD_BYTES + 1)
