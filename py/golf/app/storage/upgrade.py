"""Bringing the JSON of an older format up to this one. What isn't understood is passed on.

A line of the log needs none of this: records/lines.py reads those of every format.
"""

from dataclasses import replace
from typing import Any

from golf.app.model.challenge import Challenge, current_challenges, fingerprint
from golf.app.model.dealing import HOLES, LAST_COURSE, hole_deal
from golf.app.model.furthest import furthest
from golf.app.model.hand import Hand, Hole
from golf.app.model.log import LAST_STAMP
from golf.app.model.marks import Mark, write_marks
from golf.app.model.round import Round, Score
from golf.app.records import shapes
from golf.app.records.codec import Codec, Faults, Json, list_of, noting, number, of_type
from golf.app.records.lines import format_1_id
from golf.app.records.records import Records

PICTURE = "golf.picture"
"""Format 1 kept a picture of the table here. Its room is enough to upgrade a full storage."""


def upgraded(data: Json, version: object, faults: Faults) -> Json:
    """With no version to go by, it is taken for the latest."""
    if version == 1:
        data = _from_1(data, faults)
    if version in (1, 2):
        data = _from_2(data)
    if isinstance(settings := data.get("settings"), dict) and "winnable_only" in settings:
        settings = dict(settings)
        only = settings.pop("winnable_only")
        deals = "winnable" if only is True else "any" if only is False else only
        data = data | {"settings": settings | {"deals": deals}}
    return data


def _from_1(data: Json, faults: Faults) -> Json:
    """It had one list of games, the table's first, each with a copy of its round."""
    rounds: list[Round] = []

    def hand(game: Any, _: Faults) -> Hand:
        game = _renamed(of_type(dict, game), final_moves="no_undo", recorded="logged")
        name, stamp = format_1_id(shapes.COUNT.read(game["id"], faults))
        its_round = game.pop("round", None)
        read: Hand = shapes.HAND.read(game | {"id": name, "stamp": stamp}, faults)
        # It named a deal before it was begun.
        if not (read.moved or read.marks & {Mark.HINT, Mark.PEEK}):
            read = replace(read, id="")
        if its_round is not None:
            with noting("round", faults):
                played, hole = _round_of_1(its_round, read)
                rounds.append(played)
                read = replace(read, hole=hole)
        return read

    data, hands = _renamed(data, results="log"), ()
    with noting("games", faults):
        hands = list_of(Codec(hand, str), "games").read(data.pop("games"), faults)
    if isinstance(settings := data.get("settings"), dict):
        data["settings"] = {"deals": "any"} | _renamed(settings, final_moves="no_undo")
    return data | {
        "table": shapes.HAND.write(hands[0]) if hands else None,
        "unfinished": shapes.UNFINISHED.write(each for each in hands[1:] if each.unfinished),
        "rounds": shapes.ROUNDS.write(furthest(tuple(rounds))),
        "stamp": max((each.stamp for each in hands), default=0),
    }


def _round_of_1(data: Any, hand: Hand) -> tuple[Round, Hole]:
    def read(key: str, low: int, high: int) -> Any:
        return number(low, high).read(data[key], [])

    pars, strokes = (
        tuple(number(0, 99).read(each, []) for each in of_type(list, data[key]))
        for key in ("pars", "strokes")
    )
    name, _ = format_1_id(read("id", 0, LAST_STAMP))
    course, hole = read("course", 1, LAST_COURSE), read("hole", 1, HOLES)
    in_step = len(pars) == HOLES and hole - len(strokes) in (0, 1)
    if not in_step or hole_deal(course, hole) != hand.game.deal:
        raise ValueError(data)
    scores, marks = tuple(map(Score, strokes)), shapes.MARKS.read(data["marks"], [])
    return Round(name, hand.stamp, hand.game.rules, course, pars, scores, marks), Hole(name, hole)


def _from_2(data: Json) -> Json:
    """It kept the daily streak in an ending, and a rival only with their game or round."""
    data = {key: value for key, value in data.items() if key != "last_daily"}
    match data:
        case {"table": {"debrief": {"feats": list(feats)}}}:
            feats[:] = (each for each in feats if "daily-streak" not in str(each))
    # Faults are noted when the upgraded JSON is read.
    hands, rounds = [], ()
    with noting("", []):
        hands += shapes.UNFINISHED.read(data["unfinished"], [])
    with noting("", []):
        hands.append(shapes.HAND.read(data["table"], []))
    with noting("", []):
        rounds = shapes.ROUNDS.read(data["rounds"], [])
    found = [Challenge(h.venue, h.stamp, h.rival, h.attempt, h.daily) for h in hands if h.rival]
    found += (Challenge(r.venue, r.stamp, r.rival, r.attempt) for r in rounds if r.rival)
    return data | {"challenges": shapes.CHALLENGES.write(current_challenges(found))}


def format_3_fingerprint(copy: Records, data: Json) -> str:
    """What a save of format 3 knows this copy by. `data` is its JSON."""
    hands = (f"{h.key} {len(h.game.moves)} {write_marks(h.marks)}" for h in copy.hands)
    rounds = (r.key.replace(f".{r.stage}.", ".0.") if r.stage else r.key for r in copy.rounds)
    challenges = (f"{each.key} {each.stamp}" for each in copy.challenges)
    settings = data["settings"].values() if isinstance(data.get("settings"), dict) else ()
    tour = (f"{stage} {tries} {won}" for stage, (tries, won) in copy.tour.stages.items())
    return fingerprint([*hands, *rounds, *challenges, *map(str, settings), *tour])


def _renamed(data: Json, **names: str) -> Json:
    return {names.get(name, name): value for name, value in data.items()}
