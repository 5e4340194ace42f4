"""Checked values from JSON that may hold anything."""

from collections.abc import Callable
from datetime import date
from typing import TypeVar

from golf.app import phrases as say
from golf.engine.errors import BadInputError

T = TypeVar("T")


def field(data: object, name: str, kind: type[T]) -> T:
    value = data.get(name) if isinstance(data, dict) else None
    if type(value) is not kind:
        raise BadInputError(say.FAULT_SHAPE.format(field=name))
    return value


def number(data: object, name: str, low: int, high: int) -> int:
    value = field(data, name, int)
    if not low <= value <= high:
        raise BadInputError(say.FAULT_RANGE.format(field=name))
    return value


def parsed(data: object, name: str, parse: Callable[[str], T]) -> T:
    try:
        return parse(field(data, name, str))
    except ValueError:
        raise BadInputError(say.FAULT_UNREADABLE.format(field=name)) from None


def day(data: object, name: str) -> date:
    return parsed(data, name, date.fromisoformat)
