"""What the early table shows before Python has started, made ready so that it decides nothing.

js/early/types.d.ts describes each field. A snapshot is no part of the save, and can be thrown away.
"""

from datetime import date, timedelta

from golf.app import conventions
from golf.app import phrases as say
from golf.app.daily.play import is_time_for_the_daily
from golf.app.kernel.mode import mode_of
from golf.app.model.dailies import DAYS_AHEAD
from golf.app.model.settings import Settings
from golf.app.records.records import Records
from golf.app.view.heading import deal_terms, heading_of
from golf.engine.rules import RULES

FORMAT = 2
"""Raise it when the fields change. The early table then waits for Python once."""

Snapshot = dict[str, object]


def snapshot(records: Records, today: date) -> Snapshot:
    near = (today + timedelta(days) for days in range(-DAYS_AHEAD, DAYS_AHEAD + 1))
    return newcomer_snapshot(records.settings) | {
        "dailiesDone": [day.isoformat() for day in near if records.dailies.has(day)],
        "givesWayAfter": today.isoformat() if _gives_way(records, today) else None,
        "stamp": records.stamp,
        "table": shown(records),
        "links": _links(records),
        "inHand": sorted({hand.game.deal for hand in records.hands}),
    }


def newcomer_snapshot(settings: Settings) -> Snapshot:
    """Return the snapshot of someone with no games. The build writes it into the page."""
    subtitles = {
        name: deal_terms("{deal}", rules, no_undo=settings.no_undo) for name, rules in RULES.items()
    }
    return {
        "format": FORMAT,
        "looks": settings.attributes,
        "teaching": not settings.taught,
        "marksPlayable": settings.mark_playable,
        "dailiesDone": [],
        "givesWayAfter": None,
        "stamp": 0,
        "table": None,
        "links": {},
        "inHand": [],
        "linked": {
            "title": say.NAME,
            "writtenBy": _language_and_name(),
            "subtitles": subtitles,
            "rules": settings.rules,
            "noUndo": settings.no_undo,
        },
    }


def shown(records: Records) -> dict[str, object]:
    """The game on the table, with its heading."""
    hand, heading, place = records.table, heading_of(records), mode_of(records).place()
    return {
        "deal": hand.game.deal,
        "rules": hand.game.rules.name,
        "moves": hand.game.moves,
        "title": heading.title,
        "subtitle": heading.subtitle,
        "writtenBy": _language_and_name(),
        "friends": "" if hand.over else heading.friends,
        "noUndo": hand.no_undo,
        "place": place._asdict() if place else None,
    }


def _gives_way(records: Records, today: date) -> bool:
    return is_time_for_the_daily(records, today + timedelta(1))


def _language_and_name() -> str:
    """Pages with other words may share this storage, and mustn't show this heading."""
    return f"{conventions.LANGUAGE_CODE} {say.NAME}"


def _links(records: Records) -> dict[str, str | None]:
    """The queries that lead to the table's game, and the day if one does so only on that day."""
    links, rules = mode_of(records).links(), records.table.game.rules.name
    with_rules = {f"{query}&rules={rules}": day for query, day in links.items()}
    return links | with_rules
