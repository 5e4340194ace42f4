"""The records as JSON. docs/saves.md describes the format."""

from datetime import date
from typing import Any

from golf.app.model.challenge import Attempt, Challenge
from golf.app.model.hand import Debrief, Hand
from golf.app.model.marks import write_marks
from golf.app.model.records import Records
from golf.app.model.rival import BETWEEN_GAMES, Rival
from golf.app.storage.lines import write_line
from golf.engine.game import Game

VERSION = 3
VERSIONS = range(1, VERSION + 1)

Json = dict[str, Any]


def is_newer(version: object) -> bool:
    """Whether a save or a file with this version comes from a later release."""
    return isinstance(version, int | float) and version > VERSION


def write_records(records: Records) -> Json:
    return {"version": VERSION, "table": write_hand(records.table)} | write_rest(records)


def write_rest(records: Records) -> Json:
    """All but the table, which is all that most moves change."""
    drills = records.drills
    return {
        "settings": vars(records.settings),
        "unfinished": [write_hand(hand) for hand in records.unfinished],
        "rounds": [write_line(each) for each in records.rounds],
        "log": [write_line(entry) for entry in records.unfiled],
    } | _present(
        stamp=records.stamp,
        watched=records.watched,
        dailies=[f"{date.fromordinal(run.start)} {len(run)}" for run in records.dailies.runs],
        challenges=[_challenge(each) for each in records.challenges],
        copies=records.copies,
        copied=_day(records.copied),
        drills=[_game(each.game) | _present(missed=_day(each.missed)) for each in drills.waiting],
        practised=drills.day and {"day": _day(drills.day), "done": drills.done},
        answered=drills.past,
        tour={
            stage: {"tries": tries, "won": int(won)} for stage, (tries, won) in records.tour.stages
        },
        gentle={rules: f"{lap} {places:x}" for rules, (lap, places) in records.gentle.items()},
    )


def write_hand(hand: Hand) -> Json:
    scores = {"best": hand.best, "logged": hand.logged}
    return (
        _game(hand.game)
        | {name: score for name, score in scores.items() if score is not None}
        | _present(
            id=hand.id,
            stamp=hand.stamp,
            undone=hand.undone,
            no_undo=hand.no_undo,
            marks=hand.marks and write_marks(hand.marks),
            by_lot=hand.by_lot,
            kind=hand.kind and hand.kind.value,
            seconds=hand.seconds,
            daily=_day(hand.daily),
            hole=hand.hole and hand.hole._asdict(),
            rival=hand.rival and _rival(hand.rival),
            debrief=hand.debrief != Debrief() and hand.debrief._asdict(),
        )
    )


def _challenge(challenge: Challenge) -> Json:
    rules, number, holes, scoring = challenge.venue
    own = challenge.own
    return {"course" if holes else "deal": number, "rules": rules.name} | _present(
        holes=holes,
        scoring=holes and scoring.value,
        stamp=challenge.stamp,
        rival=challenge.rival and _rival(challenge.rival),
        own=own and {"id": own.id} | _side(own),
        daily=_day(challenge.daily),
        dismissed=challenge.dismissed,
        re=challenge.reply_to,
    )


def _rival(rival: Rival) -> Json:
    return {"name": rival.name} | _side(rival)


def _side(side: Rival | Attempt) -> Json:
    marks = side.marks and write_marks(side.marks)
    return {"moves": BETWEEN_GAMES.join(side.games)} | _present(marks=marks)


def _game(game: Game) -> Json:
    return {"deal": game.deal, "rules": game.rules.name, "moves": game.moves}


def _day(day: date | None) -> str | None:
    return day.isoformat() if day else None


def _present(**fields: object) -> Json:
    return {name: value for name, value in fields.items() if value}
