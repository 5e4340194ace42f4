"""Bringing the JSON of an older format up to this one. What isn't understood is passed on.

A line of the log needs none of this: records/lines.py reads those of every format.
"""

import re
from collections.abc import Iterable
from dataclasses import replace
from datetime import date
from typing import Any

from golf.app.model.challenge import challenge_on, challenged
from golf.app.model.contest import BETWEEN_GAMES
from golf.app.model.dealing import HOLES, LAST_ROUND, hole_deal
from golf.app.model.fingerprint import fingerprint
from golf.app.model.friends import Friends
from golf.app.model.furthest import furthest
from golf.app.model.hand import Hand
from golf.app.model.leaderboard import Finish, Leaderboard
from golf.app.model.log import LAST_STAMP
from golf.app.model.marks import HELP, Mark, write_marks
from golf.app.model.people import ME, clean_name
from golf.app.model.round import Round, Score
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
from golf.app.records.lines import entry_in, format_1_id
from golf.app.records.played_for import PLAYED_FOR
from golf.app.records.records import Records
from golf.app.storage import old_friends

PICTURE = "golf.picture"
"""Format 1 kept a picture of the table here. Its room is enough to upgrade a full storage."""
_STAGES = ("chain", "tall", "ends", "run", "answer", "crowd", "quarter", "semi", "final")
"""The Tour's stages in formats 3 and 4. Each is worth the trophy of the course in its place."""
_RIVAL = re.compile(" v[1-7d]")


def upgraded(data: Json, version: object, faults: Faults) -> Json:
    """With no version to go by, it is taken for the latest."""
    if version == 1:
        data = _from_1(data, faults)
    if version in (1, 2, 3):
        data = _from_3(data, faults)
    return _from_4(data, faults) if version in (1, 2, 3, 4) else data


def _from_1(data: Json, faults: Faults) -> Json:
    """It had one list of games, the table's first, each with a copy of its round."""
    rounds: list[Round] = []

    def hand(game: Any, _: Faults) -> Hand:
        game = _renamed(of_type(dict, game), final_moves="no_undo", recorded="logged")
        name, stamp = format_1_id(shapes.COUNT.read(game["id"], faults))
        its_round = game.pop("round", None)
        game = _hand_of_4(game | {"id": name, "stamp": stamp}, {})
        read: Hand = shapes.HAND.read(game, faults)
        # It named a deal before it was begun.
        if not (read.moved or read.marks & {Mark.HINT, Mark.PEEK}):
            read = replace(read, id="")
        if its_round is not None:
            with noting("round", faults):
                played, hole = _round_of_1(its_round, read)
                rounds.append(played)
                read = replace(read, played_for=PLAYED_FOR.read(hole, faults))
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


def _round_of_1(data: Any, hand: Hand) -> tuple[Round, list[object]]:
    def read(key: str, low: int, high: int) -> Any:
        return number(low, high).read(data[key], [])

    pars, strokes = (
        tuple(number(0, 99).read(each, []) for each in of_type(list, data[key]))
        for key in ("pars", "strokes")
    )
    name, _ = format_1_id(read("id", 0, LAST_STAMP))
    round_number, hole = read("course", 1, LAST_ROUND), read("hole", 1, HOLES)
    in_step = len(pars) == HOLES and hole - len(strokes) in (0, 1)
    if not in_step or hole_deal(round_number, hole) != hand.game.deal:
        raise ValueError(data)
    scores, marks = tuple(map(Score, strokes)), shapes.MARKS.read(data["marks"], [])
    played = Round(name, hand.stamp, hand.game.rules, round_number, pars, scores, marks)
    return played, ["hole", name, hole, round_number]


def _from_3(data: Json, faults: Faults) -> Json:
    """Format 2 differs only in what it lacks. Both kept one friend at a time, and long endings."""
    hands = [data.get("table"), *_listed(data.get("unfinished"))]
    friends = Friends()
    for challenge in (*_listed(data.get("challenges", []), faults), *map(_as_challenge, hands)):
        with noting("challenges", faults):
            friends = friends.merged(_leaderboard_of(challenge, faults)) if challenge else friends
    friends = with_old_rivals(friends, (*_listed(data.get("rounds")), *_listed(data.get("log"))))
    new = _without(data, "challenges", "last_daily", "practised", "answered")
    if isinstance(settings := data.get("settings"), dict):
        new["settings"] = _without(settings, "winnable_only", "coach", "name")
        with noting("settings", faults):
            if "winnable_only" in settings:
                only = SWITCH.read(settings["winnable_only"], faults)
                new["settings"]["deals"] = "winnable" if only else "any"
            if name := shapes.NAME.read(settings.get("name", ""), faults):
                friends = replace(friends, name=name)
    table, *unfinished = map(_hand_of_3, hands)
    new |= {"table": table} | ({"unfinished": unfinished} if unfinished else {})
    return new | {"friends": shapes.FRIENDS.write(friends)}


def _listed(items: Any, faults: Faults | None = None) -> list[Any]:
    with noting("challenges", [] if faults is None else faults):
        return list(of_type(list, items))
    return []


def _hand_of_3(hand: Any) -> Any:
    return _without(hand, "rival") if isinstance(hand, dict) else hand


def _as_challenge(hand: Any) -> Json | None:
    """Format 2 kept a friend only with the game. The player's side then comes from the log."""
    if isinstance(hand, dict) and hand.get("rival"):
        return {
            key: hand[key] for key in ("deal", "rules", "stamp", "daily", "rival") if key in hand
        }
    return None


def _leaderboard_of(data: Json, faults: Faults) -> Friends:
    def side(key: str) -> tuple[str, Finish]:
        given = of_type(dict, data[key])
        games = tuple(of_type(str, given["moves"]).split(BETWEEN_GAMES))
        contest.check(games)
        marks = shapes.MARKS.read(given.get("marks", "-"), faults) & HELP
        return shapes.NAME.read(given.get("name", ""), faults), Finish(games, bool(marks))

    contest, stamp = (
        shapes.CONTEST.read(data, faults),
        shapes.COUNT.read(data.get("stamp", 0), faults),
    )
    daily = DAY.read(data["daily"], faults) if "daily" in data else None
    is_dismissed = SWITCH.read(data.get("dismissed", False), faults)
    group = challenge_on(contest, "", stamp)._replace(left=is_dismissed)
    own = {ME: side("own")[1]} if "own" in data else {}
    friends = Friends.of(group, Leaderboard(group.id, contest, daily, own))
    if "rival" in data:
        return friends.merged(challenged(contest, *side("rival"), stamp, daily))
    return friends


def _from_4(data: Json, faults: Faults) -> Json:
    """It had opponents in rounds, a second scoring, and a Tour of matches."""
    round_numbers = {
        entry.id: entry.number
        for line in _listed(data.get("rounds"))
        if isinstance(entry := entry_in(str(line)), Round)
    }
    new = _without(data, "tour") | {"table": _hand_of_4(data.get("table"), round_numbers)}
    if isinstance(hands := data.get("unfinished"), list):
        new["unfinished"] = [_hand_of_4(each, round_numbers) for each in hands]
    if isinstance(settings := data.get("settings"), dict):
        new["settings"] = _without(settings, "scoring", "opponent")
    if isinstance(boards := data.get("boards"), list):
        new["boards"] = [_without(b, "scoring") if isinstance(b, dict) else b for b in boards]
    if old := {key: new.pop(key) for key in old_friends.KEYS if key in new}:
        new["friends"] = shapes.FRIENDS.write(old_friends.OLD_FRIENDS.read(old, faults).upgraded())
    with noting("tour", faults):
        stages = of_type(dict, data.get("tour") or {}).items()
        won = (stage for stage, each in stages if of_type(int, each["won"]))
        new["tour"] = {"gifts": [_STAGES.index(stage) + 1 for stage in won]}
    return new


def _hand_of_4(hand: Any, round_numbers: dict[str, int]) -> Any:
    """The notes on an ending are worked out again. `round_numbers` is by each round's id."""
    if not isinstance(hand, dict):
        return hand
    new = _without(hand, "best", "debrief", "daily", "hole")
    match hand.get("daily"), hand.get("hole"):
        case None, None:
            return new
        case _, {"round_id": str(name), "number": hole}:
            return new | {"played_for": ["hole", name, hole, round_numbers.get(name, 0)]}
        case day, _:
            return new | {"played_for": ["daily", day]}


def with_old_rivals(friends: Friends, lines: Iterable[object]) -> Friends:
    """Formats 2 and 3 kept a friend's round in the line of the player's own."""
    for line in lines:
        if isinstance(line, str) and _RIVAL.search(line):
            with noting("", []):
                friends = friends.merged(_rival_in(line))
    return friends


def _rival_in(line: str) -> Friends:
    played, tagged = entry_in(line), {field[0]: field[1:] for field in line.split()[7:]}
    if not (isinstance(played, Round) and played.contest):
        return Friends()
    name = clean_name(bytes.fromhex(tagged.get("n", "")).decode())
    finish = Finish(tuple(tagged["v"].split(BETWEEN_GAMES)), "w" in tagged)
    played.contest.check(finish.games)
    news = challenged(played.contest, name, finish, played.stamp)
    return news.with_entries([played], date.min) if played.complete else news


def format_3_fingerprint(copy: Records, data: Json) -> str:
    """What a save of format 3 knows this copy by. `data` is its JSON."""
    hands = (f"{h.key} {len(h.game.moves)} {write_marks(h.marks)}" for h in copy.hands)
    rounds = (each.key for each in copy.rounds)
    challenges = map(_challenge_in_fingerprint, _listed(data.get("challenges")))
    settings = data["settings"].values() if isinstance(data.get("settings"), dict) else ()
    tour = []
    with noting("", []):
        stages = of_type(dict, data["tour"]).items()
        tour = [f"{stage} {each['tries']} {each['won']}" for stage, each in stages]
    return fingerprint([*hands, *rounds, *challenges, *map(str, settings), *tour])


def _challenge_in_fingerprint(data: Any) -> str:
    with noting("", []):
        contest = shapes.CONTEST.read(data, [])
        terms = contest.number, contest.holes, data.get("scoring", "standard")
        theirs = "{name} {moves}".format(**data["rival"]) if "rival" in data else ""
        ours = [data["own"]["moves"]] if "own" in data else []
        return (
            f"{fingerprint([contest.rules.name, *map(str, terms), theirs, *ours])} {data['stamp']}"
        )
    return ""


def _without(data: Json, *names: str) -> Json:
    return {name: value for name, value in data.items() if name not in names}


def _renamed(data: Json, **names: str) -> Json:
    return {names.get(name, name): value for name, value in data.items()}
