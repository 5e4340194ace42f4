"""An entry of the log as one line of text, and back. docs/saves.md describes the fields."""

from collections.abc import Callable, Iterable
from typing import TypeVar

from golf.app import phrases as say
from golf.app.model.contest import BETWEEN_GAMES, cards_left
from golf.app.model.dealing import HOLES, LAST_ROUND, ROUND_LENGTHS
from golf.app.model.kinds import KIND_CODES
from golf.app.model.log import LAST_STAMP, Entry
from golf.app.model.marks import read_marks, write_marks
from golf.app.model.result import Result
from golf.app.model.round import Match, OldTerms, Round, Score
from golf.app.quoting import quoted
from golf.app.records.old_lines import Tagged, upgrade_game, upgrade_round
from golf.app.records.played_for import as_word, from_word
from golf.engine.deals import LAST_DEAL
from golf.engine.errors import BadInputError
from golf.engine.position import STOCK, TABLEAU
from golf.engine.rules import RULES, Rules

T = TypeVar("T")

_BY_CODE = {rules.code: rules for rules in RULES.values()}
_KINDS = {code: kind for kind, code in KIND_CODES.items()}
_DIGITS = "0123456789abcdefghijklmnopqrstuvwxyz"
_ROUND, _NO_NUMBER, _TRADITIONAL = "c", "tour", "traditional"
_STAMP_WIDTH, _FIXED_FIELDS = 6, 7
_MOST_TENTHS = 9999


def base36(number: int) -> str:
    digits = ""
    while number > 0:
        digits = _DIGITS[number % 36] + digits
        number //= 36
    return digits or "0"


def mentions_deal(lines: str, deal: int) -> bool:
    """Whether one of the lines is a game of this deal. Searching is far quicker than parsing."""
    return any(f" {code} {deal} " in lines for code in _BY_CODE)


def line_without_moves(line: str) -> str:
    """Drop the moves without parsing the line, which is many times quicker."""
    fields = line.split(" ")
    tagged = (field for field in fields[_FIXED_FIELDS:] if not field.startswith("m"))
    return " ".join([*fields[:_FIXED_FIELDS], *tagged])


def write_line(entry: Entry) -> str:
    head = f"{entry.id} {base36(entry.stamp):0>{_STAMP_WIDTH}} {entry.rules.code}"
    tagged: dict[str, object]
    if isinstance(entry, Result):
        fixed = f"{entry.deal} {entry.strokes} {entry.chain}"
        tagged = {
            "g": None if entry.lost is None else round(10 * entry.lost),
            "x": entry.spare,
            "t": entry.seconds,
            "f": entry.played_for and as_word(entry.played_for),
            "q": entry.kind and KIND_CODES[entry.kind],
            "m": entry.moves,
        }
    else:
        round_number = f"{_ROUND}{entry.number}" if entry.number else _NO_NUMBER
        fixed = f"{round_number} {entry.strokes} {entry.par}"
        moves = [score.moves for score in entry.scores]
        tagged = {
            "p": _commas(entry.pars),
            "s": _commas(score.strokes for score in entry.scores),
            "c": _TRADITIONAL if entry.old.is_traditional else None,
            "e": _commas(entry.old.deals),
            "a": _commas(entry.old.match or ()),
            "m": BETWEEN_GAMES.join(moves) if any(moves) else None,
        }
    tagged["z"] = entry.ahead or None
    tail = "".join(f" {tag}{value}" for tag, value in tagged.items() if value not in (None, ""))
    return f"{head} {fixed} {write_marks(entry.marks)}{tail}"


def read_line(line: str) -> Entry:
    """Read a line of any format. In format 1, the second field is a rule set's letter."""
    try:
        fields = line.split()
        return _read(*(_from_format_1(*fields) if len(fields[1]) == 1 else fields))
    except (BadInputError, LookupError, TypeError, ValueError):
        raise BadInputError(say.FAULT_LINE.format(line=quoted(line, 48))) from None


def entry_in(line: str) -> Entry | None:
    """None if the line can't be read."""
    try:
        return read_line(line)
    except BadInputError:
        return None


def read_id(text: str) -> str:
    if not 0 < len(text) <= 12 or text.strip(_DIGITS):
        raise ValueError(text)
    return text


def format_1_id(milliseconds: int) -> tuple[str, int]:
    """The id and the stamp of what format 1 named by the time that it was dealt."""
    return base36(milliseconds), milliseconds // 1000


def _from_format_1(dealt: str, code: str, number: str, *rest: str) -> list[str]:
    name, stamp = format_1_id(_within(dealt, 0, LAST_STAMP))
    head = [name, base36(stamp), code, number]
    if number.startswith(_ROUND):
        strokes, par, marks = rest
        return [*head, strokes, par, marks]
    strokes, _best, chain, marks, *day = rest
    return [*head, strokes, chain, marks, *(f"d{each}" for each in day)]


def _read(
    name: str, stamp: str, code: str, number: str, strokes: str, second: str, marks: str, *rest: str
) -> Entry:
    head = read_id(name), _within(stamp, 0, LAST_STAMP, base=36), _BY_CODE[code]
    tagged = {field[0]: field[1:] for field in rest}
    entry: Entry
    if not number.isdecimal():
        totals = _within(strokes, -HOLES * STOCK, 999), _within(second, 0, 999)
        upgrade_round(tagged)
        round_number = 0 if "e" in tagged else _within(number.removeprefix(_ROUND), 1, LAST_ROUND)
        entry = _round(head, round_number, totals, tagged)
        entry = entry._replace(marks=read_marks(marks))
    else:
        upgrade_game(tagged)
        entry = Result(
            *head,
            _within(number, 1, LAST_DEAL),
            _within(strokes, 0, TABLEAU),
            _within(second, 0, TABLEAU),
            read_marks(marks),
            _optional(tagged, "g", lambda tenths: _within(tenths, 0, _MOST_TENTHS) / 10),
            _number(tagged, "x", STOCK),
            _number(tagged, "t", LAST_STAMP),
            _optional(tagged, "f", from_word),
            tagged.pop("m", ""),
            _optional(tagged, "q", _KINDS.__getitem__),
        )
        if entry.moves and not entry.ended:
            entry = _as_its_moves_say(entry)
    ahead = _number(tagged, "z", head[1]) or 0
    if tagged:
        raise ValueError(tagged)
    return entry._replace(ahead=ahead) if ahead else entry


def _as_its_moves_say(given_up: Result) -> Result:
    """Format 2 could write one giving up with the moves of another. The moves are what happened."""
    left, chain = max(0, cards_left(given_up.moves)), min(given_up.game.longest_chain, TABLEAU)
    return given_up._replace(strokes=left, chain=chain)


def _round(
    head: tuple[str, int, Rules], round_number: int, totals: tuple[int, int], tagged: Tagged
) -> Round:
    if "p" not in tagged:
        return Round(*head, _within(str(round_number), 1, LAST_ROUND), (), old=OldTerms(totals))
    pars = _numbers(tagged.pop("p"), 0, 99)
    old = OldTerms(
        is_traditional=bool(_optional(tagged, "c", {_TRADITIONAL: True}.__getitem__)),
        deals=_numbers(tagged.pop("e", ""), 1, LAST_DEAL),
        match=_optional(tagged, "a", _match),
    )
    strokes = _numbers(tagged.pop("s", ""), -STOCK if old.is_traditional else 0, 99)
    has_its_deals = round_number or len(old.deals) == len(pars)
    if len(pars) not in ROUND_LENGTHS or len(strokes) > len(pars) or not has_its_deals:
        raise ValueError(pars)
    moves = tagged.pop("m", "").split(BETWEEN_GAMES) + [""] * HOLES
    return Round(*head, round_number, pars, tuple(map(Score, strokes, moves)), old=old)


def _match(text: str) -> Match:
    opponent, strokes, head_start = text.split(",")
    if opponent not in say.OPPONENTS:
        raise ValueError(text)
    return Match(opponent, _within(strokes, -HOLES * STOCK, 999), _within(head_start, 0, 999))


def _numbers(text: str, low: int, high: int) -> tuple[int, ...]:
    return tuple(_within(each, low, high) for each in text.split(",") if each)


def _commas(values: Iterable[object]) -> str:
    return ",".join(map(str, values))


def _optional(tagged: Tagged, tag: str, read: Callable[[str], T]) -> T | None:
    return read(tagged.pop(tag)) if tag in tagged else None


def _number(tagged: Tagged, tag: str, most: int) -> int | None:
    return _within(tagged.pop(tag), 0, most) if tag in tagged else None


def _within(text: str, low: int, high: int, base: int = 10) -> int:
    number = int(text, base)
    if not low <= number <= high:
        raise ValueError(text)
    return number
