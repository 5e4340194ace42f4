"""A codec says once how a value is written as JSON, and read from JSON that may hold anything.

Reading keeps all that is sound. A fault costs one field or one item, and is noted in `faults`.
"""

from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from dataclasses import fields as dataclass_fields
from datetime import date
from typing import Any, NamedTuple

from golf.app import phrases as say
from golf.app.quoting import quoted
from golf.engine.errors import GolfError

Json = dict[str, Any]
Faults = list[str]


class Codec(NamedTuple):
    read: Callable[[Any, Faults], Any]
    write: Callable[[Any], Any]
    key: str | None = None
    """Its key in a record, if that isn't its field's name."""
    spread: tuple[str, ...] = ()
    """Its own keys, if they stand directly among those of the record around it."""

    def under(self, key: str) -> "Codec":
        return self._replace(key=key)

    def then(self, check: Callable[[Any, Faults], Any]) -> "Codec":
        """The same, with a last step in reading. It returns the value, mended if need be."""
        return self._replace(read=lambda data, faults: check(self.read(data, faults), faults))


@contextmanager
def noting(key: str, faults: Faults) -> Iterator[None]:
    try:
        yield
    except GolfError as error:
        faults.append(str(error).removesuffix(say.FULL_STOP))
    except (LookupError, OverflowError, TypeError, ValueError):
        faults.append(say.FAULT_LINE.format(line=quoted(key)))


def of_type(kind: type, value: Any) -> Any:
    if type(value) is not kind:
        raise TypeError(value)
    return value


def text(parse: Callable[[str], Any] = str, write: Callable[[Any], str] = str) -> Codec:
    return Codec(lambda data, _: parse(of_type(str, data)), write)


def number(low: int, high: int, parse: Callable[[int], Any] = int) -> Codec:
    def read(data: Any, _: Faults) -> Any:
        if not low <= of_type(int, data) <= high:
            raise ValueError(data)
        return parse(data)

    return Codec(read, int)


def one_of(*choices: str) -> Codec:
    return text(lambda word: choices[choices.index(word)])


SWITCH = Codec(lambda data, _: of_type(bool, data), bool)
DAY = text(date.fromisoformat)


def list_of(item: Codec, name: str) -> Codec:
    """A tuple. A fault in an item calls it by this name."""

    def read(data: Any, faults: Faults) -> tuple[Any, ...]:
        items = []
        for each in of_type(list, data):
            with noting(name, faults):
                items.append(item.read(each, faults))
        return tuple(items)

    return Codec(read, lambda items: [item.write(each) for each in items])


def map_of(key: Codec, item: Codec) -> Codec:
    def read(data: Any, faults: Faults) -> dict[Any, Any]:
        items = {}
        for name, each in of_type(dict, data).items():
            with noting(name, faults):
                items[key.read(name, faults)] = item.read(each, faults)
        return items

    return Codec(
        read, lambda items: {key.write(k): item.write(v) for k, v in sorted(items.items())}
    )


def record(make: type, /, *, sparse: bool = True, **fields: Codec) -> Codec:
    """A dataclass or a named tuple, as an object. If sparse, a field at its default is left out."""
    if missing := set(_field_names(make)) - fields.keys():
        raise TypeError(f"{make.__name__}.{min(missing)} has no codec, so it wouldn't be saved.")
    return partial_record(make, sparse=sparse, **fields)


def _field_names(kind: Any) -> Iterable[str]:
    return kind._fields if issubclass(kind, tuple) else (f.name for f in dataclass_fields(kind))


def _defaults(kind: Any) -> dict[str, object]:
    if issubclass(kind, tuple):
        return dict(vars(kind)["_field_defaults"])
    return {each.name: each.default for each in dataclass_fields(kind)}


def partial_record(make: Callable[..., Any], /, *, sparse: bool, **fields: Codec) -> Codec:
    """Return a codec like `record`'s, but only for the fields that are given."""
    defaults = _defaults(make) if sparse else {}
    keys = {name: codec.spread or (codec.key or name,) for name, codec in fields.items()}
    known = tuple(key for each in keys.values() for key in each)

    def read(data: Any, faults: Faults) -> Any:
        unknown = (key for key in of_type(dict, data) if key not in known)
        faults += (say.FAULT_LINE.format(line=quoted(key)) for key in unknown)
        values = {}
        for name, codec in fields.items():
            if given := {key: data[key] for key in keys[name] if data.get(key) is not None}:
                with noting(keys[name][0], faults):
                    values[name] = codec.read(
                        given if codec.spread else data[keys[name][0]], faults
                    )
        return make(**values)

    def write(value: Any) -> Json:
        data: Json = {}
        for name, codec in fields.items():
            if (each := getattr(value, name)) != defaults.get(name, ...):
                data |= codec.write(each) if codec.spread else {keys[name][0]: codec.write(each)}
        return data

    return Codec(read, write)


def spread(make: type, /, *, sparse: bool = True, **fields: Codec) -> Codec:
    """A record whose keys stand among those of the record around it."""
    keys = tuple(codec.key or name for name, codec in fields.items())
    return record(make, sparse=sparse, **fields)._replace(spread=keys)
