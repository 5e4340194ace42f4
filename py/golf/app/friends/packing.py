"""A leaderboard as the letters of a link's fragment. docs/interface.md gives the form.

Full stops part a header and then an entry for each person. Each part is one packed number in base
62 with a check of its own, so that damage costs only the part that it hits.
"""

from collections.abc import Mapping, Sequence
from contextlib import suppress
from datetime import date, timedelta
from string import ascii_letters, digits
from typing import NamedTuple
from zlib import crc32

from golf.app.model.contest import Contest
from golf.app.model.dealing import FIRST_DAILY
from golf.app.model.group import LAST_GROUP, Naming
from golf.app.model.leaderboard import Finish
from golf.app.model.log import LAST_STAMP
from golf.app.model.people import LONGEST_NAME, clean_name, stand_in_name, told_apart
from golf.engine.deals import deal
from golf.engine.packing import Packed

MOST_PEOPLE = 30
_LETTERS = digits + ascii_letters
_CHECKS, _LONGEST_PART = len(_LETTERS) ** 2, 400
_DAY_STATES = 5
"""A day is missed, or counts for 0 to 3 stars."""


class Header(NamedTuple):
    daily: date | None = None
    group: int = 0
    name: Naming = Naming()
    is_challenge: bool = True


class Entrant(NamedTuple):
    name: str
    finish: Finish | None
    stars: Mapping[date, int] = {}
    """For the days before a daily."""


def pack_leaderboard(contest: Contest, header: Header, entrants: Sequence[Entrant]) -> str:
    parts = [_packed_header(header), *(_packed(contest, header, each) for each in entrants)]
    return ".".join(
        _letters(part.number * _CHECKS + _check(contest, part.number)) for part in parts
    )


def unpack_leaderboard(contest: Contest, text: str) -> tuple[Header, list[Entrant], int]:
    """Also return how many parts were damaged. Nothing can be read without the header."""
    first, *parts = text.rstrip(".").split(".")[: MOST_PEOPLE + 1]
    header, entrants = Header(), []
    with suppress(ValueError, OverflowError):
        header, has_ids = _header(_unpacked(contest, first))
        for part in parts:
            with suppress(ValueError, OverflowError):
                entrants.append(_entrant(contest, header, _unpacked(contest, part), has_ids))
    entrants.sort(key=lambda each: each[0])
    names = told_apart(each.name for _, each in entrants)
    named = [each._replace(name=name) for (_, each), name in zip(entrants, names, strict=True)]
    return header, named, len(parts) - len(entrants)


def days_before(daily: date | None) -> list[date]:
    """Return the days for which a daily's link has each person's stars: two weeks at most."""
    return [daily - timedelta(days) for days in range(1, 8 + daily.weekday())] if daily else []


def _packed_header(header: Header) -> Packed:
    packed = Packed()
    packed.put_count((header.daily - FIRST_DAILY).days + 1 if header.daily else 0, 2**14)
    packed.put(header.group, LAST_GROUP + 1)
    packed.put(1 + header.is_challenge, 3)
    packed.put_count(header.name.changes, 4)
    _put_name(packed, header.name.text)
    return packed


def _header(packed: Packed) -> tuple[Header, bool]:
    """Also return whether the link is of the first form, whose header ends after the group."""
    day = packed.take_count(2**14)
    daily = FIRST_DAILY + timedelta(day - 1) if day else None
    group, kind = packed.take(LAST_GROUP + 1), packed.take(3)
    name = Naming(min(packed.take_count(4), LAST_STAMP), _take_name(packed))
    is_challenge = kind == 2 if kind else not daily
    return Header(daily, group, name, is_challenge or not group), not kind


def _packed(contest: Contest, header: Header, entrant: Entrant) -> Packed:
    packed, finish = Packed(), entrant.finish
    _put_name(packed, entrant.name)
    packed.put(1 + finish.helped if finish else 0, 3)
    if finish:
        packed.put(finish.late, 2)
        for number, moves in zip(contest.deals, finish.games, strict=True):
            packed.put_moves(deal(number, contest.rules), moves)
    for day in days_before(header.daily):
        packed.put(entrant.stars.get(day, -1) + 1, _DAY_STATES)
    return packed


def _entrant(
    contest: Contest, header: Header, packed: Packed, has_ids: bool
) -> tuple[int, Entrant]:
    """Also return an id, which only the first form has. That has a time in place of `late`, too."""
    number, finish = 0, None
    if has_ids:
        number, _ = packed.take(LAST_GROUP) + 1, packed.take_count(16)
    name = _take_name(packed) or stand_in_name(number)
    if state := packed.take(3):
        is_late = packed.take(2**26 if has_ids else 2) == 1 and not has_ids
        games = tuple(packed.take_moves(deal(number, contest.rules)) for number in contest.deals)
        finish = Finish(games, state == 2, is_late)
    days = {day: packed.take(_DAY_STATES) for day in days_before(header.daily)}
    return number, Entrant(name, finish, {day: state - 1 for day, state in days.items() if state})


def _put_name(packed: Packed, name: str) -> None:
    packed.put(len(name), LONGEST_NAME + 1)
    if name:
        # A name's letters lie close together, in any alphabet.
        lowest, span = ord(min(name)), ord(max(name)) - ord(min(name))
        packed.put_count(lowest, 128)
        packed.put_count(span, 64)
        for letter in name:
            packed.put(ord(letter) - lowest, span + 1)


def _take_name(packed: Packed) -> str:
    if not (length := packed.take(LONGEST_NAME + 1)):
        return ""
    lowest, span = packed.take_count(128), packed.take_count(64)
    return clean_name("".join(chr(lowest + packed.take(span + 1)) for _ in range(length)))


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
