"""The records as JSON, and back from a save or a copy of any version."""

import json
import re
from collections.abc import Iterable
from contextlib import suppress
from functools import partial
from itertools import accumulate

from golf.app import phrases as say
from golf.app.model.hand import Hand
from golf.app.quoting import quoted
from golf.app.records.codec import Faults, Json, partial_record
from golf.app.records.parts import PARTS, VERSION, Parts
from golf.app.records.records import Records

_DEEPEST = 16
_ENVELOPE = ("format", "version", "birth", "pages", "edition")
_MEMBER = re.compile(r'\s*[{,]\s*"(\w+)":\s*')


def is_newer(version: object) -> bool:
    """Whether a save or a file with this version comes from a later release."""
    return isinstance(version, int | float) and version > VERSION


def whole_members(text: str) -> tuple[Json, bool]:
    """The members that a JSON object begins with, and whether it comes to its end after them."""
    members, at = {}, 0
    if not _is_too_deep(text):
        with suppress(ValueError):
            while found := _MEMBER.match(text, at):
                members[found[1]], at = json.JSONDecoder().raw_decode(text, found.end())
    return members, text[at:].lstrip().startswith("}")


def read_records(data: Json, blank: Hand, faults: Faults) -> Records:
    """`blank` goes on the table if the game that was there can't be read."""
    version = data.get("version")
    parts = {key: value for key, value in data.items() if key not in _ENVELOPE}
    if version != VERSION:
        from golf.app.storage.upgrade import upgraded  # spares the start

        parts = upgraded(parts, version, faults)
    if parts.get("table") is None:
        faults.append(say.FAULT_LINE.format(line=quoted("table")))
    codecs = {name: part.codec for name, part in PARTS.items()}
    records: Records = partial_record(partial(Records, table=blank), sparse=False, **codecs).read(
        parts, faults
    )
    return records


def write_parts(records: Records, names: Iterable[str]) -> Json:
    codecs = {name: PARTS[name].codec for name in names}
    written: Json = partial_record(Parts, sparse=True, **codecs).write(records)
    return written


def _is_too_deep(text: str) -> bool:
    """Pyodide has no RecursionError: a deep stack is fatal."""
    # Counting is far quicker than searching, and a stack of this many is harmless.
    if text.count("[") + text.count("{") <= 8 * _DEEPEST:
        return False
    brackets = re.sub(r'"(?:[^"\\]++|\\.)*+"?|[^"\[\]{}]+', "", text)
    return any(depth > _DEEPEST for depth in accumulate(1 if b in "[{" else -1 for b in brackets))
