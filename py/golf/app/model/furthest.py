"""Of two copies of a game or a round, the one that has been played further."""

from dataclasses import replace
from typing import TypeVar

from golf.app.model.hand import Hand
from golf.app.model.marks import Mark
from golf.app.model.round import Round

T = TypeVar("T", Hand, Round)


def furthest(ours: tuple[T, ...], theirs: tuple[T, ...] = ()) -> tuple[T, ...]:
    """Keep the furthest copy of each, latest first. Copies with different moves are all kept."""
    kept: list[T] = []
    # In this order a copy comes straight after one that has played it further, if any has.
    for copy in sorted(ours + theirs, key=lambda each: (each.key, *_progress(each)), reverse=True):
        if kept and kept[-1].key.startswith(copy.key):
            kept[-1] = _with_help_of(kept[-1], copy)
        else:
            kept.append(copy)
    return tuple(sorted(kept, key=lambda each: (each.stamp, each.key), reverse=True))


def _progress(copy: Hand | Round) -> tuple[object, ...]:
    """A key that sorts copies with the same key by how much each knows, with no ties."""
    if isinstance(copy, Round):
        return copy.stamp, copy.given_up, repr(copy.scores), repr(copy.old)
    since = (
        copy.fewest_logged is not None,
        copy.stamp,
        Mark.UNDO in copy.marks,
        Mark.GIVEN_UP in copy.marks,
    )
    return *since, len(copy.game.moves), copy.seconds


def _with_help_of(further: T, copy: T) -> T:
    """Help taken on either device counts."""
    marks = further.marks | (copy.marks - {Mark.GIVEN_UP})
    stamp = max(further.stamp, copy.stamp)
    if isinstance(further, Round):
        return further._replace(marks=marks, stamp=stamp)
    return replace(further, marks=marks, stamp=stamp)
