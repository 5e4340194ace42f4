"""The log: every try and round that has come to an end, once each, in the order that they did."""

from collections.abc import Iterable

from golf.analysis.work import Work
from golf.app.model.records import Entry
from golf.app.model.result import Result
from golf.app.model.round import Round

MOVES_KEPT = 1000
"""How many of the latest games keep their moves."""

Log = list[Entry]
Identity = tuple[str, int, int, int]

_GIVEN_UP, _ROUND = -1, -2
_PER_SLICE = 400


def identity(entry: Entry) -> Identity:
    """What two copies of an entry share. One try that ended in two ways is two entries."""
    if isinstance(entry, Round):
        return entry.id, entry.course, entry.strokes, _ROUND
    if entry.ended:
        return entry.id, entry.deal, entry.strokes, entry.chain
    return entry.id, entry.deal, 0, _GIVEN_UP


def union(entries: Iterable[Entry]) -> Work[Log]:
    """The log that these make up. Neither their order nor their repeats make a difference."""
    found: dict[Identity, Entry] = {}
    endings = set()
    for number, entry in enumerate(entries):
        if number % _PER_SLICE == 0:
            yield
        key = identity(entry)
        found[key] = _joined(found[key], entry) if key in found else entry
        if key[-1] >= 0:
            endings.add(key[:2])
    yield
    # A game that was given up and then finished has only its ending.
    keys = [key for key in found if key[-1] != _GIVEN_UP or key[:2] not in endings]
    yield
    keys.sort(key=lambda key: (found[key].stamp, key))
    yield
    return [found[key] for key in keys]


def results(log: Log) -> list[Result]:
    return [entry for entry in log if isinstance(entry, Result)]


def without_moves(entry: Entry) -> Entry:
    if isinstance(entry, Result):
        return entry._replace(moves="")
    return entry._replace(scores=tuple(score._replace(moves="") for score in entry.scores))


def _joined(one: Entry, other: Entry) -> Entry:
    """The earlier of two copies, with whatever only the later one knows."""
    if one == other:
        return one
    first, second = sorted((one, other), key=lambda copy: (copy.stamp, _gaps(copy), _text(copy)))
    known = {name: value for name, value in first._asdict().items() if value not in (None, "")}
    return second._replace(**known)._replace(marks=first.marks | second.marks)


def _gaps(entry: Entry) -> int:
    scores = entry.scores if isinstance(entry, Round) else ()
    return sum(score.caddie is None for score in scores) + sum(not score.moves for score in scores)


def _text(entry: Entry) -> str:
    return repr(entry._replace(marks=frozenset()))
