"""A leaderboard as the letters of a link's fragment. docs/interface.md gives the form.

Full stops part a header and then an entry for each person. Each part is one packed number in base
62 with a check of its own, so that damage costs only the part that it hits.
"""

from collections.abc import Sequence
from contextlib import suppress
from datetime import date, timedelta
from string import ascii_letters, digits
from typing import NamedTuple
from zlib import crc32

from golf.app.model.contest import Contest
from golf.app.model.dealing import FIRST_DAILY
from golf.app.model.leaderboard import Finish
from golf.app.model.log import LAST_STAMP
from golf.app.model.people import LAST_ID, LONGEST_NAME, Person, clean_name, day_key
from golf.engine.deals import deal
from golf.engine.packing import Packed

MOST_PEOPLE = 30
_LETTERS = digits + ascii_letters
_CHECKS, _POINTS, _MINUTES, _LONGEST_PART = len(_LETTERS) ** 2, 5, 2**26, 400


class Header(NamedTuple):
    daily: date | None = None
    group: int = 0
    """0 in a link of one person."""


class Entrant(NamedTuple):
    id: int
    person: Person
    finish: Finish | None


def pack_leaderboard(contest: Contest, header: Header, entrants: Sequence[Entrant]) -> str:
    start = Packed()
    start.put_count((header.daily - FIRST_DAILY).days + 1 if header.daily else 0, 2**14)
    start.put(header.group, LAST_ID + 1)
    parts = [start, *(_packed(contest, header.daily, each) for each in entrants)]
    return ".".join(
        _letters(part.number * _CHECKS + _check(contest, part.number)) for part in parts
    )


def unpack_leaderboard(contest: Contest, text: str) -> tuple[Header, list[Entrant], int]:
    """Also how many parts were damaged."""
    first, *parts = text.rstrip(".").split(".")[: MOST_PEOPLE + 1]
    header, entrants, damaged = Header(), [], 1 + len(parts)
    with suppress(ValueError, OverflowError):
        start = _unpacked(contest, first)
        day = start.take_count(2**14)
        daily = FIRST_DAILY + timedelta(day - 1) if day else None
        header, damaged = Header(daily, start.take(LAST_ID + 1)), damaged - 1
    for part in parts:
        with suppress(ValueError, OverflowError):
            entrants.append(_entrant(contest, header.daily, _unpacked(contest, part)))
    return header, entrants, damaged - len(entrants)


def days_before(daily: date) -> list[date]:
    """Those for which a daily's link has each person's points: this week's, and the last's."""
    return [daily - timedelta(days) for days in range(1, 8 + daily.weekday())]


def _packed(contest: Contest, daily: date | None, entrant: Entrant) -> Packed:
    packed, (renames, name, points) = Packed(), entrant.person
    packed.put(entrant.id - 1, LAST_ID)
    packed.put_count(renames, 16)
    packed.put(len(name), LONGEST_NAME + 1)
    if name:
        # A name's letters lie close together, in any alphabet.
        lowest, span = ord(min(name)), ord(max(name)) - ord(min(name))
        packed.put_count(lowest, 128)
        packed.put_count(span, 64)
        for letter in name:
            packed.put(ord(letter) - lowest, span + 1)
    packed.put(1 + entrant.finish.helped if entrant.finish else 0, 3)
    if entrant.finish:
        packed.put(entrant.finish.minute % _MINUTES, _MINUTES)
        for number, moves in zip(contest.deals, entrant.finish.games, strict=True):
            packed.put_moves(deal(number, contest.rules), moves)
    for day in days_before(daily) if daily else ():
        packed.put(points.get(day_key(day, contest.rules), 0), _POINTS)
    return packed


def _entrant(contest: Contest, daily: date | None, packed: Packed) -> Entrant:
    person, renames, name = packed.take(LAST_ID) + 1, min(packed.take_count(16), LAST_STAMP), ""
    if length := packed.take(LONGEST_NAME + 1):
        lowest, span = packed.take_count(128), packed.take_count(64)
        name = "".join(chr(lowest + packed.take(span + 1)) for _ in range(length))
    finish = None
    if state := packed.take(3):
        minute = packed.take(_MINUTES)
        games = tuple(packed.take_moves(deal(number, contest.rules)) for number in contest.deals)
        finish = Finish(games, state == 2, minute)
    days = [day_key(day, contest.rules) for day in days_before(daily)] if daily else []
    points = {day: earned for day in days if (earned := packed.take(_POINTS))}
    return Entrant(person, Person(renames, clean_name(name), points), finish)


def _check(contest: Contest, number: int) -> int:
    return crc32(f"{contest.deals} {contest.rules.name} {number}".encode()) % _CHECKS


def _letters(number: int) -> str:
    letters = ""
    while number or not letters:
        number, digit = divmod(number, len(_LETTERS))
        letters = _LETTERS[digit] + letters
    return letters


def _unpacked(contest: Contest, letters: str) -> Packed:
    number = 0
    for letter in letters[:_LONGEST_PART]:
        number = number * len(_LETTERS) + _LETTERS.index(letter)
    number, check = divmod(number, _CHECKS)
    if not letters or check != _check(contest, number):
        raise ValueError(letters)
    return Packed(number)
