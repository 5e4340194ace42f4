"""Reading a save or an export of format 1."""

from dataclasses import replace
from typing import Any

from golf.app import phrases as say
from golf.app.model.dealing import HOLES, LAST_COURSE, hole_deal
from golf.app.model.hand import Hand, Hole
from golf.app.model.marks import Mark, read_marks
from golf.app.model.merge import furthest
from golf.app.model.records import LAST_STAMP, Records
from golf.app.model.round import Round, Score
from golf.app.model.settings import Settings
from golf.app.storage.fields import field, number, parsed
from golf.app.storage.lines import format_1_id
from golf.app.storage.reading import Reader
from golf.app.storage.writing import Json
from golf.engine.errors import BadInputError

PICTURE = "golf.picture"
"""Format 1 kept a picture of the table here. Its room is enough to migrate a full storage."""
_RENAMED = {"final_moves": "no_undo", "recorded": "logged"}
_DEFAULTS = Settings(deals="any")


class Format1Reader(Reader):
    def __init__(self) -> None:
        super().__init__()
        self._rounds: list[Round] = []

    def records(self, data: Json, blank: Hand) -> Records:
        table, *others = self.hands(self.part(data, "games", list)) or [blank]
        return Records(
            self.settings(_renamed(self.part(data, "settings", dict)), _DEFAULTS),
            table,
            tuple(hand for hand in others if hand.unfinished),
            tuple(furthest(self._rounds)),
            tuple(self.entries(self.part(data, "results", list))),
            stamp=max(hand.stamp for hand in (table, *others)),
        )

    def hand(self, data: Any, where: str) -> Hand:
        name, stamp = format_1_id(number(data, "id", 0, LAST_STAMP))
        hand = super().hand(_renamed(data) | {"id": name, "stamp": stamp}, where)
        # Format 1 named a deal before it was begun.
        if not (hand.moved or hand.marks & {Mark.HINT, Mark.PEEK}):
            hand = replace(hand, id="")
        if data.get("round") is not None:
            with self.noting(where):
                hand = replace(hand, hole=self._hole(data["round"], hand))
        return hand

    def _hole(self, data: object, hand: Hand) -> Hole:
        """Format 1 kept a copy of the round in each of its games."""
        name, _ = format_1_id(number(data, "id", 0, LAST_STAMP))
        course, hole = number(data, "course", 1, LAST_COURSE), number(data, "hole", 1, HOLES)
        pars, scores = _scores(data, "pars"), tuple(map(Score, _scores(data, "strokes")))
        in_step = len(pars) == HOLES and hole - len(scores) in (0, 1)
        if not in_step or hole_deal(course, hole) != hand.game.deal:
            raise BadInputError(say.FAULT_SCORECARD)
        marks = parsed(data, "marks", read_marks)
        self._rounds.append(Round(name, hand.stamp, hand.game.rules, course, pars, scores, marks))
        return Hole(name, hole)


def _renamed(data: Json) -> Json:
    return {_RENAMED.get(name, name): value for name, value in data.items()}


def _scores(data: object, name: str) -> tuple[int, ...]:
    return tuple(number({name: score}, name, 0, 99) for score in field(data, name, list))
