"""What a save of an older format, or a damaged one, doesn't say but can be worked out."""

from collections.abc import Iterable, Iterator
from contextlib import suppress
from dataclasses import replace

from golf.app.model.challenge import Challenge, gathered
from golf.app.model.records import Entry, Records
from golf.app.storage.lines import read_line
from golf.engine.errors import BadInputError


def with_lines(records: Records, lines: Iterable[str]) -> Records:
    """With the latest stamp, and the daily deals, of these lines and of its own entries."""
    entries = [*records.unfiled, *_readable(lines)]
    stamp = max([records.stamp, *(entry.stamp for entry in entries)])
    return replace(records, stamp=stamp, dailies=records.dailies.adding(entries))


def with_challenges(records: Records) -> Records:
    """Format 2 kept a rival only with the game or the round that was played against them."""
    found = [
        Challenge(hand.venue, hand.stamp, hand.rival, hand.attempt, hand.daily)
        for hand in records.hands
        if hand.rival
    ]
    found += (Challenge(r.venue, r.stamp, r.rival, r.attempt) for r in records.rounds if r.rival)
    return replace(records, challenges=gathered(found))


def _readable(lines: Iterable[str]) -> Iterator[Entry]:
    for line in lines:
        with suppress(BadInputError):
            yield read_line(line)
