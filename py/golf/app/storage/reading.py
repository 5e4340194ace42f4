"""The records from JSON: all that is sound, and a list of what isn't."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import replace
from datetime import date
from functools import partial
from typing import Any, TypeVar

from golf.app import phrases as say
from golf.app.model.challenge import Challenge
from golf.app.model.dailies import Dailies
from golf.app.model.dealing import HOLES
from golf.app.model.drills import Drill, Drills
from golf.app.model.hand import Debrief, Feat, Hand, Hole
from golf.app.model.kinds import Dealt, Kind
from golf.app.model.marks import read_marks
from golf.app.model.records import LAST_STAMP, Entry, Records
from golf.app.model.result import Grade
from golf.app.model.rival import Rival, read_rival
from golf.app.model.round import Round
from golf.app.model.settings import Settings
from golf.app.model.tour import STAGES, Progress, Tour, Won
from golf.app.model.typed import parse_rule_set
from golf.app.model.venue import Scoring
from golf.app.storage.challenges import marks_of, read_challenge
from golf.app.storage.fields import day, field, number, parsed
from golf.app.storage.lines import read_id, read_line
from golf.app.storage.writing import VERSION, Json
from golf.engine.deals import LAST_DEAL, deal
from golf.engine.errors import BadInputError, GolfError
from golf.engine.game import Game
from golf.engine.position import TABLEAU, Position, Status

T = TypeVar("T")
ReadField = Callable[[object, str], object]

_LONGEST_STREAK = 100_000
_count = partial(number, low=0, high=LAST_STAMP)
_strokes = partial(number, low=0, high=TABLEAU)
_switch = partial(field, kind=bool)


class Reader:
    def __init__(self) -> None:
        self.faults: list[str] = []

    @contextmanager
    def noting(self, where: str) -> Iterator[None]:
        try:
            yield
        except GolfError as error:
            self.faults.append(
                say.FAULT_IN.format(where=where, fault=str(error).removesuffix(say.FULL_STOP))
            )

    def records(self, data: Json, blank: Hand) -> Records:
        """`blank` goes on the table if the game that was there can't be read."""
        table = self.hands([data.get("table")])
        unfinished = self.hands(self.part(data, "unfinished", list), first=2)
        rounds = self.entries(self.part(data, "rounds", list))
        extras = self.optional(
            data,
            say.IN_THE_SAVE,
            stamp=_count,
            watched=_deals,
            dailies=_dailies,
            copies=_texts,
            copied=day,
            tour=_tour,
            gentle=_gentle,
        )
        records = Records(
            self.settings(self.part(data, "settings", dict), Settings(deals="winnable")),
            table[0] if table else blank,
            tuple(hand for hand in unfinished if hand.begun),
            tuple(each for each in rounds if isinstance(each, Round) and each.pars),
            tuple(self.entries(self.part(data, "log", list))),
            challenges=self._challenges(data),
            drills=self._drills(data),
            **extras,
        )
        if data.get("version") == VERSION:
            return records
        from golf.app.storage.migration import with_challenges  # spares the start

        return with_challenges(records)

    def edition(self, data: Json) -> int:
        edition: int = self.optional(data, say.IN_THE_SAVE, edition=_count).get("edition", 0)
        return edition

    def part(self, data: Json, name: str, kind: type[T]) -> T:
        with self.noting(say.IN_THE_SAVE):
            return field(data, name, kind)
        return kind()

    def optional(self, data: Json, where: str, **readers: ReadField) -> Json:
        """Each of these fields that is there and is sound. One fault costs one field."""
        found = {}
        for name, read in readers.items():
            if data.get(name) is not None:
                with self.noting(where):
                    found[name] = read(data, name)
        return found

    def settings(self, data: Json, settings: Settings) -> Settings:
        for name, value in data.items():
            with self.noting(say.IN_SETTINGS):
                if name == "winnable_only":
                    kind = Kind.WINNABLE if _switch(data, name) else Kind.ANY
                    settings = settings.changed("deals", kind.value)
                    continue
                settings = settings.changed(name, value)
        return settings

    def entries(self, lines: list[Any]) -> list[Entry]:
        entries = []
        for line in lines:
            with self.noting(say.IN_THE_LOG):
                entries.append(_checked(read_line(str(line))))
        return entries

    def hands(self, items: list[Any], first: int = 1) -> list[Hand]:
        hands = []
        for position, item in enumerate(items, first):
            where = say.IN_GAME.format(number=position)
            with self.noting(where):
                hands.append(self.hand(item, where))
        return hands

    def hand(self, data: Any, where: str) -> Hand:
        """A game is played through to check it, and is kept up to its first illegal move."""
        game = _game(data)
        line = game.moves + self.optional(data, where, undone=partial(field, kind=str)).get(
            "undone", ""
        )
        position, sound = deal(game.deal, game.rules), 0
        with self.noting(where):
            for move in line:
                if move not in position.legal_moves:
                    raise BadInputError(say.FAULT_MOVES.format(deal=game.deal))
                position, sound = position.play(move), sound + 1
        played = line[:sound][: len(game.moves)]
        extras = self.optional(
            data,
            where,
            id=partial(parsed, parse=read_id),
            stamp=_count,
            no_undo=_switch,
            marks=partial(parsed, parse=read_marks),
            best=partial(number, low=0, high=position.cards_left),
            logged=_strokes,
            by_lot=_switch,
            kind=partial(parsed, parse=Kind),
            seconds=_count,
            daily=day,
            hole=_hole,
            rival=partial(_rival, game=game),
            debrief=_debrief,
        )
        hand = Hand(replace(game, moves=played), undone=line[len(played) : sound], **extras)
        # A game with moves is a try, even if its id was lost.
        return replace(hand, id="0") if hand.moved and not hand.begun else hand

    def _challenges(self, data: Json) -> tuple[Challenge, ...]:
        challenges = []
        for item in self.part(data, "challenges", list) if "challenges" in data else ():
            with self.noting(say.IN_CHALLENGES):
                challenges.append(read_challenge(item))
        return tuple(challenges)

    def _drills(self, data: Json) -> Drills:
        found = self.optional(
            data,
            say.IN_PRACTICE,
            drills=lambda data, name: tuple(map(_drill, field(data, name, list))),
            practised=_practised,
            answered=_texts,
        )
        drills = Drills(found.get("drills", ()), *found.get("practised", ()))
        return drills._replace(past=found.get("answered", ()))


def _game(data: object) -> Game:
    rules = parse_rule_set(field(data, "rules", str))
    return Game(number(data, "deal", 1, LAST_DEAL), rules, field(data, "moves", str))


def _checked(entry: Entry) -> Entry:
    """The entry, if its moves leave the strokes that it claims."""
    if isinstance(entry, Round):
        for hole, score in enumerate(entry.scores, 1):
            _check_score(entry.game(hole), score.strokes, entry.scoring)
    elif entry.ended:
        _check_score(entry.game, entry.strokes, Scoring.STANDARD)
    elif entry.moves:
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


def _deals(data: object, name: str) -> tuple[int, ...]:
    return tuple(number({name: each}, name, 1, LAST_DEAL) for each in field(data, name, list))


def _texts(data: object, name: str) -> tuple[str, ...]:
    return tuple(field({name: each}, name, str) for each in field(data, name, list))


def _dailies(data: object, name: str) -> Dailies:
    def run(text: str) -> range:
        first, length = text.split()
        start = date.fromisoformat(first).toordinal()
        if not 0 < int(length) <= _LONGEST_STREAK:
            raise ValueError(text)
        return range(start, start + int(length))

    return Dailies(tuple(parsed({name: text}, name, run) for text in _texts(data, name)))


def _tour(data: object, name: str) -> Tour:
    tour = Tour()
    for stage, progress in field(data, name, dict).items():
        if stage not in STAGES:
            raise BadInputError(say.FAULT_UNREADABLE.format(field=name))
        won = Won(number(progress, "won", min(Won), max(Won)))
        tour = tour.reaching(stage, Progress(_count(progress, "tries"), won))
    return tour


def _gentle(data: object, name: str) -> dict[str, Dealt]:
    def dealt(text: str) -> Dealt:
        lap, places = text.split()
        return Dealt(abs(int(lap)), abs(int(places, 16)))

    lists = field(data, name, dict)
    return {parse_rule_set(rules).name: parsed(lists, rules, dealt) for rules in lists}


def _hole(data: object, name: str) -> Hole:
    hole = field(data, name, dict)
    return Hole(parsed(hole, "round_id", read_id), number(hole, "number", 1, HOLES))


def _rival(data: object, name: str, game: Game) -> Rival:
    rival = field(data, name, dict)
    called, moves = field(rival, "name", str), field(rival, "moves", str)
    return read_rival(called, moves, [game.deal], game.rules, marks_of(rival))


def _drill(data: Any) -> Drill:
    game = _game(data)
    if _replayed(game).status is not Status.PLAYING:
        raise BadInputError(say.FAULT_UNREADABLE.format(field="drills"))
    return Drill(game, day(data, "missed") if "missed" in data else None)


def _practised(data: object, name: str) -> tuple[object, int]:
    practised = field(data, name, dict)
    return day(practised, "day"), _count(practised, "done")


def _debrief(data: object, name: str) -> Debrief:
    parts = field(data, name, dict)
    feats = parts.get("feats")
    try:
        return Debrief(
            _grade(parts.get("grade")),
            None if parts.get("caddie") is None else _strokes(parts, "caddie"),
            _grade(parts.get("rival_grade")),
            None if feats is None else _feats(feats),
            *(_habit(parts.get(name)) for name in ("kept", "lesson")),
        )
    except (TypeError, ValueError):
        raise BadInputError(say.FAULT_UNREADABLE.format(field=name)) from None


def _feats(pairs: Any) -> tuple[tuple[Feat, float], ...]:
    # Format 2 kept the daily streak as it stood at the ending.
    return tuple((Feat(kind), _figure(n)) for kind, n in pairs if kind != "daily-streak")


def _habit(name: object) -> str | None:
    return name if isinstance(name, str) and name in say.HABITS else None


def _grade(figures: Any) -> Grade | None:
    if figures is None:
        return None
    lost, luck, *slips = (_figure(each) for each in figures if each is not None)
    return Grade(lost, luck, *map(int, slips))


def _figure(value: float) -> float:
    if not abs(value) < LAST_STAMP:
        raise ValueError(value)
    return value
