"""Joining two short lists that have no order in common."""

from typing import TypeVar

T = TypeVar("T")


def pooled(ours: tuple[T, ...], theirs: tuple[T, ...], most: int) -> tuple[T, ...]:
    """The items of both, up to a limit. A list that has them all keeps its order."""
    both = {*ours, *theirs}
    whole = (each for each in (ours, theirs) if len(each) == len(both))
    return next(whole, tuple(sorted(both, key=repr)[-most:]))
