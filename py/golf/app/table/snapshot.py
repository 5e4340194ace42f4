"""What the early table shows before Python has started, made ready so that it decides nothing.

js/early/types.d.ts describes each field. A snapshot is no part of the save, and can be thrown away.
"""

from datetime import date, timedelta

from golf.app import conventions
from golf.app import phrases as say
from golf.app.model.dailies import DAYS_AHEAD
from golf.app.model.dealing import HOLES
from golf.app.model.records import Records
from golf.app.model.settings import Settings
from golf.app.model.venue import Scoring
from golf.app.table.heading import deal_terms, heading
from golf.app.table.looks import looks
from golf.app.table.view import challenge_address
from golf.engine.rules import RULES

FORMAT = 1
"""Raise it when the fields change. The early table then waits for Python once."""

Snapshot = dict[str, object]


def snapshot(records: Records, today: date) -> Snapshot:
    near = (today + timedelta(days) for days in range(-DAYS_AHEAD, DAYS_AHEAD + 1))
    return newcomer_snapshot(records.settings) | {
        "dailiesDone": [day.isoformat() for day in near if records.dailies.has(day)],
        "stamp": records.stamp,
        "table": shown(records),
        "links": _links(records),
        "inHand": sorted({hand.game.deal for hand in records.hands}),
    }


def newcomer_snapshot(settings: Settings) -> Snapshot:
    """Of someone who has no games. The build writes it into the page."""
    subtitles = {
        name: deal_terms("{deal}", rules, no_undo=settings.no_undo) for name, rules in RULES.items()
    }
    return {
        "format": FORMAT,
        "looks": looks(settings),
        "teaching": not settings.taught,
        "marksPlayable": settings.mark_playable,
        "shortcuts": settings.shortcuts,
        "dailiesDone": [],
        "stamp": 0,
        "table": None,
        "links": {},
        "inHand": [],
        "linked": {
            "title": say.NAME,
            "voice": _voice(),
            "subtitles": subtitles,
            "rules": settings.rules,
            "noUndo": settings.no_undo,
        },
    }


def shown(records: Records) -> dict[str, object]:
    """The game on the table, with its heading."""
    hand = records.table
    rival, (title, subtitle) = records.rival_of(hand), heading(records)
    return {
        "deal": hand.game.deal,
        "rules": hand.game.rules.name,
        "moves": hand.game.moves,
        "title": title,
        "subtitle": subtitle,
        "voice": _voice(),
        "against": rival.strokes[0] if rival else None,
        "noUndo": hand.no_undo,
    }


def _voice() -> str:
    """Pages with other words may share this storage, and mustn't show this heading."""
    return f"{conventions.LANGUAGE_CODE} {say.NAME}"


def _links(records: Records) -> dict[str, str | None]:
    """The queries that lead to the table's game, and the day if one does so only on that day."""
    hand = records.table
    queries: dict[str, str | None] = {f"?deal={hand.game.deal}": None}
    if hand.daily:
        queries |= {f"?daily={hand.daily}": None, "?daily": hand.daily.isoformat()}
    played = records.round_of(hand)
    if played and (played.holes, played.scoring) == (HOLES, Scoring.STANDARD):
        queries[f"?course={played.course}"] = None
    with_rules = {f"{query}&rules={hand.game.rules.name}": day for query, day in queries.items()}
    if address := challenge_address(records):
        queries[address] = None
    return queries | with_rules
