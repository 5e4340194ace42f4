"""The table of what is saved. Reading, writing, merging, clearing and a preview all go by it.

Any change to what a part may hold, other than a setting, needs a new VERSION, since a tab that runs
the last release would call it damage. storage/upgrade.py then brings older saves up to it.
"""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field, fields
from datetime import date
from functools import partial
from typing import Annotated, Any, NamedTuple, get_args

from golf.analysis.work import finish
from golf.app import phrases as say
from golf.app.model.dailies import Dailies
from golf.app.model.drills import Drills
from golf.app.model.friends import Friends
from golf.app.model.furthest import furthest
from golf.app.model.hand import Hand
from golf.app.model.kinds import Dealt, all_dealt
from golf.app.model.log import Entry, games, union
from golf.app.model.pooling import pooled
from golf.app.model.round import Round
from golf.app.model.settings import Settings
from golf.app.model.tour import Tour
from golf.app.model.tries import all_tries
from golf.app.plural import Plural
from golf.app.records import shapes
from golf.app.records.codec import DAY, Codec, list_of, text

VERSION = 5
WATCHED_KEPT, COPIES_KEPT = 200, 50


class Change(NamedTuple):
    """What an import would do to a part."""

    before: Any
    after: Any
    game: str
    """The name of the game that would be on the table."""


class Part(NamedTuple):
    codec: Codec
    merge: Callable[[Any, Any], Any]
    """Of ours and theirs."""
    cleared: bool = False
    """Whether Clear takes it."""
    preview: Callable[[Change], str] = lambda change: ""
    travels: bool = True
    """Whether a copy carries it."""


def keep_ours(ours: Any, theirs: Any) -> Any:
    return ours


def _added(phrase: Plural, change: Change, key: Callable[[Any], object]) -> str:
    """Items whose key is None aren't counted."""
    count = len({*map(key, change.after)} - {*map(key, change.before), None})
    return phrase(count) if count else ""


def _if_changed(phrase: str, change: Change) -> str:
    return phrase if change.after != change.before else ""


def _new_results(change: Change) -> str:
    """Count games as Statistics does, and a known one only if its result changes."""
    before, after = games(list(change.before)), games(list(change.after))
    counted = change._replace(before=before, after=after)
    return _added(say.WILL_ADD_RESULTS, counted, lambda game: (game.id, game.deal, game.stamp))


def _new_table(change: Change) -> str:
    is_new = change.after.game != change.before.game
    return say.WILL_SWITCH.format(game=change.game) if is_new else ""


@dataclass(frozen=True, kw_only=True)
class Parts:
    unfiled: Annotated[
        tuple[Entry, ...],
        Part(
            shapes.LOG,
            lambda ours, theirs: tuple(finish(union(ours + theirs))),
            cleared=True,
            preview=_new_results,
        ),
    ] = ()
    """The end of the log. An entry is saved in one write with its move, and filed later."""

    unfinished: Annotated[
        tuple[Hand, ...],
        Part(
            shapes.UNFINISHED,
            furthest,
            preview=lambda change: _added(say.WILL_ADD_GAMES, change, lambda hand: hand.key),
        ),
    ] = ()
    """Latest first."""

    rounds: Annotated[
        tuple[Round, ...],
        Part(
            shapes.ROUNDS,
            furthest,
            preview=lambda change: _added(say.WILL_ADD_ROUNDS, change, lambda each: each.key),
        ),
    ] = ()
    """Those in play, latest first, and a complete one while its last hole is on the table."""

    friends: Annotated[
        Friends,
        Part(
            shapes.FRIENDS,
            Friends.merged,
            preview=lambda change: _if_changed(say.WILL_ADD_FRIENDS, change),
        ),
    ] = Friends()
    puzzles: Annotated[
        str,
        Part(
            shapes.TRIES,
            all_tries,
            preview=lambda change: _if_changed(say.WILL_ADD_PUZZLES, change),
        ),
    ] = ""
    best_run: Annotated[int, Part(shapes.COUNT, max)] = 0
    """The most puzzles solved in one run."""

    tour: Annotated[
        Tour,
        Part(
            shapes.TOUR,
            Tour.merged,
            preview=lambda change: _if_changed(say.WILL_ADD_TOUR, change),
        ),
    ] = Tour()

    table: Annotated[Hand, Part(shapes.HAND, keep_ours, preview=_new_table)]

    settings: Annotated[
        Settings,
        Part(
            shapes.SETTINGS,
            Settings.merged,
            preview=lambda change: _if_changed(say.WILL_USE_SETTINGS, change),
        ),
    ] = Settings()

    stamp: Annotated[int, Part(shapes.COUNT, max)] = 0
    """The latest that was given out."""

    watched: Annotated[
        tuple[int, ...], Part(list_of(shapes.DEAL, "watched"), partial(pooled, most=WATCHED_KEPT))
    ] = ()
    """Deals whose stock was seen in someone else's game."""

    dailies: Annotated[Dailies, Part(shapes.DAILIES, Dailies.merged, cleared=True)] = Dailies()

    drills: Annotated[Drills, Part(shapes.DRILLS, Drills.merged)] = Drills()

    gentle: Annotated[Mapping[str, Dealt], Part(shapes.GENTLE, all_dealt)] = field(
        default_factory=dict
    )
    """By the name of each rule set."""

    copies: Annotated[
        tuple[str, ...],
        Part(
            list_of(text(), "copies"),
            partial(pooled, most=COPIES_KEPT),
            cleared=True,
            travels=False,
        ),
    ] = ()
    """The fingerprints of the latest copies that were made here or taken in."""

    copied: Annotated[
        date | None, Part(DAY, lambda *days: max(filter(None, days), default=None), travels=False)
    ] = None
    """When the records were last known to leave this device."""


PARTS: dict[str, Part] = {each.name: get_args(each.type)[1] for each in fields(Parts)}
