"""The log: every try and round that has come to an end, once each, in the order that they did.

An entry is a whole value. Of two copies one is chosen, or both are kept; they are never mixed.
"""

from bisect import insort
from collections.abc import Iterable, Iterator, Sequence
from datetime import date

from golf.analysis.work import Work
from golf.app.model.marks import Mark
from golf.app.model.result import Result
from golf.app.model.round import Round
from golf.engine.game import Game

MOVES_KEPT = 1000
"""How many of the latest games keep their moves."""

LAST_STAMP = 10**15

Entry = Result | Round
Log = list[Entry]
Identity = tuple[str, int, int, int, int]

_GIVEN_UP, _ROUND = -1, -2
_PER_SLICE = 400


def identity(entry: Entry) -> Identity:
    """What two copies of an entry share. A try can end many times, but is given up only once."""
    if isinstance(entry, Round):
        return entry.id, entry.game(1).deal, entry.stamp, entry.strokes, _ROUND
    if entry.ended:
        return entry.id, entry.deal, entry.stamp, entry.strokes, entry.chain
    return entry.id, entry.deal, 0, 0, _GIVEN_UP


def union(entries: Iterable[Entry]) -> Work[Log]:
    """The log that these make up. Neither their order nor their repeats make a difference."""
    found: dict[Identity, Entry] = {}
    endings = set()
    for number, entry in enumerate(entries):
        if number % _PER_SLICE == 0:
            yield
        key = identity(entry)
        other = found.setdefault(key, entry)
        if other != entry:
            found[key] = max(other, entry, key=_preference)
        if key[-1] >= 0:
            endings.add(key[:2])
    yield
    # A game that was given up and then finished has only its ending.
    keys = [key for key in found if key[-1] != _GIVEN_UP or key[:2] not in endings]
    yield
    keys.sort(key=lambda key: (found[key].stamp, key))
    yield
    return [found[key] for key in keys]


def extended(log: Log, entries: Sequence[Entry]) -> Work[Log]:
    """The union of a log and a few entries. Only what shares an id with them is looked at again."""
    ids = {entry.id for entry in entries}
    whole = [entry for entry in log if entry.id not in ids]
    for entry in (yield from union([*(each for each in log if each.id in ids), *entries])):
        insort(whole, entry, key=lambda each: (each.stamp, identity(each)))
    return whole


def day_in_utc(entry: Entry) -> date:
    days = (entry.stamp - entry.ahead) // 86400
    return date.fromordinal(min(date(1970, 1, 1).toordinal() + days, date.max.toordinal()))


def results(log: Log) -> list[Result]:
    return [entry for entry in log if isinstance(entry, Result)]


def results_of(game: Game, log: Log) -> Iterator[Result]:
    # Making a result's game is slow, so the deal is compared first.
    return (each for each in results(log) if each.deal == game.deal and each.game == game)


def with_second_goes(log: Log) -> Iterator[Result]:
    """Two devices can each take the same deal for a first try. The earlier is the first go."""
    first_goes: dict[int, str] = {}
    for result in results(log):
        is_first = first_goes.setdefault(result.deal, result.id) == result.id
        yield result if is_first else result._replace(marks=result.marks | {Mark.REPEAT})


def games(log: Log) -> list[Result]:
    """Return the games in the one order that the ending, Statistics and History all use.

    A try is one game, however often it was taken back and ended again. Its best ending stands, and
    gives the game its place in the order. Its longest chain may come from any of its endings.
    """
    found: dict[tuple[str, int], Result] = {}
    for result in with_second_goes(log):
        key = result.id, result.deal
        earlier = found.setdefault(key, result)
        if earlier is result:
            continue
        chain = max(earlier.chain, result.chain)
        if (result.score, result.helped) < (earlier.score, earlier.helped):
            # Format 3 marked a later ending as a second go.
            marks = result.marks - {Mark.REPEAT} | earlier.marks & {Mark.REPEAT}
            del found[key]
            found[key] = result._replace(marks=marks, chain=chain)
        else:
            found[key] = earlier._replace(chain=chain)
    return list(found.values())


def without_moves(entry: Entry) -> Entry:
    if isinstance(entry, Result):
        return entry._replace(moves="")
    return entry._replace(scores=tuple(score._replace(moves="") for score in entry.scores))


def _preference(entry: Entry) -> tuple[object, ...]:
    """Of two copies, the later is chosen, and then the one that knows more. Nothing ties."""
    facts: list[object]
    if isinstance(entry, Round):
        has_moves = any(score.moves for score in entry.scores)
        facts = [entry.old.match, has_moves or None]
    else:
        facts = [entry.lost, entry.played_for, entry.moves or None]
    known = [fact is not None for fact in facts]
    unmarked = entry._replace(marks=frozenset())
    return entry.stamp, known, -len(entry.marks), sorted(entry.marks), repr(unmarked)
