"""Bringing the JSON of an older format up to this one. What isn't understood is passed on.

A line of the log needs none of this: records/lines.py reads those of every format.
"""

from dataclasses import replace
from datetime import date
from typing import Any

from golf.app.model.board import Board, Finish
from golf.app.model.dealing import HOLES, LAST_COURSE, hole_deal
from golf.app.model.fingerprint import fingerprint
from golf.app.model.friends import Friends, with_rival
from golf.app.model.furthest import furthest
from golf.app.model.hand import Hand, Hole
from golf.app.model.log import LAST_STAMP
from golf.app.model.marks import HELP, Mark, write_marks
from golf.app.model.people import ME, Person
from golf.app.model.round import Rival, Round, Score
from golf.app.model.venue import BETWEEN_GAMES
from golf.app.records import shapes
from golf.app.records.codec import (
    DAY,
    SWITCH,
    Codec,
    Faults,
    Json,
    list_of,
    noting,
    number,
    of_type,
)
from golf.app.records.lines import format_1_id
from golf.app.records.records import Records

PICTURE = "golf.picture"
"""Format 1 kept a picture of the table here. Its room is enough to upgrade a full storage."""


def upgraded(data: Json, version: object, faults: Faults) -> Json:
    """With no version to go by, it is taken for the latest."""
    if version == 1:
        data = _from_1(data, faults)
    return _from_3(data, faults) if version in (1, 2, 3) else data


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


def _from_3(data: Json, faults: Faults) -> Json:
    """Format 2 differs only in what it lacks. Both kept one friend at a time, and long endings."""
    hands = [data.get("table"), *_listed(data.get("unfinished"))]
    friends = Friends()
    for challenge in (*_listed(data.get("challenges", []), faults), *map(_as_challenge, hands)):
        with noting("challenges", faults):
            friends = friends.joined(_board_of(challenge, faults)) if challenge else friends
    with noting("", []):
        friends = friends.with_entries(shapes.ROUNDS.read(data["rounds"], []), date.min)
    new = _without(data, "challenges", "last_daily", "practised", "answered")
    if isinstance(settings := data.get("settings"), dict):
        new["settings"] = _without(settings, "winnable_only", "coach", "name")
        with noting("settings", faults):
            if "winnable_only" in settings:
                only = SWITCH.read(settings["winnable_only"], faults)
                new["settings"]["deals"] = "winnable" if only else "any"
            if name := shapes.NAME.read(settings.get("name", ""), faults):
                friends = friends.joined(Friends(people={ME: Person(1, name)}))
    table, *unfinished = map(_hand_of_3, hands)
    new |= {"table": table} | ({"unfinished": unfinished} if unfinished else {})
    written: Json = shapes.FRIENDS.write(friends)
    return new | written


def _listed(items: Any, faults: Faults | None = None) -> list[Any]:
    with noting("challenges", [] if faults is None else faults):
        return list(of_type(list, items))
    return []


def _hand_of_3(hand: Any) -> Any:
    if isinstance(hand, dict) and isinstance(debrief := hand.get("debrief"), dict):
        hand = hand | {"debrief": _without(debrief, "rival_grade", "feats", "kept", "lesson")}
    return _without(hand, "rival") if isinstance(hand, dict) else hand


def _as_challenge(hand: Any) -> Json | None:
    """Format 2 kept a friend only with the game. The player's side then comes from the log."""
    if isinstance(hand, dict) and hand.get("rival"):
        return {
            key: hand[key] for key in ("deal", "rules", "stamp", "daily", "rival") if key in hand
        }
    return None


def _board_of(data: Json, faults: Faults) -> Friends:
    def side(key: str) -> Rival:
        given = of_type(dict, data[key])
        games = tuple(of_type(str, given["moves"]).split(BETWEEN_GAMES))
        venue.check(games)
        marks = shapes.MARKS.read(given.get("marks", "-"), faults) & HELP
        return Rival(shapes.NAME.read(given.get("name", ""), faults), games, marks)

    venue, stamp = shapes.VENUE.read(data, faults), shapes.COUNT.read(data.get("stamp", 0), faults)
    daily = DAY.read(data["daily"], faults) if "daily" in data else None
    friends = with_rival(venue, side("rival"), stamp, daily) if "rival" in data else Friends()
    board = Board(venue, {}, daily, stamp, (), SWITCH.read(data.get("dismissed", False), faults))
    if "own" in data:
        own = side("own")
        # At minute 0, a match that was settled keeps its result, whatever else the log holds.
        board = board._replace(finishes={ME: Finish(own.games, bool(own.marks), 0)})
    return friends.joined(Friends(boards=(board,)))


def format_3_fingerprint(copy: Records, data: Json) -> str:
    """What a save of format 3 knows this copy by. `data` is its JSON."""
    hands = (f"{h.key} {len(h.game.moves)} {write_marks(h.marks)}" for h in copy.hands)
    rounds = (r.key.replace(f".{r.stage}.", ".0.") if r.stage else r.key for r in copy.rounds)
    challenges = map(_challenge_in_fingerprint, _listed(data.get("challenges")))
    settings = data["settings"].values() if isinstance(data.get("settings"), dict) else ()
    tour = (f"{stage} {tries} {won}" for stage, (tries, won) in copy.tour.stages.items())
    return fingerprint([*hands, *rounds, *challenges, *map(str, settings), *tour])


def _challenge_in_fingerprint(data: Any) -> str:
    with noting("", []):
        rules, *terms = shapes.VENUE.read(data, [])
        theirs = "{name} {moves}".format(**data["rival"]) if "rival" in data else ""
        ours = [data["own"]["moves"]] if "own" in data else []
        return f"{fingerprint([rules.name, *map(str, terms), theirs, *ours])} {data['stamp']}"
    return ""


def _without(data: Json, *names: str) -> Json:
    return {name: value for name, value in data.items() if name not in names}


def _renamed(data: Json, **names: str) -> Json:
    return {names.get(name, name): value for name, value in data.items()}
