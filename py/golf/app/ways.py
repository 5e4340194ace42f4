"""The ways to play. Each is a package with a `Way` in it, and one line here."""

from collections.abc import Callable
from typing import NamedTuple

from golf.app.kernel.commands import imported
from golf.app.kernel.way import Way
from golf.app.model.hand import Hand
from golf.app.records.records import Records


class Registered(NamedTuple):
    target: str
    """Its class, named as a command names its target."""
    link: str | None
    """The name in a query that leads to it."""
    applies: Callable[[Records, Hand], object]
    """This stands here so that a start imports only the ways that are in play."""

    @property
    def way(self) -> type[Way]:
        way: type[Way] = imported(self.target)
        return way


WAYS = (
    Registered("single.way:SingleDeal", "deal", lambda records, hand: True),
    Registered("rounds.way:RoundHole", "course", Records.round_of),
    Registered("tour.way:TourHole", None, Records.stage_of),
    Registered("daily.way:Daily", "daily", lambda records, hand: hand.daily),
    Registered("friends.way:WithFriends", "board", Records.board_of),
)
"""Each lies on those before it. The menu lists them from the last to the first."""


def way_of(records: Records, hand: Hand | None = None) -> Way:
    """The way in which this hand, or else the table's, is being played."""
    hand, way = hand or records.table, None
    for each in WAYS:
        if each.applies(records, hand):
            way = each.way(records, hand, way)
    assert way
    return way
