"""The JSON of what a hand is played for: the mode's name, and then its value's fields in order."""

import json
from dataclasses import fields
from functools import lru_cache
from typing import Any, get_args

from golf.app.model.played_for import PlayedFor
from golf.app.records.codec import Codec, Faults, of_type

_CLASSES: dict[str, type[Any]] = {}
_FORMS: dict[type, tuple[str, dict[str, Codec]]] = {}


def register_saved(name: str, kind: type[Any]) -> None:
    """Make a mode's values part of the save. The codecs come from the class's own fields."""
    codecs = {}
    for field in fields(kind):
        *_, codec = None, *get_args(field.type)
        if not isinstance(codec, Codec):
            raise TypeError(f"{kind.__name__}.{field.name} has no codec, so it wouldn't be saved.")
        codecs[field.name] = codec
    _CLASSES[name], _FORMS[kind] = kind, (name, codecs)


def _read(data: Any, faults: Faults) -> PlayedFor:
    name, *values = of_type(list, data)
    _, codecs = _FORMS[_CLASSES[name]]
    read = (codec.read(value, faults) for codec, value in zip(codecs.values(), values, strict=True))
    value: PlayedFor = _CLASSES[name](*read)
    return value


def _write(value: PlayedFor) -> list[object]:
    name, codecs = _FORMS[type(value)]
    return [name, *(codec.write(getattr(value, field)) for field, codec in codecs.items())]


PLAYED_FOR = Codec(_read, _write)


@lru_cache(maxsize=256)
def as_word(value: PlayedFor) -> str:
    """Write the JSON with no space in it, for a line of the log."""
    return json.dumps(_write(value), separators=(",", ":")).replace(" ", "\\u0020")


@lru_cache(maxsize=256)
def from_word(word: str) -> PlayedFor:
    # Pyodide has no RecursionError, so JSON that could be deep is never parsed.
    if word.count("[") + word.count("{") > 50:
        raise ValueError(word)
    return _read(json.loads(word), [])
