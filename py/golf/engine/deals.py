"""Deal numbers. The cards behind a number never change; KPat deals the same ones."""

from functools import lru_cache

from golf.engine.cards import DECK, Card
from golf.engine.errors import BadInputError, quoted
from golf.engine.position import COLUMNS, TABLEAU, Position
from golf.engine.rules import Rules

LAST_DEAL = 2**31 - 1
_SEPARATORS = ",.'’_\N{ARABIC THOUSANDS SEPARATOR}\N{ARABIC COMMA}\N{FULLWIDTH COMMA}"


@lru_cache(maxsize=16)
def shuffled(number: int) -> tuple[Card, ...]:
    """The deck in dealing order: the tableau row by row, the first waste card, the stock."""
    deck, x = list(DECK), number
    for i in range(len(deck) - 1, 0, -1):
        x = (214013 * x + 2531011) % 2**31
        j = (x >> 16) % (i + 1)
        deck[i], deck[j] = deck[j], deck[i]
    return tuple(reversed(deck))


def deal(number: int, rules: Rules) -> Position:
    deck = shuffled(number)
    columns = tuple(deck[column:TABLEAU:COLUMNS] for column in range(COLUMNS))
    return Position(rules, columns, (deck[TABLEAU],), deck[TABLEAU + 1 :])


def parse_number(text: str, last: int = LAST_DEAL) -> int:
    """A number as people type one: `1234`, ` #1,234 `, `1 234`, `1.234`."""
    typed = text.strip().removeprefix("#")
    if not typed:
        raise BadInputError(f"Type a deal number, from 1 to {last:,}.")
    first, *groups = typed.translate(dict.fromkeys(map(ord, _SEPARATORS), " ")).split() or [""]
    digits = first + "".join(groups)
    # Separators only count between thousands, so that 1.5 isn't taken for 15.
    grouped = all(len(group) == 3 for group in groups) and typed.lstrip()[:1].isdecimal()
    if not (digits.isdecimal() and grouped):
        raise BadInputError(f"{quoted(text)} is not a deal number: use 1 to {last:,}.")
    if len(digits) > 20 or not 1 <= int(digits) <= last:
        raise BadInputError(f"There is no deal {quoted(text)}: they run from 1 to {last:,}.")
    return int(digits)
