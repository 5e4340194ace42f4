"""The copy that carries the records to another device, as a file or as text to paste."""

import json
import re
import zlib
from base64 import b64decode, b64encode
from contextlib import suppress
from dataclasses import replace
from typing import NamedTuple

from golf.analysis.work import Work
from golf.app import phrases as say
from golf.app.model.fingerprint import fingerprint
from golf.app.model.friends import Friends
from golf.app.model.hand import Hand
from golf.app.model.log import Entry, Log, union
from golf.app.records.codec import Faults, Json, noting, of_type
from golf.app.records.merge import merge
from golf.app.records.parts import PARTS, VERSION
from golf.app.records.records import Records
from golf.app.records.shapes import LOG
from golf.app.storage.as_json import is_newer, read_records, whole_members, write_parts
from golf.engine.errors import BadInputError

FORMAT = "golf-solitaire"
MAX_BYTES = 8_000_000
_BEGIN, _END = "[golf-solitaire]", "[end]"
_PACKED = re.compile(rf"{re.escape(_BEGIN)}([\w+/=]+)", re.IGNORECASE)
_ADDED_ON_THE_WAY = re.compile(r"[\s>|\u200b\xad]+")
_WIDTH = 60
_WRITTEN_PER_SLICE, _READ_PER_SLICE = 200, 10


class Copy(NamedTuple):
    records: Records
    """All that is sound in it, with its whole log unfiled."""
    faults: tuple[str, ...]
    """What is left out, and why."""
    fingerprint: str


def write_export(records: Records, log: Log) -> Work[tuple[str, str]]:
    """Its text, and its fingerprint."""
    lines: list[str] = []
    for start in range(0, len(log), _WRITTEN_PER_SLICE):
        lines += LOG.write(log[start : start + _WRITTEN_PER_SLICE])
        yield
    parts = write_parts(records, (name for name, part in PARTS.items() if part.travels))
    data = {"format": FORMAT, "version": VERSION} | parts | {"log": lines}
    return json.dumps(data, indent=1) + "\n", _fingerprint(data)


def read_export(text: str, blank: Hand) -> Work[Copy]:
    """Every whole copy in the text, as one. A pasted thread may hold several."""
    first, *others = _parse(text)
    copy = yield from _read(first, blank)
    for data in others:
        other = yield from _read(data, blank)
        log = yield from union(copy.records.unfiled + other.records.unfiled)
        known_by = fingerprint([copy.fingerprint, other.fingerprint])
        copy = Copy(merge(copy.records, other.records, log), copy.faults + other.faults, known_by)
    return copy


def _read(data: Json, blank: Hand) -> Work[Copy]:
    faults, entries, lines = list[str](), list[Entry](), []
    key = "results" if data["version"] == 1 else "log"
    records = read_records(data | {key: []}, blank, faults)
    with noting(key, faults):
        lines = of_type(list, data[key])
        for start in range(0, len(lines), _READ_PER_SLICE):
            entries += LOG.read(lines[start : start + _READ_PER_SLICE], faults)
            yield
    friends = yield from _with_sound_games(records.friends, faults)
    known_by = _fingerprint(data)
    if data["version"] < VERSION:
        from golf.app.storage import upgrade  # spares the start

        friends = upgrade.with_old_rivals(friends, lines)
        if data["version"] <= 3:
            known_by = upgrade.format_3_fingerprint(records, data)
    travelling = {name: getattr(records, name) for name, part in PARTS.items() if part.travels}
    records = replace(Records(**travelling), unfiled=tuple(entries), friends=friends)
    return Copy(records, tuple(faults), known_by)


def _with_sound_games(friends: Friends, faults: Faults) -> Work[Friends]:
    leaderboards = []
    for leaderboard in friends.leaderboards:
        contest, finishes = leaderboard.contest, leaderboard.finishes
        sound = {who: each for who, each in finishes.items() if contest.is_played_by(each.games)}
        faults += [say.FAULT_MOVES.format(deal=contest.deals[0])] * (len(finishes) - len(sound))
        leaderboards.append(leaderboard._replace(finishes=sound))
        yield
    return replace(friends, leaderboards=tuple(leaderboards))


def as_text(export: str) -> str:
    """The export, packed into short lines of letters that no chat or mail will alter."""
    letters = packed(export)
    lines = (letters[start : start + _WIDTH] for start in range(0, len(letters), _WIDTH))
    return "\n".join([_BEGIN, *lines, _END])


def _fingerprint(data: Json) -> str:
    """Fingerprint the copy's JSON, less its log, so that every release gets the same answer."""
    return fingerprint([json.dumps(data | {"log": None}, sort_keys=True)])


def _parse(text: str) -> list[Json]:
    """Either form of a copy, however it has been wrapped or quoted on the way."""
    _check_size(text)
    # A copy is ASCII, so this is all that a wider encoding adds to it.
    text = text.replace("\0", "")
    if not text.strip():
        raise BadInputError(say.COPY_EMPTY)
    bare, whole = _ADDED_ON_THE_WAY.sub("", text), []
    marked = list(dict.fromkeys(_PACKED.findall(bare)))
    for letters in marked:
        with suppress(ValueError, zlib.error):
            whole.append(unpacked(letters))
        _check_size("".join(whole))
    if marked and not whole and f'"{FORMAT}"' not in text:
        raise BadInputError(say.COPY_GARBLED if _END in bare.lower() else say.COPY_CUT)
    return [_json_in(each) for each in whole or [text]]


def _json_in(text: str) -> Json:
    if f'"{FORMAT}"' not in text:
        raise BadInputError(say.COPY_NOT_OURS)
    # Lines are only ever wrapped at a space.
    plain = " ".join(" ".join(line.lstrip("> ") for line in text.splitlines()).split())
    data, is_whole = whole_members(plain[plain.find("{") :])
    if not is_whole or data.get("format") != FORMAT:
        raise BadInputError(say.COPY_DAMAGED.format(fault=say.FAULT_GARBLED))
    if is_newer(data.get("version")):
        raise BadInputError(say.COPY_NEWER)
    if data.get("version") not in range(1, VERSION + 1):
        raise BadInputError(say.COPY_DAMAGED.format(fault=say.FAULT_VERSION))
    return data


def packed(text: str) -> str:
    return b64encode(zlib.compress(text.encode())).decode()


def unpacked(letters: str) -> str:
    unpacker = zlib.decompressobj()
    text = unpacker.decompress(b64decode(letters), MAX_BYTES + 1).decode()
    _check_size(text)
    if not unpacker.eof:
        raise ValueError(letters)
    return text


def _check_size(text: str) -> None:
    if len(text) > MAX_BYTES:
        raise BadInputError(say.COPY_TOO_LARGE.format(limit=MAX_BYTES // 10**6))
