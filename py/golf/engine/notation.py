"""Board text: the format that Golf solvers share, read as people really save and type it."""

from golf.engine.cards import CARDS, DECK, Card
from golf.engine.errors import BadInputError, quoted
from golf.engine.position import COLUMNS, ROWS, STOCK, Position
from golf.engine.rules import Rules
from golf.engine.text import decode_text

MAX_BOARD_BYTES = 64 * 1024

_TALON, _FOUNDATIONS = "Talon", "Foundations"
_LABELS = {
    "TALON": _TALON,
    "STOCK": _TALON,
    "FOUNDATIONS": _FOUNDATIONS,
    "FOUNDATION": _FOUNDATIONS,
    "WASTE": _FOUNDATIONS,
}
# A card is spelt in ASCII or with a suit's symbol, so an unreadable character is never part of one.
_SEPARATORS = ",;:|\"'“”\u2018’\N{REPLACEMENT CHARACTER}"
_INVISIBLE = "\0\u200b\u200c\u200d\u200e\u200f\u2060\ufe0e\ufe0f\ufeff\x1a"
_FULL_WIDTH = {chr(code + 0xFEE0): chr(code) for code in range(0x21, 0x7F)}
_PLAIN = str.maketrans(
    dict(zip("♣♦♥♠♧♢♡♤", "CDHSCDHS", strict=True))
    | dict.fromkeys(_SEPARATORS, " ")
    | dict.fromkeys(_INVISIBLE, "")
    | {wide: " " if plain in _SEPARATORS else plain for wide, plain in _FULL_WIDTH.items()}
)


def write_board(position: Position) -> str:
    lines = [
        (f"{_TALON}:", *position.stock),
        (f"{_FOUNDATIONS}:", position.waste[-1]),
        *position.columns,
    ]
    return "".join(" ".join(map(str, line)) + "\n" for line in lines)


def decode_board(data: bytes) -> str:
    """Turn a board file into text, unless it is too big to be one."""
    if len(data) > MAX_BOARD_BYTES:
        raise BadInputError(f"It is too big for a board: the limit is {MAX_BOARD_BYTES >> 10} KB.")
    return decode_text(data)


def read_board(text: str, rules: Rules) -> Position:
    """The deal that a board describes. An error names the line or the card at fault."""
    piles: dict[str, tuple[Card, ...]] = {}
    columns: list[tuple[Card, ...]] = []
    line_of: dict[Card, int] = {}
    for number, label, words in _board_lines(text):
        cards = tuple(_card(word, number) for word in words)
        for card in cards:
            if card in line_of:
                raise BadInputError(f"Line {number}: {card} is already on line {line_of[card]}.")
            line_of[card] = number
        if label in piles:
            raise BadInputError(f"Line {number}: there is already a {label} line.")
        if label:
            piles[label] = cards
        else:
            columns.append(cards)
    if not line_of:
        found = "No line holds cards" if text.translate(_PLAIN).strip() else "It is empty"
        raise BadInputError(f"{found}: a board has Talon, Foundations and {COLUMNS} columns.")
    if fault := _misshapen(piles, columns, line_of):
        raise BadInputError(fault + _missing(line_of))
    return Position(rules, tuple(columns), piles[_FOUNDATIONS], piles[_TALON])


def _board_lines(text: str) -> list[tuple[int, str, list[str]]]:
    """The number, label and words of each line that isn't blank, a comment or a title."""
    lines: list[tuple[int, str, list[str]]] = []
    for number, line in enumerate(text.splitlines(), 1):
        words = line.translate(_PLAIN).partition("#")[0].split()
        label = _LABELS.get(words[0].upper(), "") if words else ""
        if label:
            words = words[1:]
        cards = sum(_spelling(word) in CARDS for word in words)
        is_title = not lines and cards <= len(words) // 2 and not (label and len(words) <= 1)
        if (label or words) and not is_title:
            lines.append((number, label, words))
    return lines


def _spelling(word: str) -> str:
    return word.upper().replace("10", "T")


def _card(word: str, line: int) -> Card:
    try:
        return CARDS[_spelling(word)]
    except KeyError:
        raise BadInputError(
            f"Line {line}: {quoted(word)} is not a card: write them like AS, 7H or TD."
        ) from None


def _misshapen(
    piles: dict[str, tuple[Card, ...]], columns: list[tuple[Card, ...]], line_of: dict[Card, int]
) -> str:
    """What is wrong with the size of the piles, if anything."""
    for label, size in ((_TALON, STOCK), (_FOUNDATIONS, 1)):
        if not piles.get(label):
            return f"There is no “{label}:” line with cards on it."
        if len(cards := piles[label]) != size:
            return f"Line {line_of[cards[0]]}: {label} has {_count(cards)}, and needs {size}."
    for cards in columns:
        if len(cards) != ROWS:
            return f"Line {line_of[cards[0]]}: the column has {_count(cards)}, and needs {ROWS}."
    if len(columns) != COLUMNS:
        last = max(line_of.values())
        return f"The board ends at line {last}, with {len(columns)} of its {COLUMNS} columns."
    return ""


def _count(cards: tuple[Card, ...]) -> str:
    return "1 card" if len(cards) == 1 else f"{len(cards)} cards"


def _missing(present: dict[Card, int], most: int = 6) -> str:
    missing = [str(card) for card in DECK if card not in present]
    more = f" and {len(missing) - most} more" if len(missing) > most else ""
    return f" Missing: {' '.join(missing[:most])}{more}." if missing else ""
