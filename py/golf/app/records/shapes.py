"""The JSON of each value that is saved. docs/saves.md describes the format."""

import re
from collections.abc import Callable
from dataclasses import fields, replace
from datetime import date
from typing import Any

from golf.app import phrases as say
from golf.app.model.board import Board, Finish
from golf.app.model.dailies import Dailies
from golf.app.model.dealing import HOLES, LAST_COURSE, ROUND_LENGTHS
from golf.app.model.drills import Drill, Drills
from golf.app.model.friends import Friends
from golf.app.model.hand import Debrief, Feat, Hand, Hole
from golf.app.model.kinds import Dealt, Kind
from golf.app.model.log import LAST_STAMP, Entry
from golf.app.model.marks import read_marks, write_marks
from golf.app.model.people import LAST_ID, ME, Group, Person, clean_name
from golf.app.model.result import Grade
from golf.app.model.round import Round
from golf.app.model.settings import CHOICES, Settings
from golf.app.model.tour import MOST_TRIES, STAGES, Progress, Tour, Won
from golf.app.model.tries import FORM
from golf.app.model.typed import parse_rule_set
from golf.app.model.venue import BETWEEN_GAMES, Scoring, Venue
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
    record,
    spread,
    text,
)
from golf.app.records.lines import read_id, read_line, write_line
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
    if (hand.best or 0) > position.cards_left:
        faults.append(say.FAULT_SCORE.format(deal=game.deal))
        hand = replace(hand, best=None)
    # A game with moves is a try, even if its id was lost.
    return replace(hand, id="0") if hand.moved and not hand.begun else hand


def _check_entry(entry: Entry, _: Faults) -> Entry:
    """Its moves must leave the strokes that it claims."""
    if isinstance(entry, Round):
        for hole, score in enumerate(entry.scores, 1):
            _check_score(entry.game(hole), score.strokes, entry.scoring)
    elif entry.ended:
        _check_score(entry.game, entry.strokes, Scoring.STANDARD)
    else:
        _replayed(entry.game)
    return entry


def _check_score(game: Game, strokes: int, scoring: Scoring) -> None:
    if game.moves and (_replayed(game).legal_moves or scoring.of(game.moves) != strokes):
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


def _figure(value: float) -> float:
    if not abs(value) < LAST_STAMP:
        raise ValueError(value)
    return value


def _grade(figures: Any, _: Faults) -> Grade:
    lost, luck, *slips = (_figure(each) for each in of_type(list, figures) if each is not None)
    return Grade(lost, luck, *map(int, slips))


def _games(written: str) -> tuple[str, ...]:
    if written.strip(PICKS + DRAW + BETWEEN_GAMES):
        raise ValueError(written)
    return tuple(written.split(BETWEEN_GAMES))


def _venue(data: Json, _: Faults) -> Venue:
    rules = RULES_NAME.read(data["rules"], [])
    if "deal" in data:
        return Venue(rules, DEAL.read(data["deal"], []))
    holes = ROUND_LENGTHS[ROUND_LENGTHS.index(data.get("holes", HOLES))]
    course = number(1, LAST_COURSE).read(data["course"], [])
    return Venue(rules, course, holes, Scoring(data.get("scoring", Scoring.STANDARD)))


def _written_venue(venue: Venue) -> Json:
    rules, number, holes, scoring = venue
    terms = {"course": number, "holes": holes, "scoring": scoring} if holes else {"deal": number}
    return terms | {"rules": rules.name}


def _has_whole_finishes(board: Board) -> bool:
    """A start reads every board, so its games are replayed only when they are watched or sent."""
    return {len(each.games) for each in board.finishes.values()} <= {board.venue.holes or 1}


def _finish(written: str) -> Finish:
    games, helped, minute = written.split()
    return Finish(_games(games), bool(("-", "h").index(helped)), abs(int(minute)))


def _written_finish(finish: Finish) -> str:
    return f"{BETWEEN_GAMES.join(finish.games)} {'h' if finish.helped else '-'} {finish.minute}"


def _run_of_days(written: str) -> range:
    first, length = written.split()
    start = date.fromisoformat(first).toordinal()
    if not 0 < int(length) <= _LONGEST_STREAK:
        raise ValueError(written)
    return range(start, start + int(length))


def _dealt(written: str) -> Dealt:
    cycle, seen = written.split()
    return Dealt(abs(int(cycle)), abs(int(seen, 16)))


def _setting(name: str) -> Codec:
    return one_of(*CHOICES[name]) if name in CHOICES else SWITCH


COUNT, STROKES, DEAL = number(0, LAST_STAMP), number(0, TABLEAU), number(1, LAST_DEAL)
ID, NAME, MARKS = text(read_id), text(clean_name), text(read_marks, write_marks)
RULES_NAME = text(parse_rule_set, lambda rules: rules.name)
GRADE = Codec(_grade, list)
GAME = spread(Game, sparse=False, deal=DEAL, rules=RULES_NAME, moves=text())
SETTINGS = record(
    Settings,
    sparse=False,
    **{each.name: _setting(each.name) for each in fields(Settings)},
)
HAND = record(
    Hand,
    game=GAME,
    id=ID,
    stamp=COUNT,
    undone=text(),
    no_undo=SWITCH,
    marks=MARKS,
    best=STROKES,
    fewest_logged=number(-STOCK, TABLEAU).under("logged"),
    by_lot=SWITCH,
    kind=text(Kind),
    seconds=COUNT,
    daily=DAY,
    hole=record(Hole, round_id=ID, number=number(1, HOLES)),
    debrief=record(
        Debrief,
        grade=GRADE,
        caddie=STROKES,
        most_stars=number(0, 3),
        feat=Codec(lambda pair, _: (Feat(pair[0]), int(_figure(pair[1]))), list),
    ),
).then(_check_hand)
UNFINISHED = list_of(_such_that(lambda hand: hand.begun, HAND), "unfinished")
_ENTRY = text(read_line, write_line).then(_check_entry)
LOG = list_of(_ENTRY, "log").under("log")
ROUNDS = list_of(_such_that(lambda each: isinstance(each, Round) and each.pars, _ENTRY), "rounds")
_PERSON = number(ME, LAST_ID)
_PERSON_KEY = text(lambda key: _PERSON.read(int(key), []))
_IN_ORDER = list_of(_PERSON, "people")
_PEOPLE = Codec(lambda data, faults: frozenset(_IN_ORDER.read(data, faults)), sorted)
VENUE = Codec(_venue, _written_venue, spread=("deal", "course", "rules", "holes", "scoring"))
_BOARD = record(
    Board,
    venue=VENUE,
    finishes=map_of(_PERSON_KEY, text(_finish, _written_finish)),
    daily=DAY,
    stamp=COUNT,
    groups=_IN_ORDER,
    dismissed=SWITCH,
)
_GROUP = record(
    Group,
    id=_PERSON,
    rules=RULES_NAME,
    members=_PEOPLE,
    stamp=COUNT,
    left=SWITCH,
    removed=_PEOPLE,
    joined_to=_PERSON,
)
FRIENDS = spread(
    Friends,
    ids=map_of(_PERSON_KEY, COUNT),
    people=map_of(
        _PERSON_KEY, record(Person, renames=COUNT, name=NAME, points=map_of(text(), number(1, 4)))
    ),
    groups=list_of(_such_that(lambda each: each.joined_to < each.id, _GROUP), "groups"),
    boards=list_of(_such_that(_has_whole_finishes, _BOARD), "boards"),
)
TRIES = _such_that(lambda tries: re.fullmatch(FORM, tries), text())

_RUN = text(_run_of_days, lambda run: f"{date.fromordinal(run.start)} {len(run)}")
DAILIES = spread(Dailies, runs=list_of(_RUN, "dailies").under("dailies"))
_DRILL = _such_that(
    lambda drill: _replayed(drill.game).legal_moves,
    record(Drill, game=GAME, missed=DAY, puzzle=COUNT),
)
DRILLS = spread(Drills, waiting=list_of(_DRILL, "drills").under("drills"))
_PROGRESS = record(
    Progress, sparse=False, tries=number(0, MOST_TRIES), won=number(min(Won), max(Won), Won)
)
TOUR = spread(Tour, stages=map_of(one_of(*STAGES), _PROGRESS).under("tour"))
GENTLE = map_of(one_of(*RULES), text(_dealt, lambda dealt: f"{dealt.cycle} {dealt.seen:x}"))
