"""An entry of the log as one line of text, and back. docs/saves.md describes the fields."""

from collections.abc import Callable, Iterable
from datetime import date
from typing import TypeVar

from golf.app import phrases as say
from golf.app.model.dealing import HOLES, LAST_COURSE, ROUND_LENGTHS
from golf.app.model.kinds import KIND_CODES
from golf.app.model.log import LAST_STAMP, Entry
from golf.app.model.marks import read_marks, write_marks
from golf.app.model.people import clean_name
from golf.app.model.result import Grade, Result
from golf.app.model.round import CADDIE, OPPONENTS, Rival, Round, Score
from golf.app.model.tour import STAGES
from golf.app.model.venue import BETWEEN_GAMES, Scoring
from golf.app.quoting import quoted
from golf.engine.deals import LAST_DEAL
from golf.engine.errors import BadInputError
from golf.engine.position import STOCK, TABLEAU
from golf.engine.rules import RULES, Rules

T = TypeVar("T")

_BY_CODE = {rules.code: rules for rules in RULES.values()}
_KINDS = {code: kind for kind, code in KIND_CODES.items()}
_DIGITS = "0123456789abcdefghijklmnopqrstuvwxyz"
_COURSE, _TOUR = "c", "tour"
_STAMP_WIDTH, _FIXED_FIELDS = 6, 7
_MOST_TENTHS = 9999


def base36(number: int) -> str:
    more, digit = divmod(number, len(_DIGITS))
    return (base36(more) if more else "") + _DIGITS[digit]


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
            "b": entry.best,
            "g": entry.grade and _written_grade(entry.grade),
            "k": entry.caddie,
            "x": entry.spare,
            "t": entry.seconds,
            "d": entry.daily,
            "q": entry.kind and KIND_CODES[entry.kind],
            "m": entry.moves,
        }
    else:
        course = f"{_COURSE}{entry.course}" if entry.course else _TOUR
        fixed = f"{course} {entry.strokes} {entry.par}"
        moves = [score.moves for score in entry.scores]
        tagged = {
            "p": _commas(entry.pars),
            "s": _commas(score.strokes for score in entry.scores),
            "k": _commas("" if score.theirs is None else score.theirs for score in entry.scores),
            "h": entry.handicap,
            "c": None if entry.scoring is Scoring.STANDARD else entry.scoring,
            "o": None if entry.opponent == CADDIE else entry.opponent,
            "u": entry.stage and _commas((entry.stage, *entry.deals)),
            "m": BETWEEN_GAMES.join(moves) if any(moves) else None,
            "v": entry.rival and BETWEEN_GAMES.join(entry.rival.games),
            "n": entry.rival and entry.rival.name.encode().hex(),
            "w": write_marks(entry.rival.marks) if entry.rival and entry.rival.marks else None,
        }
    tagged["z"] = entry.ahead or None
    tail = "".join(f" {tag}{value}" for tag, value in tagged.items() if value not in (None, ""))
    return f"{head} {fixed} {write_marks(entry.marks)}{tail}"


def read_line(line: str) -> Entry:
    """A line of either format. The second field is a stamp now, and was a rule set's letter."""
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
    if number.startswith(_COURSE):
        strokes, par, marks = rest
        return [*head, strokes, par, marks]
    strokes, best, chain, marks, *day = rest
    known_best = [] if best == "-" else [f"b{best}"]
    return [*head, strokes, chain, marks, *known_best, *(f"d{each}" for each in day)]


def _read(
    name: str, stamp: str, code: str, number: str, strokes: str, second: str, marks: str, *rest: str
) -> Entry:
    head = read_id(name), _within(stamp, 0, LAST_STAMP, base=36), _BY_CODE[code]
    tagged = {field[0]: field[1:] for field in rest}
    entry: Entry
    if not number.isdecimal():
        totals = _within(strokes, -HOLES * STOCK, 999), _within(second, 0, 999)
        course = None if "u" in tagged else _within(number.removeprefix(_COURSE), 1, LAST_COURSE)
        entry = _round(head, course, totals, tagged)
        entry = entry._replace(marks=read_marks(marks))
    else:
        left = _within(strokes, 0, TABLEAU)
        entry = Result(
            *head,
            _within(number, 1, LAST_DEAL),
            left,
            _within(second, 0, TABLEAU),
            read_marks(marks),
            _number(tagged, "b", left),
            _optional(tagged, "g", _grade),
            _number(tagged, "k", TABLEAU),
            _number(tagged, "x", STOCK),
            _number(tagged, "t", LAST_STAMP),
            _optional(tagged, "d", date.fromisoformat),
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
    left = max(0, Scoring.STANDARD.of(given_up.moves))
    chain, best = min(given_up.game.longest_chain, TABLEAU), given_up.best
    return given_up._replace(strokes=left, chain=chain, best=best and min(best, left))


def _round(
    head: tuple[str, int, Rules],
    course: int | None,
    totals: tuple[int, int],
    tagged: dict[str, str],
) -> Round:
    if "p" not in tagged:
        return Round(*head, course, (), totals=totals)
    pars = tuple(_within(par, 0, 99) for par in tagged.pop("p").split(","))
    scoring = _optional(tagged, "c", Scoring) or Scoring.STANDARD
    fewest = -STOCK if scoring is Scoring.TRADITIONAL else 0
    strokes = [_within(each, fewest, 99) for each in tagged.pop("s", "").split(",") if each]
    opponent = tagged.pop("o", CADDIE)
    stage, deals = _optional(tagged, "u", lambda text: _stage(text, len(pars))) or ("", ())
    if len(pars) not in ROUND_LENGTHS or len(strokes) > len(pars) or opponent not in OPPONENTS:
        raise ValueError(pars)
    opponents = tagged.pop("k", "").split(",") + [""] * HOLES
    moves = tagged.pop("m", "").split(BETWEEN_GAMES) + [""] * HOLES
    scores = tuple(
        Score(mine, _within(theirs, fewest, TABLEAU) if theirs else None, played)
        for mine, theirs, played in zip(strokes, opponents, moves, strict=False)
    )
    played = Round(*head, course, pars, scores, scoring=scoring, opponent=opponent)
    played = played._replace(stage=stage, deals=deals)
    rival = None
    if "v" in tagged and played.venue:
        name, marks = bytes.fromhex(tagged.pop("n", "")).decode(), read_marks(tagged.pop("w", ""))
        rival = Rival(clean_name(name), tuple(tagged.pop("v").split(BETWEEN_GAMES)), marks)
        played.venue.check(rival.games)
    return played._replace(handicap=_number(tagged, "h", 999), rival=rival)


def _stage(text: str, holes: int) -> tuple[str, tuple[int, ...]]:
    stage, *deals = text.split(",")
    if len(deals) != holes:
        raise ValueError(text)
    return STAGES[stage].id, tuple(_within(deal, 1, LAST_DEAL) for deal in deals)


def _commas(values: Iterable[object]) -> str:
    return ",".join(map(str, values))


def _optional(tagged: dict[str, str], tag: str, read: Callable[[str], T]) -> T | None:
    return read(tagged.pop(tag)) if tag in tagged else None


def _number(tagged: dict[str, str], tag: str, most: int) -> int | None:
    return _within(tagged.pop(tag), 0, most) if tag in tagged else None


def _grade(text: str) -> Grade:
    lost, luck, *slips = text.split(",")
    return Grade(
        _within(lost, 0, _MOST_TENTHS) / 10,
        _within(luck, -_MOST_TENTHS, _MOST_TENTHS) / 10,
        *(_within(each, 0, STOCK + 1) for each in slips),
    )


def _written_grade(grade: Grade) -> str:
    tenths = _commas((round(10 * grade.lost), round(10 * grade.luck)))
    return f"{tenths},{grade.slips}" if grade.slips is not None else tenths


def _within(text: str, low: int, high: int, base: int = 10) -> int:
    number = int(text, base)
    if not low <= number <= high:
        raise ValueError(text)
    return number
