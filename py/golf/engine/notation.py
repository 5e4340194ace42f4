"""Board text: the format that Golf solvers share, read as people really save and type it."""

import json
import re
from functools import cache
from typing import NamedTuple

from golf.engine.cards import CARDS, DECK, Card
from golf.engine.errors import BadInputError, quoted
from golf.engine.position import COLUMNS, ROWS, STOCK, Position
from golf.engine.rules import Rules

MAX_BOARD_BYTES = 64 * 1024

_TALON, _FOUNDATIONS = "Talon", "Foundations"
_LABELS = {
    "TALON": _TALON,
    "STOCK": _TALON,
    "FOUNDATIONS": _FOUNDATIONS,
    "FOUNDATION": _FOUNDATIONS,
    "WASTE": _FOUNDATIONS,
}
_EMPTY = ("-", "–", "—")
_FULL = {_TALON: STOCK, _FOUNDATIONS: 1, "": ROWS}
"""The cards in each pile of a whole deal, by its label."""
# A card is spelt in ASCII or with a suit's symbol, so an unreadable character is never part of one.
_SEPARATORS = ">`,;:|\"'“”\u2018’\N{REPLACEMENT CHARACTER}"
_INVISIBLE = "\0\u200b\u200c\u200d\u200e\u200f\u2060\ufe0e\ufe0f\ufeff\x1a"
_FULL_WIDTH = {chr(code + 0xFEE0): chr(code) for code in range(0x21, 0x7F)}
_PLAIN = str.maketrans(
    dict(zip("♣♦♥♠♧♢♡♤", "CDHSCDHS", strict=True))
    | dict.fromkeys(_SEPARATORS, " ")
    | dict.fromkeys(_INVISIBLE, "")
    | {wide: " " if plain in _SEPARATORS else plain for wide, plain in _FULL_WIDTH.items()}
)


class _Pile(NamedTuple):
    line: int
    label: str
    """Empty for a column."""
    cards: tuple[Card, ...]

    @property
    def is_full(self) -> bool:
        return len(self.cards) == _FULL[self.label]


def write_board(position: Position) -> str:
    """Write a position as board text. Of the waste, only the top card is written."""
    lines = [
        (f"{_TALON}:", *position.stock),
        (f"{_FOUNDATIONS}:", position.waste[-1]),
        *(cards or _EMPTY[:1] for cards in position.columns),
    ]
    return "".join(" ".join(map(str, line)) + "\n" for line in lines)


def read_board(text: str | bytes, rules: Rules) -> Position:
    """Read a whole deal or a game in progress. An error names the line or the card at fault."""
    if len(text) > MAX_BOARD_BYTES:
        raise BadInputError(f"It is too big for a board: the limit is {MAX_BOARD_BYTES >> 10} KB.")
    if isinstance(text, bytes):
        text = text.decode(json.detect_encoding(text), "replace")
    # Another solver begins each column with a colon, so a bare one is an empty column.
    text = re.sub(r"(?m)(?:^|(?<=\r))[> ]*: *(?=\r|$)", "-", text)
    # A code block's fence is no blank line.
    text = re.sub(r"(?:```|~~~).*", "fence", text)
    lines = _without_surroundings(text.translate(_PLAIN).splitlines(keepends=True))
    piles = _piles(lines)
    _check_nothing_is_doubled(piles)
    if not any(pile.cards for pile in piles):
        found = "No line holds cards" if "".join(lines).strip() else "It is empty"
        raise BadInputError(f"{found}: a board has Talon, Foundations and {COLUMNS} columns.")
    labelled, columns = {pile.label: pile.cards for pile in piles}, _columns(piles, lines)
    present = {card for pile in piles for card in pile.cards}
    missing = [card for card in DECK if card not in present]
    if fault := _misshapen(piles, columns) or _cut_off(piles, lines):
        raise BadInputError(fault + _listed(missing))
    position = Position(rules, tuple(columns), labelled[_FOUNDATIONS], labelled.get(_TALON, ()))
    if len(position.stock) == STOCK and not _is_one_chain(missing, position):
        short = next(pile for pile in piles if not pile.is_full)
        raise BadInputError(
            f"Line {short.line}: the column has {_count(short.cards)}, but the stock is full, and "
            f"no chain in {rules.name} rules takes just the missing cards.{_listed(missing)}"
        )
    return position


def _without_surroundings(lines: list[str]) -> list[str]:
    """Without what follows the board: a closing marker, a signature, or any line of words."""

    def has_cards(line: str) -> bool:
        words = line.partition("#")[0].split()
        return 2 * sum(_spelling(word) in CARDS for word in words) >= len(words) > 0

    def is_words(line: str) -> bool:
        words = line.partition("#")[0].split()
        return bool(words) and words[0].upper() not in _LABELS and words[0] not in _EMPTY

    last = max((at for at, line in enumerate(lines) if has_cards(line)), default=len(lines))
    return lines[: next((at for at in range(last + 1, len(lines)) if is_words(lines[at])), None)]


def _piles(lines: list[str]) -> list[_Pile]:
    """Each line that isn't blank, a comment or a title."""
    piles: list[_Pile] = []
    begun = False
    for number, line in enumerate(lines, 1):
        words = line.partition("#")[0].split()
        label = _LABELS.get(words[0].upper(), "") if words else ""
        if label:
            words = words[1:]
        cards = sum(_spelling(word) in CARDS for word in words)
        is_title = not begun and cards <= len(words) // 2 and not (label and len(words) <= 1)
        if len(words) == 1 and words[0] in _EMPTY:
            piles.append(_Pile(number, label, ()))
        elif (label or words) and not is_title:
            piles.append(_Pile(number, label, tuple(_card(word, number) for word in words)))
            begun = True
    return piles


def _spelling(word: str) -> str:
    return word.upper().replace("10", "T")


def _card(word: str, line: int) -> Card:
    try:
        return CARDS[_spelling(word)]
    except KeyError:
        raise BadInputError(
            f"Line {line}: {quoted(word)} is not a card: write them like AS, 7H or TD."
        ) from None


def _check_nothing_is_doubled(piles: list[_Pile]) -> None:
    line_of: dict[Card, int] = {}
    labels = set()
    for line, label, cards in piles:
        for card in cards:
            if card in line_of:
                raise BadInputError(f"Line {line}: {card} is already on line {line_of[card]}.")
            line_of[card] = line
        if label and label in labels:
            raise BadInputError(f"Line {line}: there is already a {label} line.")
        labels.add(label)


def _columns(piles: list[_Pile], lines: list[str]) -> list[tuple[Card, ...]]:
    """The columns, with dashes or blank lines as empty ones where that makes just seven."""
    marked = {pile.line: pile.cards for pile in piles if not pile.label}
    filled = [cards for cards in marked.values() if cards]
    if len(filled) == COLUMNS:
        return filled
    below_start = range(piles[0].line + 1, len(lines) + 1)
    blanks = {line: () for line in below_start if not lines[line - 1].strip()}
    # A whole deal that has lost its last lines may have blank lines too.
    if len(marked) + len(blanks) == COLUMNS and not _starts_like_a_deal(piles):
        marked |= blanks
    return [marked[line] for line in sorted(marked)]


def _starts_like_a_deal(piles: list[_Pile]) -> bool:
    return all(pile.is_full for pile in piles[:-1])


def _misshapen(piles: list[_Pile], columns: list[tuple[Card, ...]]) -> str:
    """What is wrong with the number or the size of the piles, if anything."""
    # PySolFC leaves the line out when the stock is empty, and then begins with the waste.
    if piles[0].label != _FOUNDATIONS and not any(pile.label == _TALON for pile in piles):
        return f"There is no “{_TALON}:” line. With none, begin with the “{_FOUNDATIONS}:” line."
    if not any(pile.label == _FOUNDATIONS and pile.cards for pile in piles):
        return f"There is no “{_FOUNDATIONS}:” line with cards on it."
    for line, label, cards in piles:
        if len(cards) > _FULL[label]:
            name = label or "the column"
            return f"Line {line}: {name} has {_count(cards)}, and holds at most {_FULL[label]}."
    if len(columns) > COLUMNS:
        return f"The board has {len(columns)} columns, and needs {COLUMNS}."
    if len(columns) < COLUMNS:
        return (
            f"The board ends at line {piles[-1].line}, with {len(columns)} of its {COLUMNS} "
            f"columns. Write an empty column as “{_EMPTY[0]}”."
        )
    return ""


def _cut_off(piles: list[_Pile], lines: list[str]) -> str:
    """Why the text looks like a whole deal that breaks off in its last line, if it does."""
    last = piles[-1]
    line = lines[last.line - 1]
    is_ended = line.splitlines() != [line]
    cards = sum(len(pile.cards) for pile in piles)
    if is_ended or cards == len(DECK) or not _starts_like_a_deal(piles):
        return ""
    return (
        f"Line {last.line} looks cut off after {_count(last.cards)}. "
        "If it is whole, end it with a line break."
    )


def _is_one_chain(missing: list[Card], position: Position) -> bool:
    """Whether these cards can lie under the waste card with no draw among them."""

    @cache
    def can_lie_under(top: int, ranks: tuple[int, ...]) -> bool:
        return not ranks or any(
            can_lie_under(rank, ranks[:at] + ranks[at + 1 :])
            for at, rank in enumerate(ranks)
            if top in position.rules.ranks_on(rank)
        )

    return can_lie_under(position.waste[-1].rank, tuple(card.rank for card in missing))


def _count(cards: tuple[Card, ...]) -> str:
    return "1 card" if len(cards) == 1 else f"{len(cards)} cards"


def _listed(missing: list[Card], most: int = 6) -> str:
    more = f" and {len(missing) - most} more" if len(missing) > most else ""
    return f" Missing: {' '.join(map(str, missing[:most]))}{more}." if missing else ""
