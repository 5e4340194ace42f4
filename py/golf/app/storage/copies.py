"""The copy that carries the records to another device, as a file or as text to paste."""

import json
import re
import zlib
from base64 import b64decode, b64encode
from dataclasses import replace
from typing import NamedTuple

from golf.analysis.work import Work
from golf.app import phrases as say
from golf.app.model.hand import Hand
from golf.app.model.log import Log
from golf.app.model.records import Entry, Records
from golf.app.storage.lines import write_line
from golf.app.storage.nesting import loads
from golf.app.storage.store import reader_for
from golf.app.storage.writing import VERSIONS, Json, is_newer, write_records
from golf.engine.errors import BadInputError
from golf.engine.text import decode_text

FORMAT = "golf-solitaire"
MAX_BYTES = 8_000_000
START_BYTES = 256_000
_BEGIN, _END = "[golf-solitaire]", "[end]"
_WIDTH = 60
_WRITTEN_PER_SLICE, _READ_PER_SLICE = 200, 10


class Copy(NamedTuple):
    records: Records
    """All that is sound in it, with its whole log unfiled."""
    faults: tuple[str, ...]
    """What is left out, and why."""


def write_export(records: Records, log: Log) -> Work[str]:
    lines: list[str] = []
    for start in range(0, len(log), _WRITTEN_PER_SLICE):
        lines += map(write_line, log[start : start + _WRITTEN_PER_SLICE])
        yield
    # Which copies this device has met is no business of another's.
    data = {"format": FORMAT} | write_records(replace(records, copies=())) | {"log": lines}
    return json.dumps(data, indent=1) + "\n"


def read_export(content: bytes, blank: Hand) -> Work[Copy]:
    data = _parse(content)
    reader, key = reader_for(data), "results" if data["version"] == 1 else "log"
    records = reader.records(data | {key: []}, blank)
    lines = reader.part(data, key, list)
    entries: list[Entry] = []
    for start in range(0, len(lines), _READ_PER_SLICE):
        entries += reader.entries(lines[start : start + _READ_PER_SLICE])
        yield
    return Copy(replace(records, unfiled=tuple(entries)), tuple(reader.faults))


def begins_like_a_copy(content: bytes) -> bool:
    """Whether the format's name stands near the start, so that the rest is worth reading."""
    return FORMAT in _bare(decode_text(content[:START_BYTES]))


def as_text(export: str) -> str:
    """The export, packed into short lines of letters that no chat or mail will alter."""
    packed = b64encode(zlib.compress(export.encode())).decode()
    lines = (packed[start : start + _WIDTH] for start in range(0, len(packed), _WIDTH))
    return "\n".join([_BEGIN, *lines, _END])


def unpacked(text: str) -> str:
    """The export in some text, however it has been wrapped or quoted on the way."""
    bare = _bare(text)
    _, begun, rest = bare.partition(_BEGIN)
    if not begun:
        # It may be the file's own text. Lines are only ever wrapped at a space.
        return " ".join(re.sub(r"(?m)^[\s>]+", "", text.replace("\r", "\n")).split())
    packed, ended, _ = rest.partition(_END)
    unpacker = zlib.decompressobj()
    try:
        content = unpacker.decompress(b64decode(packed), MAX_BYTES + 1)
    except (ValueError, zlib.error):
        raise BadInputError(say.COPY_GARBLED if ended else say.COPY_CUT) from None
    _check_size(content)
    if not unpacker.eof:
        raise BadInputError(say.COPY_GARBLED if ended else say.COPY_CUT)
    return decode_text(content)


def _bare(text: str) -> str:
    return re.sub(r"[\s>|\u200b\xad]+", "", text)


def _check_size(content: bytes) -> None:
    if len(content) > MAX_BYTES:
        raise BadInputError(say.COPY_TOO_LARGE.format(limit=MAX_BYTES // 10**6))


def _parse(content: bytes) -> Json:
    _check_size(content)
    if len(content) >= START_BYTES and not begins_like_a_copy(content):
        raise BadInputError(say.COPY_NOT_OURS)
    text = decode_text(content).strip().removesuffix("\x1a")
    if not text:
        raise BadInputError(say.COPY_EMPTY)
    try:
        data = loads(text)
    except ValueError:
        data = _parse_pasted(text)
    if not isinstance(data, dict) or data.get("format") != FORMAT:
        raise BadInputError(say.COPY_NOT_OURS)
    if is_newer(data.get("version")):
        raise BadInputError(say.COPY_NEWER)
    if data.get("version") not in VERSIONS:
        raise BadInputError(say.COPY_DAMAGED.format(fault=say.FAULT_VERSION))
    return data


def _parse_pasted(text: str) -> object:
    plain = unpacked(text)
    try:
        return loads(plain[plain.find("{") : plain.rfind("}") + 1])
    except ValueError:
        if f'"{FORMAT}"' in plain:
            raise BadInputError(say.COPY_DAMAGED.format(fault=say.FAULT_GARBLED)) from None
        return None
