"""The JSON of each value that is saved. docs/saves.md describes the format."""

import re
from collections.abc import Callable
from dataclasses import fields, replace
from datetime import date
from typing import Any

from golf.app import phrases as say
from golf.app.model import tour
from golf.app.model.contest import BETWEEN_GAMES, Contest, cards_left
from golf.app.model.dailies import Dailies
from golf.app.model.dealing import HOLES, LAST_ROUND, ROUND_LENGTHS
from golf.app.model.drills import Drill, Drills
from golf.app.model.friends import Friends
from golf.app.model.group import LAST_GROUP, Group, Naming
from golf.app.model.hand import EndingNotes, GoodNews, Hand
from golf.app.model.kinds import Dealt, Kind
from golf.app.model.leaderboard import Finish, Leaderboard
from golf.app.model.log import LAST_STAMP, Entry
from golf.app.model.marks import read_marks, write_marks
from golf.app.model.people import clean_name
from golf.app.model.round import Round
from golf.app.model.settings import CHOICES, Settings
from golf.app.model.tries import FORM
from golf.app.model.typed import parse_rule_set
from golf.app.records.codec import (
    DAY,
    SWITCH,
    Codec,
    Faults,
    Json,
    list_of,
    map_of,
    number,
    of_type,
    one_of,
    partial_record,
    record,
    spread,
    text,
)
from golf.app.records.lines import read_id, read_line, write_line
from golf.app.records.played_for import PLAYED_FOR
from golf.engine.deals import LAST_DEAL, deal
from golf.engine.errors import BadInputError, GolfError
from golf.engine.game import Game
from golf.engine.position import DRAW, PICKS, STOCK, TABLEAU, Position
from golf.engine.rules import RULES

_LONGEST_STREAK = 100_000


def _check_hand(hand: Hand, faults: Faults) -> Hand:
    """A game is played through, and is kept up to its first illegal move."""
    game, line = hand.game, hand.game.moves + hand.undone
    position, sound = deal(game.deal, game.rules), ""
    for move in line:
        if move not in position.legal_moves:
            faults.append(say.FAULT_MOVES.format(deal=game.deal))
            break
        position, sound = position.play(move), sound + move
    made = len(game.moves)
    hand = replace(hand, game=replace(game, moves=sound[:made]), undone=sound[made:])
    # A game with moves is a try, even if its id was lost.
    return replace(hand, id="0") if hand.moved and not hand.begun else hand


def _check_entry(entry: Entry, _: Faults) -> Entry:
    """Its moves must leave the strokes that it claims."""
    if isinstance(entry, Round):
        for hole, score in enumerate(entry.scores, 1):
            _check_score(entry.game(hole), score.strokes, entry.strokes_for)
    elif entry.ended:
        _check_score(entry.game, entry.strokes, cards_left)
    else:
        _replayed(entry.game)
    return entry


def _check_score(game: Game, strokes: int, strokes_for: Callable[[str], int]) -> None:
    if game.moves and (_replayed(game).legal_moves or strokes_for(game.moves) != strokes):
        raise BadInputError(say.FAULT_SCORE.format(deal=game.deal))


def _replayed(game: Game) -> Position:
    try:
        return deal(game.deal, game.rules).after(game.moves)
    except GolfError:
        raise BadInputError(say.FAULT_MOVES.format(deal=game.deal)) from None


def _such_that(holds: Callable[[Any], object], codec: Codec) -> Codec:
    def check(value: Any, _: Faults) -> Any:
        if not holds(value):
            raise ValueError(value)
        return value

    return codec.then(check)


def _games(written: str) -> tuple[str, ...]:
    if written.strip(PICKS + DRAW + BETWEEN_GAMES):
        raise ValueError(written)
    return tuple(written.split(BETWEEN_GAMES))


def _contest(data: Json, _: Faults) -> Contest:
    rules = RULES_NAME.read(data["rules"], [])
    if "deal" in data:
        return Contest(rules, DEAL.read(data["deal"], []))
    holes = ROUND_LENGTHS[ROUND_LENGTHS.index(data.get("holes", HOLES))]
    return Contest(rules, number(1, LAST_ROUND).read(data["course"], []), holes)


def _written_contest(contest: Contest) -> Json:
    rules, number, holes = contest
    terms = {"course": number, "holes": holes} if holes else {"deal": number}
    return terms | {"rules": rules.name}


def _has_whole_finishes(leaderboard: Leaderboard) -> bool:
    """Every start reads these, so their games are replayed only when they are watched or sent."""
    return {len(each.games) for each in leaderboard.finishes.values()} <= {
        leaderboard.contest.holes or 1
    }


def read_finish(written: str) -> Finish:
    games, marks = written.split()
    if marks.strip("-hl"):
        raise ValueError(written)
    return Finish(_games(games), "h" in marks, "l" in marks)


def _written_finish(finish: Finish) -> str:
    return f"{BETWEEN_GAMES.join(finish.games)} {'h' * finish.helped + 'l' * finish.late or '-'}"


def _day_and_name(written: str) -> tuple[date, str]:
    day, _, name = written.partition(" ")
    return date.fromisoformat(day), clean_name(name)


def _run_of_days(written: str) -> range:
    first, length = written.split()
    start = date.fromisoformat(first).toordinal()
    if not 0 < int(length) <= _LONGEST_STREAK:
        raise ValueError(written)
    return range(start, start + int(length))


def _dealt(written: str) -> Dealt:
    cycle, seen = written.split()
    return Dealt(abs(int(cycle)), abs(int(seen, 16)))


def _is_known(name: str, value: Any) -> bool:
    """A name or a choice that this release lacks is no damage. A later release has added it."""
    is_new_choice = name in CHOICES and isinstance(value, str) and value not in CHOICES[name]
    return name in _SETTING_CODECS and not is_new_choice


def _hole_stars(digits: str) -> tuple[int, ...]:
    if not re.fullmatch(f"[0-{tour.PERFECT}]{{{len(tour.HOLES)}}}", digits):
        raise ValueError(digits)
    return tuple(map(int, digits))


def _as_digits(stars: tuple[int, ...]) -> str:
    return "".join(map(str, stars))


def _settings(data: Any, faults: Faults) -> Settings:
    known = {name: value for name, value in of_type(dict, data).items() if _is_known(name, value)}
    unknown = tuple((name, data[name]) for name in sorted(data.keys() - known.keys()))
    settings: Settings = _KNOWN_SETTINGS.read(known, faults)
    return replace(settings, unknown=unknown)


_SETTING_CODECS = {
    each.name: one_of(*CHOICES[each.name]) if each.name in CHOICES else SWITCH
    for each in fields(Settings)
    if each.name != "unknown"
}
_KNOWN_SETTINGS = partial_record(Settings, sparse=True, **_SETTING_CODECS)
SETTINGS = Codec(_settings, lambda each: dict(each.unknown) | _KNOWN_SETTINGS.write(each))
COUNT, STROKES, DEAL = number(0, LAST_STAMP), number(0, TABLEAU), number(1, LAST_DEAL)
ID, NAME, MARKS = text(read_id), text(clean_name), text(read_marks, write_marks)
RULES_NAME = text(parse_rule_set, lambda rules: rules.name)
GAME = spread(Game, sparse=False, deal=DEAL, rules=RULES_NAME, moves=text())
HAND = record(
    Hand,
    game=GAME,
    id=ID,
    stamp=COUNT,
    undone=text(),
    no_undo=SWITCH,
    marks=MARKS,
    fewest_logged=number(-STOCK, TABLEAU).under("logged"),
    by_lot=SWITCH,
    kind=text(Kind),
    seconds=COUNT,
    played_for=PLAYED_FOR,
    notes=record(
        EndingNotes,
        news=Codec(lambda pair, _: (GoodNews(pair[0]), of_type(int, pair[1])), list),
        most_stars=number(0, 3),
        slips=COUNT,
        caddie=STROKES,
        handicap=COUNT,
    ),
).then(_check_hand)
UNFINISHED = list_of(_such_that(lambda hand: hand.begun, HAND), "unfinished")
_ENTRY = text(read_line, write_line).then(_check_entry)
LOG = list_of(_ENTRY, "log").under("log")
ROUNDS = list_of(_such_that(lambda each: isinstance(each, Round) and each.pars, _ENTRY), "rounds")
CONTEST = Codec(_contest, _written_contest, spread=("deal", "course", "rules", "holes"))
_GROUP_ID, _NAMING = number(1, LAST_GROUP), record(Naming, changes=COUNT, text=NAME)
_LEADERBOARD = record(
    Leaderboard,
    group=_GROUP_ID,
    contest=CONTEST,
    daily=DAY,
    finishes=map_of(NAME, text(read_finish, _written_finish)),
)
_GROUP = record(
    Group,
    id=_GROUP_ID,
    rules=RULES_NAME,
    is_challenge=SWITCH,
    name=_NAMING,
    my_name=_NAMING,
    stamp=COUNT,
    left=SWITCH,
    stars=map_of(text(_day_and_name, lambda key: f"{key[0]} {key[1]}"), number(0, 3)),
)
FRIENDS = record(
    Friends,
    name=NAME,
    groups=list_of(_GROUP, "groups"),
    leaderboards=list_of(_such_that(_has_whole_finishes, _LEADERBOARD), "boards").under("boards"),
)
TRIES = _such_that(lambda tries: re.fullmatch(FORM, tries), text())

_RUN = text(_run_of_days, lambda run: f"{date.fromordinal(run.start)} {len(run)}")
DAILIES = spread(Dailies, runs=list_of(_RUN, "dailies").under("dailies"))
_DRILL = _such_that(
    lambda drill: _replayed(drill.game).legal_moves,
    record(Drill, game=GAME, missed=DAY, puzzle=COUNT),
)
DRILLS = spread(Drills, waiting=list_of(_DRILL, "drills").under("drills"))
GENTLE = map_of(one_of(*RULES), text(_dealt, lambda dealt: f"{dealt.cycle} {dealt.seen:x}"))
_COURSE = number(1, len(tour.COURSES))
_COURSES = list_of(_COURSE, "gifts")
TOUR = record(
    tour.Tour,
    stars=map_of(text(lambda key: _COURSE.read(int(key), [])), text(_hole_stars, _as_digits)),
    dealt=map_of(text(), COUNT),
    gifts=Codec(lambda data, faults: frozenset(_COURSES.read(data, faults)), sorted),
)
